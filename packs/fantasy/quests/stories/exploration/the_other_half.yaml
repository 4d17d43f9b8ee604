quests:
  stories:
    - id: the_other_half
      title: [The Other Half, A Dead Language, The Same Words Twice]
      theme: exploration
      tone: [cosy, heroic]
      tags: [exploration]
      site: lost
      roles:
        giver: { job: "translator" }
      trouble:
        text:
          - "{Who} has spent [twelve|twenty] years on a script that nobody can read. A traveler's sketch shows the same script beside a language that everybody can."
          - "[Four|Six] hundred inscriptions survive from the first inhabitants, and not one has been understood. {Who} needs only a single text written in two languages, and has finally heard of one."
          - "{Who} can copy the old script perfectly and cannot read a word of it. A traveler now claims to have seen it carved beside a plain translation."
        aim: decipher the old script
        stakes: the oldest inscription in {town} appears to be a warning, and it has a date on it.
        plea: I know that script better than my own handwriting. I can tell when the carver was tired. I just don't know what it says.
        waiting: I've sharpened every pencil in the house.
      inquiry:
        informant:
          job: traveler
          topic: about the inscription in two languages
          answer: The inscription is in two columns, side by side. I could read the left one, but I didn't like to stay.
          afterward: I'm glad that somebody went back for it. I wasn't going to.
        clue:
          target: Traveler's sketch
          step: Study the traveler's sketch until you would know the inscription on sight.
      goals:
        fetch:
          thing: inscribed tablet
          text: Both versions are on one inscribed tablet, which was last seen at {there}.
        kill:
          quarry: beast
          text: Both versions are carved on a slab at {there}, where {a beast} has made its lair.
        escort:
          plight: visiting
          roles:
            ward:
              job: copyist
              says:
                offer: I don't need to understand it. I only need good light and nobody jogging my arm.
                completion: Every stroke is down on paper. The rest is up to {giver}.
          text: Both versions are carved at {there}, and {ward.introduced} can transcribe them without a slip.
        discovery:
          thing: double inscription
          text: The double inscription is somewhere in {there}, according to a traveler who was running at the time.
      ending:
        text: I have my first sentence! It says that the owner is not responsible for goods left overnight. I wept.
