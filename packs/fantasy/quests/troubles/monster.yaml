quests:
  troubles:
    - id: hunter_did_not_return
      title: ["The {creature.title} Hunter", "Gone After the {creature.title}"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: monster
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: Keep your voice down. The {creature} is just the other side of that.
            progress: I thought that if I did this one thing, people would stop laughing at me.
            completion: I dropped the knife the moment that I saw it. Please don't tell anyone that.
      text: "{Raid}. {Who} said over supper that somebody ought to do something about the {creature}, and in the morning {giver.their} {victim.kinship} {victim} was gone, along with the carving knife."
      stakes: the {creature} comes a little nearer the houses every night.
      plea: I said somebody. I never meant {victim}.
      waiting: I've left the door unbarred. I know what's out there, and I've left it unbarred.
      ending: I've put the carving knife back in the drawer. Neither of us has mentioned it.
      turns:
        - id: holed_up
          goal: escort
          plight: stranded
          site: cave
          roles: { ward: { is: victim } }
          text: The {marks} lead to {there}, where someone has been heard calling from a crack too narrow for the {creature} to enter. It is waiting outside. It will back away from {bane}, though not for long, so bring {victim} out while it does.
          clue:
            target: "{marks}"
            step: Read the {marks} to learn which side of the crack the {creature} watches.
          obstacle:
            type: survival
            target: "{creature}"
            step: Hold the {creature} off with {bane} for {count.words} minutes while {victim} climbs out.
          outcome: "{Victim} has eaten three breakfasts and gone to sleep in a chair."
        - id: in_the_larder
          goal: kill
          beast: "{creature}"
          site: cave
          text: The knife has been found outside {there}, bent double among the {marks}. The {creature} stores its catch alive until it is hungry, so there may be a day left. Nobody can be carried out past it, and you will have to kill it first.
          informant:
            job: old gamekeeper
            topic: how {a creature} can be caught off guard
            answer: It {habit}. That's your moment, and you won't get two.
            afterward: I've told that to five people in my time. You're the first to come back and say it works.
          request: Kill the {creature}, and then look for {victim}. Look everywhere.
          outcome: "{Victim} was at the very back, behind the bones, and breathing."

    - id: stolen_young
      title: ["The {creature.title}'s {young.title}", "One {young.title}, Stolen"]
      theme: mystery
      tags: [mystery]
      tone: [heroic, cosy]
      matter: monster
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: menagerie owner
          at: site
          says:
            offer: I found the {young} abandoned. Its mother was yards away.
            completion: I had already printed the posters.
      text: "{A creature} that kept to itself for thirty years has started coming into town at night. It takes nothing, but goes from shed to shed, looking inside and crying. {Who} thinks that it has lost its {young}, and has talked the militia into waiting two days."
      stakes: if the militia only wounds the {creature}, it will stop being gentle.
      plea: It put its head in at my window. I've seen that look on a woman at a fair, counting her children.
      waiting: It came again last night. It's getting hoarse.
      turns:
        - id: behind_a_curtain
          goal: fetch
          thing: "{creature} {young}"
          site: store
          foe: animal handler
          text: Meanwhile {villain.introduced} is selling tickets for a surprise attraction at {there}, and one of the handlers has a freshly bandaged arm. Get the {young} out of its cage and back where its mother can find it.
          informant:
            job: cage cleaner
            topic: how to carry the {young} without being bitten
            answer: Wrap it in something warm, and whatever you do, no {bane}. It's only frightened.
            afterward: I've given my notice. I didn't like the way it looked at the door.
          step: Open the cage in {inner} and carry the {young} out.
          ending: She washed it from end to end in the middle of the road, and then they went home. Someone left {a trophy} on my step this morning.

    - id: fed_on_purpose
      title: ["Bait for {a creature.title}", "Who Feeds the {creature.title}"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: monster
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: land agent
          at: site
          says:
            offer: I made a fair offer first. People forget that I always make a fair offer first.
            completion: It was only meant to frighten them. It usually only frightens them.
      text: "{Who} refused to sell the family holding, and within a month {a creature} had killed both {giver.their} parents in their own yard. Afterwards {giver.subject} found a line of bait running from the hills to the gate, laid as neatly as seed. {Villain.introduced} has bought three other farms that had the same luck."
      stakes: two more families have just refused to sell.
      plea: I don't blame the {creature}. It went where it was led.
      waiting: Another offer came today. It's lower, on account of the danger.
      ending: I've raked the yard. I'm going to stay, though I can't say that I want to.
      turns:
        - id: kill_the_baiter
          goal: kill
          site: house
          foe: hired huntsman
          text: No court will try a person for what {a creature} did. {Villain} sleeps soundly at {there}, with {bane} to keep it off, and {giver} wants {villain.them} dead.
          clue:
            target: Bait trail
            step: Follow the newest line of bait backward, to the door that it was carried out of.
          outcome: No bait was laid last night, and the {creature} stayed in the hills.
        - id: the_baiters_map
          goal: discovery
          thing: bait map
          site: office
          foe: hired huntsman
          text: A huntsman in drink has spoken of a map at {there}, with the {creature's} den in the middle and a dated line to each farm. Find it, and learn whose gate the next line ends at.
          outcome: It was the widow at the ford. We got her out with an hour to spare, and the sheriff saw the bait laid.

    - id: false_trophy
      title: ["The {creature.title} Slayer", "A Borrowed {trophy.title}"]
      theme: political
      tags: [political]
      tone: wry
      matter: monster
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: mayor
          says:
            offer: It was a terrible struggle. I have it written down somewhere.
            completion: I did hit it. I'm almost sure that I hit something.
      text: "{Villain.introduced} was elected for slaying the {creature}, and keeps its {trophy} on show in the council chamber. It is therefore an offense to say that the {creature} is alive. {Who} has now been fined twice for reporting {marks}, and a third time for asking where the {prey} keep going."
      stakes: the night watch has been disbanded, there being nothing left to watch for.
      plea: The official position is that the {prey} have emigrated.
      waiting: I've been fined again. I only pointed.
      turns:
        - id: do_it_properly
          goal: kill
          beast: "{creature}"
          site: cave
          text: The {creature} is living comfortably at {there}. Kill it, and {giver} will have the body left outside the town hall, with its {trophy} plainly still attached.
          informant:
            job: mayor's former squire
            topic: what really happened on the famous hunt
            answer: We ran. But I looked back, and I can tell you that it {habit}.
            afterward: I made that {trophy} myself, you know. It's mostly sofa.
          ending: "{Villain} has announced that there were two of them. Even so, I've had my fines back."
        - id: the_crowns_inspector
          goal: escort
          plight: visiting
          site: cave
          roles:
            ward:
              job: inspector of bounties
              says:
                offer: It's a formality. I merely have to see the place where it used to live.
                completion: I have amended the record. I had to do it from up a tree.
          text: The crown paid a bounty on that {creature}, and {ward.introduced} has come to close the file. Take {ward.them} to view the empty den at {there}, and remember that it dislikes {bane}, because the den is not empty.
          step: Keep the {creature} off {ward} until {ward.they} {ward~have} seen enough, and see {ward.them} home.
          ending: The crown wants its bounty back, and is sending a real hunter. {Villain} has put away the {trophy}.

    - id: naturalists_last_page
      title: ["The Last {creature.title}", "Notes on the {creature.title}"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry]
      matter: monster
      unless: { terrain: [underwater, sky] }
      text: Every bestiary says that the {creature} {habit}, and every one of them copied it from the one before. {Who} has been paying for a new edition out of {giver.their} own pocket for fifteen years. Only the {creature} is left to do, and the printer wants the page by the end of the month.
      plea: Nobody has ever gone and looked. Four hundred years of scholarship, and nobody has looked.
      waiting: I've left a gap on the page. It's about the size of my hand.
      turns:
        - id: drawn_from_life
          goal: escort
          plight: visiting
          site: cave
          roles:
            ward:
              job: illustrator
              says:
                offer: I usually do ferns. I'm told that this is much the same, but quicker.
                completion: It yawned. I got every tooth.
          text: Fresh {marks} have been reported at {there}. {Ward.introduced} is willing to sit there with a sketchbook for an afternoon, provided that somebody else stands between the sketchbook and the {creature}.
          obstacle:
            type: stealth
            target: "{creature}"
            step: Find a seat for {ward} downwind of the {creature}, without waking it.
          step: Guard {ward} until the drawing is finished, and see {ward.them} home.
          ending: It's true! It really does. And there was {a young}, which isn't in any of the books. I shall need another page.

    - id: yearly_tribute
      title: ["The {creature.title}'s Due", "The Short Straw"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: monster
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: They gave me a garland. I've been sitting here pulling it to bits.
            progress: Everyone was so kind on the way up. Nobody would look at me.
            completion: I want to walk back through the middle of town. Slowly.
      text: "{Raid}. The elders say that the {creature} wants its old due, and have drawn straws for someone to be left out for it. Nobody with land was in the draw. It fell on {victim}, and {who} has sold everything to buy {giver.their} {victim.kinship} a champion."
      stakes: there will be another drawing next year, and every year after.
      plea: I voted for it. I thought that it would be someone else. I know what that makes me.
      waiting: The neighbors have brought a pie.
      turns:
        - id: break_the_custom
          goal: kill
          beast: "{creature}"
          site: cave
          text: The stake is at {there}, among the {marks}. The {creature} {habit}, which is your one advantage. Be there at moonrise, and kill it.
          clue:
            target: Record of the tributes
            step: Read the parish's record of past tributes, to learn why one was spared for carrying {bane}.
          request: Be at {site} before the moon is up. Please.
          ending: I've nailed its {trophy} to the door of the hall, and the straws beside it. They were all short, in our bundle.

    - id: protected_by_law
      title: ["The Crown's {creature.title}", "Royal Game"]
      theme: political
      tags: [political]
      tone: [wry, grim]
      matter: monster
      unless: { terrain: [underwater, sky] }
      words: { decree: game charter }
      roles:
        villain:
          job: master of the hunt
          says:
            offer: It's being saved for His Majesty, who may wish to hunt it one day.
            completion: I had a stipend for that animal. I had a hat.
      asserts: [villain rules by a document]
      text: "{Raid}. Everyone knows that it is {a creature}, and that {bane} would see it off. But {villain.introduced} draws a salary as its keeper, under a game charter that makes it royal game, and {who} has been put in the stocks for shouting at it."
      stakes: the {creature} is expecting {a young}.
      plea: We're allowed to ask it to leave. In writing.
      waiting: More {prey} gone. We've been sent a bill for its feed.
      ending: We all went up together with the {bane}, and it left for the next county. I believe that they have a charter there too.

    - id: old_guardian_failing
      title: ["The Village {creature.title}", "An Old {creature.title}'s Toothache"]
      theme: rescue
      tags: [rescue]
      tone: cosy
      matter: monster
      unless: { terrain: [underwater, sky] }
      text: The village has had its own {creature} for sixty years, and long ago came to terms with it. But this month it has been roaring all night and has twice gone for the {prey}, and there is talk of sending for a slayer. {Who} thinks that it is in pain.
      plea: It was here before I was. It has never been like this, and nobody has asked it why.
      waiting: The slayer has written back with his rates.
      turns:
        - id: house_call
          goal: escort
          plight: visiting
          site: cave
          roles:
            ward:
              job: horse doctor
              says:
                offer: I expect that it's much like a horse. Most things are, at one end or the other.
                completion: An abscess, the size of a turnip. Who's a brave monster, then?
          text: "{Ward.introduced} is prepared to have a look at it, at home in {there}. Someone will have to keep the {creature's} attention meanwhile, without doing it any harm."
          obstacle:
            type: survival
            target: "{creature}"
            step: Keep the {creature} looking at you for {count.words} minutes.
          step: Guard {ward} until the {creature} has been treated, and see {ward.them} home.
          ending: It slept for two days, and now it's back to its old self. We've told the slayer that it was a misprint.
