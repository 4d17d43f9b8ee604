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
    city: { from: 60000, to: 250000 }
    town: { from: 8000, to: 35000 }
    village: { from: 1200, to: 6000 }
    stronghold: { from: 300, to: 2500 }
  nouns: { village: town, stronghold: facility, ruin: site, inn: place, temple: church, hall: building }
  lines:
    plain_stem: [{ weight: 3, text: "{family}" }, "{head} [Creek|Rock]"]
    crowded_name: ["[North|South|East|West|New|Upper|Lower] {place}"]
    head:
      - text:
          [
            Arrow,
            Bell,
            Blue,
            Bright,
            Clay,
            Clear,
            Crown,
            Eagle,
            Fair,
            Fox,
            Glen,
            Grand,
            Green,
            Hawk,
            High,
            Liberty,
            Long,
            Pleasant,
            Red,
            Rock,
            Rose,
            Silver,
            Spring,
            Stone,
            Union,
            White,
          ]
      - {
          when: { site: [harbour, estuary, shore] },
          weight: 3,
          text: [Anchor, Clam, Driftwood, Gull, Osprey, Oyster, Salt, Seal, Shell, Tern],
        }
      - {
          when: { site: [ford, lakeside, estuary, marsh] },
          unless: { biome: desert },
          weight: 3,
          text: [Alder, Bass, Beaver, Crane, Heron, Mill, Otter, Reed, Swan, Trout, Willow],
        }
      - {
          when: { biome: forest },
          weight: 3,
          text: [Ash, Beech, Cedar, Chestnut, Deer, Elm, Fern, Hickory, Laurel, Maple, Oak, Walnut],
        }
      - {
          when: { biome: grassland },
          weight: 3,
          text: [Apple, Bloom, Cherry, Clover, Meadow, Orchard, Plum, Prairie, Wheat],
        }
      - { when: { biome: [hills, mountains] }, weight: 3, text: [Cloud, Flint, Granite, Marble, Slate] }
      - {
          when: { biome: [taiga, tundra, ice] },
          weight: 3,
          text: [Bear, Birch, Caribou, Elk, Frost, Loon, Moose, Pine, Spruce, Wolf],
        }
      - {
          when: { biome: [desert, steppe] },
          weight: 3,
          text: [Antelope, Cactus, Coyote, Dry, Juniper, Mesa, Sage, Sun, Yucca],
        }
      - { when: { biome: jungle }, weight: 3, text: [Cane, Cypress, Lime, Mango, Orchid, Palm, Parrot] }
    family:
      [
        Abbott,
        Alvarado,
        Ames,
        Barlow,
        Beaumont,
        Bixby,
        Brandt,
        Calder,
        Carver,
        Castillo,
        Colby,
        Conway,
        Dalton,
        Decker,
        Delgado,
        Dorsey,
        Dwyer,
        Eastman,
        Emery,
        Farley,
        Fowler,
        Gaines,
        Garza,
        Granger,
        Hadley,
        Harmon,
        Hollis,
        Ingalls,
        Jansen,
        Keller,
        Kimball,
        Kowalski,
        Lacey,
        Larkin,
        Lowell,
        Maddox,
        Mercer,
        Moreau,
        Navarro,
        Nolan,
        Norris,
        Ogden,
        Okada,
        Palmer,
        Prescott,
        Quincy,
        Ramsey,
        Renner,
        Sawyer,
        Sheridan,
        Sutter,
        Talbot,
        Thayer,
        Upton,
        Vance,
        Vickers,
        Walsh,
        Whitaker,
        Winslow,
        Yates,
      ]
    grace: [Bethel, Grace, Good Shepherd, New Hope, Open Door, Trinity, Living Water]
    sign: [Anchor, Arrow, Crown, Flamingo, Horseshoe, Moon, Owl, Parrot, Pony, Rooster, Spur, Star]
    sign_kind: [Blue, Golden, Lazy, Lucky, Red, Rusty, Silver]
    marked:
      - when: { mark: conquest, holder: government }
        text:
          - "It has been run by {faction} since {event}, and the new road signs keep getting shot."
          - "It passed to {faction} in {event}, {years} ago, and older residents still write the old address."
      - when: { mark: stalemate }
        text:
          [
            "Yard signs from {event} are still kept in its garages, in case.",
            "It stayed put through {event}, and is still paying the lawyers.",
          ]
      - when: { mark: ruin }
        text:
          - "It has been empty since {event}, {years} ago."
          - "The fence went up after {event}, and has been cut in the same place ever since."
          - "It has had four owners on paper since {event}, and no use."
          - "It was shut after {event}, and the lawsuits have now run for {years}."
          - "Every candidate since {event} has promised to do something with it."
          - "No taxes have been paid on it in the {years} since {event}."
          - "A plan to redevelop it has been announced about every five years since {event}."
      - when: { mark: refuge }
        text:
          [
            "Half its families were moved here {years} ago, and hold a reunion for a place that their grandchildren never saw.",
            "People who were resettled here {years} ago are still called the new families.",
          ]
      - when: { mark: [hardship, grudge] }
        text:
          - "Outsiders know it only for {event}, and residents have learned to say that they live nearby."
          - "It is {years} since {event}, and people still choose their mechanic by which side he was on."
          - "A podcast about {event} has brought it visitors that it does not want."
          - "It has been trying to agree on the wording of a plaque about {event} for years."
          - "Reporters come back on each round anniversary of {event}, and interview the same three people."
      - when: { mark: [peace, alliance] }
        text:
          [
            "The pen that signed {event} is on show in its library.",
            "It has called itself a conference destination ever since {event}.",
          ]
    approach:
      - when: { way: [road, trail], type: [landmark, cave], biome: [grassland, forest, steppe, hills] }
        text:
          - "A bus from {neighbour} will stop at the turnoff, if the driver is asked nicely."
          - "The schools in {neighbour} send a bus here every spring."
      - when: { way: [road, trail], type: [wilds, landmark] }
        text:
          - "It is on every postcard sold in {neighbour}, where few people have been."
          - "Cars left here overnight are reported to {neighbour} on the third day."
          - "A shop in {neighbour} rents out gear for the trip, and keeps a list of who has not brought it back."
          - "Its upkeep falls to {neighbour}, which has been trying to give it away."
      - when: { way: [road, trail], type: [ruin, cave] }
        text:
          - "Everyone who went to high school in {neighbour} has been out here at night."
          - "Phone directions from {neighbour} end at a locked gate, two miles short."
          - "A retired teacher in {neighbour} has the key, and will want to come along."
          - "The fire department in {neighbour} now sends a bill for rescues here."
      - when: { way: [road, trail], type: stronghold }
        text:
          - "Most of its staff live in {neighbour}, and do not talk about work."
          - "Visitors stay in {neighbour}, where the motel has a special rate."
          - "It is the reason that {neighbour} still has a supermarket."
      - when: { way: [road, trail] }
        unless: { type: stronghold }
        text:
          - "The last gas is in {neighbour}."
          - "The turnoff from {neighbour} is unmarked, because the sign keeps being stolen."
          - "Emergency calls from here go to {neighbour}, when they go through."
          - "The road from {neighbour} is paved for the first half."
          - "A tow from here to {neighbour} costs more than most cars are worth."
          - "The gas station in {neighbour} sells a photocopied map, which is better than the official one."
          - "A deputy from {neighbour} drives by about once a week."
          - "The nearest motel is in {neighbour}."
      - when: { way: sea }
        text:
          ["A charter boat from {neighbour} makes the trip, cash only.", "The ferry from {neighbour} calls on request."]
    trouble:
      - when: { type: [city, town, village] }
        text:
          - "A code inspector has been condemning houses along one street, and his cousin has been buying them."
          - "The youth league's treasurer has gambled away the season, and is trying to win it back before the first game."
          - "A woman who died here last month turns out to have been using the name of a child buried in the same cemetery."
          - "Someone has been calling old people in their grandchildren's voices, and knows things that only a neighbor would."
      - when: { rival: true }
        text:
          [
            "The biggest employer here has been offered ten years free of tax by {rival}, and wants a counteroffer by Friday.",
          ]
      - when: { holder: government }
        unless: { type: city }
        text:
          - "Auditors from {faction} arrive on Monday, and the records room flooded on Saturday."
          - "An emergency manager has been sent by {faction}, and has started selling the parks."
      - when: { way: road }
        text:
          - "Police here are seizing cash from drivers on the road from {neighbour}, and have just stopped the wrong one."
          - "A cyclist was killed on the road from {neighbour}, and the paint on the bicycle matches the {noun}'s own vehicles."
          - "A bus from {neighbour} has been dropping off homeless people at night, each with a one-way ticket and a sandwich."
      - when: { way: sea }
        text: ["The ferry from {neighbour} docked with one more car than it had drivers."]
      - "The election for mayor was decided by four votes, and a mail carrier has been found with a garage full of ballots."
      - "An anonymous account is posting one true secret about the {noun} every day, in alphabetical order."
      - "A man has been cleared after twenty-two years in prison, and has moved in across from the detective."
      - when: { tone: grim }
        text: ["Foster children placed here keep being listed as runaways, all from the same two homes."]
      - when: { tone: cosy }
        unless: { tone: grim }
        text: ["The pie contest has been won nine years running with what someone can now prove is a bought crust."]
      - when: { tone: wry }
        text: ["A dog has been elected mayor as a joke, and the charter gives the mayor real powers."]
    world_name:
      - { when: { landform: coast }, text: ["The {stem} Coast"] }
      - { when: { landform: island }, text: ["{stem} Island"] }
      - { when: { landform: archipelago }, text: ["The {stem} [Islands|Keys]"] }
      - { when: { landform: continent }, text: ["The {stem} [Federation|Commonwealth]"] }
      - { when: { landform: inland }, text: ["The {stem} [Valley|Basin]"] }
      - "Greater {stem}"
    world:
      - {
          when: { landform: coast },
          text: ["This is {weather} coast with one good highway, where the money stays within sight of the water."],
        }
      - {
          when: { landform: island },
          text:
            [
              "This is {weather} island, where everything costs a little more and anyone on the run has to get past the ferry.",
            ],
        }
      - {
          when: { landform: archipelago },
          text: ["This is {weather} chain of islands, held together by a ferry timetable."],
        }
      - {
          when: { landform: continent },
          text: ["This is {weather} continent, four days wide by truck, with the same six stores at every exit."],
        }
      - {
          when: { landform: inland },
          text: ["This is {weather} stretch of the interior, which most people have seen only from a plane."],
        }
    world_powers:
      - { when: { rival: false }, text: ["It is run by {powers}."] }
      - { when: { rival: true, pair: true }, text: ["It is split between {powers}, who speak only through lawyers."] }
      - {
          when: { rival: true, pair: false },
          text: ["It is split between {powers}, and there is always a lawsuit pending between {faction} and {rival}."],
        }
    world_start:
      ["The bus lets newcomers off at {start}.", "The story opens in {start}, and the stakes rise with the mileage."]
