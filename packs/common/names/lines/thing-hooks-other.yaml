names:
  lines:
    thing_hook:
      - id: thing_hook_other
        tags: [names_lore]
        when: { family: other }
        text:
          - "The last words of a courier found outside {town} were a warning about {it}."
          - "{notable} is paying well for anything to do with {it}, and will not say why."
          - "Every mention of {it} has been cut out of the archives in {town}."
          - "Two people in {town} each claim to have given {it} its name."
          - "A sealed file on {it} has gone missing from the offices of {faction}."
          - "Someone has begun writing about {it} on walls in {town}."
