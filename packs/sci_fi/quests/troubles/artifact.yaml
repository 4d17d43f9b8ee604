quests:
  troubles:
    - id: owners_coming
      title: [Property Of, It Has Started Calling]
      theme: mystery
      tags: [mystery]
      tone: [grim, heroic]
      matter: artifact
      roles:
        giver:
          job: xenoarchaeologist
      text: The town dug {a object} out of {bed} twenty years ago. Because {effect}, it has been used ever since to {use}. {Who} has now detected a signal going out from it, aimed at an empty patch of sky, and that patch is no longer quite empty.
      plea: We found something that we didn't understand, and we plugged it in. I wrote the paper saying that it was safe.
      waiting: The patch is brighter. It's blue, which means that it's coming toward us.
      ending: Whatever it was has turned aside. I still look every night.
      stakes: its makers may want it back.
      turns:
        - id: owners_coming_artifacts_casing
          goal: fetch
          thing: artifact's casing
          site: alien
          text: It was silent for a million years, inside a casing that the diggers threw aside. That is still lying at {there}. {Giver} thinks that the signal means only "I have been opened", and will stop if the thing is shut again.
          informant:
            job: retired {finder}
            topic: what became of the casing
            answer: We left it in {inner}. It had marks all over it, in red. We thought they were decoration.
            afterward: I suppose that red means the same everywhere.
          outcome: It closed like an eye, and the signal stopped in the middle of a pulse.
        - id: owners_coming_alien_sentinel
          goal: kill
          quarry: beast
          beast: alien sentinel
          site: alien
          text: The {object} is too weak to be heard so far off. Something at {there} has unfolded itself, climbed to the highest point and begun passing the signal on, with corrections for our orbit. It has already killed two surveyors who went to look.
          clue:
            target: Signal bearing
            step: Take bearings on the stronger signal from both ends of town.
          step: Destroy the alien sentinel in {inner} before it finishes sending.
          outcome: It got out about two thirds of our address.
    - id: side_effect
      title: [Perfectly Safe, The Town That Lives on It]
      theme: political
      tags: [political]
      tone: [wry, grim]
      matter: artifact
      roles:
        villain:
          job: concession holder
          says:
            offer: There's no proven link. I've paid a great deal to establish that.
            completion: I never went near it myself. I'm not a fool.
      text: "{Villain.introduced} rents out the {object}, an alien thing from {bed}, to {use}. All that anybody knows is that {effect}. {Who} has been keeping notes, and finds that {price}. The council, which takes a third of the rent, has called this anecdotal."
      plea: It might be somebody's engine, or somebody's ashtray. We're letting children sit on it.
      waiting: I've been called an enemy of prosperity. It was on a banner.
      ending: It's behind a fence now, with a sign that says "We Don't Know". I chose the wording.
      stakes: the effect is spreading.
      turns:
        - id: side_effect_private_test_results
          goal: discovery
          thing: private test results
          site: lab
          foe: concession guard
          text: "{Villain} had it tested years ago, at {there}, and moved house to the far side of the planet the same week. {Giver} would like the council to hear those results read aloud."
          informant:
            job: removals driver
            topic: how quickly the move was made
            answer: They left the dinner on the table. The only thing we took to {inner} was one folder.
            afterward: I've moved my own family since. I can take a hint.
          outcome: The summary is one word long, and underlined. The council voted before I'd sat down.
        - id: side_effect_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: concession guard
          roles:
            ward:
              job: "{finder}"
              says:
                offer: I found it, and I've been near it longer than anyone. Don't be alarmed when I take off the hood.
                completion: They looked. I'll give them that. They all made themselves look.
          text: The person who has been exposed longest is {ward.introduced}, who dug it up and has not been seen in public for six years. {Villain} pays for {ward.their} keep at {there}, on condition that it stays that way. {Ward} is now willing to be looked at.
          clue:
            target: Grocery orders
            step: Follow the groceries that the concession sends out every week to nobody.
          outcome: "{Ward} stood in front of the council for one minute, and didn't need to say anything."
        - id: side_effect_alien_warning_plate
          goal: fetch
          thing: alien warning plate
          site: alien
          text: When the {object} was lifted out of {bed}, {a finder} noticed a plate beneath it, covered in pictures. {Villain} had that dumped at {there}. {Giver} thinks that it is the instructions, and that even a councillor could follow them.
          clue:
            target: Dig photographs
            step: Compare the first photograph of the dig with the published one.
          outcome: There are six pictures, and in the last one there's no town.
    - id: the_other_half
      title: [Some Assembly Required, "What the {object.title} Is For"]
      theme: exploration
      tags: [exploration]
      tone: [heroic, wry, cosy]
      matter: artifact
      roles:
        giver:
          job: "{finder}"
      text: "{Who} found the {object} in {bed}, and has never been satisfied with the professors' account of it. Certainly {effect}, and it is handy to {use}. But it has a socket on the underside, and anybody who has worked with tools can see that it is part of something else."
      plea: They say that it's ceremonial. They say that about everything with the handle missing.
      waiting: I've made a cast of the socket. I carry it about, and try it on things.
      ending: The professors have asked me to give a lecture. I'm going to bring my own wrench.
      turns:
        - id: the_other_half_matching_piece
          goal: fetch
          thing: matching piece
          site: alien
          text: Allowing for a million years of continental drift, whatever fell off it should now be at {there}. {Giver} has done the sum on the back of a pay slip, and would go in person but for a bad hip.
          informant:
            job: geologist
            topic: whether the sum is right
            answer: Annoyingly, yes. It would have ended up in {inner}.
            afterward: Eleven years I studied. A pay slip.
          outcome: It clicked straight in, and all the side effects stopped. We'd been running it without the lid.
        - id: the_other_half_makers_mural
          goal: discovery
          thing: makers' mural
          site: alien
          text: A survey drone has glimpsed a wall of pictures at {there}, and one of them has the same outline. If it shows the {object} in use, it will be the first thing that anyone has learned about the makers.
          clue:
            target: Drone footage
            step: Step through the drone's last frames to find the way in.
          step: Find the mural in {inner}, and photograph it from end to end.
          outcome: It's a toy. There's a picture of a small one playing with it, and a big one watching. I had to sit down.
    - id: taken_in
      title: [Too Close, The Night Shift at the Dig]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: artifact
      roles:
        victim:
          kin: any
          says:
            offer: How long has it been? It's been showing me things. I don't think it knows that I'm not one of them.
            completion: It was lonely. That's all it was. It had been on for so long.
      text: It was known of the {object} that {effect}, and it was thought to do nothing else. Then {victim.full}, on night watch, hummed a tune near it and vanished. The institute has listed this as a result. {Who} is the next of kin, and has been asked to sign a form so that they can try it again with somebody else.
      plea: They keep calling my {victim.kinship} "the sample".
      waiting: I've been to hum at it. They had me removed.
      ending: "{Victim} is home, and doesn't hum any more. Otherwise you'd hardly know."
      stakes: the institute has a list of volunteers who have not been told.
      turns:
        - id: taken_in_escort
          goal: escort
          plight: stranded
          site: alien
          roles:
            ward:
              is: victim
            victim:
              kin: any
              says:
                offer: How long has it been? It's been showing me things. I don't think it knows that I'm not one of them.
                completion: It was lonely. That's all it was. It had been on for so long.
              at: site
          text: "{Victim's} badge has started answering again, from {there}, two hundred miles away and behind a wall that has no door on this side. The institute wants to observe for a month. There was one sandwich in {victim's} pocket."
          clue:
            target: Badge signal
            step: Fix the depth of the badge's signal, and look for a way down to it.
          outcome: The institute has asked for an interview. I've told them where they can observe.
        - id: taken_in_nights_recording
          goal: fetch
          thing: night's recording
          tool: true
          site: lab
          foe: institute guard
          text: The same tune, backward, ought to reverse it, but nobody knows what the tune was. The only recording is at {there}, where it has been classified as a weapon.
          informant:
            job: junior researcher
            topic: what the tune sounded like
            answer: I'm not cleared to hum it. It's in {inner}. You'd know it. It's from a soap advertisement.
            afterward: I can't get it out of my head, and I'm terrified.
          outcome: We played it backward, and there was {victim}, finishing the same breath.
    - id: sold_off
      title: [Finder's Fee, Named After Somebody Else]
      theme: revenge
      tags: [revenge]
      tone: [wry, grim]
      matter: artifact
      roles:
        giver:
          job: "{finder}"
        villain:
          job: celebrity professor
          says:
            offer: Laborers turn things up. It takes a scholar to discover them.
            completion: It's in all the textbooks. You can't just change a textbook.
      text: "{Who} pulled the {object} out of {bed}, worked out that {effect}, and lost two fingers doing it. {Villain.introduced} arrived a week later, had {giver.them} jailed for looting, and has become rich and famous as its discoverer. The prize-giving is on Saturday."
      plea: Three years I did. They had the documentary on in the prison.
      waiting: "{Villain's} on the new stamp. I've been buying them just to post them upside down."
      ending: They're changing the label in the museum. I've asked for the fingers to be mentioned.
      turns:
        - id: sold_off_helmet_camera
          goal: fetch
          thing: helmet camera
          site: house
          foe: private guard
          text: "{Giver's} helmet was recording on the day, and was confiscated as evidence. {Villain} is too vain to destroy the only film of the great moment, and keeps it at {there}. The projectionist for Saturday is a friend."
          informant:
            job: research assistant
            topic: whether the film still exists
            answer: "{Villain} watches it in {inner}, with the sound off, and does the voice."
            afterward: I wrote the last four books, if anyone's asking.
          outcome: It was forty feet high, with my language and everything. They gave me the prize to make it stop.
        - id: sold_off_second_artifact
          goal: discovery
          thing: second artifact
          site: alien
          text: "{Giver} never told anyone that there were two. {Villain's} whole theory is that the thing is unique and sacred, and the other is still at {there}, in a rack with spaces for five hundred more. News of that would arrive nicely during the speech."
          clue:
            target: Prison sketch
            step: Learn the route from the map that {giver} drew on a prison blanket.
          step: Reach the rack in {inner}, and send out a live picture.
          outcome: '{Villain} had just got to the word "irreplaceable".'
    - id: stolen_for_a_weapon
      title: [Dual Use, Requisitioned]
      theme: political
      tags: [political]
      tone: [heroic, grim]
      matter: artifact
      roles:
        villain:
          job: weapons colonel
          says:
            offer: Anything is a weapon if you make it big enough.
            completion: Somebody else would have tried it. I only wanted it to be us.
      text: For years the town has used the {object} to {use}, taking care never to do more than that, since even so {price}. Now {villain.introduced} has requisitioned it, having heard that {effect}, and plans to put a whole reactor's output through it. {Who} was its keeper.
      plea: I once gave it nine volts, and we had to rebuild the street.
      waiting: They've asked the town to leave its windows open on Thursday, as a precaution.
      ending: It's going back into {bed}, and I'm not writing down where.
      stakes: nobody knows how large the effect can get.
      turns:
        - id: stolen_for_a_weapon_object
          goal: fetch
          thing: "{object}"
          site: fort
          foe: marine
          text: The test is on Thursday, and until then the thing is crated at {there}. The soldiers are frightened of it and keep well back, which should help. {Giver} has written out how to carry it, and the list is mostly things not to think about.
          informant:
            job: army technician
            topic: how close the guards stand
            answer: Outside {inner}, with the door shut. We drew lots for who has to connect it, and I lost.
            afterward: I've reported that it vanished by itself. Everyone believed me.
          outcome: The colonel's been recalled, to explain how one mislays such a thing.
        - id: stolen_for_a_weapon_kill
          goal: kill
          quarry: villain
          site: ship
          when: { terrain: [sky] }
          foe: marine
          text: The high command has forbidden the test, and {villain} has taken the {object} aboard {there} to hold it anyway. The ship's orbit passes over the town every two hours, and the cables are already connected.
          informant:
            job: signals rating
            topic: who aboard is still obeying
            answer: Hardly anyone. But the colonel's locked in {inner} with the switch.
            afterward: We'd all written home. I'll have to get the letters back.
          outcome: The dial went up to ten, and it had been turned to one. We all felt that much from here.
          roles:
            villain:
              job: weapons colonel
              says:
                offer: Anything is a weapon if you make it big enough.
                completion: Somebody else would have tried it. I only wanted it to be us.
              at: site
