names:
  lines:
    thing_custom:
      - id: thing_custom_other
        tags: [names_lore]
        when: { family: other }
        text:
          - "An older name was dropped after {event}."
          - The name began as a joke and outlived the official one.
          - "The records of {faction} give the name three different ways."
