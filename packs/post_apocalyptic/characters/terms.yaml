characters:
  terms:
    physician: medic
    copyists: book copiers
    watch: militia
    potters: tinsmiths
    weavers: patchers
    caravans: convoys
    bad_coin: forged chits
    spellbooks: manuals
    sulfur: solder
    steel: weapons
    spells: engines
    magic: machinery
    knightly: marshal's
    roof: roof
    inn: a truck stop
    field: field
    beans: beans
    sea_chest: footlocker
    pot_handle: radiator cap
    cinder: shrapnel
    ashwood: a fiberglass
    jointed_steel: bicycle-cable
    carved_limewood: carved plastic
    wooden: fiberglass
    wind_and_sun: wind and sun
    outdoors: outdoors
    smokes: steams
    ferry: ferry
    turned_over: turned over
    spell: an experiment
    bell_or_alarm: siren
