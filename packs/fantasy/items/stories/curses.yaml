items:
  stories:
    - id: winters_due
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: ice, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Winter's Due
      lore: "{Owner.full} barred the door on a traveler during a blizzard at {town}, and in the morning pried {this_thing} from his frozen hands. The cold of that night has never left {them}, and every owner since has {toll}."
    - id: thin_ice
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: ice, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Thin Ice
      lore: "{Owner.full} led {many} followers over the frozen lake at {town}, knowing that it would bear only the first. The drowned put their cold into {owner.their} {thing}, and everyone who has kept {them} has {toll}."
    - id: cold_hearth
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: ice, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Cold Hearth
      lore: In the worst frost that {town} remembers, {owner.full} seized a widow's last firewood for a debt. She cursed {owner.their} {thing} never to be warm again, and each owner since has {toll}.
    - id: rimegrief
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: ice, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Rimegrief
      lore: "{Owner.full} chipped {this_thing} out of a glacier above {town}, and left the dead king who held {them} to the crows. The ice came too, and so did his anger: every owner has {toll}."
    - id: long_frost
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: ice, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: The Long Frost
      lore: "{Owner.full} promised the spirit of the snows {owner.their} firstborn in return for putting frost into {this_thing}, and then fled {town} with the child. The frost stayed, but every owner since has {toll}."
    - id: sentrys_grudge
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: ice, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Sentry's Grudge
      lore: A sentry froze to death on the wall of {town} because {owner.full}, who should have relieved him, stayed by the fire. His {thing} never thawed, and all who have taken {them} up have {toll}.
    - id: hoarheart
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: ice, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Hoarheart
      lore: "{Owner.full} asked a witch to freeze {owner.their} grief, and she drew it out into {this_thing}. It is still in there, and each owner since has {toll}."
    - id: no_thaw
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: ice, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: No Thaw
      lore: Snowed in above {town}, {owner.full} used {this_thing} to keep the last of the food from {owner.their} companions. {It} {~have} been as cold as their graves ever since, and every owner has {toll}.
    - id: ashen_debt
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: fire, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Ashen Debt
      lore: "{Owner.full} burned down {a building} in {town} to hide a theft, not knowing who slept in the loft. The fire went into {owner.their} {thing}, and every owner since has {toll}."
    - id: pyre_gift
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: fire, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Pyre Gift
      lore: "{Owner.full} snatched {this_thing} from a chieftain's funeral pyre near {town}. {It} {~have} never stopped burning for the dead man, and all who keep {them} have {toll}."
    - id: witchs_ember
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: fire, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Witch's Ember
      lore: "{Owner.full} lit the fire under a witch in {town}, and she fixed her eyes on {owner.their} {thing} to the end. The flames moved into {them} that night, and each owner since has {toll}."
    - id: cinderspite
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: fire, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Cinderspite
      lore: "{Owner.full} stole a coal from the sacred hearth of {town} to put fire into {this_thing}. The hearth went out, and every owner since has {toll}."
    - id: struck_oath
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: lightning, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Struck Oath
      lore: "{Owner.full} held up {this_thing} in {town} and asked to be struck down if {owner.they} lied. The bolt is still inside, and each later owner has {toll}."
    - id: stormthief
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: lightning, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Stormthief
      lore: "{Owner.full} trapped a storm in {this_thing}, and the fields of {town} had no rain for {few} years. The farmers' curses took hold, and every owner has {toll}."
    - id: wreckers_share
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: water, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Wrecker's Share
      lore: "{Owner.full} lured a ship onto the rocks near {town}, and took {this_thing} from the surf. The sea came too, and every owner since has {toll}."
    - id: sealed_shaft
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: earth, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: The Sealed Shaft
      lore: "{Owner.full} closed a mine at {town} with {many} men still below, to save the cost of digging. Their knocking passed into {owner.their} {thing}, and each owner has {toll}."
    - id: gibbet_wind
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: air, ward: false }
      leads: 0.8
      title: Gibbet Wind
      lore: "{This_thing} hung for a year beside an innocent man on the gibbet at {town}. The wind of that hill follows {them} still, and every owner has {toll}."
    - id: felled_grove
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: nature, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Felled Grove
      lore: "{Owner.full} cleared a sacred grove near {town} to sell the timber. The last tree took root in {owner.their} {thing}, and every owner since has {toll}."
    - id: stolen_dawn
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: light, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Stolen Dawn
      lore: "{Owner.full} robbed the shrine at {town} of its undying lamp, and hid the light in {this_thing}. It shines there unwillingly, and every owner has {toll}."
    - id: forgotten_cell
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: shadow, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: The Forgotten Cell
      lore: "{Owner.full} locked a rival in a cellar under {town}, and mislaid the key on purpose. The dark of that room crept into {owner.their} {thing}, and each owner has {toll}."
    - id: masters_last_word
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: arcane, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Master's Last Word
      lore: "{Owner.full} killed {owner.their} teacher in {town} to get the spell that is on {this_thing}. The old man had time to add one line, and every owner has {toll}."
    - id: unworthy
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: divine, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Unworthy
      lore: "{This_thing} {~were} hallowed for a saint, and {owner.full} stole {them} from her bier in {town}. The holiness remains and resents it, so that every owner has {toll}."
    - id: hollow_bargain
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: void, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: The Hollow Bargain
      lore: "{Owner.full} let something from outside the world lodge in {this_thing}, and did not ask what it ate. Every owner since has {toll}."
    - id: loaded_dice
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: chaos, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Loaded Dice
      lore: "{Owner.full} won {this_thing} from a trickster spirit near {town}, by cheating. The spirit was delighted and added a gift of its own, and every owner has {toll}."
    - id: letter_of_the_law
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], element: order, ward: false }
      leads: 0.8
      title: Letter of the Law
      lore: A judge of {town} swore on {this_thing} to spare nobody, and went on to hang his own son. The oath still binds {them}, and each owner has {toll}.
