# The steps of one stage all leave the player with the same thing, so any can come before any of the next stage's.

quests:
  steps:
    - id: lead_social
      stage: lead
      type: social
      criteria: talk_to_npc
      acts_on: person
      person: informant
      inquiry: true
      text:
        - Ask {person} {topic}.
        - Find {person} and ask {topic}.
    - id: lead_investigation
      stage: lead
      type: investigation
      criteria: discover_secret
      target: "{clue}"
      inquiry: true
      text: "{Clue_step}"
    - id: lead_combat
      stage: lead
      type: combat
      criteria: defeat_enemies
      target: "{foe}"
      counts: foes
      suits: [guarded, hunted]
      text: Defeat the {count.words} {foes} who come after you in {spot}, and make one tell you how to get into {site}.
    - id: lead_stealth
      stage: lead
      type: stealth
      criteria: discover_secret
      target: "{foe}"
      suits: [guarded, hunted]
      text:
        - Tail {a foe} from {spot} to learn the back way into {site}.
        - Eavesdrop on the {foes} in {spot} to learn when {gate}{of_site} is left unwatched.
    - id: lead_puzzle
      stage: lead
      type: puzzle
      criteria: solve_puzzle
      target: Coded line
      counts: parts
      spare: true
      text: Decode the {count.words} coded lines that give the way to {site}.
    - id: lead_collection
      stage: lead
      type: collection
      criteria: collect_items
      target: Map fragment
      counts: things
      spare: true
      text: Collect {count.words} map fragments from the dealers of {spot} and piece together the way to {site}.
    - id: lead_exploration
      stage: lead
      type: exploration
      criteria: reach_location
      target: Highest roof
      spare: true
      text: Climb the highest roof in {spot} and plot a route toward {site}.
    - id: lead_escort
      stage: lead
      type: escort
      criteria: escort_safely
      acts_on: person
      person: informant
      spare: true
      text: Walk {person} safely home through {spot}, in return for directions to {site}.
    - id: lead_crafting
      stage: lead
      type: crafting
      criteria: craft_item
      target: Route map
      spare: true
      text: Draw up a route to {site} from the travelers' reports in {spot}.
    - id: permit_social
      stage: permit
      type: social
      criteria: talk_to_npc
      acts_on: person
      person: authority
      spare: true
      text:
        - Persuade {person} to sign {a pass} for {site}.
        - Put {giver's} case to {person} and come away with {a pass} for {site}.
    - id: permit_stealth
      stage: permit
      type: stealth
      criteria: collect_items
      target: "{pass}"
      spare: true
      text:
        - Lift {a pass} for {site} from the permit office in {spot} without being seen.
        - Get into the permit office in {spot} after hours and help yourself to {a pass}.
        - Pick an official's pocket in {spot} for {a pass} that covers {site}.
    - id: permit_crafting
      stage: permit
      type: crafting
      criteria: craft_item
      target: "{pass}"
      spare: true
      text:
        - Forge {a pass} good enough for the checkpoint on the way to {site}.
        - Doctor an expired {pass} so that it admits you to {site}.
    - id: permit_investigation
      stage: permit
      type: investigation
      criteria: discover_secret
      target: "{pass}"
      spare: true
      text: Find out who in {spot} last held {a pass} for {site}, and borrow it.
    - id: permit_combat
      stage: permit
      type: combat
      criteria: defeat_enemies
      target: "{thug}"
      counts: foes
      spare: true
      text: Clear {count.words} {thug.plural} out of the checkpoint in {spot} to earn {a pass} for {site}.
    - id: permit_escort
      stage: permit
      type: escort
      criteria: escort_safely
      acts_on: person
      person: authority
      spare: true
      text: Guard {person} on a round of {spot} to earn {a pass} for {site}.
    - id: permit_survival
      stage: permit
      type: survival
      criteria: survive_duration
      target: Checkpoint
      counts: minutes
      spare: true
      text: Hold the checkpoint in {spot} against a mob for {count.words} minutes to earn {a pass} for {site}.
    - id: supplies_collection
      stage: supplies
      type: collection
      criteria: collect_items
      target: "{stuff}"
      counts: things
      text: Gather {count.words} {stuff.plural} in {spot}, which you will need for {a gear}.
    - id: supplies_combat
      stage: supplies
      type: combat
      criteria: defeat_enemies
      target: "{thug}"
      counts: foes
      spare: true
      text: Take a load of stolen {stuff.plural} back from {count.words} {thug.plural} in {spot}; you will need them.
    - id: supplies_exploration
      stage: supplies
      type: exploration
      criteria: reach_location
      target: Abandoned depot
      spare: true
      text: Find the abandoned depot in {spot} and stock up on {stuff.plural}.
    - id: gear_crafting
      stage: gear
      type: crafting
      criteria: craft_item
      target: "{gear}"
      suits: [wild]
      text:
        - when: { stages: supplies }
          text: Make {a gear} from the {stuff.plural}.
        - unless: { stages: supplies }
          text:
            - Borrow a workbench in {spot} and make {a gear}.
            - Make {a gear} at a workshop in {spot}.
    - id: gear_social
      stage: gear
      type: social
      criteria: talk_to_npc
      acts_on: person
      person: merchant
      suits: [wild]
      text:
        - when: { stages: supplies }
          text: Trade the {stuff.plural} to {person} for {a gear}.
        - unless: { stages: supplies }
          text:
            - Talk {person} into lending you {a gear}.
            - Haggle with {person} for {a gear}.
    - id: gear_collection
      stage: gear
      type: collection
      criteria: collect_items
      target: "{gear}"
      suits: [wild]
      text: Pick up the {gear} that {giver} has had set aside in {spot}.
    - id: gear_stealth
      stage: gear
      type: stealth
      criteria: collect_items
      target: "{gear}"
      spare: true
      text: Slip into the impound store in {spot} and leave with {a gear}.
    - id: gear_puzzle
      stage: gear
      type: puzzle
      criteria: solve_puzzle
      target: Dial
      counts: parts
      spare: true
      text: Set the {count.words} dials on a dead explorer's locker in {spot} to get at the {gear} inside.
    - id: route_exploration
      stage: route
      type: exploration
      criteria: reach_location
      target: "{gate}"
      suits: [wild]
      text:
        - Make your way to {site} and find {gate}.
        - Find the way to {site}.
        - Travel to {there}.
    - id: route_escort
      stage: route
      type: escort
      criteria: escort_safely
      acts_on: person
      person: guide
      suits: [wild]
      text:
        - Travel to {site} with {person}, who knows the way but needs protection.
        - Protect {person}, who will lead you as far as {gate}{of_site}.
    - id: route_combat
      stage: route
      type: combat
      criteria: defeat_enemies
      target: "{pest}"
      counts: foes
      suits: [wild]
      pests: true
      text:
        - Fight through {count.words} {pests} on the way to {site}.
        - Drive off the {count.words} {pests} that block the approach to {site}.
    - id: route_survival
      stage: route
      type: survival
      criteria: survive_duration
      target: "{pest}"
      counts: minutes
      suits: [wild]
      pests: true
      text: Outlast the {pests} for {count.words} minutes when they corner you on the way to {site}.
    - id: route_investigation
      stage: route
      type: investigation
      criteria: discover_secret
      target: Route marker
      counts: things
      suits: [wild]
      text:
        - Follow the {count.words} markers that an earlier party left on the way to {site}.
        - Pick out the {count.words} old markers that show the safe approach to {site}.
    - id: route_social
      stage: route
      type: social
      criteria: talk_to_npc
      acts_on: person
      person: guide
      suits: [wild]
      text:
        - Hire {person} to take you to {site}.
        - Talk {person} into guiding you as far as {gate}{of_site}.
    - id: lead_custom
      stage: lead
      type: custom
      criteria: interact_with_object
      target: Directions
      text: Use {method} to learn the way to {site}.
    - id: route_custom
      stage: route
      type: custom
      criteria: interact_with_object
      target: "{gate}"
      text: Use {method} to get as far as {gate}{of_site}.
