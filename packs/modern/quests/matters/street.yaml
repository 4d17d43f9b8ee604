# `fixture` is a shared place, `nuisance` is a clause, and `keepsake` is one thing.
quests:
  matters:
    street:
      - id: cul_de_sac
        block: cul-de-sac
        fixture: basketball hoop
        nuisance: every garden gnome has been turned to face the same house
        custom: the Fourth of July cookout
        keepsake: block party banner
      - id: trailer_park
        block: trailer park
        fixture: laundry shed
        nuisance: somebody has been mowing the lawns at three in the morning
        custom: the chili cook-off
        keepsake: cast-iron kettle
      - id: apartment_building
        block: apartment building
        fixture: roof garden
        nuisance: the elevator has been stopping by itself at an empty floor
        custom: the tomato supper
        keepsake: tenants' guest book
      - id: row_of_brownstones
        block: row of brownstones
        fixture: pocket park
        nuisance: fresh pies have been appearing on the stoops
        custom: the stickball game
        keepsake: painted home plate
      - id: retirement_village
        block: retirement village
        fixture: shuffleboard court
        nuisance: the golf carts are found each morning with flat batteries and sand in the tires
        custom: the talent night
        keepsake: glitter ball
      - id: houseboat_marina
        block: houseboat marina
        fixture: floating dock
        nuisance: the boats have been retied overnight with better knots
        custom: the parade of lights
        keepsake: brass foghorn
      - id: housing_project
        block: housing project
        fixture: community room
        nuisance: every broken hallway bulb has been replaced with a pink one
        custom: the back-to-school barbecue
        keepsake: double Dutch rope
      - id: country_crossroads
        block: country crossroads
        fixture: grange hall
        nuisance: the mailboxes have been straightened and repainted one by one
        custom: the harvest potluck
        keepsake: prize quilt
      - id: subdivision
        block: subdivision
        fixture: swimming pool
        nuisance: all the garage doors open together at midnight
        custom: the Halloween haunted house
        keepsake: mechanical skeleton
      - id: beach_colony
        block: beach colony
        fixture: boardwalk shelter
        nuisance: someone has been raking enormous circles in the sand
        custom: the clambake
        keepsake: driftwood sign
      - id: mobile_home_court
        block: mobile home court
        fixture: horseshoe pit
        nuisance: the stray cats have all come home wearing collars
        custom: the fish fry
        keepsake: deep fryer
      - id: old_mill_quarter
        block: old mill quarter
        fixture: bocce court
        nuisance: accordion music comes up through the storm drains
        custom: the saint's day procession
        keepsake: embroidered canopy
      - id: lakeside_cabin_colony
        block: lakeside cabin colony
        fixture: swimming raft
        nuisance: a canoe goes out every night with nobody seen in it
        custom: the pancake regatta
        keepsake: giant griddle
      - id: faculty_housing_court
        block: faculty housing court
        fixture: croquet lawn
        nuisance: the dropped apples are being graded and left in rows
        custom: the solstice picnic
        keepsake: punch bowl
      - id: army_family_estate
        block: army family estate
        fixture: playground
        nuisance: yellow ribbons are being retied on every tree before dawn
        custom: the homecoming barbecue
        keepsake: welcome banner
      - id: artists_loft_building
        block: artists' loft building
        fixture: freight yard stage
        nuisance: the graffiti is being corrected for spelling
        custom: the open studio night
        keepsake: neon arrow
      - id: desert_rv_park
        block: desert RV park
        fixture: shade pavilion
        nuisance: the plastic flamingos migrate ten feet south each night
        custom: the meteor watch
        keepsake: brass telescope
