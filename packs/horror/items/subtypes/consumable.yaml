items:
  subtypes:
    - id: potion
      nouns: [tonic, cordial, mixture]
      owners: [chemist, { job: district nurse, gender: female }, traveling quack, ship's surgeon]
      features: [labeled for invalids and nursing mothers, taken by the tablespoon]
      stories:
        - {
            id: testimonial,
            roles: { owner: {} },
            lore: "The label of {this_thing} carries a grateful letter from {owner.full} of {town}. It is dated two years after the funeral, and the handwriting has been sworn to.",
          }
        - {
            id: spa_water,
            lore: "{This_thing} is made up with water from the spa at {town}, which rises under the churchyard. Those who take it regularly find that they know their way around other people's houses.",
          }
    - id: tincture
      nouns: [tincture, { word: sleeping draft, short: draft }]
      also_called: [laudanum]
      owners: [asylum attendant, { job: lady's maid, gender: female }, chemist, { job: night nurse, gender: female }]
      features: [measured in drops, sold only on signing the poison book]
      stories:
        - {
            id: same_corridor,
            roles: { owner: { introduced: true } },
            lore: "{Who} gave {this_thing} to a whole ward at {town}. In the morning the patients complained of one another's behavior in the dream.",
          }
        - {
            id: for_the_watcher,
            roles: { owner: {} },
            lore: "The doctor at {town} prescribed {this_thing} when {owner.full} complained of someone standing by the bed. It was not to be swallowed, he said, but left out in a saucer.",
          }
    - id: powder
      nouns: [{ unit: packet, word: powder }]
      also_called: [smelling salts]
      features:
        [meant to be held under the nose, folded in a chemist's paper, sharp enough to smell through the wrapping]
      owners: [medium's assistant, mortuary porter, chemist, { job: lady's companion, gender: female }]
      stories:
        - {
            id: wrong_one_woke,
            roles: { owner: {} },
            lore: "{Owner.full} opened some of the same batch at a funeral in {town}, for a widow who had fainted. There was a sneeze from the coffin, and the family voted to proceed.",
          }
    - id: bandage
      owners: [stretcher bearer, { job: nursing sister, gender: female }, pit doctor, vet]
      stories:
        - {
            id: boiled_again,
            lore: "The infirmary at {town} boils its dressings and uses them again. This one always shows the same stain by morning, whatever wound it is put on.",
          }
        - {
            id: nothing_under,
            roles: { owner: { introduced: true } },
            lore: "{Who} changed a burned man's dressings at {town} for a month, a limb at a time. {This_thing} is left over from the day that someone took them all off at once, and found the bed empty.",
          }
    - id: salve
      features: [thick and yellow, to be rubbed in before a fire, made up by a village woman]
      nouns: [ointment, liniment]
      owners: [{ job: midwife, gender: female }, horse doctor, bonesetter, { job: laundress, gender: female }]
      stories:
        - {
            id: which_eye,
            roles: { owner: { introduced: true } },
            lore: "{Who} was fetched to a house near {town} by night, and told to put {this_thing} on the baby's eyes. {owner.They} rubbed one of {owner.their} own by mistake, and has kept it covered since.",
          }
    - id: antidote
      nouns: [antidote, emetic]
      owners: [police surgeon, chemist, cook, { job: lady's companion, gender: female }]
      stories:
        - {
            id: brought_up,
            roles: { owner: {} },
            lore: "{Owner.full} took a dose of {this_thing} after a harvest supper at {town}. It brought up a quantity of pins, some hair, and a small key that fitted the church.",
          }
    - id: poison
      trim: bottle
      features: [sold for wasps and weeds, dyed blue as the law requires, almost without taste]
      nouns: [poison]
      owners: [rat catcher, gardener, { job: housekeeper, gender: female }, taxidermist]
      stories:
        - {
            id: thank_you_note,
            roles: { owner: {} },
            lore: "{Owner.full} put {this_thing} down for whatever was in the attic at {town}. The saucer was found washed, on the top stair, and was put out again for more.",
          }
    - id: bomb
      nouns: [charge]
      trim: wrapper
      also_called: [dynamite]
      owners: [{ job: quarryman, gender: male }, well sinker, sapper, railway ganger]
      features: [fused for thirty seconds, sweating slightly]
      stories:
        - {
            id: left_over,
            roles: { owner: { introduced: true } },
            lore: "{Who} was issued six charges to open a new level at {town}. One opened it, four closed it again, and {owner.they} kept this one by the bed.",
          }
    - id: drink
      nouns: [brandy, wine]
      trim: bottle
      owners: [innkeeper, sexton, ship's cook, churchwarden]
      stories:
        - {
            id: laid_down,
            roles: { owner: {} },
            lore: "{Owner.full} laid down {this_thing} at {town} for the christening of a child who did not live. On what would have been its twenty-first birthday, someone knocked and asked for a glass.",
          }
    - id: food
      nouns: [{ word: funeral biscuit, short: biscuit }, { word: soul cake, short: cake }, loaf]
      owners: [baker, sin eater, farm cook, pew opener]
      stories:
        - {
            id: sin_eater,
            roles: { owner: {} },
            lore: "At {town} a cake of this kind is passed over the corpse and eaten by someone poor, who takes on the sins. {Owner.full} took one bite at the rector's funeral, and went straight to the police.",
          }
        - {
            id: one_for_the_step,
            lore: "Every oven in {town} bakes one extra on Fridays, for the back step. {This_thing} was not taken, and that household is packing.",
          }
    - id: herb
      owners: [herbalist, { job: midwife, gender: female }, gravedigger, beekeeper]
      stories:
        - {
            id: in_the_shape,
            roles: { owner: {} },
            lore: "{This_thing} came from a patch six feet by two in a garden at {town}. {Owner.full} has never sown it, and tells callers that {owner.their} {kin} is still abroad.",
          }
