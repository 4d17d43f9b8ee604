items:
  subtypes:
    - id: greatcoat
      type: armor
      like: leather_armor
      stocks: [cloth]
      body: collar
      trim: buttons
      nouns: [greatcoat, overcoat, ulster]
      also_called: [coat, jacket]
      owners: [{ job: cabman, gender: male }, railway guard, country doctor, army pensioner]
      features: [long enough to sleep in, caped against the rain, cut with a poacher's pocket, double-breasted]
      stories:
        - {
            id: lent_coat,
            roles: { owner: { introduced: true } },
            title: The Loan,
            lore: "{Who} lent {this_thing} to a girl on the road to {town}, who was wet through. It was found next day on her grave, and she has since been seen looking for it.",
          }
        - {
            id: hand_in_pocket,
            roles: { owner: {} },
            title: Company,
            trace: The left pocket has been sewn shut.,
            lore: "{Owner.full} put a hand in the pocket of {this_thing} one cold night outside {town}. A smaller hand took hold of it, and they went on like that as far as the lamps.",
          }
    - id: oilskin
      type: armor
      like: leather_armor
      stocks: [cloth]
      trim: buttons
      nouns: [{ word: sea coat, short: coat }, { word: pea jacket, short: jacket }]
      owners: [{ job: trawlerman, gender: male }, lighthouse keeper, harbor pilot, { job: ferryman, gender: male }]
      features: [stiff with linseed and salt, made to button to the chin, marked inside with a boat's number]
      stories:
        - {
            id: came_home_first,
            roles: { owner: {} },
            title: Home First,
            lore: "{This_thing} was found dripping on its peg in {town} at four in the afternoon. {Owner.full} had worn it to sea, and the boat did not go down until six.",
          }
        - {
            id: wrong_knots,
            roles: { owner: {} },
            title: Well Kept,
            lore: "{Owner.full} was {many} days in the sea off {town} before coming ashore in {this_thing}. Somebody had darned the elbow.",
          }
    - id: waistcoat
      type: armor
      like: leather_armor
      pounds: 2
      stocks: [cloth, leather]
      trim: buttons
      nouns: [waistcoat]
      also_called: [vest]
      owners: [bank clerk, auctioneer, { job: schoolmaster, gender: male }, commercial traveler]
      features: [quilted over the heart, lined with pages from a prayer book, cut with four shallow pockets]
      stories:
        - {
            id: let_out,
            roles: { owner: { introduced: true } },
            title: Let Out,
            trace: It has been let out three times on one side only.,
            lore: "{Who} came back from abroad with a small swelling, and had {this_thing} altered as it grew. The tailor in {town} gave up the work when it flinched from the pins.",
          }
        - {
            id: buried_in,
            roles: { owner: {} },
            title: Sunday Best,
            lore: "{Owner.full} was buried at {town} in {this_thing}. It was pawned a month later by someone who knew the shop and signed the right name.",
          }
    - id: apron
      type: armor
      like: leather_armor
      pounds: 3
      stocks: [leather]
      nouns: [apron]
      owners: [mortuary porter, knacker, tanner, dissecting room attendant]
      features: [long enough to cover the boots, made to be sluiced down, doubled across the belly]
      stories:
        - {
            id: held_on,
            roles: { owner: { introduced: true } },
            title: Night Duty,
            trace: Four fingers and a thumb have creased the hem for good.,
            lore: "{Who} was washing a drowned woman at {town} when she took hold of {this_thing}. {owner.They} untied it and went home, and she kept it until the funeral.",
          }
    - id: helmet
      features: [fitted with a bracket for a lamp, numbered on the brim in white paint, lined with folded newspaper]
      nouns:
        [
          { word: miner's helmet, short: helmet },
          { word: trench helmet, short: helmet },
          { word: fireman's helmet, short: helmet },
        ]
      owners: [pit deputy, sapper, { job: fireman, gender: male }, tunnel inspector]
      stories:
        - {
            id: knocking_back,
            roles: { owner: { introduced: true } },
            title: Three Knocks,
            lore: "{Who} was trapped under {town}, and beat on a pipe with {this_thing} for four days. The rescuers were guided by two sets of knocks, and dug toward the wrong one first.",
          }
    - id: mask
      type: armor
      like: helmet
      form: garment
      pounds: 1
      stocks: [leather, cloth]
      body: face
      trim: straps
      nouns: [mask, { word: mummer's mask, short: mask }, { word: fever mask, short: mask }]
      owners: [mummer, fever nurse, disinfector, bell ringer]
      features: [cut with very small eyeholes, padded at the cheeks, made to cover the ears as well]
      stories:
        - {
            id: eighth_mummer,
            roles: { owner: {} },
            title: The Eighth Part,
            lore: "The Christmas play at {town} has seven parts, and one year there were eight players. {Owner.full} pulled {this_thing} off the eighth, and has always said that it was too dark to see.",
          }
        - {
            id: breath_inside,
            roles: { owner: {}, plague: {} },
            title: Second Breath,
            lore: "{Owner.full} wore {this_thing} through {plague}, and never took sick. It went on fogging for some years after it was hung up.",
          }
    - id: boots
      nouns: [{ unit: pair, word: boots }]
      features: [nailed for wet stone, buttoned to the calf, soled with felt for a sickroom]
      owners:
        [
          { job: postman, gender: male },
          shepherd,
          { job: sewer man, gender: male },
          { job: district nurse, gender: female },
        ]
      stories:
        - {
            id: in_the_chimney,
            roles: { owner: {} },
            title: Walled Up,
            lore: "{Owner.full} found {this_thing} bricked into a chimney in {town}, and took {them} out. Whatever had been going to {them} all those years began trying the bedrooms.",
          }
        - {
            id: muddy_mornings,
            roles: { owner: { introduced: true } },
            title: Night Walkers,
            trace: The soles are caked with a blue clay.,
            lore: "{Who} put {this_thing} out to be cleaned at an inn in {town}. The boy did {them} three times that night, and found {them} wet again each time.",
          }
    - id: gloves
      nouns: [{ unit: pair, word: gloves }]
      features: [buttoned at the wrist, thin enough to turn pages in, darned at every fingertip]
      owners: [{ job: governess, gender: female }, pallbearer, pianist, police surgeon]
      stories:
        - {
            id: seance_hand,
            roles: { owner: { introduced: true } },
            title: The Unbroken Circle,
            lore: "{Who} wore {this_thing} to a séance in {town}, and held a hand on either side for an hour. When the gas was lit, {owner.they} {owner~were} sitting at the end of the row.",
          }
        - {
            id: six_fingers,
            roles: { owner: {} },
            title: Made to Measure,
            lore: "{Owner.full} ordered {this_thing} by post, and returned {them} as too long in the fingers. The glover in {town} sent {them} back with a note advising patience, and by spring {it} fitted.",
          }
    - id: cloak
      features: [long enough to hide the feet, dyed black over some brighter color, hemmed with small lead weights]
      nouns: [cape, shawl, { word: mourning cloak, short: cloak }]
      owners: [{ job: district nurse, gender: female }, hired mourner, { job: curate, gender: male }, fish hawker]
      stories:
        - {
            id: passed_round,
            roles: { owner: {} },
            title: Parish Black,
            lore: "The parish of {town} lent {this_thing} to any mourner too poor for black. {Owner.full} found it folded on the step one morning, when the whole family was well.",
          }
