world:
  places:
    city:
      - { text: "{stem}{end}", weight: 14 }
      - "{stem}{end} St. {saint}"
      - "{family} [Cross|Ferry|Harbor|Mills]"
    wilderness:
      - { text: "{ground} {country}", weight: 2 }
      - "{family} {country}"
    dungeon:
      - { text: "{family} {pile}", weight: 2 }
      - "the {family} {below}"
      - "St. {saint}'s [Hospital|Orphanage|Priory]"
    underwater:
      - { text: "the {sea} {deep}", weight: 2 }
      - "the {family} Reservoir"
    sky:
      - "{ground} {height}"
      - "{family} {height}"
  factions:
    guild:
      - "the {family} {ware} Company"
      - "the {place} [Burial Club|Friendly Society]"
    military:
      - "the {family} {troop}"
      - "the County {troop}"
    faith:
      - { text: "the {flock} of the {holy} {relic}", weight: 2 }
      - "the Sisters of St. {saint}"
    criminal:
      - { text: "the {sly} {gang}", weight: 2 }
      - "the {family} Brothers"
    scholarly:
      - "the {study} Society"
      - "the {family} Institute"
    government:
      - "the {county} {rule}"
      - "the {family} Commission"
  events:
    war:
      - { text: "the {cause} War", weight: 2 }
      - "the {cause} Campaign"
    disaster:
      - "the {feast} [Flood|Gale|Fire]"
      - "the {family} Pit Disaster"
      - { when: { terrain: city }, text: "the {place} [Fire|Flood|Rail Disaster]" }
    plague:
      - { text: "the {ill} {sickness}", weight: 2 }
      - { when: { terrain: city }, text: "the {place} Cholera" }
    uprising:
      - "the {mob} Riots"
      - "the {ware} Strike"
    discovery:
      - "the {family} [Expedition|Excavation|Survey]"
      - "the {feast} [Eclipse|Comet]"
    treaty:
      - "the {family} [Settlement|Inquiry]"
      - "the {feast} [Agreement|Truce]"
  jobs:
    guild: [mill owner, company secretary, shipowner, undertaker, works manager]
    military: [colonel, army surgeon, recruiting sergeant, adjutant]
    faith: [rector, lay preacher, canon, churchwarden]
    criminal: [body snatcher, smuggler, moneylender, receiver of stolen goods]
    scholarly: [antiquary, alienist, astronomer, librarian, anatomist]
    government: [coroner, magistrate, medical officer, registrar, police inspector]
  currencies:
    - { id: shilling, singular: shilling, plural: shillings }
    - { id: dollar, singular: dollar, plural: dollars }
    - { id: crown, singular: crown, plural: crowns }
