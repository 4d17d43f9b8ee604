# Lines that suit a world of carts, inns and guilds, beside common's own.
speech:
  styles:
    - id: archaic
      topics:
        farewell:
          - May thy road be short and thy burden light.
        advice:
          - when: { background: scholar }
            weight: 2
            text:
              - Ask who paid the scribe, ere thou trust the scroll.
          - when: { background: criminal }
            weight: 2
            text:
              - Run not, and none will chase thee. I had that of a hanged man.
        idle:
          - I have a letter to answer, and I know not how.
        past:
          - when: { background: soldier }
            weight: 2
            text:
              - Still I wake for the watch, though none calleth it.
        warning:
          - None may pass the gate this night.
        alarm:
          - Call the watch! Make haste!
        hurt:
          - A healer! Fetch a healer!
    - id: casual
      topics:
        farewell:
          - Heading out? Grab a lantern. Everybody forgets.
        idle:
          - I really ought to answer that letter.
        rumor:
          - I hear {person.full} got a letter and canceled everything for a week.
        warning:
          - The gate is closed. Staring at me won't open it.
        alarm:
          - Uh, can somebody get the watch? Like, now?
          - when: { trait: cowardly }
            weight: 4
            text:
              - If anybody asks, I'm under this cart.
    - id: cheerful
      topics:
        idle:
          - Somebody's sent me a letter! I'm saving it for later.
        warning:
          - The gate is shut, I'm afraid! Nice to see you, though!
        alarm:
          - Could somebody fetch the watch? Quite fast?
    - id: eloquent
      topics:
        idle:
          - I owe that letter an answer, and the interest is mounting.
        warning:
          - The gate is closed, and unlike me it cannot be charmed.
        alarm:
          - Would someone with longer legs fetch the watch!
        hurt:
          - A healer, please, while I am still worth mending!
    - id: formal
      topics:
        farewell:
          - If anything further occurs to you, send a letter.
        idle:
          - I have a letter to answer before evening.
          - Someone ought to report the state of this road.
        past:
          - when: { background: noble }
            weight: 2
            text:
              - Life among the nobility taught me to wait for doors to be opened. I am unlearning it.
        warning:
          - The gate is closed until further notice.
        travel:
          - I wish it noted that I proposed the other road.
        alarm:
          - Summon the watch at once!
          - Someone send for a healer!
        hurt:
          - I require a healer, and promptly.
    - id: gruff
      topics:
        farewell:
          - Take a lantern. Bring it back.
        idle:
          - Another letter. Not reading it.
        trade:
          - unless: { trait: honest, order: lawful }
            text: Fell off a cart. Want it or not?
        warning:
          - The gate is shut. Stays shut.
        travel:
          - Next stop, {town}. First stop, the tavern.
        alarm:
          - Somebody get the watch!
        hurt:
          - Healer. Now.
    - id: mysterious
      topics:
        manner:
          - when: { trait: humble }
            weight: 2
            text:
              - I am only the one who holds the lantern.
        idle:
          - The letter was blank. So it is as I feared.
        warning:
          - The gate is not shut to keep you out.
        alarm:
          - Call the watch, for all the good it will do.
    - id: street
      topics:
        greeting:
          - unless: { type: companion }
            text:
              - You ain't with the watch, are you? You gotta tell me.
        past:
          - when: { background: merchant }
            weight: 2
            text:
              - Sold the same cart three times once. Good week.
        temper:
          - when: { trait: compassionate }
            weight: 2
            text: Them kids by the gate ain't eaten. Somebody oughta drop something.
        lore:
          - when: { terrain: dungeon }
            weight: 2
            text:
              - Even the watch won't chase you into {place}. Think about why.
        warning:
          - The gate ain't open. Not for you.
        alarm:
          - Never thought I'd say it, but get the watch!
        victory:
          - Anybody asks, we were at the tavern.
  children:
    child:
      farewell:
        - Race you to the gate!
      temper:
        - when: { trait: cowardly }
          weight: 2
          text: I'm not scared. I just want the lantern near me.
      travel:
        - Can we leave the lantern on tonight?
    teen:
      greeting:
        - when: { style: archaic }
          weight: 2
          text:
            - Good morrow. Hast thou need of a squire?
      advice:
        - Take a lantern. I found that out the hard way.
      rumor:
        - "{Person.full} paid me to carry a letter and not read it. It was in code."
      alarm:
        - Somebody get the watch!
