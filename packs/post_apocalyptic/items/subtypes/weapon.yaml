items:
  subtypes:
    - id: rifle
      type: weapon
      form: gun
      stocks: [barrel]
      other_stocks: [hard, fine, composite]
      stats: [damage]
      body: barrel
      trim: stock
      pounds: 8
      gameplay_roles: [damage_dealer, exploration]
      nouns: [rifle, hunting rifle, bolt-action rifle, carbine]
      also_called: [sniper rifle, musket]
      owners: [convoy outrider, deer hunter, tower lookout, bounty tracker]
      features:
        - sighted in for the length of a highway overpass
        - rechambered for the only cartridge that anyone still makes
        - fitted with a bag that catches the spent brass
      wear:
        worn: The rifling is worn nearly smooth.
        damaged: The bolt has to be knocked open with a boot heel.
        broken: A bad cartridge has split the breech.
    - id: shotgun
      type: weapon
      form: gun
      stocks: [barrel]
      other_stocks: [hard, fine, composite]
      stats: [damage]
      body: barrel
      trim: stock
      pounds: 7
      gameplay_roles: [damage_dealer, crowd_control]
      nouns: [shotgun, sawed-off shotgun, pump shotgun]
      also_called: [scattergun]
      owners: [tanker guard, granary watchman, goat farmer, barkeeper]
      features:
        - cut short to swing inside a truck cab
        - bored wide enough to take nails, gravel or rock salt
        - loud enough to serve as the town alarm
      wear:
        worn: It has shot itself loose, and rattles.
        damaged: There is a bulge halfway down the barrel.
        broken: The muzzle has peeled open like a lily.
    - id: revolver
      type: weapon
      form: gun
      stocks: [barrel]
      other_stocks: [hard, fine, composite]
      stats: [damage]
      body: barrel
      trim: grip
      pounds: 2.5
      gameplay_roles: [damage_dealer, stealth]
      nouns: [revolver, snub revolver]
      also_called: [pistol, handgun, sidearm]
      owners: [mail rider, water marshal, card player, traveling midwife]
      features:
        - carried with one chamber empty, under the hammer
        - tolerant of grit, damp and bad powder
        - filed smooth so that it will not snag in a coat
      wear:
        worn: The cylinder has to be helped around with a thumb.
        damaged: Two of the chambers are cracked, and marked with chalk.
        broken: The mainspring has snapped.
    - id: flare_gun
      type: weapon
      form: gun
      stocks: [barrel]
      other_stocks: [hard, fine, composite]
      stats: [damage]
      body: barrel
      trim: grip
      pounds: 1.5
      gameplay_roles: [crowd_control, utility]
      nouns:
        - { word: flare gun, short: flare gun }
      owners: [ferry pilot, convoy tail guard, lookout]
      features:
        - meant for calling help, and usually aimed lower
        - sleeved to take a shotgun shell at a pinch
        - painted orange, so that it can be found in mud
    - id: machete
      type: weapon
      like: sword
      pounds: 2
      nouns: [machete, brush blade, cane knife]
      owners: [road clearer, sorghum cutter, scout, gate guard]
      features:
        - ground for kudzu, and no worse on anything else
        - toothed along the back for sawing cable
        - squared at the tip to double as a spade
      wear:
        worn: Sharpening has taken a third of its width.
        damaged: A bite is missing from the edge, where it met rebar.
        broken: It has snapped a hand above the grip.
    - id: fire_axe
      type: weapon
      like: axe
      pounds: 6
      nouns: [fire axe, crash axe, splitting axe]
      owners: [door breaker, woodcutter, salvager, fire warden]
      features:
        - spiked at the back for opening car trunks
        - taped below the head against live wires, out of habit
        - made for doors, and heavy for anything that moves
    - id: pipe_wrench
      type: weapon
      like: mace
      body: jaw
      nouns: [pipe wrench, hydrant wrench]
      owners: [pump mechanic, well digger, boiler tender]
      features:
        - as long as an arm, and still good for its first purpose
        - welded shut at the size of the town main
        - weighted with lead poured down the handle
    - id: crowbar
      type: weapon
      like: mace
      body: claw
      pounds: 5
      nouns: [crowbar, pry bar, wrecking bar]
      also_called: [tire iron]
      owners: [salvager, house stripper, track layer]
      features:
        - flattened at one end to fit an elevator door
        - notched for drawing nails, which are saved
        - long enough to lift a manhole cover
    - id: sledgehammer
      type: weapon
      like: warhammer
      pounds: 10
      nouns: [sledgehammer, post maul]
      owners: [concrete breaker, fence builder, quarry hand]
      features:
        - made for getting the rebar out of concrete
        - collared below the head against missed swings
        - slow to lift and impossible to argue with
    - id: hog_spear
      type: weapon
      like: spear
      nouns: [hog spear, dog spear, wall pike]
      owners: [hog hunter, goatherd, wall sentry]
      features:
        - fitted with a bolt through the neck to hold a dog at arm's length
        - made to unscrew into two halves for the road
        - long enough to use from the roof of a bus
    - id: scrap_crossbow
      type: weapon
      like: crossbow
      stocks: [composite]
      nouns: [spring crossbow, rat crossbow, wall crossbow]
      owners: [rat catcher, night sentry, poacher]
      features:
        - powered by a spring from a small car
        - cocked with a ratchet off a cargo strap
        - made to shoot sharpened bicycle spokes
    - id: ski_bow
      type: weapon
      like: bow
      stocks: [composite]
      nouns: [hunting bow, takedown bow, pulley bow]
      owners: [trapper, deer hunter, scout]
      features:
        - strung with brake cable
        - short enough to draw in a stairwell
        - fitted with a reel, since arrows are too dear to lose
    - id: skinning_knife
      type: weapon
      like: dagger
      nouns: [skinning knife, boot knife, belt knife]
      owners: [skinner, camp cook, wire stripper, orphan]
      features:
        - notched near the grip for stripping wire
        - hollow in the handle, with room for a hook and three matches
        - used for dinner more often than anything else
    - id: entrenching_tool
      type: weapon
      like: axe
      pounds: 3
      body: blade
      trim: handle
      nouns:
        - { word: trench shovel }
        - { word: folding spade }
      owners: [gravedigger, ditch digger, militia private]
      features:
        - sharpened down one side
        - hinged to lock straight, or square like a hoe
        - wide enough to fry an egg on
    - id: tow_chain
      type: weapon
      like: flail
      body: hook
      trim: grip
      nouns: [tow chain, logging chain]
      owners: [wreck hauler, motorcycle raider, mule driver]
      features:
        - meant to be swung from a moving vehicle
        - worn around the waist between fights
        - rated for three tons, according to the tag
