quests:
  troubles:
    - id: at_large
      title: ["{Animal} at Large", "The {animal.title} Situation"]
      theme: rescue
      tags: [rescue]
      tone: [cosy, wry]
      matter: animal
      roles: { giver: { job: "{handler}" } }
      text: "{An animal} has been loose for a week, since {escape}, and {sighting}. {Who} has been out every night with {lure}. The city has now hired a man with a rifle, starting Monday."
      plea: It's not dangerous. It's just very sure of itself.
      waiting: I've left out more {lure}. Something's eating it, but it may be the neighbors.
      ending: The {animal} is home, and acting as if I were the one who'd been away.
      turns:
        - id: at_large_discovery
          goal: discovery
          thing: "{animal's} hiding place"
          loose: true
          calm: true
          site:
            name: botanical garden
            terrain: city
            gate: service gate
            inner: palm house
          text: The sightings of the {animal} make a ring around {there}, and someone with a map and a supply of {lure} could get there first.
          informant:
            job: groundskeeper
            topic: what has been getting in at night
            answer: Something's been sleeping in {inner}. I've been calling it Gerald.
            afterward: I'll miss Gerald.
          obstacle:
            type: investigation
            target: Trail
            step: Lay a trail of {lure} from {gate}, and wait.
          step: Find where the {animal} sleeps, and phone {giver} without startling it.
          outcome: It came straight to me, and then went through my pockets.
          request: Find out where my {animal} is sleeping. I'll do the rest.
    - id: petnapped
      title: ["Ransom for {an animal.title}", Proof of Life]
      theme: revenge
      tags: [revenge]
      tone: [wry, heroic]
      matter: animal
      roles:
        giver:
          job: "{handler}"
        villain:
          job: animal broker
          at: site
          says:
            offer: It's a business asset. I'm holding it like any other.
            progress: Does it always make that noise?
            completion: Take it. Please. I haven't slept since Tuesday.
      text: "{Who} keeps {an animal} that is known all over town, because {gift}. It was lured into a van with {lure}, and the ransom note asks for more than {giver.they} will earn in ten years."
      plea: They sent a photograph of it with today's paper. It had eaten most of the paper.
      waiting: They've called again. The price has come down, and the man sounded tired.
      ending: The {animal} has put on weight. I'm trying not to feel betrayed.
      turns:
        - id: petnapped_fetch
          goal: fetch
          thing: "{animal}"
          site: store
          foe: van driver
          text: A bulk order of {lure} has just gone to {there}, which is rented by {villain.introduced}. There is a foreign buyer for the {animal} if the ransom is not paid by Friday.
          clue:
            target: Delivery receipt
            step: Follow the order of {lure} from the store to the right door.
          step: Coax the {animal} out of {inner}.
          outcome: I hear that {villain} needed four stitches and has asked for a quiet cell.
          request: Go to {site} and bring my {animal} home.
    - id: dangerous_animal
      title:
        - The People Against the {animal.title}
        - Destruction Order
      theme: political
      tags: [political]
      tone: [cosy, heroic]
      matter: animal
      roles:
        villain:
          job: council member
          at: town
          says:
            offer: I have nothing against animals. I've eaten hundreds.
            completion: It looked at me, in the hearing. You all saw it.
      text: A judge has ordered {an animal} put down for attacking {villain.introduced}, on the day when {escape}. {Who} has collected nine hundred signatures, pointing out that {gift}, and has been told that signatures are not evidence.
      plea: It has never attacked anyone. It has barely ever noticed anyone.
      waiting: They let me visit. I took {lure}, and it wouldn't eat.
      ending: The {animal} has been pardoned. There was a cake, and it got to the cake first.
      turns:
        - id: dangerous_animal_fetch
          goal: fetch
          thing: security video
          calm: true
          site:
            name: car dealership
            terrain: city
            gate: showroom door
            inner: manager's office
          text: A camera at {there} saw the whole thing, including {villain} trying to pose on the {animal} for a campaign photograph. The tape is wiped every thirty days, and this is the twenty-ninth.
          informant:
            job: campaign photographer
            topic: what happened just before the attack
            answer: I said, don't climb on it. The camera over {gate} was looking right at us.
            afterward: I wasn't paid, so I don't mind saying.
          obstacle:
            type: social
            target: Sales manager
            step: Sit through a test drive to get ten minutes alone with the recorder.
          step: Copy the video from {inner}.
          outcome: The judge asked to see it four times, the last two for pleasure.
          request: Get me that video before it's wiped.
