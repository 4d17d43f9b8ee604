# Each list is a slot for the patterns.
world:
  words:
    name:
      [
        Abbott,
        Alder,
        Ashby,
        Barlow,
        Bascom,
        Beckett,
        Bixby,
        Bledsoe,
        Calder,
        Carver,
        Colby,
        Corliss,
        Crandall,
        Darrow,
        Delmar,
        Dorsey,
        Ellery,
        Farley,
        Fenner,
        Garland,
        Gentry,
        Hadley,
        Halsey,
        Harlan,
        Haskell,
        Hollis,
        Kendrick,
        Keating,
        Landry,
        Larkin,
        Lassiter,
        Loomis,
        Maddox,
        Merritt,
        Norcross,
        Oakes,
        Orrin,
        Pruitt,
        Purcell,
        Quimby,
        Radford,
        Rainey,
        Renwick,
        Sayer,
        Selden,
        Stroud,
        Sumner,
        Talbot,
        Tolland,
        Upshaw,
        Vance,
        Wendell,
        Whitley,
        Winslow,
        Yardley,
      ]
    town: [Falls, Heights, Park, Springs, Junction, Beach, Harbor, Mills, Grove, City, Point, Hills]
    side: [East, West, North, South, New, Port, Lake, Fort]
    saint: [San Telmo, Santa Irene, San Lucero, Santa Paz, Mount Olive, El Prado, Las Brisas, Los Olmos]
    tree: [Alder, Aspen, Birch, Cedar, Cottonwood, Hemlock, Juniper, Laurel, Sumac, Sycamore, Tamarack, Willow]
    country: [State Forest, State Park, Canyon, Ridge, Flats, Wildlife Refuge, Gap, Marsh]
    plant:
      [
        Cannery,
        Steelworks,
        Mall,
        Rail Yard,
        Cold Storage,
        Paper Mill,
        Hotel,
        Power Station,
        Bottling Plant,
        Tire Factory,
      ]
    water: [Reservoir, Sound, Bay, Channel, Inlet]
    height: [Tower, Airfield, Summit Tramway, Transmitter]
    trade: [Transit, Dock, Hotel, Sanitation, Warehouse, Hospital, Cannery, Utility]
    shop: [Merchants, Growers, Truckers, Contractors, Restaurant Owners]
    ordinal: [Third, Fourth, Fifth, Sixth, Seventh, Ninth, Eleventh, Twelfth]
    street: [Canal, Depot, Front, Market, Mill, Orchard, Union, Water, Foundry, Ferry]
    crew: [Crew, Outfit, Boys, Kings]
    grace: [Good Shepherd, Open Door, New Hope, Living Water, Morning Star, All Souls]
    office: [County Commission, Port Authority, Housing Authority, Water District, Planning Board]
    racket: [Taxi, Tow Truck, Waterfront, Garbage, Vending Machine, Concrete]
    season: [Labor Day, New Year's, Easter, Halloween, Election Day, Thanksgiving]
    ruin: [Flood, Blackout, Ice Storm, Tornado, Fire]
    striker: [Bus, Nurses', Teachers', Rent, Garbage, Dock]
    boom: [Gas, Lithium, Condo, Casino, Software]
