leave_out:
  tags: [plain]
  keys:
    - places.sorts.*.text
    - places.sorts.*.trouble
    - places.lines.marked
    - places.lines.approach
    - places.lines.world_name
    - places.lines.world
    - places.lines.world_powers
    - places.lines.world_start
    - places.sorts.*.name
    - places.lines.head
    - places.lines.plain_stem
    - places.lines.crowded_name
    - places.lines.grim
places:
  populations:
    city: { from: 1500, to: 5000 }
    town: { from: 300, to: 1200 }
    village: { from: 60, to: 250 }
    stronghold: { from: 30, to: 150 }
  nouns: { village: settlement, stronghold: fort, wilds: waste, inn: roadhouse, temple: chapel }
  lines:
    plain_stem: ["{family}", "{old_name}"]
    old_name:
      [
        Ashland,
        Bellwood,
        Brookhaven,
        Cedarvale,
        Clearwater,
        Crestview,
        Eastgate,
        Elmhurst,
        Fairmont,
        Glenwood,
        Greenbrier,
        Hillcrest,
        Kingsley,
        Larkspur,
        Maplewood,
        Meridian,
        Northgate,
        Oakmont,
        Parkway,
        Pleasanton,
        Ridgeway,
        Rosedale,
        Southfield,
        Summerhill,
        Sunnyside,
        Westbrook,
        Willowdale,
      ]
    crowded_name: ["[New|Upper|Lower|Little|Far|North|South|East|West] {place}"]
    head:
      - text:
          [
            Axle,
            Boxcar,
            Brick,
            Cable,
            Chrome,
            Cinder,
            Copper,
            Crow,
            Culvert,
            Diesel,
            Gasket,
            Girder,
            Gravel,
            Hubcap,
            Kettle,
            Lime,
            Magnet,
            Mule,
            Piston,
            Pylon,
            Rebar,
            Rivet,
            Rust,
            Solder,
            Sprocket,
            Tar,
            Tarp,
            Thistle,
            Tin,
            Wire,
          ]
      - {
          when: { site: [harbour, estuary, shore] },
          weight: 2,
          text: [Anchor, Ballast, Barnacle, Bilge, Buoy, Gull, Hull, Keel, Kelp, Salt, Tanker],
        }
      - {
          when: { site: [ford, lakeside, estuary, marsh] },
          unless: { biome: desert },
          weight: 2,
          text: [Barge, Carp, Catfish, Cattail, Heron, Mud, Silt, Sluice, Willow],
        }
      - { when: { biome: [forest, jungle] }, weight: 2, text: [Bramble, Creeper, Hog, Ivy, Kudzu, Moss, Stump, Sumac] }
      - { when: { biome: grassland }, weight: 2, text: [Bean, Clover, Harrow, Ragweed, Sorghum, Tractor, Turnip] }
      - { when: { biome: [taiga, tundra, ice] }, weight: 2, text: [Antler, Frost, Husky, Sleet, Spruce, Stove, Wolf] }
      - { when: { biome: [desert, steppe] }, weight: 2, text: [Alkali, Bone, Buzzard, Coyote, Dust, Glass, Scorch] }
    # Many a settlement is called after the nearest thing that could still be read.
    roadsign:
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
        Garden Center,
        Free Parking,
        Open Late,
        Rest Area,
        Deer Crossing,
        Wrong Way,
        Exact Change,
        Deliveries,
        Overflow,
        Tollgate,
        Layover,
        Frontage,
        Turnaround,
        Assembly Point,
        Visitor Parking,
      ]
    quayside:
      [
        No Wake,
        Live Bait,
        Departures,
        Customs,
        Max Load,
        Muster Station,
        Duty Free,
        Fuel Dock,
        "Berth {number}",
        "Pier {number}",
      ]
    family:
      [
        Acosta,
        Amos,
        Baker,
        Boone,
        Calloway,
        Chavez,
        Dunlap,
        Esparza,
        Fenn,
        Garrity,
        Greer,
        Haddad,
        Hobbs,
        Ibarra,
        Jessup,
        Keller,
        Kemp,
        Lomax,
        Mabry,
        Nguyen,
        Novak,
        Okafor,
        Ortega,
        Pruitt,
        Quinn,
        Rudd,
        Singh,
        Soto,
        Tolliver,
        Varga,
        Wade,
        Whitlock,
        Yoder,
        Zamora,
      ]
    number: [Two, Four, Five, Six, Nine, Eleven, Twelve, Fourteen, Sixteen, Nineteen, Thirty, Forty, Sixty, Ninety]
    ore: [Coal, Copper, Lead, Slag, Sulfur, Zinc]
    holy: [Clean Rain, Last Broadcast, All Clear, Green Shoot, Second Sunrise, Open Door, Long Count, Missing]
    sign: [Canteen, Dipstick, Goat, Hubcap, Jerrycan, Mule, Muffler, Radiator, Spare, Tire]
    sign_kind: [Bald, Dry, Flat, Full, Last, Lucky, Patched, Two-Headed]
    marked:
      - when: { mark: grudge }
        text:
          - "Visitors are asked at the gate what they have heard about {event}, and are lodged according to the answer."
          - "Both sides in {event} still draw water here, at different hours."
      - when: { mark: hardship }
        text:
          - "The names from {event} are punched into license plates along the gate."
          - "It counts its years from {event}, having lost track of the other kind."
      - when: { mark: conquest, holder: government }
        text:
          - "It has paid tribute to {faction} since {event}, and keeps the old flag in a freezer."
          - "It fell to {faction} in {event}, {years} ago, and the patch in the wall is a different color."
      - when: { mark: stalemate }
        text:
          [
            "The trucks that came for it in {event} are now part of the wall.",
            "It held out through {event}, and still digs lead from the gate to recast.",
          ]
      - when: { mark: ruin }
        text:
          - "People held on here until {event}, {years} ago."
          - "Nobody has lived here since {event}."
          - "Its last tenants were lost to {event}, and their bean rows still come up."
          - "A warning about {event} is painted at the entrance, and is touched up by whoever passes."
          - "It has been left to the weeds for the {years} since {event}."
          - "It came through the collapse, but not through {event}."
          - "Traders crossed it off their maps after {event}."
      - when: { mark: refuge }
        text:
          [
            "Its first families walked here {years} ago, and the cart that they pulled is kept under a roof.",
            "It was founded by refugees {years} ago, and by its first law turns nobody away before morning.",
          ]
      - when: { mark: [hardship, grudge] }
        text:
          - "It is {years} since {event}, and the story is still told to children as a rule."
          - "Since {event} it has kept a second, secret store of everything."
          - "There are people here who have not spoken since {event}, and stand guard together every night."
      - when: { mark: [peace, alliance] }
        text:
          [
            "What was promised in {event} is painted on a billboard outside, so that nobody can forget.",
            "It has counted as neutral ground since {event}, and does well out of that.",
          ]
    approach:
      - when: { way: [road, trail], type: [wilds, landmark] }
        text:
          - "The lookout at {neighbour} keeps a log of any smoke seen here."
          - "Convoys from {neighbour} go past with the windows up."
          - "The way from {neighbour} follows a line of dead pylons."
          - "A radio carried here can just reach {neighbour}, at night."
          - "There is a cache on the track from {neighbour}, and the rule is to leave as much as one takes."
      - when: { way: [road, trail], type: [ruin, cave] }
        text:
          - "Crews from {neighbour} draw lots for who goes in first."
          - "An old woman in {neighbour} knows the way around inside, and charges by the question."
          - "Children in {neighbour} are told that they will be left here if they waste water."
          - "Rope and lamps can be borrowed in {neighbour}, against a pair of boots."
      - when: { way: [road, trail], type: stronghold }
        text:
          - "Its patrols go as far as {neighbour}, and eat there without paying."
          - "Anyone coming from {neighbour} should stop at the painted line and wait to be called."
          - "It trades with {neighbour} once a month, by basket, over the wall."
      - when: { way: [road, trail] }
        unless: { type: stronghold }
        text:
          - "The last safe water is at {neighbour}."
          - "Guides from {neighbour} will come as far as they can see it."
          - "Anyone who has been here is scrubbed down before being let back into {neighbour}."
          - "The track from {neighbour} is marked with hubcaps, shiny side toward home."
          - "A tenth of anything found here is claimed by {neighbour}."
          - "In {neighbour} they sell maps of it, no two alike."
          - "The road from {neighbour} is passable by mule, or by truck with a day's digging."
          - "Young people from {neighbour} come here once, alone, to be counted as grown."
          - "People banished from {neighbour} are pointed this way."
          - "Travelers leave their names at the gate of {neighbour}, and their goods are shared out after thirty days."
          - "A flare fired here can be seen from {neighbour}, though nobody will come."
      - when: { way: sea }
        text: ["Boats from {neighbour} will land a party, for a share.", "It is a hard row from {neighbour}."]
    trouble:
      - when: { type: [city, town, village] }
        text:
          - "A stranger has arrived with the deed to the whole {noun}, and forty friends who believe in property."
          - "A child has been born here with six fingers, and the founders' law on that has never been repealed."
          - "Someone has been leaving the small gate unbarred at night, and nothing has come in yet."
          - "A woman given up for dead nine years ago has come back, and her share, her bed and her husband have all been reassigned."
      - when: { rival: true }
        text:
          - "A hidden radio has been found in the {noun}, tuned to the channel used by {rival}."
          - "A deserter from {rival} is at the gate, offering the date of an attack in return for a bed."
      - when: { holder: government }
        text:
          - "This year {faction} asked for ten workers in place of grain, and the lots are to be drawn on Sunday."
          - "A collector from {faction} has died here of natural causes, and nobody expects that to be believed."
      - when: { way: road }
        text:
          - "The evening radio check from {neighbour} has been missed three nights running."
          - "The truck from {neighbour} has rolled up to the gate with its load untouched and the cab empty."
          - "A man banished from {neighbour} has been living here under another name, and has just been elected."
      - when: { way: sea }
        text: ["The boat from {neighbour} came within hail, then turned around and left."]
      - "The last person who remembers the old world is dying, and wants to correct something that she has always told them."
      - when: { tone: grim }
        text: ["Travelers who stop here alone have not been reaching the next town, and boots are very cheap here."]
      - when: { tone: cosy }
        unless: { tone: grim }
        text: ["Someone has found a tin of cocoa, and the {noun} has been meeting for a week about how to share it."]
      - when: { tone: wry }
        text:
          [
            "The {noun}'s founding law has turned out to be the rules of a homeowners' association, and a faction wants them enforced.",
          ]
    world_name:
      - { when: { landform: coast }, text: ["The {stem} Coast"] }
      - { when: { landform: island }, text: ["{stem} Island"] }
      - { when: { landform: archipelago }, text: ["The {stem} Islands"] }
      - { when: { landform: inland }, text: ["The {stem} Basin"] }
      - "The {stem} [Remainder|Territories]"
    world:
      - {
          when: { landform: coast },
          text: ["This is {weather} coast, some miles inland of where the old maps put it."],
        }
      - {
          when: { landform: island },
          text: ["This is {weather} island, which has heard nothing from the mainland since the last ferry left."],
        }
      - {
          when: { landform: archipelago },
          text: ["This is {weather} scatter of islands, which the old maps show as hills."],
        }
      - {
          when: { landform: continent },
          text: ["This is {weather} continent that could once be crossed in an afternoon, and now takes a year."],
        }
      - {
          when: { landform: inland },
          text:
            [
              "This is {weather} country far from any sea, where people live on what was in transit when the trucks stopped.",
            ],
        }
    world_powers:
      - { when: { rival: false }, text: ["What is left is held by {powers}."] }
      - {
          when: { rival: true, pair: true },
          text: ["What is left is split between {powers}, and both are saving ammunition."],
        }
      - {
          when: { rival: true, pair: false },
          text: ["What is left is split between {powers}, and the next war will be between {faction} and {rival}."],
        }
    world_start:
      [
        "The road starts at {start}, and gets worse.",
        "Newcomers fill their canteens at {start}, the last place where that is simple.",
      ]
