items:
  stories:
    - id: the_door_of_the_shelter
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: The Door of the Shelter
      lore: "{Owner.full} had {this_thing} on the day that {owner.they} opened the shelter at {town}, against orders, to nine hundred people. Nearly everyone in the district descends from that crowd."
    - id: coast_to_coast
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: Coast to Coast
      lore: "{This_thing} {~have} been to both oceans, with {owner.full}, who came back to {town} after {many} years. The report was that there are people all the way across."
    - id: last_of_the_line
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      title: Last of the Line
      lore: "{This_thing} came off the line on the last shift of the last factory, near {town}. The workers had heard the sirens, and finished anyway."
    - id: mint_condition
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: Mint Condition
      lore: A collector kept {this_thing} sealed in a box through the whole end of the world, so as not to hurt the value. {Owner.full} opened it in {town} with a rock.
    - id: the_dam
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: The Dam
      lore: "{Owner.full} held the top of the dam above {town} for three days, with {this_thing} and a loudspeaker. The attackers' own account says that there were sixty defenders."
    - id: nine_warlords
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      title: Nine Warlords
      lore: Nine warlords have owned {this_thing}, and each got {them} from the one before. {Town} has a street named for the shortest reign, which is an alley.
    - id: the_lights
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: The Lights
      lore: "{Owner.full} had {this_thing} along on the night when the power came back on in {town}. People still ask to touch {them} before changing a fuse."
    - id: treaty_table
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      title: Treaty Table
      lore: "{This_thing} lay on the hood of a truck while five towns agreed to share the river at {town}. Each has since had {them} for a year in turn, and none has been late."
    - id: the_standard
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      title: The Standard
      lore: All measures in {town} are taken from {this_thing}, as the one object that everybody trusted. A chip in {them} once raised the price of cloth.
    - id: ground_zero
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: Ground Zero
      lore: "{This_thing} {~were} found unmarked in a safe at the center of the glass near {town}. {Owner.full} got in and out in twenty minutes, and lived for a month."
    - id: lifes_work
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      roles: { maker: {} }
      title: Life's Work
      lore: "{Maker.full} had to build the lathe to build the tools to build {this_thing}, in {maker.town}. It took {many} years, and proved that such things could be made again."
    - id: bedtime_story
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: Bedtime Story
      lore: Every child in {town} knows how {owner.full} and {this_thing} brought the seed train through. The real journey had fewer bears, and was worse.
    - id: the_presidents
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: The President's
      lore: "{This_thing} came out of the deepest shelter in the country, from a room with a flag in it. {Owner.full} told {town} that the door had been locked from outside."
    - id: ransom
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: great, fate: [none, blessed] }
      title: Ransom
      lore: "{Town} was once offered the choice of getting back its mayor or {this_thing}. The mayor is said to have understood."
    - id: dead_letter
      tone: grim
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Dead Letter
      lore: "{Who} was paid to take {this_thing} to {town} and ask for Morgan. Everyone there says that there has never been a Morgan, before being asked."
    - id: cargo_cult
      tone: wry
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: {} }
      title: Cargo Cult
      lore: A village near {town} built a shrine around {this_thing}, and had good harvests. {Owner.full} stole {them}, and the harvests have stayed good, which has upset everyone.
    - id: hand_to_hand
      tone: heroic
      when: { group: quest, fate: [none, blessed] }
      title: Hand to Hand
      lore: "{This_thing} left the coast {few} years ago with a label for {town}. Eleven strangers have each carried it as far as they were going."
    - id: show_and_tell
      tone: cosy
      when: { group: quest, fate: [none, blessed] }
      title: Show and Tell
      lore: A child brought {this_thing} to school in {town}, and the teacher had to sit down. The child says that there are lots more where the rabbit went.
    - id: swallowed_whole
      tone: grim
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: {} }
      title: Swallowed Whole
      lore: "{Owner.full} cut {this_thing} out of an alligator near {town}. With it was a wristwatch, still going."
    - id: doorstop
      tone: wry
      when: { group: quest, fate: [none, blessed] }
      roles: { faction: {} }
      title: Doorstop
      lore: "{Faction} searched {many} years for {this_thing}. It was in the next room, keeping a table level."
    - id: left_luggage
      tone: grim
      when: { group: quest, fate: [none, blessed] }
      title: Left Luggage
      lore: "{This_thing} was in a locker at the bus station in {town}, with a child's coat. Somebody has been putting a coin in every year."
    - id: not_for_sale
      tone: heroic
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Not for Sale
      lore: "{Who} was offered a truck for {this_thing}, and then a beating. {owner.They} had promised it to someone in {town}, and got there on a crutch."
    - id: the_long_loan
      tone: cosy
      when: { group: quest, fate: [none, blessed] }
      title: The Long Loan
      lore: "{Town} borrowed {this_thing} from a neighboring town, and sends someone every year to ask for a little longer. The visit is now the main holiday of both."
    - id: still_warm
      tone: grim
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Still Warm
      lore: "{Who} found {this_thing} in a shelter near {town} that had been sealed for sixty years. There was no dust on it."
    - id: exhibit_a
      tone: wry
      when: { group: quest, fate: [none, blessed] }
      title: Exhibit A
      lore: "{This_thing} was the evidence in the longest trial ever held in {town}. It ended when the jury admitted that none of them knew what it was."
    - id: out_of_the_fire
      tone: heroic
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: {} }
      title: Out of the Fire
      lore: When the library at {town} burned, {owner.full} had time to save one thing. {owner.They} took {this_thing}, and has spent {few} years finding out why it was kept locked up.
    - id: quarantined
      tone: grim
      when: { group: quest, fate: [none, blessed] }
      title: Quarantined
      lore: "{This_thing} was passed out of {town} on a shovel, on the last day that anyone there answered. It has been boiled twice since."
    - id: sealed_bids
      tone: wry
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: {} }
      title: Sealed Bids
      lore: "{This_thing} was auctioned at {town} as the key to a fortune. {Owner.full} won, and has since been approached by the underbidder, who wants to know what fortune."
    - id: under_the_apple_tree
      tone: cosy
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Under the Apple Tree
      lore: "{Who} dug up {this_thing} while planting a tree in {town}. It was in a lunch box, with a note hoping that things had turned out all right."
    - id: the_swimmer
      tone: heroic
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: {} }
      title: The Swimmer
      lore: "{Owner.full} brought {this_thing} up from a drowned office near {town}, on the fortieth dive. {owner.They} had been told which desk by someone who once sat at it."
    - id: last_request
      tone: grim
      when: { group: quest, fate: [none, blessed] }
      title: Last Request
      lore: A raider who was about to be hanged at {town} asked that {this_thing} be sent to his mother. The address he gave is in the middle of the crater.
    - id: tribute
      tone: wry
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: {} }
      title: Tribute
      lore: "{Town} paid off a warlord with {this_thing}, by behaving as though it could not bear to part with it. {Owner.full} did the weeping, and is still asked to at parties."
    - id: pass_the_parcel
      tone: cosy
      when: { group: quest, fate: [none, blessed] }
      title: Pass the Parcel
      lore: Each household in {town} keeps {this_thing} for a week, and shows it to visitors as its own. The peddlers think that it is a very rich town.
    - id: through_the_lines
      tone: heroic
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Through the Lines
      lore: "{Who} carried {this_thing} out of the siege of {town} inside a loaf. {owner.They} had not eaten for four days, and did not touch the loaf."
    - id: the_collector
      tone: grim
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: {} }
      title: The Collector
      lore: "{This_thing} was one of hundreds of things laid out in rows in a gymnasium near {town}, each with a name and a date. {Owner.full} took it and left before whoever it was came back."
    - id: finders_fee
      tone: wry
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Finder's Fee
      lore: "{Who} has sold {this_thing} to the museum at {town} {few} times. The museum has a loose window."
    - id: grandmothers_drawer
      tone: cosy
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: {} }
      title: Grandmother's Drawer
      lore: "{This_thing} lay for fifty years in a kitchen drawer in {town}, among string. {Owner.full} asked what it was, and was told a story that took three evenings."
    - id: promise_kept
      tone: heroic
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: {} }
      title: Promise Kept
      lore: A stranger left {this_thing} with a family in {town}, saying that someone would call for it. Three generations have kept it dry, and {owner.full} still looks up when the gate opens.
    - id: wrong_hands
      tone: grim
      when: { group: quest, fate: [none, blessed] }
      roles: { faction: {} }
      title: Wrong Hands
      lore: "{Faction} burned a farm near {town} to get {this_thing}. It was at the farm next door."
    - id: expert_opinion
      tone: wry
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: {} }
      title: Expert Opinion
      lore: Three scholars examined {this_thing} at {town}, and pronounced it a toy, a weapon and a god. {Owner.full} paid all three.
    - id: magpie
      tone: cosy
      when: { group: quest, fate: [none, blessed] }
      roles: { owner: {} }
      title: Magpie
      lore: A tame crow brought {this_thing} to {owner.full} in {town}, in exchange for a crust. It has since been offered whole loaves to say where from.
    - id: air_mail
      tone: heroic
      when: { group: quest, fate: [none, blessed] }
      title: Air Mail
      lore: "{This_thing} came down near {town} under a homemade balloon, with a tag reading WE ARE HERE TOO. The wind that week was from the dead lands."
