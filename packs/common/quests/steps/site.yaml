quests:
  steps:
    - id: entry_stealth
      stage: entry
      type: stealth
      criteria: reach_location
      target: "{gate}"
      suits: [guarded, hunted]
      text:
        - Slip past the {foes} at {gate}{of_site}.
        - Wait until the {foes} have their backs turned, then get past {gate}{of_site}.
    - id: entry_combat
      stage: entry
      type: combat
      criteria: defeat_enemies
      target: "{foe}"
      counts: foes
      suits: [guarded, hunted]
      text:
        - Defeat the {count.words} {foes} who are watching {gate}{of_site}.
        - Break through the {count.words} {foes} posted at {gate}{of_site}.
    - id: entry_social
      stage: entry
      type: social
      criteria: talk_to_npc
      acts_on: person
      person: guard
      suits: [guarded]
      text:
        - Talk your way past {person} at {gate}{of_site}.
        - Convince {person} to look away while you enter {site}.
    - id: entry_puzzle
      stage: entry
      type: puzzle
      criteria: solve_puzzle
      target: Alarm trigger
      counts: parts
      suits: [guarded]
      text:
        - Work out how the {count.words} tripwires at {gate}{of_site} are linked, and disarm them.
        - Pick a safe path between the {count.words} hidden traps that protect {gate}{of_site}.
        - Jam the {count.words} triggers that would sound an alarm at {gate}{of_site}.
    - id: entry_crafting
      stage: entry
      type: crafting
      criteria: craft_item
      target: Disguise
      suits: [guarded]
      text:
        - Put together a disguise that will fool the {foes} at {gate}{of_site}.
        - Forge a delivery note to show the {foes} at {gate}{of_site}, and dress for the part.
    - id: entry_stealth_2
      stage: entry
      type: stealth
      criteria: reach_location
      target: "{gate}"
      suits: [guarded]
      text:
        - Hide among the supplies that are being delivered to {site}.
        - Follow one of the {foes} through {gate}{of_site} without being noticed.
    - id: entry_exploration
      stage: entry
      type: exploration
      criteria: reach_location
      target: Side entrance
      text:
        - Find a way into {site} that avoids {gate}.
        - Scout around {site} for a second way in.
    - id: entry_crafting_2
      stage: entry
      type: crafting
      criteria: craft_item
      target: Hoist
      suits: [wild]
      text: Rig a hoist to clear the way past {gate}{of_site}.
    - id: entry_investigation
      stage: entry
      type: investigation
      criteria: interact_with_object
      target: Hidden release
      spare: true
      text: Find the hidden release that lets you past {gate}{of_site}.
    - id: entry_collection
      stage: entry
      type: collection
      criteria: collect_items
      target: Winch part
      counts: things
      spare: true
      text: Find the {count.words} missing winch parts and open a way past {gate}{of_site}.
    - id: entry_survival
      stage: entry
      type: survival
      criteria: survive_duration
      target: "{gate}"
      counts: minutes
      spare: true
      text: Hold off the {pests} for {count.words} minutes while the way past {gate}{of_site} is cleared.
    - id: entry_escort
      stage: entry
      type: escort
      criteria: escort_safely
      acts_on: person
      person: guide
      spare: true
      text: Cover {person}, who knows how to get past {gate}{of_site}.
    - id: passage_exploration
      stage: passage
      type: exploration
      criteria: reach_location
      target: "{inner}"
      suits: [wild]
      text:
        - Find a way around the debris to {inner}{of_site}.
        - Scout {site} for a clear path to {inner}.
    - id: passage_combat
      stage: passage
      type: combat
      criteria: defeat_enemies
      target: "{pest}"
      counts: foes
      suits: [wild]
      pests: true
      text:
        - Clear out the {count.words} {pests} between you and {inner}{of_site}.
        - Kill the {count.words} {pests} lurking at {site}.
    - id: passage_survival
      stage: passage
      type: survival
      criteria: survive_duration
      target: "{pest}"
      counts: minutes
      suits: [wild]
      pests: true
      text:
        - Survive for {count.words} minutes when the {pests} attack you at {site}.
        - Stay alive for {count.words} minutes after you disturb the {pests} at {site}.
    - id: passage_investigation
      stage: passage
      type: investigation
      criteria: discover_secret
      target: Scratched arrow
      counts: things
      suits: [wild]
      text: Follow the {count.words} scratched arrows that show the safe way into {site}.
    - id: passage_stealth
      stage: passage
      type: stealth
      criteria: reach_location
      target: "{inner}"
      suits: [wild]
      text:
        - Cross {site} to {inner} without disturbing the {pests}.
        - Creep past the {pests} at {site} to reach {inner}.
    - id: passage_puzzle
      stage: passage
      type: puzzle
      criteria: solve_puzzle
      target: Piece of debris
      counts: parts
      suits: [wild]
      text:
        - Shift {count.words} pieces of debris in the right order to open a way through {site}.
        - Work out how to move the {count.words} pieces of debris that block {inner}{of_site} without bringing down more.
    - id: passage_stealth_2
      stage: passage
      type: stealth
      criteria: reach_location
      target: "{inner}"
      suits: [guarded, hunted]
      text:
        - when: { loose: true }
          text: Keep out of sight of the {foes} at {site}.
        - when: { loose: false }
          text:
            - Work your way toward {inner}{of_site} without being seen.
            - Get close to {inner}{of_site} without alerting the {foes}.
    - id: passage_investigation_2
      stage: passage
      type: investigation
      criteria: discover_secret
      target: Hiding place
      suits: [hunted]
      text:
        - when: { danger: hunted, ward: true }
          text: Search {site} for signs of where {ward} is hiding.
        - unless: { danger: hunted }
          text: Search {site} for signs of the way to {inner}.
    - id: passage_crafting
      stage: passage
      type: crafting
      criteria: craft_item
      target: Makeshift brace
      spare: true
      text: Build a brace for the collapsing passage inside {site}.
    - id: passage_escort
      stage: passage
      type: escort
      criteria: escort_safely
      acts_on: person
      person: neutral
      spare: true
      text: Get {person} clear of the {pests}, and be shown through {site} in return.
    - id: passage_collection
      stage: passage
      type: collection
      criteria: collect_items
      target: Marker
      counts: things
      spare: true
      text: Recover {count.words} markers and lay a safe path through {site}.
    - id: key_combat
      stage: key
      type: combat
      criteria: defeat_enemies
      target: "{foe}"
      counts: foes
      suits: [guarded]
      text: Defeat {count.words} {foes} at {site} and take the {key} to {inner} from their leader.
    - id: key_stealth
      stage: key
      type: stealth
      criteria: collect_items
      target: "{key}"
      suits: [guarded]
      text:
        - Steal the {key} to {inner} from the {foes} at {site}.
        - Lift the {key} to {inner} from {a foe} at {site} without being noticed.
    - id: key_social
      stage: key
      type: social
      criteria: talk_to_npc
      acts_on: person
      person: neutral
      suits: [guarded]
      text: Bargain with {person} at {site} for the {key} to {inner}.
    - id: key_investigation
      stage: key
      type: investigation
      criteria: discover_secret
      target: "{key}"
      spare: true
      text:
        - Work out where the last keeper of {site} hid the {key} to {inner}.
        - Follow the clues in an old duty log at {site} to the spare {key} for {inner}.
    - id: key_collection
      stage: key
      type: collection
      criteria: collect_items
      target: "{Key} piece"
      counts: things
      spare: true
      text: Collect the {count.words} pieces of the {key} to {inner}, which are scattered around {site}.
    - id: key_crafting
      stage: key
      type: crafting
      criteria: craft_item
      target: "{key}"
      suits: [guarded]
      text: "Study the lock on {inner}{of_site} and make {a key} to fit."
    - id: key_puzzle
      stage: key
      type: puzzle
      criteria: solve_puzzle
      target: Tumbler
      counts: parts
      spare: true
      text: Line up the {count.words} tumblers of the keeper's box at {site} to get the {key} to {inner}.
    - id: key_exploration
      stage: key
      type: exploration
      criteria: reach_location
      target: Keeper's quarters
      spare: true
      text: Find the keeper's quarters at {site}, where the {key} to {inner} still hangs.
    - id: watch_combat
      stage: watch
      type: combat
      criteria: defeat_enemies
      target: "{foe}"
      counts: foes
      suits: [guarded, hunted]
      text:
        - Defeat the {count.words} {foes} outside {inner}{of_site}.
        - Fight off the {count.words} {foes} who block the way to {inner}{of_site}.
    - id: watch_stealth
      stage: watch
      type: stealth
      criteria: interact_with_object
      target: Alarm
      suits: [guarded]
      text:
        - "Disable the alarm outside {inner}{of_site} before the {foes} notice you."
        - Creep up to the alarm outside {inner}{of_site} and silence it.
    - id: watch_survival
      stage: watch
      type: survival
      criteria: survive_duration
      target: "{foe}"
      counts: minutes
      suits: [guarded, hunted]
      text:
        - Hold out for {count.words} minutes when the {foes} corner you near {inner}{of_site}.
        - Keep the {foes} at bay for {count.words} minutes when they catch you outside {inner}{of_site}.
    - id: watch_crafting
      stage: watch
      type: crafting
      criteria: craft_item
      target: Decoy
      suits: [guarded, hunted]
      text:
        - Build a decoy to draw the {foes} away from {inner}{of_site}.
        - Rig a noisy decoy to clear the {foes} from the way to {inner}{of_site}.
        - Make a decoy and lure the {foes} away from {inner}{of_site}.
    - id: watch_puzzle
      stage: watch
      type: puzzle
      criteria: solve_puzzle
      target: Alarm wire
      counts: parts
      suits: [guarded]
      text:
        - Work out the order in which to cut the {count.words} alarm wires that protect {inner}{of_site}.
        - Trace and disconnect the {count.words} alarm wires outside {inner}{of_site}.
    - id: watch_social
      stage: watch
      type: social
      criteria: talk_to_npc
      acts_on: person
      person: guard
      spare: true
      text: Get {person} to call the {foes} away from {inner}{of_site}.
    - id: watch_exploration
      stage: watch
      type: exploration
      criteria: reach_location
      target: Crawlway
      spare: true
      text: Find the crawlway that comes out behind the {foes} at {inner}{of_site}.
    - id: watch_investigation
      stage: watch
      type: investigation
      criteria: discover_secret
      target: Watch roster
      spare: true
      text: Study the watch roster at {site} to learn when {inner} is left unguarded.
    - id: entry_custom
      stage: entry
      type: custom
      criteria: interact_with_object
      target: "{gate}"
      text: Use {method} to get inside {site}.
    - id: key_custom
      stage: key
      type: custom
      criteria: interact_with_object
      target: "{key}"
      text: Use {method} to obtain the {key} to {inner}.
