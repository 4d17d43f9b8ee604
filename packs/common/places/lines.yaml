places:
  populations:
    city: { from: 9000, to: 40000 }
    town: { from: 900, to: 5000 }
    village: { from: 80, to: 500 }
    stronghold: { from: 40, to: 300 }
    inn: { from: 3, to: 9 }
    temple: { from: 4, to: 20 }
    hall: { from: 8, to: 30 }
  nouns:
    region: region
    city: city
    town: town
    village: village
    stronghold: stronghold
    ruin: ruin
    cave: cave
    wilds: wilderness
    landmark: landmark
    inn: inn
    temple: temple
    hall: hall
  lines:
    plain_stem:
      - "{head}[ley|den|ton|wick|combe|mark|holm|by]"
      - when: { type: [ruin, cave, wilds, landmark, stronghold, region] }
        weight: 2
        text: "{head}"
    crowded_name:
      - "[Upper|Nether|Little|Great|East|West|North|South|New|Far] {place}"
    head:
      - text:
          [
            Amber,
            Anvil,
            Barrow,
            Beacon,
            Bell,
            Bitter,
            Black,
            Bright,
            Broad,
            Candle,
            Chalk,
            Clay,
            Cold,
            Crook,
            Crow,
            Dun,
            Ember,
            Fair,
            Far,
            Fox,
            Gall,
            Gray,
            Hallow,
            Harrow,
            Hawk,
            Kettle,
            Lang,
            Marl,
            Marrow,
            Nether,
            Quarrel,
            Raven,
            Red,
            Rook,
            Stan,
            Still,
            Tallow,
            Thorn,
            Tinder,
            White,
            Wolf,
            Wren,
          ]
      - when: { site: [harbour, estuary, shore] }
        weight: 3
        text:
          [
            Brine,
            Cockle,
            Gale,
            Gannet,
            Gull,
            Herring,
            Kelp,
            Limpet,
            Mussel,
            Salt,
            Seal,
            Shingle,
            Skerry,
            Spray,
            Storm,
            Tern,
            Tide,
            Whelk,
            Wrack,
          ]
      - when: { site: [ford, lakeside, estuary, marsh] }
        unless: { biome: desert }
        weight: 3
        text:
          [
            Alder,
            Crane,
            Cress,
            Eel,
            Heron,
            Mill,
            Osier,
            Otter,
            Pike,
            Reed,
            Rush,
            Sallow,
            Sedge,
            Swan,
            Teal,
            Willow,
            Withy,
          ]
      - when: { biome: forest }
        weight: 3
        text:
          [
            Ash,
            Aspen,
            Beech,
            Birch,
            Boar,
            Briar,
            Brock,
            Elder,
            Elm,
            Fern,
            Hart,
            Hazel,
            Hollin,
            Linden,
            Oak,
            Owl,
            Rowan,
            Stag,
            Yew,
          ]
      - when: { biome: grassland }
        weight: 3
        text:
          [
            Apple,
            Barley,
            Clover,
            Corn,
            Fallow,
            Fennel,
            Flax,
            Gander,
            Hay,
            Honey,
            Lark,
            Loam,
            Mallow,
            Oat,
            Oxen,
            Poppy,
            Rye,
            Sorrel,
            Tansy,
            Yarrow,
          ]
      - when: { biome: [hills, mountains] }
        weight: 3
        text: [Bracken, Cairn, Cloud, Eagle, Flint, Gorse, Heather, High, Ram, Scree, Shale, Slate, Whin, Wind]
      - when: { biome: [taiga, tundra, ice] }
        weight: 3
        text: [Bear, Elk, Fir, Frost, Hoar, Larch, Lichen, Marten, North, Pine, Rime, Sleet, Snow, Winter]
      - when: { biome: [desert, steppe] }
        weight: 3
        text: [Adder, Bone, Burnt, Dust, Glass, Jackal, Kite, Ochre, Sand, Scorch, Sun, Thirst, Thistle]
      - when: { biome: jungle }
        weight: 3
        text: [Cane, Fever, Fig, Green, Liana, Mango, Monkey, Orchid, Palm, Parrot, Pepper, Rain, Vine]
    marked:
      - when: { mark: conquest, holder: government }
        text:
          - "It has been run by {faction} since {event}, {years} ago, and still sounds like the other side."
      - when: { mark: ruin }
        text:
          - "It has been a ruin since {event}, {years} ago."
          - "The end came with {event}, {years} ago."
          - "The place fell {years} ago, in {event}."
      - when: { mark: refuge }
        text:
          - "Most of its families descend from refugees who came {years} ago, and it has never turned anyone away."
          - "Refugees settled here {years} ago, and some houses still keep the key to a door that is gone."
          - "People who had lost their homes came here {years} ago, meaning to stay one winter, and their quarter is still called the Camp."
      - when: { mark: hardship }
        text:
          - "People here date things from before or after {event}."
          - "It has never got back to the size that it was before {event}."
          - "Each year it keeps a day of silence for {event}, and a night of drinking."
      - when: { mark: grudge }
        text:
          - "It is {years} since {event}, and some families still do not speak because of it."
          - "Outsiders know it mainly for {event}, which nobody here will discuss."
          - "Everyone here has an opinion on {event}, and chooses where to drink accordingly."
          - "A memorial to {event} has been voted, but not what it should say."
          - "Visitors who ask about {event} find that the inn is full."
      - when: { mark: alliance }
        text:
          - "It has had friends over the border ever since {event}, and keeps a spare bed for them."
          - "It keeps the anniversary of {event} as its chief holiday."
      - when: { mark: peace }
        text:
          - "It shows visitors the table on which {event} was signed, and has two more in store."
          - "It has thought well of itself ever since {event} was agreed here."
    approach:
      - when: { way: [road, trail], type: [ruin, cave] }
        text:
          - "People in {neighbour} will point out the path, but will not come along."
          - "The last house on the way is in {neighbour}."
      - when: { way: [road, trail], type: [wilds, landmark] }
        text:
          - "The nearest bed is in {neighbour}."
          - "Guides can be hired in {neighbour}."
          - "Visitors start from {neighbour}, where they are told not to."
          - "Anyone going there buys supplies in {neighbour}."
      - when: { way: sea }
        text:
          - "It is reached by boat from {neighbour}."
    unpeopled:
      - "Nobody lives in this country. It has a name because the people who pass through need something to call the worst part of the journey."
      - "This stretch has been claimed several times and settled never. The markers of each claim stand within sight of one another."
      - "Maps leave this country mostly blank, and for once they are accurate."
    unpeopled_trouble:
      - "A survey party went in a month ago, with supplies for two weeks."
      - "Someone has bought the whole of it, for far more than it can be worth."
      - "Lights have been seen in it, in a row, as if along a street."
    plain: ["{Place} is {a sort}."]
    plain_trade: ["It lives on {trade}."]
    plain_trouble:
      - "Travelers have stopped coming back from here, and nobody yet knows why."
      - "Strangers have been asking the way here, and paying too well for the answer."
    world_name:
      - when: { landform: coast }
        text: ["The {stem} Coast", "The {stem} Shore"]
      - when: { landform: island }
        text: ["The Isle of {stem}", "{stem} Island"]
      - when: { landform: archipelago }
        text: ["The {stem} Isles", "The {stem} Islands"]
      - when: { landform: continent }
        text: ["The Realms of {stem}", "The Lands of {stem}", "Greater {stem}"]
      - when: { landform: inland }
        text: ["The Vale of {stem}", "The {stem} Basin"]
      - when: { landform: sector }
        text:
          - "The {stem} [Sector|Reach|Expanse]"
    world:
      - when: { landform: coast }
        text:
          - "This is {weather} coast, where every river and most roads lead down to the sea."
      - when: { landform: island }
        text:
          - "This is {weather} island, large enough that some who live on it have never seen the sea."
      - when: { landform: archipelago }
        text:
          - "This is {weather} scatter of islands, where a boat matters more than a horse."
      - when: { landform: continent }
        text:
          - "This is {weather} continent, and few people have seen both ends of it."
      - when: { landform: inland }
        text:
          - "This is {weather} country far from any sea, where all the rivers run inwards."
      - when: { landform: sector }
        text:
          - "This is a sector of scattered stars, where nothing travels faster than the ships on its lanes."
    weather:
      - when: { climate: temperate }
        text: ["a green, rainy", a mild]
      - when: { climate: cold }
        text: [a cold, "a cold, wind-scoured"]
      - when: { climate: tropical }
        text: ["a hot, wet", a tropical]
      - when: { climate: arid }
        text: [a dry, a sun-baked]
      - when: { climate: varied }
        text: [a vast]
    world_powers:
      - when: { rival: false }
        text: ["It is held by {powers}."]
      - when: { rival: true, pair: true }
        text:
          - "It is divided between {powers}, and there is old blood between them."
      - when: { rival: true, pair: false }
        text:
          - "It is divided between {powers}, and there is old blood between {faction} and {rival}."
          - "It is divided between {powers}, and the quiet between {faction} and {rival} is not expected to last."
    world_start:
      - "A traveler's road begins at {start}."
      - "Newcomers start from {start}, and the country grows more dangerous with every day's travel from there."
    grim: [Hungry, Silent, Weeping, Blind, Gray, Crooked, Shuttered, Nameless, Widow's, Cold, Black, Fallen]
    trouble:
      - when: { rival: true }
        text:
          - "Someone here has been reporting to {rival}, and the search for them is doing more harm than they did."
  phrases:
    - words: [islands, isles, atoll, island chain, chain of islands]
      sets: { landform: archipelago }
    - words: [isle]
      sets: { landform: island }
    - words: [coastal, coastline, shore, peninsula, seaboard, fjord]
      sets: { landform: coast }
    - words: [landlocked, valley, basin, heartland, highland]
      sets: { landform: inland }
    - words: [star sector, galaxy, star cluster, star system, sector, space]
      sets: { landform: sector, genre: scifi }
    - words: [frozen, icy, arctic, snowy, northern, polar, wintry, tundra]
      sets: { climate: cold }
    - words: [desert, dry, parched, sandy, scorched]
      sets: { climate: arid }
    - words: [jungle, hot, humid, steamy, rainforest]
      sets: { climate: tropical }
    - words: [mild, green, rainy, forested]
      sets: { climate: temperate }
    - words: [tiny, little, region, county, province]
      sets: { size: small }
    - words: [huge, vast, big, enormous, sprawling, empire]
      sets: { size: large }
    - words: [viking, norse]
      sets: { cultures: nordic }
    - words: [town, village, city, settlement, land, map, kingdom, realm, country, port, people]
      sets: {}
