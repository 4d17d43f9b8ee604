# Something that has always lived close by.
quests:
  matters:
    neighbor:
      - {
          id: well,
          lurker: Wet Aunt,
          den: farmyard well,
          dole: a pail of warm milk,
          trace: long wet gray hairs,
          trick: calls up in the voices of drowned kittens,
          bane: iron lid,
          tender: dairy farmer,
        }
      - {
          id: attic,
          lurker: Upstairs Gentleman,
          den: rectory attic,
          dole: a boiled egg and the newspaper,
          trace: slipper marks on the ceiling,
          trick: finishes people's sentences through the plaster,
          bane: brass stair rod,
          tender: housekeeper,
        }
      - {
          id: pier,
          lurker: Long Bather,
          den: old pier,
          dole: the first fish of every catch,
          trace: wet handprints a yard across,
          trick: waves like a swimmer in trouble,
          bane: tarred harpoon,
          tender: pier attendant,
        }
      - {
          id: oven,
          lurker: Baker's Lodger,
          den: disused bread oven,
          dole: a loaf shaped like a baby,
          trace: floury footprints with no heels,
          trick: cries like an infant behind the bricks,
          bane: rowan peel,
          tender: baker,
        }
      - {
          id: hedge,
          lurker: Thin Man,
          den: hollow hedge,
          dole: a suit of old clothes,
          trace: buttons arranged in rows,
          trick: stands among the washing and is taken for a shirt,
          bane: blessed billhook,
          tender: hedger,
        }
      - {
          id: organ,
          lurker: Fourth Alto,
          den: organ loft,
          dole: a saucer of candle ends,
          trace: hymn books with tooth marks,
          trick: sings the name of whoever is absent,
          bane: silver tuning fork,
          tender: verger,
        }
      - {
          id: culvert,
          lurker: Lamplighter's Dog,
          den: railway culvert,
          dole: a sheep's head,
          trace: paw prints that turn into bare feet,
          trick: trots behind travelers and coughs like a man,
          bane: iron collar,
          tender: crossing keeper,
        }
      - {
          id: ice,
          lurker: Cold Nanny,
          den: icehouse,
          dole: a child's worn nightgown,
          trace: handprints in frost,
          trick: hums lullabies up the drains,
          bane: warming pan,
          tender: head gardener,
        }
      - {
          id: mill,
          lurker: Wheel Child,
          den: millrace,
          dole: a wooden toy,
          trace: small muddy rings on the windowsills,
          trick: asks passersby to fetch its ball,
          bane: christening spoon,
          tender: miller,
        }
      - {
          id: library,
          lurker: Late Reader,
          den: library cellar,
          dole: a dead person's diary,
          trace: pages licked blank,
          trick: writes notes in the hand of an absent friend,
          bane: lead bookmark,
          tender: librarian,
        }
      - {
          id: marsh,
          lurker: Lantern Wife,
          den: reed bed,
          dole: a pint of lamp oil,
          trace: scorched reeds plaited like hair,
          trick: shows a light just like one's own kitchen window,
          bane: church snuffer,
          tender: reed cutter,
        }
      - {
          id: sty,
          lurker: Old Sow,
          den: ruined pigsty,
          dole: the leavings of every funeral tea,
          trace: trotter marks and a chewed wedding ring,
          trick: laughs like somebody's grandmother,
          bane: salted poleaxe,
          tender: pig keeper,
        }
      - {
          id: school,
          lurker: Extra Boy,
          den: school coal hole,
          dole: a slate and a bun,
          trace: small chalky thumbprints,
          trick: answers the register for children who are ill,
          bane: school handbell,
          tender: school caretaker,
        }
      - {
          id: tower,
          lurker: Roost Mother,
          den: shot tower,
          dole: a live pigeon,
          trace: pellets with boot nails in them,
          trick: whistles like a friend from overhead,
          bane: lead plumb bob,
          tender: steeplejack,
        }

  troubles:
    - id: nobody_fed_it
      title: ["The {lurker} Goes Hungry", "Arrears"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: neighbor
      roles:
        {
          victim:
            {
              kin: any,
              at: site,
              says:
                {
                  offer: Don't shout. It's been quite polite so far.,
                  progress: It keeps feeling my arm.,
                  completion: It said to tell you that Fridays were always convenient.,
                },
            },
        }
      text: "{Who} has lately come to live by the {den}, and laughed at the clause in the lease about leaving {dole} there every Friday. Six Fridays have passed. This morning there were {trace}, and {giver.their} {victim.kinship} {victim} was gone."
      plea: The neighbors call it the {lurker}. They all knew, and they thought that it would be rude to bring it up.
      waiting: I've left out six weeks' worth. It hasn't been touched.
      ending: We're all under one roof. I find that I count us, on the stairs.
      turns:
        - id: held_against_arrears
          request: "Bring {victim} back. Promise it anything."
          goal: escort
          plight: held
          roles: { ward: { is: victim } }
          site: ruin
          text: The {den} connects with {there}, where a thing called the {lurker} keeps what it is saving. Bring {victim} out, and remember that it {trick}.
          informant:
            {
              job: "{tender}",
              topic: "how to get past the {lurker}",
              answer: "Put down {dole} and say that it's on account. It's a slow eater.",
              afterward: Fridays. Write it down.,
            }
          outcome: I've paid the arrears, and a week in advance.
        - id: end_the_lease
          request: "Kill it, and bring {victim} home."
          goal: kill
          quarry: beast
          beast: "{lurker}"
          site: ruin
          text: The {lurker} has lost patience, and will not go back to the old terms. It has taken {victim} to {there}, and has to be killed there.
          informant:
            {
              job: "{tender}",
              topic: "what can kill the {lurker}",
              answer: "{A bane}. Take ours. It {trick}, so stop your ears first.",
              afterward: My family fed it for two hundred years. I don't know what to do with my Fridays.,
            }
          outcome: I've had the {den} boarded off.

    - id: off_its_food
      unless: { terrain: [underwater, sky] }
      title: ["The {lurker} Is Poorly", "Left Untouched"]
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry]
      matter: neighbor
      roles: { giver: { job: "{tender}" } }
      text: "{Who} has always left {dole} at the {den} for the {lurker}, which {trick} but has never done any harm. For three weeks nothing has been taken, and there are no {trace}."
      plea: I know that it's an abomination. But it's never missed, and the nights are getting cold.
      waiting: I put it out fresh anyway. The cat had it.
      ending: There were {trace} this morning. I could have sung.
      turns:
        - id: it_has_young
          request: "Just look in on it, would you?"
          goal: discovery
          thing: nest
          site: ruin
          calm: true
          text: Someone has heard the {lurker} at {there}, and says that it sounded like several. Go quietly and see what is keeping it from the {den}.
          informant:
            {
              job: rural postman,
              topic: what else has gone missing,
              answer: "Blankets, mostly. And a tea cozy. They're all going toward {inner}.",
              afterward: I shall need a bigger bag at Christmas.,
            }
          step: Look into {inner}, without waking anything.
          outcome: Four of them! I shall have to put out more.
        - id: somebody_left_iron
          request: "Go and shift that {bane}, and bring it here where it can do no harm."
          goal: fetch
          thing: "{bane}"
          site: ruin
          calm: true
          text: A visiting folklorist has left {a bane} at {there}, across the {lurker's} only way home. It has been sitting on the far side ever since, and cannot ask anyone to move it.
          clue:
            {
              target: Folklorist's article,
              step: "Read the folklorist's article, which boasts of exactly where the {bane} was put.",
            }
          outcome: It went past you in the dark, you say, and patted your head.

    - id: fed_on_purpose
      unless: { terrain: [underwater, sky] }
      title: ["Who Feeds the {lurker}", "A Change of Diet"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: neighbor
      roles:
        {
          villain:
            {
              job: "{tender}",
              at: site,
              says:
                {
                  offer: People will wander about at night.,
                  progress: It does as I say. It's only a matter of leaving a glove.,
                  completion: It's got my scent. I've been handling the gloves.,
                },
            },
        }
      text: "The {lurker} in the {den} was content with {dole} until {villain.introduced} began adding a glove or a stocking. Each owner has since disappeared, leaving only {trace}. {Who} has lost a partner that way, and is now missing a scarf."
      plea: We had objected to a fence. That's all that we ever did.
      waiting: It was outside last night, trying the scent at each door.
      ending: I've got my scarf back. I can't wear it, and I daren't throw it away.
      turns:
        - id: swap_the_scent
          request: "Get my scarf back before Friday."
          goal: fetch
          thing: scarf
          site: house
          foe: hired bruiser
          text: "{Villain} keeps the scarf at {there}, ready for Friday. {Giver} wants it back, and would not object if something of {villain's} were left in the basket instead."
          informant:
            {
              job: laundry hand,
              topic: "where {villain} keeps what goes missing",
              answer: "In {inner}, each in its own jar. There's a row of empty ones, labeled.",
              afterward: One of the labels was mine.,
            }
          outcome: "{Villain} carried the basket down as usual, and didn't look inside."
        - id: past_retraining
          request: "It isn't the {lurker} that I want dead."
          goal: kill
          quarry: villain
          site: hideout
          foe: hired bruiser
          text: Left alone, the {lurker} would go back to its old diet. But {villain} has a trunk of other people's clothes at {there}, and a waiting list of customers, and no jury would believe it.
          clue:
            {
              target: Lost property notices,
              step: "Match the newspaper's notices of lost clothing to its notices of lost people.",
            }
          outcome: I took {dole} down myself on Friday. It seemed relieved.

    - id: on_the_rates
      unless: { terrain: [underwater, sky] }
      title: ["The {lurker} Allowance", "An Economy"]
      theme: political
      tags: [political]
      tone: [wry, cosy]
      matter: neighbor
      roles:
        {
          villain:
            {
              job: district auditor,
              says:
                {
                  offer: I can find no statutory basis for it.,
                  progress: Then it may apply in person.,
                  completion: I have entered it under Sundries. Please ask it to let go.,
                },
            },
        }
      text: "The parish accounts have always included {dole}, weekly, for the {den}. {Villain.introduced} has struck it out. {Who} cannot explain the {lurker} in writing, and there are already {trace} at the council offices."
      plea: It comes to four pounds a year. The last time that it was stopped, it came to a curate.
      waiting: I've been paying out of my own pocket, but it knows that it isn't official.
      ending: The allowance is restored, with a small rise for the cost of living.
      turns:
        - id: site_visit
          request: "Take the clerk to see it, and bring back as much clerk as you can."
          goal: escort
          plight: visiting
          roles:
            {
              ward:
                {
                  job: audit clerk,
                  says:
                    {
                      offer: I'm to verify that the recipient exists.,
                      progress: "Is that it? No, that's a coat. Is that it?",
                      completion: "Verified. Verified. May we go?",
                    },
                },
            }
          site: ruin
          text: "{Villain} will pass the item if {ward.introduced} sees the recipient. The {lurker} is at home at {there}. It {trick}, and the clerk must be brought back with the form."
          informant:
            {
              job: "{tender}",
              topic: how to introduce a stranger,
              answer: "Hats off, and hold {a bane} where it can see it, but not rudely.",
              afterward: It liked the clerk. It's kept the pen.,
            }
          outcome: The form came back signed by both parties.
        - id: the_charter
          request: "Find me the charter."
          goal: fetch
          thing: parish charter
          site: office
          calm: true
          text: An ancient charge on the parish cannot be disallowed. The charter that grants the {lurker} its due is somewhere at {there}, with the other party's mark on it.
          informant:
            {
              job: archivist,
              topic: how to recognize the charter,
              answer: "It's in {inner}. The king used a seal, and the other party bit it.",
              afterward: Do wash your hands.,
            }
          outcome: "{Villain} measured the bite, and withdrew the objection."

    - id: how_far_it_goes
      title: ["Behind the {den.title}", "The {lurker's} Rounds"]
      theme: exploration
      tags: [exploration]
      tone: [grim, heroic]
      matter: neighbor
      text: "Everyone knows to keep away from the {den}, where the {lurker} {trick}. But {who} has found {trace} in a locked bedroom across town, and has since heard of eleven more such rooms. It has another way out."
      plea: We thought that we had it shut in. I think that it's been letting us think so.
      waiting: I've moved the bed into the middle of the room.
      ending: We've stopped up every one. Last night I heard it going from each to the next, and then home.
      turns:
        - id: map_the_runs
          request: "Find out whose houses it can get into."
          goal: discovery
          thing: junction of the runs
          site: ruin
          text: All twelve houses were put up by one builder, whose yard was at {there}. Find where the {lurker's} runs meet, and chart which houses they lead to.
          informant:
            {
              job: "{tender}",
              topic: when the runs are empty,
              answer: "When it comes for {dole}. I can make that last an hour. Take {a bane} in case I can't.",
              afterward: It kept looking over its shoulder.,
            }
          step: Find where the runs meet under {inner}, and copy the names scratched beside each.
          outcome: Sixty houses, and every run comes out behind a bed.
        - id: the_builders_plans
          request: "Get me the plan, and I'll get the bricks."
          goal: fetch
          thing: builder's plan
          site: store
          text: The builder of those houses grew rich very suddenly, and left a gap in every wall. His plan of the gaps is at {there}, under {a bane} that has kept the {lurker} from destroying it.
          clue: { target: Hollow wall, step: "Sound the bedroom wall, and find the builder's stamp inside the gap." }
          outcome: He had drawn little arrows, and put the ages of the children.
