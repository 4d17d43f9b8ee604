# `boon` follows "for", `forfeit` is a noun phrase, `sign` a clause and `loophole` follows "that".

quests:
  matters:
    bargain:
      - id: crossroads_devil
        stranger: crossroads devil
        boon: seven years of luck at cards
        forfeit: both hands
        sign: the fingers have begun dealing by themselves at night
        pledge: marked ace
        loophole: the debtor must be handed the bill by someone with no shadow
      - id: river_hag
        stranger: river hag
        boon: a drowned child given back breathing
        forfeit: a lifetime's service under the weir
        sign: duckweed is coming up between the floorboards
        pledge: wet hair ribbon
        loophole: nothing is owed in a year when the river has run dry
      - id: elf_lord
        stranger: elf lord
        boon: a singing voice that makes judges weep
        forfeit: every memory of home
        sign: familiar streets have started to look foreign
        pledge: silver acorn
        loophole: the debt lapses if he is ever made to say thank you
      - id: moon_peddler
        stranger: moon peddler
        boon: one night with a dead sweetheart
        forfeit: all the sleep of a lifetime
        sign: the nights are already down to an hour
        pledge: moonstone button
        loophole: goods sold after moonset are a gift
      - id: toad_prince
        stranger: toad prince
        boon: a harvest in the year of the blight
        forfeit: a hand in marriage
        sign: wedding presents of live beetles arrive every morning
        pledge: lily-pad contract
        loophole: he is married already
      - id: frost_widow
        stranger: frost widow
        boon: a road kept open through one blizzard
        forfeit: all the warmth of the heart
        sign: the dog has stopped recognizing its owner
        pledge: everlasting icicle
        loophole: she may take nothing from a house where she has been a guest
      - id: mine_knocker
        stranger: mine knocker
        boon: a seam of pure silver
        forfeit: the sight of the sun
        sign: daylight has begun to raise blisters
        pledge: knotted fuse
        loophole: the silver was never his to give
      - id: crow_mother
        stranger: crow mother
        boon: the name of a murderer
        forfeit: both eyes
        sign: crows line the gutter and watch, politely
        pledge: black feather
        loophole: she must be paid in the same weather as the bargain was struck
      - id: bottle_imp
        stranger: bottle imp
        boon: a fortune in the spice trade
        forfeit: an immortal soul
        sign: everything has started to taste of sulfur
        pledge: green bottle
        loophole: it has misspelled the debtor's name
      - id: hedge_witch
        stranger: hedge witch
        boon: a cure for a dying mother
        forfeit: the firstborn child
        sign: a cradle has been delivered, and nobody ordered it
        pledge: red thread
        loophole: the cure was only willow bark and no magic at all
      - id: sea_bishop
        stranger: sea bishop
        boon: a ship brought home through a hurricane
        forfeit: a place among his drowned choir
        sign: gills are opening behind the ears
        pledge: barnacled hymnal
        loophole: no one can be taken who sings flat
      - id: mirror_twin
        stranger: mirror twin
        boon: a beautiful face
        forfeit: a change of places
        sign: the reflection has stopped bothering to keep up
        pledge: sliver of looking glass
        loophole: the contract is written backward and so says the opposite
      - id: harvest_king
        stranger: harvest king
        boon: ten fat years for the farm
        forfeit: a burial under the last sheaf
        sign: straw is growing in place of hair
        pledge: corn doll
        loophole: one of the ten years was only middling
      - id: clock_man
        stranger: clock man
        boon: one more day to finish a masterpiece
        forfeit: every remaining springtime
        sign: the calendar in the house goes from February to June
        pledge: stopped watch
        loophole: the day supplied was eleven minutes short
      - id: spindle_crone
        stranger: spindle crone
        boon: a roomful of straw spun into gold
        forfeit: a name and all that goes with it
        sign: letters have started arriving addressed to nobody
        pledge: golden bobbin
        loophole: the gold was only fourteen carat
      - id: fox_magistrate
        stranger: fox magistrate
        boon: a lawsuit won against all the evidence
        forfeit: a human shape
        sign: there is red fur on the pillow every morning
        pledge: paw-printed writ
        loophole: he sat as judge in a case where he was also a party
      - id: well_spirit
        stranger: well spirit
        boon: a child's fever broken
        forfeit: every tear and every laugh
        sign: funerals and weddings have begun to feel the same
        pledge: wet coin
        loophole: wishes are priced by the coin thrown in, and she accepted it
      - id: storm_rider
        stranger: storm rider
        boon: a rival's fleet sent to the bottom
        forfeit: a century of riding behind him
        sign: the weathercock points at the house whatever the wind
        pledge: lightning-struck nail
        loophole: one rowing boat survived
      - id: tooth_collector
        stranger: tooth collector
        boon: a week without pain
        forfeit: every bone in the body
        sign: the small ones in the toes have already gone
        pledge: ivory tally
        loophole: payment must be left under a pillow, and nobody is obliged to own one
      - id: gray_librarian
        stranger: gray librarian
        boon: the answer to one question
        forfeit: the ability to read
        sign: shop signs have begun to swim
        pledge: overdue notice
        loophole: the answer was incomplete
