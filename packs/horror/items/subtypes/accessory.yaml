items:
  subtypes:
    - id: ring
      features:
        [engraved inside with two sets of initials, set with a little window of plaited hair, cut through and rejoined]
      nouns:
        [{ word: mourning ring, short: ring }, { word: wedding ring, short: ring }, { word: signet ring, short: ring }]
      owners: [{ job: governess, gender: female }, solicitor, lodging house keeper, organist]
      stories:
        - {
            id: on_the_statue,
            roles: { owner: {} },
            title: Spoken For,
            lore: "{Owner.full} slipped {this_thing} on the finger of a churchyard figure at {town}, for safety during a game. It had to be got back with a chisel, and the banns were objected to.",
          }
        - {
            id: dated_ahead,
            roles: { owner: { introduced: true } },
            title: In Memory,
            trace: A date inside has been scratched out with a pin.,
            lore: "{Who} bought {this_thing} secondhand in {town}, and found {owner.their} own initials in it, with a date. {owner.They} spent that day in bed, where it happened.",
          }
    - id: locket
      features: [hinged to hold two portraits, engraved with a weeping willow, stiff to open]
      owners:
        [{ job: lady's companion, gender: female }, schoolteacher, ship's steward, { job: seamstress, gender: female }]
      stories:
        - {
            id: growing_hair,
            roles: { owner: {} },
            title: Keepsake,
            trace: A few hairs are caught in the hinge.,
            lore: "{Owner.full} kept a curl from a dead {kin} in {this_thing}. It needed trimming twice a year, and in time went gray.",
          }
        - {
            id: turned_portrait,
            roles: { owner: {} },
            title: Three-Quarter Face,
            lore: "The portrait in {this_thing} was full face when {owner.full} brought it to {town}. It now shows an ear and the back of a collar.",
          }
    - id: brooch
      features: [oval and bordered with black enamel, made to hold a curl of hair, fitted with a very long pin]
      owners:
        [
          { job: matron, gender: female },
          { job: postmistress, gender: female },
          { job: housekeeper, gender: female },
          { job: milliner, gender: female },
        ]
      stories:
        - {
            id: shroud_pin,
            roles: { owner: {} },
            title: Shroud Pin,
            lore: "{Owner.full} took {this_thing} from a shroud at {town}, thinking it a waste. It had not been put there for ornament, and the sexton spent all that winter on the one grave.",
          }
    - id: charm
      features: [small enough to sew into a hem, pierced for a string, shaped like a closed fist]
      nouns: [charm, { word: cradle charm, short: charm }, { word: watch charm, short: charm }]
      owners: [carter, { job: wet nurse, gender: female }, { job: trawlerman, gender: male }, shepherd]
      stories:
        - {
            id: next_door,
            roles: { owner: {} },
            title: Next Door,
            lore: "{Owner.full} hung {this_thing} over the door in {town}, and nothing has come in since. The house next door has had {many} tenants.",
          }
        - {
            id: cannot_drown,
            roles: { owner: {} },
            title: Never Drown,
            lore: "{This_thing} was sold to {owner.full} as proof against drowning. Divers who visited the wreck off {town} a year later confirmed it, and brought up only the charm.",
          }
    - id: crucifix
      type: accessory
      like: amulet
      nouns: [crucifix, { word: saint's medal, short: medal }]
      also_called: [cross, rosary]
      owners:
        [
          { job: curate, gender: male },
          { job: nursing sister, gender: female },
          missionary,
          { job: prison chaplain, gender: male },
        ]
      features: [rubbed nearly smooth by one thumb, small enough to close in a fist, of a cheap pattern sold at shrines]
      stories:
        - {
            id: tooth_marks,
            roles: { owner: { introduced: true } },
            title: Bitten,
            trace: It bears the marks of small teeth.,
            lore: "{Who} held {this_thing} out to a sick child in {town} for eleven nights. On the twelfth the child asked for it nicely, and that was when {owner.they} sent for the bishop.",
          }
    - id: pocket_watch
      type: accessory
      like: locket
      form: gear
      body: case
      trim: chain
      nouns: [{ word: pocket watch, short: watch }]
      owners: [stationmaster, doctor, { job: hangman, gender: male }, tide surveyor]
      features: [wound with a key, made to chime the quarters in the dark, fitted with a sweep hand for taking pulses]
      stories:
        - {
            id: still_going,
            roles: { owner: {} },
            title: Thirty Hours,
            lore: "{This_thing} runs for thirty hours on a winding. It was going when the grave of {owner.full} was opened at {town}, {many} years after the funeral.",
          }
        - {
            id: lost_hour,
            roles: { owner: { introduced: true } },
            title: Tunnel Time,
            lore: "{Who} carried {this_thing} through the tunnel at {town}, which takes four minutes. It showed nine hours gone, and {owner.they} came out very hungry.",
          }
    - id: spectacles
      type: accessory
      like: circlet
      form: gear
      body: frame
      trim: case
      pounds: 0.1
      nouns: [{ unit: pair, word: spectacles }]
      also_called: [glasses, eyeglasses]
      owners: [librarian, proofreader, { job: lacemaker, gender: female }, registrar]
      features: [ground for close work, tinted a smoky blue, hooked to stay on when running]
      stories:
        - {
            id: crowded_room,
            roles: { owner: { introduced: true } },
            title: Full House,
            lore: "{Who} had lived alone in {town} for twenty years before being fitted with {this_thing}. {owner.They} wore {them} for one evening, and afterward always said good night on going up.",
          }
    - id: lantern
      type: accessory
      like: talisman
      form: gear
      pounds: 2
      stocks: [fine]
      body: casing
      trim: handle
      nouns: [lantern, { word: storm lantern, short: lantern }, { word: dark lantern, short: lantern }]
      also_called: [lamp]
      owners: [{ job: signalman, gender: male }, lamplighter, shepherd, constable]
      features: [shuttered on three sides, good for six hours on one filling, caged against knocks]
      stories:
        - {
            id: answered,
            roles: { owner: {} },
            title: All Clear,
            lore: "{Owner.full} swung {this_thing} on the marsh at {town} to guide a friend home, and a light swung back. The friend was already indoors, and the light was nearer each night after that.",
          }
        - {
            id: one_more_shadow,
            roles: { owner: {} },
            title: Head Count,
            lore: "Four people went down the vault at {town} behind {this_thing}, and {owner.full} counted five shadows. Coming up there were four, and three people.",
          }
    - id: camera
      type: accessory
      like: lantern
      pounds: 4
      stocks: [wood]
      body: body
      trim: fittings
      nouns: [camera, { word: plate camera, short: camera }]
      owners: [seaside photographer, police photographer, naturalist, newspaper reporter]
      features: [made to fold flat, loaded with one glass plate at a time, fired by a rubber bulb]
      stories:
        - {
            id: sharp_one,
            roles: { owner: { introduced: true } },
            title: Keep Still,
            lore: "{Who} used {this_thing} for family portraits with the newly dead, who always come out sharpest. In one taken at {town}, it is the dead girl who is blurred.",
          }
    - id: stethoscope
      type: accessory
      like: lantern
      pounds: 0.4
      body: bell
      trim: case
      nouns: [stethoscope, { word: ear trumpet, short: ear trumpet }]
      owners: [doctor, { job: midwife, gender: female }, retired judge, waterworks inspector]
      features:
        [made in two parts that screw together, polished by many ears, sensitive enough to find a beetle in a beam]
      stories:
        - {
            id: in_the_wall,
            roles: { owner: { introduced: true } },
            title: Sixty to the Minute,
            lore: "{Who} idly set {this_thing} against the wall of a house in {town}. It had a slow, healthy beat, which quickened.",
          }
