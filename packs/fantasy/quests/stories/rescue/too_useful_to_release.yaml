quests:
  stories:
    - id: too_useful_to_release
      title: [Too Useful to Release, The Captive Physician, House Call]
      theme: rescue
      tone: [wry, heroic]
      tags: [rescue]
      site: den
      foe: outlaw
      roles:
        villain:
          job: outlaw chief
          at: site
          says:
            offer: I've never felt better, and I intend to stay that way. The doctor stays.
            progress: Come ahead. Whatever you do to me, I have someone to stitch it.
            completion: Fetch the doctor. No, I suppose not.
        victim:
          kin: any
          at: site
          says:
            offer: I took an oath to treat anyone. It said nothing about moving in.
            progress: I've told them they all need bed rest. It might slow a few down.
            completion: Thank you. Now sit down and let me look at that cut.
      trouble:
        text:
          - "{Who} has a {victim.kinship}, {victim}, who went out one night to treat a wounded stranger and never came back. The patient was {villain.introduced}, who has recovered and decided to keep a healer on hand."
          - "{Who} has a {victim.kinship}, {victim}, who is too good at stitching wounds. {Villain.introduced} had {victim} carried off {span} ago, and has not sent {victim.them} back."
          - "{Villain.introduced} was dying until {victim} was fetched out of bed to prevent it. {Who} has since had a purse and a note, saying that {giver.their} {victim.kinship} has accepted a permanent post."
        aim: get {victim} home
        stakes: "{victim} is the only healer in {town}, and the sick are piling up."
        plea: "{Victim} is the only healer we have, and there are two babies due on our street this month."
        waiting: People keep bringing their children to the door, and I have to send them away.
      inquiry:
        informant:
          job: apothecary
          topic: about the sudden demand for bandages
          answer: A rough sort comes in every week with a list, and the list is in {victim's} writing.
          afterward: "{Victim} came in for supplies today, in person. I nearly wept."
        clue:
          target: Medical bag
          step: Search {victim's} consulting room to learn how many came that night.
      goals:
        fetch:
          thing: shackle key
          tool: true
          text: "{Victim.again} could walk out of {there} any night, if {villain} did not keep {victim.them} in chains and hide the {thing}."
        kill:
          quarry: villain
          text: "{Villain.again} is keeping {victim} at {there}, and has sworn to die before giving up a good doctor."
        escort:
          plight: held
          roles:
            ward: { is: victim }
          text: An order for bandages has come from {there}, with a plan of the place drawn on the back.
        discovery:
          thing: gang's sickroom
          loose: true
          text: Troops from {army} will storm {there} once they know where the sickroom is, so as not to fire into it.
      ending:
        text: "{Victim} came home, washed, and went straight out again to a birth. I got a kiss on the way past."
