shops:
  trades:
    - id: general
      keeper: chandler
      name: ["{surname}'s [Chandlery|Sundries|Stores]", "{surname} and [Daughter|Nephew|Sons]"]
      text:
        - "The counter is a door laid across two barrels, and still has its knocker."
        - "Goods are shelved in the order that a traveller runs out of them, with bandages last."
        - "A map on the wall has a pin for each party outfitted here, and a second colour for those that came back."
        - "It was a toll house, and customers are still served through the hatch when it rains."
        - "Orders are called up a ladder to a child in the loft, and come down in a basket."
        - "It takes up the fronts of three cottages, and the floor is a different height in each."
        - "The carrier stops here, so half of the people inside are only waiting and have opinions on every purchase."
        - "Rope, lamps and boots hang from the beams so thickly that customers go about bent."
        - "It sells one of everything, and the one is usually under something else."
        - "Half of the stock was left as security by people who went to look at a ruin."
    - id: weapons
      keeper: smith
      words: [blacksmith, smithy, forge, weaponsmith]
      name: ["{surname}'s [Forge|Smithy|Blades]", "The [Cold|Ringing|Honest] Anvil"]
      text:
        - "The blades are racked by the height of the buyer, against a doorpost notched for measuring."
        - "A pig's carcass hangs in the yard for doubters, and goes to the inn on Fridays."
        - "The old stock came off a battlefield by the cartload, and the new is made to look like it."
        - "Nothing leaves the shop sharp until the last coin is paid, and the grindstone is by the door."
        - "The forge is open to the street, and there is a post in the yard for trying an edge on."
        - "Ploughshares are in front, and the things that pay the rent are behind a curtain."
        - "Every piece is stamped with a number, and the book says who bought it."
    - id: armor
      keeper: armourer
      words: [armorer]
      name: ["{surname}'s [Harness|Armoury]", "The [Whole Skin|Second Skin|Last Rivet]"]
      text:
        - "Customers are made to climb a ladder and get up off the floor before they may pay."
        - "Mail is scoured in a barrel of sand, which an apprentice rolls up and down the street."
        - "Each piece has one small dent, put there with a crossbow in front of the buyer."
        - "The walls are hung with paper patterns of local chests, some of them edged in black."
        - "A dented breastplate hangs over the door, with a note of thanks tucked in the dent."
        - "Wooden figures stand about in half-finished harness, and startle people at dusk."
        - "Everything is altered to fit while the buyer waits, and the last owner's name is ground off."
    - id: medicine
      keeper: apothecary
      words: [alchemist, herbalist]
      name: ["{surname}'s [Physic|Remedies|Simples]", "The [Mortar|Leech|Poppy] and [Pestle|Scales]"]
      text:
        - "A stuffed pike hangs from the ceiling, because the last owner could not afford a crocodile."
        - "Customers describe the complaint through a curtain, and it is always a friend's."
        - "Each bottle is a different shape, so that the right one can be found in the dark."
        - "The garden behind is walled and locked, and the neighbours do not keep bees."
        - "Three hundred small drawers line the wall, labelled in a private shorthand."
        - "It smells of cloves and vinegar, and there is a bench for those who cannot stand to queue."
        - "The cures are on the left and the poisons on the right, and several jars are on both sides."
    - id: provisions
      keeper: victualler
      words: [baker]
      name: ["{surname}'s [Larder|Victuals]", "The [Full|Long] [Crock|Loaf|Barrel]"]
      text:
        - "The ovens are lit at three, and the night watch ends its round here."
        - "Travellers say where they are going, and are handed a sack of the right size."
        - "The cellar runs back into the hill, and the oldest cheeses are fetched with a lantern."
        - "A baker's dozen is fourteen here, ever since a morning in the pillory."
        - "Hams hang in the chimney with their owners' names on, and the unclaimed are sold at midwinter."
        - "Everything here is smoked, salted or baked twice, and priced by how many days it keeps."
        - "A cat sleeps on the flour, and is on the books as an expense."
    - id: valuables
      keeper: goldsmith
      name: ["{surname}'s [Jewels|Cabinet]", "The [Magpie's Nest|Small Scales]"]
      text:
        - "The floor is swept into a crucible each night, and pays the apprentice's wage."
        - "A goose is kept in place of a guard, and has the run of the shop."
        - "Old inscriptions are polished out for nothing, and new ones cost by the letter."
        - "There is no sign and no window, only a very good door."
        - "Customers are let in one at a time, and shown one thing at a time."
        - "The pieces in the window are paste, and are stolen about once a month."
    - id: materials
      keeper: factor
      name: ["{surname}'s [Yard|Weighhouse]"]
      text:
        - "Hunters come to the back gate and craftsmen to the front, and care is taken that they never meet."
        - "Samples are nailed along the fence, so that buyers who share no language can point."
        - "The great beam scale is older than the roof, which was built around it."
        - "Whatever came in last is on top, so the bargains take some digging."
        - "Craftsmen buy here by weight, and bring their own scales."
        - "It is a yard of bins and bales, each chalked with where it came from."
