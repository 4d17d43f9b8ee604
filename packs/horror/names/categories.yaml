names:
  categories:
    - id: deity
      family: creature
      forms:
        - "[Old|Long|Wet|Patient|Hungry] {given}"
        - "{given} [Under the Hill|in the Well|of the Ebb|Behind the Door|Who Counts]"
        - "The [Tenant|Sleeper|Guest|Landlord] of {hill}"
        - "The {plain}"
      plain_endings: [mother, father, wife, king, bride]
      style: "as Kept at {town}"
    - id: city
      forms: [{ text: "{town}", weight: 3 }, "[Port|Great|Market|Bishop's] {town}", "{town} [Junction|Spa|Regis]"]
      style: Municipal Borough
    - id: village
      forms:
        [
          { text: "{town}", weight: 2 },
          "[Little|Nether|Old|Long] {town}",
          "{town} [Parva|St. Giles|St. Anne|in the Marsh]",
          "{founder's} [End|Cross|Ferry|Corner]",
        ]
      style: Civil Parish
    - id: realm
      noun: district
      forms:
        [
          { text: "{realm}", weight: 2 },
          "[Upper|Lower|Outer] {realm}",
          "{founder} County",
          "The {town} [Hundreds|Levels]",
        ]
      style: Rural District
    - id: fortress
      forms: ["{fort} [Castle|Barracks|Battery|Prison]", "Fort {founder}", "{founder's} [Tower|Folly]"]
      style: Government Property
    - id: tavern
      noun: inn
      forms:
        [
          "The [Drowned|Quiet|Blind|Patient|Spotted|Three-Legged|Late] {animal}",
          "The {sign} and [Lantern|Bell|Spade|Ladder|Candle]",
          "The {founder} Arms",
          "{founder's} [Temperance Hotel|Commercial Hotel|Lodging House]",
        ]
      style: Licensed Premises
    - id: forest
      forms: [{ text: "{wood}", weight: 2 }, "{founder's} [Plantation|Covert|Spinney]", "{town} [Chase|Woods]"]
      style: Private Woodland
    - id: mountain
      noun: hill
      forms: [{ text: "{hill}", weight: 2 }, "{founder's} [Seat|Knob|Leap]", "{town} [Beacon|Tor|Pike]"]
      style: Survey Station
    - id: river
      forms: [{ text: "The {water}", weight: 2 }, "The [Little|Old|Blind] {water}", "{founder's} [Drain|Cut|Leat]"]
      style: Navigable in Part
    - id: dungeon
      noun: house
      forms:
        [
          "{town} [Asylum|Workhouse|Sanatorium|Priory]",
          "{founder} [Hall|Grange|House]",
          "The {founder} [Vault|Home for Incurables|Infirmary]",
        ]
      style: Closed to Visitors
    - {
        id: planet,
        unlike_its_family: true,
        forms: ["{founder's} [Star|Object|Companion]", "{given} [Minor|Obscura]"],
        style: Unconfirmed,
      }
    - id: weapon
      forms:
        [
          "The {founder} [Revolver|Razor|Hatchet|Gun|Sickle]",
          "[Old|Little|Aunt|Quiet] {given}",
          "The {town} [Knife|Billhook|Poker]",
        ]
      style: Exhibit A
    - id: armor
      noun: coat
      forms:
        [
          "The {founder} [Greatcoat|Oilskin|Waistcoat]",
          "{founder's} [Sunday Coat|Last Coat]",
          "The {town} [Ulster|Cape]",
        ]
      style: Effects of the Deceased
    - id: artifact
      noun: object
      forms:
        [
          "The {town} [Head|Doll|Bell|Mirror|Hand|Cradle]",
          "The {founder} [Bequest|Casket|Lens|Cylinder]",
          "The [Tin|Wax|Chalk|Jet] {animal}",
        ]
      style: Not on Display
    - id: potion
      noun: medicine
      forms:
        [
          "Dr. {founder's} [Soothing Syrup|Night Drops|Nerve Tonic]",
          "Mother {founder's} [Cordial|Quietness]",
          "{town} [Water|Bitters|Salts]",
        ]
      style: Prepared Only by the Proprietor
    - id: book
      forms:
        [
          "The {founder} [Diary|Casebook|Letters|Confession]",
          "The {town} [Register|Psalter|Fragments]",
          "{founder's} [Tide Tables|Nursery Rhymes|Rambles|Last Sermons]",
        ]
      style: Privately Printed
    - id: guild
      family: organization
      plain_endings: [hall, club, lodge]
      noun: society
      forms: ["The {town} [Burial Club|Ringers|Friendly Society|Pilots]", "The {founder} [Institute|Benevolent Fund]"]
      style: "Registered at {town}"
    - id: order
      forms:
        ["The [Sisters|Brothers|Watchers] of {town}", "The {founder} [Trust|Mission|Lodge]", "The Lodge of the {sign}"]
      style: By Election Only
    - id: cult
      noun: sect
      forms:
        [
          "The {town} [Brethren|Bathers|Harvesters|Choir]",
          "{founder's} [People|Little Flock|Thursday Circle]",
          "The [Friends|Children|Guests] of the {sign}",
        ]
      style: Licensed for Worship
    - id: company
      forms:
        [
          "{house} and [Sons|Daughter|Nephew]",
          "The {town} [Ice|Gas|Canning|Dredging] Company",
          "{house} [Brothers|Mutual Assurance]",
        ]
      style: Limited
    - id: gang
      forms:
        [
          "The {town} [Wreckers|Diggers|Night Men]",
          "{founder's} [Porters|Lodgers|Cousins]",
          "The [Churchyard|Low Tide|Back Lane] {animal.plural}",
        ]
      style: Known to the Police
    - id: noble_house
      noun: family
      forms: ["The {house} Family", "The [Elder|Younger|Coast|County] {house} Line", "The Heirs of {founder}"]
      style: "Formerly of {town}"
    - id: spell
      noun: charm
      forms:
        [
          "{founder's} [Knock|Knot|Question|Lullaby]",
          "The {town} [Words|Whistle|Paternoster]",
          "[Calling|Counting|Turning] the {animal}",
        ]
      style: "as Taken Down at {town}"
    - id: ritual
      noun: rite
      forms:
        [
          "The {town} [Supper|Walk|Wetting|Watch]",
          "{founder's} [Night|Dole|Round]",
          "[Burying|Waking|Feeding|Crying] the {animal}",
        ]
    - id: curse
      forms:
        [
          "The {founder} [Complaint|Look|Inheritance|Sleep]",
          "The {town} [Thirst|Stammer|Limp]",
          "{founder's} [Due|Luck]",
        ]
      style: Cause Undetermined
    - id: enchantment
      noun: ward
      forms: ["{founder's} [Nail|Stitch|Blessing|Thumb]", "The {town} [Mark|Knot|Cross]"]
      style: "as Used at {town}"
    - { id: dragon, noun: worm, forms: ["The {town} Worm", "The Worm of {hill}", "[Long|Blind|Old] {given}"] }
    - id: beast
      forms: ["The {town} [Dog|Hare|Sow|Ram]", "The Beast of {hill}", "[Black|Lame|White] {given}", "The {plain}"]
      plain_endings: [foot, back, shanks, tail, hound]
      style: Species Undetermined
    - id: monster
      noun: thing
      forms:
        [
          "The {town} [Lodger|Crawler|Visitor|Bather]",
          "{given} [Longarms|No-Face|Wetfoot|Upstairs]",
          "{founder's} [Boy|Patient|Other Child]",
          "The {plain}",
        ]
      plain_endings: [man, wife, mouth, fingers, skin]
      style: So Called
    - id: spirit
      noun: ghost
      forms:
        [
          "[Poor|Wet|Little|Knocking|Whistling] {given}",
          "The {town} [Bride|Nurse|Drummer|Passenger]",
          "The Late Mrs. {founder}",
        ]
      style: "Late of {town}"
    - {
        id: mount,
        noun: horse,
        forms: [{ text: "{given}", weight: 2 }, "[Old|Black|Steady|Blind] {given}", "{founder's} [Gray|Cob|Fancy]"],
      }
    - id: ship
      forms:
        [
          "The [Good|Young|Faithful|Gentle] {given}",
          "The {town} [Packet|Belle|Trader]",
          "{founder's} [Promise|Providence|Venture]",
          "The [Northern|Homeward|Constant] {animal}",
        ]
    - {
        id: airship,
        noun: balloon,
        forms: ["The {founder} [Balloon|Aerostat]", "The [Polar|Aerial] {animal}", "The {town} Venture"],
        style: "Last Seen over {town}",
      }
    - {
        id: starship,
        noun: projectile,
        forms: ["The {founder} [Projectile|Sphere|Apparatus]"],
        style: Patent Applied For,
      }
    - id: wagon
      noun: carriage
      forms:
        ["The {town} [Mail|Sleeper|Night Coach|Omnibus]", "{founder's} [Hearse|Van|Fly]", "[Black|Old|Slow] {given}"]
  any_thing:
    forms: ["The {town} {noun}"]
