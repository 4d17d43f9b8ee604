quests:
  troubles:
    - id: gave_offense
      title:
        - An Apology to the {folk.title}
        - No More {export.title}
      theme: political
      tags: [political]
      tone: [wry, cosy, heroic]
      matter: neighbor
      text: The {folk} live in {seat_of}, where they {ways}, and the town gets all its {export} from them. On the last visit, {who} was so ill-advised as to {offense}. Trade has stopped, and the {elder_title} has sent back the town's gifts in pieces.
      stakes: the town cannot get through the winter without {export}.
      plea: Nobody told me! You'd think that there'd be a sign.
      waiting: I've been practicing the apology. There's a part where I have to hop.
      ending: The first load of {export} came today. I stayed indoors, to be safe.
      turns:
        - id: the_proper_gift
          goal: fetch
          thing: antique {token}
          site: ruin
          unless: { terrain: [city] }
          text: By their custom the insult can be wiped out with {a token} older than the one that the {elder_title} wears. A peddler has seen such a thing at {there}, and {giver} is prepared to present it on both knees.
          informant:
            job: peddler
            topic: how to tell an old one from a copy
            answer: The old ones are worse made. It's in {inner}. Don't clean it, whatever you do.
            afterward: I once did the same thing myself. I had to marry somebody.
          outcome: The {elder_title} wept, and has made me a sort of nephew.
        - id: a_go_between
          goal: escort
          plight: hiding
          site: refuge
          calm: true
          unless: { terrain: [city, underwater, sky] }
          roles:
            ward:
              job: exile
              says:
                offer: You did what? In front of the {elder_title}? Oh, I wish I'd seen it.
                completion: They've asked me to stay to dinner. It's been twelve years.
          text: Only someone born among the {folk} may plead for an outsider, and the only one to be had is {ward.introduced}, who left them long ago and lives at {there}. Bring {ward.them} to town to teach {giver} what to say, and how to hold the {token}.
          informant:
            job: mail rider
            topic: why {ward} left
            answer: Same thing that you're apologizing for, but on purpose. Knock twice at {gate}.
            afterward: There's been a letter home in my bag for years. I was never told to deliver it.
          outcome: It took four hours, and I'm told that I accidentally proposed, but we're forgiven.
    - id: ran_off_together
      title:
        - Eloping with the {folk.title}
        - For Love and {export.title}
      theme: rescue
      tags: [rescue]
      tone: [cosy, wry, heroic]
      matter: neighbor
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I'm not coming back unless we both are.
            progress: We've had our first argument. It was about whose fault this is.
            completion: They're going to let us have both kinds of wedding.
      text: "{Who} has {a victim.kinship}, {victim}, who went to buy {export} from the {folk} and fell in love with the {elder_title's} heir. The {folk} {ways}, and neither family could see it working. So the pair ran off {span} ago with one canteen between them, and have not reached any well."
      plea: I said some things about those people. I'd like the chance to be made to take them back.
      waiting: The {elder_title} has come to wait with me. We don't talk. We've finished the jam.
      ending: I've been given {a token}, and a list of things that I mustn't do at the reception.
      turns:
        - id: holed_up
          goal: escort
          plight: stranded
          site: refuge
          unless: { terrain: [city, sky] }
          roles: { ward: { is: victim } }
          text: The heir has now staggered home alone to fetch help, and says that {victim} is lying at {there} with a turned ankle and {a token} for company. Bring {victim.them} in before each side decides that the other planned it.
          informant:
            job: "{elder_title}'s heir"
            topic: exactly where {victim} was left
            answer: In {inner}, in the shade. I left all the water. Please go now.
            afterward: I walked thirty miles, and I'd like that mentioned to the family.
          outcome: It's hard to go on disapproving of someone who left all the water.
        - id: picked_up_by_slavers
          goal: fetch
          thing: wagon key
          tool: true
          site: den
          foe: slaver
          unless: { terrain: [city, underwater, sky] }
          text: Slavers found them first, and have sent each family half of {a token} with a price. The {folk} will make a noise at the front of {there} if someone from the town will go in at the back for the key.
          clue:
            target: Ransom note
            step: Compare the two ransom notes, which were written on halves of one map.
          step: Take the wagon key from {inner}, and let the couple out.
          outcome: Our people and theirs went home singing the same song, to different tunes.
    - id: trade_stopped
      title:
        - Silence from the {folk.title}
        - Counterfeit {export.title}
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: neighbor
      text: For thirty years the {folk} have sent {export} down from {seat_of}. The loads still come, but the carriers are strangers, and last week {who} saw one of them {offense} without anybody turning a hair. No real member of the {folk} could have borne it.
      plea: They've got the clothes right. They've even got the {token}. They're wearing it upside down.
      waiting: Another load came. I smiled and paid, and went and was sick.
      ending: They're back to their old ways, every maddening one. I never thought that I'd be so glad.
      turns:
        - id: kept_as_labor
          goal: discovery
          thing: prisoners' workshop
          site: works
          foe: impostor
          unless: { terrain: [sky] }
          text: The carts no longer come from the old direction, but from {there}. Somebody there still knows how to produce {export}, so find out whether the {folk} are alive, and how they are held.
          clue:
            target: Message in the load
            step: Search the last load of {export} for anything that was put in on purpose.
          step: Find where the {folk} are kept, in {inner}, and count the guards.
          outcome: Sixty of them, chained to their benches. With your count, three towns went in together.
        - id: the_usurper
          goal: kill
          quarry: villain
          site: fort
          foe: impostor
          unless: { terrain: [city, underwater, sky] }
          roles:
            villain:
              job: raider chief
              at: site
              says:
                offer: We are a simple people, with many quaint customs.
                progress: You're very observant, for a customer.
                completion: I was getting to like the life.
          text: A child has escaped to say that {villain.introduced} took the place in a night, and holds the {elder_title} hostage at {there}. The {folk} will rise the moment that the raider is dead, and not before.
          informant:
            job: escaped child
            topic: how to get near the chief
            answer: In {inner}, in our {elder_title}'s chair. Carry some {export} and nobody looks at you.
            afterward: Is it all right to go home now?
          outcome: They'd had the knives hidden for months. It was over before you reached the stairs.
    - id: burned_out
      title:
        - The Last of the {folk.title}
        - What Was Done for {export.title}
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: neighbor
      roles:
        villain:
          job: militia colonel
          at: site
          says:
            offer: It was a security operation.
            progress: Those people were never going to fit in.
            completion: Everybody bought it afterward. Nobody asked where it came from.
      text: The {folk} once had {seat_of}. They harmed nobody, and were laughed at for thinking it wicked to {offense}. Ten years ago {villain.introduced} wiped them out to get their {export}. {Who} was the one who got away, and has lived under another name ever since, with {a token} hidden under the floor.
      plea: I'm the only one left who knows how we said good morning.
      waiting: I said it to myself today, out loud. I had the accent wrong.
      ending: I'm wearing the {token} outside my coat now. Two people have come up quietly and shown me theirs.
      turns:
        - id: ten_years_late
          goal: kill
          quarry: villain
          site: house
          foe: veteran
          unless: { terrain: [underwater, sky] }
          text: "{Villain} has retired to {there} on the profits, and uses the {elder_title's} seat as a porch chair. No court will hear a case with only one of the {folk} left to bring it, so {giver} is not asking for a court."
          informant:
            job: former soldier
            topic: how the house is guarded
            answer: By the ones who were there, who can't get other work. The colonel sits in {inner} after dark, with all the lamps lit.
            afterward: I was seventeen. I held the horses. I know that's no answer.
          outcome: I've had the chair brought here. I don't sit in it.
        - id: the_roll_of_names
          goal: fetch
          thing: roll of the {folk}
          site: office
          foe: veteran
          unless: { terrain: [underwater, sky] }
          text: "{Villain} is standing for mayor, and says that the place was found empty. The {elder_title's} roll, with two hundred names and the last day's date, was kept as a trophy at {there}, and {giver} means to read it out at the hustings."
          clue:
            target: Campaign poster
            step: Look at what is on the shelf behind the candidate in the poster.
          outcome: I got as far as the children before the crowd turned round.
    - id: first_contact
      title:
        - Looking for the {folk.title}
        - Where the {export.title} Comes From
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry, heroic]
      matter: neighbor
      text: Now and then a little {export} reaches town through six pairs of hands, with a tale of {folk} who live in {seat_of} and {ways}. Nobody sensible believes it. {Who} has just found {a token} at the bottom of a sack, and wants to cut out the six middlemen.
      plea: Every time it's told, the details are the same. Lies get better. This hasn't.
      waiting: I've been working on a greeting. I'm keeping my arms quite still, in case.
      ending: They'd heard of us too, and didn't believe it either. It's the part about the mayor that they can't swallow.
      turns:
        - id: find_the_trading_post
          goal: discovery
          thing: trading place
          site: ruin
          loose: true
          unless: { terrain: [city, underwater, sky] }
          text: The last middleman admits that the goods are simply left at {there} each full moon. Wait there, show the {token}, and on no account {offense}.
          informant:
            job: middleman
            topic: how the exchange is made
            answer: You put yours down by {gate} and look the other way. I've never peeked. It's a living.
            afterward: I suppose that I'll have to learn a trade.
          step: Find where the {export} is left at {site}, and wait to be spoken to.
          outcome: They've invited twelve of us for the summer, and sent a list of what not to do.
        - id: their_explorer
          goal: escort
          plight: stranded
          site: ruin
          unless: { terrain: [city, underwater, sky] }
          roles:
            ward:
              job: explorer
              says:
                offer: You're the ones who live on the flat, in boxes? It's true?
                completion: I shall tell them that you were nearly civilized.
          text: It turns out that the {folk} have had the same idea. Their explorer, {ward.full}, has got as far as {there} with a sample of {export} and a fever, and must be brought in alive if the {elder_title} is ever to send another.
          clue:
            target: Dropped sample
            step: Follow the spilled {export} from the road to {gate}.
          outcome: "{Ward} has been measuring our doors and writing down what we eat. It's very odd to be discovered."
