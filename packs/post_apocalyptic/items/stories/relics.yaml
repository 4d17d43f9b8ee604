items:
  stories:
    - id: the_door_of_the_shelter
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: The Door of the Shelter
      lore: "{Owner.full} had {this_thing} on the day that {owner.they} opened the shelter at {town}, against orders, to nine hundred people. Nearly everyone in the district descends from that crowd."
    - id: coast_to_coast
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: Coast to Coast
      lore: "{This_thing} {~have} been to both oceans, with {owner.full}, who came back to {town} after {many} years. The report was that there are people all the way across."
    - id: last_of_the_line
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      title: Last of the Line
      lore: "{This_thing} came off the line on the last shift of the last factory, near {town}. The workers had heard the sirens, and finished anyway."
    - id: mint_condition
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: Mint Condition
      lore: A collector kept {this_thing} sealed in a box through the whole end of the world, so as not to hurt the value. {Owner.full} opened it in {town} with a rock.
    - id: the_dam
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: The Dam
      lore: "{Owner.full} held the top of the dam above {town} for three days, with {this_thing} and a loudspeaker. The attackers' own account says that there were sixty defenders."
    - id: nine_warlords
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      title: Nine Warlords
      lore: Nine warlords have owned {this_thing}, and each got {them} from the one before. {Town} has a street named for the shortest reign, which is an alley.
    - id: the_lights
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: The Lights
      lore: "{Owner.full} had {this_thing} along on the night when the power came back on in {town}. People still ask to touch {them} before changing a fuse."
    - id: treaty_table
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      title: Treaty Table
      lore: "{This_thing} lay on the hood of a truck while five towns agreed to share the river at {town}. Each has since had {them} for a year in turn, and none has been late."
    - id: the_standard
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      title: The Standard
      lore: All measures in {town} are taken from {this_thing}, as the one object that everybody trusted. A chip in {them} once raised the price of cloth.
    - id: ground_zero
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: Ground Zero
      lore: "{This_thing} {~were} found unmarked in a safe at the center of the glass near {town}. {Owner.full} got in and out in twenty minutes, and lived for a month."
    - id: lifes_work
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      roles: { maker: {} }
      title: Life's Work
      lore: "{Maker.full} had to build the lathe to build the tools to build {this_thing}, in {maker.town}. It took {many} years, and proved that such things could be made again."
    - id: bedtime_story
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: Bedtime Story
      lore: Every child in {town} knows how {owner.full} and {this_thing} brought the seed train through. The real journey had fewer bears, and was worse.
    - id: the_presidents
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      roles: { owner: {} }
      title: The President's
      lore: "{This_thing} came out of the deepest shelter in the country, from a room with a flag in it. {Owner.full} told {town} that the door had been locked from outside."
    - id: ransom
      when: { group: [weapon, armor, jewel, other, quest], rank: great, fate: [none, blessed] }
      title: Ransom
      lore: "{Town} was once offered the choice of getting back its mayor or {this_thing}. The mayor is said to have understood."
    - id: dead_letter
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Dead Letter
      lore: "{Who} was paid to take {this_thing} to {town} and ask for Morgan. Everyone there says that there has never been a Morgan, before being asked."
    - id: cargo_cult
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Cargo Cult
      lore: A village near {town} built a shrine around {this_thing}, and had good harvests. {Owner.full} stole {them}, and the harvests have stayed good, which has upset everyone.
    - id: hand_to_hand
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      title: Hand to Hand
      lore: "{This_thing} left the coast {few} years ago with a label for {town}. Eleven strangers have each carried it as far as they were going."
    - id: show_and_tell
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      title: Show and Tell
      lore: A child brought {this_thing} to school in {town}, and the teacher had to sit down. The child says that there are lots more where the rabbit went.
    - id: swallowed_whole
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Swallowed Whole
      lore: "{Owner.full} cut {this_thing} out of an alligator near {town}. With it was a wristwatch, still going."
    - id: doorstop
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      roles: { faction: {} }
      title: Doorstop
      lore: "{Faction} searched {many} years for {this_thing}. It was in the next room, keeping a table level."
    - id: left_luggage
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      title: Left Luggage
      lore: "{This_thing} was in a locker at the bus station in {town}, with a child's coat. Somebody has been putting a coin in every year."
    - id: not_for_sale
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Not for Sale
      lore: "{Who} was offered a truck for {this_thing}, and then a beating. {owner.They} had promised it to someone in {town}, and got there on a crutch."
    - id: the_long_loan
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      title: The Long Loan
      lore: "{Town} borrowed {this_thing} from a neighboring town, and sends someone every year to ask for a little longer. The visit is now the main holiday of both."
    - id: still_warm
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Still Warm
      lore: "{Who} found {this_thing} in a shelter near {town} that had been sealed for sixty years. There was no dust on it."
    - id: exhibit_a
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      title: Exhibit A
      lore: "{This_thing} was the evidence in the longest trial ever held in {town}. It ended when the jury admitted that none of them knew what it was."
    - id: out_of_the_fire
      when: { group: quest, rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Out of the Fire
      lore: When the library at {town} burned, {owner.full} had time to save one thing. {owner.They} took {this_thing}, and has spent {few} years finding out why it was kept locked up.
