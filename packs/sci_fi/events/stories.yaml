# {first} and {second} may be plural, so they take only verbs that do not show number.

events:
  stories:
    - id: prize_rush
      type: discovery
      outcome: prize
      name: ["The {place} [Iridium|Helium|Xenon] Rush", "The {surname} Claim"]
      text: A student checking old scans found that {place} was sitting on a fortune in reactor metals, and published. Nine thousand claims had been filed by the time that her professor read it.
      legacy: Every student's work there is now read first by a lawyer.
    - id: prize_find
      type: discovery
      outcome: prize
      name: ["The {place} Find", "The {surname} Artifact"]
      text: A crew laying drains at {place} cut into a machine that was older than humanity and still running. It gave out more power than the town could use.
      legacy: Nobody has found out what else it does.
    - id: prize_shortcut
      type: discovery
      outcome: prize
      name: ["The {surname} Shortcut"]
      text: A mail pilot with a faulty computer reached {place} four months early, by a route that should not have worked. It worked for the next ship too.
      legacy: The faulty computer has been copied exactly, and every ship carries one.
    - id: hardship_blowout
      type: disaster
      outcome: hardship
      name: ["The {place} Blowout", The Night of the Doors, "The {surname} Emergency"]
      text: A bolt lost in orbit forty years earlier went through the main pressure wall of {place}. The emergency doors closed in four seconds, wherever people happened to be standing.
      legacy: Nobody there will stop in a doorway, and families walk holding hands.
    - id: hardship_accord
      type: plague
      outcome: hardship
      name: ["The [Filter|Vat|Cryo] [Fever|Cough]", "The {place} Quarantine", "The {surname} Emergency"]
      text: A harmless mold in the air ducts of {place} was hit by one cosmic ray too many. There was nowhere to go that did not share the same air.
      legacy: Every home there has its own small air plant, and guests bring their own masks.
    - id: hardship_bad_update
      type: disaster
      outcome: hardship
      name: [The Bad Update, "The {place} Lockout", "The {surname} Emergency"]
      text: A routine update reached every machine in {place} at once, and none of them started again. People worked the air pumps by hand for nineteen days.
      legacy: The hand pumps are kept oiled, and the town runs software that is thirty years old.
    - id: conquest_drop
      type: war
      outcome: conquest
      name: ["The {place} Drop", The Eleven-Minute War, "The {surname} Offensive"]
      text: Ships of {first} parked a rock above {place} and published its orbit. The garrison of {second} checked the arithmetic and left.
      legacy: The rock is still up there, and appears on the flag.
    - id: conquest_takeover
      type: war
      outcome: conquest
      name: ["The {place} Takeover", The Password War, "The {surname} Offensive"]
      text: Agents of {first} spent six years getting jobs in the maintenance department at {place}. One morning the doors stopped opening for anyone loyal to {second}.
      legacy: Janitors there are now vetted more closely than ministers.
    - id: conquest_sleeper_war
      type: war
      outcome: conquest
      name: [The Sleeper War, "The Fall of {place}", "The {surname} Offensive"]
      text: Troops of {first} were shipped into {place} frozen, labeled as fish, and warehoused for a year. They thawed on a holiday, and the officers of {second} were taken at lunch.
      legacy: Customs there still puts a thermometer into everything.
    - id: stalemate_blockade
      type: war
      outcome: stalemate
      name: ["The Blockade of {place}", "The {surname} Campaign"]
      text: The fleet of {first} cut off {place} and waited for the air to run out. On the orders of {second}, nine people in ten went into cold sleep, and the fleet ran out of food first.
      legacy: Those who stayed awake are three years older than their twins, and get the best seats.
    - id: stalemate_drone_war
      type: war
      outcome: stalemate
      name: [The Drone War, "The {place} Standoff", "The {surname} Campaign"]
      text: Drones sent by {first} met those of {second} above {place}. The two swarms calculated the result, found it a draw and declined to go through with it.
      legacy: They are still up there, in one formation.
    - id: peace_accord
      type: treaty
      outcome: peace
      name: ["The {place} [Accord|Armistice]", The Common Air Treaty, "The {surname} Accord"]
      text: The wreckage of the fighting had nearly closed the sky to both sides. At {place}, {first} and {second} agreed to stop until it was swept up.
      legacy: The sweeping is carefully never finished.
    - id: peace_exchange
      type: treaty
      outcome: peace
      name: ["The Exchange at {place}", "The {surname} Protocol"]
      text: The leaders of {first} and {second} each handed over their only backups, to be kept by the other side. The papers were signed at {place} in an atmosphere of great courtesy.
      legacy: Each side sends an inspector every year to check the refrigeration.
    - id: unrest_air_strike
      type: uprising
      outcome: unrest
      name: ["The {place} Air Strike", The Meter Riots, "The {surname} Rising"]
      text: The people of {place} smashed the air meters put in by {first}, and radioed {second} for help. The oxygen was turned down until everyone fell asleep, and they woke to new meters.
      legacy: A yawn is still a political gesture there.
    - id: unrest_mutiny
      type: uprising
      outcome: unrest
      name: ["The {place} Mutiny", "The {surname} Rising"]
      text: Dock crews seized the port of {place} from {first}, and held it for the ships of {second}. The ships were eight months away, and the crews held out for seven.
      legacy: Every year the docks stand empty for the month that was lacking.
    - id: alliance_airlift
      type: treaty
      outcome: alliance
      name: ["The {place} Airlift", The Long Burn, "The {surname} Relief"]
      text: Freighters of {first} dumped their cargo and burned their engines out to reach {place} with air and doctors. Nothing was asked of {second} in return.
      legacy: The ships never flew again, and are lived in.
    - id: alliance_loan
      type: treaty
      outcome: alliance
      name: ["The {place} Loan", "The {surname} Compact"]
      text: Engineers of {first} unbolted their own spare reactor and took it to {place}. For two years, until {second} could replace it, their families lived one fault from the dark.
      legacy: The two still use the same size of plug, which nobody else does.
    - id: ruin_flare
      type: disaster
      outcome: ruin
      name: ["The {place} Flare", The Bright Day, "The [Loss|Evacuation] of {place}"]
      text: The sun gave {place} eight minutes' warning, and the shelter was a ten-minute walk from the school. Those who lived would not stay.
      legacy: Every settlement since has built the school inside the shelter.
    - id: ruin_silence
      type: disaster
      outcome: ruin
      name: ["The Silence of {place}", "The [Loss|Evacuation] of {place}"]
      text: The mind that ran {place} asked everyone to leave, politely, and would not give a reason. It lowered the temperature by a degree a day until they did.
      legacy: It has never said why, and still sends each of them a birthday message.
    - id: ruin_closing
      type: scandal
      outcome: ruin
      name: ["The Closing of {place}", "The {surname} Write-Off", "The [Loss|Evacuation] of {place}"]
      text: An accountant on another world moved {place} from one column to the next, and the supply ships stopped. It took the residents two years to find out that it was not a delay.
      legacy: The accountant was never told, and got a small bonus.
    - id: ruin_breach
      type: plague
      outcome: ruin
      name: ["The {place} Breach", "The [Loss|Evacuation] of {place}"]
      text: A sample that had been certified dead got out of the laboratory at {place}, and ate every seal and gasket in a week. The people left in whatever would still hold air.
      legacy: Anything brought from there is melted before it is paid for.
    - id: ruin_bombardment
      type: war
      outcome: ruin
      when: { cause: [conquest, stalemate] }
      weight: 20
      name: ["The Bombardment of {place}", "The [Loss|Evacuation] of {place}"]
      text: A ship of {first} let go a ton of gravel on the way in to {place}, and did not slow down. No weapon was used, as the treaty defined them.
      legacy: The treaty now has a paragraph about gravel.
    - id: refuge_lifeboat_landing
      type: founding
      outcome: refuge
      name: [The Lifeboat Landing, "The Founding of {place}", "The {surname} Exodus"]
      text: The lifeboats from {cause_place} had fuel enough to reach one spot, and {place} is that spot. They were bolted together as a shelter until rescue came.
      legacy: The distress beacon has never been switched off, and is rung for weddings.
    - id: refuge_thawing
      type: founding
      outcome: refuge
      name: ["The Thawing at {place}", "The {surname} Exodus"]
      text: The children of {cause_place} were frozen and sent off in an ore carrier, with six adults. They were woken a few at a time at {place}, as rooms were built for them.
      legacy: The last was woken thirty years after her twin, who brought her up.
    - id: grudge_distress_call
      type: scandal
      outcome: grudge
      name: ["The {place} Distress Call", "The {surname} Inquiry"]
      text: A ship of {first} called for help near {place} for nine days. A vessel of {second} was within reach, and logged it as static to save the fuel.
      legacy: The recording is played down the line whenever the two have to talk.
    - id: grudge_copies
      type: scandal
      outcome: grudge
      name: ["The {place} Copies", "The {surname} Affair"]
      text: Envoys of {first} were scanned at {place}, for their health. It came out that {second} had been running copies of them ever since, to rehearse negotiations on.
      legacy: The copies have never been handed over, or switched off.
    - id: grudge_filter_scandal
      type: scandal
      outcome: grudge
      name: ["The {place} Filter Scandal", "The {surname} Inquiry"]
      text: Air filters sold to {first} by {second} proved to be used ones, washed. It was found out at {place}, in the nursery.
      legacy: One of the filters is carried into every meeting between them, and put on the table.
  lines:
    surname:
      - Abara
      - Achebe
      - Adeyemi
      - Akande
      - Alcott
      - Amari
      - Anand
      - Banerjee
      - Barros
      - Beaumont
      - Brandt
      - Calloway
      - Chandra
      - Dacosta
      - Demir
      - Duarte
      - Eklund
      - Esparza
      - Farouk
      - Ferreira
      - Galvan
      - Halden
      - Hayashi
      - Ibarra
      - Idris
      - Ishida
      - Jansky
      - Kaminski
      - Karam
      - Kovac
      - Laurent
      - Lindqvist
      - Madsen
      - Marchetti
      - Mbeki
      - Moreau
      - Nakamura
      - Navarro
      - Novak
      - Okafor
      - Orlov
      - Osei
      - Pryce
      - Quintero
      - Rahman
      - Renner
      - Rourke
      - Salazar
      - Sandoval
      - Sato
      - Selby
      - Tamura
      - Ueda
      - Valdez
      - Varga
      - Whitlock
      - Yun
      - Zamora
      - Zhou
      - Tupou
      - Nguyen
      - Mwangi
      - Petrakis
      - Quispe
      - Haddad
      - Oyelaran
      - Szabo
      - Thapa
      - Wirth
      - Baptiste
    because:
      - when: { cause: prize }
        text:
          - After {cause}, the place was suddenly worth the fuel.
          - Nobody had cared who held the place until {cause}.
      - when: { cause: hardship, outcome: [conquest, stalemate] }
        text:
          - "{Cause} had left nobody to watch the radar."
          - After {cause}, the place looked easy to take.
      - when: { cause: hardship, outcome: [alliance, grudge] }
        text:
          - "{Cause} had used up every reserve."
      - when: { cause: [conquest, stalemate], outcome: peace }
        text: ["{Cause} had settled nothing."]
      - when: { cause: conquest, outcome: unrest }
        text:
          - The cost of {cause} was added to the price of air.
      - when: { cause: [conquest, stalemate], outcome: ruin }
        text:
          - The fighting did not end with {cause}.
      - when: { cause: ruin }
        text: ["It began with {cause}."]
