# In place of the shared wordings that belong to a raid.
quests:
  steps:
    - {
        id: entry_puzzle,
        target: Bell thread,
        text: "Trace the {count.words} threads strung with little bells across {gate}{of_site}, and cut them in the right order.",
      }
    - { id: entry_crafting, text: "Dress like the {foes} at {gate}{of_site}, and learn to stand as they do." }
    - {
        id: entry_stealth_2,
        text: "[Fall in behind the last of the {foes} and go through {gate}{of_site}, keeping step|Wait until the {foes} all turn to listen to something, then slip into {site}].",
      }
    - {
        id: entry_crafting_2,
        text: "Make a lever to draw the nails from {gate}{of_site}, which were driven from the inside.",
      }
    - { id: entry_investigation, text: "Find the way past {gate}{of_site} by following the draft with a candle." }
    - {
        id: entry_collection,
        target: Ladder rung,
        text: "Find {count.words} sound rungs and mend the ladder that leads past {gate}{of_site}.",
      }
    - {
        id: passage_exploration,
        text: "[Find the way to {inner}{of_site}, which is farther than the outside allows|Make for {inner}{of_site}, chalking each turn as you go].",
      }
    - {
        id: passage_investigation,
        target: Candle end,
        text: "Follow the {count.words} candle ends that the last visitor left on the way into {site}.",
      }
    - {
        id: passage_puzzle,
        target: Barricade,
        text: "Take down the barricade before {inner}{of_site}, moving its {count.words} pieces so that none falls.",
      }
    - {
        id: passage_collection,
        target: Lamp,
        text: "Find and relight {count.words} lamps to mark the way back out of {site}.",
      }
    - {
        id: watch_stealth,
        target: Watchdog,
        text: "Get past the dog that is chained outside {inner}{of_site} without rousing the {foes}.",
      }
    - {
        id: watch_puzzle,
        target: Gas tap,
        text: "Turn down {count.words} gas taps in the right order to darken the way to {inner}{of_site}.",
      }
    - {
        id: watch_crafting,
        text: "[Set a gramophone playing|Rig a lamp and a coat on a string] to draw the {foes} away from {inner}{of_site}.",
      }
    - {
        id: watch_investigation,
        target: The rounds,
        text: "Watch the {foes} at {site} for an hour, and learn when they leave {inner} alone.",
      }
    - {
        id: lead_collection,
        target: Torn page,
        text: "Collect {count.words} pages of a torn-up diary in {spot}, and piece together the way into {site}.",
      }
    - { id: permit_crafting, text: "Forge {a pass} for {site}, with a doctor's signature." }
    - {
        id: permit_combat,
        text: "Throw {count.words} {thug.plural} out of the police station in {spot} to earn {a pass} for {site}.",
      }
    - {
        id: permit_survival,
        text: "Hold the door of the police station in {spot} against a silent crowd for {count.words} minutes, to earn {a pass} for {site}.",
      }
    - {
        id: gear_puzzle,
        text: "Set the {count.words} dials on a dead lodger's trunk in {spot} to get at the {gear} inside.",
      }
    - { id: gear_stealth, text: "Slip into the lost property office in {spot} and leave with {a gear}." }
  voices:
    informant:
      progress:
        - weight: 3
          text:
            - If anything at {site} knows your name, don't let on that it's right.
            - I've said more than I meant to. It's the first time that anyone has asked.
            - Go to {site} by daylight, and leave while you still think there's plenty.
            - I dreamed about {site} last night. You were in it, at the beginning.
            - Leave me the address of your next of kin. It's only a habit of mine.
            - Somebody came asking what I'd told you. I didn't hear them leave.
