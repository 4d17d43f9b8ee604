# Turns that answer any trouble with their needs and their words.

quests:
  claims:
    something was stolen: [stolen]
    villain is the thief: []
    something was tampered with: [spoiled]
    villain rules by a document: [decree]
    knowledge was lost: [expert, lore]
    victim was taken: []
    villain is exposed: []

  turns:
    - id: dead_mans_seal
      needs: [villain rules by a document]
      asserts: [villain is exposed]
      goal: fetch
      thing: original {decree}
      site: office
      foe: liveried guard
      text: Only copies of the {decree} have ever been shown, and they bear the name of a chancellor who was dead by that date. The original is at {there}, and {giver} means to lay it before a judge if you can get it out.
      informant:
        job: dismissed clerk
        topic: how the {decree} is filed
        answer: Under Drains, in {inner}. Nobody ever asks for Drains.
        afterward: I was dismissed for noticing the date, you know.
      outcome: The judge read the date twice, and then tore the {decree} across.

    - id: frightened_scribe
      needs: [villain rules by a document]
      asserts: [villain is exposed]
      goal: escort
      plight: hiding
      foe: hired blade
      roles:
        ward:
          job: scribe
          says:
            offer: I was told that it was a prop for a play. I did think the play sounded dull.
            completion: I'll swear to every stroke of it. It was some of my best work.
      text: "{Ward.introduced} has sent word that {ward.they} forged the {decree} on a kitchen table, and will swear to it. Reach {ward.them} at {there} before {villain's} people do, and bring {ward.them} to the courthouse."
      clue:
        target: Scribe's note
        step: Hold {ward's} note over a candle to learn the knock that {ward.they} will answer.
      step: Bring {ward} from {inner} to the courthouse alive.
      outcome: "{Ward} wrote the {decree} out again in open court, seal and all, and that was the end of it."

    - id: thief_kept_it
      needs: [something was stolen, villain is the thief]
      asserts: [villain is exposed]
      goal: fetch
      thing: "{stolen}"
      site: house
      foe: footman
      text: A maid at {there} has been told never to dust one cupboard, and has naturally looked inside. She describes the {stolen} exactly. {Villain} cannot report the loss of a thing {villain.they} {villain~deny} having, so {giver} asks you to steal it back.
      informant:
        job: housemaid
        topic: when the household sits down to dinner
        answer: At seven, and they're two hours over it. The cupboard is in {inner}.
        afterward: "{Villain} opened the cupboard, and shut it, and opened it again."
      outcome: That's my {stolen}, and the maid has told the whole street where it was.

    - id: night_visitor
      needs: [something was tampered with]
      goal: kill
      beast: boggart
      site: ruin
      tone: [grim, wry]
      text: "{Giver.again} sat up one night to watch, and saw a boggart come out of the drain and spit in the {spoiled}, thoroughly, like someone doing a job. It goes home to {there} at dawn. A boggart never gives up a grudge, so it will have to be killed."
      clue:
        target: Boggart's tracks
        step: Sprinkle flour around the {spoiled}, and follow the prints to the hole that the boggart uses.
      outcome: It seems that I trod on it once, nine years ago.

    - id: the_other_pupil
      needs: [knowledge was lost]
      goal: escort
      plight: stranded
      site: refuge
      roles:
        ward:
          job: retired {expert}
          says:
            offer: Forty years, and now I'm wanted. Let me find my other shoe.
            completion: It's all being done wrong, of course. I shall have to stay a month.
      text: One other person was ever taught {lore}, and left after a quarrel forty years ago. {Ward.introduced} lives at {there} and is willing to make it up, but is too frail to travel alone.
      outcome: "{Ward} had hardly sat down before telling me what I was doing wrong."

    - id: already_at_the_fence
      needs: [something was stolen, villain is the thief]
      asserts: [villain is exposed]
      goal: escort
      plight: hiding
      foe: hired knife
      roles:
        ward:
          job: odd-job hand
          says:
            offer: I only held the sack. I was promised a shilling, and I got a knife thrown at me.
            completion: I've never been thanked by a magistrate before. I didn't know where to look.
      text: "{Villain} had help in getting the {stolen} away, and has been foolish enough not to pay for it. The helper, {ward.full}, knows where it went and is lying low at {there}. Bring {ward.them} to the magistrate in a condition to say so."
      step: Bring {ward} from {inner} to the magistrate's door.
      outcome: The constables found the {stolen} exactly where {ward} said, with {villain} sitting on it.

    - id: dug_in
      needs: [victim was taken]
      goal: fetch
      thing: shackle key
      tool: true
      site: cell
      foe: jailer
      tone: [grim, heroic]
      text: A washerwoman has seen {victim} at {there}, thinner but unhurt, and chained to a ring in the wall. No file will touch the chain. The head jailer leaves the only key in {inner} during meals, and that is when you must take it.
      informant:
        job: washerwoman
        topic: how to reach the wall where {victim} is chained
        answer: Follow the dirty linen. Nobody ever stops anyone who's carrying a basket.
        afterward: I'll want that basket back.
      step: Take the shackle key from {inner}, and unchain {victim}.
      outcome: The marks on {victim's} wrists will fade, I'm told.
