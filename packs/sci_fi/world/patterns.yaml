world:
  places:
    city:
      - "{name} {town}"
      - { text: "{hope} {town}", weight: 2 }
      - "Port {name}"
      - "New {hope}"
    wilderness:
      - "the {ground} {country}"
      - "the {name} {country}"
    dungeon:
      - "the {name} {hulk}"
      - "the {dead} {decks}"
      - "{hulk} {tag}"
      - "the {hope} {hulk}"
    underwater:
      - "the {name} {deep}"
      - "the {sea} {deep}"
      - "Sealab {tag}"
    sky:
      - "the {name} {height}"
      - "{hope} [Highport|Orbital|Transfer]"
  factions:
    guild:
      - "the {ware} {firm}"
      - "the {name} {firm}"
      - "the {name} {ware} Company"
    military:
      - "the {ordinal} {troop}"
      - "the {color} {troop}"
      - "the {name} {troop}"
    faith:
      - "the Church of the {holy} {relic}"
      - "the Children of the {holy} {relic}"
      - "the Fellowship of the {relic}"
    criminal:
      - { text: "the {sly} {gang}", weight: 2 }
      - "the {name} Cartel"
      - "the {color} Syndicate"
    scholarly:
      - "the {name} Institute"
      - "the Institute of {study}"
      - "the {name} Foundation"
      - "the Academy of {study}"
    government:
      - { text: "the {reach} {rule}", weight: 2 }
      - "the {hope} {rule}"
  events:
    war:
      - "the {cause} War"
      - "the Battle of {place}"
      - when: { terrain: city }
        text: "the Blockade of {place}"
      - when: { terrain: city }
        text: "the Siege of {place}"
    disaster:
      - "the {system} Failure"
      - "the {name} Impact"
      - "the {name} Flare"
      - when: { terrain: city }
        text: "the {place} {failure}"
        weight: 2
    plague:
      - { text: "the {ill} {sickness}", weight: 2 }
      - when: { terrain: city }
        text: "the {place} Outbreak"
    uprising:
      - { text: "the {mob} {revolt}", weight: 2 }
      - when: { terrain: city }
        text: "the {place} {revolt}"
    discovery:
      - "the {find} Rush"
      - "the {name} Expedition"
      - "the Mapping of {place}"
      - "the {name} Survey"
    treaty:
      - "the {peace} {pact}"
      - "the {name} {pact}"
      - when: { terrain: city }
        text: "the {place} {pact}"
  jobs:
    guild: [freight broker, dockmaster, chief engineer, shipping magnate, claims assessor]
    military: [commander, admiral, quartermaster, gunnery chief, flight captain]
    faith: [chaplain, preacher, missionary, prophet]
    criminal: [smuggler, fixer, data broker, loan shark, crime boss]
    scholarly: [archivist, xenologist, chief surveyor, geneticist, physicist]
    government: [governor, customs inspector, magistrate, envoy, auditor]
  currencies:
    - { id: credit, singular: credit, plural: credits }
    - { id: chit, singular: chit, plural: chits }
    - { id: mark, singular: mark, plural: marks }
