quests:
  troubles:
    - id: take_it_back
      title: [Provenance, "The {treasure.title} Job"]
      theme: revenge
      tags: [revenge]
      tone: [heroic, wry]
      matter: prize
      roles:
        villain:
          job: "{collector}"
          at: site
          says:
            offer: I bought it in good faith, from a man who was in a hurry.
            progress: Do stay behind the rope.
            completion: I can hardly report it, can I? How very neat.
      text: The family of {giver.introduced} once owned {a treasure}, which {history}. It was borrowed for an appraisal and never returned. It now belongs to {villain.introduced}, and a court has ruled that the family complained eleven days too late.
      plea: The judge said that he sympathized. I've been trying to think what that's worth per pound.
      waiting: I've cleared a place for it. I keep dusting the place.
      ending: It's home. We had everyone over, and nobody was told not to touch it.
      turns:
        - id: take_it_back_fetch
          goal: fetch
          thing: "{treasure}"
          site: house
          foe: private guard
          text: The {treasure} comes out of its vault for one night, for {showing}, and will wait at {there} with the alarms off for the movers. A copy will be on view as well, so {giver} says to look for {mark}.
          informant:
            job: art handler
            topic: how long the {treasure} is left alone
            answer: Twelve minutes, in {inner}, while they sign my forms. I could make it fifteen.
            afterward: I've got a slow pen.
          step: Check for {mark}, and take the real {treasure} from {inner}.
          outcome: "{Villain} is showing the copy, and has to go on saying how fine it is."
        - id: take_it_back_discovery
          goal: discovery
          thing: hidden gallery
          site: store
          foe: warehouse guard
          text: The time limit does not apply to a dealer in stolen goods, and {villain} is said to keep forty such pieces at {there}. One photograph of the {treasure} among them, showing {mark}, would reopen the case.
          clue:
            target: Insurance schedule
            step: Find the address that appears on {villain's} insurance and on nothing else.
          step: Find the hidden gallery, and photograph the {treasure} in it.
          outcome: Thirty-nine other families have had a phone call.
          request: One photograph, that's all I need.
    - id: the_copy
      title: ["A Very Good {treasure.title}", Not the Real Thing]
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: prize
      roles: { giver: { job: museum curator } }
      text: "The best thing in the town museum is {a treasure}, which {history}. {Who} was dusting it for {showing} and saw that something was missing: {mark}. It is a copy, it could have been one for years, and the insurers are coming on Monday."
      plea: I've given four hundred talks in front of that thing. I've been moved to tears.
      waiting: A school party came through. I couldn't meet their eyes.
      ending: The {treasure} is back in its case. I check for {mark} every morning, like a pulse.
      turns:
        - id: the_copy_escort
          goal: escort
          plight: hiding
          calm: true
          site:
            name: rented studio
            terrain: city
            gate: freight elevator
            inner: workroom
          text: The copy is signed underneath by {ward.introduced}, who made it on learning that the roof leaked over the case, and has kept the real {treasure} dry at {there} ever since. {Ward} is too frightened to bring it back alone.
          roles:
            ward:
              job: former night guard
              says:
                offer: I put in six memos about that roof.
                progress: Mind the corners. I've had it four years without a scratch.
                completion: You really couldn't tell? Not even close up?
          informant:
            job: art supply clerk
            topic: who has been buying materials to fake {a treasure}
            answer: That'd be {ward}. Lovely work. I deliver to {site}.
            afterward: I assumed that it was a hobby.
          step: Bring {ward} and the real {treasure} back to the museum.
          outcome: We've fixed the roof, and {ward} is doing replicas for the gift shop.
          request: Tell {ward} that nobody's angry, and bring them both back.
        - id: the_copy_fetch
          goal: fetch
          thing: real {treasure}
          site: house
          foe: private guard
          text: It left the building only once, on loan to {villain.introduced}, who sits on the museum's board. The real {treasure} is at {there}, and {giver} thinks that a quiet swap would spare everyone a meeting.
          roles:
            villain:
              job: "{collector}"
              at: site
              says:
                offer: I've done so much for that little museum.
                completion: I suppose that you'll still be wanting the annual check.
          clue:
            target: Loan agreement
            step: Go through the loan records for the one time that the {treasure} came back a day late.
          step: Swap the copy for the real {treasure} in {inner}.
          outcome: "{Villain} hasn't noticed, and had people over to admire it last night."
    - id: job_gone_wrong
      title:
        - The Inside Man
        - A Share of the {treasure.title}
      theme: rescue
      tags: [rescue]
      tone: [grim, wry]
      matter: prize
      roles:
        giver:
          job: getaway driver
        victim:
          job: safecracker
          at: site
          says:
            offer: I told them I don't know where it is. The trouble is that it's true.
            progress: They've started on the left hand. I'm right-handed, so it's a courtesy.
            completion: Did {giver} wait? The full five minutes?
        villain:
          job: "{collector}"
          at: site
          says:
            offer: I haven't called the police. I'd like you to think about why not.
            completion: It was insured, you know. It's the principle.
      text: Three people went into {showing} to steal {a treasure}, which {history}. One ran off with it, one was caught, and {giver.introduced} sat outside with the engine running. The one who was caught is {victim.full}, and the owner has not called the police.
      plea: The rule is five minutes and then you go. I gave it nine. I should have gone in.
      waiting: I keep the tank full. It's all I know how to do.
      ending: We're both out of the business. {Victim} is learning to fit kitchens.
      turns:
        - id: job_gone_wrong_escort
          goal: escort
          plight: held
          site: store
          foe: private guard
          text: Instead {villain.introduced} is keeping {victim} at {there} until the {treasure} comes back, and is running out of patience. {Giver} will be at {gate} with the door open, and this time will not leave.
          roles: { ward: { is: victim } }
          clue:
            target: Proof-of-life video
            step: Work out from the sounds behind the ransom video where {victim} is being kept.
          step: Get {victim} out of {site} and into the car.
          outcome: I waited twenty-two minutes, and I'd have waited more.
          request: You get {victim} to the curb, and I'll do the rest.
    - id: crash_site
      title:
        - Lost in Transit
        - The {treasure.title} That Never Arrived
      theme: exploration
      tags: [exploration]
      tone: [heroic, cosy]
      matter: prize
      roles: { giver: { job: insurance investigator } }
      text: Forty years ago a courier set out for {showing} with {a treasure}, which {history}, and neither was seen again. Everyone took him for a thief, and his daughter grew up being told so. {Who} inherited the file, and has never believed it.
      plea: He'd packed a lunch. Nobody who's about to steal a fortune packs a lunch.
      waiting: The daughter called again. I said that I might have something.
      ending: I drove out and told the daughter myself. She asked me to say it again, slower.
      turns:
        - id: crash_site_discovery
          goal: discovery
          thing: courier's car
          loose: true
          site:
            name: ravine
            terrain: wilderness
            gate: washed-out road
            inner: creek bed
          text: Now a hiker's drone has filmed something with a chrome bumper in {there}, a mile off the old route. If the {treasure} is still in the trunk, with {mark}, then the courier only missed a bend.
          informant:
            job: retired road worker
            topic: where the old highway ran
            answer: Straight past {site}, with no rail. We put in for one every year.
            afterward: There was fog that night. I always wondered.
          step: Reach the wreck, and look for the {treasure} in the trunk.
          outcome: He'd wrapped it in his own coat before he died.
          request: Climb down there and open the trunk.
