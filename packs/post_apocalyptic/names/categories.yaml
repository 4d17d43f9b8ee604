names:
  always_styled: true
  older_english: {}
  parent_name_share: 0
  native_title_share: 0
  categories:
    - id: deity
      noun: patron saint
      forms:
        - Saint {given} of the [Pumps|Long Haul|Last Can|Night Band|Spare Wheel]
        - "[Mother|Father|Old] {plain}"
        - "{given} Who [Kept the Lights On|Stayed Behind|Brings Rain|Answers]"
      plain_endings: [keeper, bringer, walker]
      formal: "{word}, Friend of Travelers"
      style: as Honored at {town}
    - id: city
      noun: town
      forms:
        - "{town}"
        - "{town}"
        - "{founder} [Dam|Locks|Junction|Terminal|Stadium]"
        - "[New|Upper|Free] {town}"
      plain_endings: [yard, gate, works, bridge, market]
      formal: The Free Town of {word}
      style: Walled and Watered
    - id: village
      noun: settlement
      forms:
        - "{town}"
        - "{town}"
        - "{founder's} [Well|Pump|Siding|Stop|Windmill]"
        - Camp {founder}
      plain_endings: [well, pump, ditch, patch, stop]
      formal: The Settlement of {word}
      style: Good Water
    - id: realm
      noun: territory
      forms:
        - The {realm}
        - The {founder} [Watershed|Water District|Counties]
        - The {town} [League|Compact|Circuit]
      plain_endings: [land, belt, basin]
      formal: The United Towns of {word}
      style: All Wells Included
    - id: fortress
      noun: stronghold
      forms:
        - "{fort}"
        - Fort {founder}
        - The {founder} [Armory|Grain Elevator|Penitentiary]
        - Checkpoint {founder}
      plain_endings: [wall, gate, lock, wire]
      formal: The Garrison of {word}
      style: Halt at the Line
    - id: tavern
      noun: roadhouse
      forms:
        - The [Two-Headed|Bald|Stalled|Canned|Thirsty|Glowing] {animal}
        - "{founder's} [Still|Truck Stop|Last Chance|Fill-Up]"
        - The {sign} and [Hubcap|Jerrycan|Siphon|Spare]
      plain_endings: [tap, jug, stop]
      formal: The {word} Roadhouse
      style: Beds and Boiled Water
    - id: forest
      forms:
        - The {wood}
        - "{founder} [Estates|Golf Course|Business Park|Subdivision]"
        - The {plain}
      plain_endings: [brake, tangle, scrub]
      formal: The {word} Overgrowth
      style: Keep to the Path
    - id: mountain
      noun: hill
      forms:
        - "{hill}"
        - Mount {founder}
        - "{founder's} [Lookout|Mast|Landfill]"
      plain_endings: [heap, ridge, top]
      formal: The Heights of {word}
      style: Relay Point
    - id: river
      forms:
        - "{water}"
        - The {founder} [Canal|Spillway|Outfall]
        - The [Upper|Lower|Little] {water}
      plain_endings: [wash, drain, creek]
      formal: The {word} Waterway
      style: Boil Before Use
    - id: dungeon
      noun: ruin
      forms:
        - The {founder} [Shelter|Silo|Galleria|Parking Garage]
        - "{founder} [Memorial Hospital|Street Station|High School]"
        - The {plain}
      plain_endings: [hole, pit, shaft, cellar]
      formal: The {word} Exclusion Zone
      style: No Entry
    - id: planet
      unlike_its_family: true
      noun: night light
      forms:
        - "{founder's} [Lamp|Satellite|Star]"
        - The {plain}
      plain_endings: [light, spark, walker]
      formal: The Satellite {word}
      style: Visible After Dusk
    - id: weapon
      forms:
        - "[Old|Loud|Little|Patient] {given}"
        - "{founder's} [Argument|Last Word|Receipt|Doorbell]"
        - "{plain}"
      plain_endings: [biter, cutter, spitter, knocker]
      formal: The {word} Special
      style: Made at {town}
    - id: armor
      forms:
        - "{founder's} [Overcoat|Sunday Best|Bodywork|Boiler]"
        - The {plain}
      plain_endings: [coat, shell, hide, back]
      formal: The {word} Rig
      style: Proofed at {town}
    - id: artifact
      noun: relic
      forms:
        - The {founder} [Tape|Key|Machine|Battery|Box]
        - The {town} [Lamp|Clock|Screen]
        - The {plain}
      plain_endings: [box, light, key]
      formal: The {word} Relic
      style: Do Not Open
    - id: potion
      noun: remedy
      forms:
        - "{founder's} [Purge|Drops|Mold Broth|Cure-All]"
        - "{town} [Bitters|White|Black]"
        - "{plain}"
      plain_endings: [water, drop, brew]
      formal: Genuine {word} Mixture
      style: Shake Well
    - id: book
      forms:
        - "{founder's} [Road Book|Pump Manual|Almanac|Home Doctor]"
        - The {town} [Ledger|Seed List|Radio Log]
      plain_endings: [book, list, log]
      formal: The Complete {word}
      style: Third Copying
    - id: guild
      noun: union
      forms:
        - The {town} [Haulers|Well Diggers|Salvagers|Mechanics]
        - The {founder} [Co-op|Convoy]
        - "{plain} Local [Nine|Twelve|Forty]"
      plain_endings: [works, yard, line]
      formal: The Amalgamated {word} Union
      style: Dues Paid at {town}
    - id: order
      noun: service
      forms:
        - The {town} [Linemen|Road Patrol|Fire Brigade|Postal Service]
        - "{founder's} [Nurses|Lamplighters|Volunteers]"
      plain_endings: [watch, guard]
      formal: The {word} Emergency Service
      style: Still on Duty
    - id: cult
      forms:
        - The Children of {founder}
        - The {town} [Listeners|Downwinders|Sleepers]
        - The Church of the [Glowing|Two-Headed|Hairless] {animal}
      plain_endings: [born, kin]
      formal: The Congregation of {word}
      style: Awaiting the All Clear
    - id: company
      noun: convoy
      forms:
        - "{house} [Freight|Haulage|Salvage|Overland]"
        - "{founder's} [Outriders|Mule Train]"
        - The {plain} Line
      plain_endings: [road, haul, way]
      formal: The {word} Carrying Company
      style: Out of {town}
    - id: gang
      forms:
        - The {town} [Siphons|Tollmen|Wreckers]
        - "{founder's} [Strays|Collectors|Pallbearers]"
        - The [Chrome|Tarred|Mangy|Roadkill] {animal.plural}
      plain_endings: [tooth, hook, boot]
      formal: The {word} Road Club
      style: Tolls Collected
    - id: noble_house
      noun: family
      forms:
        - The {house} [Family|Clan]
        - The {founder} [Pump|Dam|Refinery] Family
      plain_endings: [well, gate]
      formal: The Founding Family of {word}
      style: First Through the Door
    - id: spell
      noun: trick
      forms:
        - "{founder's} [Hotwire|Bypass|Jump Start|Bodge]"
        - The {town} [Splice|Siphon|Shuffle]
      plain_endings: [fix, splice]
      formal: The {word} Method
      style: As Taught at {town}
    - id: ritual
      noun: custom
      forms:
        - "{founder's} [Day|Supper|Walk]"
        - The {town} [Roll Call|Lights-Out|Seed Count|Well Blessing]
      plain_endings: [night, day]
      formal: The Observance of {word}
      style: As Kept at {town}
    - id: curse
      noun: sickness
      forms:
        - "{founder's} [Cough|Palsy|Rash]"
        - The {town} [Flux|Shakes|Fever]
        - "{plain}"
      plain_endings: [lung, rot, gut, eye]
      formal: "{word} Disease"
      style: Report All Cases
    - id: enchantment
      noun: modification
      forms:
        - The {founder} [Conversion|Refit|Patch]
        - The {town} [Weld|Tune-Up]
      plain_endings: [coat, weld]
      formal: The {word} Modification
      style: No Warranty
    - id: dragon
      noun: man-eater
      forms:
        - "[Old|Big|Blind] {given}"
        - The {town} [Gator|Sow|Tiger]
        - "{plain}"
      plain_endings: [jaw, back, belly]
      formal: "{word} the Man-Eater"
      style: Bounty Paid at {town}
    - id: beast
      forms:
        - The {town} [Hog|Hound|Longhorn]
        - "{founder's} [Rat|Goat|Catfish]"
        - "{plain}"
      plain_endings: [back, hide, tusk, tail]
      formal: The Greater {word}
      style: Not Good Eating
    - id: monster
      noun: mutant
      forms:
        - The {plain}
        - The [Thing|Crawler|Howler] of {town}
        - "[Two-Mouth|Skinless|Six-Leg] {given}"
      plain_endings: [jaw, crawler, gut]
      formal: The {word} Mutation
      style: Shoot on Sight
    - id: spirit
      noun: ghost
      forms:
        - "{given} on the [Night Band|Overpass|Stairs]"
        - The {town} [Hitchhiker|Announcer]
        - The {plain}
      plain_endings: [walker, caller]
      formal: The Late {word}
      style: Heard Near {town}
    - id: mount
      noun: mule
      forms:
        - "{given}"
        - "[Old|Lucky|Slow] {given}"
        - "{plain}"
      plain_endings: [foot, ear, nose]
      formal: "{word} the Reliable"
      style: of the {town} Mule Lines
    - id: ship
      noun: boat
      forms:
        - The {plain}
        - "{founder's} [Bathtub|Ferry|Second Try]"
        - The {town} [Packet|Dredger]
      plain_endings: [runner, skipper]
      formal: The Barge {word}
      style: Out of {town}
    - id: airship
      noun: balloon
      forms:
        - The {plain}
        - "{founder's} [Gasbag|Lookout|Folly]"
      plain_endings: [kite, drifter]
      formal: The Balloon {word}
      style: Tethered at {town}
    - id: starship
      noun: rocket
      forms:
        - "{founder's} [Rocket|Way Out|Chimney]"
        - The {town} [Needle|Candle]
      plain_endings: [spike, candle]
      formal: The Launch Vehicle {word}
      style: Never Flown
    - id: wagon
      noun: truck
      forms:
        - "[Big|Old|Thirsty|Sweet] {given}"
        - The {town} [Express|Milk Run|Mail]
        - "{founder's} [Mortgage|Pride|Last Gallon]"
        - The {plain}
      plain_endings: [runner, hauler, eater]
      formal: The Road Train {word}
      style: Wide Load
  any_thing:
    forms:
      - "{founder's} {noun}"
      - The {town} {noun}
  striking_words: [salt, rust, tar, cinder, dust, tin, wire, crow, dog, mule, slag, copper]
  titles:
    low: [Digger, Picker, Private, Hand]
    medium: [Doc, Sergeant, Driver, Operator, Teacher]
    high: [Marshal, Boss, Judge, Captain, Mayor]
    royal: [Governor, President, General, Commissioner]
  honorifics:
    low: [Neighbor, Friend]
    medium:
      - { male: Mister, female: Miss, neutral: Citizen }
      - { male: Uncle, female: Auntie, neutral: Cousin }
    high: [Chief, Elder]
    royal: [The Honorable]
  bynames:
    people:
      prefixes: [Old, Little, Lucky, Dry, Deaf, Big, Burnt, Honest]
      suffixes: [Junior, Senior, III]
      epithets:
        - id: well_finder
          text: the Well Finder
          power: 1
          themes: [heroic, good]
        - id: unburnt
          text: the Unburnt
          power: 1
          themes: [heroic, fierce]
        - id: who_came_back
          text: Who Came Back
          power: 1
          themes: [heroic, mysterious]
        - id: last_out
          text: the Last Out
          power: 1
          themes: [heroic, good]
        - id: long_walker
          text: the Long Walker
          power: 1
          themes: [heroic]
        - id: fair_measure
          text: the Fair Measure
          power: 1
          themes: [lawful, good, noble]
        - id: key_holder
          text: the Key Holder
          power: 1
          themes: [noble, lawful]
        - id: dam_keeper
          text: the Dam Keeper
          power: 1
          themes: [noble]
        - id: voice
          text: the Voice
          power: 1
          themes: [mysterious]
        - id: from_downwind
          text: from Downwind
          power: 1
          themes: [mysterious, dark]
        - id: siphon
          text: the Siphon
          power: 1
          themes: [dark, evil]
        - id: well_poisoner
          text: the Well Poisoner
          power: 1
          themes: [dark, evil]
        - id: collector
          text: the Collector
          power: 1
          themes: [dark, evil]
        - id: no_brakes
          text: No-Brakes
          power: 1
          themes: [fierce, chaotic]
        - id: dog_eater
          text: the Dog Eater
          power: 1
          themes: [fierce, dark]
        - id: reader
          text: the Reader
          power: 1
          themes: [wisdom, gentle]
        - id: seed_saver
          text: the Seed Saver
          power: 1
          themes: [good, gentle]
        - id: two_coats
          text: Two-Coats
          power: 1
          themes: [whimsical]
        - id: half_tank
          text: Half-Tank
          power: 1
          themes: [whimsical]
        - id: bunker_born
          text: the Bunker-Born
          power: 1
          themes: [ancient, mysterious]
