items:
  naming:
    {
      uses_of: false,
      cursed: Unlucky,
      cursed_stuff: Ill-Omened,
      enchanted_stuff: Unquiet,
      usual_stats: [sanity, occult_power],
    }
  stats:
    mana: { before: [Nerve, Soothing, Composing], after: [Composure] }
  caster_classes: [mage]
  gameplay_roles:
    damage_dealer: { classes: [warrior, ranger] }
    stealth: { classes: [rogue] }
  workshop:
    marks:
      [
        an anchor,
        a beehive,
        a closed eye,
        a wheatsheaf,
        three nails,
        a hare,
        a pointing hand,
        a ladder,
        an hourglass,
        a moth,
        a crowned fish,
        a pair of shears,
      ]
    flaws:
      [
        one screw that does not match,
        a thumbprint in the finish,
        a maker's stamp struck twice,
        a slight lean to the left,
      ]
    set_names: [Bequest, Effects, Exhibits, Collection]
    artisans:
      {
        blacksmith: smith,
        jeweler: jeweler,
        leatherworker: saddler,
        tailor: tailor,
        enchanter: cunning worker,
        alchemist: chemist,
        woodcarver: cabinetmaker,
        stonecutter: monumental mason,
        glassblower: glassblower,
        metalworker: instrument maker,
        weaver: weaver,
        scribe: stationer,
        artificer: model maker,
        runesmith: engraver,
        gemcutter: jet carver,
      }
  people:
    owners: [clerk, lodger, schoolteacher, carrier, { job: housekeeper, gender: female }]
