# What a request can say that a thing does. `verbs` match a clause's main verb, and choose the lines that follow it up.
# `words` match anywhere before its "when" or "if", and give an effect in numbers.

items:
  deeds:
    moves:
      verbs: [move, wander, walk, crawl, roam, creep, travel, relocate, migrate]
      epithets: [Wandering, Restless, Roaming]
    speaks:
      verbs: [speak, talk, whisper, mutter, argue, complain, insult, recite, gossip, narrate, mock, nag, tell, lie]
      epithets: [Talkative, Outspoken, Wakeful]
    sounds:
      verbs: [hum, sing, chime, scream, howl, wail, tick, rattle, buzz, squeak, whistle, ring, laugh, purr, beep]
      epithets: [Unquiet, Telltale, Wakeful]
    shines:
      verbs: [glow, light, shine, glimmer, gleam, flicker, sparkle, blaze, shimmer]
      epithets: [Bright, Telltale, Gleaming]
    serves:
      verbs: [pour, refill, brew, cook, serve, bake, dispense]
      epithets: [Generous, Obliging, Hospitable]
    shows:
      verbs: [show, reveal, point, detect, predict, foretell, display, sense, warn, record, replay, play, translate]
      epithets: [Knowing, Honest, Telltale]
    fails:
      verbs: [overheat, jam, misfire, backfire, leak, malfunction, glitch, stall, short]
      epithets: [Temperamental, Unreliable, Second-Hand]
    takes:
      verbs: [drain, steal, devour, consume, drink, eat, feed, demand, erase]
      epithets: [Hungry, Greedy, Thankless]
    holds:
      verbs: [contain, store, hide, imprison, trap]
      epithets: [Sealed, Guarded, Unclaimed]
    grants:
      verbs: [let, allow, grant, enable]
      epithets: [Borrowed, Wonderful, Obliging]
    calls:
      verbs: [summon, call, attract, conjure, lure]
      epithets: [Beckoning, Summoner's, Insistent]
    other:
      verbs: []
      epithets: [Curious, Peculiar, Singular]

  quirks:
    - { id: slaying, name: Slaying, words: [bonus damage, extra damage, double damage, more damage], stat: damage }
    - {
        id: slowness,
        name: Slowness,
        words: [slow reload, slow to reload, slow you, unwieldy],
        stat: speed,
        drawback: always,
      }
    - {
        id: draining,
        name: Draining,
        words: [drain battery, drain your, exhaust, tire you],
        stat: stamina,
        drawback: always,
      }
    - {
        id: blood_price,
        name: Blood Price,
        words: [cost blood, your blood, your life, hurt you, age you],
        stat: health,
        drawback: always,
      }
    - { id: foresight, name: Foresight, words: [predict, foretell, near danger, someone nearby], stat: perception }
    - { id: lore, name: Learning, words: [translate, remember, relive, teach], stat: intelligence }
    - { id: courage, name: Courage, words: [brave, braver, courage, fearless, calm], stat: resistance }
    - { id: footing, name: Sure Footing, words: [walk on, climb, jump, leap, levitate, float], stat: dexterity }
    - { id: overheating, name: Overheating, words: [overheat], stat: speed, drawback: sometimes }
    - {
        id: jamming,
        name: Jamming,
        words: [jam, misfire, malfunction, glitch],
        stat: attack_bonus,
        drawback: sometimes,
      }
    - {
        id: backfiring,
        name: Backfiring,
        words: [backfire, bite its wielder, bite its owner],
        stat: health,
        drawback: sometimes,
      }
    - { id: noise, name: Noisy, words: [scream, squeak, rattle, shriek, wail], stat: stealth, drawback: always }
    - { id: burden, name: Burden, words: [heavier, too heavy], stat: speed, drawback: always }
    - { id: rudeness, name: Rudeness, words: [insult, mock, stink, reek], stat: charisma, drawback: always }
    - { id: forgetting, name: Forgetting, words: [forget], stat: intelligence, drawback: always }
    - { id: ill_luck, name: Ill Luck, words: [bad luck, misfortune, unlucky], stat: luck, drawback: always }
    - {
        id: mending,
        name: Mending,
        words: [heal, revive, cure, close wounds, regenerate, restore health],
        stat: health,
      }
    - {
        id: concealment,
        name: Concealment,
        words: [invisible, invisibility, unseen, silent, muffle, camouflage, no footprints],
        stat: stealth,
      }
    - { id: swiftness, name: Swiftness, words: [faster, speed, haste, swift, teleport, fly], stat: speed }
    - { id: might, name: Might, words: [stronger, strength], stat: strength }
    - {
        id: insight,
        name: Insight,
        words: [detect, warn, sense, reveal, see in the dark, see through],
        stat: perception,
      }
    - { id: fortune, name: Fortune, words: [good luck, bring luck, lucky, always win], stat: luck }
    - { id: allure, name: Allure, words: [charm, persuade, persuasive, irresistible, fall in love], stat: charisma }
    - { id: warding, name: Warding, words: [protect, ward, deflect, block, absorb, repel], stat: resistance }
    - { id: vigor, name: Vigor, words: [awake, tireless, never tire], stat: stamina }
    - { id: sure_aim, name: Sure Aim, words: [never miss, always hit], stat: attack_bonus }
    - { id: flames, name: Flames, words: [ignite, burst into flame, on fire, fireball, scorch], element: fire }
    - { id: frost, name: Frost, words: [freeze, frost, chill], element: ice }
    - { id: lightning, name: Lightning, words: [lightning, shock, electrocute], element: lightning }
    - { id: venom, name: Venom, words: [poison, venom], element: nature }

  reading:
    stuffs:
      [
        porcelain,
        china,
        clay,
        ceramic,
        glass,
        paper,
        cardboard,
        plastic,
        rubber,
        wax,
        tin,
        pewter,
        brass,
        chrome,
        wicker,
        straw,
        velvet,
        lace,
        felt,
        ivory,
        marble,
        jade,
        amber,
        coral,
        driftwood,
        whalebone,
        seashell,
        obsidian,
      ]
    likenesses:
      [
        alien,
        petrified,
        fossilized,
        toy,
        pet,
        fake,
        rubber,
        plastic,
        wax,
        wooden,
        stone,
        glass,
        porcelain,
        mechanical,
        clockwork,
        holographic,
      ]
