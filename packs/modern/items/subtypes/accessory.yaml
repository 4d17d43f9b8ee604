items:
  subtypes:
    - id: phone
      type: accessory
      form: gear
      pounds: 0.4
      stocks: [casing]
      body: screen
      trim: bumper
      gameplay_roles: [social, utility]
      also_called: [cell phone, burner phone]
      nouns: [smartphone, flip phone, prepaid phone]
      owners: [rideshare driver, bookmaker, reporter, campaign aide]
      features:
        - registered to nobody
        - set never to ring aloud
        - loaded with three numbers and no names
      wear:
        worn: The battery gives out by noon.
        damaged:
          text: The screen is cracked from corner to corner.
          about: body
        broken: It has been through a washing machine.
      stories:
        - id: eleven_missed_calls
          tone: grim
          roles: { owner: {} }
          title: Eleven Missed Calls
          lore: "{This_thing} was found on a bridge in {town}, on top of a folded coat. {Owner.full's} {kin} paid the bill for {few} years to keep hearing the greeting."
        - id: kept_recording
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Kept Recording
          lore: "{Who} was told to put {this_thing} away during an arrest in {town}, and put it in a shirt pocket with the lens out. Four officers no longer work there."
        - id: wrong_group
          tone: wry
          roles: { owner: { introduced: true } }
          title: Wrong Group
          lore: "{Who} used {this_thing} to send a frank opinion of the boss to one friend, and reached all four hundred staff at {town}. The union dates itself from that day."
    - id: laptop
      type: accessory
      form: gear
      pounds: 3
      stocks: [casing]
      body: lid
      trim: carrying case
      gameplay_roles: [utility, crafting]
      also_called: [computer]
      nouns: [laptop]
      owners: [forensic accountant, graduate student, security researcher]
      features:
        - taped over at the camera
        - stripped of everything that can send a signal
        - thick with conference stickers
      wear:
        worn: The letters have worn off the home row.
        damaged: One hinge is held together with tape.
        broken: Someone has drilled through it in three places.
      stories:
        - id: left_on_a_train
          tone: wry
          roles: { government: {} }
          title: Left on a Train
          lore: An official of {government} left {this_thing} on the 5:40 to {town}. The password was on a note stuck to the lid, and the resignations took a week.
        - id: chapter_nine
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Chapter Nine
          lore: "{Who} wrote a novel on {this_thing} over {many} years of lunch breaks in {town}. The whole office has secretly read it, and wants to know how it ends."
    - id: wristwatch
      type: accessory
      like: bracelet
      pounds: 0.2
      body: dial
      trim: strap
      also_called: [watch]
      nouns: [wristwatch, diver's watch]
      owners: [surgeon, train conductor, car dealer]
      features:
        - set five minutes fast
        - wound by the motion of the wrist
        - engraved on the back with a date and no name
      wear:
        worn:
          text: The crystal is cloudy with scratches.
          about: scratches
        damaged: It loses ten minutes a day.
        broken: The hands have stopped at ten past four.
      stories:
        - id: thirty_years
          tone: wry
          roles: { owner: {} }
          title: Thirty Years
          lore: The plant at {town} gave {this_thing} to {owner.full} for thirty years' service, in the same envelope as the layoff notice.
        - id: time_of_death
          tone: grim
          roles: { owner: {} }
          title: Time of Death
          lore: "{This_thing} stopped when its owner hit the pavement in {town}, and so gave {owner.full} an alibi. Nobody asked whether it had been right to begin with."
    - id: class_ring
      type: accessory
      like: ring
      nouns:
        - { word: class ring, short: class ring }
        - championship ring
        - signet ring
      owners: [football coach, lobbyist, used-car dealer]
      features:
        - big enough to be noticed in a handshake
        - resized at least twice
      wear:
        worn: The year has worn off the side.
        damaged:
          text: The band has been squeezed out of round.
          about: body
        broken: It has been cut off a finger.
      stories:
        - id: in_the_carrots
          tone: cosy
          roles: { owner: { introduced: true } }
          title: In the Carrots
          lore: "{Who} lost {this_thing} in a garden in {town}. It came up {many} years later with a carrot grown through it."
        - id: alumnus
          tone: wry
          roles: { owner: { introduced: true } }
          title: Alumnus
          lore: "{Who} bought {this_thing} in a pawnshop in {town}, and has had three jobs from people who noticed it."
    - id: neck_chain
      type: accessory
      like: amulet
      body: links
      trim: clasp
      also_called: [necklace]
      nouns: [neck chain, saint's medal]
      owners: [boxer, cab driver, fishing captain]
      features:
        - worn long enough to stay under a shirt
        - worth about one month's rent in any city
      wear:
        worn: It has been rubbed smooth by a thumb.
        damaged:
          text: The clasp has been replaced with fishing line.
          about: trim
        broken: It has been snatched, and is in two pieces.
      stories:
        - id: bail_money
          tone: heroic
          title: Bail Money
          lore: "{This_thing} has been pawned {many} times in {town}, always to get someone else out of jail. The pawnbroker keeps a hook for it."
        - id: came_over
          tone: cosy
          roles: { owner: {} }
          title: Came Over
          lore: "{Owner.full's} {elder} arrived in {town} with {this_thing} and an address that turned out to be a parking lot. The family still picnics there once a year."
    - id: camera
      type: accessory
      form: gear
      pounds: 2
      stocks: [casing]
      body: lens barrel
      trim: neck strap
      gameplay_roles: [exploration, stealth]
      nouns: [camera, long-lens camera]
      owners: [private investigator, wedding photographer, crime reporter]
      features:
        - silenced at the shutter
        - able to read a license plate from a block away
      wear:
        worn: The corners have rubbed bare.
        damaged: A hair-thin crack shows in every picture.
        broken: The shutter is jammed half open.
      stories:
        - id: background
          tone: grim
          roles: { owner: { introduced: true } }
          title: Background
          lore: "{Who} was shooting a wedding in {town} with {this_thing}, and did not notice the two men by the lake until the proofs. The studio burned that weekend."
        - id: same_bench
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Same Bench
          lore: "{Who} photographed the same bench in {town} with {this_thing} every morning for {many} years. Two people in the pictures slowly move closer together."
    - id: sunglasses
      type: accessory
      form: gear
      pounds: 0.1
      stocks: [frames]
      body: frame
      trim: carrying case
      gameplay_roles: [social, stealth]
      also_called: [glasses]
      nouns:
        - { unit: pair, word: sunglasses }
        - { unit: pair, word: aviator glasses }
      owners: [highway patrol officer, poker player, lifeguard]
      features:
        - dark enough to sleep behind
        - mirrored at the edges to show who is following
      wear:
        worn: The hinges have gone slack.
        damaged: One arm is held on with a paper clip.
        broken: Somebody has sat on them.
      stories:
        - id: the_tell
          tone: wry
          roles: { owner: { introduced: true } }
          title: The Tell
          lore: "{Who} wore {this_thing} to hide {owner.their} eyes at a card room in {town}. The table read {owner.their} hand in the lenses for two years."
        - id: walked_into_a_door
          tone: grim
          roles: { owner: { introduced: true } }
          title: Walked Into a Door
          lore: "{Who} wore {this_thing} to work in {town} through one whole winter. In April a colleague turned up with a van and three brothers."
    - id: scanner
      type: accessory
      form: gear
      pounds: 0.8
      stocks: [casing]
      body: keypad
      trim: belt clip
      gameplay_roles: [exploration, support]
      also_called: [radio]
      nouns: [police scanner, two-way radio]
      owners: [tow truck driver, news stringer, volunteer firefighter]
      features:
        - programmed with every channel in the county
        - fitted with an earpiece
      wear:
        worn:
          text: The numbers have worn off the keypad.
          about: body
        damaged: The antenna is a piece of coat hanger.
        broken: It gives nothing but static.
      stories:
        - id: relay
          tone: heroic
          roles: { owner: {}, disaster: {} }
          title: Relay
          lore: When the towers went down in {disaster}, {owner.full} sat on a garage roof with {this_thing} and passed messages for sixty hours.
        - id: first_on_scene
          tone: wry
          roles: { owner: { introduced: true } }
          title: First on Scene
          lore: "{Who} beat the police to so many burglaries in {town} with {this_thing} that {owner.they} spent a month as the chief suspect."
    - id: lock_picks
      type: accessory
      form: gear
      pounds: 0.3
      stocks: [hard]
      body: tips
      trim: carrying case
      gameplay_roles: [stealth, utility]
      nouns:
        - { unit: set, word: lock picks }
      owners: [locksmith, repo agent, stage magician]
      features:
        - ground thin for cheap apartment locks
        - small enough to pass for a manicure kit
      wear:
        worn: The favorite hook has been bent and straightened many times.
        damaged: Two of the picks have snapped.
        broken: Only the tension wrench is whole.
      stories:
        - id: locked_out
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Locked Out
          lore: A landlord in {town} liked to change the locks while his tenants were at work. {Who} followed him around with {this_thing}, about an hour behind.
        - id: it_was_open
          tone: wry
          roles: { owner: { introduced: true } }
          title: It Was Open
          lore: "{Who} spent forty minutes with {this_thing} on a door in {town}, and succeeded in locking it."
    - id: briefcase
      type: accessory
      form: gear
      pounds: 4
      stocks: [leather]
      body: lid
      trim: clasp
      gameplay_roles: [social, utility]
      nouns: [briefcase, messenger bag]
      owners: [tax lawyer, diplomatic courier, sales rep]
      features:
        - an inch shallower inside than out
        - identical to ten thousand others
      wear:
        worn: The corners are scuffed pale.
        damaged:
          text: The catch has been forced.
          about: trim
        broken: The bottom has been cut out.
      stories:
        - id: nine_to_five
          tone: grim
          roles: { owner: { introduced: true } }
          title: Nine to Five
          lore: "{Who} was let go by a firm in {town}, and took {this_thing} to the library every weekday for two years. The family found out from the bank."
        - id: the_switch
          tone: wry
          title: The Switch
          lore: "{This_thing} was swapped for its twin on a bench in {town}, as arranged. Both sides had filled theirs with newspaper."
    - id: lighter
      type: accessory
      like: charm
      form: gear
      pounds: 0.1
      stocks: [fine]
      body: lid
      trim: fittings
      nouns: [lighter]
      owners: [bartender, merchant sailor, lounge singer]
      features:
        - engraved with the name of a hotel that has been torn down
        - loud to open, in a satisfying way
      wear:
        worn: The plating has worn through at the thumb.
        damaged: The hinge is sprung.
        broken: The wheel has seized.
      stories:
        - id: origin_and_cause
          tone: grim
          roles: { ruin: {} }
          title: Origin and Cause
          lore: A fire inspector sifted {this_thing} out of {ruin}, knew whose it was, and put it in a drawer. The inspector's house was paid off that year.
        - id: quit
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Quit
          lore: "{Who} stopped smoking {many} years ago in {town}, and carried {this_thing} anyway, for birthday cakes."
