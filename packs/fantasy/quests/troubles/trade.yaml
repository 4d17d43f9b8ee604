quests:
  troubles:
    - id: spoiled_work
      title: ["Bad {wares.title}", "Trouble at the {shop.title}"]
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy, grim]
      matter: trade
      unless: { terrain: [underwater, sky] }
      words: { spoiled: "{stock}" }
      roles: { giver: { job: "{trade}" } }
      asserts: [something was tampered with]
      text: "{Fault}. {Who} has scrubbed the {shop} from roof to floor and replaced the {tool}, which leaves only the {stock} to blame."
      stakes: the {shop} pays the wages of a whole street.
      plea: Twenty years of making {wares}, and now people cross the road so as not to ask how it's going.
      waiting: I've let the fire go out. There's no sense in wasting more {stock}.
      ending: I've made one new batch, and I've been sitting here looking at it. There's nothing wrong with it at all.
      turns:
        - id: cut_with_rubbish
          goal: discovery
          thing: mixing room
          loose: true
          site: store
          foe: warehouse hand
          roles: { villain: { job: wholesaler, at: site } }
          asserts: [villain is exposed]
          text: It all comes from {villain.introduced}, who buys one cartload of {stock} a month and somehow sells three. The guild will act only for an eyewitness, so someone has to get into the mixing room at {there} and see what the {stock} is being stretched with.
          informant:
            job: carter
            topic: what else is delivered to {villain}
            answer: Sweepings, mostly, from anyone who has them. They go in at night, and I never cart any out.
            afterward: I did think it was a lot of sweepings for one person.
          step: Find the mixing room, and see what goes into the {stock}.
          outcome: The guild has opened every load that {villain} had, and two parts in three were floor.

    - id: secret_died_with_her
      title: ["The Last of the {wares.title}", "What the {trade.title} Knew"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: trade
      unless: { terrain: [underwater, sky] }
      words: { expert: "{trade}", lore: "how to {knack}" }
      asserts: [knowledge was lost]
      text: Only one {trade} in the country knew how to {knack}, and she died {span} ago, halfway through {commission}. {Who} has inherited the {shop}, the unfinished work and the debt for the {stock}.
      plea: She kept saying that she would show me when I was older. I'm older now.
      waiting: I had another try last night. I've hidden the result.
      ending: It worked at the third try. I've written it down, and I've shown two other people.
      turns:
        - id: scratched_on_the_tool
          goal: fetch
          thing: "{tool}"
          site: ruin
          when: { terrain: [city, wilderness] }
          text: She could not write, but she scratched the method in pictures on her first {tool}. That was left behind at {there}, where she made {wares} as a girl, and {giver} needs it brought home.
          clue:
            target: Childhood sketch
            step: Go through the dead {trade's} drawings to learn which corner of {site} she worked in.
          outcome: Twelve little pictures, and I had been leaving out the fourth.

    - id: too_good_to_sell
      title: ["Remarkable {wares.title}", "The Gifted {trade.title}"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim, wry]
      matter: trade
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          job: "{trade}"
          at: site
          says:
            offer: I've told them that I don't know how I did it. They think I'm haggling.
            progress: They've bought me a new {tool}. They think that was the difficulty.
            completion: From now on I'm making the ordinary kind.
      asserts: [victim was taken]
      text: "{Who} has {a victim.kinship}, {victim}, who by some accident made {wares} that {marvel}. Word got about, and {span} ago the {shop} was found with its door off and the {trade} gone. The {tool} had been taken too."
      plea: I was the one who boasted about it. I told everybody.
      waiting: People still come to the {shop}, wanting to put their names down.
      ending: We've put up a sign that says the {wares} don't do anything.
      turns:
        - id: made_to_repeat_it
          goal: escort
          plight: held
          site: works
          foe: hired guard
          roles: { ward: { is: victim }, villain: { job: speculator, at: site } }
          text: Since then {villain.introduced}, who has never made anything, has been sending {stock} by the wagonload to {there} and taking orders for {wares}. Get {victim} out before {villain} learns that the accident cannot be repeated.
          informant:
            job: carter
            topic: where exactly the {stock} is unloaded
            answer: At {inner}. Someone in there keeps asking me what day it is.
            afterward: I'm owed for six loads, and I don't suppose I'll see it.
          outcome: "{Victim} is home, and {villain} has forty deposits to pay back."

    - id: stolen_on_the_eve
      title: ["The Missing {tool.title}", "{A trade.title} Robbed"]
      theme: revenge
      tags: [revenge]
      tone: [wry, heroic]
      matter: trade
      unless: { terrain: [underwater, sky] }
      words: { stolen: "{tool}" }
      roles:
        giver: { job: "{trade}" }
        villain:
          job: guild warden
          says:
            offer: An unlucky business. The contract does allow for a second choice, as it happens.
            completion: It was my turn. I had waited twelve years, and it was my turn.
      asserts: [something was stolen, villain is the thief]
      text: "{Who} won the order for {commission}, against a nephew of {villain.introduced}. A week later {giver.their} {tool} vanished from a locked {shop}, to which only the guild has a second key. No other will do, and if the work is late the nephew gets it."
      plea: It was my grandmother's {tool}. I could make do with another in about ten years.
      waiting: The nephew came by to measure my {shop}.
      ending: I'll finish with a day to spare, and I'm going to deliver it past {villain's} window.

    - id: sole_supplier
      title: ["The Price of {stock.title}", "No {stock.title} to Be Had"]
      theme: political
      tags: [political]
      tone: [wry, grim, heroic]
      matter: trade
      unless: { terrain: [underwater, sky] }
      words: { decree: patent }
      roles:
        villain:
          job: court favorite
          says:
            offer: I don't set the price. Scarcity sets the price. I merely arrange the scarcity.
            completion: I never even learned what the stuff was for.
      asserts: [villain rules by a document]
      text: "{Villain.introduced} has produced a patent that makes {villain.them} the only lawful seller of {stock}, and has tripled the price. No {trade} can now make {wares} except at a loss. {Who} lent {giver.their} savings to the {shop} next door, and has watched the bailiffs carry out its {tool}."
      stakes: "{villain} has applied for the same rights over bread."
      plea: A neighbor of mine was fined for owning {stock} that she bought last year.
      waiting: It went up again this morning.
      ending: The {shop} opened again today. I had forgotten how much I hate the noise.

    - id: apprentice_worked_to_death
      title: ["The {trade.title}'s Apprentice", "The True Maker of the {wares.title}"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: trade
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: master {trade}
          at: site
          says:
            offer: I gave that child a roof and a trade. Whatever was made under my roof is mine.
            completion: I could do it once, you know. I'm almost sure that I could.
      text: "{Villain.introduced} is famous for knowing how to {knack}, and has not touched {a tool} in ten years. The work was done by an apprentice, who was kept locked in the {shop} and died there finishing {commission}. {Who} signed that child's indentures, believing it a great opportunity."
      stakes: the master has just taken on another apprentice, aged nine.
      plea: I used to walk past and look at the {wares} in the window, and feel proud. I was ten feet away.
      waiting: They're giving {villain} a medal for it.
      turns:
        - id: signed_inside
          goal: discovery
          thing: apprentice's hidden mark
          site: works
          foe: workshop bully
          asserts: [villain is exposed]
          text: The apprentice's last letter says, "I put my name where it won't be found until they break." The unsold {wares} are at {there}. Get in, take one apart, and find the mark.
          outcome: It's in every one, with the date, and how many days since the door was last opened. People all over the country are breaking theirs to look.

    - id: the_stock_has_run_out
      title: ["The Source of the {stock.title}", "{wares.title} as They Used to Be"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: trade
      unless: { terrain: [underwater, sky] }
      text: The town's old {wares} are the kind that {marvel}, as the few that survive still show. The new ones are only {wares}. {Who} has been through the books of the {shop}, and finds that nothing has changed in two hundred years except where the {stock} comes from.
      plea: They switched to save a penny a load. There's a note in the margin that says Just as good.
      waiting: I've ordered some empty sacks. I like to be hopeful.
      turns:
        - id: the_old_supplier
          goal: fetch
          thing: sample of the old {stock}
          loose: true
          site: lost
          when: { terrain: [city, wilderness] }
          text: The first {trade} got it from somebody at {there}, by leaving a loaf on a stone and not looking around. Take a loaf, and see whether the arrangement still stands.
          clue:
            target: Founder's daybook
            step: Look up what kind of loaf it has to be.
          step: Leave the loaf, face the other way, and pick up the {stock} that is left for you.
          ending: There was a note with it. It said, We wondered what we had done. I'm sending a loaf every week now, and a cake for the arrears.
