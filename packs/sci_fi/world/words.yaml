# Each list is a slot for the patterns.
world:
  words:
    name:
      [
        Abara,
        Achebe,
        Adeyemi,
        Akande,
        Alcott,
        Amari,
        Anand,
        Arkwright,
        Banerjee,
        Barros,
        Beaumont,
        Brandt,
        Calloway,
        Castellan,
        Chandra,
        Corvin,
        Dacosta,
        Delacroix,
        Demir,
        Draper,
        Duarte,
        Eklund,
        Esparza,
        Farouk,
        Ferreira,
        Galvan,
        Halden,
        Haraldsen,
        Hayashi,
        Ibarra,
        Idris,
        Imani,
        Ishida,
        Jansky,
        Kaminski,
        Karam,
        Kessler,
        Kovac,
        Laurent,
        Lindqvist,
        Lowell,
        Madsen,
        Marchetti,
        Mbeki,
        Mercer,
        Moreau,
        Nakamura,
        Navarro,
        Novak,
        Okafor,
        Okoro,
        Orlov,
        Osei,
        Paloma,
        Pryce,
        Quill,
        Quintero,
        Rahman,
        Renner,
        Rourke,
        Salazar,
        Sandoval,
        Sato,
        Selby,
        Soren,
        Strand,
        Tamura,
        Tarrant,
        Teller,
        Ueda,
        Valdez,
        Varga,
        Voss,
        Weller,
        Whitlock,
        Yun,
        Zamora,
        Zhou,
      ]
    hope:
      [
        Amity,
        Anchorage,
        Apogee,
        Candor,
        Clemency,
        Concord,
        Daybreak,
        Dividend,
        Equinox,
        Fairweather,
        Foothold,
        Fortitude,
        Halfway,
        Harvest,
        Landfall,
        Lantern,
        Lodestar,
        Longhaul,
        Meridian,
        Parallax,
        Patience,
        Perigee,
        Plenty,
        Prospect,
        Providence,
        Prudence,
        Respite,
        Solace,
        Solstice,
        Tenacity,
        Thrift,
        Tranquility,
        Turnabout,
        Verity,
        Zenith,
      ]
    town: [Arcology, City, Colony, Dome, Docks, Harbor, Hub, Junction, Landing, Station, Terminal]
    ground:
      [
        Ash,
        Basalt,
        Borax,
        Cinder,
        Cobalt,
        Fungal,
        Glass,
        Gypsum,
        Iron,
        Lichen,
        Methane,
        Nickel,
        Ochre,
        Rust,
        Salt,
        Shatter,
        Silica,
        Slag,
        Static,
        Sulfur,
      ]
    country: [Badlands, Barrens, Basin, Canyons, Craters, Dunes, Flats, Highlands, Plateau, Rift, Steppe, Wastes]
    hulk: [Archive, Bunker, Complex, Derelict, Foundry, Hulk, Labs, Mine, Reactor, Refinery, Silo, Vault]
    dead: [Abandoned, Blackout, Cold, Condemned, Dark, Gutted, Lower, Quarantined, Sealed, Silent, Unlisted]
    decks: [Decks, Levels, Shafts, Stacks, Sublevels, Tunnels, Works]
    tag: [Two, Three, Four, Five, Six, Seven, Eight, Nine, Eleven, Twelve, Fourteen, Nineteen]
    deep: [Abyss, Deeps, Seabed, Shelf, Trench, Vents, Gulf]
    sea: [Ammonia, Black, Brine, Cold, Hadal, Kelp, Midnight, Sonar, Thermal]
    height: [Belt, Rings, Trojans, Moons, Skyhook, Anchorage]
    ware:
      [
        Air,
        Alloy,
        Cargo,
        Coolant,
        Deuterium,
        Freight,
        Helium,
        Hull,
        Ice,
        Isotope,
        Ore,
        Orbital,
        Protein,
        Relay,
        Salvage,
        Water,
      ]
    firm: [Combine, Consortium, Cooperative, Exchange, Union]
    color: [Amber, Black, Blue, Cobalt, Gray, Iron, Red, Silver, Slate, White]
    ordinal: [Second, Third, Fourth, Fifth, Sixth, Seventh, Ninth, Eleventh, Twelfth]
    troop: [Brigade, Fleet, Lancers, Marines, Patrol, Pickets, Rangers, Squadron]
    holy: [Distant, Final, First, Long, Open, Patient, Quiet, Returning, Unbroken, Waking]
    relic: [Beacon, Circuit, Dawn, Horizon, Orbit, Signal, Sun, Voyage]
    sly: [Blank, Burned, Cold, Dead, Ghost, Loose, Low, Scrubbed, Short, Spare, Unlisted]
    gang: [Channels, Circuits, Fuses, Keys, Manifests, Rivets, Runners, Sockets, Wires]
    study: [Cartography, Deep Survey, Forecasting, Long Records, Orbital Science, Signals, Terraforming, Xenology]
    reach: [Belt, Charter, Colonial, Corridor, Frontier, Inner Worlds, Outer Worlds, Rim, Sector, Transit]
    rule: [Administration, Assembly, Authority, Council, Directorate, Protectorate, Secretariat]
    cause: [Beacon, Charter, Corridor, Drone, Helium, Ice, Nine Day, Patent, Relay, Salvage, Tariff, Tether, Water]
    failure: [Blackout, Blowout, Breach, Collapse, Meltdown]
    system: [Coolant, Grid, Mirror, Reactor, Relay, Scrubber, Tether]
    ill: [Blue, Cryo, Dock, Filter, Glass, Gray, Hauler's, Rust, Spore, Static, Vat, White]
    sickness: [Cough, Fever, Lung, Palsy, Plague]
    mob: [Air Tax, Dockhand, Lower Deck, Night Shift, Oxygen, Quota, Ration, Rigger, Water Meter, Wrench]
    revolt: [Mutiny, Revolt, Riots, Uprising]
    find: [Helium, Iridium, Lithium, Osmium, Palladium, Xenon]
    peace: [Clear Skies, Cold Harbor, Common Air, Free Transit, Halfway, Open Dock, Shared Orbit, Three Moons]
    pact: [Accord, Armistice, Compact, Convention, Treaty]
