quests:
  troubles:
    - id: payment_falls_due
      title: ["The {stranger.title}'s Bargain", "Payment in Full"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: bargain
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          says:
            offer: I got what I asked for, and I would ask again. I just didn't think that it would be so soon.
            progress: I've been putting my things in order. It didn't take as long as I had hoped.
            completion: I hadn't made any plans past Friday. What do people do?
      text: "{Who} has {a victim.kinship}, {victim}, who years ago went to the {stranger} for {boon} and told nobody the price. Now that {sign}, the truth has come out. The price is {forfeit}, and it falls due on Friday."
      plea: All those years I thought that we had just been lucky.
      waiting: "{Victim} keeps giving things away. I keep going and getting them back."
      ending: Friday came and went. We sat up all night with the door open, and nothing came in but moths.
      turns:
        - id: steal_the_pledge
          goal: fetch
          thing: "{pledge}"
          site: lost
          foe: bound servant
          text: The bargain was sealed with {a pledge}, and without it the {stranger} cannot collect. It is kept at {there} among hundreds of others, watched by earlier customers. Steal it, and accept nothing that you are offered.
          informant:
            job: defrocked priest
            topic: how to tell which {pledge} is the right one
            answer: Say the debtor's name, and it will flinch. Don't say your own.
            afterward: Mine is still there, I suppose. No, don't go back. I had fair value.
          outcome: The {pledge} screamed when we burned it.
        - id: collect_the_collector
          goal: kill
          beast: "{stranger}"
          site: lost
          text: The lawyers agree that the bargain is sound, and that it ends only with the death of one party. They were not suggesting anything. The {stranger} can be found at {there}, and has never been given a reason to be careful.
          clue:
            target: "{pledge}"
            step: Study the {pledge} that sealed the bargain, to learn what its maker fears.

    - id: read_the_small_print
      title: ["{stranger.title} versus the Parish", "A Flaw in the {pledge.title}"]
      theme: political
      tags: [political]
      tone: wry
      matter: bargain
      unless: { terrain: [underwater, sky] }
      text: It has come out that the last mayor obtained {boon} from the {stranger}, and signed on behalf of the ratepayers. Every householder therefore owes {forfeit}. {Who} has read the agreement more closely than the council did, and thinks that it might be argued.
      stakes: collection begins on quarter day, street by street.
      plea: It was in the minutes, apparently. Under Any Other Business.
      waiting: The council has voted to be very concerned.
      turns:
        - id: counsel_for_the_parish
          goal: escort
          plight: visiting
          site: lost
          roles:
            ward:
              job: country solicitor
              says:
                offer: I mostly do hedges. But a contract is a contract, whatever it's written on.
                completion: I've been offered a partnership. I said that I would think about it, which was unwise.
          text: The {stranger} hears appeals at {there}, at midnight, and usually eats the appellant. {Ward.introduced} has found a flaw in the wording and is willing to go. Keep {ward.them} alive to the end of the submission.
          obstacle:
            type: puzzle
            target: Doorkeeper's riddle
            step: Answer the {count.words} riddles that the {stranger's} doorkeeper puts to all visitors.
          step: Guard {ward} while the case is argued, and see {ward.them} home.
          ending: The point was that {loophole}. We've been let off, with costs.

    - id: signed_anothers_name
      title: ["In Another's Name", "The {pledge.title} Under the Step"]
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: bargain
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: old schoolfriend
          at: site
          says:
            offer: I panicked, and yours was the first name I thought of. It's a compliment, in a way.
            completion: Is that someone at the door?
      text: "{Who} has never made a bargain with anyone, and yet {sign}. The {stranger} has called to explain that this is the first installment on {forfeit}. Somebody has had {boon}, and gave the wrong name."
      plea: It was perfectly civil about it. It showed me the signature. It's how I used to write my name when I was nine.
      waiting: It's getting worse. I would rather not go into it.
      turns:
        - id: return_to_sender
          goal: discovery
          thing: "{pledge}"
          site: house
          foe: house servant
          text: The debt follows whoever holds the {pledge}, if only someone can say where that is. {Villain.introduced} has been doing strangely well lately, and crosses the street to avoid {giver}. Search {there}, and see it with your own eyes.
          informant:
            job: locksmith
            topic: what {villain} had built last year
            answer: A little iron cupboard in {inner}, with no keyhole. I was asked to whistle while I worked, so as not to hear it.
            afterward: The cupboard's open now. From the inside.
          ending: I told the {stranger} where to look. It thanked me, apologized for the inconvenience, and asked the way.

    - id: too_much_luck
      title: ["The {stranger.title} Comes to Town", "Something for Nothing"]
      theme: mystery
      tags: [mystery]
      tone: [grim, cosy]
      matter: bargain
      unless: { terrain: [underwater, sky] }
      text: Seven people in one street have had their dearest wish this month. Each has started carrying {a pledge}, and the first has begun to complain that {sign}. {Who} lives at the eighth house, and last night somebody knocked and asked through the door whether {giver.subject} had ever wanted {boon}.
      stakes: the caller is working along the street, and the orphanage is at the end of it.
      plea: I said no thank you. But I stood there for a good while first, and it's coming back tonight.
      waiting: I've been practicing saying no. It gets harder each time.
      turns:
        - id: unlicensed
          goal: discovery
          thing: "{stranger}'s true name"
          loose: true
          site: lost
          when: { terrain: [city, wilderness] }
          text: The caller sounds like the {stranger}, whose bargains all come undone if it is greeted by its true name. It has a home of sorts at {there}, and is out every evening. Go through its things.
          informant:
            job: next-door neighbor
            topic: what the caller let slip
            answer: It asked me for {forfeit}, and I said yes. It had a laundry mark on its cuff. Try the linen.
            afterward: I've lost what I wished for, of course. Give me a week, and I'll thank you.
          step: Search the {stranger's} belongings for anything with a name on it.
          ending: I opened the door and said good evening, and then the name. It looked so disappointed in me. All seven {pledge.plural} have turned to leaves.

    - id: the_broker
      title: ["The {stranger.title}'s Agent", "A Drawer Full of {pledge.plural.title}"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: bargain
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: almoner
          at: site
          says:
            offer: I only make introductions. They're all adults, and they're all so grateful at the time.
            completion: I had three more to find by the new year. Now it will want them from me.
      text: "{Villain.introduced} visits the desperate and recommends the {stranger}, for a commission of one year's youth. {Who} had a twin who asked for {boon}. A month later the twin wrote to say that {sign}, and soon after that paid with {forfeit}."
      stakes: the almoner has just been put in charge of the hospital.
      plea: "{Villain} looks about thirty. My grandmother remembers {villain.them} looking about thirty."
      waiting: There was a fire in Cooper's Lane last night. {Villain} was there before the buckets.
      turns:
        - id: end_the_agency
          goal: kill
          site: house
          foe: indebted servant
          text: The {stranger} cannot be killed, but it cannot come in without an introduction either. Its agent lives at {there}, with a drawer full of {pledge.plural} ready to hand out. Close the agency.
          informant:
            job: night nurse
            topic: when {villain} is at home
            answer: Only when nobody in town is dying. Try a fine evening, in {inner}.
            afterward: We lost one last night, and it was only sad. I had forgotten that it could be only sad.
          ending: They say that there was nothing left but dust and a nice coat. People will still have bad nights, but they'll have them in private.

    - id: the_creditor_is_missing
      title: ["The {stranger.title} Is Late", "A Debt Uncollected"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry]
      matter: bargain
      unless: { terrain: [underwater, sky] }
      text: Fifty years ago {who} went to the {stranger} for {boon}. The price was {forfeit}, due last Tuesday. {Giver.subject} made a will, gave away the cat and sat up in a clean collar. Nobody came. {Giver} has never been behind with a debt, and finds the suspense intolerable.
      plea: A bargain is a bargain. Besides, I've told everyone goodbye, and it's getting awkward at the shops.
      waiting: I've asked for the cat back, on a temporary basis.
      turns:
        - id: call_on_the_creditor
          goal: discovery
          thing: "{stranger}'s door"
          loose: true
          site: lost
          when: { terrain: [city, wilderness] }
          text: The bargain was struck at {there}, and the {pledge} that sealed it still tugs that way. Follow it to the {stranger's} door, and ask whether there has been some mistake.
          obstacle:
            type: exploration
            target: Pile of unopened offerings
            step: Dig through several years of unopened offerings to reach the knocker.
          ending: Retired! And never wrote to anybody. It says that I can keep everything, if I'll come up now and then and play cribbage.
