# No description names a weapon, since it must suit whichever they carry.
characters:
  abilities:
    by_role:
      warrior:
        - id: guard_breaker
          name: Guard Breaker
          type: combat
          shape: hinder
          stat: armor
          description: Attacks the straps and joints until something comes loose.
        - id: committed_blow
          name: Committed Blow
          type: combat
          shape: hit
          stat: health
          description: Plants both feet and swings with full weight.
        - id: clear_the_room
          name: Clear the Room
          type: combat
          shape: blast
          stat: health
          description: Swings a wide arc through everyone in reach.
        - id: shoulder_charge
          name: Shoulder Charge
          type: combat
          shape: hinder
          stat: speed
          description: Arrives shoulder first and leaves the target on one knee.
        - id: old_bruises
          name: Old Bruises
          type: passive
          shape: always
          stat: health
          description: Has taken so many blows that one more hardly registers.
        - id: parade_voice
          name: Parade Voice
          type: social
          shape: rally
          stat: attack_bonus
          description: Gives an order so plainly that people obey before they are frightened.
        - id: second_wind
          name: Second Wind
          type: utility
          shape: recover
          stat: stamina
          description: Takes three slow breaths and straightens up.
        - id: hold_the_door
          name: Hold the Door
          type: ultimate
          shape: boost
          stat: armor
          description: Picks a spot and declines to be moved from it.
      mage:
        - id: point_blank_spark
          name: Point-Blank Spark
          type: combat
          shape: hit
          stat: health
          element: lightning
          description: Grabs whoever has come too close and lets the charge go.
        - id: deep_reserves
          name: Deep Reserves
          type: passive
          shape: always
          stat: mana
          description: Always keeps some power in reserve.
        - id: technical_explanation
          name: Technical Explanation
          type: social
          shape: hinder
          stat: wisdom
          description: Explains until the listener will agree to anything.
      rogue:
        - id: blind_side
          name: Blind Side
          type: combat
          shape: hit
          stat: health
          description: Strikes the moment that the target looks at someone else.
        - id: pocket_sand
          name: Pocket Sand
          type: combat
          shape: hinder
          stat: perception
          description: Throws a handful of grit kept for the purpose.
        - id: hamstring
          name: Hamstring
          type: combat
          shape: hinder
          stat: speed
          description: Aims low, at the back of the leg.
        - id: soft_soles
          name: Soft Soles
          type: passive
          shape: always
          stat: stealth
          description: Walks along the edges of floors, where they make no noise.
        - id: light_fingers
          name: Light Fingers
          type: utility
          shape: boost
          stat: dexterity
          description: Picks a lock or a pocket in the middle of a conversation.
        - id: expected_upstairs
          name: Expected Upstairs
          type: social
          shape: boost
          stat: charisma
          description: Talks a way past guards by carrying a parcel and looking annoyed.
        - id: one_clean_chance
          name: One Clean Chance
          type: ultimate
          shape: hit
          stat: health
          description: Spends the whole fight getting into position for this.
      healer:
        - id: field_dressing
          name: Field Dressing
          type: utility
          shape: heal
          stat: health
          description: Has the bandage tied before the patient has finished objecting.
        - id: nerve_pinch
          name: Nerve Pinch
          type: combat
          shape: hinder
          stat: strength
          description: Knows exactly where an arm stops working.
        - id: steady_hands
          name: Steady Hands
          type: passive
          shape: always
          stat: healing
          description: Gets calmer as things get worse.
        - id: bedside_manner
          name: Bedside Manner
          type: social
          shape: aid
          stat: resistance
          description: Says that it is only a scratch, and is believed.
        - id: nobody_dies_today
          name: Nobody Dies Today
          type: ultimate
          shape: heal_all
          stat: health
          description: Goes down the line of the fallen and bullies each one back.
      hybrid:
        - id: two_disciplines
          name: Two Disciplines
          type: passive
          shape: on_hit
          stat: mana
          description: Draws a little power back from every blow that lands.
        - id: both_hands
          name: Both Hands
          type: ultimate
          shape: blast
          stat: health
          element: arcane
          description: Fights with one hand and works power with the other until nothing is standing.
      civilian:
        - id: whatever_is_handy
          name: Whatever Is Handy
          type: combat
          shape: hit
          stat: health
          description: Throws the nearest heavy object, with surprising aim.
        - id: stamp_and_run
          name: Stamp and Run
          type: combat
          shape: hinder
          stat: speed
          description: Comes down hard on an instep and does not stay to watch.
        - id: knows_somebody
          name: Knows Somebody
          type: social
          shape: boost
          stat: charisma
          description: Finds a mutual acquaintance within a minute of meeting anyone.
        - id: raise_the_street
          name: Raise the Street
          type: social
          shape: hinder_all
          stat: attack_bonus
          description: Shouts for help so loudly that attackers lose their nerve.
        - id: packed_lunch
          name: Packed Lunch
          type: utility
          shape: heal
          stat: stamina
          description: Shares out food that was packed for just this moment.
        - id: part_of_the_scenery
          name: Part of the Scenery
          type: passive
          shape: always
          stat: stealth
          description: Looks like someone who is supposed to be there.
        - id: long_hours
          name: Long Hours
          type: passive
          shape: always
          stat: stamina
          description: Is used to long days, and tires slowly.
        - id: had_enough
          name: Had Enough
          type: ultimate
          shape: boost
          stat: damage
          description: Loses a temper that has been kept for years.
      paladin:
        - id: sentence
          name: Sentence
          type: combat
          shape: hit
          stat: health
          element: divine
          description: Names the target's offense, then strikes with all the force of the oath.
        - id: step_between
          name: Step Between
          type: combat
          shape: aid
          stat: armor
          description: Gets in the way of a blow meant for someone else.
        - id: oathbound
          name: Oathbound
          type: passive
          shape: last_stand
          stat: armor
          description: Has promised not to fall, and takes promises seriously.
        - id: fair_warning
          name: Fair Warning
          type: social
          shape: hinder_all
          stat: attack_bonus
          description: Explains what will happen next, and offers everyone the door.
        - id: day_of_reckoning
          name: Day of Reckoning
          type: ultimate
          shape: blast
          stat: health
          element: divine
          description: Recites the whole oath, and the light rises with each clause.
      ranger:
        - id: patient_aim
          name: Patient Aim
          type: combat
          shape: hit
          stat: health
          description: Lets two chances go by and takes the third.
        - id: snare
          name: Snare
          type: combat
          shape: hinder
          stat: speed
          description: Springs a wire loop laid there earlier.
        - id: mark_the_quarry
          name: Mark the Quarry
          type: combat
          shape: hinder
          stat: armor
          description: Points out where the target is favoring an old injury.
        - id: read_the_ground
          name: Read the Ground
          type: utility
          shape: boost
          stat: perception
          description: Can tell how many passed, how long ago, and which one was limping.
        - id: short_cut
          name: Short Cut
          type: utility
          shape: rally
          stat: speed
          description: Knows a way that is not on the map.
        - id: light_sleeper
          name: Light Sleeper
          type: passive
          shape: opening
          stat: speed
          description: Is up and moving before the sentry has shouted.
        - id: killing_ground
          name: Killing Ground
          type: ultimate
          shape: blast
          stat: health
          description: Springs every trap laid since morning.
      bard:
        - id: marching_song
          name: Marching Song
          type: social
          shape: rally
          stat: speed
          description: Starts a tune that feet keep up with on their own.
        - id: personal_remark
          name: Personal Remark
          type: social
          shape: hinder
          stat: attack_bonus
          description: Finds the thing that the target is sensitive about, and rhymes it.
        - id: stage_fall
          name: Stage Fall
          type: combat
          shape: hit
          stat: health
          description: Dies convincingly, then attacks from the floor.
        - id: reads_the_room
          name: Reads the Room
          type: passive
          shape: always
          stat: charisma
          description: Knows within a minute who is paying and who is trouble.
        - id: last_chorus
          name: Last Chorus
          type: ultimate
          shape: rally
          stat: damage
          description: Gets everyone singing, including the wounded.
      monk:
        - id: short_palm
          name: Short Palm
          type: combat
          shape: hit
          stat: health
          description: Strikes from an inch away, with the whole body behind it.
        - id: borrowed_weight
          name: Borrowed Weight
          type: combat
          shape: hinder
          stat: speed
          description: Uses an attacker's own momentum for a throw.
        - id: sweep_the_yard
          name: Sweep the Yard
          type: combat
          shape: blast
          stat: health
          description: Spins low and sweeps the legs of everyone in reach.
        - id: counted_breath
          name: Counted Breath
          type: utility
          shape: recover
          stat: health
          description: Slows the pulse until the bleeding slackens.
        - id: not_there
          name: Not There
          type: passive
          shape: when_hit
          stat: speed
          description: Sways aside after each blow, so that the next one misses.
        - id: long_silence
          name: Long Silence
          type: social
          shape: hinder
          stat: charisma
          description: Says nothing until the other person starts confessing.
        - id: hundred_forms
          name: Hundred Forms
          type: ultimate
          shape: hit
          stat: health
          description: Performs the entire morning exercise on one opponent.
