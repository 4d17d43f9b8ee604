quests:
  terms: { watch: police }
  jobs:
    quest_giver:
      [
        schoolteacher,
        postal clerk,
        ironmonger,
        draper,
        carrier,
        tailor,
        saddler,
        tobacconist,
        signwriter,
        house agent,
        watchmaker,
        chemist,
        stationmaster,
        grocer,
        organist,
        bank clerk,
        innkeeper,
        photographer,
        cobbler,
        solicitor's clerk,
        baker,
        piano tuner,
        librarian,
        coal merchant,
        lamplighter,
      ]
    informant: [sexton, cab driver, railway porter, retired constable, laundry hand, pawnbroker]
    merchant: [ironmonger, chemist, peddler]
    guard: [gate porter]
    ally: [army pensioner, gamekeeper, curate]
    enemy: [body snatcher]
    victim: [lodger, farm servant]
    authority: [coroner, police inspector, magistrate, medical officer]
  words:
    thugs: [hired bruiser, drunken carter, poacher]
    notice: Notice
    pass: visiting order
    key: key
    powers: { guild: the burial club, faith: the chapel, scholarly: the museum }
  unknown_terrain:
    foes: [cultist, body snatcher]
    vermin: [rat, stray dog]
    beasts: [black dog, crawling thing]
  strongroom_locks:
    - { id: letter_lock, name: letter lock, part: lettered ring, verb: turn }
    - { id: safe_lock, name: combination lock, part: dial, verb: set }
  prerequisites:
    skill: ["Occult rank {rank}", "Medicine rank {rank}"]
    item_possession: [Carry a lantern, Carry a bag of salt]
    time_constraint: [Offered only after dusk, Offered only at the new moon]
    party_composition:
      - { when: { alone: false }, text: ["A party of {party} with a doctor", "A party of {party} with a medium"] }
  rewards:
    item:
      - {
          when: { sort: weapon },
          text:
            [Service Revolver, Gamekeeper's Shotgun, Sword Cane, Cold Iron Poker, Surgeon's Knife, Whaler's Harpoon],
        }
      - {
          when: { sort: armor },
          text: [Psalm-Lined Waistcoat, Army Greatcoat, Miner's Helmet, Pilot's Oilskins, Fever Mask],
        }
      - {
          when: { sort: accessory },
          text: [Jet Mourning Ring, Repeating Watch, Smoked Spectacles, Sailor's Caul, Holed Stone on a String],
        }
      - {
          when: { sort: consumable },
          text: [Bottle of Laudanum, Smelling Salts, Flask of Brandy, Stick of Dynamite, Candlemas Candle],
        }
      - { when: { sort: tool }, text: [Dark Lantern, Folding Camera, Set of Skeleton Keys, Doctor's Bag, Dowsing Rod] }
      - {
          when: { sort: material },
          text: [Bar of Bell Metal, Bag of Coffin Nails, Length of Rowan, Pound of Blessed Salt],
        }
      - { when: { sort: key_item }, text: [Asylum Passkey, Exhumation Order, Reader's Ticket, Railway Warrant] }
      - { when: { sort: artifact }, text: [Green Stone Idol, Bell of the Drowned Church] }
      - {
          when: { sort: book },
          text: [Exorcist's Daybook, Annotated Tide Tables, Alienist's Casebook, Suppressed County History],
        }
      - { when: { sort: gem }, text: [Whitby Jet, Gray Pearl, Unlucky Opal] }
    skill: [Training in first aid, Training in the old charms]
    access: ["Entry to the library of {faction}", "Use of the mortuary in {seat}"]
    information: ["Plan of the vaults under {seat}"]
    title: ["Special Constable of {seat}"]
    property: ["Cottage in {seat}, long unlet", "Burial plot in {seat}"]
    companion: [Terrier that growls at the right things, "Nurse on loan from {faction}"]
