quests:
  troubles:
    - id: small_hours
      title:
        - Neighborhood Watch
        - Strange Doings at the {block.title}
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry]
      matter: street
      text: At the {block} where {giver.introduced} lives, {nuisance}. The residents' group chat has reached nine hundred messages, two families have stopped speaking, and there is talk of canceling {custom}.
      plea: I don't mind it, myself. But I've been accused, and I was the one who brought the folding chairs.
      waiting: Somebody's put up a camera. Somebody else has put a sock on it.
      ending: We're going ahead with {custom}. There's one more chair this year.
      turns:
        - id: small_hours_escort
          goal: escort
          plight: hiding
          calm: true
          site:
            name: self-storage yard
            terrain: city
            gate: keypad gate
            inner: end unit
          text: A doorbell camera has caught {ward.full}, who lost a home at the {block} in the spring and has been coming back at night, unable to keep away. {Ward} is sleeping at {there}, and {giver} has a spare room and no idea how to bring it up.
          roles:
            ward:
              job: former neighbor
              says:
                offer: I never took anything. I just like to see that it's all still there.
                progress: Do they all know? Even the Hendersons?
                completion: It's only until I'm on my feet. I'll do the gutters.
          informant:
            job: mail carrier
            topic: where {ward's} mail is forwarded
            answer: I'm not allowed to say. But I go past {site} at two, and I slow down.
            afterward: Take this one with you. It looks like a birthday card.
          step: Persuade {ward} to come back to the {block}, and help to carry the boxes.
          outcome: It turns out that everyone had thought somebody else was keeping in touch.
          request: Go and tell {ward} about the spare room. You'll put it better.
        - id: small_hours_discovery
          goal: discovery
          thing: children's clubhouse
          calm: true
          site:
            name: overgrown lot
            terrain: city
            gate: gap in the fence
            inner: old camper
          text: Small footprints lead from the {fixture} toward {there}. Before the grown-ups call {term.watch}, {giver} would like someone to find out quietly who is behind it, and why.
          clue:
            target: Dropped notebook
            step: Read the notebook dropped by the {fixture}, which is in a code that a ten-year-old would choose.
          obstacle:
            type: social
            target: Sentry
            step: Get the password out of a seven-year-old sentry.
          step: Find the clubhouse in {inner}, and hear the club's side of it.
          outcome: It was for the old man at the end, who'd said that nothing ever happens here. He's been out every day since, investigating.
          request: Follow the footprints, and don't frighten anybody.
    - id: bylaws
      title: ["The {fixture.title} Must Go", Any Other Business]
      theme: political
      tags: [political]
      tone: [wry, cosy]
      matter: street
      roles:
        villain:
          job: association president
          at: site
          says:
            offer: It's nothing personal. It's section twelve.
            progress: You're parked four inches over the line, by the way.
            completion: I gave this place the best years of my clipboard.
      text: The residents' association of the {block} has voted to tear out the {fixture}, a week before {custom}. {Who} has asked every household, and cannot find anyone who voted for it. The count was made in private by {villain.introduced}.
      plea: Forty-one to three, it says. There are thirty of us.
      waiting: I've been fined for the sign. I've put up a sign about the fine.
      ending: The {fixture} stays. I've been elected president, which I suppose serves me right.
      turns:
        - id: bylaws_fetch
          goal: fetch
          thing: box of proxy ballots
          calm: true
          site:
            name: association office
            terrain: city
            gate: patio door
            inner: supply closet
          text: Under the bylaws any resident may inspect the ballots, but {villain} has been out whenever one called. They are at {there}, and {giver} wants them on the table at Thursday's meeting, before the contractor reaches the {fixture}.
          informant:
            job: association treasurer
            topic: who signed all the proxies
            answer: Well, one's from my husband, and he passed in 2019. He never did like the {fixture}.
            afterward: I only do the adding.
          obstacle:
            type: social
            target: Office volunteer
            step: Quote the right bylaw to the volunteer at the desk.
          step: Collect the box of ballots from {inner}.
          outcome: They were all in the same green ink. Two were from dogs.
    - id: bought_out
      title: [The Last Holdout, Notice to Quit]
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: street
      roles:
        villain:
          job: property developer
          at: site
          says:
            offer: I'm offering those people a fresh start. Somewhere else.
            progress: Old wiring is so unpredictable.
            completion: It'll be built anyway. It'll just have another name on it.
      text: A company has bought half of the {block}, and wants the rest empty by winter. The water has been cut off twice, and {span} ago the {fixture} was wrecked in the night, with an old man left hurt beside it. {Who} found him, and has stopped attending the mediation.
      plea: He ran {custom} for thirty years. He went out in his slippers to ask them to stop.
      waiting: Two more families signed today. They wouldn't look at me.
      ending: He's home from the hospital. We carried him out to see the {fixture} going back up.
      stakes: if the {block} goes, the next five streets go with it.
      turns:
        - id: bought_out_kill
          goal: kill
          quarry: villain
          site: works
          foe: wrecker
          text: The crew answers to {villain.introduced}, who is at {there} tonight handing out cash and road flares. They mean to finish the {block} before dawn, with people still in it, unless they lose the one who pays.
          informant:
            job: laborer who quit
            topic: what the crew has been hired for tonight
            answer: They said demolition. Then they said to bring nothing with my name on it. Go in by {gate}.
            afterward: My aunt lives there.
          step: Take down {villain} before the trucks leave {site}.
          outcome: Once the money stopped, the crew went home. One of them phoned in a statement.
        - id: bought_out_fetch
          goal: fetch
          thing: work order
          site: office
          foe: security guard
          text: Being thorough, {villain.introduced} had the crew submit an invoice. The signed work order for the {fixture} is at {there}, dated the day before, and would void every sale at the {block}.
          clue:
            target: Dropped delivery slip
            step: Trace the tool rental slip that was dropped by the {fixture}.
          step: Take the signed work order from {inner}.
          outcome: It said "encourage residents", with a price per resident. The judge read that part twice.
    - id: keepsake_lost
      title: [One More Time, "The {keepsake.title}"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: street
      text: The {block} has not held {custom} since the flood, when the {keepsake} was carried off to safety by someone who has since died. {Who} has promised a very ill neighbor that there will be one more, done properly, by the {fixture}.
      plea: The doctor says weeks. She says that she's not going anywhere until she's seen it.
      waiting: We've got the tables and the permit. It all looks like nothing without the {keepsake}.
      ending: She stayed until the end, and told us what we'd got wrong.
      turns:
        - id: keepsake_lost_fetch
          goal: fetch
          thing: "{keepsake}"
          site: ruin
          when: { terrain: city }
          text: Everything rescued from the {block} that night was trucked to {there} and forgotten. The place has been condemned since, but {giver} is sure that the {keepsake} is still inside, under a tarpaulin.
          informant:
            job: retired firefighter
            topic: where the flood salvage was stacked
            answer: In {inner}, up on pallets. I marked it in lipstick, since that's what we had.
            afterward: Save me a plate.
          step: Find the {keepsake} among the flood salvage, and carry it out.
          outcome: It needed nothing but a wipe.
    - id: not_answering
      title: [Papers on the Step, The Neighbor at the End]
      theme: rescue
      tags: [rescue]
      tone: [heroic, cosy]
      matter: street
      roles:
        victim:
          job: retired teacher
          at: site
          says:
            offer: They keep telling me that I'm confused. I'm not confused, I'm furious.
            progress: They've taken my shoes. I ask you.
            completion: Who has been watering my ferns? They've overdone it.
        villain:
          job: professional guardian
          at: town
          says:
            offer: My clients often think that they have friends. It's part of the condition.
            completion: I have sixty others, you know. Had.
      text: Nobody at the {block} can remember {custom} without {victim.full}, who has held court by the {fixture} every morning for twenty years, and {span} ago was not there. Now a stranger is selling the furniture, including the {keepsake} that belongs to everyone. {Who} asked, and was shown a court order.
      plea: "{Victim} does the crossword in pen. Incapable, it says."
      waiting: They've had an appraiser in. He measured the piano.
      ending: "{Victim} was back by the {fixture} at eight, correcting the court order for grammar."
      turns:
        - id: not_answering_escort
          goal: escort
          plight: held
          site:
            name: care home
            terrain: city
            gate: kitchen entrance
            inner: memory wing
          foe: orderly
          text: The stranger is {villain.introduced}, who has old people declared unfit and lives on their estates. {Victim} is at {there} with no visitors allowed, and one conversation with a judge would bring {victim.them} home.
          roles: { ward: { is: victim } }
          informant:
            job: laundry worker
            topic: which resident keeps asking for a lawyer
            answer: Room nine, {inner}. Hides the pills in a sock.
            afterward: I've been washing around them.
          step: Get {victim} out of {site} and in front of the judge.
          outcome: The judge asked what year it was, and got a short history of it.
          request: Get {victim} in front of a judge.
