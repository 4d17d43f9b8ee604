leave_out:
  tags: [plain]
  keys:
    - places.sorts.*.text
    - places.sorts.*.trouble
    - places.sorts.region.name
    - places.sorts.falls.name
    - places.sorts.tundra.name
    - places.lines.head
    - places.lines.plain_stem
    - places.lines.marked
    - places.lines.approach
    - places.lines.world_name
    - places.lines.world
    - places.lines.world_powers
    - places.lines.world_start
places:
  populations:
    town: { from: 1500, to: 6000 }
    village: { from: 200, to: 900 }
    stronghold: { from: 100, to: 500 }
  nouns: { stronghold: fort, temple: church, wilds: waste }
  lines:
    plain_stem: ["{head}[wick|combe|holm|by|moor]"]
    head:
      - text:
          [
            Ash,
            Barrow,
            Bell,
            Bitter,
            Black,
            Candle,
            Chalk,
            Clay,
            Cold,
            Crook,
            Crow,
            Dun,
            Gall,
            Gaunt,
            Grim,
            Hallow,
            Harrow,
            Hob,
            Lang,
            Lych,
            Marl,
            Marrow,
            Mold,
            Nettle,
            Pale,
            Raven,
            Rook,
            Sallow,
            Shuck,
            Stan,
            Still,
            Tallow,
            Thorn,
            Wether,
            Wren,
          ]
      - {
          when: { site: [harbour, estuary, shore] },
          weight: 2,
          text: [Brine, Cockle, Gannet, Gull, Herring, Kelp, Limpet, Salt, Seal, Shingle, Whelk, Wrack],
        }
      - {
          when: { site: [ford, lakeside, estuary, marsh] },
          unless: { biome: desert },
          weight: 2,
          text: [Alder, Eel, Heron, Leech, Mill, Osier, Pike, Reed, Rush, Sedge, Withy],
        }
      - {
          when: { biome: [forest, grassland] },
          weight: 2,
          text: [Briar, Elder, Elm, Fallow, Hare, Hazel, Hemlock, Owl, Rue, Rye, Tansy, Yarrow, Yew],
        }
      - {
          when: { biome: [hills, mountains] },
          weight: 2,
          text: [Bracken, Cairn, Flint, Gorse, Ram, Shale, Slate, Whin],
        }
      - {
          when: { biome: [taiga, tundra, ice] },
          weight: 2,
          text: [Fir, Frost, Hoar, Larch, Marten, Rime, Winter, Wolf],
        }
      - { when: { biome: [desert, steppe] }, weight: 2, text: [Adder, Bone, Burnt, Dry, Dust, Kite, Sand, Thistle] }
      - { when: { biome: jungle }, weight: 2, text: [Cane, Fever, Fig, Moth, Rain, Vine] }
    family:
      [
        Abernathy,
        Ashcombe,
        Blackwood,
        Carrow,
        Chalfont,
        Coyle,
        Crale,
        Dacre,
        Dunnock,
        Ellery,
        Fanshawe,
        Garrick,
        Gault,
        Greave,
        Hallam,
        Harbin,
        Hatherley,
        Ingram,
        Jessamy,
        Kemble,
        Lathom,
        Loame,
        Maddern,
        Marchbank,
        Mordaunt,
        Nettleship,
        Orne,
        Pardoe,
        Peverell,
        Quarles,
        Rathe,
        Sable,
        Scrope,
        Stroud,
        Tarleton,
        Thrale,
        Tolland,
        Underhay,
        Vane,
        Verrill,
        Wardlaw,
        Whitlow,
        Winslade,
        Yelland,
      ]
    saint:
      [
        Agnes,
        Anselm,
        Audrey,
        Bride,
        Clement,
        Cuthbert,
        Dunstan,
        Dymphna,
        Elmo,
        Giles,
        Hilda,
        Jude,
        Lazarus,
        Lucy,
        Odile,
        Osyth,
        Roch,
        Swithin,
        Ursula,
        Vitus,
        Walburga,
      ]
    ore: [Iron, Tin, Lead, Cinder, Slag, Coal, Shale, Soot]
    holy: [Patient, Veiled, Sleeping, Second, Unopened, Returning, Silent]
    relic: [Lamp, Door, Shepherd, Bride, Guest, Well, Vigil]
    sign: [Bell, Candle, Hare, Hound, Key, Lamb, Lantern, Magpie, Mermaid, Owl, Ram, Sexton, Sickle, Spade, Whistle]
    sign_kind: [Black, Blind, Drowned, Gray, Last, Lost, Patient, Quiet, Sleeping, White]
    marked:
      - when: { mark: conquest, holder: government }
        text:
          - "It has been under {faction} since {event}, and the officials sent to it all ask for transfers."
          - "It passed to {faction} in {event}, {years} ago, and its old records were burned unread."
      - when: { mark: stalemate }
        text:
          - "It held out through {event}, and has never said what it promised, or to whom."
          - "Its memorial to {event} lists the dead of both sides, and a third column."
      - when: { mark: ruin }
        text:
          - "It has stood empty for the {years} since {event}."
          - "Nobody has lived here, so far as is known, since {event}."
          - "It was shut up after {event}, {years} ago."
          - "No rates have been paid on it since {event}."
          - "The road to it has not been mended since {event}, {years} ago."
          - "It was left off the county map after {event}."
          - "It has been for sale ever since {event}."
      - when: { mark: refuge }
        text:
          [
            "Its oldest families arrived together {years} ago, and still keep a packed trunk in the hall.",
            "Its founders came {years} ago, and brought their dead with them.",
          ]
      - when: { mark: [hardship, grudge] }
        text:
          - "Strangers who ask about {event} are told the time of the next train."
          - "It is {years} since {event}, and the newspaper's file for that month is missing."
          - "On the anniversary of {event} the shops shut, and nobody gives a reason."
          - "Its children have a skipping rhyme about {event}, with details that never came out."
          - "Everyone over a certain age remembers {event}, in exactly the same words."
      - when: { mark: [peace, alliance] }
        text:
          [
            "The room that was used for {event} is kept locked, and aired once a year.",
            "A plaque records {event}, and has been reworded twice.",
          ]
    approach:
      - when: { way: [road, trail], type: stronghold }
        text:
          - "Its washing is done in {neighbour}, by women who are paid extra."
          - "Its officers dine in {neighbour} on Saturdays, and sit with their backs to the wall."
          - "The undertaker in {neighbour} has the contract, and has lately bought a second horse."
      - when: { way: [road, trail], type: [wilds, cave] }
        text:
          - "Search parties are got up in {neighbour}, and it takes some time to find volunteers."
          - "The only guide in {neighbour} is deaf, and says that it is a great advantage."
          - "The last house on the way from {neighbour} keeps a lamp in the window, and its door barred."
          - "The chemist in {neighbour} sells a map of it, with one part left blank by request."
      - when: { way: [road, trail], type: [ruin, cave, landmark] }
        text:
          - "The key is kept by a widow in {neighbour}, who will want it back before dark."
          - "Children in {neighbour} dare each other to go and touch it, and are counted afterward."
          - "The vicar of {neighbour} has written a pamphlet about it, and has since tried to buy back the copies."
          - "Dogs brought from {neighbour} lie down in the road about half a mile short."
      - when: { way: [road, trail] }
        unless: { type: stronghold }
        text:
          - "A driver from {neighbour} will go most of the way, and wait until four."
          - "The nearest telegraph is at {neighbour}."
          - "People in {neighbour} give clear directions to it, and ask to be paid first."
          - "The inn at {neighbour} will pack a lunch for visitors, and holds their luggage for a year."
          - "It is a long walk from {neighbour}, and should be started early."
          - "The path from {neighbour} is signposted only in the homeward direction."
          - "Inquests on those found here are held at {neighbour}."
          - "Lanterns can be hired in {neighbour}, against a large deposit."
          - "In {neighbour} they have another name for it, which they do not use after dark."
          - "The carrier from {neighbour} goes four miles around to avoid it."
          - "The photographer in {neighbour} has one view of it, and keeps that in a drawer."
          - "The constable at {neighbour} likes to be told before anyone goes."
      - when: { way: sea }
        text:
          [
            "A boatman from {neighbour} will land visitors, but stands off until they wave.",
            "It is reached by boat from {neighbour}, fare payable both ways in advance.",
          ]
    trouble:
      - when: { holder: government }
        text:
          - "A census taker for {faction} has counted the {noun} three times, and gets a larger number after dark."
          - "An order has come from {faction} to open one grave, and the whole {noun} has turned out to stand on it."
      - when: { way: road }
        text:
          - "The coach from {neighbour} has come in with its passengers asleep, and it has not been possible to wake them."
          - "A bride from {neighbour} has written home that she is very happy, every day, in the same words."
          - "People from {neighbour} have been arriving with handcarts, and will say only that they felt like a change."
      - when: { way: sea }
        text:
          [
            "The boat from {neighbour} has brought the mail as usual, soaked through, a week after she was reported sunk.",
          ]
      - "A house has appeared between numbers twelve and fourteen, and the neighbors say that it has always been there."
      - "The photographer has shut his shop, because of who keeps turning up in the family groups."
      - "A widow has been seen buying her late husband's tobacco again."
      - when: { tone: grim }
        text: ["A man was hanged here in spring for three killings, and there has been a fourth, with his thumbprint."]
      - when: { tone: cosy }
        unless: { tone: grim }
        text:
          [
            "The ghost at the lending library has started recommending books, and the librarian disagrees with its taste.",
          ]
      - when: { tone: wry }
        unless: { tone: grim }
        text: ["The secret society has split, and both halves have booked the crypt for the same night."]
    world_name:
      - { when: { landform: coast }, text: ["The {stem} Coast", "The {stem} Shore"] }
      - { when: { landform: island }, text: ["The Isle of {stem}", "{stem} Island"] }
      - { when: { landform: archipelago }, text: ["The {stem} Isles", "The {stem} Islands"] }
      - { when: { landform: continent }, text: ["The {stem} [Provinces|Dominions]"] }
      - { when: { landform: inland }, text: ["The Vale of {stem}", "The {stem} Valley"] }
      - "{stem} County"
    world:
      - {
          when: { landform: coast },
          text: ["This is {weather} coast at the far end of a branch line, where more is washed up than is ever lost."],
        }
      - {
          when: { landform: island },
          text: ["This is {weather} island, served by one steamer, which sells few return tickets."],
        }
      - {
          when: { landform: archipelago },
          text: ["This is {weather} scatter of islands, and no two charts agree on how many."],
        }
      - {
          when: { landform: continent },
          text:
            [
              "This is {weather} continent, newly crossed by rail and wire, and the lines have been laid over a good deal that was better left alone.",
            ],
        }
      - {
          when: { landform: inland },
          text: ["This is {weather} country far from any sea, though the plow keeps turning up shells."],
        }
    world_powers:
      - { when: { rival: false }, text: ["It is administered, by daylight, by {powers}."] }
      - {
          when: { rival: true, pair: true },
          text: ["It is divided between {powers}, and each has something on the other."],
        }
      - {
          when: { rival: true, pair: false },
          text: ["It is divided between {powers}, and no letter has passed between {faction} and {rival} for years."],
        }
    world_start:
      - "Visitors get down at {start}, and are advised to go no further."
      - "The journey begins at {start}, the last place where things are much as they seem."
