quests:
  terms:
    watch: militia
  jobs:
    quest_giver:
      [
        tire cutter,
        goat keeper,
        welder,
        schoolteacher,
        soap boiler,
        windmill rigger,
        bean farmer,
        cobbler,
        charcoal burner,
        bicycle mender,
        canteen cook,
        beekeeper,
        wire stripper,
        mule driver,
        glass picker,
        tinsmith,
        ditch digger,
        battery mender,
        rain catcher,
        patcher,
        brick cleaner,
        rabbit breeder,
      ]
    informant: [rubble picker, barkeeper, retired driver, gate clerk, water carrier, radio listener]
    merchant: [scrap dealer, peddler, parts trader]
    guard: [gate guard]
    ally: [convoy outrider, old scout, dog handler]
    enemy: [raider]
    victim: [salvager, water carrier]
    authority: [water marshal, militia captain, circuit judge, ration officer]
  words:
    thugs: [road agent, hired gun, siphon thief]
    notice: Notice
    pass: gate pass
    key: padlock key
    powers:
      guild: the haulers' union
      faith: the road chapel
      scholarly: the library
  unknown_terrain:
    vermin: [wild dog, rat]
    beasts: [feral boar, hairless bear]
  strongroom_locks:
    - { id: bank_vault_lock, name: bank-vault lock, part: dial, verb: set }
    - { id: bicycle_chain_lock, name: bicycle-chain lock, part: sprocket, verb: align }
    - { id: battery_lock, name: battery lock, part: lead, verb: connect }
  prerequisites:
    skill:
      - Mechanics rank {rank}
      - Scavenging rank {rank}
    item_possession: [Carry a Geiger counter, Carry three days' water]
    time_constraint:
      - Offered only after the noon broadcast
      - Offered only while a convoy is in
    party_composition:
      - when: { alone: false }
        text:
          - A party of {party} with a medic
          - A party of {party} with a driver
  rewards:
    item:
      - when: { sort: weapon }
        text:
          [
            Pump Shotgun,
            Marshal's Revolver,
            Scoped Deer Rifle,
            Leaf-Spring Machete,
            Fire Axe,
            Spring Crossbow,
            Flare Gun,
          ]
      - when: { sort: armor }
        text: [Road-Sign Shield, Boilerplate Vest, Gas Mask, Tire-Soled Boots, Waxed Duster, Riot Helmet]
      - when: { sort: accessory }
        text: [Geiger Counter, Crank Radio, Field Glasses, Windup Watch, Dust Goggles, Filter Canteen]
      - when: { sort: consumable }
        text: [Course of Penicillin, Can of Peaches, Iodine Tablets, Jar of Real Coffee, Box of Factory Cartridges]
      - when: { sort: tool }
        text: [Bolt Cutters, Socket Set, Siphon Pump, Solar Charger, Hand Winch]
      - when: { sort: material }
        text: [Can of Diesel, Coil of Copper Wire, Jar of Seed Wheat, Truck Battery, Sack of Salt]
      - when: { sort: key_item }
        text: [Shelter Keycard, Convoy Pass, Pump House Key, Toll Token]
      - when: { sort: artifact }
        text: [Working Laptop, Last Broadcast on Tape]
      - when: { sort: book }
        text: [Field Surgery Handbook, Diesel Repair Manual, Annotated Road Atlas, Seed Saver's Almanac]
      - when: { sort: gem }
        text: [Diamond Drill Bit, Rifle Scope Lens, Radio Crystal]
    skill: [Training in engine repair, Training in finding water]
    access:
      - A seat on any truck run by {faction}
      - Drawing rights at the well in {seat}
    information:
      - Map of the safe wells around {seat}
    title:
      - Deputy Water Marshal of {seat}
      - Name on the well book of {seat}
    property:
      - Dry boxcar in {seat}
      - Garage with a door in {seat}
    companion:
      - Pack mule
      - Salvage dog
      - Driver on loan from {faction}
