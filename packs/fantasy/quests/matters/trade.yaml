# `wares` is plural and `stock` a mass noun. `fault` is a clause, `knack` follows "how to", and `marvel` follows "that".

quests:
  matters:
    trade:
      - id: bell_founder
        trade: bell founder
        shop: foundry
        wares: bells
        tool: tuning fork
        stock: tin
        fault: three new bells have cracked at the first stroke of the clapper
        knack: cast a bell that can be heard across a gale
        commission: a fog bell for the herring fleet
        marvel: ring by themselves when a storm is coming
      - id: dyer
        trade: dyer
        shop: dye works
        wares: dyed cloths
        tool: madder press
        stock: alum
        fault: every bolt of cloth comes out of the vats the gray of a dead fish
        knack: fix a scarlet that salt water cannot fade
        commission: two hundred yards of black for a duchess's funeral
        marvel: change color with the wearer's temper
      - id: brewer
        trade: brewer
        shop: brewhouse
        wares: ales
        tool: mash paddle
        stock: malt
        fault: nine barrels in a row have turned to vinegar overnight
        knack: brew a stout that keeps for seven years
        commission: all the beer for a regiment's homecoming
        marvel: bring back the drinker's happiest evening
      - id: glassblower
        trade: glassblower
        shop: glassworks
        wares: goblets
        tool: blowpipe
        stock: white sand
        fault: the finished glass shatters on the shelf at the sound of a voice
        knack: make ruby glass without gold
        commission: a rose window for a leper hospital
        marvel: cloud over at the touch of poison
      - id: chandler
        trade: chandler
        shop: candle shop
        wares: candles
        tool: dipping frame
        stock: beeswax
        fault: the candles burn green and stink of low tide
        knack: plait a wick that never needs trimming
        commission: a thousand tapers for a coronation vigil
        marvel: burn under water
      - id: shipwright
        trade: shipwright
        shop: boatyard
        wares: fishing boats
        tool: adze
        stock: seasoned oak
        fault: two new hulls have opened at the seams in a flat calm
        knack: steam a keel from a single trunk
        commission: a lifeboat for the widows of a wrecked crew
        marvel: find their own way back to harbor
      - id: cheesemaker
        trade: cheesemaker
        shop: dairy
        wares: cheeses
        tool: curd knife
        stock: rennet
        fault: the ripening cheeses swell, groan and burst
        knack: raise the blue mold that made the valley famous
        commission: a cheese the size of a cartwheel for a royal christening
        marvel: grow back overnight where they were cut
      - id: clockmaker
        trade: clockmaker
        shop: clock shop
        wares: clocks
        tool: wheel cutter
        stock: spring steel
        fault: every clock that leaves the bench runs backward by morning
        knack: build an escapement that keeps time at sea
        commission: an astronomical clock for the corn exchange
        marvel: strike a minute before bad news arrives
      - id: papermaker
        trade: papermaker
        shop: paper mill
        wares: account books
        tool: watermark mold
        stock: linen rag
        fault: ink fades from the new paper within three days
        knack: size a sheet so that no forger can scrape it
        commission: the parchment-weight sheets for a peace treaty
        marvel: refuse to hold a false sum
      - id: armorer
        trade: armorer
        shop: armory
        wares: breastplates
        tool: planishing hammer
        stock: charcoal
        fault: a helmet split at the proving, under a blow that a child could have struck
        knack: temper a plate to turn a crossbow bolt
        commission: a full harness for a knight's first tournament
        marvel: weigh no more than a shirt
      - id: perfumer
        trade: perfumer
        shop: still room
        wares: perfumes
        tool: copper alembic
        stock: ambergris
        fault: every scent turns to wet dog an hour after it is put on
        knack: take the scent from a violet
        commission: a bridal perfume for a foreign princess
        marvel: smell to each person of their childhood home
      - id: fiddle_maker
        trade: fiddle maker
        shop: fiddle shop
        wares: fiddles
        tool: bending iron
        stock: maple
        fault: the new fiddles howl on one note, whoever plays them
        knack: cook the amber varnish that gives the tone
        commission: six matched viols for the court orchestra
        marvel: go on playing after the bow is lifted
      - id: cobbler
        trade: cobbler
        shop: boot shop
        wares: boots
        tool: lasting pliers
        stock: oxhide
        fault: the soles drop off every pair at the first puddle
        knack: stitch a welt that will outlast its wearer
        commission: eighty pairs of boots for a pilgrimage over the mountains
        marvel: never raise a blister
      - id: potter
        trade: potter
        shop: pottery
        wares: jars
        tool: kick wheel
        stock: blue clay
        fault: four firings running have slumped to puddles in the kiln
        knack: mix a glaze as green as a duck's egg
        commission: three hundred sealed jars for a plague hospital
        marvel: keep milk sweet for a year
      - id: ropemaker
        trade: ropemaker
        shop: ropewalk
        wares: ropes
        tool: laying jack
        stock: hemp
        fault: a new hawser parted at the quay and dropped a millstone through a barge
        knack: lay a cable that will not rot
        commission: the main cables for a bridge over a gorge
        marvel: untie themselves when whistled at
      - id: confectioner
        trade: confectioner
        shop: sweet shop
        wares: sugar mice
        tool: toffee hook
        stock: cane sugar
        fault: the toffee will not set and the marzipan tastes of soap
        knack: spin sugar as fine as hair
        commission: a sugar castle for an orphans' feast
        marvel: cure a stammer for an afternoon
      - id: lens_grinder
        trade: lens grinder
        shop: lens shop
        wares: spectacles
        tool: polishing lathe
        stock: rock crystal
        fault: every new lens shows the world upside down
        knack: grind a lens that shows the moons of other worlds
        commission: a great burning glass for a lighthouse
        marvel: let the wearer read in the dark
      - id: bowyer
        trade: bowyer
        shop: bow shop
        wares: longbows
        tool: tillering stick
        stock: yew
        fault: five bows have snapped at full draw, and one took out an archer's eye
        knack: back a bow with sinew so that it shoots in the rain
        commission: sixty war bows for a border garrison
        marvel: cannot be drawn against a friend
      - id: wandmaker
        trade: wandmaker
        shop: wand shop
        wares: wands
        tool: core drill
        stock: rowan wood
        fault: the new wands go off in their boxes and have turned the shop cat plaid
        knack: seat a phoenix quill without scorching it
        commission: thirty matched wands for a college's graduation
        marvel: work for people with no talent at all
      - id: mapmaker
        trade: mapmaker
        shop: map room
        wares: sea charts
        tool: pantograph
        stock: vellum
        fault: the coastlines crawl an inch to the left as the ink dries
        knack: draw a chart that shows the tide as it turns
        commission: an atlas for a voyage around the world
        marvel: show where the reader ought to be instead
      - id: toymaker
        trade: toymaker
        shop: toy shop
        wares: rocking horses
        tool: fretsaw
        stock: lime wood
        fault: the dolls' eyes all follow one customer, and the tops spin the wrong way
        knack: carve a wooden bird that flies once around the room
        commission: a wooden army for a dying prince
        marvel: gallop when nobody is watching
      - id: locksmith
        trade: locksmith
        shop: lock shop
        wares: padlocks
        tool: key file
        stock: bar iron
        fault: every lock sold this year springs open when somebody coughs
        knack: cut a ward that no skeleton key will pass
        commission: new locks for the whole of the royal mint
        marvel: bite anyone who has no right to open them
