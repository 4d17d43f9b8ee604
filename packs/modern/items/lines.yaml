items:
  lines:
    tavern: [bar, diner, motel, pool hall]
    game: [poker, pool, dominoes]
    official: [detective, customs agent, prosecutor, insurance investigator]
    lord: [senator, developer, judge]
    outlaws: [burglars, hijackers, smugglers]
    vehicle: [truck, delivery van, freighter]
    hideaway: [above a ceiling tile, inside a spare tire, behind a water heater, in a chest freezer]
    tradesman: [plumber, barber, mechanic, dentist, florist]
    doctor: [doctor, nurse, paramedic]
    mage: [technician, appraiser, retired armorer]
    charm: [modification, custom work]
    priest: [pastor, priest, chaplain]
    ailment: [pneumonia, the flu]
    mishap: [fire, car crash, gas leak]
    decoration:
      - when: { topic: initials }
        text:
          - Somebody has had {them} marked with three initials.
          - A monogram on {them} has been partly picked off.
          - "{It} {~carry} a date and a pair of initials, professionally done."
          - A small, neat monogram has been added.
      - when: { topic: stickers }
        text:
          - A radio station's sticker has been stuck on {them}.
          - There is half of a union sticker on {them}.
          - A child has put a gold star on {them}.
          - A sticker from a motel in {town} hides a scuff.
    batch:
      - The lot number runs to [six|seven|eight] digits.
    feature:
      - when: { group: [weapon, armor, jewel, other] }
        text:
          - of a model that was discontinued for lasting too long
          - text: missing {its} maker's label
            about: label
          - plain enough to be hard to describe afterward
          - made for professionals and priced for them
          - of a kind sold all over {town}
          - better made than the current version
          - marked with a previous owner's initials
          - a close copy of a more expensive make
          - built to a government contract
      - when: { group: quest }
        text:
          - tagged with an evidence number that has been crossed out
          - wiped clean of fingerprints
          - easy to mistake for something unimportant
          - marked with a date and two initials
      - when: { group: [consumable, material] }
        text:
          - of a brand sold mostly at truck stops
          - marked down twice
          - still carrying a price sticker from {town}
          - bought in bulk and sold singly
    handling:
      - when: { subtype: stun_gun }
        weight: 3
        text:
          - The crackle alone sends most people back a step.
          - It needs three full seconds of contact, which is longer than it sounds.
      - when: { subtype: phone }
        weight: 3
        text:
          - It gets one bar in places where others get none.
          - The battery lasts a day, if nobody calls.
      - when: { subtype: laptop }
        weight: 3
        text:
          - It starts up into a dull decoy, unless a certain key is held.
          - The fan comes on whenever it is asked to think.
      - when: { subtype: camera }
        weight: 3
        text:
          - It focuses faster than most people can turn their heads.
          - It stamps each frame with the time, which courts like.
      - when: { subtype: scanner }
        weight: 3
        text:
          - It hisses all night, and one learns to sleep through everything but one's own street.
          - It reaches about two miles among buildings.
      - when: { subtype: lock_picks }
        weight: 3
        text:
          - An ordinary front door takes about a minute, with practice.
          - Owning it is legal, and explaining it is tiresome.
      - when: { subtype: briefcase }
        weight: 3
        text:
          - It holds a change of clothes, or a great deal of money.
          - Receptionists assume that whoever carries it has an appointment.
      - when: { subtype: lighter }
        weight: 3
        text:
          - It lights first time, in any wind.
          - It is a reason to talk to almost anyone outside a building.
      - when: { group: weapon }
        text:
          - It fits under a car seat.
          - It has been bought and sold three times without a receipt.
          - A pawnbroker would want to see identification first.
          - A patrol officer who found it would have questions, but only a few.
          - text: It has been wiped down so often that it smells of lemon.
            about: smell
          - Whoever had it last was left-handed.
          - It makes people lower their voices.
          - It has been kept in a sock.
          - It would be hard to explain at a school play.
          - Most of its work is done by being seen.
          - A strip of tape on it has a locker number.
          - It is heavier at the end of a long night.
          - It rattles in a glove compartment unless wrapped in a map.
          - It has been in at least one river.
          - A dog trained to find such things would sit down at once.
          - It has spent most of its life on top of a wardrobe.
          - A lawyer would advise leaving it at home.
          - It leaves a dull ache in the wrist the next morning.
          - There is a fleck of green paint on it that a laboratory could match.
          - It will not get past a courthouse door.
          - It feels awkward for a week, and after that nothing else feels right.
      - when: { subtype: [pistol, revolver, baton, knuckles] }
        text:
          - Carrying it is a misdemeanor in {town}, and a felony one county over.
          - It makes a coat hang wrong, to anyone who knows what to look for.
      - when: { form: gun }
        text:
          - It shoots a little [high|low|left], and always by the same amount.
          - Indoors, it leaves the ears ringing until the next day.
          - It is fussy about cheap ammunition.
          - The serial number is legible, which may or may not be welcome.
      - when: { group: armor }
        text:
          - "{It} {~be} miserable in August."
          - "{It} {~draw} no second look on a city bus."
          - text: "{It} {~smell} faintly of someone else's car."
            about: smell
          - After an hour the wearer forgets about {them}.
          - A name has been inked inside, and inked out.
          - "{It} {~have} been rained on and dried on a radiator many times."
          - A security tag was removed from {them} with more force than skill.
          - "{It} {~show} up badly on a parking lot camera."
          - Dogs take a great interest in {them}.
          - "{It} {~take} up most of a gym locker."
          - A witness would remember {them} and forget the face.
          - There is glitter on {them} that nothing will shift.
          - "{It} came with a warranty card, which somebody actually mailed."
          - The care label has been ignored in every particular.
          - "{It} {~creak} a little in a quiet room."
          - "{It} {~fit} best on someone who has missed a few meals."
      - when: { group: jewel }
        text:
          - Any pawnshop would make an offer without looking up.
          - "{It} {~go} through airport security without remark."
          - People who know the make tend to start a conversation.
          - A thief would take {them} first and be disappointed by the price.
          - "{It} {~have} been left in a taxi twice, and came back both times."
          - An insurer has a photograph of {them} on file.
          - Somebody has scratched a phone number on {them}, one digit short.
          - "{It} {~be} the first thing that a customs officer picks up."
          - An old repair ticket from {town} is still with {them}.
      - when: { group: quest }
        text:
          - It would fit in an ordinary envelope, or under a floor mat.
          - It means nothing to most people, and a great deal to about three.
          - No copy is known to exist.
          - A lawyer would want to know exactly who has handled it.
          - There is a trace of fingerprint powder on it.
          - Somebody has tried to burn it, and thought better.
          - text: It smells of the inside of a safe.
            about: smell
          - It has been mailed at least twice without a return address.
          - A sticky note on it says only, "Call me first."
          - Whoever holds it tends to start checking mirrors.
          - It has been kept in a freezer bag.
          - It was photographed beside a ruler at some point, and the sticker remains.
          - Three people have sworn that it does not exist.
          - A child has drawn on it, a long time ago.
          - It would be worth more to a newspaper than to a court.
          - Tape marks show that it was once stuck under something.
    use:
      - when: { subtype: painkillers }
        weight: 3
        text:
          - It takes twenty minutes to work and four hours to wear off.
          - It will not mend a rib, but it lets one be ignored.
          - It gets a bad back through one more shift.
          - It turns a limp into a walk, for the evening.
      - when: { subtype: first_aid }
        weight: 3
        text:
          - It holds a bad cut closed as far as the hospital.
          - It stops most bleeding in three minutes, if somebody leans on it.
          - It can be put on one-handed in a moving car.
          - It does not ask how the wound happened, as a hospital would.
      - when: { subtype: coffee }
        weight: 3
        text:
          - It is good for three more hours of watching a door.
          - It makes four in the morning feel like two.
          - It steadies the mind and unsteadies the hands.
          - Offered to a witness, it works better than a badge.
      - when: { subtype: energy_drink }
        weight: 3
        text:
          - It lends two hours, and takes back three.
          - It gets a tired person up six flights of stairs.
          - The pulse can be felt in the ears within a minute.
          - It tastes like a melted lollipop, and works.
      - when: { subtype: liquor }
        weight: 3
        text:
          - Two fingers of it will loosen most witnesses.
          - It does for courage, and in a pinch for disinfectant.
          - It makes its drinker better company for about an hour.
          - It opens more doors on skid row than a warrant.
      - when: { subtype: sandwich }
        weight: 3
        text:
          - It will carry a person from noon to midnight.
          - Half is a meal, and the other half is a bribe.
          - Things look less hopeless after it.
          - It is the first real food that most people on a case will have had all day.
      - when: { subtype: pastry }
        weight: 3
        text:
          - Left on the right desk, it moves a file to the top of the pile.
          - It buys about five minutes of a desk sergeant's goodwill.
          - It is good for an hour's cheer and sticky fingers.
          - Nobody stays angry while eating it.
      - when: { subtype: adrenaline }
        weight: 3
        text:
          - It gets someone upright who has no business being so.
          - It gives ten very clear minutes, and then the shakes.
          - It works before the needle is out.
          - Whoever takes it should see a doctor next.
      - when: { subtype: smoke_bomb }
        weight: 3
        text:
          - Everyone in the room loses the next five seconds.
          - It sets off every car alarm on the block.
          - It is called nonlethal, and does set fire to carpets.
          - It should be thrown around a corner, by someone who stays there.
      - when: { subtype: battery }
        weight: 3
        text:
          - It brings a dead phone back twice.
          - It keeps a laptop going for the last hour of a long night.
          - It makes its owner the most popular person in a blackout.
          - It runs a hidden camera for a weekend.
      - unless:
          subtype:
            [painkillers, first_aid, coffee, energy_drink, liquor, sandwich, pastry, adrenaline, smoke_bomb, battery]
        text:
          - It does what the label says, and a little less than the advertising.
          - It takes effect within a few minutes.
          - It is good for one use, and comes with no instructions.
    craft_use:
      - when: { subtype: wire }
        weight: 3
        text:
          - There is enough to wire one room, or to get around one alarm.
          - Any scrapyard will take it, and some will not ask for a name.
          - It takes solder without a fight.
      - when: { subtype: sheet_metal }
        weight: 3
        text:
          - It would patch a car door, or armor one.
          - A machine shop could get a dozen small parts out of it.
          - It welds cleanly, given a steady hand.
      - when: { subtype: circuit }
        weight: 3
        text:
          - It could be the brain of a timer, a tracker or a garage door.
          - A repair shop would strip it for parts in ten minutes.
          - It wants five volts and a patient owner.
      - when: { subtype: lumber }
        weight: 3
        text:
          - It would board up a window or make a decent shelf.
          - It is straighter than anything now sold in a store.
          - There is enough for a false bottom in a drawer.
      - when: { subtype: fabric }
        weight: 3
        text:
          - There is enough for one convincing uniform.
          - It would reline a coat, with room for something under the lining.
          - It takes a crease and keeps it.
      - when: { subtype: adhesive }
        weight: 3
        text:
          - It sets in five minutes and outlasts whatever it is holding.
          - A drop in a lock keeps a door shut until the locksmith comes.
          - It bonds metal, glass and fingers.
      - when: { subtype: gemstone }
        weight: 3
        text:
          - It is a lot of money that will not set off a metal detector.
          - Recut, it would lose a fifth of its weight and all of its history.
          - Any jeweler could set it in an afternoon.
      - unless: { subtype: [wire, sheet_metal, circuit, lumber, fabric, adhesive, gemstone] }
        text:
          - Any well-equipped workshop could make something of it.
          - There is enough for one job, with no mistakes.
          - A dealer would take it by weight.
    hook:
      - unless: { group: [consumable, material] }
        text:
          - "{A tradesman} in {elsewhere} has posted a reward for {them} that is far more than {it} {~be} worth."
          - "{An official} in {elsewhere} needs {them} as evidence, and the hearing is in {few} days."
          - "{Notable} has offered twice the going price, in cash, in a parking garage."
          - Someone from {faction} has been calling pawnshops and describing {them} exactly.
          - "{A tradesman} in {elsewhere} is serving {few} years for stealing {them}, and could be cleared if {it} turned up."
          - "{It} can be seen in the last photograph posted by a student who is missing from {elsewhere}."
          - A will read last week in {elsewhere} leaves a house to whoever brings {them} to the lawyer.
          - An online listing offers {them} for sale, with a picture taken in the present owner's kitchen.
          - According to the police in {elsewhere}, {it} {~were} destroyed last spring in front of two witnesses.
          - An insurer has already paid out on {them}, and has sent someone to collect.
          - A podcast has asked its listeners to look out for {them}, and they are.
          - Whoever shows {them} at a certain {tavern} in {elsewhere} will be taken for somebody else, and given a job.
      - when: { group: [consumable, material] }
        text:
          - The whole lot that it came from is being quietly bought back, by someone who is not the maker.
          - A phone number is written on it, with the words "after six".
          - It has a receipt from {elsewhere}, which puts somebody where they swore that they were not.
          - "{A tradesman} in {elsewhere} will trade a favor for it, and will not say why."
    charm_sign:
      - when: { topic: armor }
        text:
          - Extra material has been added where a blow would land.
          - "{It} {~have} been reinforced by someone who knew where such things fail."
      - when: { topic: resistance }
        text:
          - Every seam has been sealed against weather and worse.
          - A clear coating makes spills run straight off {them}.
      - when: { topic: constitution }
        text:
          - "{It} {~have} been rebuilt to be dropped, soaked and used again."
          - Everything that could shake loose has been glued or pinned.
      - when: { topic: health }
        text:
          - A tourniquet is tucked in with {them}, where either hand can reach it.
          - Every edge that could hurt the owner has been padded or filed.
      - when: { topic: healing }
        text:
          - A flat pouch of gauze and tape has been fixed to {them}.
          - A nurse has added a few things to {them} that are not sold to the public.
      - when: { topic: stamina }
        text:
          - The weight has been shifted so that {it} can be carried all day.
          - Every spot that used to rub has been smoothed or padded.
      - when: { topic: mana }
        text:
          - "{It} {~be} so familiar in the hand that the mind is left free."
          - Nothing about {them} needs checking twice, which is restful.
      - when: { topic: spell_power }
        text:
          - "{It} {~be} the trade version, with the adjustments that the public does not get."
          - A specialist has set {them} up, and it takes one to notice.
      - when: { topic: strength }
        text:
          - The parts that take the strain have been swapped for heavier ones.
          - "{It} {~have} been given a surface that lets the user really lean in."
      - when: { topic: dexterity }
        text:
          - Anything that could snag has been taken off.
          - "{It} {~have} been slimmed down for quick hands."
      - when: { topic: intelligence }
        text:
          - Useful numbers have been written on {them} in very small print.
          - A previous owner's notes come with {them}, and are all correct.
      - when: { topic: wisdom }
        text:
          - Everything showy has been removed from {them}, by someone who had learned better.
          - The words SLOW DOWN are written where only the owner will see.
      - when: { topic: charisma }
        text:
          - The finish is of a kind that headwaiters notice.
          - "{It} {~carry} a small logo that does a lot of talking."
      - when: { topic: luck }
        text:
          - "{It} {~have} come through two car wrecks unmarked, and people like to touch {them}."
          - A dime is taped to {them}, and no owner has dared to take it off.
      - when: { topic: perception }
        text:
          - A small, very bright light has been clipped to {them}.
          - A chip of mirror has been set into {them}, for seeing around corners.
      - when: { topic: speed }
        text:
          - Every spare ounce has been cut away.
          - "{It} {~have} been stripped to what is needed for leaving quickly."
      - when: { topic: stealth }
        text:
          - Whatever could shine or rattle has been taped.
          - "{It} {~have} been refinished in a gray that cameras do badly with."
      - when: { topic: damage }
        text:
          - "{It} {~have} been altered to hit harder than the law allows."
          - Somebody has added weight exactly where it will hurt.
      - when: { topic: attack_bonus }
        text:
          - "{It} {~have} been fitted to the hand by someone who took measurements."
          - "{It} {~have} been adjusted until the aim takes care of itself."
      - when: { topic: critical_chance }
        text:
          - "{It} {~have} been tuned for one well-placed try."
          - "{It} {~look} harmless until the last moment, by design."
      - when: { topic: enemy_armor }
        text:
          - Hardened parts let {them} get through most things sold as protection.
          - "{It} {~have} been set up with doors and vests in mind."
      - when: { topic: enemy_speed }
        text:
          - "{It} {~have} been set up for going after knees."
          - People who have been on the wrong end of {them} leave slowly.
      - when: { topic: enemy_strength }
        text:
          - A hit from {them} leaves an arm dead for minutes.
          - "{It} {~have} been set up to make people drop things."
      - when: { topic: enemy_stamina }
        text:
          - A hit from {them} knocks the wind out of anyone.
          - "{It} {~have} been set up to end a fight by tiring it."
      - when: { topic: enemy_perception }
        text:
          - A strobe has been fitted, and leaves spots before the eyes.
          - A lamp on {them} is aimed at the other person's face.
      - when: { topic: enemy_attack_bonus }
        text:
          - People in {town} know {them} by sight, and their hands shake.
          - "{It} {~have} been made to look as alarming as possible."
      - when: { topic: enemy_spell_power }
        text:
          - A matchbox-sized jammer is taped to {them}.
          - Phones near {them} lose their signal, which is no accident.
    curse_sign:
      - when: { topic: health }
        text:
          - Something in the finish raises a rash, and then a cough.
      - when: { topic: luck }
        text:
          - Every owner has a story about {them}, and it ends at a repair shop or a hospital.
      - when: { topic: speed }
        text:
          - "{It} {~catch} on things whenever there is a hurry."
      - when: { topic: stamina }
        text:
          - Knowing where {it} came from makes it hard to sleep.
      - when: { topic: charisma }
        text:
          - The police have circulated a picture of {them}, and people have seen it.
      - when: { topic: intelligence }
        text:
          - text: "{It} {~give} off a solvent smell that makes it hard to think."
            about: smell
      - when: { topic: strength }
        text:
          - Something about the shape strains the wrist.
      - when: { topic: dexterity }
        text:
          - A fault from the factory makes {them} slip at bad moments.
      - when: { topic: perception }
        text:
          - "{It} {~need} so much fiddling with that the owner misses things."
      - when: { topic: stealth }
        text:
          - There is a tracker in {them} somewhere, and nobody has found it.
      - when: { topic: any }
        text:
          - Something is wrong with {them}, and the price shows it.
    element_sign:
      - text:
          - A warning label on {them} mentions {harm}.
          - "{It} {~have} been fitted, not very legally, to deliver {harm}."
    ward_sign:
      - text:
          - "{It} {~have} been tested and certified against {harm}."
          - A layer has been added to keep out {harm}.
    lent_sign:
      - text:
          - It is a better grade than the label admits.
          - It has had a treatment that carries over into whatever is made of it.
    added_sign:
      - text:
          - Something has been added that is not on the label.
          - It is the extra-strength version.
    property:
      - when: { topic: blessed }
        text:
          - A prayer card is taped to {them}.
          - Somebody's grandmother has had {them} blessed, and has tied on a red thread to show it.
          - A tiny medal of the patron saint of travelers is wired to {them}.
      - when: { topic: soul_bound }
        text:
          - "{It} {~unlock} to one thumbprint only."
      - when: { topic: sentient }
        text:
          - A voice assistant has been built into {them}, and cannot be turned off.
      - when: { topic: plane_shifting }
        text:
          - "{It} {~have} a way of turning up in other jurisdictions."
    origin:
      - when: { topic: [exotic, planar, elemental] }
        text:
          - text: The {material} was imported, and the duty was not paid.
            about: material
      - when: { topic: divine }
        text:
          - text: The {material} came from a convent workshop.
            about: material
      - when: { topic: infernal }
        text:
          - text: The {material} came from a prison workshop.
            about: material
      - when: { topic: ancient }
        text:
          - text: The {material} is old stock, of a quality that is no longer made.
            about: material
