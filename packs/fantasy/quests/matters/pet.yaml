# `quirk` and `talent` follow "that". `treat` is a mass noun or plural.

quests:
  matters:
    pet:
      - id: teacup_dragon
        pet: teacup dragon
        quirk: hoards teaspoons and sleeps in the oven
        treat: candied ginger
        talent: can smell a false coin through a purse
        perch: bread oven
      - id: truffle_pig
        pet: truffle pig
        quirk: will not get up until it has been read to
        treat: windfall pears
        talent: can find anything that has been buried
        perch: laundry basket
      - id: talking_raven
        pet: talking raven
        quirk: knows only the marriage service
        treat: bacon rind
        talent: can repeat any conversation in both voices
        perch: hat stand
      - id: three_legged_wolfhound
        pet: three-legged wolfhound
        quirk: leans on people until they sit down
        treat: cheese rinds
        talent: knows a day ahead when someone is going to fall ill
        perch: hearth rug
      - id: golden_goose
        pet: golden goose
        quirk: lays ordinary eggs and is touchy about it
        treat: watercress
        talent: hisses at anyone who is telling a lie
        perch: best armchair
      - id: house_griffin
        pet: house griffin
        quirk: is the size of a hen and believes otherwise
        treat: sardines
        talent: can carry a letter to anyone whom it has once bitten
        perch: curtain rail
      - id: ancient_tortoise
        pet: ancient tortoise
        quirk: has been left in five wills
        treat: strawberries
        talent: always walks toward the nearest fresh water
        perch: cold frame
      - id: ships_cat
        pet: ship's cat
        quirk: walks through walls when it thinks nobody is looking
        treat: potted shrimp
        talent: can get into any locked room
        perch: sock drawer
      - id: dancing_bear
        pet: dancing bear
        quirk: has retired and will only waltz
        treat: honey cake
        talent: can calm any frightened animal
        perch: porch swing
      - id: miniature_unicorn
        pet: miniature unicorn
        quirk: is bad-tempered and shaped like a barrel
        treat: peppermints
        talent: makes foul water sweet by sulking in it
        perch: coal shed
      - id: pack_llama
        pet: pack llama
        quirk: hums when it disapproves
        treat: salted oats
        talent: has never once put a foot on unsafe ground
        perch: front hall
      - id: barn_owl
        pet: barn owl
        quirk: brings everybody a mouse on their birthday
        treat: chicken livers
        talent: can see ghosts and bows to them
        perch: grandfather clock
      - id: giant_snail
        pet: giant snail
        quirk: follows its owner to work and arrives at closing time
        treat: beer
        talent: leaves a trail that glows for a week
        perch: rain barrel
      - id: fire_ferret
        pet: fire ferret
        quirk: steals one of every pair of things
        treat: boiled eggs
        talent: can light a stove in any weather
        perch: kettle
      - id: pocket_mammoth
        pet: pocket mammoth
        quirk: sheds a sweater's worth every spring
        treat: currant buns
        talent: never forgets a face or a debt
        perch: linen cupboard
      - id: elderly_phoenix
        pet: elderly phoenix
        quirk: keeps putting off being reborn
        treat: cinnamon
        talent: can warm a sickroom all winter
        perch: ash pan
      - id: walking_fern
        pet: walking fern
        quirk: follows the sun around the house and trips people up
        treat: cold tea
        talent: wilts in the presence of poison
        perch: window seat
      - id: pygmy_sphinx
        pet: pygmy sphinx
        quirk: asks riddles and forgets the answers
        treat: anchovies
        talent: can open any puzzle lock out of boredom
        perch: bookcase
      - id: pond_kraken
        pet: pond kraken
        quirk: rearranges the garden ornaments at night
        treat: pickled onions
        talent: can fetch up anything dropped in deep water
        perch: bathtub
      - id: cloud_lamb
        pet: cloud lamb
        quirk: drizzles when it is scolded
        treat: dandelion clocks
        talent: can water a whole field in a drought
        perch: canopy bed
