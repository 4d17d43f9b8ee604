speech:
  stand_ins:
    town: the next port
