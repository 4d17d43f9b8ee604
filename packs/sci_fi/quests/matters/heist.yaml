# Crime in a wired city. `prize` is one thing, `guard` and `harm` are clauses, and `mark` is who owns it.

quests:
  matters:
    heist:
      - id: master_password_list
        prize: master password list
        mark: credit bureau
        guard: the vault knows every employee by their walk
        harm: a bad score now locks people out of their own kitchens
        specialist: gait mimic
        trace: weighted shoe
      - id: vaccine_template
        prize: vaccine template
        mark: drug company
        guard: the lab is kept in pure nitrogen
        harm: a dose costs a year's rent and wears off in thirteen months
        specialist: free diver
        trace: nose clip
      - id: face_database
        prize: face database
        mark: surveillance contractor
        guard: the cameras can read a pulse from across the street
        harm: anyone who attends a protest finds that doors stop opening
        specialist: mask printer
        trace: latex ear
      - id: seed_patent_key
        prize: seed patent key
        mark: grain monopoly
        guard: the floor weighs everyone in and out to the gram
        harm: every crop dies after one harvest unless it is paid for
        specialist: wire acrobat
        trace: bag of ballast sand
      - id: eviction_algorithm
        prize: eviction algorithm
        mark: property trust
        guard: the server is at the bottom of a tank of coolant
        harm: families are put out at three in the morning by their own locks
        specialist: coolant diver
        trace: frosted wrench
      - id: dead_singers_voiceprint
        prize: dead singer's voiceprint
        mark: music label
        guard: the archive is guarded by dogs that hear radio
        harm: her children are sued whenever they sing her songs
        specialist: drone trainer
        trace: ultrasonic whistle
      - id: jury_prediction_model
        prize: jury prediction model
        mark: law firm
        guard: the safe is on an elevator that never stops moving
        harm: no tenant has won a case in six years
        specialist: lift hacker
        trace: brake shoe
      - id: rain_schedule
        prize: rain schedule
        mark: weather utility
        guard: the only terminal is on the outside of the ninetieth floor
        harm: the poor districts get all the storms
        specialist: window cleaner
        trace: suction cup
      - id: blackmail_archive
        prize: blackmail archive
        mark: dating service
        guard: the door opens only for someone who is truly calm
        harm: half the council votes as it is told
        specialist: meditation teacher
        trace: empty pill sleeve
      - id: organ_waiting_list
        prize: organ waiting list
        mark: hospital chain
        guard: the records room is flooded with ultraviolet
        harm: places near the top are sold by auction
        specialist: burn nurse
        trace: tube of sunblock
      - id: traffic_override
        prize: traffic override
        mark: taxi cartel
        guard: the garage is patrolled by forty empty cabs
        harm: ambulances wait at red lights while subscribers sail through
        specialist: getaway driver
        trace: melted tire
      - id: dream_recording
        prize: dream recording
        mark: advertising agency
        guard: the staff have their memories of the layout wiped each night
        harm: the whole city wakes up wanting the same drink
        specialist: lucid dreamer
        trace: sleep mask
      - id: air_meter_firmware
        prize: air meter firmware
        mark: oxygen utility
        guard: the building has no doors and is reprinted around its staff each morning
        harm: every breath in the slums is counted twice
        specialist: wall printer
        trace: clogged nozzle
      - id: exam_answer_model
        prize: exam answer model
        mark: school chain
        guard: the vault is watched by a mind that has never been bored
        harm: only the children of subscribers ever pass
        specialist: robot psychologist
        trace: book of riddles
      - id: sleep_patent
        prize: sleep patent
        mark: stimulant maker
        guard: the corridor is filled with anesthetic gas
        harm: a full night's rest needs a license
        specialist: chronic insomniac
        trace: crushed coffee bean
      - id: gene_registry
        prize: gene registry
        mark: fertility clinic
        guard: the lock tastes the blood of whoever touches it
        harm: couples pay royalties on their own children
        specialist: blood forger
        trace: false fingertip
