quests:
  troubles:
    - id: restless_for_a_keepsake
      title: ["The {departed.title}'s {keepsake.title}", "No Rest for the {departed.title}"]
      theme: mystery
      tags: [mystery]
      tone: [grim, cosy]
      matter: ghost
      unless: { terrain: [underwater, sky] }
      text: Since the old churchyard was dug up for a road, {haunting}. {Who} has gone through the burial book, and thinks that it is the {departed} who {death}. The bones were all moved with care, but the {keepsake} that was buried with them never reached the new grave.
      plea: I'm not frightened. It's just that it sounds so patient.
      waiting: Again last night. I've taken to saying that someone is seeing to it.
      ending: I put the {keepsake} in myself, and said sorry on behalf of the road. It has been perfectly quiet since, and I find that I listen for it.
      turns:
        - id: sold_by_the_diggers
          goal: fetch
          thing: "{keepsake}"
          site: house
          foe: footman
          roles:
            villain:
              job: collector
              at: site
              says:
                offer: It's the gem of my cabinet. Do you know, it's never quite where I left it?
                completion: Take it. I haven't slept since I bought the thing.
          text: The road gang sold it to {villain.introduced}, who keeps it under glass at {there} and will not hear of giving it up. Take the {keepsake} back, so that the {departed} can stop looking.
          informant:
            job: road digger
            topic: which case the {keepsake} was put in
            answer: The tall one in {inner}. You'll know it. The glass is always misted on the inside.
            afterward: I've put the money in the poor box. Most of it.
        - id: tipped_with_the_spoil
          goal: fetch
          thing: "{keepsake}"
          loose: true
          site: ruin
          when: { terrain: [city, wilderness] }
          text: The earth from that corner was carted to {there} and tipped. Somewhere in forty loads of it is the {keepsake}, and the {departed} is not going to settle until someone has been through them.
          clue:
            target: Carter's tally
            step: Check the carter's tally to learn which heap came from the {departed's} corner.

    - id: killer_grown_respectable
      title: ["Justice for the {departed.title}", "Thirty Years Late"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: ghost
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: magistrate
          says:
            offer: I was very young, and it was a long time ago, and it didn't happen.
            completion: I've heard it every night for thirty years. I thought that everybody could.
      text: Everyone knows the tale of the {departed} who {death}, and it is always told as though nothing could have been done. {Who} has just heard a deathbed confession that says otherwise. One person could have prevented it with a word and found it more profitable not to, and that person is now {villain.introduced}.
      stakes: "{villain} is about to be made chief justice."
      plea: They tell it to children, you know, as a spooky story. It was somebody's life.
      waiting: "{Villain} nodded to me in the street today. I nodded back, and I've felt ill ever since."
      ending: We've put up a proper stone for the {departed}, with what really happened on it. It took a lot of stone.
      turns:
        - id: the_dead_testify
          goal: escort
          plight: visiting
          site: ruin
          roles:
            ward:
              job: court medium
              says:
                offer: The dead can be sworn like anyone else. The hard part is getting them to keep to the question.
                completion: I have it all, signed. Don't ask what with.
          text: A dead man's word is hearsay, but a ghost's is evidence if it is taken down on oath. The {departed} was buried at {there}. Take {ward.introduced} there after dark, and keep {ward.them} alive until the statement is finished.
          clue:
            target: "{keepsake}"
            step: Borrow the {keepsake} from the parish chest, so that the {departed} will come when called.
          outcome: The statement was read in {villain's} own court, and the candles went blue at every comma.
        - id: the_suppressed_inquest
          goal: fetch
          thing: inquest record
          site: office
          foe: court usher
          text: There was an inquest on the {departed}, and its first finding was never published. The magistrate has kept it at {there} ever since, being unable either to read it or to burn it. Bring it out.
          outcome: It names {villain} in the second line. The chain of office was sent back this morning.

    - id: one_thing_undone
      title: ["What the {departed.title} Wants", "One Thing Left to Do"]
      theme: rescue
      tags: [rescue]
      tone: [cosy, heroic]
      matter: ghost
      unless: { terrain: [underwater, sky] }
      text: "{Haunting}. It is only the {departed} who {death}, and {who} has come to think of it as a friend. But the parish has booked an exorcist, who will snuff it like a candle. The {departed} could leave safely before then, and needs only to {unfinished}."
      plea: I should have seen to it years ago. I liked the company, that's the truth.
      waiting: We sat up together last night. Neither of us is much of a talker.
      turns:
        - id: carry_the_ghost
          goal: discovery
          thing: "{departed}'s resting place"
          loose: true
          site: ruin
          when: { terrain: [city, wilderness] }
          text: The {departed's} last resting place is somewhere in {there}. Carry the {keepsake} there until it turns warm, and the ghost will manage the rest.
          informant:
            job: oldest inhabitant
            topic: what used to stand at {site}
            answer: It's all changed, but go by {inner} and bear left. My gran would never let us play there.
            afterward: I felt it go, about teatime. Like a window being opened.
          step: Carry the {keepsake} through {site} until it grows warm, and wait there while the {departed} finishes.
          request: Take the {keepsake} to {site}. Go gently, and don't put it in with your sandwiches.
          ending: So that's done. The exorcist has been, and charged the parish in full. I keep waking at the usual time.

    - id: borrowed_haunting
      title: ["The Convenient {departed.title}", "A Haunting by Appointment"]
      theme: mystery
      tags: [mystery]
      tone: wry
      matter: ghost
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: house agent
          at: site
          says:
            offer: A tragic history. I could take the place off your hands, as a kindness.
            completion: Somebody kept moving my props. I assumed that it was the staff.
      text: "{Haunting}, and house prices have halved. It is supposed to be the {departed} out of the old ballad. {Who} has noticed that the {departed} never walks on public holidays, and once took a week off with a cold."
      stakes: half the parish has sold up for next to nothing, and all to one buyer.
      plea: I've nothing against the dead. But I heard this one sneeze.
      waiting: It was ten minutes late last night, and I distinctly heard it apologize.
      turns:
        - id: the_prop_room
          goal: discovery
          thing: haunting machinery
          site: store
          foe: out-of-work actor
          text: "{Villain.introduced} has been buying every house that the {departed} empties, along with a great deal of wire, gauze and phosphorus. It is all delivered to {there}. Get in, and find the machinery."
          clue:
            target: Length of wire
            step: Wait for the {departed's} next performance, and see where the wires go.
          ending: The sales have been canceled. The odd thing is that it happened again last night, with {villain} in the cells, and it was done much better.

    - id: ghost_took_a_substitute
      title: ["In the {departed.title}'s Place", "Whoever Picks Up the {keepsake.title}"]
      theme: rescue
      tags: [rescue]
      tone: grim
      matter: ghost
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I can't stop now. I have to {unfinished}. Who did you say was asking?
            progress: I remember a house, and somebody called {giver}. Was that me?
            completion: I was so cold, and so sure that it was my fault.
      text: "{Who} has {a victim.kinship}, {victim}, who brought home an old {keepsake} from a rubbish heap, and by morning was answering to another name. The name belonged to {a departed} who {death}. There is a little less of {victim} each day."
      plea: It's very polite to me. It calls me by my surname, out of {victim's} mouth.
      waiting: I've been saying the name over, the real one, so that it stays in use.
      turns:
        - id: drive_it_out
          goal: kill
          beast: "{departed}'s shade"
          site: ruin
          text: Last night {victim} walked out to {there}, where the {departed} means to die over again with a body to do it in. The shade must step clear for a moment first. Be there, and destroy it.
          informant:
            job: sexton
            topic: what will make a shade solid enough to strike
            answer: Break the {keepsake}. It will go for you then, and you'll wish it were less solid.
            afterward: It had a hard death and deserved better. So did plenty who never stole anyone.
          ending: "{Victim} knew me. It took a moment, and I don't want another moment like it."

    - id: ghosts_as_labor
      title: ["The {departed.title}'s Wages", "No Rest, by Contract"]
      theme: political
      tags: [political]
      tone: [grim, wry]
      matter: ghost
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: manufacturer
          at: site
          says:
            offer: They don't eat, they don't sleep, and they were only moping. I've given them an interest.
            completion: Do you know what living people cost?
      text: "The {departed} who {death} has only ever wanted to {unfinished}. But the dead must follow what they loved, and {villain.introduced} has bought the {departed's} {keepsake}. {Who} has now seen the poor thing through a window, turning a crank with the rest of an unpaid night shift."
      stakes: the living hands have all been given notice, and told that they may reapply in due course.
      plea: I used to leave flowers for that {departed}. Now it has a quota.
      waiting: They've put on a second shift. There's been a lot of digging at the churchyard.
      turns:
        - id: free_the_first
          goal: fetch
          thing: "{keepsake}"
          site: works
          foe: night foreman
          text: The {keepsake} is nailed up at {there}. Take it down where the others can see, and let the {departed} walk out.
          informant:
            job: dismissed mill hand
            topic: how to move about among the night shift
            answer: Walk straight through them, and say excuse me. It's the foremen that you have to watch.
            afterward: I start again on Monday. The place is still freezing.
          ending: When the rest saw that it could be done, they all stopped work and turned around. {Villain} gave back everything by morning, and has gone quite white.

    - id: haunting_has_stopped
      title: ["The Missing {departed.title}", "Too Quiet by Half"]
      theme: mystery
      tags: [mystery]
      tone: [cosy, heroic]
      matter: ghost
      unless: { terrain: [underwater, sky] }
      text: For as long as anyone can remember, it has been a settled thing that {haunting}. The town sets its clocks by its {departed}, and sells little models. But {span} ago it stopped, and {who} cannot believe that the {departed} would have passed on without saying something.
      stakes: ghosts have been going quiet all along the river, one town after another.
      plea: I know that one ought to be glad. But it hadn't finished. It still had to {unfinished}.
      waiting: I sat up again. You wouldn't think that nothing could be so loud.
      turns:
        - id: something_eats_ghosts
          goal: kill
          beast: soul leech
          site: under
          text: A gray slime has been found on the {departed's} grave, and it trails away to {there}. That means a soul leech, which takes a month to digest what it swallows. Cut it open soon, and the {departed} may come out whole.
          clue:
            target: "{keepsake}"
            step: Fetch the {keepsake} from the town museum, to give the {departed} something to come out toward.
          ending: It started again last night, a bit shakily. People came out in their nightshirts and clapped.
