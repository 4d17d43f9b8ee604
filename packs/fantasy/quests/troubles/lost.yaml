quests:
  troubles:
    - id: laughed_out_of_the_academy
      title: ["The {lost_place.title}", "Proof of the {founders.title}"]
      theme: exploration
      tags: [exploration]
      tone: [heroic, wry]
      matter: lost
      site: { name: "{lost_place}", terrain: wilderness, gate: "{way_in}", inner: "{heart}" }
      text: "{Who} once gave a lecture claiming that the {founders} built {a lost_place}, and that {wonder}. The audience threw things. That was eighteen years ago, and last week a tinker paid for a meal with {a token}."
      plea: I don't need an apology. I've written one for them, in case, but I don't need it.
      waiting: I've booked the same hall.
      turns:
        - id: bring_back_proof
          goal: fetch
          thing: "{prize}"
          text: The tinker has been persuaded to draw a map, and it shows {there}. The academy would call {a token} a fake, but it could hardly say so of the {prize}, which is described in three chronicles. Bring that back.
          informant:
            job: tinker
            topic: why nobody went farther in than the {way_in}
            answer: Because {peril}. I picked up what I could reach and I ran.
            afterward: If I had known what it was worth, I would have ordered pudding.
          ending: I put the {prize} on the lectern and said nothing at all for five minutes. It was the best lecture of my life.

    - id: expedition_overdue
      title: ["Lost in the {lost_place.title}", "The {token.title}"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: lost
      site: { name: "{lost_place}", terrain: wilderness, gate: "{way_in}", inner: "{heart}" }
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: Stand exactly where I'm standing. The others didn't.
            progress: It really is beautiful, you know. That's the horrible part.
            completion: I have their names written down. I'll go to the families myself.
      text: Six people set out in spring to find the {lost_place} that the {founders} built. All that has come back is their dog, with {a token} tied to its collar. {Who} knows the knot, having taught it to {giver.their} {victim.kinship} {victim}.
      plea: You don't tie a knot like that if you're dying. You tie it if you're waiting.
      waiting: The dog sits at the gate, facing one way. I've started sitting with it.
      turns:
        - id: follow_the_dog
          goal: escort
          plight: stranded
          roles: { ward: { is: victim } }
          text: The dog knows the way to {there}, but will not pass the {way_in}. A scrap of paper in the knot says that {peril}, and that one of the six is left. Go in and bring {victim} out.
          clue:
            target: Expedition's camp book
            step: Read the spare camp book for the signal that the party used in the dark.
          ending: The dog reached {victim} first, and I've forgiven it.

    - id: looters_on_the_way
      title: ["The Sale of the {lost_place.title}", "Keeper of the {heart.title}"]
      theme: political
      tags: [political]
      tone: [heroic, grim]
      matter: lost
      site: { name: "{lost_place}", terrain: wilderness, gate: "{way_in}", inner: "{heart}" }
      roles:
        villain:
          job: antiquities baron
          at: site
          says:
            offer: It will be far better looked after in forty different drawing rooms.
            completion: Do you know what that was worth? No. You only know what it was for.
      text: The crown has declared the {lost_place} ownerless, and sold it to {villain.introduced} to be broken up. {Who} comes of the family that the {founders} left in charge, and has walked there every year to sweep the {heart}. The court will hear the claim only if {giver.subject} can produce the {prize}.
      stakes: every old place in the country will go the same way if this sale stands.
      plea: They asked me for a deed. We were there before deeds.
      waiting: The first crates came through town today. I could hear things rolling about in them.
      turns:
        - id: ahead_of_the_crates
          goal: fetch
          thing: "{prize}"
          foe: hired looter
          text: The baron's crew is already camped at {there}, and has got as far as the {way_in}. Reach the {heart} before they do, and bring the {prize} out.
          informant:
            job: injured looter
            topic: what has been holding the crew up
            answer: Nobody told us that {peril}. We've lost four. They stop work at dusk now, if that's any use.
            afterward: I'm glad, on the whole. It didn't feel like an empty place.
          ending: The sale is void, and the crates are going back. It will take me years to put everything where it was, and I'm looking forward to it.
        - id: only_an_heir_can
          goal: escort
          plight: visiting
          foe: hired looter
          roles:
            ward:
              job: court assessor
              says:
                offer: I'm obliged to view the exhibit where it stands. Nobody said that there would be walking.
                completion: It has been swept. Recently, and for about four hundred years.
          text: The {prize} cannot be moved, so {ward.introduced} has agreed to go and view it at {there}. The baron's crew hold the {way_in}, and would like the assessor to have an accident. It would be easy to arrange, since {peril}.
          step: Guard {ward} while {ward.they} {ward~examine} the {prize}, and see {ward.them} home.
          ending: The court finds that the {lost_place} is occupied, by me and my broom. The sale is void.

    - id: marooned_by_a_partner
      title: ["Left in the {heart.title}", "Sole Discoverer"]
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: lost
      unless: { terrain: [underwater, sky] }
      words: { stolen: "{prize}" }
      roles:
        villain:
          job: celebrated explorer
          says:
            offer: I lost a dear companion on that journey. Chapter nine. People tell me that they wept.
            completion: I did call out. Quite softly, I admit.
      asserts: [something was stolen, villain is the thief]
      text: "{Who} found the {lost_place}, passed the {prize} out through the {way_in}, and heard it being shut from the other side. Getting out took two years. In that time {villain.introduced} has become famous as the sole discoverer, and has published a moving account of a dear companion's death."
      plea: According to the book, my last words were Go on without me. They were not.
      waiting: I tried to borrow a copy, but there's a waiting list.
      ending: The second edition will have my name on it, and my actual last words.
      turns:
        - id: written_on_the_wall
          goal: discovery
          thing: scratched wall
          site: { name: "{lost_place}", terrain: wilderness, gate: "{way_in}", inner: "{heart}" }
          asserts: [villain is exposed]
          text: Everyone takes {giver} for an impostor. But seven hundred days are scratched on a wall at {there}, beside the marks of a door wedged from outside. Go and see them, since the word of a stranger will be believed.
          outcome: The society has read your report, and asked {villain} for its medal back.

    - id: something_leaking_out
      title: ["What Came Down from the {lost_place.title}", "A Door Left Open"]
      theme: mystery
      tags: [mystery]
      tone: [heroic, grim]
      matter: lost
      site: { name: "{lost_place}", terrain: wilderness, gate: "{way_in}", inner: "{heart}" }
      text: A child was found playing with {a token}, and says that a tall gray person gave it to her and asked her to come and see the rest. Three other children have had the same present. {Who} remembers a grandmother's warning about the {founders}, whose old home gets lonely.
      stakes: on the night of the new moon, all four children mean to go.
      plea: She's packed a little bag. She showed it to me, she was so proud.
      waiting: We've got them all in one room, with the shutters nailed. They're being very good. They just keep looking at the door.
      turns:
        - id: the_caretaker
          goal: kill
          beast: gray caretaker
          text: The tracks lead to {there}. The {founders} left a caretaker there, and after so many empty centuries it has decided to restock. It cannot be reasoned with or shut in, so you must destroy it before the new moon.
          informant:
            job: nursemaid
            topic: what the children have been told about the way in
            answer: That {peril}, but not if you hold its hand. They sing it, like a skipping rhyme.
            afterward: They cried when it died. They didn't know why, and they've forgotten already.
          ending: She has unpacked her bag. I've put the {token} down the well.

    - id: one_last_outing
      title: ["To See the {heart.title}", "An Outing to the {lost_place.title}"]
      theme: exploration
      tags: [exploration]
      tone: cosy
      matter: lost
      site: { name: "{lost_place}", terrain: wilderness, gate: "{way_in}", inner: "{heart}" }
      text: "{Who} has an old neighbor who strayed into {a lost_place} at the age of six, and has kept {a token} on the mantelpiece ever since. For eighty years the neighbor has told people that {wonder}, and for eighty years they have said how nice. The doctor thinks that this will be the last summer."
      plea: I said how nice too. Then I actually looked at the thing on the mantelpiece.
      waiting: I've aired the bed and made a custard, for afterwards.
      turns:
        - id: take_them_back
          goal: escort
          plight: visiting
          roles:
            ward:
              job: retired laundry hand
              says:
                offer: I've got my good shoes on. It's left at the stile, unless they've moved the stile.
                completion: It's smaller than I remembered. But it's all still there.
          text: "{Ward.introduced} is sure of the way to {there}, and would like to put the {token} back. Go along, take it slowly, and see that nothing spoils the day."
          obstacle:
            type: exploration
            target: "{way_in}"
            step: Find a way through the {way_in} that has no steps.
          step: Stand guard while {ward} sits in the {heart}, and then see {ward.them} home.
          ending: "{Ward} is asleep with the good shoes still on. I'm to tell everyone that you saw it too."
