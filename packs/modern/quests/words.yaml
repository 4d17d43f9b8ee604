quests:
  terms:
    watch: the police
  lines:
    request:
      - when: { goal: kill }
        text:
          - Go to {site}, and put a stop to {quarry}.
          - You'll find {quarry} at {site}. Don't expect to be let in.
          - Somebody has to stop {quarry}, and it won't be the police.
    ask:
      - when: { goal: kill }
        text:
          - "{Giver} wants {quarry} stopped before anyone else is hurt."
  steps:
    - id: report_social
      text:
        - when: { goal: kill }
          text:
            - Tell {giver} that {quarry} has been stopped.
            - Let {giver} know that it is over.
  jobs:
    neutral: [janitor, receptionist, delivery driver]
    quest_giver:
      [
        bus driver,
        school secretary,
        plumber,
        night nurse,
        bookkeeper,
        mail carrier,
        bartender,
        cab driver,
        dental hygienist,
        electrician,
        librarian,
        line cook,
        hairdresser,
        mechanic,
        substitute teacher,
        pharmacist,
        building superintendent,
        paralegal,
        landscaper,
        social worker,
        piano teacher,
        forklift driver,
        veterinary nurse,
        claims adjuster,
      ]
    informant: [bartender, parking attendant, night clerk, retired detective, dog walker]
    merchant: [pawnbroker, hardware store owner, surplus dealer]
    guard: [security guard]
    ally: [retired cop, off-duty paramedic, bail agent]
    enemy: [gang lieutenant]
    victim: [delivery driver, intern]
    authority: [desk sergeant, city inspector, county clerk]
  words:
    thugs: [car thief, gang runner, debt collector]
    notice: Job
    pass: visitor's pass
    key: key
    calamity: the big flood
    powers:
      government: city hall
      military: the police department
      criminal: the mob
      guild: the union
      faith: the parish
      scholarly: the college
  prerequisites:
    skill: ["Driving rank {rank}", "Lock picking rank {rank}"]
    item_possession: [Carry a flashlight, Carry a prepaid phone]
    time_constraint:
      - Offered only after business hours
      - Offered only on a weekday
    party_composition:
      - when: { alone: false }
        text:
          - A party of {party} with a driver
          - A party of {party} with a medic
  rewards:
    item:
      - when: { sort: weapon }
        text: [Service Revolver, Pump Shotgun, Telescoping Baton, Stun Gun, Hickory Bat, Folding Knife]
      - when: { sort: armor }
        text: [Ballistic Vest, Motorcycle Jacket, Steel-Toed Boots, Racing Helmet, Lined Trench Coat]
      - when: { sort: accessory }
        text: [Diver's Watch, Police Scanner, Long-Lens Camera, Press Pass, Prepaid Phone]
      - when: { sort: consumable }
        text: [Trauma Kit, Bottle of Painkillers, Pint of Good Bourbon, Tank of Gas, Homemade Lasagna]
      - when: { sort: tool }
        text: [Set of Lock Picks, Bolt Cutters, Night Binoculars, Socket Set, Bug Detector]
      - when: { sort: material }
        text: [Spool of Copper Wire, Box of Circuit Boards, Roll of Aramid Cloth, Crate of Car Parts]
      - when: { sort: key_item }
        text: [Master Keycard, Safe-Deposit Key, City Parking Permit, Letter of Reference]
      - when: { sort: artifact }
        text: [Signed Championship Ball, Lost Master Tape]
      - when: { sort: book }
        text: [Detective's Old Notebooks, Annotated Street Atlas, Locksmith's Handbook]
      - when: { sort: gem }
        text: [Loose Diamond, Pawned Sapphire, String of Pearls]
    skill: [Training in evasive driving, Training in lock picking]
    access:
      - After-hours entry to the offices of {faction}
      - Use of a garage in {seat}
    information:
      - Home number of the head of {faction}
      - Plan of the storm drains under {seat}
    title: ["Honorary Citizen of {seat}"]
    property:
      - Rent-controlled apartment in {seat}
      - Parking space in {seat}
      - Used van
    companion: [Retired police dog, "Driver on loan from {faction}", Eager intern]
