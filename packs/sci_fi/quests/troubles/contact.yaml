quests:
  troubles:
    - id: bad_first_word
      title: [Opening Remarks, "What We Said to the {aliens.title}"]
      theme: political
      tags: [political]
      tone: [wry, heroic]
      matter: contact
      roles:
        giver:
          job: contact linguist
      text: The {aliens} speak {speech}, which was not understood at the first meeting, when {blunder}. {Who} has finally worked out what that meant, and it was a declaration of war, in unusually coarse terms. Their answer is due in three days.
      plea: I'd like to tell you that it was ambiguous. It brought in their mothers.
      waiting: I've drafted an apology. One slip in the second line and it's a recipe.
      ending: We're at peace. They've kept the original remark, and use it when they drop things.
      stakes: their fleet is a great deal older than ours.
      turns:
        - id: bad_first_word_gift
          goal: fetch
          thing: "{gift}"
          site: house
          foe: private guard
          text: Among the {aliens}, anything can be unsaid by handing back the gift that opened the meeting. That was {a gift}, and an official who took it for a souvenir has it at {there} and refuses to part with it.
          informant:
            job: protocol clerk
            topic: how the gift must be returned
            answer: Backward, and looking ashamed. It's in {inner}, being used as an ashtray, so rinse it.
            afterward: You looked very ashamed. They were impressed.
          outcome: They took it back, went out, and came in again as if we'd never met.
        - id: bad_first_word_escort
          goal: escort
          plight: visiting
          site: field
          when: { terrain: [wilderness] }
          roles:
            ward:
              job: supply driver
              says:
                offer: Them? We chat most days. I didn't know that it was supposed to be hard.
                completion: I told them that the boss is an idiot. They've got a word for that. It's the same as "boss".
          text: The {aliens} keep asking for "the one who talks properly". This proves to be {ward.introduced}, who has been swapping {craving} with them at {there} for a year without telling anybody. Get {ward.them} to the table before the answer comes.
          clue:
            target: Stores ledger
            step: Find out who has been signing for so much in the way of {craving}.
          outcome: "{Ward} said about four words, and they all fell about. I think it was laughter."
        - id: bad_first_word_alien_phrase_wall
          goal: discovery
          thing: alien phrase wall
          site: alien
          text: The {aliens} have met other species, and left a primer for them at {there}, beside a pool of {needs}. Lesson one is presumably how to say sorry. {Giver} needs it copied exactly, and has packed {craving} in case {a alien} is on duty.
          clue:
            target: "{gift}"
            step: Hold the {gift} to the light, and read the map inside it.
          outcome: Lesson one is "Please excuse us, we are new." It seems that everybody does it.
    - id: envoy_in_a_tank
      title: [Specimen One, The Missing Envoy]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: contact
      roles:
        villain:
          job: research director
          says:
            offer: It hasn't said that it objects. Not in any language that I'm obliged to recognize.
            completion: We'd have learned so much from the inside of it.
      text: The first {alien} to visit a human town went out to look at the shops and never came back. {Who} was its guide, and has learned that {villain.introduced} has it in a tank, labeled as wildlife. It cannot live long without {needs}, and the other {aliens} have begun to ask.
      plea: It trusted me. It only wanted to know where we get {craving}.
      waiting: They asked again today. I said that it was resting. I've never lied to another species before.
      ending: It's with its own people. It has told them that some of us came to get it, and they're thinking that over.
      stakes: the visitors will judge the whole species by this.
      turns:
        - id: envoy_in_a_tank_envoys_tank
          goal: fetch
          thing: envoy's tank
          site: lab
          foe: lab guard
          text: The dissection is booked for tomorrow, at {there}. The tank has wheels and an hour's battery. The {aliens} speak {speech}, so {giver} has taught you how to say "friend", or something close to it.
          informant:
            job: lab assistant
            topic: how the tank is unhooked
            answer: Blue hose last. It's in {inner}. It's been trying to teach me to count.
            afterward: I'd got up to nine.
          step: Unhook the tank in {inner}, say "friend", and wheel it out.
          outcome: It says that what you told it was "soup", but that it understood.
        - id: envoy_in_a_tank_interview_recording
          goal: discovery
          thing: interview recording
          site: data
          foe: lab guard
          text: Wildlife has no rights, but anything that can ask for a lawyer does. The lab's own cameras caught the {alien} doing just that, over and over, and the recording at {there} would get a warrant within the hour.
          clue:
            target: Lab report
            step: Read what the lab calls "repetitive distress behavior", and translate it.
          outcome: The marshals went in with the warrant and a drum of everything it needed. It was still asking, politely.
    - id: trade_goods
      title: ["A Taste for {craving.title}", Fair Exchange]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry]
      matter: contact
      text: The {aliens} have been offered medicine, mathematics and the works of every great poet, and want none of it. What they want is {craving}, which they came across by accident. {Who} supplied the first sample, has run out, and has a queue of them waiting patiently outside.
      plea: They paid me with {a gift}. The university says that it's worth more than the town.
      waiting: There are more of them today. They've brought something to sit on.
      ending: They've put in a standing order. I'm told that I'm now the human race's largest exporter.
      stakes: this is the only thing that they have ever asked us for.
      turns:
        - id: trade_goods_collectors_crate
          goal: fetch
          thing: collector's crate
          site: derelict
          when: { terrain: [sky] }
          text: A settler who was mad about {craving} shipped a lifetime's hoard out from Earth, and it got as far as {there}. The crate should be intact. The {aliens} speak {speech}, and have been saying "please" since Tuesday.
          informant:
            job: settler's grandchild
            topic: how to know the crate
            answer: It's in {inner}, and it's bigger than the one with the furniture. Grandma never forgave him.
            afterward: He always said that somebody would appreciate it one day.
          outcome: They opened it together, and went completely still. I had to look away.
        - id: trade_goods_escort
          goal: escort
          plight: visiting
          site: lodging
          calm: true
          roles:
            ward:
              job: retired hobbyist
              says:
                offer: Forty years I've been boring people about {craving}. You say that they came how far?
                completion: They asked a follow-up question. Nobody has ever asked a follow-up question.
          text: Better than more samples would be somebody who understands them. The colony's one authority on {craving} is {ward.introduced}, who lives at {there}, seldom goes out, and has assumed that the invitations were a joke.
          clue:
            target: Club newsletter
            step: Find the only subscriber to a newsletter about {craving}.
          step: Convince {ward} that it is no joke, and walk {ward.them} from {inner} to the meeting.
          outcome: "{Ward} has been talking for nine hours, and they've sent home for their families."
    - id: false_interpreter
      title: [Lost in Translation, Sole Interpreter]
      theme: mystery
      tags: [mystery]
      tone: [wry, grim]
      matter: contact
      roles:
        villain:
          job: official interpreter
          says:
            offer: It's a very subtle language. I wouldn't expect you to follow.
            completion: I got the first word wrong, and after that it was easier to keep going.
      text: Only {villain.introduced} can understand the {aliens}, who speak {speech}, and it is remarkable how often they demand things that {villain.subject} would like. {Who} has noticed that they have made exactly the same statement at every meeting for two years, and that it is getting more emphatic.
      plea: Last month it meant mineral rights. This month it meant a bigger apartment.
      waiting: They said it again today. One of them looked straight at me.
      ending: We've answered them at last. They were very decent about the delay.
      stakes: whatever they are saying, they crossed eleven light-years to say it.
      turns:
        - id: false_interpreter_first_expeditions_glossary
          goal: fetch
          thing: first expedition's glossary
          site: house
          foe: private guard
          text: The expedition that first met the {aliens} compiled a glossary, which {villain} reported lost. A cleaner has seen it at {there}. It need only be good for one sentence.
          informant:
            job: cleaner
            topic: where the glossary is kept
            answer: In {inner}, under the short leg of the table. It's never been opened.
            afterward: The table rocks now. I've said nothing.
          outcome: The sentence is, "Excuse us, your reactor is leaking." It was, too.
        - id: false_interpreter_alien_diagram
          goal: discovery
          thing: alien diagram
          site: alien
          text: Lately the {aliens} have given up on words and keep leading people toward {there}, which {villain} says is a sacred place and forbidden. {Giver} thinks that they have drawn us a picture.
          clue:
            target: Line of markers
            step: Follow the markers that the {aliens} have set out, each with {a gift} on top.
          step: Find the diagram in {inner}, and copy it exactly.
          outcome: It's our moon, with a crack in it, and a date. We have just enough time to move the town.
    - id: staged_attack
      title: ["Blamed on the {aliens.title}", No Survivors but One]
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: contact
      roles:
        villain:
          job: arms contractor
          says:
            offer: You can't reason with them. I've staked a great deal on that.
            completion: There'd have been a war sooner or later. I only wanted it this quarter.
      text: An outpost was wiped out {span} ago, and {a gift} was left in the ashes to show that the {aliens} did it. {Who} lost a daughter there, and does not believe it, since they cannot survive away from {needs} and the attackers used the stairs. {Villain.introduced} has sold the fleet a great many missiles since.
      plea: She liked them. She was learning to speak {speech}. I won't have them killed in her name.
      waiting: They've put her face on the recruiting posters.
      ending: The fleet has stood down. One of the {aliens} came to the funeral, and stayed at the back.
      stakes: the fleet sails in a week.
      turns:
        - id: staged_attack_outposts_door_log
          goal: discovery
          thing: outpost's door log
          site: field
          when: { terrain: [wilderness] }
          foe: mercenary
          text: The ruins, at {there}, have been closed to everyone but {villain's} own investigators. The airlock kept a record of each suit that passed through it, in a box that they may not have known to look for.
          informant:
            job: outpost's builder
            topic: where the lock keeps its log
            answer: Under the sill of {inner}. I put it there so that it'd survive anything. I didn't mean this.
            afterward: Eight suits. I'd hoped that I was wrong.
          outcome: Eight human suits, all on {villain's} payroll. One of them wiped its feet.
        - id: staged_attack_kill
          goal: kill
          quarry: villain
          site: ship
          when: { terrain: [sky] }
          foe: mercenary
          text: One outpost was not quite enough to carry the vote, and a deserter says that a school is next. {Villain} is aboard {there} with the same eight mercenaries and another {gift}, and no marshal can get there in time.
          informant:
            job: deserter
            topic: how the ship can be approached
            answer: From astern, in the drive's shadow. {Villain} directs it all from {inner}.
            afterward: I held the door at the outpost. That's all I did. I held the door.
          outcome: The marshals found the plans for the school on the table. The children had a spelling test that day.
          roles:
            villain:
              job: arms contractor
              says:
                offer: You can't reason with them. I've staked a great deal on that.
                completion: There'd have been a war sooner or later. I only wanted it this quarter.
              at: site
    - id: left_behind
      title: ["The Smallest {alien.title}", Left on the Dock]
      theme: rescue
      tags: [rescue]
      tone: [cosy, heroic]
      matter: contact
      text: After the {aliens} ended their visit, {who} found a very small one asleep in a laundry cart. It has been living in the bathroom ever since, on improvised {needs}, and has developed a passion for {craving}. Its people's ship is still accelerating, and will soon be too fast to turn back.
      plea: They speak {speech}, and I've picked up one word. I think it's "Mom".
      waiting: It's grown. It's had the towel rail off.
      ending: They came back for it. The bathroom's very quiet, and I keep leaving the light on.
      stakes: its parents may think that it was stolen.
      turns:
        - id: left_behind_signal_encoder
          goal: fetch
          thing: signal encoder
          site: relay
          text: No ordinary radio can say anything that the {aliens} would notice. The encoder that was built for their visit has been mothballed at {there}, and the child can do the talking if it is held up to the thing.
          informant:
            job: signals officer
            topic: whether the encoder still works
            answer: It should. It's in {inner}, under a sheet. We were told that they wouldn't be back for a century.
            afterward: I've never seen a ship that size turn so fast.
          outcome: It said about three words, and their drive went out like a match.
        - id: left_behind_escort
          goal: escort
          plight: stranded
          site: wreck
          when: { terrain: [sky, underwater] }
          roles:
            ward:
              job: tug pilot
              says:
                offer: I can catch them. I'll need both tanks, no cargo and nobody telling me the odds.
                completion: It held my finger the whole way. Well, it held something of mine with something of its.
          text: Only one pilot has ever matched speed with that ship. {Ward.introduced} is willing to try it again with a passenger, but went out to {there} for a spare fuel pump and has got trapped inside.
          clue:
            target: Flight plan
            step: Pull {ward's} flight plan from the port's records.
          outcome: "{Ward} made the handover with a cupful of fuel to spare, and they gave {ward.them} a tow home and {a gift}."
