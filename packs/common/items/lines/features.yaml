# For a batch of one subtype, and for subtypes with no features of their own.

items:
  lines:
    feature:
      - when: { group: [weapon, armor, jewel, other] }
        text:
          - made for use and not for show
          - plainer than most of {its} kind
          - built to a pattern long out of fashion
          - lighter than {it} {~look}
          - free of anything that could rattle
          - of a kind common around {town}
          - text: simple enough to mend on the road
            about: amount
          - narrower than the usual pattern
          - sturdier than {it} {~need} to be
          - copied from a much older design
          - shaped by eye and none the worse for it
          - finished with more care than {its} price suggests
          - text: heavier than {it} {~look}
            about: weight
          - based on a military pattern
          - rounded off wherever {it} might snag
      - when: { group: weapon }
        text:
          - text: quick to bring on guard
            about: trim
          - balanced for a long arm
          - suited to either hand
          - text: built for someone short and strong
            about: strength
          - text: dulled in color so that {it} will not flash
            about: [sharpness, color]
          - forgiving in a beginner's hands
          - made to be carried all day
          - handier in a tight place than it looks
          - slow to start and hard to stop
          - meant for a user who has had lessons
          - easy to carry on a long march
          - text: heavier on one side, by design
            about: weight
      - when: { form: blade }
        unless: { subtype: [axe, rapier] }
        text:
          - thick in the spine and thin at the edge
          - ground to a chisel edge
          - hollowed along both faces
          - text: stiff enough to punch through armor
            about: [amount, stiffness]
          - serrated for the last few inches
          - text: sharpened a short way down the back
            about: sharpness
          - text: flexible enough to spring back true
            about: amount
      - when: { group: armor }
        unless: { form: shield }
        text:
          - cut for a broad frame
          - adjustable by a good two sizes
          - padded wherever {it} would chafe
          - text: quick to put on in the dark
            about: fastening
          - made to be slept in
          - cut to allow a full stride and a full swing
          - doubled where blows usually land
          - text: vented against the heat
            about: temperature
          - text: darkened for night work
            about: color
          - meant to go under a coat
          - built for standing guard more than for marching
          - fitted to someone with long limbs
          - text: smooth outside, to give a point nothing to catch
            about: scratches
      - when: { form: jewel }
        text:
          - text: discreet enough for daily wear
            about: amount
          - made to be noticed across a room
          - text: smooth on the side that touches the wearer
            about: scratches
          - delicate but hard to bend
          - lopsided on purpose
          - edged with a row of tiny beads
          - ribbed like a seashell
          - text: matte on the outside and bright within
            about: light
          - patterned with a knot that has no end
          - text: severe enough for mourning
            about: amount
          - pierced so that the skin shows through
          - faceted to catch a low light
      - when: { form: [dose, drink] }
        text:
          - text: sour enough to water the eyes
            about: amount
          - text: rank with the smell of wet hay
            about: [smell, wetness]
          - milky and faintly sweet
          - frothy at the slightest shake
          - text: the color of weak rust
            about: color
          - text: sharp enough to clear the nose
            about: [sharpness, amount]
          - text: cold on the tongue in any weather
            about: temperature
          - strained until it is nearly clear
          - speckled with fine black seeds
          - sweetened, to little effect
          - deep red and rather sticky
          - smoky, like the water from a doused fire
          - text: as yellow as egg yolk
            about: color
          - oily and slow to pour
          - pale green against the light
          - peppery going down
          - gritty toward the bottom
          - almost tasteless
          - text: dark as strong tea
            about: strength
          - salty, with an aftertaste of iron
      - when: { group: [consumable, material] }
        text:
          - packed for a long journey
          - text: labeled in a careful hand
            about: label
          - of a kind traded in {town}
          - text: tagged with a lot number
            about: label
          - text: a little over the stated weight
            about: weight
          - darker than the usual sort
          - text: stamped as fit for export
            about: stamp
          - text: paler than most buyers expect
            about: trade
      - when: { group: material }
        text:
          - sorted and cleaned for the bench
          - even in quality all through
          - rough on the outside and better within
          - graded second best by a harsh judge
          - free of the usual dirt and padding
          - text: streaked with a lighter color
            about: color
          - unmixed with anything cheaper
          - coarse but very consistent
      - when: { group: quest }
        text:
          - smaller than the stories about it suggest
          - foreign in every detail
          - plainly one of a set
          - text: marked with a sign that no dealer recognizes
            about: trade
          - made in a style that nobody uses now
          - unsigned and undated
          - finer work than its purpose calls for
          - easy to mistake for a common one
          - scored with a row of tiny numerals
          - stained along one side by something dark
          - bordered with a pattern that breaks off halfway
          - dated by a calendar that has been abolished
          - text: oddly cold for its surroundings
            about: temperature
          - text: stamped as the property of a closed office
            about: stamp
          - different on its two sides, as if by two hands
          - disguised, not very well, as something cheaper
      - when: { subtype: axe }
        text:
          - broad in the bit and narrow at the eye
          - spiked on the back
          - curved like a new moon
          - flattened at the back for driving stakes
          - text: long enough in the haft for two hands
            about: [amount, trim]
          - text: weighted to bite deep
            about: weight
      - when: { form: bomb }
        text:
          - text: round enough to roll under a door
            about: amount
          - ribbed for a sure grip
          - painted with a red warning band
          - text: weighted to land fuse upward
            about: weight
          - text: small enough to hide in a sleeve
            about: amount
          - packed with nails
          - text: heavier at one end
            about: weight
          - text: waxed to burn in the rain
            about: wetness
          - marked with a skull
          - flat on one side, to sit against a wall
          - text: fitted with a loop for slinging
            about: hanging
          - padded against accidental knocks
          - text: sharp with the smell of its filling
            about: [smell, sharpness, body]
          - made to shatter on impact
          - seamed around the middle
          - text: wound with cord to stop it slipping
            about: slipping
          - disguised as a jar of preserves
          - fitted with a guard against early accidents
          - shaped to sit in the crook of the fingers
          - blackened so as not to show in flight
          - text: hooked for hanging from a belt
            about: hanging
          - overfilled by an enthusiast
      - when: { form: food }
        text:
          - crusted with seeds
          - text: dark, moist and heavy
            about: weight
          - text: salty enough to raise a thirst
            about: amount
          - crisp at the edges
          - text: sweetened with dried fruit
            about: dryness
          - marked with the baker's initial
          - chewy and slow to finish
          - spiced with pepper
          - small but very filling
          - golden on top
          - text: best dipped in something hot
            about: temperature
          - studded with nuts
          - plain and wholesome
          - soft in the middle
      - when: { form: plant }
        text:
          - picked just before flowering
          - silvery on the underside
          - bitter on the tongue
          - text: sweet-smelling even when dry
            about: [smell, dryness]
          - cut with the roots still on
          - sorted to an even length
          - text: dried slowly in the shade
            about: dryness
          - sticky with its own sap
          - text: brittle enough to crumble into water
            about: amount
          - text: gathered after the first frost
            about: temperature
          - flecked with purple
          - text: sharp enough in scent to clear the head
            about: [smell, sharpness, amount]
          - free of grit and weeds
      - when: { form: script }
        text:
          - text: short enough to get through in one breath
            about: amount
          - crowded with corrections
          - bordered with warning signs
          - laid out in three narrow columns
          - spelled out for a beginner
          - signed by whoever checked it
          - set out in a tight spiral
          - dense with abbreviations
          - numbered line by line
          - copied from a far older original
          - faintly luminous in the dark
          - headed with a caution in large letters
          - ruled in faint red lines
          - illustrated with one small, alarming figure
          - abridged for use in a hurry
          - countersigned by an inspector
          - text: written in two alternating colors
            about: color
          - text: narrow enough to hide in a sleeve
            about: [amount, trim]
          - prefaced by a long disclaimer
          - text: glossed in a second language
            about: shine
      - when: { form: coating }
        text:
          - best applied with a feather
          - dark and slow to drip
          - text: almost without smell
            about: smell
          - text: quick to dry on metal
            about: dryness
          - strained through silk
          - cloudy with fine sediment
          - greasy between the fingers
          - boiled down to half its bulk
          - greenish against the light
          - text: unaffected by rain
            about: wetness
          - text: sharp enough to sting the eyes
            about: [sharpness, amount]
          - text: sticky as warm honey
            about: [sharpness, temperature]
          - skinned over on top
          - inclined to separate into two layers
          - text: bitter-smelling even through the stopper
            about: smell
          - text: invisible once it has dried
            about: dryness
          - flecked with something that glitters
          - text: mixed with soot to kill the shine
            about: shine
          - text: runny in summer and stiff in winter
            about: stiffness
          - supplied with its own small brush
          - aged for a year in the dark
          - text: the color of weak tea
            about: color
          - text: pressed cold and left to settle
            about: temperature
          - text: apt to creep up the sides of its {trim}
            about: trim
          - text: scented to pass for hair dressing
            about: smell
      - when: { form: dressing }
        text:
          - text: cool against the skin
            about: temperature
          - text: scented with mint
            about: smell
          - text: gentle enough for a child
            about: amount
          - text: strong with the smell of spirit
            about: [smell, strength]
          - easy to apply in the dark
          - text: proof against rain and sweat
            about: wetness
          - text: clean enough for a surgeon
            about: amount
          - slightly numbing
          - tinted green by its herbs
          - meant to be left on overnight
      - when: { form: charge }
        text:
          - text: smooth as a river pebble
            about: scratches
          - text: faintly warm in the hand
            about: temperature
          - notched to show where it breaks
          - text: small enough to palm
            about: amount
          - text: bright at the center
            about: light
          - drilled for a string
          - text: marked with its strength
            about: strength
          - alive with a faint buzz
          - cloudy around the edges
          - cut to fit a clenched fist
          - text: cold on one side and warm on the other
            about: temperature
          - scored with a fine spiral
          - pulsing about as fast as a resting heart
          - ground flat so that it will not roll
          - ringed with a painted warning stripe
          - prickly to hold for long
          - dim by day and noticeable by night
          - thin as a coin at the rim
          - text: chipped from a larger piece
            about: flaws
          - text: veined with threads of light
            about: thread
          - ridged so that it can be known by touch
      - when: { group: material }
        text:
          - text: heavier than it looks
            about: weight
          - text: uniform in color
            about: color
          - trimmed of all waste
          - clean to the touch
          - marked with its grade
          - taken from the best of the season's supply
          - fresh from its source
          - dull until the light catches it
      - when: { subtype: ore }
        text:
          - streaked with rust along one face
          - text: studded with small bright crystals
            about: light
          - banded light and dark like a cut loaf
          - still scored by the pick that freed it
          - text: threaded with white quartz
            about: thread
          - about the size of two fists
          - crumbly at the edges and solid at the heart
          - stained green where water has run over it
          - broken open to show the vein
          - knobbed like a bunch of grapes
          - blackened on one side by blasting
          - text: glittering wherever it has been chipped
            about: flaws
          - text: sharp enough at the corners to cut a sack
            about: [sharpness, amount]
          - daubed with the number of its shaft
      - when: { subtype: [cloth, leather] }
        text:
          - rolled tightly around a wooden core
          - text: soft enough to wear against the skin
            about: amount
          - trimmed square at both ends
          - free of holes and thin places
          - text: faintly scented with cedar from the store
            about: smell
          - text: stamped at one corner with its maker's mark
            about: stamp
          - text: deep and even in color
            about: color
          - text: wide enough to cut a coat without piecing
            about: amount
          - tied up with a plain tape
          - text: stiff at first but quick to soften
            about: stiffness
      - when: { form: powder }
        text:
          - sifted three times
          - gritty as beach sand
          - soft as flour
          - text: inclined to hang in the air
            about: hanging
          - speckled with darker grains
          - text: dried slowly over a low heat
            about: [temperature, dryness]
          - milled by hand
          - text: cool to a dipped finger
            about: temperature
          - apt to cling to everything that it touches
          - text: bright with tiny flakes
            about: light
          - odorless until it is disturbed
          - text: loose enough to pour like water
            about: amount
          - pounded in a stone mortar
          - faintly luminous when shaken
          - squeaky between the fingers
          - measured out to the grain
          - text: sharp in the nose
            about: sharpness
      - when: { form: shield }
        text:
          - notched at the top for a weapon to rest in
          - thickest where the arm lies behind it
          - dished to turn a point aside
          - text: tall enough to cover from chin to knee
            about: amount
          - padded on the inside
          - painted to be recognized across a field
          - ribbed across the back
          - text: balanced to hang straight from the elbow
            about: [hanging, straightness]
          - numbered for its place in the line
          - pierced with a narrow slot to see through
          - flared slightly at the foot
          - built up in three layers
