world:
  places:
    city:
      - text: "{name} {town}"
        weight: 4
      - text: "{side} {name}"
        weight: 2
      - "{tree} {town}"
      - "{saint}"
    wilderness: ["{name} {country}", "{tree} {country}"]
    dungeon: ["the old {name} {plant}", "the {street} Street {plant}"]
    underwater: ["{name} {water}"]
    sky: ["the {name} {height}"]
  factions:
    guild:
      - the {trade} Workers Union
      - the {name} County {shop} Association
    military:
      - the {ordinal} Precinct
      - the {name} County Sheriff's Office
    faith: ["the {grace} Mission", "the {street} Street Church", "the {grace} Fellowship"]
    criminal:
      - text: the {street} Street {crew}
        weight: 2
      - the {name} Syndicate
    scholarly: ["{name} State University", "the {name} Institute", "{name} Community College"]
    government:
      - the {name} {office}
      - when: { terrain: city }
        text: the {place} City Council
        weight: 2
  events:
    war: ["the {racket} War"]
    disaster:
      - text: the {season} {ruin}
        weight: 2
      - when: { terrain: city }
        text: the {place} [Derailment|Bridge Collapse|Gas Explosion]
    plague:
      - the {name} County Outbreak
      - when: { terrain: city }
        text: the {place} Flu
    uprising:
      - text: the {striker} Strike
        weight: 2
      - the {street} Street Riots
    discovery: ["the {boom} Boom"]
    treaty: ["the {name} Settlement", "the {street} Street Truce"]
  jobs:
    guild: [union president, shop steward, pension trustee, labor lawyer, lobbyist]
    military: [police captain, homicide detective, desk sergeant, police chief]
    faith: [pastor, deacon, shelter director, radio preacher]
    criminal: [bookmaker, nightclub owner, loan shark, fixer, mob lawyer]
    scholarly: [dean, history professor, forensic chemist, head librarian]
    government: [mayor, council member, district attorney, city auditor, judge]
  currencies:
    - { id: dollar, singular: dollar, plural: dollars }
    - { id: euro, singular: euro, plural: euros }
    - { id: peso, singular: peso, plural: pesos }
