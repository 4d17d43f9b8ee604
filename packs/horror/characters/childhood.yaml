# The friend is the adult who is raising them.
characters:
  stories:
    - id: found_in_the_boat
      element: humble_origins
      when: { stage: [infant, child, teen] }
      event: "{Self.subject} came ashore at {origin} in an empty boat, dry and recently fed, and was taken in by {friend}. A stranger named {foe} has since taken rooms across the street, and says that there is no hurry."
      roles:
        friend: { tie: family, description: "{Friend} has never let {self} paddle." }
        foe: { tie: enemy, description: "{Foe} sends a shell every birthday, each larger than the last." }
      secret: "{Self.subject} can stay under the bathwater for as long as {self.they} {self~like}."
      fear: The tide coming up the street.
    - id: promised_child
      element: noble_birth
      when: { stage: [infant, child, teen] }
      event: "{Self.their} grandfather restored the family fortune by promising someone the next child born in the house. {Self.their} {friend_elder} {friend} ran off with the baby, and the family's solicitor, {foe}, is anxious to complete."
      roles:
        friend: { tie: family, description: "{Friend} has changed their lodgings nine times." }
        foe: { tie: enemy, description: "{Foe} regrets the necessity, and has the receipt made out." }
      secret: The other party has already visited, and was rather nice.
      fear: Long envelopes.
    - id: only_one_left
      element: tragic_loss
      when: { stage: [infant, child, teen] }
      event: "{Self.subject} was found asleep in a farmhouse near {origin}, with supper on the table and the rest of the family gone. {Self.their} {friend_elder} {friend} took {self.object} in. The neighbor, {foe}, had sown their fields by the end of the week."
      roles:
        friend: { tie: family, description: "{Friend} never asks what {self} saw." }
        foe: { tie: enemy, description: "{Foe} often asks what {self} saw." }
      secret: The family still comes to say good night.
      fear: Being the first to fall asleep.
    - id: born_at_a_sitting
      element: magical_accident
      when: { stage: [infant, child, teen] }
      event: "{Self.subject} was born during a séance, and sometimes speaks in the voice of an elderly man. The medium, {foe}, claims a share in {self.object}, and {self.their} {friend_elder} {friend} has refused every offer."
      roles:
        friend: { tie: family, description: "{Friend} makes the elderly man say please like anyone else." }
        foe: { tie: enemy, description: "{Foe} has had the posters printed." }
      secret: The elderly man knows who killed him.
      fear: Tables with people sitting round them.
    - id: carried_from_the_chapel
      element: exile
      when: { stage: [infant, child, teen] }
      event: "The chapel at {origin} had been expecting {self} for two hundred years, and knelt at the birth. {Self.their} {friend_elder} {friend} read what was to happen next, and left with {self.object} that night. An elder, {foe}, is following."
      roles:
        friend: { tie: family, description: "{Friend} is bringing {self} up to be as ordinary as possible." }
        foe: { tie: enemy, description: "{Foe} would never dream of touching {self} without washing first." }
      secret: Cattle kneel too.
      fear: Hymns.
