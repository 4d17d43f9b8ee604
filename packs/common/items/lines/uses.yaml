# What a consumable does, by its main stat.

items:
  lines:
    use:
      - when: { form: food, stat: health }
        text:
          - text: A few mouthfuls put color back in an invalid.
            about: color
          - "[Wounds|Burns|Broken bones] mend faster after a meal of it."
          - It does a wounded [traveler|soldier|worker] more good than a day in bed.
          - A [slice|bite|corner] of it takes the ache out of a bruise.
          - text: Surgeons order it for patients who have lost [blood|strength].
            about: strength
          - Whoever eats it at night will find a cut half healed by [morning|dawn].
          - It gets the wounded [sitting up|walking] a day sooner.
          - A fever eases within [an hour|minutes] of eating it.
          - Even a [few crumbs|mouthful] will revive someone who has fainted.
      - when: { stat: health }
        unless: { form: [bomb, coating, food], subtype: antidote }
        text:
          - It closes a fresh cut in about [ten|twenty|thirty] breaths.
          - Bleeding stops almost at once, though the [itch|ache|scar] lasts for days.
          - text: It will put someone with [cracked ribs|a gashed leg|a bad burn] back on their feet.
            about: flaws
          - text: It makes bruises fade from purple to yellow in seconds.
            about: color
          - It knits wounds quickly, and leaves the patient [ravenous|thirsty|drowsy].
          - It mends [flesh|cuts|skin] well and bone badly, so set any breaks first.
          - text: It brings color back to a wounded person's [face|lips|cheeks] within a minute.
            about: color
          - It will get a wounded [guard|porter|friend] home, though not up the stairs.
          - It stops the pain at once, and closes the wound a minute later.
          - It does in [a minute|moments] what [a week|ten days|a fortnight] in bed would do.
          - It closes a wound so fast that any splinters must be pulled out first.
          - It closes a wound so [neatly|firmly] that no stitches are needed.
          - It brings down a swelling so fast that [boots|rings|bandages] come loose.
          - It will not raise the dead, but it has [embarrassed|disappointed] a few undertakers.
          - It heals a [split lip|black eye|sprained wrist] faster than the patient can explain what happened.
          - text: It draws a wound shut from the ends, with a feeling like [crawling ants|a pulled thread].
            about: thread
          - text: It heals the worst injury first, and spends any strength that is left on the others.
            about: strength
          - text: It mends a cracked rib within [moments|a minute], so that breathing stops hurting.
            about: flaws
          - It turns a deep wound into a shallow one, and a shallow one into a [memory|pink line].
          - It heals so briskly that a patient who was [gray with pain|barely conscious] is soon asking about lunch.
          - text: It takes the heat out of a [burn|scald|festering cut] at once.
            about: temperature
          - It makes torn muscle [tingle|twitch] and knit together.
          - text: It buys enough time to reach a proper [bed|surgeon], and often saves the trip.
            about: amount
          - It leaves new skin, pink and [tender|hairless|tight], where the hurt was.
      - when: { stat: stamina }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - It is worth [two|three|four] hours of sleep.
          - Tired legs find another [five|six|ten] miles in it.
          - It takes the ache out of a day's [climbing|digging|marching].
          - It eases [a cramp|a backache|aching legs] within moments.
          - It will keep a [sentry|driver|nurse] going until morning.
          - text: It refreshes the user so well that a heavy pack feels [half empty|like a pillow] for a while.
            about: weight
          - It restores so much energy that the next [hill|ladder|march] looks a good deal shorter.
          - It soothes aching [feet|shoulders|hands] as well as a night's rest would.
          - It gets a spent [porter|rower|fighter] up off the ground and back to work.
          - It gets the user's breath back in the time that it takes to [swear|stand up].
          - It gives a winded [runner|climber|swimmer] a second start.
          - It lifts tiredness at once, with no slump afterward.
      - when: { stat: strength }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - For a short while, the user can lift a [barrel|grown man|millstone] as easily as a chair.
          - text: It lends such strength that users should be careful with [handshakes|door handles|crockery].
            about: strength
          - text: While it lasts, the user is strong enough to force any stuck [gate|hatch|wheel].
            about: [amount, strength]
          - It gives a [clerk|child|tailor] the arms of a stevedore.
          - A full [pack|sack|keg] can be carried in one hand while the effect lasts.
          - For a few minutes, the user can bend iron [bars|nails|hinges] like lead.
          - It lets one person do the hauling of [three|four].
          - text: It gives the strength to lift a fallen beam off a friend, and hold it there.
            about: strength
          - It lets the user lift almost anything, at the cost of sore muscles next morning.
          - text: It makes the user so strong that tool handles tend to snap.
            about: strength
          - text: It lends enough strength to shove a grown man across the room.
            about: [amount, strength]
          - text: It doubles the user's strength but not their weight, so good footing matters.
            about: [weight, strength]
      - when: { stat: dexterity }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - text: It steadies the hands enough to thread a needle at a run.
            about: [amount, thread]
          - text: It makes the hands quick enough to catch a [fly|falling cup].
            about: amount
          - It steadies the balance until a [ledge|beam|rope] feels as wide as a road.
      - when: { stat: constitution }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - text: For a while afterward, neither [cold|heat|damp] nor bad water does much harm.
            about: temperature
          - It settles [the stomach|a fever|the nerves] and slows the pulse.
          - text: It lets the user spend a night in [snow|a ditch|the rain] and take no harm.
            about: wetness
          - It keeps off [fever|chills|seasickness] while it lasts.
          - While it lasts, the user can take a hard [kick|fall|punch] without being winded.
          - It fortifies the blood against [bad meat|foul air|infection].
          - It briefly hardens the body against [exhaustion|freezing water|loss of blood].
          - text: It makes pain and [hunger|cold|thirst] easier to bear.
            about: [temperature, hanging]
          - text: It lines the stomach against [strong drink|spoiled meat|ditch water].
            about: strength
          - text: It lets a [miner|sailor|shepherd] work all day in wet clothes, and take no harm.
            about: wetness
          - text: For a few minutes, the user can bear [pain|cold|sickness] that would floor anyone else.
            about: temperature
          - It lets the body shrug off a [chill|beating|bad meal] that would put it in bed for a week.
      - when: { stat: intelligence }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - While it lasts, long sums come out right at the first try.
          - It fixes a whole [page|map|ledger] in the memory at one glance.
          - It makes a hard [riddle|proof|plan] seem childish.
          - For a few minutes, everything once read can be recalled.
          - text: It sharpens the mind enough to make sense of a baffling [cipher|contract|diagram].
            about: [sharpness, amount]
      - when: { stat: wisdom }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - text: It quiets the mind enough to notice a bad idea.
            about: amount
          - It replaces panic with a slow, level calm.
          - text: It lets the user judge a [quarrel|bargain|danger] as coolly as a stranger would.
            about: temperature
          - It loosens the grip of [fear|anger|greed] for a few minutes.
          - Lies and flattery sound a little off key while it lasts.
      - when: { stat: charisma }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - While it lasts, the right thing to say arrives in time.
          - Strangers find the user oddly easy to agree with.
          - It makes the user's weakest [excuse|joke|offer] sound excellent.
          - text: A hostile [room|crowd|table] warms to the user within moments.
            about: temperature
          - While it lasts, people hold doors for the user and lower their [prices|guard].
          - text: Even [clerks|guards|creditors] soften toward the user while it lasts.
            about: stiffness
          - People who meet the user feel sure that they have been friends before.
          - It drops the voice to a pitch that makes others lean in.
          - It makes a plain request sound like a favor being offered.
          - It makes the user so charming that people agree to terms which later surprise them.
          - text: "[Hecklers|Rivals|In-laws] lose their thread when the user smiles."
            about: thread
          - It will not win a heart, but it will get a second meeting.
          - The user's [stammer|blush|scowl] becomes somehow endearing.
          - It makes the user so convincing that most courts forbid it to witnesses.
          - text: It lends enough charm to get the user served first at a crowded counter.
            about: amount
          - It makes the user's apologies very hard to refuse.
          - The user's orders sound like good ideas while it lasts.
          - It makes the user seem trustworthy to all but dogs and small children.
          - It makes a [borrowed coat|muddy uniform] look like the coming fashion.
          - It makes even the user's silences seem friendly.
          - Strangers tell the user things that they have not told their families.
          - It charms officials, so that a fine becomes a warning.
          - People forget their old grudges against the user while it lasts.
      - when: { stat: luck }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - For a few minutes, tossed coins fall as called.
          - Near misses tend to stay misses while it lasts.
          - While it lasts, the first [key|door|guess] tried is the right one.
          - It makes the user so lucky that [guards|creditors|rivals] happen to be looking the other way.
          - It is good for one lucky [throw|shot|escape], and sometimes two.
          - It brings the luck to stoop for something just as a shot goes by.
          - Dropped things land on something soft while it lasts.
          - It brings such luck that gaming houses throw out anyone caught with it.
          - It brings such luck that a wrong turning proves to be a short cut.
          - text: It makes the user lucky enough to step over the one rotten [plank|rung].
            about: amount
          - The luck that it brings cannot do the impossible, but is very good at the unlikely.
          - While its luck holds, whoever the user needs happens to come round the corner.
          - It brings the sort of luck that has the [ferry|last transport] running just as late as the user.
          - It brings the sort of luck that makes an enemy's [strap|lace|buckle] give way.
          - It brings the kind of luck that finds lost things in the first place searched.
          - It borrows a little luck from everyone nearby, and gives it to the user.
          - It turns a bad hand of cards into a playable one.
          - text: It brings enough luck for one wild guess at a [password|name].
            about: amount
          - It brings a short run of luck, in which doors turn out to have been left unlocked.
          - text: It makes the user lucky enough to stumble in just the right direction.
            about: amount
          - text: It brings enough luck to hold off the rain until the user is indoors.
            about: [amount, wetness]
          - text: It brings small mercies, such as an inspector's pen running dry above the user's name.
            about: dryness
      - when: { stat: speed }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - It quickens the user until everyone else seems to be wading.
          - It lends a sprinter's pace, so it is best used with a clear run ahead.
          - For a short while, the user can outrun a dog.
          - It turns a [ten|five]-minute walk into a moment's dash.
          - It lends such speed that pursuers fall behind within [ten|twenty] strides.
          - It makes the user so fast that stopping takes some planning.
          - It gets the user across open ground between one shot and the next.
          - The user can take stairs [three|four] at a time while it lasts.
          - It speeds up the user's legs, and their speech along with them.
          - It lends a messenger the speed to arrive ahead of the rumor.
          - text: It makes the user run fast enough to wear out a pair of soles in one [errand|chase].
            about: amount
          - text: It makes the user so quick that rain seems to hang in the air.
            about: [hanging, wetness]
          - text: It makes the user fast enough to leave a fight before the other side has finished starting it.
            about: amount
          - It doubles the user's pace, so corners should be taken wide.
      - when: { stat: stealth }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - Eyes slide off the user until the effect wears away.
          - It muffles footsteps, even on [gravel|stairs|broken glass].
          - text: "[Guards|Dogs|Sentries] look straight past the user for a while."
            about: straightness
          - It blurs the user into any [shadow|crowd|wall].
          - While it lasts, the user can cross a [creaking floor|lit yard] unnoticed.
          - It makes the user so hard to notice that witnesses agree on nothing.
          - It dulls the clink of [buckles|keys|coins] to nothing.
          - text: The user leaves no scent, and very little in the way of tracks.
            about: smell
          - It hides the user in a patch of shadow that moves with them.
          - It hides the user from sight, for as long as they do not hurry.
          - It hides the user so well that friends should keep hold of a sleeve.
          - It makes the user about as noticeable as a [doorpost|coat on a peg].
          - Even the user's breathing cannot be heard at arm's length.
          - A sleeper will not stir while the user searches the room.
      - when: { stat: perception }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - The user can hear a whisper across a [street|hall|yard] while the effect lasts.
          - text: It sharpens the eyes until [dusk|fog|a cellar] looks like noon.
            about: sharpness
          - text: It makes a [footprint|hair|scratch] stand out at twenty paces.
            about: scratches
          - While it lasts, the user can count the [windows|roof tiles] of a building a mile away.
          - text: It makes faint [smells|sounds] as plain as signposts.
            about: smell
          - It makes hidden [doors|wires|watchers] hard to miss.
          - It lets a [sentry|hunter|lookout] hear breathing at thirty paces.
          - text: It sharpens the eye until a [forged seal|false coin|marked card] is obvious.
            about: [sharpness, seal]
          - text: It widens the pupils until [starlight|one candle] is enough to read by.
            about: amount
          - text: The user can follow a [trail|scent] a day old while it lasts.
            about: smell
          - Nothing moves in a [crowd|thicket|dark street] without the user seeing it.
          - It brings distant [voices|faces|sails] up close for a few minutes.
      - when: { stat: resistance }
        unless: { form: [bomb, coating, dressing], subtype: antidote }
        text:
          - text: It takes most of the bite out of venom and fumes.
            about: poison
          - text: Any poison in the blood is quenched within a minute.
            about: poison
          - While it lasts, [stings|snakebites|burns] barely raise a mark.
          - text: It lets the user walk through [poisoned air|a sickroom|choking smoke] unharmed.
            about: poison
          - Hostile [powers|fumes] slide off the user for a few minutes.
          - For a short time, [acid|smoke|foul air] is only unpleasant.
          - text: It draws venom back out through the bite.
            about: poison
          - Used before a doubtful dinner, it makes a taster unnecessary.
          - text: It drives the numbness down a poisoned arm and out at the fingertips.
            about: poison
          - text: It works against most poisons, which saves asking the poisoner.
            about: poison
          - text: Any poison in the body is driven out as a [gray|sour] sweat.
            about: poison
          - It makes the user proof against [nettles|stinging flies|scorpions].
          - text: It slows the worst venoms and cancels the rest.
            about: poison
          - It protects against foul air, and [sewer|smelter|mine] workers buy it by the box.
          - For a short time, a splash of acid would leave the user with only a pink patch.
          - text: It clears the head of anything that was slipped into a drink.
            about: slipping
          - text: It ends the cramps and double vision of a poisoning within [ten|twenty] breaths.
            about: poison
          - text: It guards against poison, and works best if used beforehand.
            about: poison
          - It makes an attack on the mind feel like someone knocking next door.
          - It lets a nurse go in and out of a fever ward safely.
          - text: For a few minutes, the user has nothing to fear from the poison on a blade.
            about: poison
      - when: { stat: armor }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - While it lasts, blows land as if through a mattress.
          - For a short time, the skin will turn a knife.
          - A [club|thrown stone|fist] bounces off the user for a few minutes.
          - It wraps the user in a shell as hard as [horn|oak|plate].
          - For a few minutes, [blades|points] stop just short of the skin.
          - It soaks up one great blow, or a good many small ones.
          - It shields the user so well that falling [tiles|rubble|glass] can be ignored while it lasts.
          - It hardens the skin until a bite leaves the biter with sore teeth.
          - It spreads the force of a hit over the whole body, as a dull shove.
          - It toughens the user until blows make a faint ringing sound.
          - It makes a shirt about as good as a breastplate.
          - text: It shields the user so well that missiles drop to the ground, bent.
            about: straightness
          - It hardens the skin so well that no surgeon's knife could get through.
          - It shields the user best from the front, so running away is unwise.
          - It lets the user hold a doorway for a few minutes longer than is sensible.
          - It raises a barrier around the user, which flickers just before it fails.
      - when: { stat: spell_power }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - text: Whatever power the user calls on next comes out twice as strong.
            about: strength
          - It gives the user's powers more force than a beginner can safely steer.
          - text: For a few minutes, a [spark|breeze] called by the user arrives as something far larger.
            about: sparks
          - It lets a [novice|tired adept] strike like a master, briefly.
          - The user's powers reach [twice|half again] as far while it lasts.
          - text: It makes a power that would fade in a moment hold for a full minute.
            about: color
          - It drives the user's next working through [a stout door|a stone wall|most defenses].
          - text: It swells the user's power until nearby lamps flicker.
            about: light
          - It lets a minor power do the work of a great one.
          - It sends the user's powers farther than usual, so it is wise to aim short.
          - text: It strengthens whatever power the user calls on, mistakes included.
            about: strength
          - While it lasts, a power meant for one target spills over onto [two|three].
          - It narrows the user's power to a point, as a lens does sunlight.
          - text: The user's powers tear through an opponent's defenses like [cobweb|wet paper] while the effect lasts.
            about: wetness
          - It adds so much to the user's power that their hair stands on end.
          - It lets the user hold two workings at once without dropping either.
          - text: It briefly makes the user's hardest workings easy enough to do while talking.
            about: amount
          - It magnifies the user's powers, and is best tried out of doors.
          - text: It briefly makes the user's powers so strong that they [scorch|frost] the ground underfoot.
            about: [temperature, strength]
          - text: For a few minutes, it strengthens the user's powers as much as a year's training would.
            about: strength
          - It gives a surge of power that other adepts can feel from across a [street|valley].
          - It boosts a student's powers so much that examiners search for it.
          - It adds nothing to the user's reserves, but each draw on them hits harder.
      - when: { form: bomb }
        text:
          - It will clear a [small room|stairwell|narrow street].
          - Anyone within [five|six|eight] paces should be behind something.
          - It will take a [door|gate|shutter] off its hinges, and the frame with it.
          - text: The flash arrives first, then the [heat|noise], then the ceiling.
            about: temperature
          - It is best thrown [downhill|around a corner|by someone else].
          - The blast will knock down anyone within [four|seven|ten] paces.
          - It throws burning fragments as high as a [roof|mast|treetop].
          - A [stone wall|ditch|stout tree] is the least cover worth taking.
          - The blast can be heard [two|three|five] miles off on a still day.
          - text: It will break up a [shield wall|charge|barricade] at one stroke.
            about: body
          - text: Windows crack [a street|a hundred paces] away when it goes off.
            about: flaws
          - It does its worst in a [cellar|tunnel|closed room].
          - text: The smoke takes [a minute|several minutes] to clear, and stinks for days.
            about: smell
          - It will reduce a [hut|small boat|shed] to fragments.
          - Those whom it misses are deaf for [an hour|a day|a week].
          - It bursts low and wide, at about the height of a [knee|belt].
          - Armor is little help within [two|three] paces of it.
          - It scatters a [crowd|pack|patrol] even when it hurts nobody.
          - text: One is enough to bring down a [footbridge|mine gallery|watchtower].
            about: amount
          - It sets fire to any [straw|cloth|timber] near where it lands.
          - text: It goes off with a [thump|crack] that is felt through the feet.
            about: flaws
          - Friends should be warned, since it does not tell them from enemies.
          - It will lift a [flagstone|hatch|cellar door] clean out of its place.
          - Nothing within [three|four] paces stays standing.
          - It strips the [leaves|shutters|tiles] from everything near.
          - Thrown into water, it kills every fish in the [pond|pool].
          - text: The heat can be felt from across a [square|field|yard].
            about: temperature
      - when: { form: coating, stat: damage }
        text:
          - text: A scratch is enough to [numb a whole limb|bring on cramps|start a fever].
            about: [amount, scratches]
          - It does nothing on the skin and a great deal under it.
          - text: The victim notices a [dry mouth|chill|tingling], and then notices the floor.
            about: dryness
          - text: One dose treats one [blade|point|edge], and fades in the air.
            about: color
          - Within [a minute|twenty breaths], the victim cannot stand.
          - text: The wound that it enters by turns [black|gray|cold] at the edges.
            about: temperature
          - It works faster on someone who is [running|angry|fighting].
          - It stops the [breath|heart] of anything smaller than a dog.
          - The victim's first warning is a [ringing in the ears|blurring of the sight|taste of metal].
          - Survivors are weak for [a week|a month|a season].
          - text: It burns in a cut like [hot wire|a hornet's sting].
            about: temperature
          - It makes a shallow wound as bad as a deep one.
          - It should be applied with [gloves|a brush|a rag], and never in a wind.
          - A large [man|beast] may need a second cut.
          - It slows the blood until the victim simply sits down.
          - It numbs the fingers first, so the victim drops whatever they hold.
          - text: Anyone who tries to suck it from the wound is poisoned too.
            about: poison
          - It leaves a [rash|bruise|swelling] that any surgeon would recognize.
          - Game killed with it is safe to eat after long boiling.
          - The victim can see and hear throughout, but cannot call out.
          - A wound that carries it will not stop bleeding.
          - It spreads from the cut in thin [dark|red] lines.
          - A tight cord above the wound buys about [five|ten] minutes.
          - It brings on a thirst that no amount of water will touch.
          - The victim feels unusually well for a minute or so, and then collapses.
          - It locks the [jaw|knees|back] before it reaches the heart.
          - Most of those who die of it were only trying to apply it.
          - It kills through the blood, and is wasted on anything that has none.
          - The cut itself goes numb, so it is often not noticed in time.
          - text: It raises a sweat that smells of [almonds|garlic|wet hay].
            about: [smell, wetness]
          - A second dose does more than twice the harm of the first.
          - Its victims stagger, and are usually taken for drunk.
          - It leaves no trace after [a day|a night], which accounts for the price.
          - Those who survive it lose their hair and nails a week later.
          - It brings on a trembling that is easily mistaken for nerves.
          - text: It takes the strength from the victim's legs, and leaves the mind quite clear.
            about: strength
          - text: Its victims see everything [turn yellow|swim] before they collapse.
            about: color
          - text: It kills faster in hot weather than in cold.
            about: temperature
          - It makes the victim's heart race, and then stumble.
          - Those who have built up a tolerance are merely sick.
      - when: { form: coating }
        unless: { stat: damage }
        text:
          - A treated weapon moves as if it knew the way.
          - One coat keeps a weapon striking true for about the length of a fight.
          - An edge treated with it parts [leather|rope|padding] without dragging.
          - text: It makes a heavy weapon feel [quick|light] in the hand.
            about: weight
          - text: "[Three|Five] drops on a blade are enough to guide every cut."
            about: amount
          - A treated weapon bites where it would have glanced off.
          - A treated point slides between [plates|ribs|links] as if invited.
          - It helps a weapon find its mark for [a dozen|twenty] strokes.
          - text: A weapon wiped with it slips through a guard more often than it should.
            about: slipping
          - A treated blade leaves its sheath a heartbeat sooner.
          - Parries slide off a treated weapon, and leave the way open.
          - It lets a [recruit|tired guard|left-hander] land about one more blow in five.
          - A treated [spear|knife|bolt] finds the gap under the arm.
          - It takes the wobble out of a long thrust.
          - text: Wiped on a missile, it stops the [wind|rain] from spoiling the shot.
            about: wetness
          - A treated weapon comes free cleanly, however deep it has gone.
          - It speeds a blade through anything, and must be kept off the grip.
          - text: A blunt [cleaver|hatchet] cuts like a new one once it has been coated.
            about: sharpness
          - text: It makes an edge bite deeper, especially on metal that has been [warmed|scoured] first.
            about: temperature
          - A cut aimed near the [neck|knee|wrist] tends to arrive there.
          - It adds no force to a blow, but sees that none is wasted.
          - It makes a weapon cut so well that practice dummies last half as long.
          - text: A treated edge goes through [wet hide|quilting|a thick coat] as if it were paper.
            about: wetness
          - It needs [a minute|a slow count of thirty] to soak in, and then a blade seldom misses.
          - Feints become hard to follow, since a treated weapon hardly glints.
          - It makes the first stroke of a fight the best that the user can give.
          - text: A treated point grips on a curved [helmet|plate] instead of skidding.
            about: slipping
          - It makes a weapon so quiet in the air that nobody ducks.
          - text: Butchers buy it too, because it leads a knife straight to the joint.
            about: straightness
          - A thin coat makes a weapon quicker, and a thick one makes it overshoot.
          - It helps a weapon to strike true, though each hit wipes a little of it off.
          - A treated blade bites even on a [badly angled|hurried|half-hearted] cut.
          - An opponent's block arrives a moment late against a treated weapon.
          - A treated weapon recovers from a miss in time to try again.
          - It fills every nick in an edge, so that the blade cuts like new.
          - A throwing [knife|dart] coated with it always lands point first.
          - Mud and blood slide off a treated weapon before they can slow it.
          - It guides a weapon so well that old hands call it cheating, and ask where it was bought.
          - It draws the eye to whichever part of an enemy is least protected.
          - With a treated weapon, a tired arm places its blows as neatly as a fresh one.
      - when: { stat: [damage, attack_bonus, critical_chance, healing] }
        unless: { form: [bomb, coating] }
        text: It gives a short, sharp rise in {stat}.
        about: sharpness
      - when: { form: dressing, stat: resistance }
        text:
          - text: Spread on beforehand, it keeps [acid|scalding steam|sparks] from marking the skin.
            about: sparks
          - text: It draws the venom out of a [bite|sting] within a minute.
            about: poison
          - text: A thin coat keeps [nettles|biting flies|poisonous sap] from doing any harm.
            about: poison
          - text: It seals the skin against anything that burns or blisters.
            about: seal
          - Rubbed under the nose, it makes [smoke|foul air] safe to breathe.
          - text: It stops a poisoned scratch from spreading.
            about: [scratches, poison]
          - text: It lets the hands work in [lye|hot dye|strong brine] all day without harm.
            about: [temperature, strength]
          - A dab on each temple keeps hostile powers out of the head.
          - It keeps a wound clean in the filthiest surroundings.
          - Skin that has been treated with it will not take a rash.
          - It takes the fire out of a [lye burn|jellyfish sting] at once.
          - text: It forms a film that poisons cannot soak through.
            about: poison
      - when: { subtype: antidote }
        text:
          - text: It stops most venoms within [ten|twenty|thirty] breaths.
            about: poison
          - It turns a fatal [bite|sting] into a bad afternoon.
          - text: Feeling returns to a poisoned limb from the [shoulder|top] down.
            about: poison
          - text: It brings up whatever was swallowed, so a bucket should be at hand.
            about: swallowing
          - text: It works on most poisons, which saves asking the poisoner.
            about: poison
          - Taken before a doubtful [dinner|toast], it makes a taster unnecessary.
          - The swelling from a [snakebite|spider bite] goes down as you watch.
          - text: It holds a poison off for [an hour|half a day], while the body deals with it.
            about: poison
          - text: It clears the head of anything that was slipped into a drink.
            about: slipping
          - text: It drives poison out through the skin, as a [gray|sour] sweat.
            about: poison
          - text: It unlocks a jaw that venom has clamped shut.
            about: poison
          - text: It steadies a poisoned heart within a few beats.
            about: poison
          - It is as good against [bad mushrooms|spoiled shellfish] as against malice.
          - text: The dark lines that spread from a poisoned wound turn back and fade.
            about: [color, poison]
          - text: It gives a poisoned [child|dog|sentry] an even chance, and usually better.
            about: poison
          - It lets the user breathe [marsh gas|mine fumes] for a while without harm.
          - Cramps and double vision pass within [a minute|moments] of a dose.
          - text: It cancels a poison completely if taken within [five|ten] minutes.
            about: poison
          - text: It hardens the body against the next dose of poison as well as the last.
            about: poison
          - It ends the [shaking|fever|vomiting] that follows a bad sting.
          - Blue lips turn pink again soon after a dose.
          - It will wake someone from a drugged sleep, in a foul temper.
          - text: It binds a poison in the stomach before any more can reach the blood.
            about: poison
          - text: It undoes a slow poisoning of [weeks|months] in a single night.
            about: poison
          - It opens a throat that is swelling shut.
          - A few drops will save a small animal, and the whole dose a large man.
          - It leaves the patient weak, thirsty and no longer dying.
          - text: It stops venom from rotting the flesh around a bite.
            about: poison
          - It works on [tainted water|bad liquor] too, and is mostly bought for that.
          - text: It lifts a poison's paralysis, beginning with the [eyelids|fingers].
            about: poison
          - text: It keeps the blood from carrying a poison any farther.
            about: poison
