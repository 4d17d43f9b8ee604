quests:
  troubles:
    - id: open_secret
      title:
        - Something About the {workplace.title}
        - Not in the Handbook
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry]
      matter: job
      roles: { giver: { job: "{staffer}" } }
      text: At the {workplace}, {oddness}. Head office is sending an auditor on Monday. {Who} is new, is the only one who seems not to know why, and has been told to show the auditor around.
      plea: Whenever I ask, somebody offers me a cookie. I've gained four pounds.
      waiting: They've all started being very nice to me. It's frightening.
      ending: I gave the auditor the long tour, by way of everything else. I've been invited to the holiday party.
      turns:
        - id: open_secret_discovery
          goal: discovery
          thing: staff's secret
          calm: true
          site:
            name: "{workplace}"
            terrain: city
            gate: staff entrance
            inner: back corridor
          text: One rumor is that {truth}. Before deciding what the auditor gets to see, {giver} wants someone to stay late at {there} and find out.
          informant:
            job: longest-serving employee
            topic: what goes on after closing
            answer: I couldn't say. I certainly wouldn't look in {inner} at about eleven.
            afterward: You seem all right. Don't make me wrong.
          obstacle:
            type: stealth
            target: Closing manager
            step: Stay out of sight while the {workplace} is locked up.
          step: Wait in {inner}, and see for yourself.
          outcome: So it's true, and everyone's been covering for it. I've put my name on the schedule.
          request: Stay behind tonight, and tell me what you see.
    - id: union_drive
      title:
        - Show of Hands
        - Cards on the Table at the {workplace.title}
      theme: political
      tags: [political]
      tone: [heroic, wry]
      matter: job
      roles:
        giver:
          job: "{staffer}"
        villain:
          job: labor consultant
          at: site
          says:
            offer: We're a family here. Families don't need representation.
            progress: There'll be pizza on Friday. Think about that.
            completion: I get paid either way, you know.
      text: At the {workplace}, {rule}, and last month management took away the {perk}. That did it. {Who} got two thirds of the staff to sign union cards, and the box of cards has vanished from a locked locker.
      plea: We put up with everything else. But people had feelings about that {perk}.
      waiting: They've made us watch another video.
      ending: We won by nine votes. The first item in the contract is the {perk}.
      stakes: every other employer in town is watching the {workplace}.
      turns:
        - id: union_drive_fetch
          goal: fetch
          thing: box of union cards
          site: lodging
          foe: hired security man
          text: It is at {there} with {villain.introduced}, who is copying out the names so that the {workplace} can fire them one at a time. The filing deadline is five o'clock tomorrow.
          informant:
            job: hotel housekeeper
            topic: which guest has a box of cards
            answer: The one in {inner}. Leaves towels on the floor and no tip.
            afterward: We're Local 11. Take my passkey.
          step: Take the box of cards from {inner}.
          outcome: We filed at four fifty-one.
          request: Get those cards back from {site}.
