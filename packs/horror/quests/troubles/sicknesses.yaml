# Something is going round.
quests:
  matters:
    sickness:
      - id: salt
        malady: salt sickness
        onset: a thirst for brine
        finish: walk into the sea with their hats on
        source: a barrel of foreign herring
        carrier: fish hawker
        specific: rainwater cordial
      - id: moth
        malady: moth fever
        onset: a longing to be near lamps
        finish: spin themselves into the bedclothes
        source: a bale of secondhand blankets
        carrier: rag dealer
        specific: camphor serum
      - id: still
        malady: standing palsy
        onset: a habit of pausing on the stairs
        finish: stop for good in the middle of a field
        source: a load of cheap hearthstones
        carrier: carter
        specific: quicksilver tonic
      - id: echo
        malady: parrot cough
        onset: a trick of repeating people's last words
        finish: lose all speech but what was said in the room long ago
        source: a crate of secondhand hymn books
        carrier: tract seller
        specific: hemlock linctus
      - id: glass
        malady: glass pox
        onset: a clear patch on the wrist
        finish: turn as clear as water
        source: a crate of cheap spectacles
        carrier: peddler
        specific: silver draft
      - id: smile
        malady: happy sickness
        onset: a slight smile
        finish: laugh themselves gently to death
        source: a crate of dark honey
        carrier: beekeeper
        specific: bitter draft
      - id: root
        malady: green lung
        onset: soil on the tongue
        finish: lie down in the garden and come up in spring
        source: a sack of seed from a tomb
        carrier: seed merchant
        specific: lime tonic
      - id: face
        malady: granny pox
        onset: a new dimple
        finish: turn into the same old woman
        source: a parcel of old christening gowns
        carrier: old-clothes dealer
        specific: aloe mixture
      - id: count
        malady: counting fever
        onset: a need to count the stairs
        finish: reach a certain number and die
        source: a set of arithmetic primers
        carrier: book hawker
        specific: poppy mixture
      - id: cold
        malady: lodger's chill
        onset: a habit of leaving room in the bed
        finish: move over inch by inch and vanish
        source: a job lot of hotel mattresses
        carrier: furniture broker
        specific: mustard cordial
      - id: wax
        malady: candle disease
        onset: a smooth and shining skin
        finish: melt in front of the fire
        source: a box of altar candles
        carrier: chandler
        specific: alum syrup
      - id: hollow
        malady: bell chest
        onset: a faint ringing when tapped
        finish: empty out and go on walking
        source: a cask of spa water
        carrier: water carrier
        specific: lead tonic
  troubles:
    - id: first_case
      unless: { terrain: [underwater, sky] }
      title:
        - The {malady.title}
        - Case Number One
      theme: mystery
      tags:
        - mystery
      tone:
        - grim
      matter: sickness
      roles:
        giver:
          job: doctor
      text: The {malady} begins with {onset}, and its sufferers finally {finish}. {Who} has nineteen cases, with nothing in common but {source}, and this morning noticed the first sign in {giver.themself}.
      plea: I have about nine days of being any use. I would like to spend them well.
      waiting: I'm keeping notes on myself. Forgive the handwriting.
      ending: There have been no new cases since. I seem to have stopped where I was, and I can live with that.
      turns:
        - id: the_well_one
          request: "Go and see who else lives with the {carrier}."
          goal: discovery
          site: lodging
          thing: first patient
          text: That came from {a carrier} who lodges at {there} and has never had a day's illness. Find out what else is living in those rooms.
          informant:
            job: landlady's child
            topic: what the {carrier} keeps upstairs
            answer: Mother, it's called. It had the {malady} first, ever so long ago. It gets lonely for people like itself.
            afterward: I used to take up its tea.
          step: Open the bed curtains in {inner}, and see the last stage of the {malady}.
          outcome: So it isn't a disease at all. It's a family, and we were being adopted.
        - id: the_rest_of_the_lot
          request: "Find out where the other eleven went."
          goal: fetch
          site: store
          thing: consignment note
          foe: warehouse hand
          text: It was one of twelve such lots. The consignment note is at {there}, and will show who sent them and where the others are bound.
          informant:
            job: "{carrier}"
            topic: who supplied the goods
            answer: A charity. They were most particular that it should go to a town with a railway junction.
            afterward: I've burned my stock, and my cart.
          outcome: I've wired all eleven towns. Ten have answered.
    - id: last_dose
      unless: { terrain: [underwater, sky] }
      title:
        - Before the Last Stage
        - The {specific.title}
      theme: rescue
      tags:
        - rescue
      tone:
        - heroic
        - grim
      matter: sickness
      roles:
        victim:
          kin: any
          says:
            offer: I feel quite well. That's one of the signs, isn't it?
            progress: If I ask you to let me go, it isn't me asking.
            completion: It tastes filthy. Oh, I can taste it.
      text: "{Who} has been hiding the fact that {giver.their} {victim.kinship} {victim} has the {malady}. It has got well past {onset}. In three days or so, sufferers {finish}."
      plea: If I report it they'll send the van, and nobody's come back from the van.
      waiting: I've tied a string from my wrist to {victim's}. It was pulling all night.
      ending: It's going back, a little each day. I've untied the string, but I keep it by me.
      turns:
        - id: the_doctors_bag
          request: "Bring me whatever's left in the bottle."
          goal: fetch
          site: ward
          thing: "{specific}"
          foe: far-gone patient
          text: One doctor had success with {a specific}, before the patients decided that they did not wish to be cured. The last of it is at {there}, where they now have the run of the place.
          informant:
            job: escaped nurse
            topic: how to pass among the patients
            answer: Show {onset}, and they'll take you for a beginner. It's in {inner}. Don't keep up the act longer than you must.
            afterward: You can stop now. Please stop now.
          outcome: It took two of us to get it down {victim}.
        - id: the_survivor
          step: Get {ward} past the neighbors, and to {victim's} bedside.
          request: "Bring {ward} here in one piece."
          goal: escort
          site: refuge
          plight: hiding
          foe: frightened neighbor
          roles:
            ward:
              job: "{carrier}"
              says:
                offer: I brought it here. I know that. I didn't know then.
                progress: They broke all my windows, and I would have done the same.
                completion: Take as much as you need. It's the least I can do.
          text: "{Ward.introduced} brought it to town with {source}, and is the only person ever to have recovered. A pint of that blood might do it, but {ward} is hiding from the neighbors at {there}."
          clue:
            target: Doctor's notes
            step: Look through the dead doctor's notes for the one case that is marked "discharged".
          outcome: "{Ward} gave two pints, and has offered to go round the other houses."
    - id: sown_deliberately
      unless: { terrain: [underwater, sky] }
      title:
        - A Charitable Gift
        - Cleared for Building
      theme: revenge
      tags:
        - revenge
      tone:
        - grim
      matter: sickness
      roles:
        villain:
          job: property developer
          at: site
          says:
            offer: I have always been generous to that district.
            progress: It was going to be pulled down in any case. This way nobody had to be moved.
            completion: What was on your glove? What did you touch me with?
      text: The {malady} emptied Paradise Row in a month, and {who} watched {giver.their} own parents {finish}. It was traced to {source}, a kindness of {villain.introduced}, who has since bought the street for a song.
      plea: There's to be an arcade. They're naming it after the benefactor.
      waiting: "{Villain} has been seen looking over Chapel Street, and shaking hands with the children."
      ending: I've put flowers where our step was. The workmen go round them.
      turns:
        - id: next_street
          request: "Stop {villain} before that gift goes out."
          goal: kill
          site: store
          quarry: villain
          foe: hired bruiser
          text: A second gift is being packed at {there}, for a bigger street. {Villain} sees to that personally, in gloves, and it is the only time that {villain.they} {villain~be} ever without witnesses.
          informant:
            job: "{carrier}"
            topic: how the first gift was delivered
            answer: I was paid treble, and told not to put my face near it. I thought that it must be fragile.
            afterward: I've told the coroner. He's writing it down.
          outcome: The place burned afterward, and I'm told that the smoke went straight up.
    - id: better_for_it
      unless: { terrain: [underwater, sky] }
      title:
        - The Afflicted Interest
        - A Majority of Cases
      theme: political
      tags:
        - political
      tone:
        - grim
        - wry
      matter: sickness
      roles:
        villain:
          job: alderman
          says:
            offer: We prefer not to call it an illness.
            progress: You'll feel differently by the weekend.
            completion: We only wanted everyone to be comfortable.
      text: Nearly half the town now has the {malady}, and those who have it do not want it treated, although in the end they {finish}. {Villain.introduced}, who shows {onset}, has moved that the cordon be lifted. {Who} is counting votes, and losing three a day.
      plea: They're so reasonable about it. They've got a band.
      waiting: My seconder has just been round to say that he's been thinking it over.
      ending: The cordon stays, by one vote. I had my own pulse taken before I cast it.
      turns:
        - id: show_the_end
          request: "Go and see how it ends, and write it down."
          goal: discovery
          site: ward
          thing: last-stage ward
          foe: contented patient
          text: Nobody has seen a finished case, because {villain} has them all taken to {there}. Get in, and bring back an account that will frighten even the infected.
          informant:
            job: van driver
            topic: what the finished cases are like
            answer: They're not smiling then. There's about an hour near the end when they know. That's why it's done at night.
            afterward: I've asked for the hour to be minuted.
          step: Reach {inner}, and take down what the last patients are saying.
          outcome: I read it out in their own words. Some of the other side began to cry, without knowing why.
    - id: the_village_that_had_it
      title:
        - Where It Burned Out
        - The Old Cordon
      theme: exploration
      tags:
        - exploration
      tone:
        - grim
        - heroic
        - cosy
      matter: sickness
      text: Sixty years ago a hamlet took the {malady} from {source}, and was fenced off and left. Everyone there was expected to {finish}. {Who} has now seen {onset} in a neighbor, and has also seen smoke from behind the fence.
      plea: If anyone's lighting fires in there, then somebody got better. I want to know how.
      waiting: That's two more in our street.
      ending: It's working. I've been up to the fence with a cake, and they've sent back the tin.
      turns:
        - id: the_parish_receipt
          request: "Go in and ask them. Politely."
          goal: fetch
          site:
            name: fenced hamlet
            terrain: wilderness
            gate: old barrier
            inner: schoolroom
          thing: written remedy
          text: Go into {site}, keep your gloves on, and ask whoever is left for the remedy. The old doctor was trying {a specific} when the gate was shut.
          informant:
            job: former sentry
            topic: what was heard from inside
            answer: Screaming, the first month. Then hammering. Then, about Christmas, a dance.
            afterward: We had orders not to notice.
          outcome: It had been written out and ready for sixty years. They wondered when somebody would ask.
