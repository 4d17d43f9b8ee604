world:
  words:
    family:
      [
        Acosta,
        Baker,
        Calloway,
        Dunlap,
        Esparza,
        Fenn,
        Garrity,
        Haddad,
        Ibarra,
        Jessup,
        Keller,
        Lomax,
        Mabry,
        Novak,
        Okafor,
        Pruitt,
        Quill,
        Rudd,
        Soto,
        Tolliver,
        Varga,
        Whitlock,
        Yoder,
        Zamora,
      ]
    sign:
      [
        Yield,
        Merge,
        Vacancy,
        Last Gas,
        Detour,
        Low Clearance,
        Self Storage,
        Weigh Station,
        Scenic View,
        No Outlet,
        Soft Shoulder,
        Long Term,
        Arrivals,
        Garden Center,
        Free Parking,
        Slow Children,
        Open Late,
        Rest Area,
      ]
    stuff:
      [
        Rust,
        Salt,
        Tar,
        Cinder,
        Tin,
        Copper,
        Lime,
        Brick,
        Thistle,
        Mule,
        Crow,
        Bean,
        Kettle,
        Diesel,
        Gravel,
        Sorghum,
        Boxcar,
        Pylon,
      ]
    stop: [Wells, Crossing, Dam, Siding, Junction, Pump, Locks, Ferry, Yard, Tanks]
    number: [Four, Six, Nine, Eleven, Twelve, Sixteen, Nineteen, Thirty, Forty, Sixty]
    blight: [Glass, Ash, Alkali, Kudzu, Burnt, Ticking, Tire, Stump, Bleached, Cinder, Thistle, Bone]
    country: [Flats, Barrens, Suburbs, Counties, Pan, Breaks, Mile, Acres, Prairie]
    works: [Crater, Exclusion Zone, Airbase, Interchange, Industrial Park, Proving Ground]
    drowned: [Reservoir, Marina, Waterfront, Tunnel, Levees]
    high: [Towers, Skyway, Masts, Turbines, Viaduct]
    trade: [Haulers, Well Diggers, Salvagers, Distillers, Drovers, Wire Pullers, Salt Carriers, Mechanics]
    union: [Union, Co-op, Local, Combine]
    troop: [Militia, Road Patrol, Volunteers, Outriders, Wall Guard]
    holy: [Clean Rain, Last Broadcast, All Clear, Green Shoot, Second Sunrise, Open Door, Long Count]
    mean: [Chrome, Burnt, Rabid, Hungry, Tarred, Toothless, Midnight, Barefoot]
    gang: [Hubcaps, Siphons, Jackals, Tollmen, Buzzards, Mufflers, Spikes, Tailpipes]
    keeps: [Seed, Manual, Weather, Radio, Medicine, Map]
    cause: [Pump, Diesel, Salt, Bridge, Seed Corn, Battery, Ditch, Tanker]
    ill: [Gray, Ditch, Cellar, Dust, Tick, Blue, Canning, Convoy]
    sickness: [Cough, Flux, Fever, Shakes]
    mob: [Ration, Bucket, Treadmill, Half-Loaf, Lower Bunk, Meter]
    bad: [Black Rain, Long Dust, Dry Years, Red Snow, Locust Summer, Hungry Spring, Seed Rot]
    peace: [Open Road, Shared Well, Clear Channel, White Rag, Two Bridges]
  places:
    city:
      - text: "{stuff} {stop}"
        weight: 3
      - text: "{sign}"
        weight: 2
      - "{family} {stop}"
      - Exit {number}
    wilderness:
      - the {blight} {country}
    dungeon:
      - the {family} {works}
      - the Ruins of {family}
    underwater:
      - the Drowned {drowned}
      - the {family} {drowned}
    sky:
      - the {family} {high}
      - the Leaning {high}
  factions:
    guild:
      - the {trade}' {union}
      - the {family} Convoy
    military:
      - the {family} {troop}
      - the Route {number} {troop}
    faith:
      - the Church of the {holy}
      - the People of the {holy}
    criminal:
      - text: the {mean} {gang}
        weight: 2
      - the Mile {number} {gang}
    scholarly:
      - the {keeps} Keepers
      - the {family} Lending Library
      - the {keeps} School
    government:
      - the {family} Water Board
      - the {number} Towns
      - the Emergency Committee
      - the {family} Ration Authority
  events:
    war:
      - the {cause} War
      - when: { terrain: city }
        text: the Siege of {place}
    disaster:
      - text: the {bad}
        weight: 3
      - when: { terrain: city }
        text: the Burning of {place}
    plague:
      - the {ill} {sickness}
    uprising:
      - the {mob} Riots
      - the {mob} Strike
    discovery:
      - the {family} Expedition
      - the {cause} Rush
      - when: { terrain: dungeon }
        text: the Opening of {place}
    treaty:
      - the {peace} Truce
      - the {peace} Agreement
  jobs:
    guild: [convoy boss, fuel broker, chief mechanic, salvage assayer]
    military: [militia captain, quartermaster, wall sergeant, scout leader]
    faith: [road preacher, lay reader, hospice keeper]
    criminal: [raider chief, fuel runner, fence, toll boss]
    scholarly: [seed keeper, librarian, radio engineer, doctor]
    government: [water marshal, ration officer, circuit judge, mayor]
  currencies:
    - { id: chit, singular: chit, plural: chits }
    - { id: washer, singular: washer, plural: washers }
    - { id: token, singular: token, plural: tokens }
