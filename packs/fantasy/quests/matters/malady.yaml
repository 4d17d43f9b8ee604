# `symptom` follows "who", `course` is a clause, and `remedy` is one thing.

quests:
  matters:
    malady:
      - id: stone_skin
        malady: stone-skin
        symptom: are turning to slate from the feet upward
        course: it reaches the ribs in nine days, and then they cannot breathe
        remedy: gorgon's-tear lily
        source: cheap face powder
        dosing: steeped in goat's milk
      - id: the_drifts
        malady: the drifts
        symptom: weigh less every morning and have to be tied to their beds
        course: the first to catch it went out through a skylight
        remedy: lodestone truffle
        source: thistledown mattresses
        dosing: grated over porridge
      - id: green_sleep
        malady: green sleep
        symptom: lie in a doze while moss spreads over them
        course: once it flowers they take root and cannot be moved
        remedy: fire-lichen crust
        source: moss-packed figs
        dosing: burned under the nose
      - id: glass_fever
        malady: glass fever
        symptom: are growing transparent and chip when they are knocked
        course: a bad cough is now enough to crack a rib clean through
        remedy: amber honeycomb
        source: cheap mirrors
        dosing: melted and painted on
      - id: the_backwards
        malady: the backwards
        symptom: grow a year younger every night
        course: the miller is already too small to reach his own door latch
        remedy: century-plant seed
        source: bottled spring water
        dosing: swallowed whole
      - id: crow_tongue
        malady: crow tongue
        symptom: can say nothing but caws
        course: black quills come through at the wrists in the third week
        remedy: nightingale's eggshell
        source: potted rook
        dosing: powdered in wine
      - id: the_salt_thirst
        malady: the salt thirst
        symptom: can drink only seawater
        course: each night they walk a little farther down the beach
        remedy: freshwater pearl
        source: pickled eels
        dosing: dissolved in vinegar
      - id: ember_lung
        malady: ember lung
        symptom: breathe out sparks in their sleep
        course: two of them have already burned down their own bedrooms
        remedy: frost-fern frond
        source: smuggled tobacco
        dosing: chewed raw
      - id: the_forgetting
        malady: the forgetting
        symptom: lose one name from their memory every day
        course: a mother asked yesterday whose children these were
        remedy: white rosemary sprig
        source: secondhand pillows
        dosing: brewed as tea
      - id: dancing_sickness
        malady: dancing sickness
        symptom: cannot stop their feet
        course: they wear through their shoes in a day and their hearts in twelve
        remedy: sloth-root tuber
        source: moldy rye
        dosing: bound to the ankles
      - id: shadow_rot
        malady: shadow rot
        symptom: have holes spreading in their shadows
        course: whatever part the shadow loses goes numb and then black
        remedy: noonflower bulb
        source: lamp oil
        dosing: crushed at midday
      - id: the_midas_itch
        malady: the midas itch
        symptom: leave a film of brass on all that they touch
        course: they can no longer eat anything before it hardens
        remedy: quicksilver beetle
        source: gilt buttons
        dosing: worn under the tongue
      - id: wolf_hunger
        malady: wolf-hunger
        symptom: eat all day and go on starving
        course: they have begun to look thoughtfully at the cats
        remedy: ever-full acorn
        source: smoked venison
        dosing: baked in a loaf
      - id: winter_blood
        malady: winter blood
        symptom: are so cold that water freezes in their hands
        course: their families cannot hold them without losing skin
        remedy: phoenix-nest twig
        source: imported furs
        dosing: lit and inhaled
      - id: the_honest_cough
        malady: the honest cough
        symptom: blurt out a secret with every fit
        course: there have been four broken engagements and a stabbing
        remedy: hush-moth cocoon
        source: throat pastilles
        dosing: wound around the throat
      - id: bee_ear
        malady: bee-ear
        symptom: hear a hive humming inside their heads
        course: wax is forming over their eyes
        remedy: smoke-puffball
        source: wild honey
        dosing: burst beside the ear
      - id: the_dwindles
        malady: the dwindles
        symptom: are an inch shorter every morning
        course: the earliest case is being nursed in a teacup
        remedy: giant's-thumb mushroom
        source: shrunken flannel
        dosing: fried in butter
      - id: rust_joint
        malady: rust joint
        symptom: creak when they move and weep orange tears
        course: one wet night will seize them solid
        remedy: oil-palm nut
        source: iron tonic
        dosing: rubbed on warm
      - id: the_echoes
        malady: the echoes
        symptom: do everything twice, a moment apart
        course: the gap is widening, and the second one has begun to have ideas
        remedy: single-petaled rose
        source: cave-aged cheese
        dosing: laid on the eyelids
      - id: thorn_blood
        malady: thorn blood
        symptom: have briars pushing out under their fingernails
        course: the buds open in the lungs
        remedy: goat's bezoar
        source: hedgerow wine
        dosing: sucked like a lozenge
      - id: moon_fits
        malady: moon fits
        symptom: rise from their beds at night and climb the highest thing in sight
        course: they step off at the full moon
        remedy: sunstone pebble
        source: silver spoons
        dosing: warmed in the armpit
      - id: ink_sweat
        malady: ink sweat
        symptom: break out in lines of tiny handwriting
        course: they die when the story reaches its last page
        remedy: blotting sponge
        source: pirated novels
        dosing: soaked in lemon juice
