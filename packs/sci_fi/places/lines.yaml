places:
  nouns:
    village: settlement
    inn: bar
    temple: chapel
  lines:
    plain_stem: ["{surname}", "{hope}", "{sky_word}"]
    crowded_name: ["{place} {number}"]
    surname:
      - Abara
      - Achebe
      - Adeyemi
      - Akande
      - Alcott
      - Amari
      - Anand
      - Banerjee
      - Barros
      - Beaumont
      - Brandt
      - Calloway
      - Chandra
      - Dacosta
      - Demir
      - Duarte
      - Eklund
      - Esparza
      - Farouk
      - Ferreira
      - Galvan
      - Halden
      - Hayashi
      - Ibarra
      - Idris
      - Ishida
      - Jansky
      - Kaminski
      - Karam
      - Kovac
      - Laurent
      - Lindqvist
      - Madsen
      - Marchetti
      - Mbeki
      - Moreau
      - Nakamura
      - Navarro
      - Novak
      - Okafor
      - Orlov
      - Osei
      - Pryce
      - Quintero
      - Rahman
      - Renner
      - Rourke
      - Salazar
      - Sandoval
      - Sato
      - Selby
      - Tamura
      - Ueda
      - Valdez
      - Varga
      - Whitlock
      - Yun
      - Zamora
      - Zhou
      - Tupou
      - Nguyen
      - Mwangi
      - Petrakis
      - Quispe
      - Haddad
      - Oyelaran
      - Szabo
      - Thapa
      - Wirth
      - Baptiste
    hope:
      - Amity
      - Apogee
      - Candor
      - Clemency
      - Concord
      - Daybreak
      - Dividend
      - Equinox
      - Foothold
      - Fortitude
      - Halfway
      - Harvest
      - Lodestar
      - Meridian
      - Parallax
      - Patience
      - Perigee
      - Plenty
      - Prospect
      - Prudence
      - Respite
      - Solace
      - Solstice
      - Tenacity
      - Thrift
      - Verity
      - Zenith
      - Lagos
      - Lisbon
      - Manila
      - Quito
      - Tromso
      - Mombasa
      - Osaka
      - Recife
      - Odessa
      - Darwin
      - Cusco
    number: [Two, Three, Four, Five, Six, Seven, Nine, Eleven, Twelve, Nineteen]
    creed:
      - "[Long|First|Patient|Returning|Unbroken|Distant] [Signal|Orbit|Voyage|Dawn|Carrier]"
    sky_word:
      - Albedo
      - Altair
      - Antares
      - Aphelion
      - Argon
      - Azimuth
      - Bellatrix
      - Canopus
      - Capella
      - Cinder
      - Cobalt
      - Corona
      - Deneb
      - Doppler
      - Eclipse
      - Epoch
      - Fomalhaut
      - Gantry
      - Gimbal
      - Halo
      - Ingot
      - Kelvin
      - Kepler
      - Krypton
      - Lagrange
      - Leavitt
      - Libration
      - Mizar
      - Nadir
      - Neon
      - Nickel
      - Octant
      - Penumbra
      - Procyon
      - Quadrant
      - Radian
      - Redshift
      - Regolith
      - Rigel
      - Sextant
      - Sidereal
      - Spica
      - Syzygy
      - Tektite
      - Torus
      - Transit
      - Umbra
      - Vector
      - Vega
      - Vernier
      - Xenon
    bar_kind:
      - Leaking
      - Spare
      - Last
      - Slow
      - Tumbling
      - Frozen
      - Decaying
      - Weightless
      - Overdue
      - Second
      - Unlisted
      - Warm
    bar_thing:
      - Airlock
      - Orbit
      - Gasket
      - Lifeboat
      - Comet
      - Thruster
      - Stowaway
      - Parsec
      - Helmet
      - Booster
      - Tether
      - Robot
    marked:
      - when: { mark: conquest, holder: government }
        text:
          - It passed to {faction} in {event}, and some of the doors still greet people in the name of the old government.
          - Since {event} it has had to keep the clock of {faction}, and has breakfast in the dark.
      - when: { mark: stalemate }
        text:
          - It held out through {event}, and the patches from that time are painted gold.
      - when: { mark: ruin }
        text:
          - Nobody has lived here since {event}, {years} ago.
          - It has been off the supply schedule for the {years} since {event}.
      - when: { mark: refuge }
        text:
          - Its oldest families date from {event}, and keep a bag packed.
      - when: { mark: [hardship, grudge] }
        text:
          - Its clocks count from {event}.
          - It is {years} since {event}, and the anniversary is kept with a minute of held breath.
      - when: { mark: [peace, alliance] }
        text:
          - It has called itself neutral ground ever since {event}, and charges for the use of the room.
    approach:
      - when: { way: [road, trail] }
        text:
          - Crawlers can be hired in {neighbour}, against a large deposit.
          - The last place to fill an air tank is {neighbour}.
      - when: { way: sea }
        text:
          - A hydrofoil goes out from {neighbour} when there are enough passengers.
      - when: { way: lane }
        text:
          - The nearest air is at {neighbour}.
          - Pilots at {neighbour} will make the trip, if paid for both ways first.
          - A call for help from here would reach {neighbour} in about a day.
    world:
      - when: { landform: coast }
        text:
          - This is {weather} coast on a planet that was settled within living memory, and the maps of the interior were all made from orbit.
      - when: { landform: island }
        text:
          - This is {weather} island, the only land on its planet that has been made fit to live on.
      - when: { landform: archipelago }
        text:
          - This is {weather} scatter of islands, which were mountaintops until the terraformers brought the sea.
      - when: { landform: continent }
        text:
          - This is {weather} continent, settled from a dozen landers that came down a long way apart.
      - when: { landform: inland }
        text:
          - This is {weather} basin on a colony planet, the one place low enough for the new air to collect.
      - when: { landform: sector }
        text:
          - This is a sector of scattered stars, where no news travels faster than the ships on its lanes.
    world_name:
      - when: { landform: [coast, island, archipelago, continent, inland] }
        text: ["{surname}'s World", "New {hope}", "{sky_word} {number}"]
      - when: { landform: sector }
        text:
          - The {stem} [Sector|Reach|Expanse]
    world_start:
      - New arrivals clear quarantine at {start}.
      - Newcomers are thawed at {start}, and help is slower to come with every day of travel from there.
