items:
  subtypes:
    - id: pistol
      type: weapon
      like: crossbow
      form: gun
      pounds: 2
      stocks: [gunmetal]
      body: slide
      trim: handgrip
      also_called: [handgun, gun, sidearm]
      nouns: [pistol, service pistol, compact pistol]
      owners: [detective, bail agent, armored car guard, liquor store owner]
      features:
        - flat enough to sit under a jacket
        - fitted with sights that show green in the dark
        - chambered for the cheapest round in the shop
      wear:
        worn:
          text: The finish has worn silver where a holster rubs.
          about: body
        damaged: It fails to feed about once a magazine.
        broken:
          text: The slide is cracked, and locked halfway back.
          about: body
      stories:
        - id: drop_gun
          tone: grim
          roles: { owner: { introduced: true } }
          title: Drop Gun
          lore: "{Who} carried {this_thing} in an ankle holster for {many} years, in case a dead man ever needed to have been armed. It was needed once, in {town}."
        - id: never_fired
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Never Fired
          lore: "{Who} drew {this_thing} on a boy robbing a pharmacy in {town}, and talked for fifty minutes instead. The boy is a dental hygienist now."
    - id: revolver
      type: weapon
      like: crossbow
      form: gun
      pounds: 2
      stocks: [gunmetal]
      body: cylinder
      trim: handgrip
      nouns: [revolver, snub-nosed revolver]
      owners: [private investigator, bartender, cab driver, bookmaker]
      features:
        - bobbed at the hammer so that it will not catch on a pocket
        - heavy in the trigger and hard to fire by mistake
        - older than most people who would carry it
      wear:
        worn:
          text: A bright line has worn around the cylinder.
          about: body
        damaged: One chamber no longer lines up with the barrel.
        broken:
          text: The cylinder has rusted solid.
          about: body
      stories:
        - id: under_the_register
          tone: wry
          title: Under the Register
          lore: "{This_thing} sat under the register of a bar in {town} through three owners and two robberies. Nobody had ever bought ammunition for it."
        - id: five_of_six
          tone: grim
          roles: { owner: {} }
          title: Five of Six
          lore: Police in {town} found {this_thing} beside {owner.full} and called it suicide. The file does not say why {owner.they} would have wiped it first.
    - id: shotgun
      type: weapon
      like: crossbow
      form: gun
      pounds: 7
      stocks: [gunmetal]
      body: barrel
      trim: buttstock
      nouns: [shotgun, pump shotgun, sawed-off shotgun]
      owners: [dairy farmer, sheriff's deputy, junkyard owner]
      features:
        - loud enough, just being loaded, to end most arguments
        - sighted with a single bead
        - built to be left in a truck all winter
      wear:
        worn: The bluing is gone wherever a hand goes.
        damaged:
          text: The barrel is dented a few inches from the end.
          about: body
        broken:
          text: The barrel has split like a peeled banana.
          about: body
      stories:
        - id: porch_rights
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Porch Rights
          lore: "{Who} sat on a neighbor's porch outside {town} with {this_thing} for nine nights, until the men who had been throwing bricks lost interest."
        - id: rock_salt
          tone: wry
          roles: { owner: { introduced: true } }
          title: Rock Salt
          lore: "{Who} used {this_thing} to bring down a real estate company's drone over {town}. The jury was out for six minutes."
    - id: rifle
      type: weapon
      like: bow
      form: gun
      pounds: 8
      stocks: [gunmetal]
      body: barrel
      trim: buttstock
      nouns: [hunting rifle, target rifle, scoped rifle]
      owners: [game warden, hunting guide, police marksman]
      features:
        - zeroed at two hundred yards
        - made to come apart and fit in a gym bag
        - light in the trigger
      wear:
        worn: The bolt has been worked until it is mirror smooth.
        damaged: It has been dropped, and now shoots a foot to the left.
        broken: The bolt is missing.
      stories:
        - id: room_614
          tone: grim
          title: Room 614
          lore: A maid found {this_thing} in a hotel room in {town}, on a tripod, facing the courthouse steps. The hearing had been moved to another day.
        - id: opening_day
          tone: cosy
          roles: { owner: { introduced: true }, wilds: {} }
          title: Opening Day
          lore: "{Who} took {this_thing} into {wilds} every fall for {many} years, with a thermos and a paperback. The family has only lately worked out why there was never any venison."
    - id: pocketknife
      type: weapon
      like: dagger
      pounds: 0.3
      trim: handgrip
      also_called: [knife]
      nouns: [folding knife, switchblade, lock knife]
      owners: [stagehand, deckhand, paramedic, florist]
      features:
        - made to open with one hand
        - a quarter inch under the legal limit
        - clipped to ride low in a pocket
      wear:
        worn:
          text: Sharpening has taken a third off the blade.
          about: body
        damaged:
          text: The tip has been snapped off in a paint can.
          about: body
        broken:
          text: The lock has failed, and the blade swings loose.
          about: body
      stories:
        - id: seat_belt
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Seat Belt
          lore: "{Who} went into the canal at {town} after a sinking minivan, and cut three seat belts with {this_thing}. It was in {owner.their} pocket only because of a parcel."
        - id: checkpoint
          tone: wry
          roles: { owner: {} }
          title: Checkpoint
          lore: "{This_thing} has been surrendered at the airport in {town} {few} times. Each time {owner.full} bought it back at the state surplus auction."
    - id: kitchen_knife
      type: weapon
      like: dagger
      pounds: 0.6
      trim: handgrip
      nouns: [chef's knife, boning knife, carving knife]
      owners: [line cook, butcher, caterer]
      features:
        - ground thin enough to read a label through a slice of onion
        - marked with a band of tape so that no other cook will take it
      wear:
        worn:
          text: The edge has a hollow in it from years of the steel.
          about: body
        damaged:
          text: The edge is chipped from something frozen.
          about: body
        broken:
          text: The blade has snapped at the handle.
          about: body
      stories:
        - id: one_missing
          tone: grim
          roles: { owner: {} }
          title: One Missing
          lore: "{This_thing} is the gap in the knife block in a well-known photograph from {town}. Without it the case against {owner.full} was dropped."
        - id: first_paycheck
          tone: cosy
          roles: { owner: { introduced: true } }
          title: First Paycheck
          lore: "{Who} spent a whole first paycheck on {this_thing}, and ate staff meals for a month. It went on to open two restaurants in {town}."
    - id: bat
      type: weapon
      like: mace
      pounds: 2
      stocks: [sporting]
      body: barrel
      trim: grip
      nouns: [baseball bat, softball bat]
      owners: [gym teacher, tow truck driver, bar owner]
      features:
        - text: taped for a two-handed grip
          about: trim
        - cut for a long-armed hitter
        - text: stamped with the name of a league that folded
          about: stamp
      wear:
        worn:
          text: The maker's name has been knocked off the barrel.
          about: body
        damaged: It buzzes on contact, from a crack somewhere inside.
        broken: It has broken off just above the hands.
      stories:
        - id: and_a_glove
          tone: wry
          roles: { owner: {} }
          title: And a Glove
          lore: On a lawyer's advice, {owner.full} always kept a ball and a glove in the car with {this_thing}. The glove still had its price tag at the trial.
        - id: bottom_of_the_ninth
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Bottom of the Ninth
          lore: "{Who} got one hit with {this_thing} in {few} seasons of the {town} league. It won the final, and has been getting longer ever since."
    - id: crowbar
      type: weapon
      like: mace
      pounds: 5
      body: claw
      trim: grip
      nouns:
        - crowbar
        - { word: pry bar, short: pry bar }
        - { word: wrecking bar, short: wrecking bar }
      owners: [firefighter, burglar, demolition worker]
      features:
        - ground thin at one end to fit a doorjamb
        - short enough to go up a sleeve
      wear:
        worn:
          text: Paint from many doors is packed into the claw.
          about: body
        damaged: It has taken a bend that it was not made with.
        broken:
          text: One side of the claw has sheared off.
          about: body
      stories:
        - id: fire_exit
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Fire Exit
          lore: The fire doors of a nightclub in {town} had been chained to stop people from sneaking in. {Who} happened to be passing with {this_thing}, and {many} people went home.
        - id: signature
          tone: wry
          title: Signature
          lore: A nick in {this_thing} left the same mark on {many} back doors in {town}. The police lab knew it so well that they sent a card when it retired.
    - id: baton
      type: weapon
      like: mace
      pounds: 1.3
      body: shaft
      trim: grip
      nouns: [baton, telescoping baton, nightstick]
      owners: [patrol officer, prison guard, bouncer]
      features:
        - text: weighted at the tip
          about: weight
        - text: stamped with a property number
          about: stamp
      wear:
        worn: The finish has chipped away at the striking end.
        damaged: It is bent enough to stick in its holder.
        broken: The tip has come off.
      stories:
        - id: laid_down
          tone: heroic
          roles: { owner: {}, uprising: {} }
          title: Laid Down
          lore: Ordered to clear a picket line during {uprising}, {owner.full} put {this_thing} on the hood of the car and went to stand with {owner.their} {kin}.
        - id: camera_fault
          tone: grim
          title: Camera Fault
          lore: "{This_thing} was signed out of a station in {town} on a night when six body cameras failed together. It was signed back in very clean."
    - id: stun_gun
      type: weapon
      like: mace
      form: custom
      pounds: 0.6
      stocks: [casing]
      body: housing
      trim: wrist strap
      nouns:
        - { word: stun gun, short: stun gun }
      owners: [night nurse, process server, real estate agent]
      features:
        - shaped to pass for a phone
        - fitted with a safety pin that pulls out if it is snatched
      wear:
        worn: The contacts are pitted black.
        damaged: It holds enough charge for one try.
        broken:
          text: The battery has swollen and split the housing.
          about: body
      stories:
        - id: level_three
          tone: heroic
          roles: { owner: {} }
          title: Level Three
          lore: After the second attack in the hospital garage at {town}, {owner.full} bought {this_thing} and began walking everyone to their cars. There was a third attack, and it was the last.
        - id: demonstration_model
          tone: wry
          title: Demonstration Model
          lore: A sales rep in {town} showed {this_thing} to {many} police departments, each time on himself. He retired early.
    - id: fire_axe
      type: weapon
      like: axe
      trim: handgrip
      nouns: [fire axe, splitting axe]
      owners: [firefighter, building superintendent, park ranger]
      features:
        - painted red to the cheeks
        - text: heavy enough to go through a door in three swings
          about: weight
      wear:
        worn:
          text: Most of the paint has been knocked off the head.
          about: body
        damaged:
          text: The head shifts a little at each blow.
          about: body
        broken:
          text: The handle has snapped below the head.
          about: trim
      stories:
        - id: in_case_of
          tone: heroic
          roles: { owner: {}, disaster: {} }
          title: In Case Of
          lore: "{This_thing} hung behind glass in a school in {town} for forty years. On the night of {disaster}, {owner.full} broke the glass and then the gym roof, from underneath."
        - id: half_of_everything
          tone: wry
          roles: { owner: {} }
          title: Half of Everything
          lore: Awarded half the furniture by a court in {town}, {owner.full} collected it with {this_thing}.
    - id: knuckles
      type: weapon
      like: mace
      pounds: 0.6
      stocks: [knuckle]
      body: striking edge
      trim: padding
      nouns: [knuckle-duster]
      owners: [debt collector, club boxer, biker]
      features:
        - sold as a paperweight
        - sized for a hand that has been broken before
      wear:
        worn: The finger holes have worn smooth.
        damaged: One ring is crushed, and will not take a finger.
        broken: It has cracked across the middle.
      stories:
        - id: friday_rounds
          tone: grim
          roles: { owner: { introduced: true }, criminal: {} }
          title: Friday Rounds
          lore: "{Who} made collections for {criminal} with {this_thing}, and seldom had to put it on. It was enough to set it down by the sugar bowl."
        - id: walnuts
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Walnuts
          lore: "{Who} inherited {this_thing} from a much-feared {elder} in {town}, and used it on walnuts every Christmas."
