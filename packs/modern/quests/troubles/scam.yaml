quests:
  troubles:
    - id: cleaned_out
      title: [Money Back, "The {scheme.title}"]
      theme: revenge
      tags: [revenge]
      tone: [heroic, wry]
      matter: scam
      roles:
        villain:
          job: "{front}"
          at: site
          says:
            offer: I'm as much a victim as anyone. More, in dollar terms.
            progress: I could let you in on the next one, at the ground floor.
            completion: They enjoyed it, you know. They had a whole year of hoping.
      text: "{A scheme} promised {pitch}, and took the savings of two hundred {marks} before closing overnight. {Who} not only paid but recommended it to friends. The police have supplied a reference number."
      plea: I gave a testimonial. They've still got my face on the brochure.
      waiting: I cross the street now when I see the other {marks}.
      ending: I took the checks around myself, door to door. Some of them asked me in.
      turns:
        - id: cleaned_out_fetch
          goal: fetch
          thing: bag of cash
          site: lodging
          foe: hired minder
          text: The person behind it, {villain.introduced}, has turned it all into cash and is at {there} under a new name, waiting for a passport. {Giver} has a list of what each of the {marks} is owed, and would like the bag.
          informant:
            job: passport forger
            topic: when {villain's} order is due
            answer: Thursday. I'm to bring it to {inner}. I could be late.
            afterward: My mother was one of them. {Villain} didn't ask my last name.
          step: Take the bag of cash from {inner}.
          outcome: It came to ninety cents on the dollar. {Villain} had spent the rest on teeth.
        - id: cleaned_out_kill
          goal: kill
          quarry: villain
          site: office
          foe: bodyguard
          text: One of the {marks} went to ask for a refund, and is in intensive care. Now {villain.introduced} is starting the same {scheme} again from {there}, and {giver} has found a warrant from another state that pays on delivery.
          clue:
            target: New brochure
            step: Compare the new brochure with the old one, and trace the mailing permit.
          step: Take down {villain}, and hold {villain.them} for the marshals.
          outcome: "{Villain} tried to sell the marshals something on the way to the car."
    - id: boiler_room
      title: [Working the Phones, A Job in Sales]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: scam
      roles:
        victim:
          kin: any
          job: trainee
          at: site
          says:
            offer: I make eighty calls a day. If I warn anyone, they take it out on the next desk.
            progress: I've been getting the account numbers wrong on purpose.
            completion: I remember all their names. I want to call them back.
        villain:
          job: "{front}"
          at: site
          says:
            offer: It's a high-performance culture. It isn't for everyone.
            completion: I can have another room running in a week.
      text: '{Who} was rung up by {a scheme} that promised {pitch}, and knew the voice. It was {giver.their} {victim.kinship} {victim}, who left for a sales job {span} ago and has not been in touch. In the middle of the script, {victim} used the family''s old word for "come and get me".'
      plea: We made it up for sleepovers. I haven't heard it in fifteen years.
      waiting: I keep the phone in my hand. I've said yes to three other scams, in case.
      ending: "{Victim} won't answer a phone yet. We've put it in a drawer."
      turns:
        - id: boiler_room_escort
          goal: escort
          plight: held
          site: works
          when: { terrain: city }
          foe: door guard
          text: The calls come from {there}, where {villain.introduced} keeps thirty people behind a chained door, cheating {marks} to earn their meals. Bring {victim} out, and the rest can be raided on {victim.their} word.
          roles: { ward: { is: victim } }
          clue:
            target: Recorded call
            step: Pick out the train horn and the church bell behind the call, and find where both can be heard.
          step: Get {victim} off the calling floor and out through {gate}.
          outcome: The raid was at six the next morning. {Victim} drew them the floor plan.
          request: "{Victim} asked me to come. I'm asking you."
    - id: friends_upstairs
      title: [No Further Action, "Friends of the {scheme.title}"]
      theme: political
      tags: [political]
      tone: [grim, wry]
      matter: scam
      roles:
        giver:
          job: consumer fraud investigator
        villain:
          job: "{front}"
          at: site
          says:
            offer: I support good government. I support it monthly.
            completion: I'd like to discuss what I can offer you on the attorney general.
      text: Three hundred {marks} have complained about {a scheme} that promised {pitch}. {Who} has built the case three times, and three times it has been closed from above. Last week the {front} was photographed at the attorney general's birthday party, holding the cake.
      plea: I've been moved to weights and measures. I spent today on a deli scale.
      waiting: Another of the {marks} came in. I gave her the form, God help me.
      ending: There's an acting attorney general now, and I've got my old desk back.
      stakes: the attorney general is about to run for governor.
      turns:
        - id: friends_upstairs_fetch
          goal: fetch
          thing: "{prop}"
          site: store
          foe: off-duty trooper
          text: The {prop} was seized in the first raid and then quietly handed back to {villain.full}, who keeps it at {there}. It would be enough for a federal prosecutor, and {giver} knows one who was not at the party.
          informant:
            job: evidence room driver
            topic: where the {prop} was returned to
            answer: I carried it into {inner} myself. They gave me a slice of cake.
            afterward: First time I ever delivered in that direction.
          step: Take the {prop} from {inner}.
          outcome: It still had my evidence tag on it. That interested them more than anything.
    - id: honest_mistake
      title: [Too Good to Be True, "The {scheme.title} Pays Out"]
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: scam
      text: Years ago {a scheme} promised {pitch}, and vanished with the money of sixty {marks}. Now each of them has begun to get an envelope on the first of the month, with forty dollars and no note. {Who} has had five, and this month's has not come.
      plea: It's not the forty dollars. I've got used to somebody being sorry.
      waiting: I've been standing at the mailbox like a dog.
      ending: We've worked out a rota for visiting. I never thought I'd be taking that person soup.
      turns:
        - id: honest_mistake_escort
          goal: escort
          plight: stranded
          calm: true
          site:
            name: rooming house
            terrain: city
            gate: back stairs
            inner: attic room
          text: The envelopes smell of dish soap, and were all mailed near {there}. The old {front}, {ward.full}, has been washing pots to pay back the {marks}, and is now too ill to get down the stairs or to ask anyone for help.
          roles:
            ward:
              job: former {front}
              says:
                offer: At this rate I'll be square in ninety-one years. I hate to fall behind.
                progress: I've got this month's envelopes in my coat. Don't let them get wet.
                completion: They all came? What do they want to do to me?
          informant:
            job: post office clerk
            topic: who buys sixty stamps a month
            answer: Thin, with a cough. Lives at {site}. Didn't come in on the first.
            afterward: Always asks for the ones with flowers.
          step: Get {ward} down from {inner} and to the clinic.
          outcome: It was pneumonia. The {prop} was by the bed, with all our names ticked off month by month.
          request: Go and see what's happened, and take a thermometer.
