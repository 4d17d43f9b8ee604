# No description names a weapon, since it must suit whichever they carry.
characters:
  abilities:
    by_school: {}
    by_role:
      mage:
        - id: kill_the_lights
          name: Kill the Lights
          type: utility
          shape: hinder_all
          stat: perception
          description: Has found the building's breaker panel, and it is online.
        - id: wrong_number
          name: Wrong Number
          type: social
          shape: hinder
          stat: attack_bonus
          description: Makes the target's phone ring at the worst moment, showing a call from home.
        - id: pulled_the_plans
          name: Pulled the Plans
          type: utility
          shape: rally
          stat: speed
          description: Read the fire marshal's drawings last night, and knows where every door goes.
        - id: live_wire
          name: Live Wire
          type: combat
          shape: hit
          stat: health
          description: Has left something plugged in where the target is about to lean.
        - id: sprinkler_test
          name: Sprinkler Test
          type: combat
          shape: hinder_all
          stat: speed
          description: Sets off every sprinkler on the floor.
        - id: read_the_manual
          name: Read the Manual
          type: passive
          shape: always
          stat: spell_power
          description: Knows the factory password of nearly everything.
        - id: technical_explanation
          name: Technical Explanation
          type: social
          shape: hinder
          stat: intelligence
          description: Explains until the listener will agree to anything.
        - id: root_access
          name: Root Access
          type: ultimate
          shape: hinder_all
          stat: attack_bonus
          description: Turns the doors, the alarms and the elevators against their owners.
      hybrid:
        - id: double_tap
          name: Double Tap
          type: combat
          shape: hit
          stat: health
          description: Does it twice, as trained.
        - id: flash_and_clear
          name: Flash and Clear
          type: combat
          shape: hinder_all
          stat: perception
          description: Throws something loud through the door, and follows it in.
        - id: duct_tape
          name: Duct Tape
          type: utility
          shape: aid
          stat: armor
          description: Fixes a friend's gear well enough to last the night.
        - id: exit_plan
          name: Exit Plan
          type: passive
          shape: opening
          stat: speed
          description: Parked facing out, and left the keys in.
        - id: cover_story
          name: Cover Story
          type: social
          shape: boost
          stat: charisma
          description: Produces a lanyard, a clipboard and a reason to be here.
        - id: contingency
          name: Contingency
          type: ultimate
          shape: blast
          stat: health
          description: Sets off what was taped under the table an hour ago.
      paladin:
        - id: step_between
          name: Step Between
          type: combat
          shape: aid
          stat: armor
          description: Gets in the way of a blow meant for someone else.
        - id: wrist_lock
          name: Wrist Lock
          type: combat
          shape: hinder
          stat: strength
          description: Walks the target to the nearest wall by one thumb.
        - id: fair_warning
          name: Fair Warning
          type: social
          shape: hinder_all
          stat: attack_bonus
          description: Explains what will happen next, and offers everyone the door.
        - id: knows_the_statute
          name: Knows the Statute
          type: social
          shape: hinder
          stat: charisma
          description: Quotes the section, the subsection and the minimum sentence.
        - id: gave_my_word
          name: Gave My Word
          type: passive
          shape: last_stand
          stat: armor
          description: Has promised someone's mother, and will not go down.
        - id: call_it_in
          name: Call It In
          type: ultimate
          shape: rally
          stat: attack_bonus
          description: Makes one call, and everyone who owes a favor turns up.
      bard:
        - id: pep_talk
          name: Pep Talk
          type: social
          shape: rally
          stat: stamina
          description: Tells each person the one thing that they are good at.
        - id: personal_remark
          name: Personal Remark
          type: social
          shape: hinder
          stat: attack_bonus
          description: Finds what the target is sensitive about, and says it nicely.
        - id: youre_live
          name: You're Live
          type: social
          shape: hinder_all
          stat: attack_bonus
          description: Holds up a phone and announces how many people are watching.
        - id: stage_fall
          name: Stage Fall
          type: combat
          shape: hit
          stat: health
          description: Goes down convincingly, then kicks from the floor.
        - id: reads_the_room
          name: Reads the Room
          type: passive
          shape: always
          stat: perception
          description: Knows within a minute who is paying and who is trouble.
        - id: the_whole_room
          name: The Whole Room
          type: ultimate
          shape: rally
          stat: attack_bonus
          description: Gets on a table and turns the bystanders into a side.
      healer:
        - id: tourniquet
          name: Tourniquet
          type: utility
          shape: heal
          stat: health
          description: Uses a belt and a pen, and writes the time on the patient's forehead.
        - id: triage
          name: Triage
          type: utility
          shape: heal_all
          stat: health
          description: Ignores whoever is screaming and starts with the quiet ones.
      civilian:
        - id: speak_to_the_manager
          name: Speak to the Manager
          type: social
          shape: hinder
          stat: charisma
          description: Asks for a name, and how it is spelled.
        - id: car_alarm
          name: Car Alarm
          type: utility
          shape: hinder_all
          stat: perception
          description: Leans on the panic button of a key fob.
      ranger:
        - id: tail
          name: Tail
          type: utility
          shape: boost
          stat: stealth
          description: Stays three cars back and one lane over.
        - id: stakeout
          name: Stakeout
          type: passive
          shape: opening
          stat: perception
          description: Has been watching the place since yesterday.
    by_background:
      sailor:
        - id: sea_legs
          name: Sea Legs
          type: passive
          shape: always
          stat: dexterity
          description: Keeps upright on anything that moves, including the subway.
