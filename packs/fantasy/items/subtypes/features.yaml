# More that can be said of each of the usual subtypes.
items:
  subtypes:
    - id: sword
      features:
        - ground to a diamond section
        - notched near the guard for catching a blade
        - longer in the grip than most
    - id: axe
      features:
        - bearded for hooking a shield
        - socketed with a spike behind
        - thin in the cheek, for flesh and not for wood
    - id: mace
      features:
        - crowned with seven ribs
        - cast in one piece with its collar
        - knobbed like a pine cone
    - id: spear
      features:
        - winged below the point
        - leaf-shaped and ribbed down the middle
        - bound with wire where a sword might cut it
    - id: bow
      features:
        - tipped with horn at both nocks
        - backed with sinew
        - bent the wrong way when unstrung
    - id: crossbow
      features:
        - spanned with a goat's-foot lever
        - fitted with a stirrup at the nose
        - grooved for short, heavy bolts
    - id: staff
      features:
        - forked at the top like a thumb stick
        - ringed with a band for each year of study
        - twisted where a vine once grew round it
    - id: dagger
      features:
        - three-sided, and useless for bread
        - fitted with a disk at each end of the grip
        - wavy along both edges
    - id: warhammer
      features:
        - faced with four blunt teeth
        - strapped down the haft against splitting
        - backed with a short claw
    - id: greatsword
      features:
        - blunt for a foot above the guard, to give a second grip
        - too long for any scabbard
        - ringed on both sides of the cross
    - id: polearm
      features:
        - tasseled to keep rain off the hands
        - fitted with a disk to guard the fingers
    - id: throwing_weapon
      features:
        - heavier at the front by a hair
        - pierced at the end for a ribbon
    - id: wand
      features:
        - crooked at the last joint like a finger
        - hollowed and packed with something that ticks
        - tapered to the width of a straw
    - id: scythe
      features:
        - set straight on its pole
        - peened as thin as a leaf
    - id: whip
      features:
        - tipped with a knot of silk
        - loaded with shot at the butt
    - id: flail
      features:
        - hung with three small weights in place of one
        - jointed with a single ring
    - id: halberd
      features:
        - pierced with a trefoil to save weight
        - topped with a spike as long as a forearm
    - id: rapier
      features:
        - caged about the hand in thin bars
        - stiff enough to parry a heavier blade
    - id: katana
      features:
        - marked along the edge with a line like surf
        - signed under the grip
    - id: claymore
      features:
        - guarded by arms that slope toward the point
        - as tall as its first owner's chin
    - id: helmet
      features:
        - ridged like a walnut
        - drawn out behind to shed rain
        - fitted with a bar over the nose
    - id: chest
      features:
        - keeled like a boat
        - fluted in a fan from the waist
        - hinged at one side for a quick escape
    - id: legs
      features:
        - cross-gartered below the knee
        - doubled where a saddle rubs
    - id: boots
      features:
        - turned down at the top in a wide cuff
        - hobnailed in the shape of a fish
    - id: gloves
      features:
        - cut away at two fingertips
        - gauntleted halfway to the elbow
    - id: shield
      features:
        - bossed with a lion's face
        - painted with a device that has been scraped off
        - notched at the corner for a lance
    - id: cloak
      features:
        - cut as a full circle
        - slit at the sides for the arms
        - lined with pockets that do not show
    - id: bracers
      features:
        - splinted with six narrow strips
        - laced so that one hand can do it
    - id: pauldrons
      features:
        - flanged upward to guard the neck
        - layered like a lobster's back
    - id: chainmail
      features:
        - split front and back for riding
        - edged with a row of yellow links
        - riveted at every ring
    - id: plate_armor
      features:
        - fluted from collar to knee
        - jointed finely enough for a cartwheel
    - id: leather_armor
      features:
        - boiled hard and molded to the ribs
        - pinked all over with small slits
    - id: robe
      features:
        - hemmed with a line of small print
        - sleeved widely enough to hide a cat
    - id: gauntlets
      features:
        - studded over each knuckle
        - jointed like a wood louse
    - id: greaves
      features:
        - shaped to the calf, and held on by their own spring
        - hinged behind the ankle
    - id: ring
      features:
        - made of three hoops that lock together
        - worn as thin as a wire on one side
        - set with a bezel that turns
    - id: amulet
      features:
        - shaped like an open eye
        - stamped with a square of numbers
    - id: charm
      features:
        - shaped like a hare at full stretch
        - no bigger than a bean
    - id: talisman
      features:
        - lettered in a spiral from the rim inward
        - folded over and nailed shut
    - id: bracelet
      features:
        - finished with two snakes' heads
        - hinged, with a hidden catch
    - id: earring
      features:
        - shaped like a tiny bucket
        - long enough to brush the collar
    - id: belt
      features:
        - hung with six empty loops
        - long enough to knot and let fall
    - id: sash
      features:
        - wound three times and tucked
        - embroidered with a row of geese
    - id: crown
      features:
        - made in eight hinged plates
        - lined with a roll of felt for a smaller head
    - id: circlet
      features:
        - dipped to a point between the brows
        - plaited like a loaf
    - id: brooch
      features:
        - shaped like a wheel with one spoke missing
        - as big as a saucer
    - id: pendant
      features:
        - cut like a drop about to fall
        - drilled a little off center
    - id: locket
      features:
        - shaped like a book
        - divided inside for two portraits
    - id: anklet
      features:
        - hung with one flat bell
        - closed with a rivet and not a clasp
    - id: tiara
      features:
        - built up in five small arches
        - made to come apart into three brooches
    - id: diadem
      features:
        - tied behind with two ribbons
        - raised in front like a rising sun
    - id: collar
      features:
        - linked in a row of letters
        - broad enough to cover the collarbones
    - id: torque
      features:
        - ended in two rams' heads
        - hollow, and lighter than it looks
    - id: potion
      features:
        - layered in two colors until shaken
        - fizzy enough to lift the cork
    - id: scroll
      features:
        - written in one unbroken line
        - pricked along the margin where to breathe
    - id: food
      features:
        - scored into eight portions
        - glazed until it shines
    - id: drink
      features:
        - cloudy with the last of the pressing
        - strong enough to burn with a blue flame
    - id: elixir
      features:
        - so heavy that it pours slowly
        - reduced to about a spoonful
    - id: powder
      features:
        - apt to cling to the fingers
        - coarse as sea salt
    - id: crystal
      features:
        - cloudy at the heart
        - scored round the middle for snapping
    - id: rune
      features:
        - cut in three strokes
        - rubbed with red in the grooves
    - id: herb
      features:
        - picked with the roots on
        - gray with a fine down
    - id: bandage
      features:
        - rolled from both ends
        - split at the tail for tying
    - id: antidote
      features:
        - black with charcoal
        - bitter enough to wake the unconscious
    - id: bomb
      features:
        - fitted with a fuse as long as a finger
        - shaped like a pomegranate
    - id: poison
      features:
        - without any smell at all
        - dried to a paste
    - id: oil
      features:
        - as thin as water
        - flecked with gold
    - id: salve
      features:
        - whipped as light as cream
        - yellow and rather stiff
    - id: tincture
      features:
        - measured out with a quill
        - dark enough to stain a tooth
    - id: philter
      features:
        - the pink of a cat's nose
        - warm however it is stored
    - id: draught
      features:
        - meant to be downed in one breath
        - topped with a head of gray foam
    - id: ore
      features:
        - banded like bacon
        - crusted with small green crystals
    - id: ingot
      features:
        - shaped like an oxhide
        - still wrinkled from the mold
    - id: wood
      features:
        - split and not sawn
        - free of knots from end to end
    - id: leather
      features:
        - scarred once by a thorn
        - shaved to an even thickness
    - id: cloth
      features:
        - woven in a herringbone
        - still creased from the press
    - id: stone
      features:
        - dressed on five faces
        - speckled like a thrush
    - id: material_crystal
      features:
        - twinned at the base
        - grown around a smaller one inside
    - id: bone
      features:
        - bleached by a year on a roof
        - sawn to show the marrow
    - id: scale
      features:
        - ringed like a tree, one line to a year
        - as big as a spade
    - id: feather
      features:
        - curled at the tip
        - as long as an arm
    - id: essence
      features:
        - restless toward evening
        - inclined to gather on the north side
    - id: dust
      features:
        - sifted seven times
        - apt to hang in the air
    - id: fiber
      features:
        - combed until it shines
        - spun against the sun
    - id: resin
      features:
        - dried in long tears
        - soft enough to take a thumbprint
    - id: metal
      features:
        - rolled and ready for cutting
        - blue at one end from the fire
    - id: material_gem
      features:
        - still in its skin, with one window polished
        - cut with a single broad table
    - id: pearl
      features:
        - shaped like a tooth
        - faintly ringed about the middle
    - id: amber
      features:
        - cloudy as honey in winter
        - smoothed by the sea
    - id: key
      features:
        - toothed on both sides
        - as long as a forearm
        - hollow at the tip, like a whistle
    - id: map
      features:
        - drawn with the east at the top
        - blank in one corner but for a warning
    - id: artifact
      features:
        - rubbed smooth in one place by many thumbs
        - heavier at night
    - id: document
      features:
        - cut across in a wavy line, to match another half
        - hung with three seals
    - id: relic
      features:
        - roofed like a tiny church
        - fitted with a window too cloudy to see through
    - id: gem
      features:
        - carved on the back with a tiny ship
        - flawed in the shape of a feather
    - id: seal
      features:
        - cut with a hound asleep
        - made in two halves that screw together
    - id: emblem
      features:
        - shaped like a closed gate
        - enameled in two colors
    - id: token
      features:
        - square, with a hole through the middle
        - stamped with the number nine
    - id: shard
      features:
        - curved as if from something very large
        - lettered with half of a word
    - id: orb
      features:
        - flattened slightly at the poles
        - clouded as if breathed on
    - id: tome
      features:
        - fitted with the stub of a chain
        - swollen with loose notes
    - id: tablet
      features:
        - ruled in three columns, each in another script
        - broken off at the interesting part
    - id: medallion
      features:
        - struck with a head on both sides
        - pierced by something small and fast
    - id: compass
      features:
        - marked with seven points in place of eight
        - hung in rings to keep it level
