# The dead have been moved.
quests:
  matters:
    burial:
      - id: cholera
        yard: cholera ground
        buried: cholera dead
        misplaced: every well near the new plot has turned sweet and cloudy
        tell: a smell of lime
        digger: lime burner
        goods: burial tally
      - id: sailors
        yard: sailors' corner
        buried: drowned sailors
        misplaced: the new graves fill with seawater at each high tide
        tell: wet sand
        digger: harbor sexton
        goods: ship's bell
      - id: infants
        yard: north side of the churchyard
        buried: unchristened infants
        misplaced: cradles all over town rock by themselves at dusk
        tell: a smell of milk
        digger: parish midwife
        goods: coral rattle
      - id: gallows
        yard: prison yard
        buried: hanged prisoners
        misplaced: the trees over the new plot creak under a weight
        tell: frayed hemp
        digger: prison warder
        goods: hangman's list
      - id: nuns
        yard: convent garth
        buried: nuns
        misplaced: doors all over town are found open at the hours of prayer
        tell: candle smoke
        digger: convent gardener
        goods: wooden rosary
      - id: paupers
        yard: workhouse field
        buried: paupers
        misplaced: loaves are found hollowed out in the bakers' windows
        tell: oakum dust
        digger: workhouse porter
        goods: numbered peg
      - id: soldiers
        yard: battle pit
        buried: foreign soldiers
        misplaced: somebody has been asking the way home in an unknown language
        tell: rust
        digger: plowman
        goods: regimental color
      - id: lepers
        yard: lazar house garden
        buried: lepers
        misplaced: wooden clappers are heard in the shopping streets
        tell: gray lint
        digger: hospital gardener
        goods: begging bowl
      - id: actors
        yard: players' plot
        buried: strolling players
        misplaced: applause is heard at deathbeds
        tell: greasepaint
        digger: stage doorkeeper
        goods: tin crown
      - id: miners
        yard: pit disaster trench
        buried: lost colliers
        misplaced: coal is found stacked neatly in the cellars of their widows
        tell: coal dust
        digger: old hewer
        goods: brass check
      - id: crossroads
        yard: crossroads mound
        buried: crossroads dead
        misplaced: all the signposts have turned to point at one house
        tell: ash bark
        digger: road mender
        goods: iron stake
      - id: giants
        yard: long barrow
        buried: barrow people
        misplaced: the doorways of the new houses are being widened at night
        tell: red ocher
        digger: field archaeologist
        goods: flint ax
  troubles:
    - id: moved_for_the_railway
      title:
        - Notice to the {buried.title}
        - Decently and in Order
      theme: political
      tags:
        - political
      tone:
        - grim
        - wry
      matter: burial
      roles:
        villain:
          job: railway agent
          says:
            offer: They were moved with every mark of respect, by the ton.
            progress: The dead have no standing to object.
            completion: They're on the platform. They've all got luggage.
      text: The {yard} has been dug up for a goods siding, and the {buried} carted elsewhere. Now {misplaced}. {Who} wants them put back, and {villain.introduced} says that the work was lawful.
      plea: They were promised that ground until Judgment Day. They're only asking whether this is it.
      waiting: There was {tell} all through the booking hall this morning.
      ending: They went back on Sunday night. We only had to leave the gates open.
      turns:
        - id: the_deed_in_perpetuity
          goal: fetch
          site: office
          thing: burial deed
          foe: company watchman
          request: Get me the deed, and I'll get an injunction.
          text: The ground was granted to the {buried} by name, as freeholders. {Villain} has the deed at {there}, in a box with {a goods}.
          informant:
            job: "{digger}"
            topic: how the deed can be known
            answer: It's signed by all of them. Some of the signatures are quite recent.
            afterward: I told the company at the time.
          outcome: The judge found for the plaintiffs, and asked them not to rise.
    - id: one_over
      title:
        - One Too Many
        - The Count at the {yard.title}
      theme: mystery
      tags:
        - mystery
      tone:
        - grim
      matter: burial
      text: When the {yard} was cleared, the register listed sixty {buried}, and the diggers moved sixty-one. Now {misplaced}. {Who} kept the tally, and thinks that the sixty were there to hold the other one down.
      plea: They were laid in a ring, all facing in. I thought that it was just to save room.
      waiting: I found {tell} on my pillow. I think that they want me to hurry.
      ending: We've laid them out in the ring again, with what's left of it in the middle.
      turns:
        - id: the_sixty_first
          goal: kill
          site: grave
          quarry: beast
          beast: sleeper
          request: Get to it before it's properly awake.
          text: The odd coffin was put by itself at {there}, and the sleeper in it has been turning over. It must be destroyed while it is still stiff.
          informant:
            job: "{digger}"
            topic: what the odd coffin was like
            answer: Longer than the cart. There was {a goods} nailed on the lid, and like a fool I took it off. Have it back.
            afterward: I've not been so glad of a sunrise.
          outcome: It had got one arm out, you say.
    - id: carted_off_alive
      title:
        - Among the {buried.title}
        - Taken with the Rest
      theme: rescue
      tags:
        - rescue
      tone:
        - grim
        - heroic
      matter: burial
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: They've made room for me. They think that I'm one of theirs.
            progress: Don't be rough with them. They kept me warm, as far as they could.
            completion: I said that I would come back and visit. One does.
      text: "{Who} got {giver.their} {victim.kinship} {victim} a week's work moving the {buried} out of the {yard}. {Victim} did not come home on the last night, and the foreman's count of bodies was one up. Meanwhile {misplaced}."
      plea: "{Victim} was always too polite to say when there had been a mistake."
      waiting: I've had a note, with {tell} on it. It says not to worry.
      ending: "{Victim.subject} is up and about, and only a little inclined to lie still."
      turns:
        - id: the_new_vault
          goal: discovery
          site: grave
          thing: occupied niche
          request: Find which one it is, and knock.
          text: The dead have all been sealed up at {there}, in niches without names. Find the one that is breathing, so that the masons can open it.
          informant:
            job: "{digger}"
            topic: how to tell the right niche
            answer: They'll all knock back, for company. Hold up {a goods}. The rest will go quiet for that.
            afterward: I thought that one was heavy.
          step: Find the niche in {inner} that goes on knocking, and chalk it.
          outcome: Third row, second from the end. The others were sorry to lose {victim}.
    - id: sold_for_meal
      title:
        - Bone Meal
        - What Became of the {buried.title}
      theme: revenge
      tags:
        - revenge
      tone:
        - grim
      matter: burial
      roles:
        villain:
          job: contractor
          at: site
          says:
            offer: They were doing no good where they were.
            progress: You've had it on your own beans, I dare say.
            completion: They're in everything. They're in the bread.
      text: "{Villain.introduced} was paid to rebury the {buried} from the {yard}, and sold them to a fertilizer works. Now {misplaced}. {Who} has always tended their graves, and has been laying flowers on an empty plot."
      plea: I've been talking to a patch of clay for a year.
      waiting: There's {tell} on the allotments, and the cabbages have all turned toward one house.
      ending: We held the service in the middle of a wheat field. It seemed to be the right place.
      turns:
        - id: the_weigh_tickets
          goal: discovery
          site: works
          thing: weighbridge book
          foe: yard hand
          request: Find out which fields they went to.
          text: The weighbridge book at {there} will show what {villain} was paid, and which farms bought the meal. The {buried} will not settle until somebody knows where they are.
          informant:
            job: "{digger}"
            topic: what was really buried
            answer: Sandbags, and {a goods} on top for the look of it. The rest went out by night.
            afterward: I've not eaten a vegetable since.
          step: Find the weighbridge book in {inner}, and copy out the farms.
          outcome: I read out the list in the square. {Villain} was found next day, well dug in.
    - id: where_they_walk
      title:
        - The Procession
        - A Place of Their Own Choosing
      theme: exploration
      tags:
        - exploration
      tone:
        - grim
        - heroic
        - cosy
      matter: burial
      text: The {buried} have been moved three times since the {yard} was closed, and have not stayed put. At present {misplaced}. {Who} has charge of them, and has decided to stop guessing and find out where they want to be.
      plea: Nobody has ever asked them. They set off every night, and the sun catches them halfway.
      waiting: They got as far as the bridge last night. I could have wept for them.
      ending: We carried them the last mile ourselves. There hasn't been a sound.
      turns:
        - id: follow_the_trail
          goal: discovery
          site: ruin
          thing: chosen ground
          request: Go on ahead of them, and see what's there.
          text: Wherever they pass there is {tell}, and the line of it points toward {there}. Follow it to its end.
          informant:
            job: "{digger}"
            topic: what they might be making for
            answer: There was one of them that we never found. I've always thought that they had noticed.
            afterward: You don't leave one behind. They knew that.
          step: Search under {inner} for the grave that was missed.
          outcome: One small grave, all by itself. They only wanted to be together.
