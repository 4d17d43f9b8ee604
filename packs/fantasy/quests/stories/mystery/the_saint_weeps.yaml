quests:
  stories:
    - id: the_saint_weeps
      title: [The Saint Weeps, Salt Tears, An Inconvenient Miracle]
      theme: mystery
      tone: wry
      tags: [mystery]
      when: { terrain: [dungeon, city, wilderness] }
      site: water
      roles:
        giver: { job: sexton }
      trouble:
        text:
          - The statue in the chapel has begun to weep, and pilgrims are arriving by the cartload. {Who} has to mop it up, and has noticed that the tears burn holes in the mop.
          - "{Who} would like to believe in the weeping statue, as everybody else does. But the pilgrims who drink the tears are losing their teeth."
          - A stone saint has wept for {span}, and the collection plate has never been so full. {Who} has noticed that the moss dies wherever the tears run.
        aim: dry up the poisonous tears
        stakes: the same damp is creeping toward the wells of {town}.
        plea: I've dusted that saint for twenty years. If she had anything to cry about, I would know.
        waiting: They've started bottling the tears and giving them to babies.
      inquiry:
        informant:
          job: stonemason
          topic: about the wall behind the weeping statue
          answer: That wall is wet right through, from below. There's an old channel under it.
          afterward: That wall is drying out nicely. I'll repoint it in the spring.
        clue:
          target: Weeping statue
          step: Catch a few of the statue's tears, and test what they will eat through.
      goals:
        fetch:
          thing: cracked alembic
          loose: true
          text: A dowser has traced the water in the statue to {there}, where an alchemist once left a cracked alembic dripping.
        kill:
          quarry: beast
          text: A dowser has traced the water in the statue to {there}, where {a beast} has fouled the spring.
        escort:
          plight: stranded
          roles:
            ward:
              job: dowser
              says:
                offer: It's no miracle. There's a foul spring down here, and I slipped getting a sample.
                completion: One load of clay in the right place will stop it. I'll show {giver} where.
          text: "{Ward.introduced} traced the statue's water as far as {there} and has not been able to get back out."
        discovery:
          thing: fouled spring
          loose: true
          text: The chapel wall stands on an old conduit, fed by a spring at {there} that may have been fouled.
      ending:
        text: It was foul water, creeping up through the stone. She's dry now, and the pilgrims have gone. I think she looks relieved.
