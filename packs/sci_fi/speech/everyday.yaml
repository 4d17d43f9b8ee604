# Lines that suit a world of ships and stations, beside common's own.
speech:
  styles:
    - id: archaic
      topics:
        farewell:
          - May thy route be short and thy burden light.
        idle:
          - I have a message to answer, and I know not how.
        warning:
          - None may pass the checkpoint this night.
        alarm:
          - Call security! Make haste!
        hurt:
          - A medic! Fetch a medic!
    - id: casual
      topics:
        farewell:
          - Heading out? Grab a flashlight. Everybody forgets.
        idle:
          - I really ought to answer that message.
        rumor:
          - I hear {person.full} got a message and canceled everything for a week.
        warning:
          - The checkpoint is closed. Staring at me won't open it.
        alarm:
          - Uh, can somebody get security? Like, now?
          - when: { trait: cowardly }
            weight: 4
            text:
              - If anybody asks, I'm under this cargo sled.
    - id: cheerful
      topics:
        idle:
          - Somebody's sent me a message! I'm saving it for later.
        warning:
          - The checkpoint is shut, I'm afraid! Nice to see you, though!
        alarm:
          - Could somebody fetch security? Quite fast?
    - id: eloquent
      topics:
        idle:
          - I owe that message an answer, and the interest is mounting.
        warning:
          - The checkpoint is closed, and unlike me it cannot be charmed.
        alarm:
          - Would someone with longer legs fetch security!
        hurt:
          - A medic, please, while I am still worth mending!
    - id: formal
      topics:
        farewell:
          - If anything further occurs to you, send a message.
        idle:
          - I have a message to answer before evening.
          - Someone ought to report the state of this route.
        warning:
          - The checkpoint is closed until further notice.
        travel:
          - I wish it noted that I proposed the other route.
        alarm:
          - Summon security at once!
          - Someone send for a medic!
        hurt:
          - I require a medic, and promptly.
    - id: gruff
      topics:
        farewell:
          - Take a flashlight. Bring it back.
        idle:
          - Another message. Not reading it.
        trade:
          - unless: { trait: honest, order: lawful }
            text: Fell off a cargo sled. Want it or not?
        warning:
          - The checkpoint is shut. Stays shut.
        travel:
          - Next stop, {town}. First stop, the cantina.
        alarm:
          - Somebody get security!
        hurt:
          - Medic. Now.
    - id: mysterious
      topics:
        manner:
          - when: { trait: humble }
            weight: 2
            text:
              - I am only the one who holds the flashlight.
        idle:
          - The message was blank. So it is as I feared.
        warning:
          - The checkpoint is not shut to keep you out.
        alarm:
          - Call security, for all the good it will do.
    - id: street
      topics:
        greeting:
          - unless: { type: companion }
            text:
              - You ain't with security, are you? You gotta tell me.
        past:
          - when: { background: merchant }
            weight: 2
            text:
              - Sold the same cargo sled three times once. Good week.
        temper:
          - when: { trait: compassionate }
            weight: 2
            text: Them kids by the checkpoint ain't eaten. Somebody oughta drop something.
        lore:
          - when: { terrain: dungeon }
            weight: 2
            text:
              - Even security won't chase you into {place}. Think about why.
        warning:
          - The checkpoint ain't open. Not for you.
        alarm:
          - Never thought I'd say it, but get security!
        victory:
          - Anybody asks, we were at the cantina.
  children:
    child:
      farewell:
        - Race you to the checkpoint!
      temper:
        - when: { trait: cowardly }
          weight: 2
          text: I'm not scared. I just want the flashlight near me.
      travel:
        - Can we leave the flashlight on tonight?
    teen:
      advice:
        - Take a flashlight. I found that out the hard way.
      rumor:
        - "{Person.full} paid me to carry a message and not read it. It was in code."
      alarm:
        - Somebody get security!
