quests:
  troubles:
    - id: blighted
      title:
        - The Last of the {crop.title}
        - Clean {stock.title}
      theme: exploration
      tags: [exploration]
      tone: [heroic, grim]
      matter: crop
      roles: { giver: { job: "{grower}" } }
      text: In the {patch}, {blight}. All the town's {crop} were {pedigree}, so what kills one will kill them all, and {who} has burned the rows and has nothing left to plant.
      stakes: a third of what the town eats came from the {patch}.
      plea: I lit it myself. You don't let somebody else shoot your dog.
      waiting: The ground's dug and limed. I go and stand in it.
      ending: They're up. Two leaves each. I've planted them in three different places this time.
      turns:
        - id: college_vault
          goal: fetch
          thing: jar of {stock}
          site: ruin
          unless: { terrain: [city] }
          text: Before the end, a plant breeder hid samples at {there}, among them a strain of {crop} said to {virtue}. One sealed jar of that {stock} would start the {patch} again.
          informant:
            job: librarian
            topic: how the breeder labeled the samples
            answer: By number, in {inner}. Take forty-one. The notebook has three exclamation marks by it.
            afterward: I have always wondered about forty-two.
          outcome: I tried ten on a wet rag, and six woke up. After all that time!
        - id: gone_wild
          goal: discovery
          thing: stand of wild {crop}
          site: ruin
          loose: true
          unless: { terrain: [city, underwater, sky] }
          text: A trapper claims to have eaten {crop} at {there}, growing wild where nobody has tended them for fifty years. Anything that has lasted so long has met this blight and beaten it, so find the place and mark it before the {stock} is lost to winter.
          clue:
            target: Trapper's leavings
            step: Pick through the trapper's pack for proof that they really were {crop}.
          step: Find the wild {crop} at {site}, and flag the healthiest.
          outcome: They're small and bitter and nothing can kill them. Give me five years.
    - id: night_harvest
      title:
        - Who's Been at the {crop.title}?
        - Footprints in the {patch.title}
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry]
      matter: crop
      text: Somebody is getting into the {patch} at night and taking a few {crop}, never the best. The same somebody does the weeding, and has mended the fence. {Who} had been counting on those {crop} for {dish}, and cannot decide whether to set a trap or leave out a chair.
      plea: It's theft. But it's the best-kept the place has ever been.
      waiting: They've oiled my gate now.
      turns:
        - id: children_in_the_ruin
          goal: discovery
          thing: thief's camp
          site: refuge
          calm: true
          unless: { terrain: [underwater, sky] }
          text: This morning a trail of small bare footprints led from the {patch} toward {there}. Follow it quietly, and find out who knows so much about {crop} and is so afraid to ask for any.
          informant:
            job: night sentry
            topic: what has been seen from the wall
            answer: Something about so high, with a hoe. It goes in by {gate}. I didn't like to shout.
            afterward: I might have dropped a sandwich over, now and then.
          obstacle:
            type: social
            target: Peace offering
            step: Leave a bowl of {dish} at {gate}, and sit where you can be seen.
          step: Find the camp in {inner}, and see who lives there.
          outcome: Three children, and the eldest is ten. Their mother was {a grower}, and told them always to pay their way.
          ending: They're in my loft now. The eldest says that I plant too close.
        - id: the_old_owner
          goal: escort
          plight: hiding
          site: refuge
          calm: true
          unless: { terrain: [city, underwater, sky] }
          roles:
            ward:
              job: hermit
              says:
                offer: I planted those. I only wanted to see that they were being done right.
                completion: It's very noisy here. I may stay until Thursday.
          text: A note has now been left on a stick, correcting the spacing, from someone who remembers when the first {crop} were {pedigree}. That can only be {ward.introduced}, long given up for dead; coax {ward.them} in from {there} before the frost, with a promise of {dish}.
          clue:
            target: Note on a stick
            step: Compare the note with the oldest page of the planting book.
          outcome: "{Ward} started that whole {patch}, and walked off after a quarrel that nobody else remembers."
          ending: We had {dish} last night. I'm told that I make it wrong.
    - id: seed_monopoly
      title:
        - Licensed {crop.title}
        - The {stock.title} Company
      theme: political
      tags: [political]
      tone: [grim, wry, heroic]
      matter: crop
      roles:
        villain:
          job: seed merchant
          at: town
          says:
            offer: Nobody is forced to sign. People are free to eat something else.
            progress: My inspectors will be round at harvest.
            completion: I brought order to this valley's vegetables.
      text: After a bad year, {villain.introduced} lent everyone a strain of {crop} that {virtue}, on condition that none be saved for replanting. {Who} kept back a handful, and has been fined the whole {patch}.
      stakes: in three years nobody will own anything that grows.
      plea: It's a plant. It wants to be replanted. That's all it's for.
      waiting: They've put a padlock on the {patch}. The {crop} are growing through the fence.
      ending: I've been posting {stock} to every town on the mail route, with a note that says "Pass it on."
      turns:
        - id: stolen_from_the_commons
          goal: fetch
          thing: original seed tin
          site: store
          foe: company guard
          unless: { terrain: [underwater, sky] }
          text: The merchant claims to have bred the strain, but old people remember that the first ones were {pedigree}, and left to the town. The tin that the first {stock} came in is at {there}, with the bequest written on its lid.
          informant:
            job: dismissed storeman
            topic: what became of the old tin
            answer: It's in {inner}, holding pencils. Nobody ever looked at the lid.
            afterward: I looked at the lid. That's why I'm dismissed.
          outcome: '"For everybody," it says. The judge didn''t even sit down.'
        - id: made_the_bad_year
          goal: discovery
          thing: blight nursery
          site: works
          foe: company guard
          unless: { terrain: [underwater, sky] }
          text: Looking back, that bad year struck every farm in the same week. A laborer says that {villain} keeps sick {crop} alive under glass at {there}, and one witness to that would void every contract.
          informant:
            job: laborer
            topic: what the work at {site} was
            answer: Shaking dead leaves into envelopes, in {inner}. Then someone went round the farms, being neighborly.
            afterward: I washed my hands a lot. It didn't help.
          step: Find the trays of diseased {crop} in {inner}.
          outcome: We burned the trays and the contracts on the same fire.
    - id: salted_ground
      title:
        - Salt in the {patch.title}
        - No More {dish.title}
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: crop
      roles:
        villain:
          job: tribute collector
          at: site
          says:
            offer: I asked nicely the first time.
            progress: Other towns have found it a very useful example.
            completion: It was only dirt.
      text: The town was late with its tribute of {crop}, so {villain.introduced} had the {patch} soaked in brine while everyone watched. Those {crop} were {pedigree}, and the {grower} who had tended them for thirty years died within the month. {Who} dug the grave.
      plea: You can rob a field and it'll feed you again next year. This was just spite.
      waiting: I've been carrying the bad soil out in buckets. It gives me something to do.
      ending: We're starting again in tubs. There'll be {dish} in two years, and I know whose name we'll drink to.
      turns:
        - id: before_the_next_town
          goal: kill
          quarry: villain
          site: fort
          foe: raider
          unless: { terrain: [city, underwater, sky] }
          text: The brine truck is now at {there}, being filled for another town that is behind with its {crop}. See that {villain} never gives the order, and that the {patch} was the last.
          informant:
            job: salt raker
            topic: when the next load of brine is wanted
            answer: Friday. It's signed for in {inner}, personally. That one likes to taste it.
            afterward: I thought it was for pickling. I did, at first.
          outcome: The drivers went home as soon as there was nobody to be afraid of.
        - id: the_last_sack
          goal: fetch
          thing: sack of {stock}
          site: store
          foe: raider
          unless: { terrain: [underwater, sky] }
          text: Before the brine went on, {villain} took the last sack of {stock}, meaning to be the only one with {crop} that {virtue}. It is at {there}, promised to a warlord who does not accept excuses, and {giver} would like it to be missing on the day.
          clue:
            target: Tribute receipt
            step: Read the receipt for the mark that was painted on the sack.
          outcome: The warlord came for the sack on Tuesday. Nobody has seen {villain} since.
    - id: something_in_the_rows
      title:
        - Gone for {stock.title}
        - The Prize {crop.title}
      theme: rescue
      tags: [rescue]
      tone: [wry, cosy, heroic]
      matter: crop
      roles:
        victim:
          job: "{grower}"
          at: site
          says:
            offer: Mind where you tread! Those are the ones I came for.
            progress: I've been living on the samples. Only the bruised ones.
            completion: Worth it. Wait until you see them.
      text: "{Victim.introduced} has come second with {crop} at nine harvest fairs running, and {span} ago went into the ruins after a legendary strain said to {virtue}. {Who} is the one who always comes first, and has been watering the abandoned {patch} with growing alarm."
      plea: It's no pleasure winning if that old fool isn't there to see it.
      waiting: I've done the weeding as well. Don't ever mention that.
      ending: We're splitting the {stock} evenly, and next year I shall win fairly again.
      turns:
        - id: up_a_ladder
          goal: kill
          quarry: beast
          site: ruin
          unless: { terrain: [city, sky] }
          text: "A carrier pigeon has come home from {there} with a note to say that the {crop} have been found, and so has {a beast}. Deal with the animal, since {victim} will not come down without the {stock}."
          clue:
            target: Pigeon's note
            step: Read the back of the note, where {victim} has drawn a plan of {site}.
          outcome: "{Victim} came home with both pockets full and no seat to those trousers."
        - id: floor_gave_way
          goal: escort
          plight: stranded
          site: ruin
          unless: { terrain: [city, sky] }
          roles: { ward: { is: victim } }
          text: A salvager passing {there} heard somebody under the floor, reciting a recipe for {dish} to keep awake. Haul {victim} out and home, and expect to be made to carry the {stock}.
          informant:
            job: salvager
            topic: where the voice came from
            answer: Under {inner}. I offered a rope, and was asked if I'd brought any damp sacking.
            afterward: I tried the recipe. It's good.
          outcome: One broken wrist, and the first thing {victim} asked was whether I'd overwatered.
