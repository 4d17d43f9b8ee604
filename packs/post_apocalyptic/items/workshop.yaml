items:
  naming:
    uses_of: false
    cursed: Suspect
    cursed_stuff: Contaminated
    enchanted_stuff: Select
    units_before: [can, jug, course, dose, slab]
  gameplay_roles:
    damage_dealer:
      classes: [warrior, ranger]
    tank:
      classes: [warrior]
    utility:
      classes: [rogue]
    stealth:
      classes: [rogue, ranger]
    crowd_control:
      classes: [warrior]
    exploration:
      classes: [ranger]
    crafting:
      classes: [rogue]
    social:
      classes: [rogue]
  workshop:
    marks:
      [
        a spark plug,
        a hex nut,
        three raindrops,
        a windmill,
        a mule shoe,
        a crow on a wire,
        a highway shield,
        an ear of corn,
        a broken pylon,
        a tire track,
        a sunflower,
        a thumbprint,
      ]
    flaws:
      - a weld full of bubbles
      - a bolt that does not match
      - a misdrilled hole, plugged with solder
      - a patch of old paint that would not come off
    set_names: [Issue, Road Kit, Militia Pattern, Salvage, Surplus]
    decorations: [stencils]
    pictured: [stencils, scratchwork, patches]
    artisans:
      blacksmith: smith
      jeweler: tinsmith
      leatherworker: saddler
      tailor: patcher
      enchanter: tinker
      alchemist: still keeper
      woodcarver: carpenter
      stonecutter: concrete cutter
      glassblower: glass cutter
      metalworker: panel beater
      weaver: weaver
      scribe: book copier
      artificer: mechanic
      runesmith: electrician
      gemcutter: lens grinder
  people:
    owners: [salvager, drover, mechanic, water carrier, peddler]
