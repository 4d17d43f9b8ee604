quests:
  troubles:
    - id: relic_put_to_work
      title: ["The {relic.title}", "An Empty {casket.title}"]
      theme: mystery
      tags: [mystery]
      tone: [wry, grim]
      matter: relic
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: former sexton
          at: site
          says:
            offer: It was sitting in {a casket}, doing nobody any good. Now it's doing me some.
            completion: I thought that the part about the price was just something they told children.
      text: Lately {misuse}. {Who} put that together with an old story, asked to see the shrine's {relic}, and was shown {a casket} with a stone in it. The real one {power}.
      stakes: the shrine's feast is next week, and the {casket} will be opened in front of everyone.
      plea: The priests want it hushed up. I would rather have it back.
      waiting: They're still charging people to kiss the {casket}.
      turns:
        - id: sextons_new_money
          goal: fetch
          thing: "{relic}"
          site: house
          foe: paid bodyguard
          asserts: [villain is exposed]
          text: "{Villain.introduced} used to dust that {casket}, and has since retired to {there} on no visible income. Bring the {relic} back, and do not be tempted to try it on the way."
          informant:
            job: shrine's librarian
            topic: why the {relic} was locked away
            answer: Because it {toll}. Carry it in a cloth.
            afterward: I've moved it to a shelf marked Sermons. It should be safe for centuries.
          outcome: The {relic} is back where it belongs, and I've kept the stone.

    - id: cannot_put_it_down
      title: ["The Price of the {relic.title}", "Once More, and Then No More"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: relic
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: There are only a few more waiting. I'll stop after these.
            progress: You don't know what it is to be able to help, and to be asked.
            completion: I keep reaching for it. Will that wear off?
      text: "{Who} has {a victim.kinship}, {victim}, who found {a relic} that {power}. {Victim.subject} has never once used it selfishly, and has never been able to refuse anyone who asked. But it also {toll}, and the line of people asking now goes around the corner."
      plea: They all say the same thing. Just this once, just for me.
      waiting: Somebody has started selling places in the line.
      ending: People spit when they pass the house. I can live with that, and so can {victim}.
      turns:
        - id: kept_by_the_grateful
          goal: escort
          plight: held
          site: refuge
          foe: devotee
          roles: { ward: { is: victim } }
          text: When the family tried to take the {relic} away, the petitioners carried {victim} off to {there}, where they keep guard in shifts and mean it kindly. Bring {victim.them} home, and leave the {relic} behind.
          informant:
            job: shamefaced petitioner
            topic: when {victim} is left alone
            answer: For an hour before dawn. We let {victim.them} sleep then. We aren't monsters.
            afterward: I was fourth in line. I'm trying to be glad.
          outcome: Nobody else has dared to pick the {relic} up.

    - id: makers_grave
      title: ["Where the {relic.title} Came From", "The {casket.title} in the Attic"]
      theme: exploration
      tags: [exploration]
      tone: [heroic, cosy]
      matter: relic
      unless: { terrain: [underwater, sky] }
      text: Clearing out an aunt's attic, {who} came on {a casket} with {a relic} inside. The label says that it belonged to {maker}, that it was borrowed for a week, and that it really must go back. The label is ninety years old, and the {relic} has started humming at night.
      plea: We aren't a family that keeps things. We're just slow.
      waiting: I've put it under a cushion. Now the cushion hums.
      turns:
        - id: find_the_tomb
          goal: discovery
          thing: owner's tomb
          site: lost
          when: { terrain: [city, wilderness] }
          text: Its owner is buried somewhere in {there}, in a tomb that nobody has visited since. Find the place, and make sure of the way, so that {giver} can return the {relic} in person and apologize.
          clue:
            target: "{casket}"
            step: Lift the lining of the {casket}, and copy the mark that will be on the tomb.
          step: Find the tomb with an empty niche the shape of the {relic}.
          ending: It stopped humming the moment I set it down. There was a dish beside it with ninety pennies in, which I took to be the fine, so I've paid that too.

    - id: relic_for_the_crown
      title: ["The {relic.title} Requisitioned", "For the Good of the Realm"]
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: relic
      unless: { terrain: [underwater, sky] }
      words: { decree: warrant }
      roles:
        villain:
          job: lord treasurer
          says:
            offer: There is a cost to using it, certainly. That is what convicts are for.
            completion: Somebody else will think of it. It's too good an idea.
      asserts: [villain rules by a document]
      text: For two centuries a village has kept {a relic} that {power}, and has used it perhaps once in a generation. {Villain.introduced} has seized it under a warrant, and means to have prisoners work it day and night. {Who} was born in that village, and knows that it {toll}.
      stakes: when the prisons are empty, {villain} will need more things to be illegal.
      plea: We drew lots for who would use it, and we looked after them for life. That's what it costs, done decently.
      waiting: They've started building the shed.
      ending: The {relic} has gone home in its {casket}. The village is going to say that it was lost on the road.
      turns:
        - id: before_the_first_shift
          goal: fetch
          thing: "{relic}"
          site: fort
          foe: treasury guard
          text: The {relic} is locked up at {there} until the first twenty prisoners arrive. {Giver} has had a good copy made, and asks you to leave that in its place.
          step: Take the {relic} from {inner}, and leave the copy.
          outcome: They tried the copy for three days, and {villain} is now the person who wasted the crown's money on a fairy tale.
        - id: one_who_has_used_it
          goal: escort
          plight: hiding
          foe: treasury agent
          roles:
            ward:
              job: village elder
              says:
                offer: I don't go out much. People stare.
                completion: The king asked if it was worth it. I said yes, once.
          text: The king has been told that the {relic} costs nothing to use. {Ward.introduced} has used it, and was on the way to show him otherwise when the treasurer's agents ran {ward.them} to earth at {there}. Get the {relic's} last keeper to the audience.
          step: Bring {ward} from {inner} to the king's door.
          outcome: The king took one look at {ward}, and sent for the warrant and a candle.

    - id: sold_without_warning
      title: ["Sold as Seen", "A Bargain {relic.title}"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: relic
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: curio dealer
          at: site
          says:
            offer: I answer every question that a customer asks. They never ask that one.
            completion: It always came back to me. I did wonder what it was saving up.
      text: "{Villain.introduced} sells the same {relic} over and over. Each buyer is told that it once belonged to {maker}, and none is told that it {toll}. When it has ruined them, the dealer buys it back from the family for pennies. {Who} was married to the seventh."
      stakes: an eighth buyer has put down a deposit.
      plea: "{Villain} came to the house with flowers, and made me an offer for it in the hall."
      waiting: It's back in the window. It has been polished.
      ending: I've written to the other six families. I didn't know how to sign it.
      turns:
        - id: no_eighth
          goal: kill
          site: store
          foe: shop bruiser
          text: It is no crime to sell {a relic} that does what was promised. The dealer lives behind bolts at {there}, and {giver} has decided that there will be no eighth sale.
          outcome: I dropped the {relic} into the deepest water I could find.
        - id: list_of_buyers
          goal: fetch
          thing: sales book
          site: store
          foe: shop bruiser
          text: The dealer swears to having known nothing. But a sales book at {there} is said to give, beside each sale of the {relic}, the date on which to call and buy it back. That book would be enough for a hanging.
          outcome: The judge read out the dates. {Villain} had guessed ours to within a week.

    - id: town_depends_on_it
      title: ["The {relic.title} Runs Down", "The Gift in the {casket.title}"]
      theme: exploration
      tags: [exploration]
      tone: [heroic, grim]
      matter: relic
      unless: { terrain: [underwater, sky] }
      text: For three hundred years the town has relied on {a relic} that {power}. It was the gift of {maker}, who said that it would need renewing one day and was not asked how. Last week it failed for the first time. {Who} was holding it, and feels responsible.
      stakes: nobody here has ever had to learn to manage without the {relic}.
      plea: I did it just as I always do. It was like putting your foot on a stair that isn't there.
      waiting: It worked once yesterday, faintly. Everyone pretended not to have been watching.
      turns:
        - id: where_it_was_made
          goal: discovery
          thing: maker's workbench
          site: lost
          text: Scratched inside the {casket} is a plan of {there}, with a cross at the maker's workbench. Find the bench, and learn what went into the {relic} the first time.
          clue:
            target: "{casket}"
            step: Take a rubbing of the plan inside the {casket}.
          ending: It has to be given away. That's all. It runs down when it's kept. We're taking it to the next town on Sunday, and some people aren't speaking to me.

    - id: two_heirs_one_relic
      title: ["Who Gets the {relic.title}", "Mother's {casket.title}"]
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry]
      matter: relic
      unless: { terrain: [underwater, sky] }
      roles: { relative: { kin: sibling } }
      text: The family {relic} {power}, and was left jointly to {who} and {giver.their} {relative.kinship} {relative}. They have had it on alternate weeks for nine years, without speaking. On Monday the {casket} was handed over empty, and each is certain that the other has kept it.
      plea: I'm not accusing anybody. I've merely had the locks changed and written to a lawyer.
      waiting: "{Relative} has hired someone too. I hope you're better than theirs."
      turns:
        - id: the_go_between
          goal: fetch
          thing: "{relic}"
          calm: true
          site: refuge
          when: { terrain: [city, wilderness] }
          text: The {casket} is carried between them by their old nurse, who lodges at {there} and has been looking pleased with herself. Go and have tea with her, and come away with the {relic}.
          informant:
            job: nurse's landlady
            topic: what the old nurse is after
            answer: She says that they'll get it back when they come and ask together, with clean hands.
            afterward: She's had them both in the corner. At their age!
          obstacle:
            type: social
            target: Old nurse
            step: Promise the nurse that both of them will come to dinner on Sunday.
          step: Accept the {relic} from the bottom of the knitting bag.
          ending: We went. We had to say sorry and mean it. The {relic} is staying at Nurse's, and we're to visit it together.
