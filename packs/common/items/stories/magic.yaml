# How an item came by its power.

items:
  stories:
    - id: room_and_board
      tone: [wry, cosy]
      when: { enchanted: true, group: [weapon, armor, jewel, other], fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Room and Board
      lore: "{A mage} lodged with {owner.full} in {town} for {few} months and left without paying. Only later did {owner} pick up {this_thing} and find that the bill had been settled after all."
    - id: wrong_parcel
      tone: wry
      when: { enchanted: true, group: [weapon, armor, jewel, other], fate: none, rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Wrong Parcel
      lore: "{Who} left {this_thing} at a shop in {town} for a small repair, and the tickets got mixed. Somewhere {a lord} has paid for an expensive {charm} and received a very neat repair."
    - id: natural_talent
      tone: [wry, cosy]
      when: { enchanted: true, group: [weapon, armor, jewel, other], fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Natural Talent
      lore: "{Owner.full's} {elder} paid in secret for the {charm} on {this_thing}, having no faith in the child. {Owner} put {owner.their} success down to practice, and practiced until it was true."
    - id: student_work
      tone: wry
      when: { enchanted: true, group: [weapon, armor, jewel, other], fate: none, rank: [low, high] }
      roles: { scholarly: {} }
      title: Student Work
      trace:
        text: A grade is chalked on the {surface}.
        about: surface
      lore: The {charm} on {this_thing} was an examination piece by a student of {scholarly}. It was failed for using the wrong method, and has outlasted the examiner's own work by {many} years.
    - id: installments
      tone: [wry, cosy]
      when: { enchanted: true, group: [weapon, armor, jewel, other], fate: none, rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: The Installments
      lore: "{Who} had the {charm} put on {this_thing} a little at a time, as {owner.they} could afford it. It was finished in the week that {owner.they} retired to {town}."
    - id: unlicensed
      tone: wry
      when: { enchanted: true, group: [weapon, armor, jewel, other], fate: none, rank: [low, high] }
      title: Unlicensed
      trace:
        text: A license number on the {surface} has one digit too many.
        about: surface
      lore: "{A mage} did the work in a cellar in {town}, after being struck off. The inspector sent to destroy {this_thing} wrote that it would be a shame, and lost the file."
    - id: fair_exchange
      tone: [heroic, wry, cosy]
      when: { enchanted: true, group: [weapon, armor, jewel, other], fate: none, rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Fair Exchange
      lore: "{Who} hid {a mage} from {outlaws} for {few} nights, and would take no money. The guest borrowed {this_thing} for an hour instead, and handed {them} back much improved."
    - id: never_again
      tone: [grim, heroic]
      when: { enchanted: true, group: [weapon, armor, jewel, other], fate: none, rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Never Again
      lore: "{Who} once arrived a moment too late to help {owner.their} {kin}. {owner.They} sold a house in {town} to pay for the {charm} on {this_thing}, and was never helpless again."
    - id: disqualified
      tone: wry
      when: { enchanted: true, group: [weapon, armor, jewel, other], fate: none, rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Disqualified
      lore: "{Who} won the games at {town} {few} years in a row before anyone thought to test {owner.their} {thing}. The rule against {charm.plural} is named after {owner.them}."
