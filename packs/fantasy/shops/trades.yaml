shops:
  trades:
    - id: general
      keeper: chandler
      name: ["{surname}'s [Chandlery|Sundries|Stores]", "{surname} and [Daughter|Nephew|Sons]"]
      text:
        - "Rope, lamps and boots hang from the beams so thickly that customers go about bent."
        - "It sells one of everything, and the one is usually under something else."
        - "Half of the stock was left as security by people who went to look at a ruin."
    - id: weapons
      keeper: smith
      words: [blacksmith, smithy, forge, weaponsmith]
      name: ["{surname}'s [Forge|Smithy|Blades]", "The [Cold|Ringing|Honest] Anvil"]
      text:
        - "The forge is open to the street, and there is a post in the yard for trying an edge on."
        - "Ploughshares are in front, and the things that pay the rent are behind a curtain."
        - "Every piece is stamped with a number, and the book says who bought it."
    - id: armor
      keeper: armourer
      words: [armorer]
      name: ["{surname}'s [Harness|Armoury]", "The [Whole Skin|Second Skin|Last Rivet]"]
      text:
        - "A dented breastplate hangs over the door, with a note of thanks tucked in the dent."
        - "Wooden figures stand about in half-finished harness, and startle people at dusk."
        - "Everything is altered to fit while the buyer waits, and the last owner's name is ground off."
    - id: medicine
      keeper: apothecary
      words: [alchemist, herbalist]
      name: ["{surname}'s [Physic|Remedies|Simples]", "The [Mortar|Leech|Poppy] and [Pestle|Scales]"]
      text:
        - "Three hundred small drawers line the wall, labelled in a private shorthand."
        - "It smells of cloves and vinegar, and there is a bench for those who cannot stand to queue."
        - "The cures are on the left and the poisons on the right, and several jars are on both sides."
    - id: provisions
      keeper: victualler
      words: [baker]
      name: ["{surname}'s [Larder|Victuals]", "The [Full|Long] [Crock|Loaf|Barrel]"]
      text:
        - "Everything here is smoked, salted or baked twice, and priced by how many days it keeps."
        - "A cat sleeps on the flour, and is on the books as an expense."
    - id: valuables
      keeper: goldsmith
      name: ["{surname}'s [Jewels|Cabinet]", "The [Magpie's Nest|Small Scales]"]
      text:
        - "Customers are let in one at a time, and shown one thing at a time."
        - "The pieces in the window are paste, and are stolen about once a month."
    - id: materials
      keeper: factor
      name: ["{surname}'s [Yard|Weighhouse]"]
      text:
        - "Craftsmen buy here by weight, and bring their own scales."
        - "It is a yard of bins and bales, each chalked with where it came from."
