items:
  subtypes:
    - id: ballistic_vest
      type: armor
      like: leather_armor
      pounds: 5
      stocks: [ballistic]
      body: front panel
      trim: cover
      also_called: [bulletproof vest, vest, body armor]
      nouns: [vest, undershirt vest, patrol vest]
      owners: [patrol officer, war correspondent, jeweler, bail agent]
      features:
        - cut to hide under a dress shirt
        - rated for handguns and nothing bigger
        - text: labeled with somebody's blood type
          about: label
      wear:
        worn:
          text: It is two years past the date on its label.
          about: label
        damaged:
          text: There is a thumb-deep dent over the ribs.
          about: body
        broken:
          text: The front panel has stopped all that it is going to.
          about: body
      stories:
        - id: bake_sale
          tone: heroic
          roles: { owner: {} }
          title: Bake Sale
          lore: The force in {town} had no budget for vests, so the street where {owner.full} walked a beat held a raffle. {This_thing} paid them back the following June.
        - id: left_in_the_locker
          tone: grim
          roles: { owner: {} }
          title: Left in the Locker
          lore: It was ninety-eight degrees in {town}, and only a traffic stop. {Owner.full} left {this_thing} at the station.
    - id: jacket
      type: armor
      like: leather_armor
      pounds: 4
      body: back
      trim: zipper
      also_called: [leather jacket]
      nouns: [motorcycle jacket, bomber jacket]
      owners: [motorcycle courier, drummer, mechanic]
      features:
        - padded at the elbows and spine
        - cut short for sitting on a bike
        - fitted with one pocket more than a search will find
      wear:
        worn: The elbows have creased to somebody else's arms.
        damaged: One shoulder has been ground thin by a road.
        broken: A paramedic's shears have been up both sleeves.
      stories:
        - id: out_bad
          tone: grim
          roles: { owner: { introduced: true } }
          title: Out Bad
          trace:
            text: Needle holes on the back outline a missing patch.
            about: body
          lore: "{Who} rode with a club out of {town} until {owner.they} talked to a grand jury. The patches were taken off {this_thing} with {owner.them} in it."
        - id: borrowed
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Borrowed
          lore: "{Who} lent {this_thing} to a shivering stranger at a bus stop in {town}. Getting it back took three dates, and they have been married {many} years."
    - id: overcoat
      type: armor
      like: cloak
      pounds: 4
      body: hem
      trim: lining
      also_called: [coat]
      nouns: [trench coat, overcoat, raincoat]
      owners: [private investigator, diplomat, funeral director]
      features:
        - deep enough in the pockets for a camera and lunch
        - reversible, from tan to black
        - long enough to sleep under
      wear:
        worn: The cuffs have frayed and been turned.
        damaged:
          text: A car door has torn the hem.
          about: body
        broken: It has been slit open along every seam.
      stories:
        - id: coat_check
          tone: grim
          title: Coat Check
          lore: "{This_thing} was checked at the opera in {town} every second Thursday, and collected by someone else. When the embassy closed, it stayed on the hook."
        - id: same_coat
          tone: wry
          roles: { owner: { introduced: true } }
          title: Same Coat
          lore: "{Who} left a restaurant in {town} in {this_thing} by mistake, and was handed an envelope at the corner. {Owner.they} wore it there every week after that."
    - id: suit_jacket
      type: armor
      like: robe
      pounds: 2
      body: lapel
      trim: lining
      nouns: [suit jacket, blazer, dinner jacket]
      owners: [trial lawyer, casino host, bodyguard]
      features:
        - let out under the left arm
        - dull enough to be forgotten at once
        - cut to make its wearer look employed
      wear:
        worn: The elbows have begun to shine.
        damaged: One pocket has been torn half off.
        broken: The back seam has gone from collar to tail.
      stories:
        - id: court_clothes
          tone: cosy
          title: Court Clothes
          lore: The public defender's office in {town} lent {this_thing} to {many} defendants. It is thought to have a better record than any of the lawyers.
        - id: plus_one
          tone: wry
          roles: { owner: { introduced: true } }
          title: Plus One
          lore: "{Who} got into {many} weddings in {town} on the strength of {this_thing}, and gave a toast at two."
    - id: crash_helmet
      type: armor
      like: helmet
      pounds: 3
      stocks: [shell]
      body: shell
      trim: lining
      nouns: [motorcycle helmet, racing helmet]
      owners: [motorcycle courier, stunt rider, delivery rider]
      features:
        - tinted so that no camera can see in
        - wired for a phone
      wear:
        worn:
          text: The visor is hazy with fine scratches.
          about: scratches
        damaged: A scrape runs from the crown to the ear.
        broken:
          text: The shell is cracked through, having done its job.
          about: body
      stories:
        - id: the_spare
          tone: heroic
          roles: { owner: { introduced: true } }
          title: The Spare
          lore: "{Who} had one helmet and a passenger on the night of the crash outside {town}. The passenger wore {this_thing}, and visits on Sundays."
        - id: person_of_interest
          tone: wry
          title: Person of Interest
          lore: "{This_thing} appears in the footage of {few} bank robberies around {town}. A different member of the family was inside it each time, so everyone had an alibi for most."
    - id: hard_hat
      type: armor
      like: helmet
      pounds: 1
      stocks: [shell]
      body: brim
      trim: chin strap
      nouns:
        - { word: hard hat, short: hard hat }
      owners: [ironworker, building inspector, crane operator]
      features:
        - covered in stickers from finished jobs
        - white, which on most sites means management
      wear:
        worn: Sun has faded it to chalk.
        damaged: Something heavy has starred the crown.
        broken:
          text: It is split from the brim to the crown.
          about: body
      stories:
        - id: all_access
          tone: wry
          roles: { owner: {} }
          title: All Access
          lore: With {this_thing} and a ladder, {owner.full} has been let into two banks, a stadium and the mayor's office in {town}. Someone usually holds the door.
        - id: days_without
          tone: grim
          roles: { owner: {} }
          title: Days Without
          lore: "{This_thing} was set on the gatepost of a site in {town} the morning after {owner.full} fell. The sign beside it, counting days without an accident, was not changed."
    - id: work_boots
      type: armor
      like: boots
      trim: lining
      nouns:
        - { unit: pair, word: work boots }
        - { unit: pair, word: combat boots }
      owners: [roofer, warehouse picker, line worker]
      features: [capped with steel at the toe, soled for oily floors, laced with parachute cord]
      wear:
        worn: The heels have worn down on the outside.
        damaged: One sole has begun to flap.
        broken: Both soles have split across.
      stories:
        - id: size_eleven
          tone: grim
          title: Size Eleven
          lore: A print from {this_thing} put a man from {town} in prison for {many} years. He had bought them at a yard sale the week after.
        - id: twenty_one_miles
          tone: heroic
          roles: { owner: {} }
          title: Twenty-One Miles
          lore: When the bus route in {town} was cut, {owner.full} walked to work and back in {this_thing} for a year, and was never late.
    - id: sneakers
      type: armor
      like: boots
      pounds: 1.5
      stocks: [sportswear]
      trim: lining
      nouns:
        - { unit: pair, word: sneakers }
        - { unit: pair, word: running shoes }
      owners: [bicycle courier, shoplifter, night nurse]
      features:
        - silent on tile
        - double-knotted so long that the laces have set
        - of a model that people once lined up for
      wear:
        worn: The tread is gone under the ball of each foot.
        damaged: A toe has come through the left one.
        broken: The soles have come away.
      stories:
        - id: evidence_of_flight
          tone: wry
          roles: { owner: { introduced: true } }
          title: Evidence of Flight
          lore: "{Who} outran two police officers and a dog in {this_thing}. The track coach at {town} saw it on the news, and posted bail."
        - id: last_place
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Last Place
          lore: "{Who} finished the {town} marathon in {this_thing} after the barriers had been packed up. The street sweepers held a length of tape."
    - id: driving_gloves
      type: armor
      like: gloves
      trim: lining
      nouns:
        - { unit: pair, word: driving gloves }
        - { unit: pair, word: shooting gloves }
      owners: [chauffeur, safecracker, valet]
      features:
        - thin enough to pick up a dime in
        - sewn with the seams outside
      wear:
        worn:
          text: The palms have gone black and glossy.
          about: body
        damaged: The right forefinger has split.
        broken: The stitching has rotted out.
      stories:
        - id: inside_out
          tone: wry
          roles: { owner: { introduced: true } }
          title: Inside Out
          lore: "{Who} wore {this_thing} on every job in {town} and never left a print. Then {owner.they} dropped them, with ten perfect ones on the inside."
        - id: sunday_drives
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Sunday Drives
          lore: "{Who} put on {this_thing} each Sunday to drive a blind neighbor around {town}, describing what had been knocked down."
    - id: riot_shield
      type: armor
      like: shield
      stocks: [shell]
      trim: arm strap
      nouns: [riot shield]
      owners: [riot officer, prison guard, protest medic]
      features:
        - curved to overlap with the next one in line
        - tall enough to kneel behind
      wear:
        worn:
          text: The face is scuffed all over.
          about: body
        damaged: One corner has melted and run.
        broken: It has cracked in two behind the handle.
      stories:
        - id: snow_day
          tone: cosy
          roles: { uprising: {} }
          title: Snow Day
          lore: "{This_thing} went missing from a police van during {uprising}. It has since been the fastest sled in {town}."
        - id: turned_around
          tone: heroic
          roles: { owner: { introduced: true }, uprising: {} }
          title: Turned Around
          lore: "{Who} picked {this_thing} up off the street during {uprising}, and held it over a fallen officer until the ambulance came."
