# The present day's nearest thing to each category.
names:
  categories:
    - id: city
      forms:
        - "{town}"
        - "[New|Port|East|Lake] {town}"
        - "{founder} [City|Heights|Falls|Beach]"
      formal: The City of {word}
      style: Incorporated
    - id: village
      noun: town
      forms:
        - "{town}"
        - "{founder} [Corners|Junction|Mills|Crossing]"
        - "{town} [Estates|Acres]"
      formal: The Township of {word}
      style: Unincorporated
    - id: realm
      noun: county
      forms: ["{founder} County", "{town} County"]
      formal: The County of {word}
      style: Seat at {town}
    - id: fortress
      noun: base
      forms:
        - "[Fort|Camp] {founder}"
        - "{founder} [Air Base|Barracks|Armory]"
        - "{town} [Air Base|Naval Station]"
      formal: Joint Base {word}
      style: "{town} Command"
    - id: tavern
      unlike_its_family: false
      noun: bar
      forms:
        - "{founder's} [Tap|Lounge|Bar and Grill|Diner]"
        - The [Blue|Tipsy|Neon|Lucky|Thirsty] {animal}
        - The {town} [Tap|Social Club]
      formal: The {word} Bar and Grill
      style: Licensed Premises
    - id: forest
      forms:
        - "{wood}"
        - "{founder} [State Forest|Woods|Preserve]"
      formal: "{word} State Forest"
      style: Public Land
    - id: mountain
      forms: ["{hill}", "Mount {founder}", "{founder's} [Knob|Peak|Bluff]"]
      formal: Mount {word}
      style: Survey Marker One
    - id: dungeon
      noun: site
      forms:
        - The {founder} [Cannery|Tunnel|Asylum|Steelworks]
        - "{town} [Mall|Penitentiary|Rail Yard]"
      formal: The Former {word} Works
      style: Condemned
    - id: weapon
      forms:
        - The {founder} [Special|Compact|Model 9|Snub]
        - "[Old|Sweet|Loud|Little] {given}"
      formal: The {word} Service Model
      style: Registered at {town}
    - id: armor
      noun: vest
      forms:
        - The {founder} [Patrol|Undercover|Level III] Vest
        - "{plain} [Carrier|Vest]"
      formal: The {word} Protective System
      style: Police Issue
    - id: artifact
      noun: treasure
      forms:
        - The {founder} [Diamond|Violin|Tapes|Portrait|Emerald]
        - The {town} [Hoard|Meteorite]
      formal: The {word} Bequest
      style: On Loan to {town}
    - id: potion
      unlike_its_family: false
      noun: tonic
      forms:
        - "{founder's} [Cold Cure|Hangover Fix|Liniment]"
        - "{plain} [Extra Strength|Nighttime]"
      formal: "{word} Original Formula"
      style: Sold Over the Counter
    - id: book
      forms:
        - The {founder} [Report|File|Affair|Diaries]
        - Last Bus to {town}
        - Nobody Leaves {town}
      formal: The Complete {word}
      style: Revised Edition
    - id: guild
      family: organization
      noun: union
      forms:
        - The {town} [Transit|Dock|Hotel] Workers
        - "{town} Local [12|88|409]"
      formal: The Amalgamated Workers of {word}
      style: Chartered at {town}
    - id: order
      noun: agency
      forms:
        - The {founder} [Commission|Task Force|Unit]
        - The {town} [Vice Squad|Rescue Squad|Bureau]
      formal: The {word} Office of Special Inquiries
      style: Headquarters at {town}
    - id: cult
      forms:
        - The {founder} [Method|Family|Institute]
        - The {plain} [Fellowship|Retreat|Path]
      formal: The {word} Foundation for Living
      style: a Registered Charity
    - id: company
      forms:
        - "{house} [Logistics|Holdings|Insurance|Security|and Sons]"
        - "{plain} [Capital|Realty|Systems|Foods]"
      formal: The {word} Corporation
      style: Incorporated
    - id: gang
      forms:
        - The {founder} [Street Crew|Outfit|Brothers]
        - The {town} [Kings|Saints|Wreckers]
        - The [Eastside|Ninth Street|Dockside] {animal.plural}
      formal: The {word} Social Club
      style: a Social and Athletic Club
    - id: noble_house
      noun: family
      forms: ["The {house} Family", "The {house} [Dynasty|Clan]"]
      formal: The {word} Family Trust
      style: of {town}
    - id: spell
      noun: trick
      forms:
        - The {founder} [Switch|Shuffle|Maneuver]
        - The {town} [Drop|Handshake|Two-Step]
      formal: The {word} Technique
      style: As Worked in {town}
    - id: ritual
      noun: tradition
      forms:
        - "{founder} Day"
        - The {town} [Fish Fry|Polar Plunge|Lantern Walk|Parade]
      formal: The Annual {word} Festival
      style: Held at {town}
    - id: curse
      noun: jinx
      forms:
        - The {founder} [Jinx|Slump|Curse]
        - The {town} [Jinx|Hex]
      formal: The So-Called {word} Effect
      style: As Reported in {town}
    - id: enchantment
      noun: upgrade
      forms:
        - The {founder} [Tune|Conversion|Patch]
        - The {plain} [Package|Kit]
      formal: The {word} Performance Package
      style: Fitted at {town}
    - id: beast
      noun: animal
      forms:
        - "[Big|Old|Three-Legged] {given}"
        - The {town} [Bear|Cougar|Gator|Boar]
      formal: The {word} Specimen
      style: Tagged at {town}
    - id: monster
      noun: local legend
      forms:
        - The {town} [Goatman|Howler|Lake Thing]
        - The {founder} Road [Prowler|Creeper]
      formal: The {word} Creature
      style: Last Seen near {town}
    - id: spirit
      noun: ghost story
      forms:
        - "[Hitchhiking|Weeping|Barefoot] {given}"
        - The {town} [Bride|Brakeman|Usher]
      formal: The {word} Apparition
      style: Last Seen near {town}
    - id: mount
      unlike_its_family: false
      noun: racehorse
      forms:
        - "{founder's} [Alimony|Alibi|Last Dollar]"
        - "[Lucky|Dancing|Midnight] {given}"
        - "{town} [Express|Flyer]"
      formal: "{word} the Second"
      style: Stabled at {town}
    - id: ship
      noun: boat
      forms:
        - The [Miss|Lady|Captain] {given}
        - "{founder's} [Pension|Excuse|Overtime]"
        - The {town} [Belle|Star]
      formal: The Motor Vessel {word}
      style: out of {town}
    - id: airship
      noun: aircraft
      forms: ["The Spirit of {town}", "[Flying|Lucky] {given}", "The {town} [Clipper|Shuttle]"]
      formal: The {word} Air Charter
      style: Based at {town}
    - id: wagon
      family: vehicle
      noun: car
      forms:
        - "[Old|Rusty|Big|Faithful] {given}"
        - "{founder's} [Heap|Tank|Limo]"
        - The {town} Express
      formal: The {word} Touring Sedan
      style: Registered at {town}
