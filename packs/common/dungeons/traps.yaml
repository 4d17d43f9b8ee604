dungeons:
  traps:
    - id: pit
      name: Covered Pit
      text: One patch of floor has less dust than the rest. It tips, over a drop of twice a person's height.
    - id: wire
      name: Tripwire
      text: A wire runs at ankle height, bright where the rust has been rubbed off. It lets a weight swing down from the roof.
    - id: jaws
      name: Spring Jaws
      text: A chain leads into a heap of litter. The steel jaws under it close on the shin.
    - id: gas
      name: Bad Air
      when: { style: [cave, mine, sewer, crypt] }
      text: A row of dead beetles marks the edge of a dip in the floor. The air in it puts out a flame, and then its bearer.
    - id: deadfall
      name: Deadfall
      when: { style: [cave, mine] }
      text: One prop is new wood, and has a cord tied round its foot. It holds up about a ton.
    - id: darts
      name: Dart Holes
      when: { style: crypt }
      text: The carved faces on one wall all have their mouths open, and the wall opposite is pitted. A loose slab sets them off.
    - id: boards
      name: Sawn Boards
      when: { style: house }
      text: A rug lies very straight, with sawdust along one edge. The boards under it will take a cat.
    - id: grating
      name: Falling Grate
      when: { style: [fortress, sewer] }
      text: A row of holes in the floor lies under a slot in the roof. The spikes come down on the second person through.
    - id: surge
      name: Flush Valve
      when: { style: sewer }
      text: The wall facing one pipe has been scoured clean. A treadle lets go a ton of water from it.
    - id: steam
      name: Split Pipe
      when: { style: station }
      text: The paint has blistered in a fan across one wall. A loose floor plate opens the valve behind it.
    - id: live_floor
      name: Live Floor
      when: { style: station }
      text: A cable has been led under one floor plate, and the hair lifts on the arms near it.
