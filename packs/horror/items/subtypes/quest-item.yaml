items:
  subtypes:
    - id: key
      features: [as long as a hand, cut for a lock that turns twice, tied to a wooden tag]
      nouns: [key, { word: ward key, short: key }, { word: cellar key, short: key }]
      owners: [{ job: housekeeper, gender: female }, asylum porter, verger, house agent]
      stories:
        - {
            id: inside_of_the_vault,
            roles: { owner: {} },
            title: The Inside Key,
            lore: "{Owner.full} had the family vault at {town} fitted with a lock that opens only from within, and was buried with {this_thing}. It was found on the hall table.",
          }
        - {
            id: one_room_over,
            roles: { owner: { introduced: true } },
            title: Number Nineteen,
            lore: "{Who} was handed nineteen keys for a house of eighteen rooms in {town}. {This_thing} is the one left over, and it is the most worn.",
          }
    - id: map
      features: [backed with linen and folded in eight, corrected in red ink, drawn at six inches to the mile]
      nouns: [{ word: tithe map, short: map }, chart, { word: floor plan, short: plan }]
      owners: [surveyor, harbor pilot, architect's clerk, rambler]
      stories:
        - {
            id: not_to_be_plowed,
            roles: { owner: {} },
            title: The Blank Corner,
            lore: 'One corner of {this_thing} is left white and marked "occupied". {Owner.full} went out from {town} to fill it in, and the correction came back by post in another hand.',
          }
    - id: document
      features: [folded in three and docketed, edged in black, written across in two directions]
      nouns: [letter, { word: death certificate, short: certificate }, { word: committal order, short: order }]
      owners: [registrar, solicitor's clerk, coroner's officer, { job: postmistress, gender: female }]
      stories:
        - {
            id: signed_by_subject,
            roles: { owner: { introduced: true } },
            title: Witnessed,
            lore: "{Who} filed {this_thing} at {town} without reading it closely. It concerns a woman who had been dead a week, and she has corrected the spelling of her name.",
          }
    - id: tome
      features: [ruled in faint blue, shut with a tape, swollen with damp]
      nouns: [diary, casebook, { word: parish register, short: register }]
      owners: [{ job: curate, gender: male }, alienist, lighthouse keeper, { job: governess, gender: female }]
      stories:
        - {
            id: we_began,
            roles: { owner: { introduced: true } },
            title: First Person Plural,
            lore: '{Who} kept {this_thing} through one winter at {town}, quite alone. From February the entries say "we".',
          }
        - {
            id: last_page_first,
            roles: { owner: {} },
            title: From Both Ends,
            lore: "{Owner.full} wrote in {this_thing} from the front, while someone else was writing from the back. One blank leaf remained between them when {owner.they} left {town}.",
          }
    - id: photograph
      type: quest_item
      like: document
      body: print
      trim: mount
      nouns: [photograph]
      also_called: [photo, portrait]
      owners: [schoolteacher, police inspector, album collector, { job: lady's maid, gender: female }]
      features: [faded to the color of tea, stamped with the name of a seaside studio, cut to fit an oval frame]
      stories:
        - {
            id: hand_on_shoulder,
            roles: { owner: {} },
            title: The Outing,
            lore: "{This_thing} shows a chapel outing from {town}, each with a hand on the next one's shoulder. {Owner.full} stood at the end of the line, and has a hand on each.",
          }
        - {
            id: upstairs_window,
            roles: { owner: {} },
            title: View of the House,
            lore: "{Owner.full} took {this_thing} of an empty house at {town}, for the agent. The face at the attic window has since moved down two floors.",
          }
    - id: wax_cylinder
      type: quest_item
      like: tablet
      pounds: 0.2
      stocks: [wax]
      body: groove
      trim: box
      nouns: [{ word: phonograph cylinder, short: cylinder }]
      also_called: [recording]
      owners: [folk song collector, alienist, dialect scholar, medium]
      features: [good for two minutes of sound, labeled in pencil, recorded at the wrong speed]
      stories:
        - {
            id: second_singer,
            roles: { owner: { introduced: true } },
            title: The Descant,
            lore: "{Who} recorded an old woman singing alone at {town}. On {this_thing} she leaves gaps, and they are filled.",
          }
    - id: doll
      type: quest_item
      like: artifact
      pounds: 1
      stocks: [wax, wood]
      body: face
      trim: dress
      nouns: [doll, poppet]
      owners: [{ job: nursemaid, gender: female }, toy mender, { job: governess, gender: female }, pawnbroker]
      features: [jointed at the neck and hips, dressed for a christening, weighted to the heft of a real infant]
      stories:
        - {
            id: milk_teeth,
            roles: { owner: {} },
            title: Little Sister,
            trace: Its mouth has been glued shut.,
            lore: "{This_thing} was bought in {town} with painted lips. {Owner.full} noticed that whenever the child of the house lost a tooth, the doll had one more.",
          }
        - {
            id: grave_doll,
            roles: { owner: {} },
            title: Baby's Place,
            lore: "{This_thing} was made for a bereaved mother in {town}, to lie in the cot. {Owner.full} was paid to wash its linen, and says that it needed washing.",
          }
    - id: artifact
      features: [squat and worn smooth, carved with too many joints, unpleasantly well balanced]
      nouns: [idol, figurine, { word: carved head, short: head }]
      owners: [antiquary, dredger hand, museum porter, { job: plowman, gender: male }]
      stories:
        - {
            id: faces_the_sea,
            roles: { owner: { introduced: true } },
            title: The Pointer,
            lore: "{Who} kept {this_thing} on a shelf in {town}, where it always worked round to face one spot out at sea. Lately it has been facing the harbor, and then the High Street.",
          }
        - {
            id: from_life,
            roles: { owner: {} },
            title: From Life,
            lore: "{Owner.full} found {this_thing} in a seam of coal under {town}. A sculptor who saw it said only that it had been done from life, by someone in a hurry.",
          }
    - id: handbell
      type: quest_item
      like: compass
      body: rim
      trim: handle
      nouns: [handbell, { word: coffin bell, short: bell }]
      owners: [sexton, invalid's nurse, town crier, { job: cemetery watchman, gender: male }]
      features: [pitched to carry through a shut door, stuffed with rag to keep it quiet, drilled for a cord]
      stories:
        - {
            id: rang_in_march,
            roles: { owner: { introduced: true } },
            title: Saved By,
            lore: "{This_thing} hung over a grave at {town}, with a cord running down in case of mistakes. {Who} heard it ring in March, checked that the burial was in October, and cut the cord.",
          }
    - id: music_box
      type: quest_item
      like: relic
      stocks: [wood]
      nouns: [{ word: music box, short: box }]
      owners: [{ job: governess, gender: female }, clock mender, dancing teacher, invalid]
      features: [pinned for a single tune, wound from underneath, missing one tooth from its comb]
      stories:
        - {
            id: longer_tune,
            roles: { owner: {} },
            title: One More Bar,
            lore: "{This_thing} played eight bars when {owner.full} bought it in {town}. It has gained one for each death in the family, and the tune is plainly nearing its end.",
          }
    - id: hand_mirror
      type: quest_item
      like: compass
      body: back
      trim: handle
      nouns: [{ word: hand mirror, short: mirror }, { word: shaving mirror, short: mirror }]
      owners: [{ job: lady's maid, gender: female }, layer-out, actor, barber]
      features: [freckled at the edges of the glass, kept face down from habit, slightly magnifying]
      stories:
        - {
            id: kept_the_breath,
            roles: { owner: { introduced: true } },
            title: Last Breath,
            lore: "{Who} held {this_thing} to the lips of the dying in {town} for {many} years. On cold nights it mists from the other side.",
          }
    - id: planchette
      type: quest_item
      like: token
      pounds: 0.4
      stocks: [wood]
      body: board
      trim: casters
      nouns: [planchette]
      owners: [medium, schoolteacher, { job: war widow, gender: female }, psychical researcher]
      features: [heart-shaped and holed for a pencil, light enough to move at a breath, dented by fingernails]
      stories:
        - {
            id: asks_questions,
            roles: { owner: {} },
            title: The Inquirer,
            lore: "{This_thing} answered questions for {owner.full} all one winter in {town}. In spring it began asking them: which room, and whether the door was locked.",
          }
    - id: relic
      features: [fitted with a clouded window, sealed with a bishop's wax, small enough for a coat pocket]
      nouns: [reliquary, casket]
      owners: [sacristan, dealer in antiques, { job: canon, gender: male }, churchwarden]
      stories:
        - {
            id: eleventh_finger,
            roles: { owner: { introduced: true } },
            title: The Saint's Finger,
            lore: "{This_thing} holds a finger of the patron saint of {town}. {Who} had it looked at by an anatomist, who counted five joints.",
          }
