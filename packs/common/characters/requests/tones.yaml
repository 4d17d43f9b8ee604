# Takes for a request, where a tone is set. A batch opens with these. The others are wry, and serve for that tone.

characters:
  requests:
    takes:
      - id: grim_named
        when:
          {
            tone: grim,
            sense: [secret, hate, guard, fear, work, former, companion, habit, past, suffered, detail],
            stage: adult,
          }
        motive: redemption
        event: "{Ago} {foe} wanted a name, and {self} gave one to be left alone. That person was dead within the week. {Friend}, who loved them, still comes to {self} for comfort, and {foe} has just asked for another name."
        why: "to give {foe} nobody else"
        goal: "get {friend} out of {home} before {foe} asks again"
        hook: "{Self} offers the party all that {self.they} {self~have} to take {friend} away, and will not say why."
        friend: "{Friend} believes that {self} is the one decent person left."
        foe: "{Foe} has kept a note of who said what."
        secret: "{Self.subject} chose the name because it would be missed least."
        fear: "The day that {friend} works it out."
      - id: grim_winter
        when: { tone: grim, sense: [secret, hate, guard, fear, work, former, companion, habit, past, suffered, detail] }
        motive: survival
        event: "When food ran short in {home}, {foe} drew up a list of who would be fed. {Self} was on it, and two neighbors who were not are buried behind the house. The stores are low again, and this time {friend} has been left off."
        why: "to keep {friend} alive until spring"
        goal: "find where {foe} keeps what was held back"
        hook: "{Self} has seen loads go into a cellar at night, and needs the party to open it."
        friend: "{Friend} has started giving belongings away."
        foe: "{Foe} has not lost any weight."
        secret: "{Self.subject} heard the neighbors knock, and kept still."
        fear: "A knock at the door."
      - id: heroic_stayed
        when:
          {
            tone: heroic,
            sense: [secret, hate, guard, fear, work, former, companion, habit, past, suffered, detail],
            stage: adult,
          }
        motive: duty
        event: "When {foe} came to turn a whole street out of its homes, {self} stood in the road, alone until {friend} came out too. {Foe} has promised to return with thirty more. {Self} has promised to be in the same spot."
        why: "to see that nobody in {home} is turned out"
        goal: "find twenty people who will stand in the road"
        hook: "{Self} asks the party for nothing but to stand alongside, where they can be seen."
        friend: "{Friend} was the second to step out, and has not stepped back."
        foe: "{Foe} had never been refused before, and cannot leave it there."
        secret: "{Self.subject} stood still because {self.their} legs would not move."
        fear: "Looking round, and finding the road empty."
      - id: heroic_going_back
        when:
          { tone: heroic, sense: [secret, hate, guard, fear, work, former, companion, habit, past, suffered, detail] }
        motive: duty
        event: "{Ago} {self} brought {friend} out of {far} alive, after {foe} had declared that nobody could be. Word has now come that there are others. {Foe} has closed the way, and {self} is packing."
        why: "to bring the others home"
        goal: "find a way to {far} that {foe} has not closed"
        hook: "{Self} knows the way in, and needs the party to help carry people out."
        friend: "{Friend} swore never to go back, and has asked what time they leave."
        foe: "{Foe} called off the first search, and cannot afford survivors."
        secret: "{Self.subject} heard the others the first time, and could carry only one."
        fear: "Arriving a day late."
      - id: cosy_table
        when: { tone: cosy, sense: [secret, hate, guard, fear, work, former, companion, habit, past, suffered, detail] }
        motive: love
        event: "Once a week, {self} and {friend} lay a supper for anyone in {home} who would otherwise eat alone. {Foe} complains about the noise every time, from the doorway, and stays a little longer with each complaint. {Self} has begun setting an extra place."
        why: "to get {foe} to sit down"
        goal: "find out what {foe} liked to eat as a child"
        hook: "{Self} needs the party to fetch an old recipe from {origin}, without letting {foe} hear of it."
        friend: "{Friend} does the washing-up, and sings."
        foe: "{Foe} has sent eleven letters of complaint, the last with a jar of pickles."
        secret: "{Self.subject} makes more noise on purpose."
        fear: "A week when nobody comes."
      - id: cosy_prize
        when: { tone: cosy, sense: [secret, hate, guard, fear, work, former, companion, habit, past, suffered, detail] }
        motive: love
        event: "{Self} has come second to {foe} at the {home} fair for four years running, and both of them look forward to it. This year {foe} has hurt a wrist, and is too proud to say so. {Self} and {friend} have been slipping round at night to help."
        why: "to be beaten fairly one more time"
        goal: "get {foe} ready for the fair without being caught at it"
        hook: "{Self} asks the party to keep {foe} talking for one evening."
        friend: "{Friend} holds the ladder, and cannot keep a straight face."
        foe: "{Foe} knows perfectly well, and has been leaving out biscuits."
        secret: "{Self.subject} could have won last year."
        fear: "Winning because there was nobody to beat."
      - id: grim_want
        when: { tone: grim, sense: [want, search], stage: adult }
        motive: survival
        event: "It has already cost {self} a home and most of {self.their} health. {Foe} knows the one thing that would help, and has named the price: the place where {friend} is hiding. {Self} has asked for a night to think."
        why: "{wish}"
        goal: "learn what {foe} knows without giving up {friend}"
        hook: "{Self} begs the party to find another way before morning."
        friend: "{Friend} trusted {self} with the hiding place, and nobody else."
        foe: "{Foe} has made the same offer before, and it has always been taken."
        secret: "{Self.subject} has written the address down."
        fear: "Finding that it was not worth it."
      - id: heroic_want
        when: { tone: heroic, sense: [want, search], stage: adult }
        motive: duty
        event: "{Self} was within a day of it once, and turned back to get {friend} out of the hands of {foe}. Nobody has heard a word of regret. Now there is a second chance, and {friend} has raised half of {home} to see that nothing gets in the way."
        why: "{wish}"
        goal: "reach {far} before {foe} does"
        hook: "{Self} asks the party to guard those who have come to help."
        friend: "{Friend} owes {self} a life, and means to pay."
        foe: "{Foe} has learned that {self} will always turn back for someone."
        secret: "{Self.subject} hesitated, for about a minute."
        fear: "Having to choose again."
      - id: cosy_want
        when: { tone: cosy, sense: [want, search] }
        motive: love
        event: "{Self} mentioned it only once, to {friend}, and now all of {home} is helping. Advice arrives daily, usually with a pie. Even {foe}, who calls the whole thing nonsense, has left a very useful address under the door."
        why: "{wish}"
        goal: "follow up the address that {foe} left"
        hook: "{Self} would like company on the way to {origin}, and has packed lunch for everyone."
        friend: "{Friend} cannot keep a secret, and is not sorry."
        foe: "{Foe} disapproves of everything, and misses nothing."
        secret: "{Self.subject} recognized the handwriting."
        fear: "Letting down so many kind people."
