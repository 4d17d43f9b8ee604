quests:
  troubles:
    - id: still_inside
      title:
        - Still Inside the {scene.title}
        - Not on the List
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: emergency
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: There were nine of us. I've been making them sing.
            progress: I can hear it shifting. Don't tell the others.
            completion: Count them again. Please. I need to hear nine.
      text: At the {scene}, {blow}. The fire chief has pulled the crews back because {worsening}, and says that all the {trapped} are out. {Who} has just had a text from {giver.their} {victim.kinship} {victim}, who is not.
      plea: I showed them the message. They said that texts get delayed.
      waiting: Another one came. It just says, "still here".
      ending: I've kept the texts. I don't read them, but I've kept them.
      turns:
        - id: still_inside_escort
          goal: escort
          plight: stranded
          site:
            name: wrecked {scene}
            terrain: city
            gate: police cordon
            inner: far end
          text: The message says that several {trapped} are alive at the far end of {there}. Nobody in uniform is allowed past the cordon, but you are not in uniform.
          roles: { ward: { is: victim } }
          informant:
            job: maintenance worker
            topic: about another way into the {scene}
            answer: There's a service hatch that isn't on their plans. It comes out by {inner}.
            afterward: I told them about it. They asked for my supervisor.
          step: Lead {victim} and the other {trapped} out past {gate}.
          outcome: The rest of it came down eleven minutes after you were clear.
          request: Go in and get {victim}. Nobody else is going to.
    - id: act_of_god
      title:
        - An Act of God
        - Who Signed for the {scene.title}?
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: emergency
      roles:
        villain:
          job: "{builder}"
          at: site
          says:
            offer: Nobody could have foreseen it. I have three experts who didn't.
            progress: I've set up a scholarship, you know.
            completion: Everyone cuts something. Mine just happened to be the one.
      text: '{Who} can still recite last year''s bulletin: "At the {scene}, {blow}." Eleven {trapped} died, one of them family, and the inquiry called it unforeseeable. Now a drunk bookkeeper has let slip that {corner}.'
      plea: They gave each family a folded flag and a form to sign. I've still got the form.
      waiting: The anniversary's on Sunday. {Villain} has been asked to speak.
      ending: I read out all eleven names in court. They let me take my time.
      turns:
        - id: act_of_god_fetch
          goal: fetch
          thing: cost-cutting memo
          site: house
          foe: private guard
          text: The saving was approved in writing by {villain.introduced}, who worked out what a death at the {scene} would cost and found it cheaper. The memo is in a safe at {there}.
          clue:
            target: Bookkeeper's napkin
            step: Make sense of the figures that the bookkeeper wrote on a bar napkin.
          step: Take the memo from {inner}.
          outcome: It allowed for fifteen. {Villain} came in under budget.
          request: Bring me that memo from {site}.
