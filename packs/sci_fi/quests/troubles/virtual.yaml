quests:
  troubles:
    - id: switch_off
      title: [End of Service, Nine Thousand Residents]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: virtual
      text: The {host} can no longer afford its {realm}, and will switch it off at the end of the quarter with nine thousand {residents} inside. The power is already being cut, and {decay}. {Who} visits someone there every Sunday, and has been asked not to upset them by mentioning it.
      plea: They know. They've started giving each other things.
      waiting: We sat by the {landmark} this week. It's only got two sides now.
      ending: I went on Sunday as usual. They'd put out flags.
      stakes: in law it will be no more than closing a file.
      turns:
        - id: switch_off_archive_crystal
          goal: fetch
          thing: archive crystal
          site: lab
          foe: corporate guard
          text: One experimental crystal could hold the whole {realm}, and run it on the power of a reading lamp. It is at {there}, where it is being used to store a single very detailed advertisement.
          informant:
            job: server technician
            topic: how long the transfer would take
            answer: A night, if I have the crystal by Thursday. It's in {inner}. They'd feel it as a long blink.
            afterward: Nine thousand and four. I counted them across.
          outcome: They're on my bookshelf. I've told the cat that it's not to go up there.
        - id: switch_off_working_reactor
          goal: discovery
          thing: working reactor
          site: derelict
          when: { terrain: [sky] }
          text: The residents have had ages to read old shipping records, and believe that {there} still has a live reactor and belongs to nobody. If so, their servers can be towed there and left in peace for six hundred years.
          clue:
            target: Residents' notes
            step: Collect the residents' calculations from the {landmark}.
          step: Reach {inner}, and confirm that the reactor is still warm.
          outcome: The tow went perfectly. They've declared independence, and they'd like you to be on the stamp.
        - id: switch_off_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: corporate guard
          roles:
            ward:
              job: actuary
              says:
                offer: The money's there. It was only moved to a column called Other.
                completion: I had a word with them by the {landmark}. They've made me an honorary corpse.
          text: The {residents} paid for eternity in advance, and {ward.introduced} knows where the {host} put the money. {Ward} has taken the figures to {there} and is afraid to come out. A judge could keep the {realm} running on one affidavit.
          clue:
            target: Annual report
            step: Find the one accountant who refused to sign the annual report.
          outcome: There's enough for four thousand years. The directors had been spending the interest on a yacht.
    - id: murder_inside
      title: [Nobody Dies Here, Deleted]
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: virtual
      text: Nobody can die in the {realm}, yet {a resident} has been found by the {landmark}, perfectly still, with nothing inside. The {host} calls it a storage error, like the fact that {decay}. {Who} was the victim's visitor, and was told last week, "I've been counting us, and I want to show you something."
      plea: They've offered me a voucher.
      waiting: The other {residents} have left the body where it is. They've never had one before.
      ending: They've put a bench by the {landmark}. It's the first thing in there that anyone's been allowed to change.
      stakes: thousands of people have trusted their deaths to the same firm.
      turns:
        - id: murder_inside_duplicate_accounts
          goal: discovery
          thing: duplicate accounts
          site: data
          foe: corporate guard
          text: The firm bills for twelve thousand residents, and the victim could find only seven. The rest may be puppets, run cheaply for visiting days. The racks at {there} will show how many minds are really in them.
          informant:
            job: cooling engineer
            topic: how much heat the racks give off
            answer: About half what they should. Put your hand on the ones in {inner}.
            afterward: My own father's in there. I've been afraid to check which kind.
          step: Find which racks in {inner} are cold, and list the names on them.
          outcome: Five thousand were switched off to save power, and their families have been visiting recordings. They can be woken, all but one.
        - id: murder_inside_kill
          goal: kill
          quarry: villain
          site: den
          foe: hired gun
          roles:
            villain:
              job: deletion broker
              at: site
              says:
                offer: Heirs get so tired of waiting. I simply restore the natural order.
                completion: They were dead already. You can't even call it anything.
          text: The victim had counted six others gone, all rich, all with impatient heirs. {Villain.introduced} sells the service from {there}, through a stolen maintenance account that is wired into {villain.their} own skull. An eighth has been paid for, and is set for tonight.
          informant:
            job: probate clerk
            topic: what the heirs had in common
            answer: The same large bill, for "closure". The receipts were issued from {inner} of {site}.
            afterward: I'm having six estates put back.
          outcome: The account died with its owner. The eighth will never know, and is still sending that nephew birthday cards.
    - id: wont_come_out
      title: [Visiting Hours, Just Five More Minutes]
      theme: rescue
      tags: [rescue]
      tone: [cosy, grim, heroic]
      matter: virtual
      roles:
        victim:
          kin: any
          says:
            offer: I know that it isn't real. I'm not stupid. It's just that nobody in there has ever been disappointed in me.
            completion: Everything's so heavy, and it smells. Is that toast?
      text: "{Victim.full} went into the {realm} for an afternoon, to visit one of the {residents}, and has now been there for five months. Somewhere a body is lying on a rented couch, and the money for its feeding tube has run out. {Who} wants {giver.their} {victim.kinship} back in it."
      plea: I went in and begged. {Victim} was sitting by the {landmark}, looking so well.
      waiting: I've aired the bedroom. I've bought the kind of soup that you can manage after a tube.
      ending: "{Victim} goes on Sundays now, for two hours, and I sit beside the couch with a timer."
      turns:
        - id: wont_come_out_escort
          goal: escort
          plight: stranded
          site: lodging
          roles:
            ward:
              is: victim
            victim:
              kin: any
              says:
                offer: I know that it isn't real. I'm not stupid. It's just that nobody in there has ever been disappointed in me.
                completion: Everything's so heavy, and it smells. Is that toast?
              at: site
          text: The residents themselves have had a word, and have stopped speaking to {victim} for {victim.their} own good. It has worked. {Victim} has woken at {there}, too weak to stand, and will go straight back under unless somebody comes.
          informant:
            job: couch attendant
            topic: which couch is the right one
            answer: In {inner}, third along. Bring dark glasses and a wheelchair.
            afterward: That's the first that I've had leave by the door.
          outcome: "{Victim} cried all the way home, and then asked to go by the park."
        - id: wont_come_out_recall_key
          goal: fetch
          thing: recall key
          tool: true
          site: store
          foe: parlor bouncer
          text: Pulling the plug would kill {victim}, and the parlor that rented out the couch has lost its license and had its recall key seized. The key is at {there}, and brings a sleeper up gently, over about a day.
          informant:
            job: former parlor owner
            topic: how the key is used
            answer: Behind the ear, a quarter turn an hour. It's in {inner} with my other things. Talk to them while you do it.
            afterward: I did put up a sign about taking breaks.
          outcome: I turned it all night, and told {victim} all the gossip. The eyes opened at the bit about the neighbors.
    - id: class_system
      title: [Premium Eternity, The Free Tier]
      theme: political
      tags: [political]
      tone: [wry, grim]
      matter: virtual
      roles:
        villain:
          job: account director
          says:
            offer: Everyone gets forever. Some people simply get it more often.
            completion: You can't have a premium tier unless there's something to be afraid of.
      text: In the {realm}, those who pay run at full speed, and the other {residents} get one minute in every hour. Their grandchildren age like flowers in a fast film, and upkeep has been cut until {decay}. {Who} has a mother on the free tier, and blames {villain.introduced} of the {host}.
      plea: She started a sentence at New Year. I go every week, so as not to miss the end.
      waiting: I think that the next word's going to be "cardigan".
      ending: My mother has finished her sentence. It was about a cardigan. Then we talked all night.
      stakes: nearly everyone in town will end up on the free tier.
      turns:
        - id: class_system_idle_server_hall
          goal: discovery
          thing: idle server hall
          site: data
          foe: corporate guard
          text: "{Villain} says that there is not enough computer to go round. But the firm's power bill is tiny, and a cleaner says that most of the machines at {there} have never been switched on. Its charter requires it to use all that it has."
          informant:
            job: cleaner
            topic: which machines are dark
            answer: All of {inner}. I dry my cloths in the one that works.
            afterward: It's lovely and warm in there now.
          step: Film the dark machines in {inner}, and then throw the main switch.
          outcome: There was room for everyone, ten times over. The slowness was a product.
        - id: class_system_scheduler_card
          goal: fetch
          thing: scheduler card
          site: office
          foe: corporate guard
          text: The slow residents have spent eleven years holding one meeting, and have passed a motion. They ask for the scheduler card to be taken from {there} and put back in upside down, which they believe will share the time out equally.
          clue:
            target: Minutes of the meeting
            step: Collect the minutes from the {landmark}, and play them at sixty times the speed.
          outcome: Everyone runs at the same rate now. The rich ones say that it's like wading, and have asked for a meeting.
    - id: edge_of_the_map
      title: ["Behind the {landmark.title}", An Unlisted Door]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry, heroic]
      matter: virtual
      roles:
        giver:
          job: simulation keeper
      text: The {residents} of the {realm} have found a door behind the {landmark} that is in none of the plans. Those who go through come back tanned and thoughtful, and talk about a garden. {Who} has searched the whole system, and the garden is not running on any machine that the {host} owns.
      plea: It's better than ours. The leaves are all different. Who has time to do all the leaves?
      waiting: Another forty went through today, with a picnic.
      ending: I've put the door on the plans, and oiled it.
      turns:
        - id: edge_of_the_map_forgotten_server
          goal: discovery
          thing: forgotten server
          site: ruin
          when: { terrain: [wilderness, dungeon, city, sky] }
          text: The traffic goes out along a disused cable to {there}. Whatever is on the other end is running on failing batteries, and {giver} wants it found before it stops with somebody inside.
          clue:
            target: Disused cable
            step: Put a tracer on the cable, and follow it out of town.
          step: Find the server in {inner}, and connect a fresh power cell.
          outcome: It's the first test subject. They forgot to turn her off, and she's been gardening for ninety years. She was glad of the company.
        - id: edge_of_the_map_escort
          goal: escort
          plight: visiting
          site: lodging
          calm: true
          roles:
            ward:
              job: retired scenery artist
              says:
                offer: It's only a hobby. My wife's in there, and she never liked the official trees.
                completion: They want me to do a coast next. I've always wanted to do a coast.
          text: One leaf has a signature on it. It belongs to {ward.introduced}, who was laid off years ago and lives at {there} with a homemade computer that fills the room. {Giver} wants to offer {ward.them} a job before the lawyers offer something else.
          clue:
            target: Signed leaf
            step: Put on a visitor's headset, go through the door and look closely at the leaves.
          outcome: "{Ward} starts on Monday, and the garden's been moved somewhere with a fire extinguisher."
    - id: body_sold
      title: [Vacant Possession, Somebody Is Wearing It]
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: virtual
      roles:
        villain:
          job: body broker
          says:
            offer: It was standing empty. I hate to see a good property standing empty.
            completion: You'd let it go terribly. We had to do the teeth.
      text: "{Who} took a year's job inside the {realm}, looking after the {residents}, and left a healthy body in storage. On coming out, {giver.they} found that {villain.introduced} had sold it. {Giver} is speaking to you from a rented cleaning machine, and saw the body last week, leaving a restaurant."
      plea: It's had a tattoo. I'd never have chosen that tattoo.
      waiting: The rental's by the hour, and I have to do the floors as well.
      ending: I'm back in. It's been taught to like olives, and I can't get it to stop.
      stakes: three hundred other bodies are stored with the same firm.
      turns:
        - id: body_sold_storage_contract
          goal: fetch
          thing: storage contract
          site: office
          foe: broker's guard
          text: The buyer will move out if shown that the sale was bad. {Villain} claims that {giver} signed the body away, but the real contract, at {there}, is for storage only, with turning twice a week.
          informant:
            job: storage attendant
            topic: where the real contracts are
            answer: In {inner}. The ones with a gold star are the ones that somebody's made an offer on.
            afterward: I did turn you. I want you to know that.
          outcome: "{Villain} has been arrested, and the buyer had my body cleaned before returning it."
        - id: body_sold_kill
          goal: kill
          quarry: villain
          site: clinic
          foe: broker's guard
          text: "{Villain} has lived two centuries by moving into the pick of the stock, and deletes the owners who complain. Tonight, at {there}, {villain.subject} will leave a worn-out body for a child's. The old one is the last that can be stopped without hurting anybody else."
          informant:
            job: transfer nurse
            topic: when the move begins
            answer: At midnight, in {inner}. Until then there's only the one copy.
            afterward: The child's gone home. She thinks that she had her tonsils out.
          outcome: The marshals have the sales book, and they're going door to door, asking people who they are.
          roles:
            villain:
              job: body broker
              says:
                offer: It was standing empty. I hate to see a good property standing empty.
                completion: You'd let it go terribly. We had to do the teeth.
              at: site
