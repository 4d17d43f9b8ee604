characters:
  lines:
    usual_past:
      - when: { background: noble }
        text:
          - living on the upper level of a shelter, where the fans worked
          - being groomed to inherit a dam
          - signing ration orders for a parent who could no longer see
      - when: { background: peasant }
        text:
          - hoeing beans on a highway median
          - pollinating fruit trees with a feather
          - picking glass out of a field so that it could be plowed
          - pulling a plow in a team of six
      - when: { background: scholar }
        text:
          - drying out a flooded library one page at a time
          - working out what the words in a chemistry book meant
          - logging the wind and the fallout twice a day
      - when: { background: criminal }
        text:
          - watering the fuel at a truck stop
          - riding with a toll gang
          - selling crater scrap as clean
          - drawing rations for people who did not exist
      - when: { background: soldier }
        text:
          - guarding a bridge that nobody tried to cross
          - riding the tail gun on a grain convoy
          - digging wire into the ground for one militia or another
      - when: { background: merchant }
        text:
          - hauling salt north and potatoes south
          - swapping needles for eggs from farm to farm
          - buying dead batteries and selling slightly less dead ones
      - when: { background: hermit }
        text:
          - living alone in a fire lookout
          - keeping a relay running on a mountaintop
          - eating through the stockroom of a buried supermarket
      - when: { background: entertainer }
        text:
          - playing all the parts in a half-remembered sitcom
          - riding a motorcycle around the inside of a water tank
          - singing requests on the night band
      - when: { background: artisan }
        text:
          - turning car springs into plowshares
          - rewinding motors by hand
          - making lamp chimneys out of bottles
          - cutting sandals from tires
      - when: { background: sailor }
        text:
          - poling a barge through drowned suburbs
          - diving for cans in a sunken freighter
          - working the cable ferry
      - when: { background: custom }
        text:
          - living as {a background}
    standing:
      - when: { social_class: peasant }
        text:
          - "{Self.again} owes twenty days a year on the town's ditches, like anyone else without a share in the well."
      - when: { social_class: commoner }
        text:
          - "{Self.again} draws a standard ration and sleeps in half a boxcar."
      - when: { social_class: merchant }
        text:
          - A quarter share in a truck gives {self.them} a vote at the depot.
      - when: { social_class: noble }
        text:
          - "{Self.again's} family was first to the well, and still draws before anyone else."
      - when: { social_class: royalty }
        text:
          - By the old line of succession, which somebody has kept up, {self.they} {self~be} [ninth|twelfth|sixteenth] in line to be president.
      - when: { social_class: outcast }
        text:
          - "{Self.again's} name has been struck from the well book, so {self.they} must buy water by the cup."
      - when: { social_class: clergy }
        text:
          - "{Self.again} also reads the service at burials, from a book with most of its pages."
      - when: { social_class: custom }
        text:
          - By rank {self.they} {self~be} counted as {social_class}.
    reform:
      - "{Self.subject} went straight after seeing what a town looks like once its fuel is gone."
      - One night chained outside the wall persuaded {self.object} to find other work.
      - "{Self.subject} gave it up in return for a place on the well book."
      - "{Self.subject} quit when the rest of the crew were hanged from a billboard."
      - A winter's nursing by the people {self.subject} had robbed put an end to that.
      - "{Self.subject} took the amnesty that came after a bad harvest, when every hand was needed."
    gear_detail:
      - when: { gear: sword }
        text:
          - The edge has been ground back so often that it is mostly spine.
          - The grip is wound with bicycle tube.
      - when: { gear: bow }
        text:
          - The stock has a notch for each winter, not each kill.
          - "{Self.subject} has five rounds for it, and knows each by sight."
      - when: { gear: crossbow }
        text:
          - Two of the cartridges are real.
          - It was a police officer's, three owners ago.
      - when: { gear: spear }
        text:
          - It is loaded with roofing nails and rock salt.
          - A hose clamp holds the barrel on.
      - when: { gear: staff }
        text:
          - It is marked in feet, for sounding floodwater.
          - One end is charred from testing fences.
      - when: { gear: dagger }
        text:
          - It has opened far more cans than people.
          - It began as a file.
      - when: { gear: axe }
        text:
          - It came out of a glass case marked for emergencies.
          - The haft is the third, and the best.
      - when: { gear: mace }
        text:
          - It is still used for its first purpose most days.
          - Someone else's initials are punched in it.
      - when: { gear: [light, robes, leather, cloak] }
        text:
          - The name stitched on it is a stranger's.
          - A week's seed is sewn into the hem.
          - It is more patch than original.
          - It is shaken out at every door, from habit.
      - when: { gear: [medium, heavy, plate, chainmail, shield] }
        text:
          - Part of a speed limit shows through the paint.
          - There is one dent, with a date scratched beside it.
          - It is padded with pages from a catalog.
      - when: { gear: magical }
        text:
          - The hours that it has spent in bad places are inked on the sleeve.
      - when: { gear: helmet }
        text:
          - A blood type is painted on the back.
          - It doubles as a washbasin.
      - when: { gear: boots }
        text:
          - The soles were cut from a bus tire.
          - They were left to {self.them} in a will.
      - when: { gear: gloves }
        text:
          - The fingertips have been replaced with inner tube.
          - They are from two different pairs.
      - when: { gear: accessory }
        text:
          - It came out of the city in a grandmother's shoe.
          - "{Self.subject} has twice refused a mule for it."
      - unless:
          gear:
            [
              sword,
              bow,
              crossbow,
              spear,
              staff,
              dagger,
              axe,
              mace,
              light,
              robes,
              leather,
              cloak,
              medium,
              heavy,
              plate,
              chainmail,
              shield,
              magical,
              helmet,
              boots,
              gloves,
              accessory,
            ]
        text:
          - It has been mended with wire.
          - It cost a month of water.
    side_secret:
      - when: { background: noble }
        text:
          - "{Self.subject} knows how much was really in the family's storeroom during the hungry year."
      - when: { background: peasant }
        text:
          - "{Self.subject} ate the seed corn one winter, and blamed mice."
      - when: { background: scholar }
        text:
          - "{Self.subject} burned the only copy of a book to keep warm, and has been bluffing about its contents since."
      - when: { background: criminal }
        text:
          - "{Self.subject} still knows the signal that makes a certain gang let a truck go by."
      - when: { background: soldier }
        text:
          - "{Self.subject} once fired on a car that turned out to be carrying a family."
      - when: { background: merchant }
        text:
          - "{Self.subject} sold a load of cans knowing that some of them bulged."
      - when: { background: hermit }
        text:
          - "{Self.subject} heard a call for help on the radio for nine nights, and never answered."
      - when: { background: entertainer }
        text:
          - "{Self.subject} made up the ending of a famous old story, and it is now the accepted version."
      - when: { background: artisan }
        text:
          - "{Self.subject} built the town's cooking pots from metal that had not been tested."
      - when: { background: sailor }
        text:
          - "{Self.subject} has seen a ship with its lights on, far out, and told nobody."
      - text:
          - "{Self.subject} has a can of peaches buried under the floor."
          - "{Self.subject} was born with a sixth toe, which a midwife quietly removed."
          - "{Self.subject} cannot read, and has memorized the notices."
          - "{Self.subject} knows of a spring that is not in the well book."
          - "{Self.subject} stopped wearing a dose badge after seeing what it said."
          - "{Self.subject} came through the gate on a dead person's pass."
          - "{Self.subject} talks every week by radio with someone in an enemy town."
          - "{Self.subject} thinks that the old world sounds dreadful, and is glad to have missed it."
    household:
      - when: { background: peasant }
        text: [a family of bean growers]
      - when: { background: sailor }
        text: [a family of barge hands]
  features:
    - id: features_magical_aura
      when: { feature: magical_aura }
      text:
        - A counter ticks a little faster near {self.them}.
        - "{Self.subject} smells faintly of hot wiring."
