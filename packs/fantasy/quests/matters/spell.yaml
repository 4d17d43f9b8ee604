# `purpose` follows "to", `runaway` and `worse` are clauses, and `focus` is one thing.

quests:
  matters:
    spell:
      - id: do_the_washing_up
        purpose: do the washing up
        runaway: every dish in the street is being washed, including those with dinner on them
        worse: it has started on the cats
        focus: enchanted dishcloth
        charm_name: scouring charm
      - id: make_one_marrow_grow_for_the_show
        purpose: make one marrow grow for the show
        runaway: a marrow vine has gone through three gardens and is climbing the town hall
        worse: the marrows are now dropping from a height
        focus: bewitched watering can
        charm_name: swelling charm
      - id: keep_the_rain_off_a_wedding
        purpose: keep the rain off a wedding
        runaway: one small cloud has been pushed from house to house for a month, getting angrier
        worse: it has learned to do lightning indoors
        focus: knotted weathercock
        charm_name: fair-weather charm
      - id: find_a_lost_sock
        purpose: find a lost sock
        runaway: everything that anyone in town ever lost is coming back, at speed
        worse: somebody's grandfather once lost a barge
        focus: dowsing needle
        charm_name: finding charm
      - id: help_a_baby_sleep
        purpose: help a baby sleep
        runaway: everyone within earshot of one nursery drops off in mid-sentence
        worse: the sound carries a street farther each night
        focus: silver rattle
        charm_name: lullaby charm
      - id: copy_out_a_letter
        purpose: copy out a letter
        runaway: a quill has copied somebody's letter onto every wall, sheet and sleeping dog in the parish
        worse: it is a signed love letter
        focus: tireless quill
        charm_name: copying charm
      - id: warm_a_cold_bed
        purpose: warm a cold bed
        runaway: snow melts for fifty yards around one house, and the well is simmering
        worse: the neighbors' hens are laying boiled eggs
        focus: rune-cut warming pan
        charm_name: warming charm
      - id: get_rid_of_the_mice
        purpose: get rid of the mice
        runaway: the mice have become clever, and have sent a list of demands
        worse: they have been seen measuring the cat
        focus: tin whistle
        charm_name: vermin charm
      - id: make_a_shy_suitor_eloquent
        purpose: make a shy suitor eloquent
        runaway: nobody on the street can speak except in rhyming couplets
        worse: the doctor cannot prescribe anything that does not scan
        focus: honeyed lozenge tin
        charm_name: eloquence charm
      - id: mend_a_cracked_jug
        purpose: mend a cracked jug
        runaway: everything nearby is going back to what it was, and the chairs have put out leaves
        worse: the wool blankets have started to bleat
        focus: pot of wizard's glue
        charm_name: mending charm
      - id: hurry_the_bread_along
        purpose: hurry the bread along
        runaway: one batch of dough has filled the bakehouse and is coming down the lane
        worse: it doubles every night
        focus: crock of starter
        charm_name: rising charm
      - id: shorten_the_walk_to_market
        purpose: shorten the walk to market
        runaway: all the roads in the parish now lead to the same pigsty
        worse: the bishop has been there since Thursday
        focus: folded map
        charm_name: shortcut charm
      - id: scare_the_crows
        purpose: scare the crows
        runaway: every scarecrow in the valley has climbed down and begun drilling
        worse: they have elected a general
        focus: turnip head
        charm_name: watchman charm
      - id: light_the_cellar_stairs
        purpose: light the cellar stairs
        runaway: one house shines like noon, and no one on the hill has slept for a week
        worse: ships have begun steering by it
        focus: jar of sunlight
        charm_name: lamp charm
      - id: make_a_portrait_more_lifelike
        purpose: make a portrait more lifelike
        runaway: a portrait has climbed out of its frame and is running up bills
        worse: it has started to let the other pictures out
        focus: sable paintbrush
        charm_name: likeness charm
      - id: remember_a_birthday
        purpose: remember a birthday
        runaway: it has been the same person's birthday for nineteen days, and everyone has to bring a present
        worse: she is aging a year each time
        focus: knotted calendar
        charm_name: reminder charm
      - id: keep_a_hat_on_in_the_wind
        purpose: keep a hat on in the wind
        runaway: nothing in the street can be taken off anything else
        worse: the postman has been holding the same door knocker since Monday
        focus: hatpin
        charm_name: sticking charm
      - id: get_the_hens_to_lay
        purpose: get the hens to lay
        runaway: everything in the farmyard is laying eggs, including the wheelbarrow
        worse: the wheelbarrow's have started to hatch
        focus: china egg
        charm_name: laying charm
      - id: make_a_quiet_room_for_reading
        purpose: make a quiet room for reading
        runaway: no sound at all can be made between the church and the bridge
        worse: the fire bell is inside it
        focus: felt bookmark
        charm_name: hushing charm
      - id: lighten_a_heavy_basket
        purpose: lighten a heavy basket
        runaway: furniture, livestock and small relatives are bumping along the ceilings
        worse: someone has opened a skylight
        focus: goose-down pincushion
        charm_name: lifting charm
      - id: whitewash_a_fence
        purpose: whitewash a fence
        runaway: a runaway brush has whitewashed a fence, the hedge, the pond and the vicar
        worse: it has gone back to give them a second coat
        focus: self-dipping brush
        charm_name: painting charm
      - id: win_a_game_of_dominoes
        purpose: win a game of dominoes
        runaway: every coin, card and slice of toast in town falls the same way up
        worse: all the bad luck is collecting in one cloud over the school
        focus: rabbit's foot
        charm_name: lucky charm
