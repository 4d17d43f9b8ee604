items:
  subtypes:
    - id: key
      trim: cord
      nouns: [key]
      owners:
        - steward
        - jailer
        - sexton
        - { job: banker, grand: true }
      features:
        - hollow at the tip to fit over a pin
        - cut with wards as fine as the teeth of a comb
        - made to be turned with both hands
        - notched along the shank so that it can be told by touch
        - hinged to fold into its own bow
        - double-ended, with a different bit at each end
        - numbered on the bow, though not by the locksmith
      stories:
        - id: thirteenth_key
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: The Thirteenth Key
          lore: "{Who} looked after a house in {town} with twelve doors, and this was the thirteenth key on the ring. {owner.They} measured the rooms one wet afternoon, and found nine feet unaccounted for."
        - id: jailers_spare
          tone: grim
          roles: { owner: {} }
          title: The Jailer's Spare
          lore: This key opens a cell under {town} that appears on no plan. {Owner.full} was paid for {many} years to push a meal through its hatch, and the plate always came back clean.
        - id: widows_pantry
          tone: [wry, cosy]
          roles: { owner: {} }
          title: The Pantry Key
          lore: "{Owner.full} wore this key for {many} years and let the household believe that it opened a strongbox. The heirs tried every lock in {town} before a kitchen boy showed them the jam cupboard."
        - id: cut_from_soap
          tone: wry
          roles: { owner: {} }
          title: The Soap Copy
          lore: "{Owner.full} left the original beside a washbasin for as long as it takes to dry one's hands. This was cut from the dent in the soap, and works better than the one it copies."
        - id: swallowed_at_the_siege
          tone: [grim, heroic]
          roles: { owner: {} }
          title: The Swallowed Key
          lore: "When soldiers came for the granary at {town}, {owner.full} swallowed this key in front of them. They could not wait three days, and so there was seed to sow that spring."
        - id: returned_by_post
          tone: grim
          roles: { owner: {} }
          title: The Returned Key
          lore: "{Owner.full} lent this key to a lodger who drowned off {town}. It was found on the hall table a week after the burial, with the rent."
        - id: both_halves
          tone: [heroic, wry]
          roles: { owner: {} }
          title: One of Two
          lore: "The treasury at {town} needs two keys turned at once, so the council gave them to people who were not on speaking terms. {Owner.full} held this one, and married the other."
        - id: door_burned
          tone: [grim, cosy]
          roles: { owner: {} }
          title: The Last of the House
          lore: "Fire took the street in {town} where {owner.full} was born, and left this key hanging on its nail in the chimney. {owner.They} had the new house built around a lock made to fit it."
        - id: under_the_mat
          tone: cosy
          roles: { owner: {} }
          title: The Borrowed Key
          lore: "{Owner.full} kept this key under a flowerpot, as all {town} knew. Whoever used it was expected to feed the cat, and the one burglar did."
        - id: toll_chain
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Chain Key
          lore: "It unlocks the chain across the ford below {town}. {Owner.full} mislaid it for one night during an evacuation, and found it again when the pursuit rode up."
        - id: last_out_locked
          tone: grim
          roles: { owner: {} }
          title: Last Out
          lore: "{Owner.full} locked the gate of a plague village near {town} with this key, from the outside. Lately, smoke has been seen from the chimneys."
    - id: map
      nouns: [map, chart]
      owners: [surveyor, smuggler, ship's pilot, tax assessor]
      features:
        - text: colored by hand, with the marshes in green
          about: color
      stories:
        - id: extra_village
          tone: wry
          roles: { owner: { introduced: true } }
          title: The Extra Village
          lore: "{Who} put a made-up village near {town} on this {thing}, to catch anyone who copied {owner.their} work. Last spring, a tax payment arrived from it."
        - id: low_water
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Low Water
          lore: This {thing} shows a road running from {town} straight out to sea. {Owner.full} took it for a blunder until the lowest tide in a century uncovered the first milestone.
        - id: seventh_well
          tone: [grim, heroic, wry]
          roles: { owner: {} }
          title: The Seventh Well
          lore: "{Owner.full} took this {thing} from a dead caravan guide near {town}. It marks seven wells in the desert where the other guides know of six, and the seventh is circled twice."
    - id: artifact
      body: base
      nouns:
        - idol
        - { word: puzzle box, short: puzzle box }
        - figurine
      owners: [antiquary, well digger, tomb robber, collector]
      features:
        - crusted with the clay that it was found in
      stories:
        - id: doorstop
          tone: wry
          title: The Doorstop
          lore: "{This_thing} held open the door of an inn in {town} for {many} years. Then a foreign guest saw it, went white, and left without waiting for his horse."
        - id: fortieth_guest
          tone: grim
          roles: { owner: {} }
          title: The Fortieth Guest
          lore: "{Owner.full} dug up this {thing} near {town}, in a buried room with forty skeletons. All of them had been trying to get away from it."
        - id: well_diggers_find
          tone: [wry, cosy]
          roles: { owner: {} }
          title: The Well Digger's Find
          lore: This {thing} came up in a bucket from the new well at {town}. {Owner.full} lowered the bucket again, and it came back with a note asking for the thing's return.
    - id: document
      trim: ribbon
      nouns: [letter, deed, writ]
      owners: [notary, clerk, executor, courier]
      features:
        - text: sealed with green wax
          about: seal
      stories:
        - id: later_will
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: The Later Will
          lore: "{This_thing} leaves the largest house in {town} to the cook, and is dated a week after the will that was read. {Who} found it behind a drawer, and has been followed ever since."
        - id: dead_mans_hand
          tone: [grim, wry]
          roles: { owner: {} }
          title: Dead Man's Hand
          lore: This {thing} bears the true signature of the lord of {town}, and is dated a year after his funeral. {Owner.full} has compared the ink, and would like to see inside the tomb.
        - id: open_gate
          tone: grim
          roles: { owner: {} }
          title: The Open Gate
          lore: This {thing} promises a house and a pension to whoever left the gate of {town} unbarred on the night that it fell. {Owner.full} has recognized the house.
    - id: relic
      stocks: [fine, bone]
      other_stocks: [wood, stone, gem, hard]
      nouns: [reliquary, relic casket]
      owners:
        - { job: abbot, grand: true }
        - pilgrim
        - relic seller
        - sexton
      features:
        - made to hold one small scrap of a saint
      stories:
        - id: eleventh_finger
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: The Eleventh Finger
          lore: Twelve temples each own a finger of the same saint. {Who} brought one to {town} in {this_thing}, and it is the only one that has ever cured anybody.
        - id: traveling_saint
          tone: wry
          roles: { owner: {} }
          title: The Traveling Saint
          lore: Two towns claim the saint whose tooth is in this {thing}, and have stolen it from each other {few} times. {Owner.full} was hired by both, and is hiding in {town}.
        - id: passenger
          tone: [grim, wry]
          roles: { owner: {} }
          title: The Passenger
          lore: This {thing} is carried around {town} once a year, and has never been opened. {Owner.full}, who bore it last, felt something inside shift to keep its balance.
    - id: gem
      owners:
        - jewel thief
        - pawnbroker
        - temple warden
        - { job: noble, grand: true }
      features:
        - flat at the back, where it sat in a statue
      stories:
        - id: left_eye
          tone: [grim, wry]
          roles: { owner: { introduced: true } }
          title: The Left Eye
          lore: "{Who} took {this_thing} from the face of a statue in {town}, and was disturbed before getting the other eye. The statue's head has since turned toward the road."
        - id: bride_price
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Bride Price
          lore: This {thing} was sent to {town} to seal a royal betrothal, and a glass copy arrived. {Owner.full} has the real one, and a war will start unless it is swapped back unseen.
        - id: misers_eye
          tone: wry
          roles: { owner: {} }
          title: The Miser's Eye
          lore: A banker of {town} had the way to his hoard cut inside this {thing}, too small to read. {Owner.full} has heard of one lens that is strong enough, and it belongs to the heirs.
    - id: seal
      nouns: [seal]
      owners:
        - secretary
        - { job: chancellor, grand: true }
        - customs officer
        - forger
      features:
        - clogged with red wax
      stories:
        - id: late_governor
          tone: wry
          roles: { owner: {} }
          title: The Late Governor
          lore: The governor of {town} died quietly one autumn, and {owner.full} went on issuing orders with this seal. The next {few} years are remembered as the governor's best.
        - id: by_order
          tone: wry
          roles: { owner: {} }
          title: By Order
          lore: This seal was reported destroyed when the old duke of {town} died. Orders stamped with it have been reaching the border forts all year, and {owner.full} found it in a nursery.
        - id: free_passage
          tone: [grim, wry]
          roles: { owner: {} }
          title: Free Passage
          lore: Any cargo marked with this seal passes the gates of {town} unopened. {Owner.full} took it from a carter whose barrels were breathing.
    - id: emblem
      trim: ribbon
      nouns: [emblem, badge]
      owners: [veteran, herald, spy, recruiter]
      features:
        - made to be worn inside the lapel
      stories:
        - id: lost_company
          tone: [grim, heroic, wry]
          roles: { owner: { introduced: true } }
          title: The Lost Company
          lore: "{This_thing} belongs to a company that marched out of {town} {many} years ago and never arrived anywhere. {Who} found it on a doorstep last month, freshly polished."
        - id: inner_circle
          tone: [grim, wry]
          roles: { owner: {} }
          title: The Inner Circle
          lore: "{Owner.full} pulled this {thing} from the coat of a man who tried to kill {owner.them} in {town}. Since then, {few} respectable people have noticed it and given {owner.them} a secret sign."
        - id: stripped_of_rank
          tone: [grim, heroic]
          roles: { owner: {} }
          title: Stripped of Rank
          lore: This {thing} was torn from {owner.full's} chest before the whole garrison of {town}, for cowardice. The one soldier who knows what really happened has just been found alive.
    - id: token
      stocks: [fine, bone, wood]
      other_stocks: [hard, stone, gem]
      trim: cord
      nouns: [token, tally]
      owners: [ferry keeper, foundling, smuggler, gambler]
      features:
        - marked with a boat and a crescent
      stories:
        - id: one_favor
          tone: [heroic, wry, cosy]
          roles: { owner: { introduced: true } }
          title: One Favor
          lore: "{Who} pulled a stranger out of the millrace at {town}, and was given {this_thing} instead of thanks. It is good for one favor, of any size, at a house with a green door."
        - id: other_half_one
          tone: [wry, cosy]
          roles: { owner: {} }
          title: The Other Half
          lore: This {thing} is one of a matched pair, and a warehouse in {town} will release its contents to whoever brings both. {Owner.full} has been paying the rent for {many} years without knowing what is inside.
        - id: night_ferry
          tone: [grim, wry]
          roles: { owner: {} }
          title: Night Ferry
          lore: This {thing} pays for one crossing on a ferry that calls at {town} only when there is no moon. {Owner.full's} {elder} had two, and used one.
    - id: shard
      nouns: [shard, splinter]
      owners: [farmhand, antiquary, mage, scavenger]
      features:
        - alive with a hum that only the teeth can feel
      stories:
        - id: one_of_seven
          tone: [grim, wry]
          roles: { owner: { introduced: true } }
          title: One of Seven
          lore: "{Who} plowed {this_thing} up near {town} and left it on a shelf. Each morning it had moved an inch or so, always toward the north."
        - id: broken_seal
          tone: grim
          roles: { owner: {} }
          title: The Broken Seal
          lore: This {thing} is part of the slab that closed a tomb near {town}. {Owner.full} found it forty yards from the entrance, on the outside.
        - id: mirrors_corner
          tone: [grim, wry]
          roles: { owner: {} }
          title: The Mirror's Corner
          lore: This {thing} comes from a scrying stone that the seer of {town} smashed on the day that she died. {Owner.full} says that it still shows a corner of what she saw.
    - id: quest_item_essence
      trim: vial
      owners: [necromancer, physician, collector, priest]
      features:
        - text: sealed under three colors of wax
          about: [color, seal]
      stories:
        - id: last_words
          tone: [grim, wry]
          roles: { owner: { introduced: true } }
          title: Last Words
          lore: "{Who} caught the last breath of a dying judge of {town} in this {trim}. The judge had been about to name someone, and the {trim} can be opened only once."
        - id: stolen_voice
          tone: [grim, wry]
          roles: { owner: {} }
          title: The Stolen Voice
          lore: A singer in {town} woke up mute on the day that this {trim} was filled. {Owner.full} has held it to {owner.their} ear, and knows the tune.
        - id: millers_ghost
          tone: [grim, wry]
          roles: { owner: {} }
          title: The Miller's Ghost
          lore: "{Owner.full} was paid to rid a mill near {town} of its ghost, and caught it in this {trim}. It has since made clear that it was trying to report a murder."
    - id: orb
      trim: stand
      nouns: [orb, scrying orb]
      owners:
        - seer
        - { job: court astrologer, grand: true }
        - fraud
        - lighthouse keeper
      features:
        - made to show things upside down
      stories:
        - id: same_room
          tone: [grim, wry]
          roles: { owner: { introduced: true } }
          title: The Same Room
          lore: "{This_thing} has only ever shown one thing: an empty room with a chair in it. {Who} watched for {many} years, and sold it on the day that the chair was gone."
        - id: watcher
          tone: wry
          roles: { owner: {} }
          title: The Watcher
          lore: "{Owner.full} used this {thing} to spy on the council of {town} for {few} years. One evening a councilor looked straight back, and held up a card with {owner.their} address."
        - id: weather_glass
          tone: [grim, wry]
          roles: { owner: {} }
          title: Weather Glass
          lore: This {thing} clouds over a day before any death in the ruling house of {town}. {Owner.full} has been hiding it since last night.
    - id: quest_item_crystal
      trim: wrapping
      nouns: [crystal]
      owners: [servant, bard, spy, hermit]
      features:
        - apt to ring by itself in a quiet room
      stories:
        - id: eavesdropper
          tone: wry
          roles: { owner: { introduced: true } }
          title: The Eavesdropper
          lore: "{This_thing} hung in a chandelier in the council room of {town} for {many} years. {Who} found that, when warmed, it repeats what it heard."
        - id: sleeper
          tone: grim
          roles: { owner: {} }
          title: The Sleeper
          lore: "{Owner.full} cut this crystal from a cave near {town}, out of a mass with a human shape inside. The shape has since moved its hand toward the gap."
        - id: beacon_stone
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Beacon Stone
          lore: This crystal is one of a chain that once flashed warnings from the border to {town}. The others are thought to be lost, but {owner.full} has seen it light up.
    - id: tome
      nouns: [tome, codex, ledger]
      owners:
        - librarian
        - { job: abbot, grand: true }
        - tax assessor
        - tutor
      features:
        - fitted with a stub of library chain
      stories:
        - id: parish_register
          tone: [grim, wry]
          roles: { owner: { introduced: true } }
          title: The Parish Register
          lore: "{This_thing} records every birth and death in {town} for a century. {Who} noticed that the entries run on for {few} years past the present."
        - id: second_set
          tone: wry
          roles: { owner: {} }
          title: The Second Set
          lore: This {thing} records every bribe paid in {town} for {many} years, in a cipher of recipes. {Owner.full} cracked it on noticing that no pudding needs four hundred eggs.
        - id: overdue
          tone: [grim, heroic, wry]
          title: Overdue
          lore: This {thing} was borrowed from the library at {town} a century ago, just before the fire. It is the only copy left of a book that someone burned a library to destroy.
    - id: quest_item_scroll
      trim: ribbon
      nouns: [scroll]
      owners:
        - herald
        - genealogist
        - priest
        - { job: envoy, grand: true }
      features:
        - text: hung with {many} small seals
          about: [hanging, seal]
      stories:
        - id: elder_line
          tone: [heroic, wry, cosy]
          roles: { owner: { introduced: true } }
          title: The Elder Line
          lore: "{Who} was hired to trace the ancestry of the lord of {town}, and did it too well on this scroll. The rightful heir turns out to keep pigs."
        - id: undelivered_peace
          tone: [grim, heroic, wry]
          roles: { owner: {} }
          title: The Undelivered Peace
          lore: This scroll accepts the terms that would have ended a war, and never reached {town}. {Owner.full} found it in the walled-up study of the general who won.
        - id: missing_verse
          tone: [grim, wry]
          roles: { owner: {} }
          title: The Missing Verse
          lore: This scroll has the full text of the rite that protects {town}, including a verse that the priests leave out. {Owner.full} has worked out who benefits.
    - id: tablet
      nouns: [tablet]
      owners:
        - mason
        - antiquary
        - { job: judge, grand: true }
        - priest
      features:
        - blackened on one side by an old fire
      stories:
        - id: lease
          tone: [wry, cosy]
          roles: { owner: {} }
          title: The Lease
          lore: "{This_thing} served as a baker's hearthstone until {owner.full} turned it over. It says that the land under {town} was only lent, and gives the term."
        - id: warning_tablet
          tone: [grim, wry]
          roles: { owner: {} }
          title: The Warning
          lore: This tablet gives the dates of {few} floods at {town}, all correct. {Owner.full} has cleaned the moss from one more date, and is selling {owner.their} house.
        - id: older_law
          tone: wry
          roles: { owner: {} }
          title: The Older Law
          lore: "{Owner.full} found this tablet under the courthouse of {town}. It is the original of the town's first law, and has a 'not' that the copies lack."
    - id: medallion
      nouns: [medallion, medal]
      owners:
        - veteran
        - { job: envoy, grand: true }
        - pawnbroker
        - physician
      features:
        - cast for a victory that is no longer celebrated
      stories:
        - id: for_valor
          tone: [heroic, wry]
          roles: { owner: { introduced: true } }
          title: For Valor
          lore: "{Who} was awarded {this_thing} for holding a bridge near {town}, and was not there that day. {owner.They} spent {many} years trying to find out who was."
        - id: one_of_five
          tone: [grim, heroic]
          roles: { owner: {} }
          title: One of Five
          lore: Five friends in {town} each took a {thing} like this, and swore to come if one were ever sent to them. {Owner.full} has just received this one, and had believed that the others were dead.
        - id: wrong_side
          tone: [grim, wry]
          roles: { owner: {} }
          title: The Wrong Side
          lore: This {thing} was struck to celebrate the fall of {town}, which has never fallen. {Owner.full} found a crate of them, dated next spring.
    - id: compass
      trim: inset
      nouns: [compass]
      owners: [ship's pilot, explorer, surveyor, smuggler]
      features:
        - lidded like a snuffbox
      stories:
        - id: not_north
          tone: [heroic, wry]
          roles: { owner: { introduced: true } }
          title: Not North
          lore: "{This_thing} does not point north. {Who} took bearings with it from {town} and from the coast, and the lines cross at a spot where the map shows nothing."
        - id: homeward
          tone: [grim, wry]
          roles: { owner: {} }
          title: Homeward
          lore: This compass points to whoever last owned it. {Owner.full} bought it from the effects of a man hanged at {town}, and the needle keeps moving.
        - id: wreck_finder
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Wreck Finder
          lore: This compass was the only thing saved from a treasure ship lost off {town}. {Owner.full} has noticed that it points to the wreck, and so has someone else.
