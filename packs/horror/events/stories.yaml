# {first} and {second} are the event's sides. Their names may be plural, so they take only verbs that do not show number.
# A ruin's description names its fall, so the fall takes the ruin's name only when its others are used up.
events:
  years_ago:
    ruin: { from: 18, to: 110 }
    war: { from: 16, to: 70 }
    alliance: { from: 10, to: 50 }
    grudge: { from: 4, to: 30 }
  stories:
    - id: mineral_spring
      type: discovery
      outcome: prize
      name: ["The {place} Cure", "The Opening of the {place} Spring"]
      text:
        - "Men boring for coal at {place} struck warm water, and the foreman's withered arm filled out in a week. Invalids were soon arriving by special train."
      legacy:
        - "The first patients are all still alive, and are not shown to visitors."
    - id: meteor
      type: discovery
      outcome: prize
      name: ["The {place} Meteor", "The Night of the Green Star"]
      text:
        - "A stone fell in a field at {place}, and was found to be rich in a metal that no assayer could name. Speculators bought every acre in sight."
      legacy:
        - "The stone is in a bank vault, and has had to be moved twice to a larger one."
    - id: tomb
      type: discovery
      outcome: prize
      name: ["The {place} Excavation", "The Opening of the {place} Mound"]
      text:
        - "A railway cutting at {place} went through a burial chamber full of gold. The ornaments were all too large for a person, and sold very well."
      legacy:
        - "The chamber's stone couch was empty, and the navvies who were first inside said that it was dented."
    - id: sleeping_sickness
      type: plague
      outcome: hardship
      name: ["The {place} Sleep", "The Long Sleep"]
      text:
        - "One in five of the people of {place} fell asleep in the same week, and lay until spring. Those who woke had all learned the same tune."
      legacy:
        - "It is an offense to hum in the street there."
    - id: cholera
      type: plague
      outcome: hardship
      name: ["The {place} Cholera", "The Quicklime Summer"]
      text:
        - "Cholera killed so fast at {place} that the dead were buried within the hour. It was realized afterward that this kind produces a deep faint."
      legacy:
        - "The trench has been paved over, and people still walk around it."
    - id: fog
      type: disaster
      outcome: hardship
      name: ["The [Nine|Twelve] Days' Fog", "The {place} Fog"]
      text:
        - "A fog settled on {place} so thick that people went about on ropes. When it lifted, sixty of the ropes were found neatly untied."
      legacy:
        - "In thick weather the families leave the door on the latch, or else bar it, according to what they heard."
    - id: fire
      type: disaster
      outcome: hardship
      name: ["The {place} Theater Fire", "The Pantomime Fire"]
      text:
        - "Fire broke out during a conjuring act at {place}, and spread to half the town. Those who got out said that the rest of the audience kept their seats and applauded."
      legacy:
        - "The site is a public garden, where the benches are always warm."
    - id: derailment
      type: disaster
      outcome: hardship
      name: ["The {place} Rail Disaster", "The Wreck of the Excursion Train"]
      text:
        - "The annual excursion from {place} left the rails with a third of the town aboard. The driver had braked for a woman on the line, as he had told his wife that morning he would."
      legacy:
        - "The station still announces the train's return, because of what happened the year it did not."
    - id: lost_fleet
      type: disaster
      outcome: hardship
      when: { site: [harbour, estuary, shore] }
      name: ["The Calm of {place}", "The Loss of the {place} Fleet"]
      text:
        - "The boats of {place} went out on a flat, bright morning, and were watched from the quay as the men stood up, one after another, and stepped over the side."
      legacy:
        - "The boats drifted home undamaged, and are still in use."
    - id: cordon
      type: war
      outcome: conquest
      name: ["The {place} Cordon", "The Relief of {place}"]
      text:
        - "Troops of {first} surrounded {place}, announcing an outbreak that no doctor there had noticed. When the cordon was lifted, the officials of {second} were all among the dead."
      legacy:
        - "The district has been under its new masters ever since, and one street is still sealed."
    - id: open_gates
      type: war
      outcome: conquest
      name: ["The Surrender of {place}", "The Quiet Occupation"]
      text:
        - "A column sent by {first} reached {place} expecting a fight. The garrison of {second} handed over the keys, shook hands warmly, and left at a run."
      legacy:
        - "One of the keys has never been matched to a door."
    - id: foreclosure
      type: war
      outcome: conquest
      name: ["The {place} Foreclosure", "The Bailiffs' War"]
      text:
        - "Agents of {first} bought up every debt in {place}, and came with rifles to collect. The deeds that would have saved it for {second} were found to have gone blank in the safe."
      legacy:
        - "The boundary was moved, and the old stones keep being found back in their places."
    - id: night_attack
      type: war
      outcome: stalemate
      name: ["The Night Attack on {place}", "The Affair at {place}"]
      text:
        - "Six hundred men of {first} advanced on {place} in the dark, and fought until dawn. The forces of {second} had been twenty miles away all night."
      legacy:
        - "The border stayed where it was, and neither side has claimed the other dead."
    - id: winter_siege
      type: war
      outcome: stalemate
      name: ["The Siege of {place}", "The Hungry Siege"]
      text:
        - "For five months {first} besieged {place}, which had food for one. The defenders came out in good health to cheer for {second}."
      legacy:
        - "The border did not move. Survivors hold a dinner every year, and do not bring guests."
    - id: truce
      type: treaty
      outcome: peace
      name: ["The {place} Convention", "The Peace of {place}"]
      text:
        - "Delegates of {first} and {second} were shown something in a cellar at {place}. They signed that afternoon, without reading the terms."
      legacy:
        - "The peace has held, and both sides contribute to the upkeep of the cellar."
    - id: burial_truce
      type: treaty
      outcome: peace
      name: ["The Gravediggers' Truce", "The {place} Armistice"]
      text:
        - "At {place}, {first} and {second} stopped for a day to bury their dead, and found that it had been done for them. Neither cared to start again."
      legacy:
        - "The graves are still tended, and it is not known by whom."
    - id: rising
      type: uprising
      outcome: unrest
      name: ["The {place} Rising", "The Lantern Riots"]
      text:
        - "The people of {place} rose against {first}, on the strength of letters promising help from {second}. Twelve were hanged, and the letters proved to be in the hand of a man long dead."
      legacy:
        - "The same letters have lately begun to arrive again."
    - id: mummers
      type: uprising
      outcome: unrest
      name: ["The Mummers' Revolt", "The Night of the Masks"]
      text:
        - "A crowd in straw masks burned the offices of {first} at {place}, shouting for {second}. Soldiers shot nine, and found nothing under three of the masks."
      legacy:
        - "Masks are forbidden there, even to children."
    - id: relief
      type: treaty
      outcome: alliance
      name: ["The {place} Relief", "The Nurses' Train"]
      text:
        - "When nobody else would go near {place}, {first} sent a train of nurses. In return {second} agreed to an alliance, and to ask no questions about the patients who were taken away."
      legacy:
        - "The alliance holds, and cards still come from those patients every winter."
    - id: orphans
      type: treaty
      outcome: alliance
      name: ["The {place} Adoptions", "The Orphans' Compact"]
      text:
        - "The orphans of {place} were taken in by the leading families of {first}, at the request of {second}. All did well, and all married each other."
      legacy:
        - "They now hold high office on both sides, and have never been known to disagree."
    - id: reprisal
      type: war
      outcome: ruin
      when: { cause_type: war }
      weight: 2
      name:
        - { weight: 20, text: ["The [Candlemas|Lammas|Advent] [Shootings|Reprisal]"] }
        - "The Shooting at {place}"
      text:
        - "A company of {first} was billeted for one night at {place}, and by morning had shot everyone there. At the inquiry demanded by {second}, each man said that he had been asked to."
      legacy:
        - "The men were acquitted, and have been going back one at a time."
    - id: field_hospital
      type: plague
      outcome: ruin
      when: { cause_type: war }
      weight: 2
      name:
        - { weight: 20, text: ["The [Soldiers'|Stretcher|Camp] Typhus"] }
        - "The Typhus at {place}"
      text:
        - "The wounded of both {first} and {second} were carted to {place}, and brought a fever with them. Each side thought that the other was sending food."
      legacy:
        - "A list of things needed is still nailed to the gate, and is added to."
    - id: vanishing
      type: disaster
      outcome: ruin
      name:
        - { weight: 20, text: ["The [Whitsun|Michaelmas|Midsummer|Easter] Disappearance"] }
        - "The Silence at {place}"
      text:
        - "The postman came to {place} one morning and found nobody. Their clothes were laid out on the beds, and their shoes stood in a line, pointing uphill."
      legacy:
        - "Every few years one of them is seen in a crowd, no older, and hurries away."
    - id: pestilence
      type: plague
      outcome: ruin
      when: { cause: none }
      name:
        - { weight: 20, text: ["The [White|Slow|Sisters'] Wasting"] }
        - "The Wasting at {place}"
      text:
        - "Everyone at {place} began to waste, starting with the relatives of a girl who had died that spring. Food was left at the boundary until it stopped being collected."
      legacy:
        - "Her grave was opened afterward, and the doctor's notes say only that she looked well."
    - id: poisoning
      type: scandal
      outcome: ruin
      when: { cause: none }
      name:
        - { weight: 20, text: ["The [Harvest|Twelfth Night|Jubilee] Supper"] }
        - "The Poisonings at {place}"
      text:
        - "All who lived at {place} sat down to a feast-day supper, and were found at the tables three days later. They had known, for each had left out the money for the milk."
      legacy:
        - "One place had been laid that belonged to nobody there, and its plate was clean."
    - id: subsidence
      type: disaster
      outcome: ruin
      name:
        - { weight: 20, text: ["The [Winter|Year] of the Noises"] }
        - "The Noises at {place}"
      text:
        - "For a year those at {place} complained of a sound under the floors, like furniture being moved. An engineer went down to look, and on his advice everyone left that night."
      legacy:
        - "His report is one line long, and is not available to the public."
    - id: sleepwalking
      type: plague
      outcome: ruin
      when: { cause: none }
      name:
        - { weight: 20, text: ["The [Lenten|November|Great] Sleepwalking"] }
        - "The Walking at {place}"
      text:
        - "People at {place} began to walk in their sleep, a little further every night, all the same way. They tried bells and then ropes, and in the end someone untied the ropes."
      legacy:
        - "The track that they wore is still bare, and ends in the middle of a field."
    - id: closing_order
      type: scandal
      outcome: ruin
      when: { cause: none }
      name:
        - { weight: 20, text: ["The [Midwinter|Solstice] [Trials|Inquiry]"] }
        - "The Closing of {place}"
      text:
        - "A child from {place} told a teacher what was done there on the longest night. Forty people were tried in closed court, and the rest were dispersed under new names."
      legacy:
        - "It has not been done since, and the winters have been getting longer."
    - id: inundation
      explains: [drowned_town]
      type: disaster
      outcome: ruin
      when: { cause: none, site: [harbour, estuary, shore, lakeside, marsh] }
      name:
        - { weight: 20, text: ["The [Still|Quiet|All Souls'] Flood"] }
        - "The Drowning of {place}"
      text:
        - "The water rose over {place} on a dry, still night, and was gone by morning. It had been into every room, including those upstairs, and had shut the doors behind it."
      legacy:
        - "Nothing there has ever dried."
    - id: resettlement
      type: founding
      outcome: refuge
      name: ["The Founding of {place}", "The Removal to {place}"]
      text:
        - "Those who had kin at {cause_place} moved to {place}, and agreed never to speak of it. They burned their furniture on the way, all but one cradle."
      legacy:
        - "The cradle has been in use ever since, and its children have a look."
    - id: model_village
      type: founding
      outcome: refuge
      name: ["The {place} Subscription", "The Building of {place}"]
      text:
        - "A public fund built {place} for families who had depended on {cause_place}. They asked that it have no cellars."
      legacy:
        - "Several of the houses now have cellars, which nobody dug."
    - id: exhumation
      type: scandal
      outcome: grudge
      name: ["The {place} Exhumations", "The Affair of the Empty Vault"]
      text:
        - "By night, {second} had the dead of {first} dug up at {place} and taken away. They were returned a week later, with apologies, and there was one too many."
      legacy:
        - "Nobody has been able to say which, so all were reburied."
    - id: committal
      type: scandal
      outcome: grudge
      unless: { first: [criminal, military] }
      name: ["The {place} Committals", "The Affair of the Two Doctors"]
      text:
        - "Three members of {first} went to the police at {place} with a story about {second}. By evening two doctors had certified all three insane."
      legacy:
        - "One is still alive, and has not changed a word."
    - id: stolen_book
      type: scandal
      outcome: grudge
      name: ["The {place} Burglary", "The Affair of the Black Ledger"]
      text:
        - "Agents of {second} broke in on {first} at {place}, and took a book that had always been kept shut with wire. They read it aloud, to be sure that they had the right one."
      legacy:
        - "Both sides have lost someone on that date every year since."
    - id: locked_door
      type: scandal
      outcome: grudge
      name: ["The Night of the Locked Door", "The {place} Lockout"]
      text:
        - "Five members of {first} ran to a house of {second} at {place} one night, and hammered to be let in. Those inside listened until it was over."
      legacy:
        - "The door has been replaced twice, and the marks come through."
    - id: blame
      type: uprising
      outcome: grudge
      when: { cause: hardship }
      weight: 3
      name: ["The {place} Witch Scare", "The Night of the Chalked Doors"]
      text:
        - "People wanted a culprit, and {second} let it be known that {first} had been seen in the churchyard beforehand. A crowd in {place} drowned two of them."
      legacy:
        - "Things did improve afterward, which is what nobody can forgive."
    - id: warning
      type: scandal
      outcome: grudge
      when: { cause: hardship }
      weight: 3
      name: ["The {place} Letter Scandal", "The Affair of the Unsent Warning"]
      text:
        - "It came out that {second} had known the date in advance, and had moved its own people out of {place}. Nobody had told {first}."
      legacy:
        - "The letter that gave the date has a second one on the back, which has not yet come."
  lines:
    because:
      - when: { cause: prize }
        text:
          - "After {cause}, the place was worth having."
          - "Nobody had wanted the district until {cause}."
      - when: { cause: hardship, outcome: [conquest, stalemate] }
        text:
          - "{Cause} had left the place half empty, and the neighbors had noticed."
          - "After {cause}, there was talk that the district could not govern itself."
      - when: { cause: hardship, outcome: [alliance, grudge] }
        text:
          - "The town was still in mourning after {cause}."
          - "The inquests on {cause} had hardly closed."
      - when: { cause: [conquest, stalemate], outcome: peace }
        text:
          - "Shots had been exchanged every month since {cause}."
      - when: { cause: conquest, outcome: unrest }
        text:
          - "The officials who came after {cause} had forbidden the old customs."
      - when: { cause: [conquest, stalemate], outcome: ruin, type: [war, plague] }
        text:
          - "{Cause} had left soldiers all over the district."
