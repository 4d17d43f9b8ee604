quests:
  stories:
    - id: first_to_the_bottom
      title: [First to the Bottom, Chapter Nine, Prior Claim]
      theme: exploration
      tone: wry
      tags: [exploration]
      when: { terrain: [dungeon, wilderness, underwater, sky] }
      site: lost
      roles:
        villain:
          job: celebrated explorer
          says:
            offer: I've been there, and I have the book sales to prove it.
            progress: I would turn back, if I were you. I mean, I didn't, but I would.
            completion: It was a very good book. Nobody can say that it wasn't.
      trouble:
        text:
          - "{Villain.introduced} is famous for reaching a place that {villain.they} never reached. {Who} carried the bags on that trip, and knows that it ended at an inn."
          - "{Who} once called {villain.introduced} a fraud in public, and is being sued for it. The only defense is to go where {villain} claims to have been and show that {villain.their} famous book is wrong."
          - "{Villain.introduced} has dined out for years on one heroic journey. {Who} went along as porter, and knows that it ended at an inn some way short."
        aim: show that the famous journey never happened
        stakes: "{town} is about to stake its treasury on a second expedition, led by {villain}."
        plea: I carried the bags on that trip. The book has forty pages on the horrors of the journey, and we never left the inn.
        waiting: There's a second edition coming out, with a longer chapter nine.
      inquiry:
        informant:
          job: innkeeper
          topic: about {villain's} famous expedition
          answer: "{Villain} had room four for five weeks. Wrote the whole time, and complained about the eggs."
          afterward: I'm putting a plaque on room four. It's where the expedition really happened.
        clue:
          target: "{Villain's} book"
          step: Check {villain's} book against a real map, to learn which of its directions can be trusted.
      goals:
        fetch:
          thing: offering bowl
          text: The journey was supposedly to {there}, and the offering bowl that {villain} claims to have brought home should still be in it.
        kill:
          quarry: beast
          text: The journey was supposedly to {there}, which is still home to the {beast} that {villain} claims to have killed. Killing it now would prove {villain.their} book false.
        escort:
          plight: visiting
          roles:
            ward:
              job: examiner
              says:
                offer: I'm to compare the place with the book, page by page. I'm told that there's a waterfall.
                completion: Not one detail matches. My report will be short.
          text: The journey was supposedly to {there}, and {ward.introduced} has agreed to check the place against {villain's} book.
        discovery:
          thing: unbroken seal
          text: The journey was supposedly to {there}, and an unbroken seal on its last chamber would prove that nobody has been inside.
      ending:
        text: The booksellers have moved it to the fiction shelf, where I hear it's doing rather well.
