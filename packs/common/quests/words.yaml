quests:
  jobs:
    merchant: [outfitter]
    guard: [sentry, night guard, lookout]
    enemy: [enforcer, mercenary]
    neutral: [cook, caretaker, cleaner, porter]
    victim: [courier]
  words:
    thugs: [smuggler]
    spans:
      - four days
      - five days
      - six days
      - eight days
      - nine days
      - ten days
      - eleven days
      - twelve days
      - a week
      - two weeks
      - three weeks
    errands: [Request, Errand, Commission, Trouble, Appeal, Last Resort, Offer, Business]
    calamity: the last war
    experience: Experience
    powers:
      government: the council
      military: the garrison
      criminal: the smugglers
    gendered:
      female:
        [
          woman,
          maid,
          mother,
          aunt,
          sister,
          wife,
          widow,
          girl,
          lady,
          queen,
          matriarch,
          governess,
          dress,
          tress,
          abbess,
          nun,
        ]
      male:
        [
          man,
          boy,
          brother,
          uncle,
          father,
          husband,
          king,
          lord,
          baron,
          count,
          jarl,
          khan,
          abbot,
          monk,
          valet,
          butler,
          squire,
        ]
    kin:
      any:
        female: [sister, daughter, niece, cousin]
        male: [brother, son, nephew, cousin]
        other: [cousin]
      sibling:
        female: [sister]
        male: [brother]
        other: [sibling]
