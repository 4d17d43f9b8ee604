quests:
  troubles:
    - id: delivery_overdue
      title: ["The {cargo.title}", "Overdue at the {recipient.title}"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, wry]
      matter: journey
      unless: { terrain: [underwater, sky] }
      text: "{A cargo} was sent off {span} ago to the {recipient}, where it is badly needed, since {reason}. It has not arrived. {Who} did the packing, and has had one smudged note to say that {mishap}."
      stakes: there is no second {cargo} to send.
      plea: I wrote the instructions on all six sides of the crate. I don't know what more I could have done.
      waiting: The {recipient} sent again this morning, to ask if there was any news.
      ending: Word has come from the {recipient}. It was in time, by about the length of a sneeze.
      turns:
        - id: left_under_cover
          goal: fetch
          thing: "{cargo}"
          site: ruin
          text: The carriers got the {cargo} under cover at {there}, and then something that lives there got the carriers out again. Recover it, and remember that it must {rule}.
          informant:
            job: carrier
            topic: where the {cargo} was put down
            answer: In {inner}, on my coat. I would like the coat back too, if there's time.
            afterward: I'm going back to turnips. Nobody minds what you do to a turnip.
        - id: the_last_carrier
          goal: escort
          plight: stranded
          site: cave
          roles:
            ward:
              job: carrier
              says:
                offer: I haven't slept since Sunday. It's all right, though. Look, it's perfectly all right.
                completion: Somebody sign for it. Please.
          text: One of the party has not given up. {Ward.introduced} is sheltering at {there} with the {cargo}, which must {rule}, and cannot see to that and fight as well. Get them both on the road again.
          step: Bring {ward} and the {cargo} safely out of {site}.

    - id: held_at_the_border
      title: ["Duty on {a cargo.title}", "Nothing to Declare"]
      theme: political
      tags: [political]
      tone: [wry, grim]
      matter: journey
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: customs inspector
          at: site
          says:
            offer: If it isn't in the tariff, it can't come in. If it can't come in, it can't go out. I don't make the rules.
            completion: There will have to be a form for this.
      text: The {recipient} cannot do without {a cargo}, because {reason}. One has been found and paid for, and has got as far as the frontier. There {villain.introduced} has impounded it until someone can say which column of the tariff {a cargo} belongs in. {Who} has been to eleven windows.
      stakes: the tariff is not due to be revised for six years.
      plea: At the ninth window they sent me back to the second, and it had been bricked up.
      waiting: I've been given a number. They're on a different alphabet.
      turns:
        - id: out_of_bond
          goal: fetch
          thing: "{cargo}"
          site: port
          foe: customs guard
          text: It is on a shelf at {there}, where nobody has been told that it must {rule}. It will not last until the appeal. Take the {cargo} out by some way that has no window.
          informant:
            job: smuggler
            topic: how things usually leave {site}
            answer: Marked as Empty Crates. There's no duty on those, so nobody has ever lifted one.
            afterward: That's the first time I've helped with something that was wanted for a good reason. It felt odd.
          ending: The {recipient} {recipient~have} it. And since it was never officially here, it can't officially have gone.
        - id: an_expert_opinion
          goal: escort
          plight: stranded
          site: hut
          roles:
            ward:
              job: retired tariff clerk
              says:
                offer: "{A cargo}? Oh, I've waited forty years for {a cargo}."
                completion: Schedule nine, Curios and Ballast. I thought that everybody knew.
          text: The only person who ever understood the tariff is {ward.introduced}, who has retired to {there} and is delighted to be asked about {a cargo}. Bring {ward.them} to the frontier quickly, for nobody there knows that it must {rule}.
          step: Bring {ward} safely from {inner} to the frontier post.
          ending: The duty came to fourpence. The {cargo} has gone on to the {recipient}, with a stamp on it.

    - id: meant_to_fail
      title: ["Accidents to {a cargo.title}", "Ill Luck on the Road"]
      theme: mystery
      tags: [mystery]
      tone: [grim, heroic]
      matter: journey
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: underwriter
          at: site
          says:
            offer: I merely took a view on the outcome. Then I took steps to be right.
            completion: It was nothing personal. I've never even seen the place.
      text: Everyone who carries {a cargo} knows that it must {rule}, and it has been done safely for centuries. Yet this year's attempt to get one to the {recipient} ended when {mishap} and it was left to {perish}. The two before went the same way. {Who} is fitting out a fourth, and no longer believes in bad luck.
      stakes: "{reason}."
      plea: Three times, and always at the one spot where nobody could help. Luck isn't that well informed.
      waiting: We leave on Monday, whatever you find. We have to.
      turns:
        - id: the_wager_book
          goal: discovery
          thing: wager book
          site: office
          foe: private guard
          asserts: [villain is exposed]
          text: Someone has been betting heavily that no {cargo} will arrive, and the bets are placed through {villain.introduced}. The wager book at {there} should show which of the crew is getting a share. Read it before the fourth sets out.
          outcome: It was our own guide. We left him tied to a milestone, and the {cargo} went through without a scratch.

    - id: the_forgotten_road
      title: ["A Road for the {cargo.title}", "The Old Way to the {recipient.title}"]
      theme: exploration
      tags: [exploration]
      tone: [heroic, cosy]
      matter: journey
      unless: { terrain: [underwater, sky] }
      text: A landslide has closed the only road to the {recipient}, with {a cargo} waiting on the wrong side of it. The way around takes a month, and it would {perish} long before that. {Who} has it in the back room meanwhile, where it must {rule}, and is getting very little sleep.
      stakes: "{reason}."
      plea: I only said that they could leave it here overnight.
      waiting: I've started talking to it. I think it's time that it went.
      turns:
        - id: pilgrims_stair
          goal: discovery
          thing: pilgrims' stair
          loose: true
          site: route
          text: Before there was a road, pilgrims are said to have crossed those hills in two days, by a stair that began at {there}. Find the foot of it, and see whether {a cargo} could be got up.
          informant:
            job: goatherd
            topic: how the pilgrims marked their way
            answer: A scallop shell, cut at knee height. They did most of it on their knees.
            afterward: So that's where the goats go.
          ending: It went up this morning. The back room looks very empty, and I slept until noon.

    - id: robbed_on_the_road
      title: ["The Price of {a cargo.title}", "What Never Reached the {recipient.title}"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: journey
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: road captain
          at: site
          says:
            offer: I named a price, and they were slow. That's hardly my doing.
            completion: I never even knew what it was for.
      text: Two years ago {who} was one of six who set out to bring {a cargo} to the {recipient}. They explained to the robbers that {reason}. {Villain.introduced} listened carefully, doubled the ransom, and let the {cargo} {perish} while it was being raised.
      plea: We thought that if they only understood. That's what I can't forgive, that I explained.
      waiting: I went on to the {recipient} afterwards, with nothing. I had to tell them.
      turns:
        - id: before_the_next
          when: { terrain: [wilderness, dungeon] }
          goal: kill
          site: den
          foe: highway robber
          text: Another {cargo} has at last been found, and must go by the same road. The robbers still hold {there}. Kill their captain before it sets out.
          informant:
            job: robbers' former cook
            topic: when the band is at its weakest
            answer: The morning after a share-out. Only the captain stays sober, and sits alone in {inner}, counting.
            afterward: I left over that business, you know. Even we had thought that there were limits.
          ending: It went through yesterday, and nobody so much as asked its business. I walked behind it the whole way.
