items:
  subtypes:
    - id: painkillers
      type: consumable
      like: potion
      form: dose
      single_purpose: true
      body: contents
      pounds: 0.1
      stocks: [analgesic]
      stats: [health]
      trim: packet
      also_called: [pills]
      nouns:
        - { unit: strip, word: tablets }
        - { unit: strip, word: capsules }
      owners: [roofer, boxer, night nurse]
      features:
        - text: labeled for somebody else
          about: label
        - text: stamped with a warning about machinery
          about: stamp
      wear:
        worn:
          text: The print has rubbed off the back.
          about: label
        damaged: Half of the doses have been pushed out.
        broken: What is left has been crushed to powder.
      stories:
        - id: playing_hurt
          tone: grim
          roles: { owner: { introduced: true } }
          title: Playing Hurt
          lore: A team doctor in {town} handed these out from a cereal bowl. {Who} kept this one to show a lawyer.
        - id: top_drawer
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Top Drawer
          lore: "{Who} kept a drawer of these at work in {town}, and so heard about every divorce in the building first."
    - id: first_aid
      type: consumable
      like: bandage
      single_purpose: true
      stocks: [gauze]
      also_called: [first aid kit, medkit]
      nouns: [trauma dressing, pressure bandage]
      owners: [paramedic, school nurse, ski patroller]
      features:
        - packed to be opened with the teeth
        - printed with three pictures and no words
      wear:
        worn:
          text: The wrapper has gone soft in a glove compartment.
          about: trim
        damaged: The seal is broken, so it is clean but not sterile.
        broken: It has been used once already.
      stories:
        - id: every_bus
          tone: heroic
          roles: { owner: {} }
          title: Every Bus
          lore: After losing a passenger in {town}, {owner.full} bought one of these for every bus in the depot, out of {owner.their} own pay.
        - id: no_hospitals
          tone: grim
          title: No Hospitals
          lore: A veterinarian in {town} orders these by the case. The practice sees very few animals.
    - id: coffee
      type: consumable
      like: drink
      single_purpose: true
      pounds: 1
      stocks: [roast]
      stats: [stamina, perception, mana]
      trim: flask
      artisan: cook
      nouns: [coffee]
      owners: [night dispatcher, long-haul trucker, detective]
      features:
        - black, with the sugar already in
        - strong enough to taste through a cold
      wear:
        worn: It has gone lukewarm.
        damaged: It was made yesterday.
        broken: There is one cold swallow left.
      stories:
        - id: paid_ahead
          tone: cosy
          title: Paid Ahead
          lore: A diner in {town} keeps a tally of coffees paid for by one customer and owed to whoever needs one. This is number {many} for the week.
        - id: stakeout
          tone: wry
          roles: { owner: {} }
          title: Stakeout
          lore: The man whom {owner.full} had been secretly watching for {few} nights in {town} sent this out to the car, with a note that he was going to bed.
    - id: energy_drink
      type: consumable
      like: drink
      single_purpose: true
      pounds: 0.8
      stocks: [soda]
      stats: [stamina, speed]
      trim: bottle
      artisan: cook
      nouns:
        - { word: energy drink, short: energy drink }
        - sports drink
      owners: [warehouse picker, medical student, delivery rider]
      features:
        - a color that no fruit has ever been
        - marked with a daily limit of one
      wear:
        worn: It has been rolling around under a car seat.
        damaged: It has gone flat.
        broken: It has leaked down to a sticky inch.
      stories:
        - id: quota
          tone: grim
          title: Quota
          lore: The warehouse at {town} gives these out free in December. It is cheaper than the second ambulance was.
        - id: sponsored
          tone: wry
          roles: { owner: { introduced: true } }
          title: Sponsored
          lore: "{Who} won a lifetime supply in a contest in {town}. The company folded in a month, and this is the last of it."
    - id: liquor
      type: consumable
      like: drink
      single_purpose: true
      stocks: [spirit]
      stats: [charisma, strength]
      trim: bottle
      also_called: [whiskey]
      nouns:
        - { unit: pint }
      owners: [bartender, crime reporter, retired judge]
      features:
        - flat enough for a desk drawer
        - text: still under its tax seal
          about: seal
      wear:
        worn:
          text: The label has been picked at.
          about: label
        damaged: Someone has topped it up with water.
        broken:
          text: The neck is broken, and there is glass in it.
          about: trim
      stories:
        - id: unopened
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Unopened
          lore: "{Who} bought this in {town} on the day of {owner.their} last drink, and kept it on the kitchen table for {many} years to have something to beat."
        - id: when_its_closed
          tone: grim
          title: When It's Closed
          lore: Two detectives in {town} put this aside for the day when they found a certain missing girl. Both have since retired.
    - id: sandwich
      type: consumable
      like: food
      single_purpose: true
      pounds: 0.6
      stocks: [filling]
      body: bread
      nouns: [sandwich, sub]
      owners: [cab driver, court clerk, ironworker]
      features:
        - cut on the diagonal
        - built to be eaten with one hand on a wheel
      wear:
        worn:
          text: The bread has begun to curl.
          about: body
        damaged: Somebody has taken a bite and put it back.
        broken: It has been sat on.
      stories:
        - id: clearly_labeled
          tone: wry
          roles: { owner: { introduced: true } }
          title: Clearly Labeled
          lore: "{Who} had {many} lunches stolen from an office fridge in {town}. This one was made as bait, and the thief chose that day to resign."
        - id: the_usual
          tone: cosy
          roles: { owner: {} }
          title: The Usual
          lore: A deli in {town} named this after {owner.full}, who has ordered it daily for {many} years and is now too shy to try anything else.
    - id: pastry
      type: consumable
      like: food
      single_purpose: true
      pounds: 0.4
      stocks: [sweet]
      stats: [charisma, stamina]
      body: glaze
      nouns: [doughnut, danish, turnover]
      owners: [desk sergeant, receptionist, baker]
      features:
        - from the first batch of the morning
        - text: heavy with glaze
          about: body
      wear:
        worn: It is yesterday's.
        damaged: The filling has leaked.
        broken: It is mostly crumbs.
      stories:
        - id: back_door
          tone: cosy
          title: Back Door
          lore: A bakery in {town} sells these from its alley door at three in the morning. Police and burglars stand in the same line, and do not discuss work.
        - id: last_one
          tone: wry
          roles: { owner: { introduced: true } }
          title: Last One
          lore: This sat in a break room in {town} all day, because nobody would be seen taking the last one. {Who} came back for it after dark.
    - id: adrenaline
      type: consumable
      like: potion
      form: dose
      single_purpose: true
      body: contents
      pounds: 0.2
      stocks: [stimulant]
      stats: [stamina, strength, speed]
      trim: tube
      nouns: [shot, injector]
      owners: [paramedic, ringside doctor, army medic]
      features:
        - made to go through denim
        - capped in orange at the end that matters
      wear:
        worn: It is a month past its date.
        damaged: The liquid has begun to turn brown.
        broken: The spring has fired, and most of the dose is gone.
      stories:
        - id: count_was_off
          tone: grim
          roles: { owner: { introduced: true } }
          title: Count Was Off
          lore: An ambulance in {town} came back one of these short every Friday. {Who} noticed, and was moved to days.
        - id: second_try
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Second Try
          lore: "{Who} carried two after the night in {town} when one was not enough."
    - id: smoke_bomb
      type: consumable
      like: bomb
      stocks: [pyro]
      trim: canister
      also_called: [grenade]
      nouns: [flash grenade, stun grenade]
      owners: [tactical officer, film armorer, bank robber]
      features: [fused for a second and a half, marked for training use only]
      wear:
        worn: The pin is taped down, and the tape is old.
        damaged: The lever is bent.
        broken: The fuse has been pulled out.
      stories:
        - id: wrong_address
          tone: grim
          title: Wrong Address
          lore: This is one of two that were drawn for a raid in {town}. The first went through the window of number 41, and the warrant said 14.
        - id: surplus
          tone: wry
          roles: { owner: { introduced: true } }
          title: Surplus
          lore: A grant sent {many} cases of these to the police of {town}, who number six. {Who} got this one in a raffle.
    - id: battery
      type: consumable
      like: crystal
      form: charge
      single_purpose: true
      pounds: 0.5
      stocks: [cell]
      stats: [mana, spell_power]
      body: housing
      trim: sleeve
      also_called: [power bank]
      nouns:
        - { word: battery pack, short: battery pack }
      owners: [camera operator, rideshare driver, field engineer]
      features:
        - fitted with three kinds of plug
        - just small enough to be allowed on a plane
      wear:
        worn: It charges to four lights of five.
        damaged: It gets hot enough to worry about.
        broken: It has swollen like a pillow.
      stories:
        - id: one_percent
          tone: heroic
          roles: { owner: {}, disaster: {} }
          title: One Percent
          lore: On the third day of {disaster}, {owner.full} took this from door to door so that each neighbor could make one call.
        - id: borrowed_briefly
          tone: wry
          title: Borrowed Briefly
          lore: This has been lent from desk to desk in an office in {town} for {few} years. Four people believe that it is theirs.
