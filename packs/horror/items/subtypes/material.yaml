items:
  subtypes:
    - id: ingot
      stocks: [fine]
      owners: [bell founder, gunsmith, plumber, scrap dealer]
      stories:
        - {
            id: from_the_bell,
            roles: { owner: {} },
            lore: "{This_thing} was melted down from the fittings of a drowned church near {town}. {Owner.full} sold it cheap, being tired of hearing it on Sundays.",
          }
        - {
            id: coffin_plates,
            roles: { owner: {} },
            lore: "{Owner.full} cast {this_thing} from coffin plates, when the vaults at {town} were cleared. The names have begun to come up again on the underside.",
          }
    - id: wood
      nouns: [{ unit: plank }, { unit: block }]
      owners: [coffin maker, wheelwright, ship breaker, joiner]
      stories:
        - {
            id: nail_in_the_heart,
            roles: { owner: {} },
            lore: "{This_thing} is from a tree that blew down at {town}. {Owner.full} counted three hundred rings, and found a child's shoe at the middle.",
          }
        - {
            id: wreck_timber,
            lore: "{This_thing} came out of a wreck at {town}, and has been under cover for {many} years. It is wet twice a day, at high water.",
          }
    - id: cloth
      nouns: [{ unit: length }, { unit: bolt }]
      owners: [draper, shroud maker, { job: dressmaker, gender: female }, rag sorter]
      stories:
        - {
            id: ordered_early,
            roles: { owner: { introduced: true }, disaster: {} },
            lore: "{Who} received an unsigned order for forty shrouds, a week before {disaster}. Thirty-nine were needed, and {this_thing} is being kept.",
          }
    - id: stone
      nouns: [{ unit: block }, { unit: slab }]
      owners: [monumental mason, road mender, farmer, antiquary]
      stories:
        - {
            id: one_of_the_ring,
            roles: { owner: {} },
            lore: "{Owner.full} broke up one of the standing stones at {town} for a gatepost, and this is what was left. The others have closed the gap.",
          }
    - id: bone
      nouns: [{ unit: piece }]
      owners: [button maker, knacker, anatomist, bone boiler]
      stories:
        - {
            id: knitting,
            roles: { owner: {} },
            lore: "{Owner.full} sawed {this_thing} in two at {town}, and left the halves in one drawer. There is now only a slight ridge to show where.",
          }
    - id: dust
      owners: [sexton, chemist, color grinder, { job: housemaid, gender: female }]
      stories:
        - {
            id: swept_ring,
            roles: { owner: {} },
            lore: "{This_thing} was swept from around a bed in {town}, where {owner.full} had poured it in a ring. The ring was unbroken in the morning, and the footprints were on the inside.",
          }
    - id: fiber
      nouns: [{ unit: hank }]
      owners: [rope maker, { job: hangman, gender: male }, net braider, bell hanger]
      stories:
        - {
            id: by_the_inch,
            roles: { owner: {} },
            lore: "{This_thing} was unpicked from a rope used at the jail in {town}. {Owner.full} keeps it loose in a box, and has to undo the knot every morning.",
          }
    - id: essence
      nouns: [{ unit: sample }]
      owners: [psychical researcher, chemist, { job: gasworks foreman, gender: male }, medium]
      stories:
        - {
            id: sealed_at_the_bedside,
            roles: { owner: { introduced: true } },
            lore: "{Who} sealed {this_thing} at a deathbed in {town}, to settle an argument. It gathers on whichever side of the shelf the widow is standing.",
          }
