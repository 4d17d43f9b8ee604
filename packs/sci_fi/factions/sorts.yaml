# A faction's name may be singular or plural, so no line makes it the subject of a verb that shows number.

factions:
  titles: [admiral, administrator, commodore, executive, regent]
  sorts:
    - id: charter_company
      type: government
      words: [company, corporation, corporate]
      name:
        - The {surname} Charter
        - The {hope} [Concession|Holding Company]
        - "{surname}-{surname} Holdings"
      leader: director
      text:
        - This company governs from {seat}, and its citizens are in law its staff. Exile is called being let go.
        - It owns the air at {seat}, and has never needed any other law. Its shareholders are forty light-years off, and may all be dead.
        - Each resident gets one share at birth and may sell it, so six families at {seat} now cast all the votes.
      aim:
        - To get its workforce reclassified as equipment.
        - To sell the whole territory before the buyers' survey ship arrives.
        - To hide from the next audit that the colony has been independent in all but name for years.
        - To buy up its neighbors' debts, and foreclose on their air.
    - id: crew_council
      type: government
      words: [republic, council, crew]
      name: ["The {hope} [Compact|Commonwealth|Assembly]", "The Free Decks of {seat}"]
      leader: captain
      text:
        - The voyage ended two centuries ago, but {seat} is still run as a ship. Descendants of the crew hold every post, and everyone else is a passenger.
        - Every adult votes on everything, by implant, about forty times a day. Power at {seat} lies with whoever words the questions.
        - Office at {seat} goes to those who can strip and rebuild the air plant, and the examination is held with the air off.
      aim:
        - To settle whether the frozen may vote, since they now outnumber the waking.
        - To get its ancestors' ship flying again, in case the neighbors get any worse.
        - To find the founders' sealed orders before the opposition does, and see whether this was the right destination.
        - To build a reactor of its own, and stop being polite to its suppliers.
    - id: regency
      type: government
      words: [empire, regency, machine]
      name: ["The {surname} [Regency|Protectorate|Continuity]", "The Mandate of {seat}"]
      leader: regent
      text:
        - The founder lies frozen at {seat}, and is woken for one day each year to sign things. Those who choose what to mention on that day are the government.
        - A machine mind has run {seat} faultlessly for ninety years. It stopped answering some time ago, and its staff have been guessing.
        - It rules from {seat} in the name of Earth, which has not been heard from in a lifetime. The taxes are kept ready in a very large room.
      aim:
        - To find a lawful successor before the life support gives out.
        - To get back a stolen copy of the seal that all its machines obey.
        - To keep anybody from learning who really gives the orders.
        - To intercept a ship that is on its way with newer instructions.
    - id: haulers
      type: guild
      words: [union, haulers, pilots, guild]
      name:
        - The {ware} [Haulers|Pilots|Riggers]' Union
        - The {surname} Line
        - "{ware} Workers' Local {number}"
      leader: convener
      text:
        - Its members fly so fast that they are home only once a generation, and the office at {seat} looks after their money and their grandchildren. It has become very rich on the interest.
        - Nothing docks at {seat} without one of its people on the clamps. It has never called a strike, only mentioned how tired everyone is.
      aim:
        - To find a member's ship that is forty years overdue, and still paying dues.
        - To get wages reckoned by the clock at home, and backdated.
        - To make sure that the first crewless freighter has an embarrassing voyage.
    - id: combine
      type: guild
      words: [combine, megacorp, consortium]
      name:
        - "{surname} {ware}"
        - The {ware} [Combine|Consortium]
        - "{surname} [Dynamics|Biologics|Orbital]"
      leader: chief executive
      text:
        - It holds the patent on a gene that most people in {seat} were born with, and collects a small fee on each child.
        - It gives away its implants at {seat}, and lives on the updates.
        - Its board at {seat} is seven copies of the founder, taken at different ages, who can agree on nothing.
      aim:
        - To extend a patent that expires at the end of the year, on something that everybody needs to live.
        - To recall a faulty product without anyone learning what it does.
        - To get back a researcher who has left with the next ten years' plans in her head.
    - id: fleet
      type: military
      words: [fleet, navy]
      name: ["The {ordinal} [Fleet|Picket|Squadron]", "The {surname} Flotilla"]
      leader: admiral
      text:
        - This fleet arrived at {seat} sixty years after its war had ended, and has nowhere else to be. It is paid to stay pointed outward.
        - It keeps a number of large rocks in high orbit above {seat}, and has not had to buy ammunition in years.
      aim:
        - To get one more year out of reactors that were condemned a decade ago.
        - To find a threat large enough to justify its budget.
        - To recover a lost warship whose mind has not been told about the armistice.
    - id: contractors
      type: military
      words: [mercenaries, marines, security]
      name: ["{surname} [Security|Tactical]", "The {hue} [Lancers|Hardsuits|Drop Company]"]
      leader: colonel
      text:
        - These mercenaries are backed up at {seat} before each job, and the client pays by the death. Some of the veterans remember no fighting at all.
        - All nine hundred of its troops were grown at {seat} from one excellent sergeant, who is retired and gets a great many birthday cards.
      aim:
        - To buy its soldiers' genes back from the firm that owns them.
        - To learn what happened on the one contract from which nobody's memory was kept.
    - id: listeners
      type: faith
      words: [church, listeners, cult]
      name: ["The Church of the {creed}", "The {hue} Listeners", "The Order of the {creed}"]
      leader: first listener
      text:
        - Eleven seconds of signal were once received at {seat}, and these people have kept a dish on the spot ever since. They are the best radio engineers alive, and work for nothing.
        - They hold that the universe is a simulation, and try to be interesting enough to be kept running. Their festivals at {seat} are hard to insure.
      aim:
        - To send a reply, although every government has forbidden it.
        - To suppress a paper which shows that its central miracle was a faulty cable.
    - id: once_born
      type: faith
      words: [sect, monks, pilgrims]
      name:
        - The Fellowship of the {creed}
        - The [Once-Born|Unedited|Single Thread]
        - The {surname} Witnesses
      leader: elder
      text:
        - Its members refuse backups, and believe that everyone restored is a well-meaning stranger. They run the only hospice in {seat}.
        - They go out from {seat} to fetch the bodies of those who died in space, however long the orbit. No pirate has ever fired on them.
      aim:
        - To bring home a body that somebody powerful would like left where it is.
        - To have the right to stay dead written into law.
    - id: ghost_brokers
      type: criminal
      words: [syndicate, hackers, gang]
      name: ["The {sly} [Sockets|Handshakes|Mirrors|Keys]", "The {surname} Syndicate"]
      leader: fixer
      text:
        - They keep the dead of {seat} alive on paper, and rent out their names, rations and votes.
        - They steal backups, and send the family a minute of conversation. Nobody in {seat} has met a member who was not wearing somebody else.
        - They sell unmetered air in the lower levels of {seat}, and are better liked than the government whose pipes it comes from.
      aim:
        - To find which of its members is a police copy.
        - To steal the master key to every implant of one make.
    - id: pirates
      type: criminal
      words: [pirates, smugglers, raiders]
      name: ["The {hue} [Drift|Wake|Transponders]", "The {sly} [Burners|Manifests|Tugs]"]
      leader: commodore
      text:
        - These pirates never board anything. They nudge unmanned cargo a hair off course, and collect it near {seat} six years later.
        - They coast into {seat} with everything switched off, the crew chilled to the temperature of the cargo. About one in ten does not warm up.
      aim:
        - To buy a pardon with the position of something that it found in the dark.
        - To get rid of a stolen container that has started asking to be let out.
        - To take one ship big enough to be recognized as a country.
    - id: survey
      type: scholarly
      words: [survey, institute, scientists]
      name: ["The {surname} [Survey|Institute|Foundation]", "The Institute of {study}"]
      leader: chief surveyor
      text:
        - No planet may be settled until this body certifies it lifeless, and its staff at {seat} are offered a great many presents.
        - It has been studying one alien object at {seat} for a century, and has split into two schools over which way up it goes.
        - It runs a model of the future at {seat}, and publishes only the parts that will not be spoiled by being known.
      aim:
        - To get one probe back from a system that has returned none.
        - To get back to a site that it once certified empty, before anyone else lands there.
        - To find out why all its forecasts stop on the same date.
