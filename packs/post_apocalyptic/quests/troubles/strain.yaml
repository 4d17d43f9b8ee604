quests:
  troubles:
    - id: cull_ordered
      title:
        - In Defense of {animals.title}
        - The {animal.title} Bylaw
      theme: political
      tags: [political]
      tone: [heroic, cosy, wry]
      matter: strain
      roles:
        villain:
          job: purity officer
          at: town
          says:
            offer: Nature had a plan, and that isn't it.
            progress: The cull goes ahead on Saturday.
            completion: I suppose they do have a certain charm.
      text: The {animals} of {range} {change}, and since they {harm}, {villain.introduced} has had the council order them all destroyed. {Who} has watched them for years, and knows that they also {boon}.
      stakes: a law against odd animals will be used next on odd people.
      plea: None of us is quite what our grandparents had in mind. I've got eleven toes.
      waiting: They're sharpening things in the square. I've been making a banner.
      ending: The bylaw now says that {animals} are "a local variety." I'm to be their warden, with a hat.
      turns:
        - id: a_demonstration
          goal: fetch
          thing: live {animal}
          site: ruin
          loose: true
          unless: { terrain: [city, underwater, sky] }
          text: The council will allow one demonstration. Take some {bait} to {there}, follow the signs, and bring back one {animal} in good enough temper to show what it can do.
          informant:
            job: trapper
            topic: how to catch one unhurt
            answer: Put the {bait} down by {gate} and look bored. They can't stand being ignored.
            afterward: I've never had the heart to skin one.
          step: Coax {a animal} out of {site}, and carry it home.
          outcome: It did everything I'd promised, and then it went to sleep on the minutes.
        - id: driven_to_it
          goal: discovery
          thing: dumping ground
          site: works
          foe: hired gun
          unless: { terrain: [underwater, sky] }
          text: The {animals} never left {range} until this spring, when {villain's} own carts began going to {there} by night. Find what is being dumped on them, and the council will see who really drove them into town.
          informant:
            job: carter
            topic: what the night carts carry
            answer: Drums. They hiss. We roll them into {inner} and don't breathe.
            afterward: I've asked for day work.
          step: Find the drums in {inner}, and note whose mark is on them.
          outcome: "{Villain} has been made to cart every drum away again, and the {animals} have gone home."
    - id: the_big_one
      title:
        - Blame the {animals.title}
        - The {bait.title} Trail
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: strain
      roles:
        villain:
          job: animal trainer
          at: site
          says:
            offer: Animals will be animals.
            progress: It would be a pity if they came back.
            completion: They never loved me, you know. It was only the {bait}.
      text: Left alone, the {animals} keep to {range}, where they {change} and trouble nobody. Last month they {harm}, and a child died in the panic. {Who} is that child's godparent, and has found a trail of {bait} laid from {range} right to the gate.
      plea: Everybody wants to go and kill the animals. I want whoever was holding the bucket.
      waiting: I've kept a bit of the {bait} in a jar. I take it out and look at it.
      ending: I walked out to {range} and sat a while. They came and looked at me. It wasn't their fault.
      turns:
        - id: protection_racket
          goal: kill
          quarry: villain
          site: hideout
          foe: hired gun
          unless: { terrain: [underwater, sky] }
          text: The next day {villain.introduced} called, offering to keep {animals} away for a monthly fee. Two other towns are already paying, and a fresh load of {bait} has gone to {there}. See that the trainer never lays another trail.
          informant:
            job: feed seller
            topic: who has been buying {bait}
            answer: One customer, by the barrel. It's delivered to {inner}.
            afterward: I should have asked. It was such a good order.
          outcome: Three towns have stopped paying, and not one {animal} has come near them.
        - id: the_customer_list
          goal: fetch
          thing: trainer's account book
          site: den
          foe: hired gun
          unless: { terrain: [underwater, sky] }
          text: "{Villain.introduced} will lead {animals} anywhere for a price, and somebody paid it. The account book is at {there}, and {giver} wants the name that is written beside the {bait}."
          clue:
            target: Bait sack
            step: Turn out the sack that was dropped on the trail, and read the dealer's mark.
          outcome: It was a neighbor, over a boundary. They're both before the judge, and I have a seat at the front.
    - id: where_did_they_go
      title:
        - No More {animals.title}
        - Gone in a Night
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry, grim]
      matter: strain
      text: The local {animals} {change}, which took some getting used to. But they also {boon}, and the town has come to depend on it. {Span} ago every one of them left {range} in a single night. {Who} has been putting out {bait} ever since, and would like to know what they know.
      plea: When the animals leave, you either follow them or find out why. I've got a bad knee.
      waiting: I thought I heard one last night, but it was the gate.
      turns:
        - id: they_felt_it_coming
          goal: discovery
          thing: cracked waste tank
          site: works
          loose: true
          unless: { terrain: [underwater, sky] }
          text: Judging by {spoor}, they went directly away from {there}, as fast as {animals} can go. Take a counter the other way, and find what frightened them while there is still time to act on it.
          informant:
            job: well tester
            topic: what has changed lately
            answer: The seep below {gate} is warm. I put it down to the weather.
            afterward: I've stopped putting things down to the weather.
          step: Find what is leaking at {site}, and mark how far it has spread.
          outcome: Another month and it would have been in our wells. We've got forty people up there with clay.
          ending: The first {animal} came back on Sunday. I gave it all the {bait} in the house.
        - id: rustled
          goal: fetch
          thing: pen key
          site: store
          foe: rustler
          unless: { terrain: [underwater, sky] }
          roles:
            villain:
              job: livestock dealer
              at: site
              says:
                offer: Wild animals belong to whoever has the cage.
                progress: I have buyers on the coast.
                completion: They bit me the entire time.
          text: A peddler has noticed {spoor} at {there}, where {villain.introduced} is building crates. Get the key to the pens, and the {animals} can be trusted to do the rest.
          informant:
            job: peddler
            topic: where the pens are
            answer: Behind {inner}. You'll hear them. The key's on a nail, well out of their reach, and they've been trying.
            afterward: I sold that lot a great deal of sticking plaster.
          step: Take the key from {inner}, and open every pen.
          outcome: They were home before you were. I'm told that they went through {villain's} kitchen on the way.
          ending: Everyone's so pleased to see them that nobody has mentioned the time they {harm}.
    - id: first_of_its_kind
      title:
        - In Search of {animals.title}
        - A Page for the {animal.title}
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: strain
      text: "{Who} is compiling a book of the new animals, and has one blank page. Travelers say that there are {animals} beyond {range} that {change}. If it is also true that they {boon}, the town ought to know."
      plea: The old books are all about what's gone. Somebody should be writing down what's arrived.
      waiting: I've ruled the page and mixed the colors. I keep doing the heading again.
      ending: I've given it a Latin name. I don't know any Latin, so it's mostly yours.
      turns:
        - id: watch_them
          goal: discovery
          thing: breeding ground
          site: ruin
          calm: true
          unless: { terrain: [city, underwater, sky] }
          text: The best report is of {spoor}, seen at {there}. Take plenty of {bait}, sit still for a night, and come back able to say how the {animals} live.
          informant:
            job: trapper
            topic: how to get close
            answer: Come at {gate} from downwind, and roll in something first. They nest in {inner}.
            afterward: Did they do the thing? They're marvelous when they do the thing.
          obstacle:
            type: stealth
            target: Hide
            step: Build a hide inside {gate}, and set out the {bait}.
          step: Watch the {animals} in {inner} until dawn, and count their young.
          outcome: All true, and they're breeding. Something in this world is doing well.
        - id: the_hermit_who_keeps_them
          goal: escort
          plight: hiding
          site: refuge
          calm: true
          unless: { terrain: [city, underwater, sky] }
          roles:
            ward:
              job: animal keeper
              says:
                offer: I don't care for towns. She doesn't either. We'll give it two days.
                completion: They asked sensible questions. I wasn't prepared for that.
          text: "{Ward.introduced} has lived among them at {there} for ten years, and is said to have tamed one with {bait}. Bring keeper and {animal} to town, past the hunters who would shoot either on sight."
          clue:
            target: Traveler's sketch
            step: Study the sketch, so as not to scream when you meet the {animal}.
          outcome: It sat for its portrait like a duchess, and {ward} corrected my spelling.
    - id: raised_by_them
      title:
        - Among the {animals.title}
        - Fieldwork
      theme: rescue
      tags: [rescue]
      tone: [heroic, wry, grim]
      matter: strain
      roles:
        victim:
          job: field naturalist
          at: site
          says:
            offer: Keep your voice down. They've only just accepted me.
            progress: I've run out of {bait}, and they've noticed.
            completion: I have two hundred pages of notes and a rash.
      text: "{Victim.introduced} went into {range} to prove that the {animals} there {boon}, and is {span} overdue. These are the ones that {change}, and that once {harm}. {Who} lent the expedition a tent and a sack of {bait}, and feels responsible."
      plea: I said it was a wonderful idea. I only said it to be nice.
      waiting: A page of the notebook blew in yesterday. It just says "Fascinating!" and then a smear.
      ending: "{Victim} is giving a talk on Friday. I've been told that I'm not getting the tent back."
      turns:
        - id: something_else_hunts_them
          goal: kill
          quarry: beast
          site: ruin
          unless: { terrain: [city, sky] }
          text: The tent has been found at {there}, flattened, but not by {animals}. {A beast} has been preying on them, and now has {victim} cornered along with the last of the {bait}.
          clue:
            target: Flattened tent
            step: Sort the tracks around the tent, and tell {spoor} from the marks of something larger.
          outcome: It seems that the {animals} had been standing guard. {Victim} is insufferable about it.
        - id: taken_for_a_mutant
          goal: escort
          plight: held
          site: cell
          foe: purity guard
          unless: { terrain: [underwater, sky] }
          roles: { ward: { is: victim } }
          text: A purity patrol has caught something filthy that was living with the {animals} and smelled of {bait}, and is holding it at {there} to be burned. Get {victim} out, since explaining about the {animals} has only made things worse.
          informant:
            job: patrol's cook
            topic: where the creature is kept
            answer: In {inner}. It keeps asking for its spectacles. They think that's cunning.
            afterward: I did say that it had a wristwatch.
          outcome: One bath, and you'd hardly know there had been any doubt.
