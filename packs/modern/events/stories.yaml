# {first} and {second} are the event's sides. Their names may be plural, so they take only verbs that do not show number.
# A ruin's description names its fall, so the fall takes the ruin's name only when its others are used up.
events:
  years_ago:
    ruin: { from: 8, to: 60 }
    war: { from: 10, to: 38 }
    alliance: { from: 5, to: 30 }
    grudge: { from: 3, to: 22 }
  stories:
    - id: gas_field
      type: discovery
      outcome: prize
      name: ["The {place} Gas Boom", "The {place} Lease Rush"]
      text:
        - "A test well outside {place} hit gas, and people who had been behind on their trucks were getting six-figure checks. The tax receipts tripled in two years."
      legacy:
        - "The wells have tapered off, leaving a very large high school stadium."
    - id: interchange
      type: discovery
      outcome: prize
      name: ["The {place} Land Rush", "The {place} Airport Deal"]
      text:
        - "A consultant's report named {place} as the best site in the region for a freight airport. Land there changed hands four times before the report was published."
      legacy:
        - "The airport has one flight a day, and the people who sold early are still bitter."
    - id: aquifer
      type: discovery
      outcome: prize
      name: ["The {place} Aquifer Survey", "The {place} Water Find"]
      text:
        - "A graduate student mapping wells found that {place} sat on enough clean water for a million people. She put it in a footnote, where a developer read it."
      legacy:
        - "Every well there now has a meter and a lock."
    - id: plant_closing
      type: disaster
      outcome: hardship
      name: ["The {place} Layoffs", "Black Friday at {place}"]
      text:
        - "The biggest employer in {place} closed without warning, halfway through a shift. Within a year a third of the houses were for sale."
      legacy:
        - "People still give directions by the gate, and some still have their badges."
    - id: bank_failure
      type: scandal
      outcome: hardship
      name: ["The {place} Savings Collapse", "The Run on {place} Savings"]
      text:
        - "The savings bank in {place} turned out to have lent nearly everything to its president's son-in-law. The payroll for the schools went with it."
      legacy:
        - "Depositors got eleven cents on the dollar, and many have kept their money at home since."
    - id: outbreak
      type: plague
      outcome: hardship
      name: ["The {place} Outbreak", "The {place} Water Crisis"]
      text:
        - "A cheaper chemical at the water plant made four thousand people in {place} sick. Officials went on drinking the water on television, from a jug filled elsewhere."
      legacy:
        - "Children born that year are still tested every spring."
    - id: derailment
      type: disaster
      outcome: hardship
      name: ["The {place} Derailment", "The {place} Tank Car Fire"]
      text:
        - "A freight train with a crew of one came off the rails in the middle of {place}, and burned for three days. Eleven blocks had to be scraped down to the clay."
      legacy:
        - "The trains run through on the same schedule, and conversation stops until they have passed."
    - id: flood
      type: disaster
      outcome: hardship
      when: { site: [ford, estuary, lakeside, marsh, harbour, shore] }
      name: ["The {place} Flood", "The Mother's Day Flood"]
      text:
        - "The water came into {place} at four in the morning, and the sirens were on the circuit that failed first. The insurers ruled that it was the wrong kind of water."
      legacy:
        - "A brown line runs along the walls downtown, and some owners have varnished over it."
    - id: annexation
      type: war
      outcome: conquest
      name: ["The Annexation of {place}", "The {place} Boundary Case"]
      text:
        - "Lawyers for {first} annexed a strip of road ten feet wide and nineteen miles long, with {place} on the end of it. The appeal by {second} was filed one day late."
      legacy:
        - "The boundary still has that shape, and is taught in law schools."
    - id: referendum
      type: war
      outcome: conquest
      name: ["The {place} Referendum", "The Battle for {place}"]
      text:
        - "{Place} voted by sixty-one ballots to leave {second} and join {first}. About that many people had recently registered at one trailer."
      legacy:
        - "The result stands, and the trailer has become a minor attraction."
    - id: water_war
      type: war
      outcome: conquest
      name: ["The {place} Water War", "The {place} Shutoff"]
      text:
        - "After buying the company that supplied water to {place}, {first} announced that outside customers would pay five times the rate. The place held out for one summer, and then asked to leave {second}."
      legacy:
        - "The rate went up anyway, three years later."
    - id: lawsuit
      type: war
      outcome: stalemate
      name: ["The {place} Boundary Suit", "The Long Appeal"]
      text:
        - "For nine years {first} sued {second} for {place}, on the strength of a surveyor's error. The case outlived two judges, and was thrown out over a missing signature."
      legacy:
        - "The line has not moved, and one law firm has a new building."
    - id: blockade
      type: war
      outcome: stalemate
      name: ["The {place} Standoff", "The Garbage Truck War"]
      text:
        - "When {first} sent crews to take over the public buildings of {place}, residents parked garbage trucks across every road. After twelve days a judge found for {second}."
      legacy:
        - "One of the trucks leads the parade each year."
    - id: settlement
      type: treaty
      outcome: peace
      name: ["The {place} Settlement", "The {place} Accord"]
      text:
        - "A judge shut the negotiators for {first} and {second} in a hotel at {place}, and had the air conditioning turned off. They agreed on the boundary in two days."
      legacy:
        - "It has held, though one appendix is sealed and both sides have lost their copy."
    - id: revenue_deal
      type: treaty
      outcome: peace
      name: ["The {place} Revenue Agreement", "The Steakhouse Agreement"]
      text:
        - "Over dinner in {place}, {first} and {second} agreed to drop their suits and split the sales tax. The terms were written on the back of the bill."
      legacy:
        - "The bill is kept in a vault, and there is a dispute about a stain."
    - id: tax_strike
      type: uprising
      outcome: unrest
      name: ["The {place} Tax Strike", "The {place} Escrow Revolt"]
      text:
        - "Two thousand households in {place} paid their taxes to {second} in place of {first}. The checks were returned uncashed, and the organizers lost their houses."
      legacy:
        - "Those houses were sold at auction, and nobody speaks to the buyers."
    - id: occupation
      type: uprising
      outcome: unrest
      name: ["The {place} Sit-In", "The {place} Courthouse Occupation"]
      text:
        - "Residents of {place} occupied the offices of {first} for nineteen days, expecting {second} to take up their case. It issued a statement urging calm, and the police went in at dawn."
      legacy:
        - "Having been arrested there is now a requirement for local office."
    - id: mutual_aid
      type: treaty
      outcome: alliance
      name: ["The {place} Aid Compact", "The {place} Convoy"]
      text:
        - "While the national government was still assessing, {first} sent {place} sixty trucks and never billed for them. That fall {second} signed a standing pact."
      legacy:
        - "The two share a dispatch center, and each backs the other's grant applications."
    - id: bailout
      type: treaty
      outcome: alliance
      name: ["The {place} Bailout", "The {place} Bond Guarantee"]
      text:
        - "When no bank would lend to rebuild {place}, {first} guaranteed the bonds. In return {second} gave it two seats on every board."
      legacy:
        - "The bonds have eleven years to run, and the two have not disagreed in public since."
    - id: defunding
      type: scandal
      outcome: ruin
      when: { cause_type: war }
      weight: 2
      name:
        - { weight: 20, text: ["The [Boundary|Utility|Jurisdiction] [Mix-Up|Cutoff]"] }
        - "The Stranding of {place}"
      text:
        - "The new paperwork left {place} in neither {first} nor {second}. With no one to supply water or answer a fire call, it could not be insured, and it emptied in a year."
      legacy:
        - "It is still unclear whose police have any power there, which is widely known."
    - id: contamination
      type: disaster
      outcome: ruin
      name:
        - { weight: 20, text: ["The [Dioxin|Waste Oil] [Evacuation|Scandal]"] }
        - "The Evacuation of {place}"
      text:
        - "A contractor had been keeping down the dust at {place} with waste oil from a chemical plant. Everyone was given a weekend to leave, by people in protective suits."
      legacy:
        - "The cleanup is in its planning stage, and the warning signs have faded to white."
    - id: bankruptcy
      type: scandal
      outcome: ruin
      name:
        - { weight: 20, text: ["The [Granite Peak|Silver Oak|Blue Meridian] [Buyout|Bankruptcy]"] }
        - "The Bankruptcy of {place}"
      text:
        - "An investment fund bought {place} outright, borrowed against it, and paid itself the loan. People found out when the power was cut off."
      legacy:
        - "The fund's founder has a hospital wing named after him."
    - id: subsidence
      type: disaster
      outcome: ruin
      when: { cause: none }
      name:
        - { weight: 20, text: ["The [Good Friday|Thanksgiving|New Year's] Sinkhole"] }
        - "The Collapse at {place}"
      text:
        - "A hole opened at {place} and took a delivery truck. Drilling showed that the whole site stood on a crust about as thick as a house is tall, and it was condemned."
      legacy:
        - "The drilling report was dated six years before the hole."
    - id: wildfire
      type: disaster
      outcome: ruin
      when: { cause: none }
      unless: { biome: [marsh, tundra, ice, jungle] }
      name:
        - { weight: 20, text: ["The [Labor Day|Power Line|Canyon Road] Fire"] }
        - "The Fire at {place}"
      text:
        - "A fallen power line started a fire that cut the only road to {place}. The buildings mostly survived, but the insurers would not renew, and nobody came back."
      legacy:
        - "The utility pleaded guilty, and added the fine to its rates."
    - id: bypass
      type: disaster
      outcome: ruin
      when: { cause: none }
      name:
        - { weight: 20, text: ["The [Ninety-Day|Route Nine|County Road] Closure"] }
        - "The Bypassing of {place}"
      text:
        - "The bridge on the road to {place} failed an inspection and was closed for ninety days. The repair was never funded, and the detour was fifty miles."
      legacy:
        - "The sign announcing the ninety days is still up."
    - id: raid
      type: scandal
      outcome: ruin
      when: { cause: none }
      name:
        - { weight: 20, text: ["The [Election Day|Valentine's Day|Tax Day] Raid"] }
        - "The Raid on {place}"
      text:
        - "Federal agents arrived at {place} in forty vehicles, and seized the whole site as the proceeds of crime. The case fell apart, but by then everyone had gone."
      legacy:
        - "The money that they were looking for was never found."
    - id: inundation
      type: disaster
      outcome: ruin
      when: { cause: none, site: [harbour, estuary, shore, lakeside, marsh] }
      name:
        - { weight: 20, text: ["The [Third|April|Halloween] Flood"] }
        - "The Retreat from {place}"
      text:
        - "{Place} flooded three times in five years, each time just after the repairs were finished. The third check came with a condition that nobody go back."
      legacy:
        - "The lower floors still fill after every storm."
    - id: relocation
      type: founding
      outcome: refuge
      name: ["The {place} Relocation", "The Move to {place}"]
      text:
        - "Families who had depended on {cause_place} were put in trailers on the edge of {place}, for eighteen months at most. After five years they elected the mayor."
      legacy:
        - "Some of the trailers are still there, inside the houses that were built around them."
    - id: new_town
      type: founding
      outcome: refuge
      name: ["The Refounding of {place}", "The {place} Land Trust"]
      text:
        - "People who had lost their livings at {cause_place} pooled their settlement checks and bought most of {place}, which was half empty. They drew lots for the houses."
      legacy:
        - "No house there can be sold without a vote of the neighbors."
    - id: wiretap
      type: scandal
      outcome: grudge
      name: ["The {place} Bugging", "The {place} Wiretap Affair"]
      text:
        - "For two years {second} had a microphone in the room where {first} met at {place}. It came out when a transcript was left in a copier."
      legacy:
        - "Eighteen hours of the recordings have never been accounted for."
    - id: frame_up
      type: scandal
      outcome: grudge
      name: ["The {place} Frame-Up", "The {place} Perjury Case"]
      text:
        - "Three people from {first} went to prison for a fire in {place}, on the word of a witness whose rent was being paid by {second}."
      legacy:
        - "The witness has offered to recant, for a price that keeps rising."
    - id: land_deal
      type: scandal
      outcome: grudge
      unless: { first: military, second: military }
      name: ["The {place} Land Swap", "The {place} Double Cross"]
      text:
        - "In {place}, {first} and {second} agreed to bid together for a piece of land. On the morning, {second} bid alone, one dollar higher."
      legacy:
        - "The land is still a parking lot, since each can block whatever the other proposes."
    - id: leak
      type: scandal
      outcome: grudge
      name: ["The {place} Leak", "The {place} Files Affair"]
      text:
        - "Someone working for {second} gave a reporter in {place} the private files of {first}, home addresses included. Two marriages and one life ended that month."
      legacy:
        - "The files are still online, and one folder has a password that nobody has cracked."
    - id: relief_fraud
      type: scandal
      outcome: grudge
      when: { cause: hardship }
      weight: 3
      unless: { first: criminal }
      name: ["The {place} Relief Fund Scandal", "The {place} Telethon Affair"]
      text:
        - "Money that {first} had raised for {place} was handed to {second} to give out. Nine tenths of it went on administration."
      legacy:
        - "The families each received a blanket with a logo on it, and some have kept it for the trial."
    - id: scapegoat
      type: scandal
      outcome: grudge
      when: { cause: hardship }
      weight: 3
      name: ["The {place} Hearings", "The {place} Whitewash"]
      text:
        - "The inquiry at {place} was steered by friends of {second}, and put all the blame on {first}. The chapter that said otherwise was cut for length."
      legacy:
        - "A typist is said to have kept that chapter."
  lines:
    because:
      - when: { cause: prize }
        text:
          - "After {cause}, the tax base was worth fighting over."
          - "Nobody had cared which side of the line the place was on until {cause}."
      - when: { cause: hardship, outcome: [conquest, stalemate] }
        text:
          - "{Cause} had left the place too broke to defend itself."
          - "After {cause}, land there was cheap and the council was desperate."
      - when: { cause: hardship, outcome: [alliance, grudge] }
        text:
          - "The cameras had left after {cause}, and the bills were coming in."
          - "{Cause} had emptied the public accounts."
      - when: { cause: [conquest, stalemate], outcome: peace }
        text:
          - "The appeals from {cause} were costing more than the schools."
          - "After {cause}, both sides had their credit downgraded."
      - when: { cause: conquest, outcome: unrest }
        text:
          - "Since {cause}, taxes had doubled and the fire station had closed."
      - when: { cause: [conquest, stalemate], outcome: ruin }
        text:
          - "{Cause} had used up the money and attention of both sides."
