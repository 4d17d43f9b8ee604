# Adds to the wild country that every genre has.
places:
  sorts:
    - id: forest
      text:
        - "Beeches stand as far apart as pillars, with nothing growing between them, and every direction looks like the way one came. Pigs are driven in for the mast each autumn."
      trouble:
        - "Outlaws have settled in the middle of it, and this year they have brought their families and begun to clear ground."
    - id: jungle
      trouble:
        - "An expedition's bearers have come out without it, paid in full and refusing to speak."
    - id: plains
      trouble:
        - "A trail forty riders wide has appeared, and it neither comes from the edge nor reaches it."
    - id: desert
      trouble:
        - "The buried jars that travelers depend on have been dug up and smashed."
    - id: tundra
      trouble:
        - "A warm summer has let something very large out of the ice, and the tracks lead away from the hole."
    - id: mountains
      trouble:
        - "The chain has been taken from the worst stretch, and someone is waiting there to sell the use of a rope."
    - id: cavern
      text:
        - "Hands are painted all over the entrance of this cave, and fewer the further one goes. The bats' droppings are dug out for physic and for the fields."
      trouble:
        - "A child's voice has been heard from a crack too narrow for anyone, and no child is missing."
        - "Something has moved in that drags whole cattle up the slope, and it has recently had young."
        - "Deserters are living in the upper chambers, and have started to barricade the side that faces down."
    - id: region
      trouble:
        - "The roads have become unsafe, and each settlement has hired its own guards, who look very like the robbers."
        - "A preacher is walking from place to place, and at each one a few more people leave their work and follow."
