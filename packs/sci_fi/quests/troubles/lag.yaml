quests:
  troubles:
    - id: sat_on
      title: [Held for Review, Old News]
      theme: political
      tags: [political]
      tone: [grim, wry]
      matter: lag
      roles:
        giver:
          job: "{reader}"
        villain:
          job: signals chief
          says:
            offer: People aren't ready. I was going to tell them when they were ready.
            completion: As long as I didn't pass it on, it hadn't happened yet.
      text: Word from {origin} takes {delay} to get here. {Who} has found a gap in the numbering, and believes that {a message} arrived last spring and went no further than {villain.introduced}. The rumor is that {news}, which is awkward, because {since}.
      plea: It was stale when it came, and it's not improving.
      waiting: "{Villain} has had the numbering changed. It's letters now."
      ending: Everything that comes in is read out in the square now, even the advertisements.
      stakes: the town is planning its future on something that is not so.
      turns:
        - id: sat_on_dishs_raw_buffer
          goal: discovery
          thing: dish's raw buffer
          site: relay
          foe: signals guard
          text: The office copy has been shredded, but the big dish keeps everything that it hears for a year. The buffer is at {there}, and {villain} has ordered it cleaned on Friday.
          informant:
            job: dish greaser
            topic: how to read the buffer
            answer: Plug in at {inner} and wind back to April. It's the only one marked urgent.
            afterward: I thought the dish looked guilty.
          outcome: It's true, every word. People took it better than they took being kept in the dark.
        - id: sat_on_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: signals guard
          roles:
            ward:
              job: night operator
              says:
                offer: I took it down myself. I've been saying it over every night, so as not to lose a word.
                completion: That's all of it. Message ends. Oh, that's better.
          text: The operator who took it down, {ward.introduced}, was declared space-mad the next morning and has been dodging the orderlies ever since. {Ward} is at {there}, has it by heart, and can give the code that proves it came from {origin}.
          clue:
            target: Duty roster
            step: Find out who was on the night desk when the numbering skipped.
          outcome: "{Ward} recited it to the council, and the code checked. Now we can at least start arguing."
        - id: sat_on_printed_message
          goal: fetch
          thing: printed {message}
          site: house
          foe: signals guard
          text: Nothing from {origin} may lawfully be destroyed, and {villain} is a stickler. The {message} is at {there}, correctly stamped, in a file that no {reader} has clearance to open. Read aloud in the square, it becomes law.
          clue:
            target: Filing index
            step: Find the one file that has been signed out to a private address.
          outcome: I read it from the fountain. There was a long silence, and then somebody put a kettle on.
    - id: second_half
      title: [Message Continues, Part One of Two]
      theme: mystery
      tags: [mystery]
      tone: [heroic, wry, cosy]
      matter: lag
      text: After {delay} on the way, {a message} has come from {origin} to say that {news}. It ends with the word "however", at which point a moon passed in front of the dish. Since {since}, {who} would very much like the rest, and asking for a repeat would take a generation.
      plea: However what? I lie awake. However what?
      waiting: The town's split into people who think that it's good news and people who've met the government.
      ending: I've had the second half framed. The first half is in a drawer.
      stakes: the council must act on the first half by the end of the month.
      turns:
        - id: second_half_probes_memory
          goal: fetch
          thing: probe's memory
          site: derelict
          when: { terrain: [sky] }
          text: The signal went on past the moon, and anything that was listening on the far side will have caught it. The only candidate is {there}, whose receiver nobody ever switched off.
          informant:
            job: amateur astronomer
            topic: what lay in the beam's path
            answer: Just the one hulk. The recorder's in {inner}, if it has any tape left.
            afterward: I've been tracking that thing for years, and people said that it was pointless.
          outcome: It goes on, "this does not apply to colonies founded before the date above." We made it by nine days.
        - id: second_half_escort
          goal: escort
          plight: visiting
          site: field
          when: { terrain: [wilderness] }
          calm: true
          roles:
            ward:
              job: radio hobbyist
              says:
                offer: Oh, that? I got all of it. I assumed that everybody had.
                completion: I've a lot of other things that you may have missed. Did you hear about the comet?
          text: The moon's shadow did not cover the whole planet. {Ward.introduced} lives outside it, at {there}, with an aerial made from a bed frame, and writes down everything that the sky says. The council will accept the notebook only from its owner's hand.
          clue:
            target: Shadow track
            step: Plot the edge of the moon's shadow, and see who lives beyond it.
          outcome: The rest says that we may use our own judgment. Nobody from {origin} has ever said that before.
    - id: forged_from_home
      title: [Too Fresh, Faster Than Light]
      theme: mystery
      tags: [mystery]
      tone: [wry, grim]
      matter: lag
      roles:
        villain:
          job: commodity broker
          says:
            offer: Terrible news. I happened to be positioned for it.
            completion: Nobody could check for a generation. It seemed a shame not to.
      text: "{A message} from {origin} says that {news}, and in the uproar land is changing hands for nothing. {Who} has noticed that it uses a slang word which was coined here, last year, although it has supposedly been traveling for {delay}. {Villain.introduced} is doing all the buying."
      plea: Either somebody's broken the speed of light or somebody's a crook. I've tried to keep an open mind.
      waiting: My neighbor sold her house this morning, for the price of the door.
      ending: All the sales have been reversed. We're back to having no news at all, and it's bliss.
      stakes: in a week one person will own the town.
      turns:
        - id: forged_from_home_hidden_transmitter
          goal: discovery
          thing: hidden transmitter
          site: derelict
          when: { terrain: [sky] }
          foe: hired gun
          text: The signal did come from the right part of the sky, but two dishes a mile apart disagree about the angle, so its source is close. Exactly in line with {origin} lies {there}.
          informant:
            job: "{reader}"
            topic: how the message was authenticated
            answer: It had the right crest on it. If there's a transmitter, it would need the power in {inner}.
            afterward: I'm going to ask for more than a crest in future.
          outcome: There was a second message loaded, saying that it had all been a mistake. That was for when {villain} wanted to sell.
        - id: forged_from_home_stolen_cipher_wheel
          goal: fetch
          thing: stolen cipher wheel
          site: house
          foe: private guard
          text: It bore the correct seal, which can be made only with a cipher wheel that the first governor brought from {origin}. The one in the museum has turned out to be a cake mold. {Villain} is a trustee, and lives at {there}.
          informant:
            job: museum attendant
            topic: who last had the case open
            answer: A trustee, for cleaning. It went off in a hatbox marked for {inner}.
            afterward: I've been dusting a cake mold since June.
          outcome: It was still set to the same message. {Villain} had even kept the rough drafts.
    - id: enforcer_arrives
      title: [Orders Are Orders, Overtaken by Events]
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: lag
      roles:
        villain:
          job: fleet commissioner
          says:
            offer: I have my instructions. I left everyone I knew to carry them out.
            completion: If it didn't matter, then what did I come for?
      text: "{Villain.introduced} has arrived from {origin} with a warship and {a message}, having aged five weeks on a voyage of {delay} and more. It says that {news}, and {villain.subject} will hear no argument, although {since}. {Who} speaks for the town, and has been given three days to submit to martial law."
      plea: To the commissioner it's last month's decision. The people who made it are probably dead.
      waiting: They've started painting numbers on our doors.
      ending: The crew have been coming down in twos and threes. They can't go home either, so we're finding them rooms.
      stakes: the warship can flatten the town from orbit.
      turns:
        - id: enforcer_arrives_countermand
          goal: fetch
          thing: countermand
          site: relay
          foe: marine
          text: Light is faster than any ship, and a later order overtook this one on the way. It has been lying unread at {there}, in a naval code that the town could not open, and {villain's} marines have just been sent to secure the place.
          informant:
            job: "{reader}"
            topic: whether anything came in code
            answer: One, years ago. We put it in {inner}, and hung a calendar over it.
            afterward: To think that I nearly used the back for a shopping list.
          outcome: It cancels the whole mission. It was sent nine days after they left.
        - id: enforcer_arrives_kill
          goal: kill
          quarry: villain
          site: ship
          when: { terrain: [sky] }
          foe: marine
          text: The ship's own officers have read the newer mail and know that their orders are dead, but the guns answer to {villain's} pulse alone, and the first target is chosen. They will leave one airlock of {there} unwatched.
          informant:
            job: ship's lieutenant
            topic: whether the commissioner can be talked down
            answer: We've tried for three days. You'll find the door of {inner} unlocked. I won't say more than that.
            afterward: I've logged it as a failure of communications.
          outcome: The guns went slack at once. We've buried the commissioner facing {origin}.
          roles:
            villain:
              job: fleet commissioner
              says:
                offer: I have my instructions. I left everyone I knew to carry them out.
                completion: If it didn't matter, then what did I come for?
              at: site
    - id: pen_friend
      title: ["Yours, Eventually", Return of Post]
      theme: exploration
      tags: [exploration]
      tone: [cosy]
      matter: lag
      roles:
        giver:
          job: retired {reader}
      text: "{Who} once added a personal line to an official reply, and somebody at {origin} answered it. With {delay} each way, they have managed only a few letters, and have been in love since the second. The latest should have come with the {message} that has the town in uproar, and it did not."
      plea: Everyone's going on about how {news}. I'm sure that it's very important.
      waiting: I've been drafting my answer anyway. One likes to be prompt.
      ending: I've had to buy a second chair. At my age!
      turns:
        - id: pen_friend_undelivered_letter
          goal: discovery
          thing: undelivered letter
          site: relay
          calm: true
          text: When official traffic is heavy, private mail is shunted into a holding store at {there} and forgotten. {Giver} is braced for a black border, and would rather know.
          informant:
            job: mail sorter
            topic: where the overflow goes
            answer: To {inner}. Look under the seed catalogs. We all know that handwriting, and we've been worried too.
            afterward: Well? What did it say? No, don't. Well?
          step: Search the holding store in {inner} for one private letter.
          outcome: It says, "Tired of waiting. Taking the next ship." It docks in the spring.
        - id: pen_friend_escort
          goal: escort
          plight: stranded
          site: port
          calm: true
          roles:
            ward:
              job: retired postal clerk
              says:
                offer: I thought that I'd bring this one by hand. Is my hair all right? It's been frozen.
                completion: You're just like your punctuation.
          text: The port has meanwhile reported an elderly passenger off the sleeper ship, {ward.full}, who has no visa and no address, only an envelope with {giver's} name on it. {Ward} has been sitting at {there} for two days, too shy to ask the way.
          clue:
            target: Passenger list
            step: Compare the signature on the passenger list with the old letters.
          outcome: I said something, and {ward} answered straight away. We both jumped.
    - id: courier_came_home
      title: [Younger Than the Children, The Fast Courier]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: lag
      roles:
        victim:
          job: courier pilot
          says:
            offer: I was only gone five months. I keep telling them. I brought presents, and they're all too small.
            completion: You've got my father's face. Come here, let me look at it.
      text: "{Victim.full} flew to {origin} and back at nearly the speed of light, and has returned with {a message} saying that {news}. The council, which dislikes this, has declared that nobody so young can be the person who left, and has jailed {victim.them} as an impostor. {Who} was six at the time, and knows {giver.their} own parent."
      plea: I'm older than {victim} now. I knew the walk from right across the dock.
      waiting: They let me send in a parcel. I didn't know what to put. I put a drawing.
      ending: We're having dinner on Sundays. I get told to sit up straight, and I do.
      stakes: the message is true, and the town needs to act on it.
      turns:
        - id: courier_came_home_ships_clock
          goal: fetch
          thing: ship's clock
          tool: true
          site: port
          foe: council guard
          text: The courier's sealed clock shows how little time passed aboard, and its seal was set by this same council. It has been taken out of the ship and put away at {there}, where somebody has been told to drop it.
          informant:
            job: physics teacher
            topic: what the clock would prove
            answer: What I tell every class of twelve-year-olds. It's in {inner}. Two of that council passed my exam.
            afterward: I'm setting it as homework.
          outcome: Five months and two days, under their own seal. They had to unlock the door.
        - id: courier_came_home_escort
          goal: escort
          plight: held
          site: cell
          foe: council guard
          roles:
            ward:
              is: victim
            victim:
              job: courier pilot
              says:
                offer: I was only gone five months. I keep telling them. I brought presents, and they're all too small.
                completion: You've got my father's face. Come here, let me look at it.
              at: site
          text: Impostors are deported on the next outbound ship, and that would be another lifetime. It leaves tonight. Get {victim} out of {there} and in front of the old dock crew, forty of whom are ready to swear to the face.
          informant:
            job: retired dock hand
            topic: how to reach the prisoner
            answer: Through the laundry, to {inner}. {Victim} owes me ten credits from before, and I'd know that debt anywhere.
            afterward: Paid me, too. In the old notes.
          outcome: Forty pensioners stood up in the gallery and said hello. The council gave in.
