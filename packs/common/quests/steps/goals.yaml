quests:
  steps:
    - id: fetch_collection
      stage: fetch
      type: collection
      criteria: collect_items
      target: "{thing}"
      text:
        - when: { loose: true }
          unless: { stages: key }
          text:
            - Search {site} for {the thing}.
            - Find {the thing} at {site} and take it.
        - when: { loose: false }
          unless: { stages: key }
          text:
            - Take {the thing} from {inner}{of_site}.
            - Recover {the thing} from {inner}{of_site}.
            - Search {inner}{of_site} for {the thing}.
        - when: { stages: key }
          text:
            - Unlock {inner} and take {the thing}.
            - Let yourself into {inner} and find {the thing}.
    - id: fetch_stealth
      stage: fetch
      type: stealth
      criteria: collect_items
      target: "{thing}"
      spare: true
      text: Carry {the thing} out of {site} without raising an alarm.
    - id: fetch_combat
      stage: fetch
      type: combat
      criteria: collect_items
      target: "{thing}"
      spare: true
      text: Fight your way into {inner}{of_site} and seize {the thing}.
    - id: fetch_social
      stage: fetch
      type: social
      criteria: collect_items
      target: "{thing}"
      person: guard
      spare: true
      text: Persuade {person} to bring {the thing} out of {site}.
    - id: fetch_crafting
      stage: fetch
      type: crafting
      criteria: collect_items
      target: "{thing}"
      spare: true
      text: Make a passable copy of {the thing} and swap it for the one at {site}.
    - id: fetch_survival
      stage: fetch
      type: survival
      criteria: collect_items
      target: "{thing}"
      spare: true
      text: Snatch {the thing} from {inner}{of_site} and live through the chase.
    - id: fetch_exploration
      stage: fetch
      type: exploration
      criteria: collect_items
      target: "{thing}"
      spare: true
      text: Explore {inner}{of_site} until you turn up {the thing}.
    - id: fetch_investigation
      stage: fetch
      type: investigation
      criteria: collect_items
      target: "{thing}"
      spare: true
      text: Work out where in {site} {the thing} is hidden, and take it.
    - id: kill_combat
      stage: kill
      type: combat
      criteria: defeat_enemies
      acts_on: quarry
      text:
        - when: { beast: true }
          unless: { stages: key }
          text:
            - Hunt down and kill {quarry} at {site}.
            - Corner {quarry} at {site} and kill it.
        - when: { beast: false }
          unless: { stages: key }
          text:
            - Kill {quarry} in {inner}{of_site}.
            - Confront and kill {quarry} in {inner}{of_site}.
        - when: { stages: key }
          text:
            - Unlock {inner} and kill {quarry}.
            - Let yourself into {inner} and kill {quarry}.
    - id: kill_stealth
      stage: kill
      type: stealth
      criteria: defeat_enemies
      acts_on: quarry
      spare: true
      text: Reach {inner}{of_site} unseen and kill {quarry}.
    - id: kill_crafting
      stage: kill
      type: crafting
      criteria: defeat_enemies
      acts_on: quarry
      spare: true
      text: Build a trap in {inner}{of_site} and lure {quarry} into it.
    - id: kill_survival
      stage: kill
      type: survival
      criteria: defeat_enemies
      acts_on: quarry
      spare: true
      text: Wear {quarry} down in {inner}{of_site}, and be the one left standing.
    - id: escort_escort
      stage: escort
      type: escort
      criteria: escort_safely
      acts_on: ward
      text:
        - unless: { plight: visiting, stages: key }
          text:
            - Find {ward} in {inner}{of_site}, and bring {ward.them} safely away.
            - Lead {ward} out of {site}, and stay with {ward.them} all the way back.
        - when: { stages: key }
          unless: { plight: visiting }
          text: Unlock {inner}, and bring {ward} safely to {home}.
        - when: { plight: visiting }
          unless: { stages: key }
          text:
            - Protect {ward} at {site} until the work is done, then see {ward.them} home.
            - Guard {ward} while {ward.they} {ward~work} at {site}.
        - when: { plight: visiting, stages: key }
          text: Unlock {inner} for {ward}, and stand guard while {ward.they} {ward~work}.
    - id: discovery_investigation
      stage: discovery
      type: investigation
      criteria: discover_secret
      target: "{thing}"
      text:
        - when: { loose: false }
          unless: { stages: key }
          text:
            - Search {inner}{of_site} for {the thing}.
            - Find and examine {the thing} in {inner}{of_site}.
        - when: { loose: true }
          text:
            - Search {site} for {the thing}.
            - Find and examine {the thing} at {site}.
        - when: { loose: false, stages: key }
          text: Unlock {inner} and examine {the thing}.
    - id: discovery_exploration
      stage: discovery
      type: exploration
      criteria: discover_secret
      target: "{thing}"
      text:
        - unless: { stages: key }
          text:
            - Explore {site} until you find {the thing}.
            - Locate {the thing} at {site}.
        - when: { stages: key }
          text: Unlock {inner} and look around until you find {the thing}.
    - id: discovery_social
      stage: discovery
      type: social
      criteria: discover_secret
      target: "{thing}"
      person: neutral
      spare: true
      text: Get {person} to show you {the thing} at {site}.
    - id: discovery_stealth
      stage: discovery
      type: stealth
      criteria: discover_secret
      target: "{thing}"
      spare: true
      text: Get a close look at {the thing} at {site} without being seen.
    - id: puzzle_puzzle
      stage: puzzle
      type: puzzle
      criteria: solve_puzzle
      target: "{part}"
      counts: parts
      text:
        - unless: { stages: key }
          text:
            - "{Solve} the {count.words} {part.plural} of the {lock} to open {inner}{of_site}, and take {the thing}."
            - "{Solve} the {count.words} {part.plural} of the {lock} that secures {inner}{of_site}, then take {the thing}."
        - when: { stages: key }
          text: Unlock {inner}, then {solve} the {count.words} {part.plural} of the {lock} to reach {the thing}.
    - id: report_social
      stage: report
      type: social
      criteria: talk_to_npc
      acts_on: giver
      text:
        - when: { tool: true, victim: true }
          text: Tell {giver} in {town} that {victim} is safe.
        - when: { goal: [fetch, puzzle], tool: false }
          text:
            - Bring {the thing} to {giver} in {town}.
            - Go back to {giver} and hand over {the thing}.
        - when: { goal: kill }
          text:
            - Tell {giver} in {town} that {quarry} is dead.
            - Report to {giver} that {quarry} is dead.
        - when: { goal: discovery, loose: true }
          text:
            - Tell {giver} in {town} what you found.
            - Take the news back to {giver}.
        - when: { goal: discovery, loose: false }
          text:
            - Report your findings to {giver} in {town}.
            - Go back to {giver} and describe what you saw.
    - id: fetch_custom
      stage: fetch
      type: custom
      criteria: collect_items
      target: "{thing}"
      text: Use {method} to get {the thing} out of {site}.
    - id: kill_custom
      stage: kill
      type: custom
      criteria: defeat_enemies
      acts_on: quarry
      text: Use {method} to bring down {quarry} at {site}.
    - id: discovery_custom
      stage: discovery
      type: custom
      criteria: discover_secret
      target: "{thing}"
      text: Use {method} to find {the thing} at {site}.
