# A haunting, and the death behind it.
quests:
  matters:
    haunting:
      - {
          id: maid,
          shade: laundry maid,
          building: boarding school,
          haunt: wet sheets are found wrung into ropes every morning,
          verdict: fell into the copper,
          truth: was held under for knowing whose child she carried,
          relic: thimble,
          culprit: headmaster's agent,
        }
      - {
          id: sweep,
          shade: climbing boy,
          building: bank,
          haunt: soot falls in a bricked-up fireplace and coughing follows,
          verdict: ran away to sea,
          truth: stuck in the flue and was left there to save the brickwork,
          relic: scraper,
          culprit: builder,
        }
      - {
          id: bride,
          shade: bride,
          building: seaside hotel,
          haunt: the bath in one room fills by itself to the same line,
          verdict: fainted in the water,
          truth: was insured on the Monday and drowned on the Friday,
          relic: hair comb,
          culprit: commercial traveler,
        }
      - {
          id: signalman,
          shade: signalman,
          building: railway station,
          haunt: the danger bell rings for a line that was taken up,
          verdict: was drunk at his post,
          truth: had been kept on duty for thirty hours and begged for relief,
          relic: whistle,
          culprit: traffic manager,
        }
      - {
          id: governess,
          shade: governess,
          building: manor house,
          haunt: the children's sums are corrected overnight in wet ink,
          verdict: left without notice,
          truth: was locked in the box room when the family went abroad,
          relic: slate pencil,
          culprit: land agent,
        }
      - {
          id: drummer,
          shade: drummer boy,
          building: drill hall,
          haunt: dried peas dance on every table at dawn,
          verdict: died of fever,
          truth: was flogged to death for an officer's theft,
          relic: drumstick,
          culprit: quartermaster,
        }
      - {
          id: singer,
          shade: soprano,
          building: theater,
          haunt: one held note cracks the lamp glasses after closing,
          verdict: missed her footing,
          truth: went through a trapdoor that had been unbolted for her,
          relic: throat spray,
          culprit: stage manager,
        }
      - {
          id: pauper,
          shade: pauper,
          building: workhouse,
          haunt: a spoon scrapes an empty bowl inside the wall,
          verdict: refused all food,
          truth: was starved while the rations were sold,
          relic: tin spoon,
          culprit: relieving officer,
        }
      - {
          id: ringer,
          shade: bell ringer,
          building: parish hall,
          haunt: every cord and bootlace ties itself in a noose,
          verdict: hanged himself,
          truth: was hoisted by five men as a joke and forgotten over their beer,
          relic: muffler,
          culprit: publican,
        }
      - {
          id: lodger,
          shade: lodger,
          building: boarding house,
          haunt: rent appears on the hall table in earthy coins,
          verdict: emigrated,
          truth: was put under the scullery floor for the sake of his pension,
          relic: latchkey,
          culprit: rent collector,
        }
      - {
          id: piecer,
          shade: mill girl,
          building: cotton mill,
          haunt: long red hairs are woven into the cloth,
          verdict: was larking by the belts,
          truth: was sent to clean a running machine with its guard off,
          relic: clog,
          culprit: overseer,
        }
      - {
          id: nurse,
          shade: night nurse,
          building: cottage hospital,
          haunt: patients are tucked in so tightly that they must be cut out,
          verdict: took the morphia herself,
          truth: was silenced for counting the surgeon's mistakes,
          relic: fob watch,
          culprit: dispenser,
        }
      - {
          id: pilot,
          shade: harbor pilot,
          building: customs house,
          haunt: seaweed is found on the stairs one step higher each day,
          verdict: mistook the channel,
          truth: was sent out on a ship that was meant to sink,
          relic: spyglass,
          culprit: shipping agent,
        }
      - {
          id: printer,
          shade: compositor,
          building: newspaper office,
          haunt: the same obituary sets itself in every edition,
          verdict: was careless with the benzine,
          truth: was locked in when the place was fired for the insurance,
          relic: composing stick,
          culprit: business manager,
        }

  troubles:
    - id: false_verdict
      unless: { terrain: [underwater, sky] }
      title: ["The {shade.title} Objects", "Death by Misadventure"]
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: haunting
      roles:
        {
          villain:
            {
              job: "{culprit}",
              at: site,
              says:
                {
                  offer: "There was an inquiry. The {shade} {verdict}.",
                  progress: "I sleep perfectly well, in the daytime.",
                  completion: "It's here, isn't it? You brought it in with you.",
                },
            },
        }
      text: "At the {building}, {haunt}. It began when the record was made to say that {a shade} {verdict}. {Who} signed that record, knowing that the {shade} {truth}."
      plea: I was paid ten pounds for my name. I've tried giving it to charity, and it's back in my pocket by night.
      waiting: It has started at my own house now.
      ending: I've made my statement, and I'll likely go to prison. It was quiet last night.
      turns:
        - id: the_kept_proof
          request: "Get the {relic} away from {villain}, and I'll tell the truth."
          goal: fetch
          thing: "{relic}"
          site: house
          foe: hired attendant
          text: "{Villain.introduced} was to blame, and took the {shade's} {relic} from the scene. It is at {there}, and with it {giver} can have the case reopened."
          informant:
            {
              job: housemaid,
              topic: "why {villain} has not got rid of the {relic}",
              answer: "It's been in the river twice and the furnace once. Now it's in {inner}, under a flatiron.",
              afterward: I've given notice.,
            }
          outcome: When the coroner put the {relic} on the table, it slid along to {villain}.
        - id: the_silencer
          request: "It's {villain} or me now, and I still have a confession to make."
          goal: kill
          quarry: villain
          site: hideout
          foe: hired bruiser
          text: "{Villain.introduced} was to blame, and believes that the {shade} will stop once no witness is left. Two are dead already. {Giver} is the last, and asks that {villain} be reached first, at {there}."
          clue:
            {
              target: List of witnesses,
              step: "Search the {building} for {villain's} list of witnesses, and the address on the back.",
            }
          outcome: They say that {villain} was found holding {a relic}. You didn't put it there, did you?

    - id: it_has_stopped
      unless: { terrain: [underwater, sky] }
      title: ["All Quiet at the {building.title}", "The Missing {shade.title}"]
      theme: rescue
      tags: [rescue]
      tone: [cosy, wry]
      matter: haunting
      roles:
        {
          villain:
            {
              job: showman,
              at: site,
              says:
                {
                  offer: "Sixpence to see it, and a shilling after dark.",
                  progress: It's sulking. They all do at first.,
                  completion: I'm well out of it. It was doing things to my dreams.,
                },
            },
        }
      text: "For sixty years the {building} has been haunted by {a shade}. As a rule {haunt}, and nobody minds, but there has been nothing for {span}. {Who} always says good night to it, and is worried."
      plea: It's never been away from the {building}. It won't know anybody.
      waiting: I've been leaving the landing light on. Silly, really.
      ending: It started up again at ten past two. I turned over and slept like a child.
      turns:
        - id: on_exhibition
          request: "Do fetch the {relic} back. Talk to it on the way."
          goal: fetch
          thing: "{relic}"
          site: den
          foe: fairground hand
          text: The {shade} goes wherever its {relic} goes, and {villain.introduced} has stolen that for a ghost show at {there}. Bring the {relic} home, and walk slowly enough to be followed.
          informant:
            {
              job: ticket seller,
              topic: "where the {relic} is kept between shows",
              answer: "In {inner}, in a ring of salt. You can hear it going round and round.",
              afterward: I'm glad. It sounded so young.,
            }
          outcome: The {relic} is back on its shelf, and I've dusted.
        - id: the_bigger_thing
          request: "Kill that creature before it gets to ours."
          goal: kill
          quarry: beast
          beast: ghost eater
          site: hideout
          text: "{Villain.introduced} has brought a ghost eater to town, and hires it out to clear houses. It has chased the {shade} from the {building} to {there}, and must be destroyed before it feeds."
          clue:
            {
              target: "Dropped {relic}",
              step: "Find the {shade's} {relic} in the street, and follow the cold from there.",
            }
          outcome: Something came in with you when you opened the door, and went straight upstairs.

    - id: not_dead_yet
      unless: { terrain: [underwater, sky] }
      title: ["Early for a Ghost", "The Next {shade.title}"]
      theme: mystery
      tags: [mystery]
      tone: grim
      matter: haunting
      text: "At the {building}, {haunt}. A medium says that it is {a shade} who {truth}. {Who} has been through all the records, and no such thing has ever happened there."
      plea: I asked the medium what year the poor soul died. She went white and asked me what year it was now.
      waiting: It's getting stronger. I think that means nearer.
      ending: It's fainter at the {building} now. It hasn't stopped.
      turns:
        - id: written_in_advance
          request: "Go through {villain's} desk, and look at the dates."
          goal: discovery
          thing: postdated report
          site: office
          foe: night porter
          roles: { villain: { job: "{culprit}" } }
          text: Such a person is expected at the {building} next week, by arrangement with {villain.introduced}. Search {villain's} papers at {there} for any sign that the death is still to come.
          informant:
            {
              job: medium,
              topic: what else the voice said,
              answer: "That they'll say the {shade} {verdict}, and that it's already been typed.",
              afterward: I've had nothing from that one since. I do hope that's good.,
            }
          step: Find the report of the {shade's} death in {inner}, and read its date.
          outcome: Next Friday, and already signed. I've put the {shade} on a train.
        - id: same_relic
          request: "Get that parcel before it's sent."
          goal: fetch
          thing: new {relic}
          site: store
          text: The ghost has left an old, stained {relic} on the stairs. Its twin, with the same flaw, is lying new at {there} in a parcel for the {building}. {Giver} hopes that if it is never delivered, the rest cannot follow.
          clue: { target: "Stained {relic}", step: "Clean the ghost's {relic} to find the maker's number." }
          outcome: When I broke the new {relic}, the old one wasn't on the mantelpiece any more.

    - id: the_room_it_wants
      title: ["Where the {shade.title} Goes", "The Way to the {relic.title}"]
      theme: exploration
      tags: [exploration]
      tone: [grim, heroic, cosy]
      matter: haunting
      text: "{Who} has taken over the {building}, where {haunt}. The story is that {a shade} {verdict}, but there is no grave. Each night a small cold patch now leaves by the front door, and waits at the corner to be followed."
      plea: It comes back for me if I stop, like a dog. I got as far as the end of the street.
      waiting: It was at the corner again last night. I told it that someone's coming.
      ending: We had the funeral on Tuesday. The {building} is just a building now, and I rather miss the company.
      turns:
        - id: follow_the_cold
          request: "Go with it, and take a spade."
          goal: discovery
          thing: hidden remains
          site: ruin
          text: It leads toward {there}. Go with it to the end, and find out where the {shade} was put.
          informant:
            {
              job: oldest resident,
              topic: "what really became of the {shade}",
              answer: "The {shade} {truth}. Afterward there was a handcart, at night. Look for {a relic}.",
              afterward: I was told I had dreamed it.,
            }
          step: Follow the cold into {inner}, and dig where the {relic} lies.
          outcome: So the {shade} {truth}. And all that was wanted was for somebody to come and look.
        - id: bring_the_kin
          request: "Give {ward} your arm as far as {site}."
          goal: escort
          plight: visiting
          roles:
            {
              ward:
                {
                  job: retired servant,
                  says:
                    {
                      offer: "I was told that the {shade} {verdict}. I never believed it.",
                      progress: It's taken my hand. It always did at crossings.,
                      completion: "There you are. I've been looking everywhere.",
                    },
                },
            }
          site: ruin
          text: It will go the whole way to {there} only for family. The last of them is {ward.introduced}, who is frail and has kept {a relic} all this time. See {ward.them} safely there.
          clue:
            {
              target: Returned letters,
              step: "Find the bundle of letters at the {building} that {ward} wrote and nobody answered.",
            }
          outcome: "{Ward} knew the bones at once, and buttoned a coat around them."

    - id: good_for_trade
      unless: { terrain: [underwater, sky] }
      title: ["The Celebrated {shade.title}", "A Ghost for the Season"]
      theme: political
      tags: [political]
      tone: wry
      matter: haunting
      roles:
        {
          villain:
            {
              job: alderman,
              says:
                {
                  offer: That ghost is worth nine hundred visitors a week.,
                  progress: "Nobody rests in this town, in the season.",
                  completion: I suppose we could try a regatta.,
                },
            },
        }
      text: "Excursion trains now run to the {building}, where {haunt}. The dead {shade} responsible has spelled out a request to be laid to rest. {Who} put this to the council, and {villain.introduced} had it referred to a subcommittee."
      plea: The poor thing {truth}, and now it does two shows on Saturdays.
      waiting: They've brought out a souvenir {relic}, in china.
      ending: It's gone. The council has hired a man with a sheet, and takings are up.
      turns:
        - id: borough_property
          request: "Get the {relic} out, and meet me at the churchyard."
          goal: fetch
          thing: "{relic}"
          site: office
          foe: council watchman
          text: The {shade} cannot go until its {relic} is buried, so {villain} has had that declared borough property and locked up at {there}. The sexton will have a hole ready at midnight.
          informant:
            {
              job: committee clerk,
              topic: "how the {relic} is stored",
              answer: "In {inner}, with the mayor's chain. It's insured for more.",
              afterward: I've minuted it as mislaid.,
            }
          outcome: We buried the {relic} at five past twelve, and I distinctly heard somebody yawn.
        - id: the_curate_detained
          request: "Spring the curate. I never thought to hear myself say that."
          goal: escort
          plight: held
          roles:
            {
              ward:
                {
                  job: curate,
                  says:
                    {
                      offer: "I've been charged with restraint of trade.",
                      progress: It's only a short service. I can do it running.,
                      completion: That's the first time that anyone has said amen from underneath.,
                    },
                },
            }
          site: cell
          foe: special constable
          text: "{Ward.introduced} offered to read the service over the {shade}, and is being held at {there} until the season ends. Get {ward.them} out and back to town."
          informant:
            {
              job: postcard seller,
              topic: when the guard is thinnest,
              answer: "Nine o'clock. They all go to do crowd duty at the {building}.",
              afterward: I've four thousand of these left.,
            }
          outcome: "{Ward} got through it in six minutes, with the council hammering on the door."
