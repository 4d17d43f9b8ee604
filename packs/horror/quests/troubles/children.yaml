# The children know something.
quests:
  matters:
    game:
      - id: ring
        pastime: a ring game
        playmate: Mr. Tallow
        rule: whoever is left in the middle has to go and live with him
        forfeit: wax in the ears
        ground: old bleaching green
        treasure: candle stub
      - id: skip
        pastime: a skipping game
        playmate: the Lady in the Drain
        rule: the rope must never stop before the last name
        forfeit: wet hair at bedtime
        ground: gasworks yard
        treasure: skipping rope
      - id: hide
        pastime: a kind of hide-and-seek
        playmate: Little Nobody
        rule: one more is always found than hid
        forfeit: a forgotten middle name
        ground: shut-up hotel
        treasure: blindfold
      - id: marbles
        pastime: a game of marbles
        playmate: Uncle Glass
        rule: the loser pays in something that can be seen through
        forfeit: one pale eye
        ground: brickfield
        treasure: gray marble
      - id: hop
        pastime: a kind of hopscotch
        playmate: the Downstairs Girl
        rule: the last square must be jumped with both eyes shut
        forfeit: a cold left foot
        ground: chapel steps
        treasure: piece of chalk
      - id: tea
        pastime: a game of tea parties
        playmate: Mrs. Underneath
        rule: a place is laid for whoever will be ill next
        forfeit: earth under the tongue
        ground: shrubbery
        treasure: doll's teapot
      - id: statues
        pastime: a game of statues
        playmate: the Gray Gardener
        rule: anyone who moves is let go and anyone who does not is kept
        forfeit: stiff knees
        ground: cemetery lawn
        treasure: stone finger
      - id: post
        pastime: a game of post office
        playmate: the Night Postman
        rule: every letter has to be answered by a dead person
        forfeit: ink on the pillow
        ground: disused pillar box
        treasure: toy mailbag
      - id: wolf
        pastime: a game of asking the time
        playmate: Grandfather Teeth
        rule: the answer is a little nearer dinnertime each day
        forfeit: bite marks on the shadow
        ground: tannery lane
        treasure: tin watch
      - id: swing
        pastime: a game on the swings
        playmate: the High Man
        rule: whoever goes highest gets a push from above
        forfeit: an inch of extra height
        ground: old recreation ground
        treasure: swing seat
      - id: boats
        pastime: a game with paper boats
        playmate: Captain Soak
        rule: each boat must carry something that the owner loves
        forfeit: a salt rash
        ground: canal basin
        treasure: paper admiral
      - id: school
        pastime: a game of school
        playmate: Miss Hush
        rule: those who know the answer are kept behind
        forfeit: a lost voice
        ground: burned-out schoolroom
        treasure: dunce's cap
  troubles:
    - id: new_game
      title:
        - What the Children Play
        - A Friend Called {playmate.title}
      theme: mystery
      tags:
        - mystery
      tone:
        - heroic
        - grim
      matter: game
      text: Every child in town has taken up {pastime}, in which {rule}. They say that they had it from {playmate}. {Who} has noticed that each loser comes home with {forfeit}, and no child will explain to a grown-up.
      plea: They aren't frightened. That's what I can't bear. They think that it's fair.
      waiting: They were at it until dark. There was one voice too deep.
      ending: They've gone over to football. I've never been so glad of a broken window.
      turns:
        - id: the_old_champion
          step: Get {ward} out of {site}, and down to where the children play.
          goal: escort
          site: ward
          plight: held
          foe: hired attendant
          request: Get {ward} out for the afternoon, whatever the doctors say.
          roles:
            ward:
              job: asylum patient
              says:
                offer: Is it my turn? I've been waiting since I was nine.
                progress: You mustn't step on the lines. Not here either.
                completion: I know a rule that it hoped we had all forgotten.
          text: The same craze ran sixty years ago, and one player was left. That is {ward.introduced}, who is kept at {there} and might tell the children what they are really playing for.
          clue:
            target: School logbook
            step: Look up the last craze in the school's logbook, and the one name not ruled through.
          outcome: "{Ward} sat down on the curb with them, and said one word, and they all went home to tea."
        - id: watch_a_round
          goal: discovery
          site: ruin
          thing: score
          request: Go and see who's winning.
          text: The score is kept at {there}, by {playmate} in person. Find it, and learn what happens when the game is over.
          informant:
            job: tomboy
            topic: how a grown-up can get near
            answer: Carry {a treasure} and say that you're only looking. You have to say "barley" or it counts.
            afterward: You didn't say it, did you? You've gone a funny color.
          step: Find the score chalked up in {inner}, and rub out the last line.
          outcome: It was two points from the end. Now they have to start again, and they can't be bothered.
    - id: lost_the_game
      title:
        - Out
        - Kept In by {playmate.title}
      theme: rescue
      tags:
        - rescue
      tone:
        - grim
        - heroic
      matter: game
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I'm not allowed to move until somebody finds me.
            progress: It cheats. It's been listening all the time.
            completion: Does that mean that I won?
      text: At the {ground}, the children play {pastime} with someone called {playmate}, and {rule}. {Who} laughed at it, and {giver.their} {victim.kinship} {victim} joined in to be a sport. {Victim} lost, and has not been seen since.
      plea: The children aren't worried. They say that {victim} is only out, and that it lasts for ninety-nine years.
      waiting: I've been asking them the rules. They keep remembering new ones.
      ending: "{Victim} came in at teatime, with {forfeit}, and is otherwise all right."
      turns:
        - id: found_you
          goal: discovery
          site: ruin
          thing: hiding place
          request: Find {victim}, and say so out loud.
          text: By the rules, anyone who is out goes free on being found and named. The smallest child has let slip that those who are out are put at {there}.
          informant:
            job: skipping champion
            topic: what has to be said
            answer: You point, and say the whole name, and "home". If there's two of them, it's the one that isn't smiling.
            afterward: You owe me {a treasure}.
          step: Find {victim} in {inner}, point, and say the whole name.
          outcome: You picked the right one. The other's still there, I suppose, smiling.
    - id: traded_places
      title:
        - Your Turn
        - What {playmate.title} Was Promised
      theme: revenge
      tags:
        - revenge
      tone:
        - grim
      matter: game
      roles:
        villain:
          job: school governor
          at: site
          says:
            offer: We were children. It was only a game.
            progress: I have given a great deal to that school. One a year.
            completion: I'm not playing. I said that I'm not playing!
      text: Forty years ago {villain.introduced} lost at {pastime}, and begged {playmate} to take someone else. {Villain} has been teaching it to the infants ever since. {Who} had a daughter who was good at games, and came home with {forfeit}, and then did not come home.
      plea: She got a prize for it. {Villain} handed it to her.
      waiting: The new intake starts on Monday.
      ending: The children have forgotten how it goes. I asked one, and she looked at me as if I were silly.
      turns:
        - id: bring_the_debtor
          step: Bring {ward} from {inner} to the {ground} at dusk.
          goal: escort
          site: refuge
          plight: hiding
          foe: hired bruiser
          request: Bring {ward} to the {ground} at dusk.
          roles:
            ward:
              job: former playfellow
              says:
                offer: I was there. I saw who was really out.
                progress: It'll remember me. I used to hold the coats.
                completion: It was {villain}. It was always {villain}. There, I've told.
          text: A substitute is only good until somebody tells. {Ward.introduced} was in that game, and has been kept quiet at {there} ever since.
          clue:
            target: Class photograph
            step: Find the class photograph from that year, and the one other face that has not faded.
          outcome: "{Ward} told, and we heard somebody small go running off toward {villain's} house."
        - id: the_token
          goal: discovery
          site: house
          thing: hidden {treasure}
          foe: hired bruiser
          request: Find it, and tell me where. I know who to tell.
          text: Whoever is really out holds the {treasure}, and {villain} has kept it hidden at {there} all these years. It would be enough for someone to see it, and say so at the {ground}.
          informant:
            job: housemaid
            topic: what {villain} never lets her dust
            answer: A biscuit tin in {inner}. It rattles at playtime.
            afterward: I've taken a place with a bachelor.
          step: Open the tin in {inner}, and see the {treasure}.
          outcome: I went down and said it to the empty air. Something said, "Ooh, you cheat."
    - id: where_it_lives
      title:
        - Calling for {playmate.title}
        - Can You Come Out to Play
      theme: exploration
      tags:
        - exploration
      tone:
        - grim
        - heroic
      matter: game
      text: For three generations the children have played {pastime} with {playmate}, and the worst that came of it was {forfeit}. Now the {ground} has been built over, and {playmate} has started calling at the houses. {Who} remembers it fondly, but has seen how much it has grown.
      plea: It asked if my youngest could come out. It had to bend down to the bedroom window.
      waiting: It left {a treasure} on the step. It used to do that when it was sorry in advance.
      ending: I told the children that it had moved away. I was the only one who cried.
      turns:
        - id: end_of_the_game
          goal: kill
          site: ruin
          quarry: beast
          beast: playmate
          request: Find where it goes, and make an end. Be quick. It doesn't understand.
          text: It has gone to live somewhere in {there}. Find the way in, and kill it before it gets tired of asking.
          informant:
            job: retired schoolteacher
            topic: how to get near it
            answer: Offer it a game. In that game {rule}, and it has to shut its eyes and count. It always plays fair.
            afterward: It knew me. It asked if I had got over my measles.
          outcome: It had kept something of everyone's, you say. I would like my {treasure} back, if you saw it.
