# Each list is a slot for the patterns.
world:
  words:
    stem:
      [
        Abbots,
        Alder,
        Ash,
        Bitter,
        Black,
        Bram,
        Cold,
        Cran,
        Crow,
        Dun,
        Elder,
        Gall,
        Grims,
        Har,
        Hex,
        Holling,
        Kettle,
        Lang,
        Marl,
        Mould,
        Nether,
        Orms,
        Pen,
        Raven,
        Rook,
        Salt,
        Scar,
        Sedge,
        Skel,
        Stan,
        Thorn,
        Ulver,
        Wether,
        Wych,
        Yar,
      ]
    end: [bourne, bridge, by, combe, cote, fleet, ford, ham, hithe, ley, mouth, pool, port, stow, thorpe, wick]
    saint: [Agatha, Anne, Audrey, Botolph, Bride, Chad, Clement, Dunstan, Giles, Jude, Lucy, Osyth, Swithin]
    family:
      [
        Abney,
        Aldous,
        Ancrum,
        Bascombe,
        Bellamy,
        Carbury,
        Corbin,
        Dacre,
        Danvers,
        Ferris,
        Garrow,
        Gedney,
        Halloran,
        Harkness,
        Ingram,
        Jessop,
        Kimball,
        Lathom,
        Loring,
        Maule,
        Mordaunt,
        Orne,
        Pargeter,
        Quennell,
        Rusk,
        Sayle,
        Strake,
        Tarn,
        Thirlby,
        Vesey,
        Wardle,
        Winslow,
      ]
    ground:
      [
        Adder,
        Bittern,
        Candle,
        Curlew,
        Drover's,
        Gibbet,
        Hare,
        Lapwing,
        Leech,
        Parson's,
        Peat,
        Plover,
        Tinker's,
        Whistling,
        Widow's,
      ]
    country: [Carr, Common, Fell, Fen, Heath, Levels, Marsh, Moor, Moss, Saltings, Wood]
    pile: [Abbey, Asylum, Colliery, Grange, Hall, Infirmary, Priory, Sanatorium, Workhouse]
    below: [Catacombs, Cellars, Cisterns, Lead Mines, Tunnel, Vaults]
    sea: [Bell, Conger, Hake, Lantern, Mackerel, Maiden, Nun's, Seal, Sexton's]
    deep: [Bank, Deeps, Hole, Ledges, Race, Reef, Sound]
    height: [Beacon, Crag, Head, Pike, Stack, Tor]
    ware: [Brick, Canning, Gas, Herring, Ice, Lime, Match, Railway, Slate, Steam Packet, Tallow, Water, Wool]
    troop: [Fusiliers, Militia, Rifles, Volunteers, Yeomanry]
    holy: [Early, Latter, Low, Patient, Plain, Second, Unsleeping, Waiting]
    relic: [Door, Harvest, Lamp, Supper, Table, Tide, Water, Well]
    flock: [Brethren, Congregation, Fellowship, Friends]
    sly: [Back Lane, Ebb Tide, Lime Kiln, Lych Gate, Moonless, Saturday, Soft Shoe]
    gang: [Carriers, Diggers, Gentlemen, Men, Porters]
    study: [Antiquarian, Astronomical, Folklore, Medical, Philosophical, Psychical]
    county: [Eastern, Lower, Northern, Upper, Western]
    rule: [Board of Guardians, Board of Health, County Council, Drainage Board, Magistrates' Bench]
    cause: [Border, Delta, Frontier, Hill, Isthmus, River, Winter]
    ill: [Blue, Dry, Gleaner's, Laundry, Marsh, Milk, Walking, White]
    sickness: [Cough, Fever, Palsy, Sickness]
    mob: [Bread, Burial, Enclosure, Rent, Tithe, Vaccination]
    feast: [All Souls', Candlemas, Lady Day, Lammas, Martinmas, Michaelmas, Whitsun]
