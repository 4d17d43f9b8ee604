# A step is used where one of its lines is true of the request.

quests:
  asked:
    steps:
      - id: asked_ask
        stage: lead
        type: social
        criteria: talk_to_npc
        acts_on: person
        person: informant
        inquiry: true
        text: Ask {person} {topic}.
      - id: asked_clue
        stage: lead
        type: investigation
        criteria: discover_secret
        target: "{clue}"
        inquiry: true
        text: "{Clue_step}"
      - id: asked_pick_up
        stage: supplies
        type: collection
        criteria: collect_items
        target: "{thing}"
        central: true
        text:
          - when: { deed: deliver }
            text: Collect {sought} from {giver}.
      - id: asked_materials
        stage: supplies
        type: collection
        criteria: collect_items
        target: Supplies
        counts: things
        text:
          - when: { deed: [make, arrange, tend] }
            text: Gather the {count.words} things on {giver's} list from around {spot}.
          - when: { deed: [escort, explore] }
            text: Lay in {count.words} days' supplies for the journey.
          - when: { deed: defend }
            text: Haul {count.words} loads of anything heavy to {site} for barricades.
      - id: asked_ally
        stage: permit
        type: social
        criteria: talk_to_npc
        acts_on: person
        person: ally
        text:
          - when: { deed: [steal, infiltrate] }
            text: Get {person} to lend you a name that will pass {at_site}.
          - when: { deed: [parley, investigate] }
            text: Get {person} to vouch for you, so that people will talk.
          - when: { deed: [task, make, defend, win, arrange, quiet, escape] }
            text: Talk {person} into lending a hand.
      - id: asked_prepare
        stage: gear
        type: crafting
        criteria: craft_item
        target: Equipment
        text:
          - when: { deed: seek, sought: creature }
            text: Make a lure that will tempt {sought} out of hiding.
          - when: { deed: slay, sought: creature }
            text: Prepare something that will draw {sought} into the open.
          - when: { deed: [escort, rescue], sought: [person, people], enemy: true }
            text: Put together a disguise that will get {sought} past {enemy}.
          - when: { deed: [steal, infiltrate, destroy] }
            text: Put together the tools and the clothes that you will need {at_site}.
          - when: { deed: defend }
            text: Build defenses at the weakest points of {site}.
          - when: { deed: [deliver, gather] }
            text: Rig a pack that will carry {sought} without harm.
          - when: { deed: rescue, enemy: false }
            text: Rig the ropes and tools that you will need to reach {sought}.
      - id: asked_travel
        stage: route
        type: exploration
        criteria: reach_location
        target: "{site}"
        text:
          - unless: { placed: town, deed: [escort, deliver, defend, explore, escape, accompany] }
            text: Make your way to {there}.
          - when: { deed: [escort, deliver] }
            text: Scout the way ahead to {site}.
      - id: asked_guide
        stage: route
        type: social
        criteria: talk_to_npc
        acts_on: person
        person: guide
        text:
          - when: { deed: [escort, deliver, explore, gather, rescue] }
            text: Hire {person}, who knows the way to {site}.
      - id: asked_evade
        stage: entry
        type: stealth
        criteria: reach_location
        target: "{site}"
        central: true
        text:
          - when: { enemy: true }
            unless:
              {
                concerns: animals,
                deed:
                  [
                    defend,
                    reunite,
                    observe,
                    parley,
                    resolve,
                    investigate,
                    win,
                    tend,
                    teach,
                    choose,
                    arrange,
                    make,
                    task,
                    accompany,
                  ],
              }
            text: Slip past {enemy} {at_site}.
          - when: { enemy: false, deed: [steal, infiltrate, plant] }
            text: Get past the lookouts {at_site} without being seen.
          - when: { enemy: true, deed: defend }
            text: Creep out and see what to expect from {enemy}.
      - id: asked_stalk
        stage: watch
        type: stealth
        criteria: reach_location
        target: "{site}"
        text:
          - when: { deed: slay }
            unless: { sought: [none, place, event] }
            text: Get close to {sought} without being noticed.
      - id: asked_signs
        stage: passage
        type: investigation
        criteria: discover_secret
        target: Sign
        counts: things
        text:
          - when: { deed: [seek, missing, capture, rescue, slay] }
            unless: { sought: [none, place, event] }
            text: Search {site} for {count.words} signs of {sought}.
          - when: { deed: gather }
            text: Mark the {count.words} likeliest spots {at_site} for {sought}.
          - when: { deed: investigate }
            text: Find {count.words} things {at_site} that do not fit what you were told.
          - when: { deed: parley }
            text: Learn {count.words} things that the other side wants and has not asked for.
      - id: asked_puzzle
        stage: watch
        type: puzzle
        criteria: solve_puzzle
        target: Clue
        counts: parts
        text:
          - when: { deed: investigate }
            text: Put {count.words} clues in order, and see what is missing.
          - when: { deed: [steal, infiltrate] }
            text: Work out the {count.words} alarms {at_site}, and silence them.
          - when: { deed: explore }
            text: Match {count.words} landmarks {at_site} to the only account there is.
      - id: asked_witness
        stage: entry
        type: social
        criteria: talk_to_npc
        target: "{bystander}"
        central: true
        text:
          - when: { witness: true }
            unless: { deed: [defend, observe, parley, resolve, seek, tend, teach, deliver] }
            text: Hear what {bystander} has to say.
      - id: asked_fight
        stage: watch
        type: combat
        criteria: defeat_enemies
        target: "{foe}"
        counts: foes
        central: true
        text:
          - when: { foes: true }
            unless: { deed: [observe, parley, resolve, investigate, win, tend, teach, choose, arrange, task] }
            text: Fight off {count.words} {foes} {at_site}.
      - id: asked_report
        stage: report
        type: social
        criteria: talk_to_npc
        acts_on: giver
        text:
          - when: { deed: [seek, gather, steal], sought: [creature, thing], onward: false }
            text: Return to {giver} with {sought}.
          - when: { deed: [investigate, observe, explore] }
            text: Tell {giver} what you found.
          - when: { deed: [seek, gather, steal], sought: [person, people, place, none, event], onward: false }
            text: Tell {giver} what you found.
          - when: { deed: accompany }
            text: Stay with {giver} for as long as you are wanted.
          - when: { onward: true }
            unless: { deed: accompany }
            text: Tell {giver} that it is done.
          - unless: { deed: [seek, gather, steal, investigate, observe, explore, accompany] }
            text: Tell {giver} that it is done.
