quests:
  troubles:
    - id: emblem_gone
      title: ["The {emblem.title}", "No {feast.title} This Year"]
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry]
      matter: feast
      unless: { terrain: [underwater, sky] }
      words: { stolen: "{emblem}" }
      text: The {feast} is on Saturday, when {rite}. It cannot begin without the {emblem}, which is not in its cupboard. {Who} had the only key, and has so far told the committee that it is away being cleaned.
      stakes: the last time that there was no {feast}, {lapse}.
      plea: I've been asked twice how the cleaning is going. I said that it was coming up lovely.
      waiting: They've started on the {dish}. I can smell them from here.
      turns:
        - id: borrowed_for_a_deathbed
          goal: fetch
          thing: "{emblem}"
          calm: true
          site: refuge
          when: { terrain: [city, wilderness] }
          text: There were crumbs of {dish} on the shelf, and they suggest the old {champion}, who retired to {there} and is too lame to come this year. Go and ask for the {emblem} back, nicely.
          informant:
            job: baker
            topic: what the old {champion} might take in exchange
            answer: A seat at the front and someone to push the chair. Nobody has thought to offer.
            afterward: I've put by a dozen {dish} for the two of you.
          obstacle:
            type: social
            target: Old {champion}
            step: Sit with the old {champion}, and hear about all fifty-one years.
          step: Offer a ride to the {feast}, and accept the {emblem}.
          ending: We're sending a cart with cushions. And it has been cleaned, as it happens, so I never told a lie.
        - id: rival_village
          goal: fetch
          thing: "{emblem}"
          site: store
          foe: rival villager
          text: The next village has now announced {a feast} of its own, on Friday, and claims to have been holding it for centuries. Something of just the right shape is under a sheet at {there}. Fetch it home before anyone looks in the cupboard.
          ending: It's back, and nobody knows a thing. I've been given a vote of thanks for the cleaning.

    - id: feast_forbidden
      title: ["The Last {feast.title}", "By Order, No {dish.title}"]
      theme: political
      tags: [political]
      tone: [wry, heroic]
      matter: feast
      unless: { terrain: [underwater, sky] }
      words: { decree: ban }
      roles:
        villain:
          job: new governor
          says:
            offer: It costs a working day, and I have yet to hear anyone explain what it's for.
            completion: I still say that it's a coincidence. But I'll have one of those {dish}.
      asserts: [villain rules by a document]
      text: "{Villain.introduced} has banned the {feast} as a superstitious waste of a working day, and says that the order comes from the capital. It was missed once before, and {lapse}. {Who} is this year's {champion}, and has been warned that making {dish} will count as sedition."
      stakes: the old people have already started packing.
      plea: I don't say that I believe in it. I say that I don't want to find out.
      waiting: They've confiscated the bunting.
      ending: The {feast} went ahead, and nothing whatever happened afterwards. That's how you know it worked.

    - id: champion_missing
      title: ["The Missing {champion.title}", "Late for the {feast.title}"]
      theme: rescue
      tags: [rescue]
      tone: [cosy, heroic]
      matter: feast
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I only came up here to practice where nobody could see. Then the ladder fell over.
            progress: Do you think they'll have started without me?
            completion: I got one word wrong, and everyone says it's traditional now.
      text: After nine years of asking, {victim} has been made {champion} for the {feast}, and was sick with nerves all week. Yesterday {victim.subject} went off with the {emblem} to rehearse in private, and has not come back. {Who} refuses to believe that {giver.their} {victim.kinship} has run away.
      stakes: the last time that the {feast} went without its {champion}, {lapse}.
      plea: They're all saying that {victim} has lost {victim.their} nerve. There never was any nerve. {Victim.subject} was going to do it anyway.
      waiting: The understudy has been seen trying on the hat.
      turns:
        - id: stuck_rehearsing
          goal: escort
          plight: stranded
          site: ruin
          when: { terrain: [city, wilderness] }
          roles: { ward: { is: victim } }
          text: A passerby heard the opening speech coming from {there}, over and over, with "help" in between. Get {victim} and the {emblem} back before the last of the {dish} are eaten.
          obstacle:
            type: crafting
            target: Ladder
            step: Mend the ladder that has left {victim} stranded.
          step: Bring {victim} from {inner} to the {feast}, in time.
          ending: "{Victim} came in covered in cobwebs and did it without the card. I cried into the {dish}."

    - id: how_it_began
      title: ["The First {feast.title}", "Why We Do It"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry]
      matter: feast
      unless: { terrain: [underwater, sky] }
      text: Every year {rite}, and this year a visiting child asked why. Nobody knew. {Who} promised to find out before the next {feast}, and has been through the whole parish chest without turning up anything but bills for {dish}.
      plea: I said that it was traditional, and she said yes, but why. She's coming back, you know. She wrote it down.
      waiting: I've had a letter from her. It just says Well?
      turns:
        - id: painted_on_a_wall
          goal: discovery
          thing: founders' mural
          site: lost
          when: { terrain: [city, wilderness] }
          text: The oldest bill mentions a painter, who was paid to record the first {feast} on a wall at {there}. Find the mural, if it has survived, and see what the original {champion} was really doing.
          clue:
            target: "{emblem}"
            step: Look under the {emblem} for the painter's mark, so that you will know the right wall.
          ending: So the original {champion} did it for a bet, and something answered, and we've been keeping the appointment ever since. I may tell her that it's traditional.

    - id: rigged_honor
      title: ["{champion.title} Again", "The Best {dish.title} in Town"]
      theme: revenge
      tags: [revenge]
      tone: [wry, cosy]
      matter: feast
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: alderman
          says:
            offer: The secret is in the wrist. I couldn't possibly explain it to a layman.
            completion: I did carry them in myself. That's a part of cookery.
      text: Whoever makes the best {dish} is named {champion} at the {feast}, and for twelve years that has been {villain.introduced}. For twelve years the runner-up has been an old woman who died last month, still wondering what she did wrong. {Who} is her executor, and has learned that the winner's house has no oven.
      plea: She changed the recipe every year. She thought it was the nutmeg.
      waiting: I've been reading her notebooks. Twelve years of nutmeg.
      turns:
        - id: the_real_cook
          goal: discovery
          thing: caterer's order book
          calm: true
          site: lodging
          asserts: [villain is exposed]
          text: A covered basket leaves {there} on the eve of every {feast}. Find the order for the {dish} in the kitchen's book, so that it can be read out before the judging.
          informant:
            job: errand boy
            topic: what name the basket is ordered under
            answer: A Friend. It's the only customer we have who wears a false beard.
            afterward: I never got a tip, either. Twelve years.
          outcome: They've taken the board down and painted her name on it twelve times.

    - id: guest_of_honor_is_real
      title: ["What the {feast.title} Keeps Out", "{A champion.title} in Earnest"]
      theme: mystery
      tags: [mystery]
      tone: [grim, heroic]
      matter: feast
      unless: { terrain: [underwater, sky] }
      text: Visitors think it charming that at the {feast} {rite}. Last year it was shortened to suit them, and the {emblem} was replaced with a lighter one made of paper. Since then something has been walking the parish boundary at night, trying it, like a gate. {Who} was the {champion} who agreed to the changes.
      stakes: there is one stretch of the boundary that it has stopped trying, and started digging under.
      plea: It was only ten minutes that we cut. It was the boring part, where you say the names.
      waiting: It was at the end of my garden last night. It left one of the {dish} on the wall, with a bite out.
      turns:
        - id: too_late_for_ceremony
          goal: kill
          beast: boundary walker
          site: lost
          text: The next {feast} is months away, and the boundary will not hold so long. The walker lies up by day at {there}. The founders could only shut it out, but you are better armed than they were.
          clue:
            target: Old {emblem}
            step: Find the real {emblem} in the lumber room, and learn the names that are written inside it.
          ending: We needn't hold the {feast} at all now, I suppose. We're going to, though, and we're doing the long version.

    - id: homesick_for_the_feast
      title: ["{dish.title} Like Home", "{A feast.title} for Six"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: feast
      unless: { terrain: [underwater, sky] }
      text: "{Who} comes from a village that was emptied in {calamity}, and misses the day of the year when {rite}. Six of its people are left, scattered about the town, and they have decided to hold the {feast} again in a back yard. They can manage the {dish}, but it would not count without the {emblem}."
      plea: The youngest of us has never seen it done. She thinks that we're making it up.
      waiting: We had a rehearsal. We argued about everything, it was just like home.
      turns:
        - id: buried_when_they_left
          goal: fetch
          thing: "{emblem}"
          site: land
          text: The last {champion} hid it at {there} on the night that they all left, meaning to be back in a week. Nobody has dared to go since. Bring the {emblem} out, and notice what you can, because they will ask.
          informant:
            job: last {champion}
            topic: how the {emblem} was hidden
            answer: In {inner}, wrapped in my good coat. Would you look and see if the plum tree is still there?
            afterward: Still there, and fruiting? With nobody to pick it. Well, well.
          ending: The neighbors came out to complain, and stayed. There were forty of us by the end. Next year we shall need a bigger yard.
