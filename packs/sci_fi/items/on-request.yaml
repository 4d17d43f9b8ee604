# These read as fantasy, so they are made only for someone who asks.
items:
  on_request:
    [
      claymore,
      katana,
      halberd,
      flail,
      greatsword,
      rapier,
      scythe,
      whip,
      polearm,
      bow,
      tiara,
      diadem,
      torque,
      crown,
      circlet,
      talisman,
      amulet,
      anklet,

      robe,
      philter,
    ]
