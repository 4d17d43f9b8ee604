# A faction's name may be singular or plural, so no line makes it the subject of a verb that shows number.
leave_out:
  keys:
    - factions.lines.memory
    - factions.lines.aim
    - factions.lines.led
factions:
  titles: [chair, chairman, chairwoman, sheriff, pastor, executive, commissioner, manager, dean, editor, ceo]
  sorts:
    - id: county
      type: government
      words: [county, board]
      name: ["{family} County"]
      leader: county executive
      text:
        - "This county is run from {seat} by five commissioners, three of whom have breakfast together first. Roads get paved in the order that their precincts voted."
        - "The county offices at {seat} are the largest employer for miles, and about four surnames fill the staff directory. Things do get done, for people who know whom to call."
      aim:
        - "To land a battery factory, with tax breaks that it has not shown to the public."
        - "To refinance a sewer bond before anyone reads the terms of the last one."
    - id: metro
      type: government
      words: [city, council, metro]
      name: ["Greater {seat}", "The {seat} Metro Council"]
      leader: mayor
      text:
        - "This government began as the city of {seat}, and has annexed everything that its water mains reach. The outer districts pay for a stadium that they cannot park at."
        - "One party has held {seat} for sixty years, so the real election is a dinner in February. It will fix a pothole in a day for anyone with the right yard sign."
      aim:
        - "To win the bid for an international games, and clear three neighborhoods to do it."
        - "To get through the election before the hole in the pension fund is published."
    - id: state
      type: government
      words: [state, republic, commonwealth, province]
      name: ["The [State|Commonwealth] of {family}"]
      leader: governor
      text:
        - "This small state has its capitol at {seat}, and a part-time legislature of ranchers and realtors. The lobbyists are full-time, and kindly write the bills."
        - "This state has no income tax, and lives on registering other people's companies and ships. The office at {seat} that does it asks two questions, and closes at four."
      aim:
        - "To redraw its districts so that the next ten years are settled in advance."
        - "To keep a national investigation from getting as far as the governor's brother."
    - id: authority
      type: government
      words: [authority, district, commission]
      name: ["The {seat} [Regional|Development] Authority"]
      leader: chair
      text:
        - "This body was set up at {seat} to build one bridge and then dissolve. It has avoided paying off the last bond, and now has its own police, courts and flag."
        - "This authority took over when the towns around {seat} went bankrupt. Nobody elected it, and people are uneasy about how much better the buses are."
      aim:
        - "To start a project so large that it can never be wound up."
        - "To sell the water system before its emergency powers run out."
    - id: union
      type: guild
      words: [union, local, guild, workers]
      name: ["{craft} Local [12|88|140|309|417|562]", "The United {craft} of {seat}"]
      leader: president
      text:
        - "This union can stop everything that moves through {seat} with one phone call. It has more retirees than members, and the retirees vote."
        - "This union got the people of {seat} their weekends and their dental plan. Its pension fund owns a golf course, for reasons that are before a grand jury."
      aim:
        - "To organize the new warehouse, where it has had someone working under a false name for a year."
        - "To find out who gave management its strike date."
    - id: developer
      type: guild
      words: [company, corporation, developer, bank]
      name: ["{family} [Holdings|Properties|Capital]", "The {family} Group"]
      leader: chief executive
      text:
        - "This firm owns a third of the rental housing in {seat}, under ninety different names. It gives equally to both parties, and to the children's hospital."
        - "This family business started with one gravel truck in {seat}, and now wins every public contract. The founder's three children each believe that they are the successor."
      aim:
        - "To buy the last house on a block where it has already sold the tower."
        - "To close a merger before the buyer finds the second set of books."
    - id: chamber
      type: guild
      words: [association, chamber, merchants]
      name: ["The {seat} [Chamber of Commerce|Business Alliance]"]
      leader: chair
      text:
        - "These business owners hang the holiday lights in {seat}, and choose its candidates over lunch. A store that does not join gets a lot of inspections."
      aim:
        - "To keep a national chain out, while several of its members privately offer it land."
    - id: police
      type: military
      words: [police, sheriff, precinct, patrol]
      name: ["The {seat} Police Department", "The {seat} [Task Force|Highway Patrol]"]
      leader: chief
      text:
        - "This force clears more cases than any other around {seat}, nearly all by confession. Two of its detectives account for most of them."
        - "These officers are a third short of strength, and few can afford to live in {seat}. Their equipment is paid for by what they seize."
      aim:
        - "To close a twelve-year-old murder before a documentary does."
        - "To get an informant out alive, without admitting what it let him do."
    - id: contractor
      type: military
      words: [security, contractor, mercenary, militia]
      name: ["{family} [Security|Protective Services|Risk Group]"]
      leader: director
      text:
        - "This company guards malls and pipelines from an office park in {seat}, and has a division abroad that is not on the website. It hires officers whom the police have let go."
        - "These veterans set up in {seat} to give each other work. They now outnumber the local police, and have better radios."
      aim:
        - "To take over the policing of a whole town, as a showroom."
        - "To recover a helmet camera that a former employee took home."
    - id: megachurch
      type: faith
      words: [church, ministry, faith]
      name: ["{grace} [Ministries|Church]", "{grace} Fellowship"]
      leader: senior pastor
      text:
        - "This church has a food court, a credit union and off-duty police to direct its Sunday traffic in {seat}. No one is elected there without being invited onto its stage."
        - "This church pays off the medical debts of strangers in {seat}, and films it. Its accounts are seen by a board made up of the pastor's family."
      aim:
        - "To put five members on the school board, without their mentioning the connection."
        - "To settle quietly with a former youth leader's accusers before the new campus opens."
    - id: mission
      type: faith
      words: [mission, sisters, charity]
      name: ["The {seat} [Rescue Mission|Interfaith Council]"]
      leader: director
      text:
        - "These volunteers run the only shelter in {seat} that asks for no identification. They know who has gone missing long before the police do, and have stopped telling them."
      aim:
        - "To keep its building, which is the last on the block that a developer does not own."
        - "To learn what became of six regulars who were all offered the same job."
    - id: movement
      type: faith
      words: [cult, movement, retreat]
      name: ["The [Clear Path|Next Step|Whole Life] [Foundation|Community]"]
      leader: founder
      text:
        - "This began as a weekend seminar in {seat}, and the ninth level costs as much as a house. Members record their worst secret on joining, as an exercise in trust."
      aim:
        - "To bring back a member who left with the key to the recordings."
    - id: crime_family
      type: criminal
      words: [mob, mafia, family, syndicate]
      name: ["The {family} [Family|Outfit|Organization]"]
      leader: boss
      text:
        - "This family hauls all the garbage in {seat}, and nobody else bids. Its old men are mostly in prison, and its young ones would rather be in real estate."
        - "This organization ran the betting in {seat} until that was made legal. It has moved into home health care, where the margins are better."
      aim:
        - "To settle who takes over, before the old man's diagnosis gets out."
        - "To stop a parking garage from being torn down, because of who is in the foundations."
    - id: motorcycle_club
      type: criminal
      words: [gang, bikers, crew, club]
      name: ["The {colour} {beast} Motorcycle Club", "The {seat} {beast}"]
      leader: president
      text:
        - "This club holds a toy drive in {seat} every winter, and moves pills the rest of the year. It keeps minutes, and fines members for swearing at meetings."
      aim:
        - "To find which of its three newest members is a federal agent. Two of them are."
        - "To keep a bigger club from taking it over, by seeming more trouble than it is worth."
    - id: fraud_ring
      type: criminal
      words: [ring, smugglers, hackers, thieves]
      name: ["The {seat} [Ring|Connection]"]
      leader: organizer
      text:
        - "This ring stages car crashes around {seat}, and has its own drivers, witnesses, chiropractor and judge. Nobody was supposed to get hurt, and until last spring nobody had."
        - "These people can get a stolen car from a driveway in {seat} into a shipping container in four hours. Most of them have never met."
      aim:
        - "To replace its contact in the records office, who is retiring and wants a party."
        - "To return something that it took by accident from a much more serious organization."
    - id: university
      type: scholarly
      words: [university, college, institute, school]
      name: ["{seat} State University", "The {family} Institute"]
      leader: president
      text:
        - "This institution lives on one patent, which expires in two years. Its experts testify in every big trial in {seat}, often on both sides."
        - "This school trained most of the lawyers and engineers in {seat}, and keeps close track of them. It has never turned down a gift."
      aim:
        - "To bury a study that found against its largest donor."
        - "To get back a laptop that left the country with a visiting researcher."
    - id: newsroom
      type: scholarly
      words: [newspaper, press, journalists, society]
      name: ["The {seat} [Courier|Ledger|Dispatch]"]
      leader: editor
      text:
        - "This paper once filled a building in {seat}, and is now three reporters and the clippings. They are the only people who read the whole budget."
      aim:
        - "To find a second source for the biggest story it has ever had, before its owners close it."
  lines:
    family:
      [
        Barlow,
        Calder,
        Castellan,
        Decker,
        Dwyer,
        Garrity,
        Harmon,
        Kessler,
        Larkin,
        Maddox,
        Marchetti,
        Novak,
        Prescott,
        Renner,
        Sutter,
        Thayer,
        Vance,
        Whitaker,
      ]
    craft: [Drivers, Freight Handlers, Electrical Workers, Hotel Workers, Machinists, Pipefitters]
    grace: [New Harvest, Cornerstone, Living Water, Open Door, Victory, Crossroads]
    colour: [Iron, Black, Gray, Chrome]
    beast: [Coyotes, Hornets, Jackals, Vipers, Buzzards]
    led:
      - when: { leader: true }
        text:
          [
            "The {leader.job} these days is {leader.full}.",
            "{Leader.full} is the current {leader.job}.",
            "Decisions go through {leader.full}, the {leader.job}.",
          ]
    memory:
      - when: { past: grudge, side: first }
        text:
          - "{Body} has opposed every permit and appointment sought by {other} since {event}, on principle."
          - "{Body} took a settlement from {other} over {event}, and regards that as a down payment."
      - when: { past: conquest, side: first }
        text:
          [
            "It got {scene} from {other} {years} ago, and has spent more on the place than it has collected.",
            "It has run {scene} for {years}, and has never carried a precinct there.",
          ]
      - when: { past: conquest, side: second }
        text:
          [
            "It lost {scene} to {other} {years} ago, and a fifth of its tax base with it.",
            "The official map still includes {scene}, {years} after the place went to {other}.",
          ]
      - when: { past: stalemate, side: first }
        text:
          [
            "It tried to take {scene} from {other} {years} ago, and the legal bills are still a line in its budget.",
            "It failed to get {scene} away from {other} {years} ago, which ended several careers.",
          ]
      - when: { past: stalemate, side: second }
        text:
          [
            "It kept {scene} from {other} {years} ago, and has had the same law firm on retainer ever since.",
            "It beat {other} {years} ago, and has had to be nice to {scene} ever since.",
          ]
      - when: { past: alliance, side: first }
        text: ["{Body} bailed out {other} in {event}, and brings this up at every negotiation."]
      - when: { past: alliance, side: second }
        text: ["{Body} has voted with {other} on everything since {event}, and is getting tired of it."]
      - when: { past: grudge, side: first }
        text:
          [
            "It has kept a file on {other} since {event}, which now fills a room.",
            "Its people have not sat at a table with {other} since {event}, even at funerals.",
            "It blames {other} for {event}, and newcomers hear the story in their first week.",
          ]
      - when: { past: grudge, side: second }
        text:
          [
            "It has never admitted fault in {event}, and refers all questions about {other} to its lawyer.",
            "It came out of {event} ahead, with a permanent enemy in {other}.",
            "It regards {event} as ancient history, a view not shared by {other}.",
          ]
    aim:
      - when: { past: conquest, side: second }
        text:
          - "To prove that {other} paid for the decision on {scene}."
      - when: { past: grudge, side: first }
        text:
          - "To get {event} in front of a grand jury before the time limit runs out."
          - "To find out what {other} cannot afford to lose, and buy it."
      - when: { past: conquest, side: second }
        text: ["To get a vote on the return of {scene} onto the ballot, without being seen to pay for the petition."]
      - when: { past: conquest, side: first }
        text: ["To keep anyone from looking again at the paperwork that gave it {scene}."]
      - when: { past: stalemate, side: first }
        text: ["To buy up the debts of {scene}, and get by foreclosure what it could not get in court."]
      - when: { past: stalemate, side: second }
        text: ["To find out who in {scene} is being paid by {other} to start it all again."]
      - when: { past: grudge, side: first }
        text:
          [
            "To find the one person who can testify to what {other} did in {event}.",
            "To get someone hired by {other}, with access to the files on {event}.",
          ]
      - when: { past: grudge, side: second }
        text:
          [
            "To keep the records of {event} sealed until everyone involved has retired.",
            "To learn who has the recording made during {event}, and what they want for it.",
          ]
