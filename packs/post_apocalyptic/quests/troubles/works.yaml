quests:
  troubles:
    - id: last_spare
      title:
        - One {piece.title}
        - Keep the {machine.title} Running
      theme: exploration
      tags: [exploration]
      tone: [heroic, cosy, grim]
      matter: works
      text: "{Symptom}. {Who} has traced the fault to the {piece}, which was the last spare, and meanwhile {lack}."
      stakes: the town has no other source of {gives}.
      plea: I've shimmed it, filed it and sworn at it. There's no more {piece} left to mend.
      waiting: I go and look at the {machine} every hour, as if that helped.
      ending: I've started a list of everything else in the {machine} that we have only one of.
      turns:
        - id: donor_machine
          goal: fetch
          thing: "{piece}"
          site: store
          unless: { terrain: [sky] }
          text: An old salvage tally shows that a matching {piece} was pulled from {donor} and crated at {there}. Nobody thought it worth carrying then, and now it is the town's only chance of {gives}.
          informant:
            job: retired salvager
            topic: how the crate was marked
            answer: MISC. We marked them all MISC. It's in {inner}, with my lunch tin on top.
            afterward: If you saw the lunch tin, I'd like it back.
          step: Find the crate in {inner} and lift out the {piece} without dropping it.
          outcome: It went in with one tap of the mallet, as if it had been waiting sixty years to be asked.
        - id: one_who_can_make_it
          goal: escort
          plight: stranded
          site: works
          unless: { terrain: [underwater, sky] }
          roles:
            ward:
              job: machinist
              says:
                offer: I can make your {piece}. I can't walk, and I'm not leaving the lathe tools.
                completion: It's ugly, and it'll outlast the lot of you.
          text: "{Ward.introduced} once built a working {piece} out of scraps from {donor}, and has answered the radio from {there} with a broken ankle. Bring {ward.them} in, tools and all, before the {machine} shakes itself apart."
          clue:
            target: Worn {piece}
            step: Take the measurements of the old {piece}, so that {ward} can choose which tools to bring.
          outcome: "{Ward} has made us two, and is showing a girl of twelve how to make the third."
    - id: sabotage
      title:
        - Sand in the {machine.title}
        - Who Needs {gives.title}?
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: works
      roles: { giver: { job: "{tender}" } }
      text: "{Who} has mended the {machine} three times this month, and each time found fresh file marks on the {piece}. Now {lack}, and the town is blaming its {tender}."
      plea: Things wear out. They don't wear out in neat parallel strokes.
      waiting: I've moved my bed next to the {machine}. Nobody's been, which proves nothing.
      ending: People who spat at me last week keep stopping by to admire the {machine}.
      turns:
        - id: sells_the_substitute
          goal: discovery
          thing: stockpile
          site: store
          foe: hired gun
          unless: { terrain: [underwater, sky] }
          roles:
            villain:
              job: trader
              at: site
              says:
                offer: Terrible luck with your {machine}. I do what I can to help.
                progress: Prices go up on Monday, I'm afraid.
                completion: I never broke anything that couldn't be mended.
          text: Only {villain.introduced} has done well out of it, by selling {gives} at five times the old rate. If {villain.subject} laid in supplies at {there} before the {machine} first failed, the dates on them will show it.
          informant:
            job: mule driver
            topic: when the hauling for {villain} began
            answer: Two weeks before your trouble. It all went to {inner}, at night.
            afterward: I thought it was foresight. I admired it.
          step: Find the stockpile in {inner}, and copy the dates chalked on it.
          outcome: The judge has shared out the whole stock, and given {villain} the job of greasing the {machine}.
        - id: softening_up
          goal: kill
          quarry: villain
          site: hideout
          foe: raider
          unless: { terrain: [city, underwater, sky] }
          roles:
            villain:
              job: raider scout
              at: site
              says:
                offer: Nice town. Thin wall.
                progress: They're already arguing about who to throw out, aren't they?
                completion: It worked in the last three places.
          text: A file was dropped by the {machine} last night, and the tracks beside it lead to {there}, where {villain.introduced} is camped. Three other towns lost their {gives} the same way just before they were sacked, so stop {villain.them} before word goes back to the main band.
          clue:
            target: Dropped file
            step: Match the metal in the file's teeth to the marks on the {piece}.
          outcome: The band waited a week for a signal, and has gone off south.
    - id: keeper_taken
      title:
        - The Only {tender.title}
        - Nobody Else Knows How
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: works
      roles:
        victim:
          job: "{tender}"
          kin: any
          at: site
          says:
            offer: They feed me well. They've also measured my ankle for a chain.
            progress: I'm working as slowly as I know how.
            completion: Get me a pencil. I'm writing it all down, tonight.
      text: Only one person in the district knows how to {knack}, and {span} ago {victim.full} was dragged from the {machine} into a truck. {Who} is the next of kin, and is tired of being reminded that {lack}.
      plea: Everyone keeps asking when we'll get our {tender} back. I'd just like {victim} back.
      waiting: I tried the {machine} myself. I've still got most of my eyebrows.
      ending: There are three apprentices now, so that nobody is worth stealing.
      turns:
        - id: rival_town
          goal: escort
          plight: held
          site: fort
          foe: militia deserter
          unless: { terrain: [city, underwater, sky] }
          roles:
            ward:
              is: victim
            villain:
              job: camp boss
              at: site
              says:
                offer: I have two hundred people and no {gives}. What would you have done?
                progress: Your {tender} is our guest.
                completion: We'd have sent {victim} back. Eventually.
          text: The truck went to {there}, where {villain.introduced} has a dead {machine} and two hundred angry followers. Get {victim} out before it is working, because nobody gives back a {tender} who has proved useful.
          informant:
            job: peddler
            topic: where the prisoner is put to work
            answer: In {inner}. The guards go to supper together, since the job's so dull.
            afterward: They asked me if I knew any other mechanics. I said no.
          outcome: "{Victim} left them a page of instructions on the way out, which is more than I would have."
        - id: sold_at_auction
          goal: fetch
          thing: shackle key
          tool: true
          site: den
          foe: slaver
          unless: { terrain: [city, underwater, sky] }
          roles:
            villain:
              job: slave dealer
              at: site
              says:
                offer: Skilled hands go by sealed bid.
                progress: I have three towns interested.
                completion: It was only ever business.
          text: "{Villain.introduced} is advertising on the radio: one {tender}, good teeth, to the highest bidder at {there}. The town cannot outbid places that want {gives} just as badly, so steal the shackle key before the sale."
          clue:
            target: Auction notice
            step: Listen to the notice again, and note the hour at which the lots are fed.
          step: Take the shackle key from {inner}, and unlock {victim}.
          outcome: "{Victim} passed the key down the line before leaving, so there was no sale at all."
    - id: owns_the_machine
      title:
        - Title to the {machine.title}
        - The Price of {gives.title}
      theme: political
      tags: [political]
      tone: [wry, grim, heroic]
      matter: works
      roles:
        villain:
          job: landlord
          at: town
          says:
            offer: Property is what separates us from the raiders.
            progress: I'm prepared to be flexible about the arrears.
            completion: My grandfather would have had you all evicted.
      text: "{Villain.introduced} has arrived with six rifles and a deed from before the collapse, and claims to have inherited the {machine}. {Gives} is now for those who pay, so {lack}. {Who} is one of the people who rebuilt the {machine} with a {piece} from {donor}, and will not pay."
      stakes: whoever controls the {gives} will soon control the vote.
      plea: It was a heap of rust with a tree growing through it. Where was the family then?
      waiting: There's a man with a clipboard standing by the {machine}. I don't think he can write.
      ending: We've painted everybody's name on the {machine}. It took two coats.
      turns:
        - id: county_records
          goal: fetch
          thing: county register
          site: office
          foe: hired gun
          unless: { terrain: [sky] }
          text: The circuit judge respects old paper, so the answer is older paper. The county register at {there} should show who really owned the ground under the {machine}, and {villain's} people are already sitting on it.
          informant:
            job: book copier
            topic: how the old registers are arranged
            answer: By lot number, in {inner}. You want the one that the mice have left alone.
            afterward: Nobody has ever asked me that. I've been ready for years.
          outcome: The register says that the family sold up two years before the end, and owed tax. The judge is thinking of collecting it.
        - id: the_forger
          goal: escort
          plight: hiding
          foe: hired gun
          unless: { terrain: [] }
          roles:
            ward:
              job: sign painter
              says:
                offer: I aged it in tea. I've done four others, and I was never paid for any.
                completion: I can't help being proud of the seal.
          text: "{Ward.introduced} has sent word that the deed to the {machine} is three months old, and that {ward.they} drew it. Fetch {ward.them} from {there} to the town meeting, before the hired rifles learn who has been talking."
          clue:
            target: Copy of the deed
            step: Sniff the copy nailed to the {machine}, and find the painter's initials in the border.
          outcome: "{Ward} drew a deed to {villain's} boots in front of everyone, and we enforced it."
    - id: stripped_and_left
      title:
        - The Traveling {tender.title}
        - A Painted {piece.title}
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: works
      roles:
        villain:
          job: traveling mechanic
          at: site
          says:
            offer: I service a lot of towns. You can't expect me to remember them.
            progress: No refunds.
            completion: It was on its way out anyway.
      text: Last fall {villain.introduced} was fed for a week to overhaul the {machine}, and left in the night with its {piece}, having fitted a copy made of painted clay. {Who} had vouched for the stranger, and now {lack}.
      plea: I gave up my own bed. I packed sandwiches for the road.
      waiting: I keep the clay one on my table. It's lovely work, that's what I can't forgive.
      ending: The next mechanic through is going to work with me sitting on the toolbox.
      turns:
        - id: take_it_back
          goal: fetch
          thing: stolen {piece}
          site: works
          foe: hired gun
          unless: { terrain: [underwater, sky] }
          text: The same cart has been seen at {there}, where the town's {piece} is for sale with a dozen others. {Giver} wants it back in the {machine}, and the clay one left in its place for the next customer to test.
          informant:
            job: parts trader
            topic: how to tell the town's {piece} from the rest
            answer: It'll have your town's punch mark, filed half off. The best stock's in {inner}.
            afterward: I did wonder how one person came by so many.
          step: Take the {piece} from {inner}, and leave the clay copy on the shelf.
          outcome: I hear that {villain} sold the clay one to a warlord, with a guarantee.
        - id: five_towns
          goal: kill
          quarry: villain
          site: hideout
          foe: hired gun
          tone: grim
          unless: { terrain: [] }
          text: Five towns have compared notes by radio, and one of them did not survive the loss of its {gives}. Together they have sentenced {villain} to death, and {giver} needs someone to carry that out at {there}, with the false {piece} for a warrant.
          clue:
            target: Radio log
            step: Plot the five towns on a map, and see where {villain} lies up between them.
          outcome: I read it out on the noon band. Four towns answered, and we left a silence for the fifth.
