dungeons:
  traps:
    - id: spring_gun
      name: Spring Gun
      text: A gamekeeper's gun is bolted to the floor under a cloth, with three wires running from it. It points further in.
    - id: cold_spot
      name: Cold Spot
      text: Frost has formed on one patch of the floor, in the shape of two bare feet. The heart stumbles in whoever stands there.
