quests:
  stories:
    - id: the_lodger
      title: [The Lodger, Paid in Advance, The Room Upstairs]
      theme: mystery
      tone: grim
      tags: [mystery]
      when: { terrain: [dungeon, city, wilderness] }
      site: lodging
      foe: hired thug
      trouble:
        text:
          - "{Who} rented the spare room to a quiet lodger, who vanished {span} ago with the door bolted from inside. The walls turn out to be covered in timetables of {notable's} movements."
          - A lodger has disappeared from a bolted room, leaving a warm supper and [forty|sixty] sketches of {notable}. {Who} owns the room and does not want to be hanged for it.
          - "{Who} finally forced the door of the spare room, {span} after the lodger stopped answering. Inside were a crossbow rest, a view of the parade route, and a portrait of {notable} full of small holes."
        aim: foil the lodger's plan
        stakes: a killing in public would set every faction in {town} at the others' throats.
        plea: My lodger was such a tidy person. Never a noise, and the rent always early. I should have known.
        waiting: They're putting up the stands for the parade already.
      inquiry:
        informant:
          job: laundry worker
          topic: about {giver's} missing lodger
          answer: That lodger had oil on every cuff, the kind you use on a weapon. I was given a new address for the last bundle.
          afterward: To think that I starched that person's collars.
        clue:
          target: Lodger's room
          step: Search the lodger's room for the way out and anything left behind.
      goals:
        fetch:
          thing: lodger's trunk
          text: The lodger's trunk was sent to {there} just before the disappearance, and weighed far too much for clothes.
        kill:
          quarry: villain
          roles:
            villain:
              job: assassin
              says:
                offer: I was an excellent tenant. It's a pity about the prying.
                progress: I'm only paid for one death. Don't make me do another for nothing.
                completion: I should have taken the room with no landlord.
          text: A ticket under the bed has led to {there}, where the lodger, now known to be {villain.introduced}, is almost ready to strike.
        escort:
          plight: hiding
          roles:
            ward:
              job: porter
              says:
                offer: The bag came open, and there was a crossbow in it, with the parade route marked on a map.
                completion: I can describe the lodger to the guard. There's still time.
          text: "{Ward.introduced} carried the lodger's bags to {there}, saw inside one, and is now afraid to come home."
        discovery:
          thing: rehearsal room
          loose: true
          text: A note under the bed mentions {there}, where the lodger seems to have a room for rehearsing an attack.
      ending:
        text: I had a hired killer in my spare room. They've doubled the guard on the parade, and I'm asking for references from now on.
