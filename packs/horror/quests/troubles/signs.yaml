# Something very large has noticed us.
quests:
  matters:
    sign:
      - {
          id: star,
          observer: astronomer,
          instrument: telescope,
          portent: a star that moves only while it is watched,
          symptom: sleep on their roofs,
          record: photographic plate,
          sect: Upward Brethren,
          arrival: the next clear night,
        }
      - {
          id: tide,
          observer: tide surveyor,
          instrument: tide gauge,
          portent: a second tide that follows no moon,
          symptom: leave their doors open toward the sea,
          record: tide chart,
          sect: Low Water Mission,
          arrival: the equinox,
        }
      - {
          id: wire,
          observer: telegraphist,
          instrument: receiver,
          portent: messages from the broken end of the ocean cable,
          symptom: blink in code,
          record: message tape,
          sect: Listening Circle,
          arrival: the cable's repair,
        }
      - {
          id: number,
          observer: mathematician,
          instrument: calculating engine,
          portent: a whole number between six and seven,
          symptom: find an extra finger when they count,
          record: page of proof,
          sect: Remainder Club,
          arrival: the next census,
        }
      - {
          id: color,
          observer: dye chemist,
          instrument: spectroscope,
          portent: a color that spreads from one thing to the next,
          symptom: call everything else gray,
          record: dyed swatch,
          sect: Bright Sisters,
          arrival: the next wash day,
        }
      - {
          id: quake,
          observer: seismologist,
          instrument: seismograph,
          portent: tremors spaced like footsteps,
          symptom: brace themselves at the same instant,
          record: smoked drum,
          sect: Doorkeepers,
          arrival: the last footfall,
        }
      - {
          id: word,
          observer: philologist,
          instrument: phonograph,
          portent: one word that babies say in every country,
          symptom: lose a word of their own each day,
          record: wax cylinder,
          sect: First Speakers,
          arrival: the choir festival,
        }
      - {
          id: note,
          observer: organ builder,
          instrument: great pipe,
          portent: a note too low to hear that is being answered,
          symptom: bleed slightly from the left ear,
          record: tuning fork,
          sect: Ground Bass Society,
          arrival: Easter morning,
        }
      - {
          id: map,
          observer: cartographer,
          instrument: theodolite,
          portent: a valley that gets wider without moving its sides,
          symptom: take hours to cross a room,
          record: survey sheet,
          sect: Inland Pilgrims,
          arrival: the new survey,
        }
      - {
          id: cloud,
          observer: meteorologist,
          instrument: barograph,
          portent: a cloud that has held its place for a year,
          symptom: walk with their heads bowed and their hats on,
          record: pressure chart,
          sect: Sheltered Flock,
          arrival: the first thunder,
        }
      - {
          id: slide,
          observer: naturalist,
          instrument: microscope,
          portent: pond creatures that line up to spell names,
          symptom: refuse to boil their water,
          record: glass slide,
          sect: Little Congregation,
          arrival: the opening of the new waterworks,
        }
      - {
          id: dream,
          observer: alienist,
          instrument: sleep recorder,
          portent: a staircase that all the town's sleepers are descending together,
          symptom: wake with aching knees,
          record: dream diary,
          sect: Fellowship of the Landing,
          arrival: the bottom step,
        }
      - {
          id: compass,
          observer: compass adjuster,
          instrument: dip needle,
          portent: a second north that is moving inland,
          symptom: lean slightly as they stand,
          record: deviation card,
          sect: True Northers,
          arrival: midwinter,
        }
      - {
          id: moon,
          observer: lunar photographer,
          instrument: long camera,
          portent: a crack in the moon with something wet behind it,
          symptom: cannot bear to see an egg broken,
          record: lantern slide,
          sect: Midwives,
          arrival: the full moon,
        }

  troubles:
    - id: last_observation
      title: ["The Last {record.title}", "Further Observations"]
      theme: mystery
      tags: [mystery]
      tone: grim
      matter: sign
      text: "{An observer} reported {portent}, and a week later took a hammer to the {instrument} and vanished. {Who} was sent the notes. Everyone to whom {giver} has shown them has been affected, and they now {symptom}."
      plea: The last line says, "It was not there until I looked." I've shown those notes to eleven people.
      waiting: I've been trying not to think about it. You can imagine how that goes.
      ending: The others are coming out of it. I've been asked what it was all about, and I said that I forget.
      turns:
        - id: the_first_record
          request: "Bring me the {record}, and don't look at it."
          goal: fetch
          thing: "{record}"
          site: ruin
          text: The notes are only a copy. The first {record} is at {there}, and as long as it exists the thing has been seen. Bring it back in a closed bag.
          informant:
            {
              job: "{observer's} assistant",
              topic: "how to know the {record} without looking",
              answer: "By touch. It's in {inner}, and it's the one that leans into your hand.",
              afterward: I was off with a cold that night.,
            }
          outcome: I put the {record} in the furnace, bag and all.
        - id: where_the_observer_went
          request: "Find the {observer}. I need to know what to do next."
          goal: discovery
          thing: "{observer's} hiding place"
          site: ruin
          text: The {observer} bought bricks, a month's food and a ticket to {there}. Find out what was so important to do before {arrival}.
          clue:
            {
              target: Smashed instrument,
              step: "Sift the pieces of the {instrument} for the part that was taken away.",
            }
          step: Break through the new wall in {inner}, and read what the {observer} wrote on it.
          outcome: So it can only come by way of someone who understands it, and the {observer} has seen to that.

    - id: the_welcome
      title: ["The {sect.title}", "A Welcome Prepared"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: sign
      roles:
        victim:
          {
            kin: any,
            at: site,
            says:
              {
                offer: I'm to be the first thing that it sees. It's a great privilege.,
                progress: I did think that there'd be more singing and less rope.,
                completion: I could feel it getting interested.,
              },
          }
        villain:
          {
            job: "former {observer}",
            at: site,
            says:
              {
                offer: It is coming in any case. We merely wish to be on good terms.,
                progress: I have checked the figures many times.,
                completion: Now it will have to choose for itself.,
              },
          }
      text: "The {sect} first met after the discovery of {portent}, and the members now {symptom}. They expect a visitor by {arrival}. {Who} has learned that {giver.their} {victim.kinship} {victim} is to be what it arrives in."
      plea: I was glad at first. I thought that it would be a way of meeting people.
      waiting: They've sent home the clothes. They said that a larger size would be needed.
      ending: We had supper together. I kept looking, and it was only ever the one person looking back.
      turns:
        - id: out_of_the_chair
          request: "Get {victim} out of that contraption."
          goal: escort
          plight: held
          roles: { ward: { is: victim } }
          site: chapel
          foe: believer
          text: "{Villain.introduced} has {victim} strapped to the {instrument} at {there}, for longer each night. Get {victim.them} away while there is still somebody to rescue."
          informant:
            {
              job: lapsed member,
              topic: how far it has gone,
              answer: "Ask for a childhood pet's name. If the answer's in the plural, leave.",
              afterward: I still miss the suppers.,
            }
          outcome: You were in time, or very nearly.
        - id: the_only_reckoner
          request: "Stop {villain} before the last reading."
          goal: kill
          quarry: villain
          site: chapel
          foe: believer
          text: Only {villain.introduced} can work the {instrument} that guides it in, and no locked door has held {villain.them} yet. It must end at {there}, before the last reading is taken.
          clue:
            {
              target: "Stolen {record}",
              step: "Work out the hour of the last reading from the {record} that {victim} left at home.",
            }
          outcome: It went by, I think. All the dogs lay down at once, and then got up again.

    - id: made_to_look
      unless: { terrain: [underwater, sky] }
      title: ["A Second Opinion", "Shown the {record.title}"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: sign
      roles:
        {
          villain:
            {
              job: "{observer}",
              at: site,
              says:
                {
                  offer: My assistants are volunteers.,
                  progress: Each of them gets a little further before the end.,
                  completion: "No. Take it away. I've never actually looked.",
                },
            },
        }
      text: "{Villain.introduced} is famous for discovering {portent}, but has never once used the {instrument}. Students do that, and afterward they {symptom}, and then stop eating. {Who} buried a daughter who was the seventh."
      plea: She's thanked in a footnote.
      waiting: There's an advertisement in today's paper for a keen young person.
      ending: The post has been abolished. I've had her name cut a little deeper.
      turns:
        - id: own_medicine
          request: "Get me her {record}. I'll see to the rest."
          goal: fetch
          thing: "{record}"
          site: office
          foe: college porter
          text: Her last {record} is sealed up at {there}. {Giver} wants it slipped among the exhibits for {villain's} public lecture, face up.
          informant:
            {
              job: laboratory assistant,
              topic: "how to handle the {record}",
              answer: "It's in {inner}, in black paper. Hum something, and keep your eyes on your shoes.",
              afterward: I would have been the ninth.,
            }
          outcome: "{Villain} looked at it for eleven minutes, and then asked to be taken home."
        - id: before_the_eighth
          request: "Don't let there be an eighth."
          goal: kill
          quarry: villain
          site: house
          foe: former student
          text: "{Villain} needs one more set of readings before {arrival}, and has engaged a whole class. The {instrument} is set up at {there}. {Giver} has tried the police and the university, and now wants {villain} dead."
          clue:
            {
              target: Daughter's letters,
              step: "Read the daughter's last letters, for the hour when {villain} is alone with the {instrument}.",
            }
          outcome: The class turned up and found the door locked. They went boating.

    - id: official_denial
      unless: { terrain: [underwater, sky] }
      title: ["Nothing to Report", "The {instrument.title} Question"]
      theme: political
      tags: [political]
      tone: wry
      matter: sign
      roles:
        {
          villain:
            {
              job: mayor,
              says:
                {
                  offer: There is no such thing and it is good for the town.,
                  progress: People have always done that. It's the air.,
                  completion: I have said from the first that something should be done.,
                },
            },
        }
      text: "The town's {observer} has found {portent}, and advises everyone to be elsewhere by {arrival}. {Villain.introduced} has ruled that this would harm the flower show. {Who} needs one more signature to order the trains, and more ratepayers every day {symptom}."
      plea: The {sect} have taken a stall. They've paid for it, so apparently that's all right.
      waiting: The council has agreed to regret the {instrument}.
      ending: We got everyone out for the day. The town's still there, though it's now the other way round.
      turns:
        - id: the_certified_expert
          step: Get {ward} out of {site}, and to the town hall.
          request: "Get {ward} off those premises, with a pen."
          goal: escort
          plight: held
          roles:
            {
              ward:
                {
                  job: "{observer}",
                  says:
                    {
                      offer: I was perfectly calm until the third committee.,
                      progress: "Is that the time? Then we should be running.",
                      completion: I've brought a diagram. They may want to sit down.,
                    },
                },
            }
          site: ward
          foe: hired attendant
          text: The signature must be that of {ward.introduced}, whom {villain} has sent to {there} for a rest. Get {ward.them} to the town hall.
          informant:
            {
              job: town clerk,
              topic: whether a patient's signature is valid,
              answer: "Only off the premises. One foot on the pavement will do.",
              afterward: I've stamped it. I'm on the first train.,
            }
          outcome: "{Ward} signed, and added several exclamation marks."
        - id: the_mayors_ticket
          request: "Find out where the mayor means to be that day."
          goal: discovery
          thing: mayor's luggage
          site: house
          foe: council watchman
          text: "{Villain} would sign at once if embarrassed, and has been seen studying the {record} in private. Look around {there} for evidence of the mayor's own plans."
          informant:
            {
              job: booking clerk,
              topic: "what {villain} has booked",
              answer: "I can't say. But I would look in {inner}, and count the trunks.",
              afterward: First class. One way.,
            }
          step: Find the packed trunks in {inner}, and note the date on the labels.
          outcome: Fourteen trunks, and the mayoral chain in a hatbox. It was signed by teatime.

    - id: the_outstation
      title: ["The Far Station", "Readings from Beyond"]
      theme: exploration
      tags: [exploration]
      tone: [heroic, grim]
      matter: sign
      text: "A party took {an instrument} somewhere quiet, in order to study {portent}. Their readings still come by post, but the covering notes have shrunk to one word, and the carriers who handle them {symptom}. {Who} raised the money for the expedition, and feels responsible."
      plea: The word is "nearer". I used to think that they meant themselves.
      waiting: Another {record} came today. It hadn't been through the post.
      ending: I've written to the families. I said that it was the cold.
      turns:
        - id: stop_the_instrument
          request: "Go out there and switch it off."
          goal: discovery
          thing: expedition's camp
          site: { name: old signal station, terrain: wilderness, gate: storm porch, inner: watch room }
          text: They set up the {instrument} at {there}. Find out who is still working it, and shut it down before {arrival}.
          informant:
            {
              job: carrier,
              topic: who hands over the mail,
              answer: "It comes out under the door. Last month I saw the fingers. I counted them twice.",
              afterward: No collection today.,
            }
          step: Find the camp in {inner}, and turn the {instrument} to the wall.
          outcome: All five of them, you say, and only the one chair needed.
        - id: the_one_who_refused
          request: "Bring the cook home, at least."
          goal: escort
          plight: stranded
          roles:
            {
              ward:
                {
                  job: camp cook,
                  says:
                    {
                      offer: "I never went near the {instrument}. I just did the dinners.",
                      progress: They stopped eating in March. They still like to be called.,
                      completion: Somebody should cancel the bacon.,
                    },
                },
            }
          site: { name: old signal station, terrain: wilderness, gate: storm porch, inner: pantry }
          foe: changed {observer}
          text: On the back of the last {record} someone has penciled "please fetch me". It is the hand of {ward.introduced}, who is shut in the pantry at {there}.
          clue:
            {
              target: Expedition stores list,
              step: "Work out from the stores list how long {ward} can hold out, and where the pantry is.",
            }
          outcome: With nobody to post them, the readings have stopped.
