# Work that broke into something.
quests:
  matters:
    digging:
      - {
          id: tunnel,
          works: railway tunnel,
          digger: navvy,
          find: a paved road running deeper into the hill,
          noise: marching,
          change: walk in step even when apart,
          sample: milestone,
          owner: railway contractor,
        }
      - {
          id: pit,
          works: coal pit,
          digger: hewer,
          find: a seam with a row of closed eyelids in it,
          noise: slow breathing,
          change: sleep twenty hours a day and smile,
          sample: fossil lash,
          owner: colliery agent,
        }
      - {
          id: sewer,
          works: sewer tunnel,
          digger: bricklayer,
          find: a second copy of the High Street,
          noise: doors being knocked at,
          change: no longer recognize their upstairs families,
          sample: door knocker,
          owner: borough engineer,
        }
      - {
          id: dam,
          works: reservoir dam,
          digger: puddler,
          find: a chapel with its pews facing the floor,
          noise: hymn singing,
          change: kneel with their foreheads in puddles,
          sample: hymn board,
          owner: waterworks chairman,
        }
      - {
          id: quarry,
          works: slate quarry,
          digger: rock splitter,
          find: the quarrymen's own signatures pressed between the layers,
          noise: pages turning,
          change: have begun to flake at the knuckles,
          sample: signed slate,
          owner: quarry owner,
        }
      - {
          id: bore,
          works: brewery well,
          digger: driller,
          find: something warm that flinched from the drill,
          noise: swallowing,
          change: cannot get enough to drink,
          sample: drill core,
          owner: brewery director,
        }
      - {
          id: barrow,
          works: barrow excavation,
          digger: laborer,
          find: a table freshly laid for the digging party,
          noise: chairs being drawn out,
          change: refuse all food from above ground,
          sample: gold cup,
          owner: gentleman antiquary,
        }
      - {
          id: salt,
          works: salt mine,
          digger: salt cutter,
          find: a ship with its lamps still lit,
          noise: a bell striking the watches,
          change: roll as they walk and weep brine,
          sample: ship's lantern,
          owner: salt merchant,
        }
      - {
          id: caisson,
          works: bridge caisson,
          digger: sandhog,
          find: a hatch in the riverbed bolted from above,
          noise: polite tapping,
          change: breathe only twice a minute,
          sample: bronze bolt,
          owner: bridge engineer,
        }
      - {
          id: crypt,
          works: cathedral crypt,
          digger: mason,
          find: the top of a much larger spire,
          noise: a deeper set of bells,
          change: say their prayers backward without noticing,
          sample: weathercock,
          owner: clerk of works,
        }
      - {
          id: peat,
          works: drainage cut,
          digger: ditcher,
          find: a ring of leathery people holding hands with one place empty,
          noise: counting,
          change: have turned brown and stopped aging,
          sample: plaited noose,
          owner: land improver,
        }
      - {
          id: tin,
          works: tin mine,
          digger: tributer,
          find: a shaft being dug upward from below,
          noise: picks keeping their own shift,
          change: shield their eyes from candles,
          sample: tiny pick,
          owner: mine purser,
        }
      - {
          id: tube,
          works: underground railway,
          digger: shield hand,
          find: a finished platform with people's luggage on it,
          noise: a train that never arrives,
          change: stand at the edges of things and wait,
          sample: unclaimed suitcase,
          owner: company promoter,
        }
      - {
          id: chalk,
          works: chalk pit,
          digger: lime burner,
          find: one rib that ran the length of the parish,
          noise: a heartbeat every hour,
          change: have grown a foot and are still growing,
          sample: cup of marrow,
          owner: cement maker,
        }

  troubles:
    - id: shift_not_up
      title: ["The Night Shift", "Nine Below"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: digging
      roles:
        {
          victim:
            {
              kin: any,
              job: "{digger}",
              at: site,
              says:
                {
                  offer: "Put that lamp out. They think that I'm one of them.",
                  progress: "Don't listen to it. Sing something.",
                  completion: "Is that daylight? It looks so thin.",
                },
            },
        }
      text: "The night shift at the {works} broke through to {find}, and did not come up. Listeners at the top report the sound of {noise}. {Who} can also hear {giver.their} {victim.kinship} {victim}, tapping a family knock."
      plea: The company's bricking it up on Monday. They say that nobody could be alive. I know that knock.
      waiting: It's slower today, but it's there.
      ending: We sleep with the lamp lit, and we don't talk about the other eight.
      turns:
        - id: by_the_old_way
          request: "Go down the air shaft and bring {victim} up."
          goal: escort
          plight: stranded
          roles: { ward: { is: victim } }
          site: { name: "{works}", terrain: dungeon, gate: air shaft, inner: breakthrough }
          foe: changed {digger}
          text: An air shaft still leads into {site}. The rest of the shift are down there too, but they {change}, and will not want {victim} to leave.
          informant:
            {
              job: "retired {digger}",
              topic: how to get past the rest of the shift,
              answer: "Carry a tool and look as if you're going deeper. They only stop people going up.",
              afterward: I saw the same at fourteen. We bricked that up too.,
            }
          outcome: You brought up one, and I've checked, and it's the right one.
        - id: what_was_taken_up
          request: "Get the {sample} back, and we'll try a trade."
          goal: fetch
          thing: "{sample}"
          site: office
          foe: company watchman
          text: The way closed when the {owner} carried off {a sample} as a souvenir. It is at {there}. Whatever is below seems to be holding the shift against its return.
          informant:
            {
              job: timekeeper,
              topic: what the tapping spells,
              answer: "It's a receipt. One {sample} out, nine hands in.",
              afterward: I've clocked them all off.,
            }
          outcome: We lowered the {sample}, and they sent up {victim}. Only the one. I suppose that it had been chipped.

    - id: works_must_go_on
      unless: { terrain: [underwater, sky] }
      title: ["No Cause for Alarm", "The {works.title} Inquiry"]
      theme: political
      tags: [political]
      tone: [grim, wry]
      matter: digging
      roles:
        {
          villain:
            {
              job: "{owner}",
              says:
                {
                  offer: It is a geological feature.,
                  progress: Output has never been higher. They don't even stop for meals.,
                  completion: "Have you any idea what this will do to the shares?",
                },
            },
        }
      text: "Workers at the {works} have uncovered {find}, and those who saw it {change}. {Villain.introduced} finds them more productive, and wants the opening widened. {Who} has until the board meets to get the work stopped."
      plea: They're advertising for two hundred more hands. Families preferred.
      waiting: You can hear {noise} from the market square now.
      ending: The {works} is closed pending inquiries. I mean to see that they pend forever.
      turns:
        - id: the_inspectors_report
          request: "Get me the report, every page."
          goal: fetch
          thing: inspector's report
          site: office
          foe: company watchman
          text: A government inspector went down, and wrote one report before he too was changed. {Villain} is using {a sample} as a paperweight on it, at {there}.
          informant:
            {
              job: typist,
              topic: what the report says,
              answer: "Four pages of sense, and then eleven about the sound of {noise}. Show them both parts.",
              afterward: I've had to stop typing. My fingers kept going on with it.,
            }
          outcome: The board got as far as page five, and voted.
        - id: the_one_who_looked_away
          step: Bring {ward} from {inner} to the board meeting.
          request: "Reach {ward} before the rest of the gang does."
          goal: escort
          plight: hiding
          roles:
            {
              ward:
                {
                  job: "{digger}",
                  says:
                    {
                      offer: I was tying my boot. That's the only reason.,
                      progress: "That's my mate behind us. Don't wave.",
                      completion: I'll say it once. Then I want a job on a roof.,
                    },
                },
            }
          site: refuge
          foe: changed {digger}
          text: "{Ward.introduced} is the only one of that gang still fit to testify, and is hiding at {there}. The others are going from house to house, wanting to show {ward.them} the {sample}."
          clue:
            {
              target: Unclaimed wages,
              step: "Check the pay list at the {works} for the one hand who has stopped coming.",
            }
          outcome: The board heard {ward} out, and then looked through the window at who was waiting.

    - id: sealed_in
      unless: { terrain: [underwater, sky] }
      title: ["Bricked Up", "The Order to Seal"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: digging
      roles:
        {
          villain:
            {
              job: "{owner}",
              at: site,
              says:
                {
                  offer: You didn't see it. I would give the same order again.,
                  progress: They weren't calling for help. They were calling us in.,
                  completion: Listen. They've got as far as the cellar.,
                },
            },
        }
      text: "When the diggers at the {works} came on {find}, {villain.introduced} had it walled up with twelve people inside. {Who} lost a brother there, and has been paid for him as an absentee. The sound of {noise} now follows {villain} from house to house."
      plea: They docked him the half shift. It's on the slip.
      waiting: "{Villain} has moved again. It takes them about a week to catch up."
      ending: It's stopped under the town. I went and put my ear to the ground, to be sure.
      turns:
        - id: undermining_the_town
          request: "Get to {villain} before they reach the school."
          goal: kill
          quarry: villain
          site: house
          foe: company watchman
          text: The twelve are tunneling after {villain}, and streets are falling in behind them. {Villain} has now gone to {there}, beyond the infant school. They will stop when {villain} is dead, by whatever hand.
          informant:
            {
              job: "{digger}",
              topic: how long there is,
              answer: "They were always a good gang. Forty feet a night, and they're at the playground wall.",
              afterward: They've downed tools.,
            }
          outcome: The floor opened afterward, you say, and the body was taken in quite gently.
        - id: the_written_order
          request: "I want that order in the coroner's hand."
          goal: fetch
          thing: sealing order
          site: office
          foe: company watchman
          text: The order was put in writing, with the time, and a note that voices could be heard. It is at {there}, in a drawer with {a sample}. {Giver} wants it read at the inquest.
          informant:
            {
              job: bricklayer's mate,
              topic: who kept the order,
              answer: "I asked for it in writing, and it was taken off me after. Try {inner}.",
              afterward: One of them handed me a brick that I had dropped.,
            }
          outcome: The jury asked to hear the part about the voices again.

    - id: survey_the_find
      title: ["Beyond the {works.title}", "The Unmeasured Part"]
      theme: exploration
      tags: [exploration]
      tone: [grim, heroic]
      matter: digging
      text: "The {works} was abandoned when it opened on {find}. That was a mile away. {Who} has begun to hear {noise} under {giver.their} own kitchen, and needs to know how far the thing extends."
      plea: I don't want it fought. I want it measured, so that I know how far to move.
      waiting: The cups have been walking off the dresser.
      ending: I've laid your figures over the county map. I'm going to try the coast.
      turns:
        - id: pace_it_out
          request: "Take the chain, and be out within the hour."
          goal: discovery
          thing: far end
          site: { name: "{works}", terrain: dungeon, gate: boarded entrance, inner: breakthrough }
          text: Go into {site} with a measuring chain, and find where it stops. Those who stay more than an hour {change}.
          informant:
            {
              job: "{digger}",
              topic: how to keep track of the hour,
              answer: "Take a candle cut to length. When you stop minding that it's going out, run.",
              afterward: You were fifty-eight minutes.,
            }
          step: Go on past {inner}, and chain the distance to the far end.
          outcome: So that wasn't the end that you reached. It was a corner.
        - id: the_surveyors_book
          request: "Bring up the field book. Leave the surveyors."
          goal: fetch
          thing: surveyor's field book
          site: { name: "{works}", terrain: dungeon, gate: boarded entrance, inner: far heading }
          foe: changed {digger}
          text: A surveyor mapped it at the time, and left the field book in {site}, under {a sample}. The chain gang are still with it. They {change}.
          clue: { target: Works plan, step: "Find the last station that was marked on the plan of the {works}." }
          outcome: The book is filled in up to last week.

    - id: who_is_digging
      title: ["Overtime", "Fresh Spoil"]
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: digging
      text: "The {works} was shut for good when the diggers came on {find}, yet its spoil heap grows every night. {Who} meant to report this, and then noticed the blisters on {giver.their} own hands."
      plea: I go to bed at ten, and I wake up worn out. This morning there was {a sample} in the sink.
      waiting: I tied my ankle to the bed. It was retied in a better knot.
      ending: I slept until nine, and woke up clean. Half the town was late for work.
      turns:
        - id: the_night_roll
          calm: true
          request: "Follow us tonight. Don't wake me."
          goal: discovery
          thing: night roster
          site: { name: "{works}", terrain: dungeon, gate: forced gate, inner: new heading }
          foe: sleeping neighbor
          text: The baker and the curate have the same blisters. Follow them into {site} tonight, and find out who is calling the roll.
          clue:
            {
              target: Muddy nightshirts,
              step: "Count the muddy nightshirts on the washing lines, and pick a sleeper to follow.",
            }
          step: Reach {inner}, and take down the roster that is chalked there.
          outcome: It was in my writing. I'm the foreman. I've rubbed us all out.
        - id: the_knocker_up
          request: "Kill it before it gets to my window."
          goal: kill
          quarry: beast
          beast: knocker-up
          site: { name: "{works}", terrain: dungeon, gate: forced gate, inner: new heading }
          foe: sleeping neighbor
          text: Something comes out of {site} at midnight and taps on forty bedroom windows, with a sound like {noise}. It needs about a week's more digging to get the rest of itself out.
          informant:
            {
              job: insomniac,
              topic: what comes down the street,
              answer: "It's very thin, and it does the upstairs windows without a pole. It goes back in last.",
              afterward: I slept for an hour yesterday.,
            }
          outcome: You say that it was only a finger. Well, it's a start.
