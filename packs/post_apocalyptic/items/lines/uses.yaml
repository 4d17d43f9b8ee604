items:
  lines:
    use:
      - when: { subtype: canned_food }
        text:
          - It is one full meal, and the can is a cup afterward.
          - Boiled for ten minutes, it is safe, and tastes mostly of can.
          - It will get a starving traveler through one more day.
      - when: { subtype: jerky }
        text:
          - A mouthful lasts a mile.
          - It keeps a walker going from dawn to dark without a fire.
      - when: { subtype: hardtack }
        text:
          - Soaked overnight, it is breakfast for two.
          - It quiets the stomach for half a day.
      - when: { subtype: clean_water }
        text:
          - It is half a day's walking, or a whole day's lying still.
          - It can be drunk as it is, or used to wash a wound.
      - when: { subtype: moonshine }
        text:
          - It will start a conversation, or a small engine.
          - Two swallows make most things seem possible.
      - when: { subtype: antibiotics }
        text:
          - It turns back the red line that climbs from a dirty cut.
          - The fever breaks on the third day, and the hard part is not selling the rest.
      - when: { subtype: painkiller }
        text:
          - It lets a person walk on an ankle that should not be walked on.
          - It buys about four hours, and mends nothing.
      - when: { subtype: rad_purge }
        text:
          - It carries off some of what was swallowed with the dust.
          - Taken the same day, it improves the odds of keeping one's hair.
      - when: { subtype: waker }
        text:
          - It keeps a driver's eyes open until dawn.
          - For an hour, every sound in the dark is very clear.
      - when: { subtype: field_dressing }
        text:
          - It will hold a bad cut shut as far as the next town.
          - It stops the bleeding, and keeps the flies off.
      - when: { subtype: burn_salve }
        text:
          - It takes the heat out of a burn from sun, steam or battery acid.
          - It closes the sores that come of walking in bad rain.
      - when: { subtype: pipe_bomb }
        text:
          - It will stop a truck, if it can be got underneath.
          - It opens a steel door, and spoils about half of what is behind it.
      - when: { subtype: bait_poison }
        text:
          - It is meant for bait, and works as well on a crossbow bolt.
          - Whatever it gets into is dead by morning, and cannot be eaten.
      - when: { subtype: battery_pack }
        text:
          - It will run a radio for an evening or a lamp for two.
          - It brings a dead tool back for about one job.
      - unless:
          subtype:
            [
              canned_food,
              jerky,
              hardtack,
              clean_water,
              moonshine,
              antibiotics,
              painkiller,
              rad_purge,
              waker,
              field_dressing,
              burn_salve,
              pipe_bomb,
              bait_poison,
              battery_pack,
            ]
          form: [bomb, coating]
        text:
          - It is good for {stat}, for a while.
          - People who can get it swear by it for {stat}.
      - when: { form: [bomb, coating] }
        unless: { subtype: [pipe_bomb, bait_poison] }
        text: It is best used from upwind, and only once.
    craft_use:
      - when: { subtype: fuel }
        text:
          - In the right engine it is forty miles, or twenty and the way back.
          - It would keep a clinic's lights on for three nights.
      - when: { subtype: seed }
        text:
          - Eight in ten sprouted on a wet rag this spring.
          - It is one meal now, or a field in three years.
      - when: { subtype: wire }
        text:
          - There is enough for an antenna, or for thirty snares.
          - It would string an alarm around a fair-sized camp.
      - when: { subtype: scrap_plate }
        text:
          - It would armor one truck door, or make four hoes.
          - A smith could get a stove out of it, with a knife left over.
      - when: { subtype: storage_battery }
        text:
          - It saves up a windy day for a still night.
          - It would run a transmitter for an hour, if nobody rambled.
      - when: { subtype: rubber }
        text:
          - It would make gaskets for every pump in a small town.
          - There is enough to sole a family.
      - when: { subtype: salt }
        text:
          - It will get one hog through the winter.
          - It cures meat and hides, and is taken as money where money is not.
      - when: { subtype: machine_parts }
        text:
          - Something in it will fit almost any pump, after filing.
          - It would keep a windmill turning for another ten years.
      - when: { subtype: tarp }
        text:
          - Pegged out in a storm, it fills a barrel.
          - It would cut into two coats and a hat.
      - unless:
          subtype: [fuel, seed, wire, scrap_plate, storage_battery, rubber, salt, machine_parts, tarp]
        text:
          - Any workshop on the road would give a week of meals for it.
          - There is enough for one repair, done properly.
    handling:
      - when: { subtype: rifle }
        weight: 4
        text:
          - It shoots a hand's width left, and everyone who borrows it is told so.
          - It kicks less than it should, because the powder is homemade.
      - when: { subtype: shotgun }
        weight: 4
        text:
          - Most arguments end at the sound of it being loaded.
          - The shells are paper, and have to be kept inside a shirt when it rains.
      - when: { subtype: revolver }
        weight: 4
        text:
          - It keeps its own brass, which is worth more than most of what it is fired at.
          - From the front, nobody can tell how many of the chambers hold painted wood.
      - when: { subtype: flare_gun }
        weight: 4
        text:
          - Every shot tells the country for ten miles around where to look.
      - when: { subtype: machete }
        weight: 4
        text:
          - It takes an edge from any curbstone.
      - when: { subtype: fire_axe }
        weight: 4
        text:
          - It gets through a plasterboard wall in four swings, which is often quicker than the lock.
      - when: { subtype: pipe_wrench }
        weight: 4
        text:
          - It passes any gate where weapons have to be handed in.
      - when: { subtype: crowbar }
        weight: 4
        text:
          - Rapped on a floor, it tells a practiced ear whether the floor will hold.
      - when: { subtype: sledgehammer }
        weight: 4
        text:
          - Two blows will take the wheel off a moving cart.
      - when: { subtype: hog_spear }
        weight: 4
        text:
          - It never misfires and costs nothing to load, as its makers like to point out.
      - when: { subtype: scrap_crossbow }
        weight: 4
        text:
          - It is quiet enough to use in a city, where a gunshot brings company.
      - when: { subtype: ski_bow }
        weight: 4
        text:
          - It shoots tent poles well, once they have been fletched with tape.
      - when: { subtype: skinning_knife }
        weight: 4
        text:
          - It opens a can in five strokes.
      - when: { subtype: entrenching_tool }
        weight: 4
        text:
          - It can win a fight and tidy up afterward.
      - when: { subtype: tow_chain }
        weight: 4
        text:
          - It has pulled more trucks out of ditches than riders out of saddles.
      - when: { subtype: welding_helmet }
        weight: 4
        text:
          - Turned over, it holds a day's water ration exactly.
      - when: { subtype: scrap_vest }
        weight: 4
        text:
          - The maker shot it once before selling it, and circled the dent.
      - when: { subtype: road_armor }
        weight: 4
        text:
          - It takes two friends to get into, and the same two to get up after a fall.
      - when: { subtype: duster }
        weight: 4
        text:
          - It serves as a tent, a stretcher and, in the end, a shroud.
      - when: { subtype: rain_poncho }
        weight: 4
        text:
          - It is shaken out downwind, and never brought indoors.
      - when: { subtype: hot_suit }
        weight: 4
        text:
          - An hour in it costs the wearer a pint of sweat.
      - when: { subtype: gas_mask }
        weight: 4
        text:
          - Everything said through it sounds like a threat, so wearers learn hand signs.
      - when: { subtype: tread_boots }
        weight: 4
        text:
          - They leave the track of a very narrow truck.
      - when: { subtype: salvage_gloves }
        weight: 4
        text:
          - They are joined by a string, because one glove is worth nothing.
      - when: { subtype: door_shield }
        weight: 4
        text:
          - Laid flat with a rope on it, it makes a fair sled.
      - when: { subtype: shin_guards }
        weight: 4
        text:
          - They have met far more rebar than teeth.
      - when: { subtype: bite_sleeves }
        weight: 4
        text:
          - They are rubbed with hot pepper once a week.
      - when: { subtype: goggles }
        weight: 4
        text:
          - They leave two clean rings by which drivers know each other.
      - when: { subtype: geiger_counter }
        weight: 4
        text:
          - It is tested each morning on a chip of orange dinner plate.
      - when: { subtype: hand_radio }
        weight: 4
        text:
          - After dark it picks up places that nobody has ever walked to.
      - when: { subtype: binoculars }
        weight: 4
        text:
          - They give about twenty minutes' warning of anything on wheels.
      - when: { subtype: windup_watch }
        weight: 4
        text:
          - It gives the date too, by a calendar that few towns keep.
      - when: { subtype: headlamp }
        weight: 4
        text:
          - It dims slowly enough to give fair warning of the way out.
      - when: { subtype: filter_canteen }
        weight: 4
        text:
          - It is carried full or not at all, since a half-empty one can be heard.
      - when: { subtype: tool_roll }
        weight: 4
        text:
          - Unrolled at a gate, it does instead of a pass.
      - when: { subtype: medic_bag }
        weight: 4
        text:
          - It is boiled every week, contents and all.
      - when: { subtype: id_tags }
        weight: 4
        text:
          - Any convoy will carry it home free of charge.
      - when: { subtype: keepsake }
        weight: 4
        text:
          - It is touched before opening any door that has been shut a long time.
      - when: { subtype: solar_charger }
        weight: 4
        text:
          - It pays for a night's lodging almost anywhere, given a clear afternoon.
      - when: { subtype: road_atlas }
        weight: 4
        text:
          - Its distances are right, and its driving times are a joke that everyone knows.
      - when: { subtype: keycard }
        weight: 4
        text:
          - It works only where a door still has power, and such doors are worth finding.
      - when: { subtype: repair_manual }
        weight: 4
        text:
          - Wherever it says to consult a professional, someone has written "you."
      - when: { subtype: dead_phone }
        weight: 4
        text:
          - Lately it has served as a signal mirror.
      - when: { subtype: cassette }
        weight: 4
        text:
          - Each playing wears it a little, so listeners are gathered first.
      - when: { subtype: ration_book }
        weight: 4
        text:
          - The sums are right on every page but one.
      - when: { subtype: pump_valve }
        weight: 4
        text:
          - It is small enough to steal, and a town goes dry without it.
      - when: { subtype: radio_tube }
        weight: 4
        text:
          - With it a station reaches four hundred miles, and without it the gate.
      - when: { subtype: launch_key }
        weight: 4
        text:
          - It has been handed down with instructions never to use it, and never to lose it.
      - when: { subtype: snow_globe }
        weight: 4
        text:
          - Children are allowed one shake each.
      - when: { subtype: photograph }
        weight: 4
        text:
          - People who are shown it look at the background first, for anything still worth fetching.
      - when: { subtype: marshal_badge }
        weight: 4
        text:
          - It gets its wearer a bed, a meal and everybody's grievances.
      - when: { group: [weapon, armor, jewel] }
        text:
          - "{It} {~have} had at least three owners, to judge by the repairs."
          - Dust has got into every seam, and is now part of the structure.
          - A gate clerk's chalk mark shows that {it} passed the counter this month.
          - "{It} can be mended with what is found in any wrecked car."
          - "{It} {~smell} of woodsmoke and old fryer oil."
          - A claim tag from a salvage crew is still wired on.
          - An armory number has been filed off, not very well.
          - One repair was done with dental floss, and has outlasted the others.
          - The sun has bleached whichever side faced out from the pack.
          - A child has been allowed to paint a small part of {them}.
          - Red dust from some other part of the country is packed in the crevices.
          - "{It} {~have} been buried at least once, for safekeeping."
          - A quarantine inspector's scorch mark shows that {it} {~were} passed through a flame.
          - "{It} would fetch about a week's water, or a month's in a wet year."
          - Somebody has scratched a well's position on {them}, and then scratched it out.
      - when: { group: weapon }
        text:
          - A loop of cord lets it be tied to the wrist while the owner sleeps.
          - A peace knot from some town's gate is still wired to it.
          - It has been carried a great deal and used, by the look of it, twice.
          - A militia's rack number is burned into it.
          - It has been greased with something that attracts dogs.
          - Somebody has wrapped the {trim} in tape for a smaller hand.
          - It fits under a truck seat, and has the scuffs to show it.
          - A name has been scratched on it, and then the word NO.
          - It has spent at least one winter at the bottom of a pond.
          - It comes with a sleeve made from a trouser leg.
      - when: { group: material }
        text:
          - It will buy a night's lodging at most places on the road.
          - Gate guards tend to find a reason why it cannot come in with its owner.
          - A salvage crew's mark shows which ruin it came from.
          - It has been weighed at every gate on the way, and has the chalk to prove it.
          - Buyers will want to hold a counter to it first.
          - It was worth half as much before the bridge went.
          - Any convoy will take it in place of a fare.
          - Whoever carries it will be asked where there is more.
      - when: { form: [food, drink, dose, dressing, charge] }
        text:
          - It is worth a night's lodging at most places on the road.
          - It is best carried out of sight, under something dirty.
          - A ration stamp on the {trim} has been canceled twice.
          - The {trim} has been reused so often that it has four labels.
          - The seller will want the {trim} back.
          - A previous owner has marked the amount on the {trim}, not trusting somebody.
          - It has come a long way in a hot truck.
          - A convoy's lead seal hangs from the {trim}.
          - Most people would save it for a worse day.
          - The price is chalked on the {trim}, in eggs.
      - when: { form: [food, drink] }
        text:
          - By road custom, half is offered to anyone who sees it.
          - Dogs can smell it through a pack.
      - when: { form: [dose, dressing] }
        text:
          - The directions have been copied by hand, by someone guessing at the long words.
          - Even raiders usually let it through, if asked.
      - when: { group: consumable, form: [bomb, coating, script, powder, plant, custom] }
        text:
          - Most towns want it left at the gate.
      - when: { group: [quest, other] }
        text:
          - "{It} {~smell} of the cellar where {it} sat out the bad years."
          - People wash their hands before asking to hold {them}.
          - A dealer's tag calls {them} genuine, in two spellings.
          - "{It} {~have} been sewn into a coat at some time, and threads still cling."
          - A museum number has been inked on, and a higher price over that.
          - The old get quiet when they see {them}.
    feature:
      - when: { group: [weapon, armor, jewel, other] }
        text:
          - made from what was to hand
          - mended more often than cleaned
          - built to be repaired by the side of a road
          - plain, and heavier than the old factory kind
      - when: { group: [consumable, material] }
        text:
          - packed for a long haul
          - passed as clean by a gate inspector
          - put up last fall
      - when: { group: quest }
        text:
          - older than anyone living
          - kept dry at some cost
          - tagged with a salvager's claim
    hook:
      - when: { group: [weapon, armor, jewel] }
        text:
          - A lookout in {elsewhere} recognizes {them}, and wants to know what became of the person who left with {them}.
          - The noon broadcast has described {them} three days running, without saying why.
          - "{It} {~were} last seen on a scout from {elsewhere}, whose party is a month overdue."
          - A mechanic in {elsewhere} says that one part of {them} came from a bunker that nobody has found.
          - Inside is scratched a radio frequency and a time of day.
          - "{Notable} will give a full tank for {them}, and will not haggle, which is worrying."
          - A child in {elsewhere} has been told that whoever comes with {them} is family.
          - Riders from {faction} are stopping travelers to look for {them}.
          - "{It} {~were} buried with someone in {elsewhere} last spring, in front of witnesses."
      - when: { group: quest }
        text:
          - A voice on the night band has been asking for {them} by serial number.
          - There is a door under {elsewhere} with a picture of {them} taped to it.
          - The oldest woman in {elsewhere} saw {them} once, and started packing.
          - Two convoys have bid for {them}, and the loser has not left town.
          - "{Notable} says that {it} {~be} worthless, and has sent three people to say so."
          - The last courier to carry {them} was found outside {elsewhere}, with canteen and boots untouched.
          - The school at {elsewhere} has a page that explains {them}, and will not lend it.
      - when: { group: [consumable, material] }
        text:
          - It is too fresh to be salvage, so somebody near {elsewhere} is making it again.
          - It carries the mark of a convoy that never reached {elsewhere}.
          - A note packed with it says WE ARE KEPT HERE, and gives a mile marker.
          - The clinic at {elsewhere} will trade anything for more, and the road closes in {few} days.
          - The label says that it is number 12 of 4,000.
          - "{Notable} has been quietly buying up all that there is."
      - when: { group: [other, plain] }
        text:
          - Someone in {elsewhere} remembers what {it} {~were} for, and has not long to live.
          - A trader in {elsewhere} has another, and says that they came from the same locked room.
    afterward:
      - text:
          - "{It} later went to {elsewhere} in trade for {few} days' water."
          - The story has since been told on the night broadcast, with the names changed.
          - In {elsewhere} they tell it with more raiders.
          - "{It} {~were} afterward found {hideaway}, by someone stripping the place for wire."
    verdict:
      - would be waved through any gate
      - is worth the fuel to fetch
      - would sell before it was unloaded
      - is better than most of what comes out of the ruins now
      - has been passed by a scrap assayer
      - would be hard to find twice
    tavern: [truck stop, bunkhouse, still house, canteen]
    game: [cards, dice, dominoes, horseshoes]
    official: [water marshal, gate clerk, ration officer, circuit judge]
    lord: [fuel boss, dam keeper, warlord, mayor]
    outlaws: [raiders, road gangs, fuel thieves, deserters]
    vehicle: [truck, tanker, school bus, mule cart]
    hideaway: [inside a spare tire, in a dead freezer, above a ceiling tile, down a dry well]
    tradesman: [welder, cobbler, mechanic, tanner]
    doctor: [medic, nurse, bonesetter, midwife]
    priest: [road preacher, lay reader, chaplain]
    mage: [tinker, mechanic, electrician]
    charm: [modification, refit]
    mishap: [fire, cave-in, flash flood, dust storm]
    ailment: [dust lung, cholera, lockjaw, radiation sickness]
    batch:
      - It is one of a run turned out for a militia, all from the same jig.
