quests:
  stories:
    - id: grandmothers_tall_tale
      title: [Grandmother's Tall Tale, Every Word True, The Liar's Map]
      theme: exploration
      tone: cosy
      tags: [exploration]
      when: { terrain: [dungeon, underwater] }
      site: cave
      trouble:
        text:
          - "{Who} grew up on {giver.their} grandmother's story about a garden that grows in the dark, which nobody believed. Now the old woman has died, leaving her notes and a pressed leaf that no herbalist can name."
          - An old woman was laughed at for fifty years for claiming to have found a garden that needs no light. {Who} is her grandchild, and has found notes on the route sewn into her coat.
          - "{Who} has inherited a notebook, a pair of boots and a family embarrassment. All three come from a grandmother who swore that she had walked in a garden that grows in the dark."
        aim: prove that the garden is real
        stakes: a crop that needs no light would carry {town} through its next famine.
        plea: They used to ask Grandmother to tell that story at parties, so they could wink at each other. She knew, and she told it anyway.
        waiting: I found a pressed leaf in her things, and it has put out a root in the dark.
      inquiry:
        informant:
          job: retired porter
          topic: about the journey that {giver's} grandmother made
          answer: I waited outside for three days. She came out with pollen in her hair, and I never spoke up for her.
          afterward: I'm going to tell everyone about the pollen. It's fifty years late, but I will.
        clue:
          target: Grandmother's notes
          step: Work through the grandmother's notes for the landmarks that she passed.
      goals:
        fetch:
          thing: plant cutting
          loose: true
          text: The old woman's notes lead to {there}, and a cutting from the garden would settle the matter.
        kill:
          quarry: beast
          aim: open the way to the garden
          text: The old woman's notes lead to {there}, and warn of {a beast} that turns out to be still there.
        escort:
          plight: visiting
          roles:
            ward:
              job: herbalist
              says:
                offer: There's no such thing as a garden without light. I'm only coming to prove it.
                completion: I owe that old woman an apology, and I'll print it.
          text: The old woman's notes lead to {there}, and {ward.introduced}, who has always mocked the story, has agreed to go and look.
        discovery:
          thing: dark garden
          loose: true
          text: "The old woman's notes place the dark garden at {there}, and end with the words: keep going, it is farther than you think."
      ending:
        text: The garden is to be named after Grandmother, by order of {scholars}. I went and told her so, out loud, like a fool.
