items:
  subtypes:
    - id: revolver
      type: weapon
      like: crossbow
      form: gun
      pounds: 2
      stocks: [hard]
      body: barrel
      trim: butt
      nouns: [revolver, service revolver, pocket revolver]
      also_called: [pistol, handgun, gun, derringer]
      owners: [bank messenger, police sergeant, country doctor, ship's mate, { job: night watchman, gender: male }]
      features:
        [
          chambered for six,
          short enough for an overcoat pocket,
          stiff in the trigger,
          fitted with a lanyard ring,
          filed smooth where the number was,
        ]
      stories:
        - {
            id: seventh_shot,
            roles: { owner: { introduced: true } },
            title: The Seventh Shot,
            trace: One chamber is always a little warm.,
            lore: "{Who} emptied {this_thing} down a cellar stair in {town}. The neighbors all counted seven shots, and the last came from below.",
          }
        - {
            id: kept_one_back,
            roles: { owner: {} },
            title: One Kept Back,
            lore: "{Owner.full} went into the old workings at {town} with six rounds, meaning to keep the last for {owner.themself}. {This_thing} was found at the entrance with five fired, cleaned, and laid on a folded coat.",
          }
        - {
            id: under_the_pillow,
            roles: { owner: {} },
            title: Lights Out,
            lore: "{Owner.full} slept with {this_thing} under the pillow for {many} years. Each morning the cartridges were standing in a row on the washstand.",
          }
    - id: shotgun
      type: weapon
      like: revolver
      pounds: 7
      body: barrel
      trim: stock
      nouns: [shotgun, { word: fowling piece, short: gun }]
      also_called: [blunderbuss, scattergun]
      owners: [gamekeeper, farmer, wildfowler, water bailiff]
      features:
        [choked for long shots over water, fired by an outside hammer, sawn short by an amateur, heavy in the muzzle]
      stories:
        - {
            id: the_hare,
            roles: { owner: { introduced: true } },
            title: Hare's Foot,
            lore: "{Who} loaded {this_thing} with a cut-up sixpence and lamed a hare that had been at the cows. That evening {owner.their} {elder} would not get up from the table.",
          }
        - {
            id: the_scarecrow,
            roles: { owner: {} },
            title: Crow Scarer,
            trace: Chaff is packed into every joint.,
            lore: "{Owner.full} fired {this_thing} at a scarecrow outside {town}, for a bet. The doctor who was called to it has never sent a bill.",
          }
    - id: rifle
      type: weapon
      like: revolver
      pounds: 9
      body: barrel
      trim: stock
      nouns: [rifle, service rifle, carbine]
      also_called: [musket]
      owners: [deerstalker, army pensioner, prison warder, sealer]
      features: [sighted to six hundred yards, worked by a bolt, stamped with the mark of a disbanded regiment]
      stories:
        - {
            id: same_man,
            roles: { owner: {}, war: {} },
            title: Sentry Go,
            trace: Nine notches have been cut in one place.,
            lore: "{Owner.full} shot a man at the wire with {this_thing} on nine nights running, during {war}. It was the same man, and each night he had got a little farther.",
          }
        - {
            id: the_seal,
            roles: { owner: { introduced: true } },
            title: Gray Sister,
            lore: "{Who} shot a seal off {town} with {this_thing}, and skinned it on the beach. Under the skin was a wedding ring.",
          }
    - id: razor
      type: weapon
      like: dagger
      pounds: 0.2
      trim: handle
      nouns: [razor, straight razor]
      owners: [barber, { job: valet, gender: male }, asylum attendant, undertaker's assistant]
      features: [hollow ground, hinged to fold into its handle, one of a set marked with the days of the week]
      stories:
        - {
            id: second_shave,
            roles: { owner: { introduced: true } },
            title: Second Shave,
            lore: "{Who} was paid to shave a dead man in {town} with {this_thing}. The family has sent for {owner.them} every Saturday since.",
          }
        - {
            id: mirror_lag,
            roles: { owner: {} },
            title: The Other Hand,
            lore: "{Owner.full} put {this_thing} down one morning, and saw that the hand in the mirror had not. {owner.They} left the room backward.",
          }
    - id: dagger
      nouns:
        [
          { word: gutting knife, short: knife },
          { word: carving knife, short: knife },
          { word: surgeon's knife, short: knife },
        ]
      features: [worn thin by the steel, short in the blade and very sharp, of the sort found in any drawer]
      owners: [herring gutter, cook, medical student, { job: slaughterman, gender: male }]
      stories:
        - {
            id: under_the_mattress,
            roles: { owner: {} },
            title: Pain Cutter,
            lore: "Midwives in {town} put {this_thing} under the mattress to cut the pains. {Owner.full} forgot to take it out again, and that child is now forty and has never felt anything.",
          }
        - {
            id: in_the_cod,
            roles: { owner: {} },
            title: Returned,
            lore: "{Owner.full} dropped {this_thing} off the quay at {town}, with reason. It came back {few} years later inside a cod, bought for {owner.their} own table.",
          }
    - id: axe
      features:
        [short enough to swing on a staircase, wedged tight with a horseshoe nail, ground to a narrow bit for kindling]
      nouns: [hatchet, felling axe, coal axe]
      owners: [woodcutter, { job: housemaid, gender: female }, hedger, { job: fireman, gender: male }]
      stories:
        - {
            id: the_elder_tree,
            roles: { owner: { introduced: true } },
            title: Without Asking,
            lore: "{Who} felled an elder at {town} with {this_thing}, without asking its leave. The cradle that was made from the wood had to be burned, and took three days.",
          }
        - {
            id: from_inside,
            roles: { owner: {} },
            title: Way Out,
            trace: Flakes of wallpaper are lodged behind the edge.,
            lore: "{Owner.full} used {this_thing} to break through a bedroom wall in {town}, toward a sound of chopping. The two holes met.",
          }
    - id: sickle
      type: weapon
      like: scythe
      pounds: 1.5
      trim: handle
      nouns: [sickle, billhook]
      owners: [reaper, thatcher, hedger, churchyard mower]
      features: [finely toothed along the inner curve, made for a left hand, tied with a twist of last year's straw]
      stories:
        - {
            id: last_sheaf,
            roles: { owner: {} },
            title: The Neck,
            lore: "At {town} the reapers throw their hooks at the last sheaf, so that nobody can be said to have cut it. {Owner.full} walked up and used {this_thing}, and heard what the throwing is meant to drown.",
          }
        - {
            id: extra_reaper,
            roles: { owner: {} },
            title: Thirteenth Hand,
            lore: "{Owner.full} was one of twelve reapers at {town}, and counted thirteen swaths every evening. When the farmer refused a thirteenth wage, {this_thing} was left on his pillow.",
          }
    - id: poker
      type: weapon
      like: mace
      body: tip
      trim: handle
      nouns: [poker]
      owners:
        [{ job: housekeeper, gender: female }, { job: curate, gender: male }, { job: landlady, gender: female }, stoker]
      features: [as long as an arm, hooked for raking coals, taken from a bedroom grate]
      stories:
        - {
            id: up_the_chimney,
            roles: { owner: { introduced: true } },
            title: Tug of War,
            lore: "{Who} pushed {this_thing} up a smoking chimney in {town}, and something took the other end. It was handed back down a week later, politely.",
          }
        - {
            id: across_the_cradle,
            roles: { owner: {} },
            title: Cold Iron,
            lore: "{Owner.full} laid {this_thing} across the cradle every night but one. The child has grown up very well, and is fond of them all in its way.",
          }
    - id: sword_cane
      type: weapon
      like: rapier
      trim: handle
      nouns: [{ word: sword cane, short: cane }, swordstick]
      owners: [{ job: retired major, gender: male }, antiquary, theater manager, rent collector]
      features: [released by a quarter turn, easily taken for a walking stick, three-sided in the blade]
      stories:
        - {
            id: third_tap,
            roles: { owner: { introduced: true } },
            title: In Step,
            lore: "{Who} walked home through {town} with {this_thing} every night, and heard a second cane keeping time. On the night that {owner.they} left it at the club, there was still one.",
          }
        - {
            id: sounding,
            roles: { owner: {} },
            title: Sounding Rod,
            lore: "{Owner.full} pushed {this_thing} into a lawn at {town} to find a drain. Six inches down, something moved aside.",
          }
    - id: gaff
      type: weapon
      like: spear
      nouns: [gaff, { word: boat hook, short: boat hook }, harpoon]
      owners: [lock keeper, { job: ferryman, gender: male }, whaler, { job: lifeboatman, gender: male }]
      features: [long enough to reach from a quay, barbed on one side, marked off in feet for sounding]
      stories:
        - {
            id: drowned_fee,
            roles: { owner: { introduced: true } },
            title: Five Shillings,
            lore: "{Who} drew a fee for each body landed at {town} with {this_thing}. The coroner noticed in the end that it was always the same one.",
          }
        - {
            id: older_iron,
            roles: { owner: {} },
            title: Fast Fish,
            lore: "{Owner.full} struck something off {town} with {this_thing}, and paid out all the line. Next morning it lay on the doorstep with the line coiled.",
          }
    - id: spade
      type: weapon
      like: warhammer
      pounds: 5
      body: blade
      trim: shaft
      nouns: [spade, { word: peat spade, short: spade }]
      also_called: [shovel]
      owners: [sexton, peat cutter, body snatcher, well digger]
      features: [narrow and square in the mouth, notched on the shaft at six feet, ground sharp for roots]
      stories:
        - {
            id: already_dug,
            roles: { owner: { introduced: true } },
            title: Early Start,
            lore: "{Who} often found {this_thing} standing in the churchyard at {town} of a morning, with the turf marked out. It was never more than two days early.",
          }
        - {
            id: in_the_peat,
            roles: { owner: {} },
            title: The Long Sleeper,
            lore: "{Owner.full} uncovered a man in the peat near {town} with {this_thing}, two thousand years dead. By the time the constable came, the man had turned over.",
          }
