speech:
  terms:
    tavern: bar
    healer: doctor
    watch: police
    letter: text
    cart: van
    road: road
    gate: checkpoint
    lamp: flashlight
  stand_ins:
    town: the next town
