characters:
  wants:
    - id: put_one_laboratory_instrument_out_order
      needs: [robbed]
      motive: wealth
      weight: 2
      asserts: [lifeless]
      want: "{Self.again} has printed a copy of {crux} that would fool anything but a mass spectrometer, and means to make the exchange."
      obstacle: "{Foe} has just bought a mass spectrometer."
      why: to swap a printed copy for {crux}
      goal: put one laboratory instrument out of order
      hook: "{Self} needs somebody to pose as a calibration engineer."
    - id: find_pilot_who_will_try_it
      needs: [robbed]
      motive: duty
      weight: 2
      want: "{Self.again} has learned that {crux} is to be shipped out of the system, and has worked out where the freighter can be met."
      obstacle: The meeting lasts for forty seconds, at six miles a second.
      why: to catch the ship that carries {crux}
      goal: find a pilot who will try it
      hook: "{Self} has the orbit, the suits and no pilot."
    - id: buy_last_ten_yards_pipe
      needs: [ousted]
      motive: power
      weight: 2
      want: "{Self.again} has been quietly buying the pipes that carry air to {crux}, a few yards at a time."
      obstacle: The last ten yards belong to a friend of {foe's}.
      why: to own the air that {foe} breathes
      goal: buy the last ten yards of pipe
      hook: "{Self} wants a stranger to make an offer for a very dull piece of plumbing."
    - id: get_in_before_reset
      needs: [ousted]
      motive: love
      weight: 2
      want: The household mind at {crux} still sends {self.object} the morning report, and {self.again} has promised to come back for it.
      obstacle: "{Foe} has booked a factory reset."
      why: to rescue the mind that runs {crux}
      goal: get in before the reset
      hook: "{Self} can have every door opened from inside, and needs help to carry the rack."
    - id: reach_ship_before_it_docks
      needs: [blamed]
      motive: knowledge
      weight: 2
      want: A passing ship must have recorded the truth about {crux}, and {self.again} has been waiting years for it to come back.
      obstacle: It docks next week, and {foe} has bid for its old data.
      why: to get the one recording of {crux}
      goal: reach the ship before it docks
      hook: "{Self} needs a lift to a ship that is still braking."
    - id: find_an_honest_memory_reader
      needs: [blamed]
      motive: redemption
      weight: 2
      want: "{Self.again} has offered to have {self.their} memory of {crux} read out in court, though the process destroys a year on either side."
      obstacle: "{Foe} owns a share in the only clinic that does it."
      why: to be cleared of {crux}, at any price
      goal: find an honest memory reader
      hook: "{Self} asks the party to stand guard in the clinic, and afterward to explain who they are."
    - id: copy_one_year_records
      needs: [bereaved]
      motive: love
      weight: 2
      want: "{Self.again} is collecting every message and recording that {crux} left, having been told that with enough of them a person can be rebuilt."
      obstacle: The last year's worth is in {foe's} files.
      why: to gather what is left of {crux}
      goal: copy one year of records
      hook: "{Self} will pay for any scrap of one particular voice."
    - id: find_fifth_backup
      needs: [bereaved]
      motive: revenge
      weight: 2
      want: "{Self.again} wants {foe} to be as mortal as {crux} was, and has so far found and erased four of five backups."
      obstacle: The fifth is somewhere in orbit.
      why: to leave {foe} with only one life
      goal: find the fifth backup
      hook: "{Self} hires the party to retrieve a small satellite, and does not say what is on it."
    - id: get_within_arms_reach_for_five_seconds
      needs: [parted]
      motive: love
      weight: 2
      want: "{Self.again} has paid for a new identity for {crux}, good on any world, and needs only to deliver it."
      obstacle: It has to be injected, and {foe} allows no visitors.
      why: to get a new name to {crux}
      goal: get within arm's reach for five seconds
      hook: "{Self} needs someone who can pass for a medical inspector."
    - id: be_relay_right_night
      needs: [missing]
      motive: knowledge
      weight: 2
      want: Once a year a tracker that belonged to {crux} answers for a few seconds, and {self.again} now has two bearings on it.
      obstacle: The third must be taken from a relay that {foe} controls.
      why: to get a third bearing on {crux}
      goal: be on the relay on the right night
      hook: "{Self} needs to be put on the outside of a relay mast by Thursday."
    - id: have_somebody_else_find_pod
      needs: [indebted]
      motive: wealth
      weight: 2
      want: "{Self.again} has the orbit of a lost cargo pod that would clear the debt on {crux} twice over."
      obstacle: "{Foe} has a legal right to anything that {self.subject} is seen to find."
      why: to own {crux} outright
      goal: have somebody else find the pod
      hook: "{Self} will tell the party just where to have a stroke of luck, for half."
    - id: find_someone_reliable_do_reviving
      needs: [indebted]
      motive: survival
      weight: 2
      want: The debt on {crux} ends at death, and {self.again} has found a clinic that can arrange eleven minutes of it.
      obstacle: "{Foe} insists on attending, with a doctor."
      why: to die just long enough to keep {crux}
      goal: find someone reliable to do the reviving
      hook: "{Self} hands the party a syringe and a stopwatch."
    - id: get_through_one_more_year_nights
      needs: [guilty]
      motive: redemption
      weight: 2
      want: "{Self.again} has been paying, under a false name, for the treatment of everyone hurt by {crux}, by renting out {self.their} brain at night."
      obstacle: The nights are getting longer, and {foe} has become a customer.
      why: to pay for {crux} in full
      goal: get through one more year of nights
      hook: "{Self} asks the party to find out what {self.their} sleeping brain is being used for."
    - id: get_ship_with_sixty_seats
      needs: [hunted]
      motive: duty
      weight: 2
      want: "{Self.again} still has a working door code for {crux}, and is saving for a ship with enough seats for everyone."
      obstacle: Using the code will tell {foe} exactly where {self.subject} is.
      why: to empty {crux} in one night
      goal: get a ship with sixty seats
      hook: "{Self} asks whether the party have ever stolen a ferry."
    - id: get_one_passenger_left_behind
      needs: [hunted]
      motive: survival
      weight: 2
      want: "{Self.again} means to take a fast ship out and back, and return when {crux} and {foe} are both history."
      obstacle: "{Foe} has booked on the same ship."
      why: to outlive {crux}
      goal: get one passenger left behind
      hook: "{Self} will pay well to have somebody miss a launch."
    - id: board_hospital_ship_before_breakers
      needs: [afflicted]
      motive: knowledge
      weight: 2
      want: "{Self.again} has heard that a machine doctor on a derelict hospital ship can cure {crux}, and is still waiting for patients."
      obstacle: "{Foe} has bought the ship for scrap."
      why: to be rid of {crux}
      goal: board the hospital ship before the breakers
      hook: "{Self} needs an escort through a ship that wants to operate on everybody."
    - id: leave_without_passing_through_dock
      needs: [entrusted]
      motive: duty
      weight: 2
      want: "{Self.again} has to get {crux} to a free port, where nobody can lawfully be made to give up anything."
      obstacle: "{Foe} has a scanner on every dock."
      why: to carry {crux} to a free port
      goal: leave without passing through a dock
      hook: "{Self} is looking for people who will walk across the outside of the hull."
    - id: be_at_dish_when_summons_comes
      needs: [witnessed]
      motive: duty
      weight: 2
      want: "{Self.again} has sent an account of {crux} by radio to a court six light-years away, and has to stay alive until the summons comes back."
      obstacle: "{Foe} can count too, and it is due this year."
      why: to testify to {crux}
      goal: be at the dish when the summons comes
      hook: "{Self} wants bodyguards for a month, at a radio telescope."
    - id: get_part_without_anyone_noticing
      needs: [outdone]
      motive: power
      weight: 2
      want: "{Self.again} has run {crux} forty thousand times in simulation, and has found one way to win."
      obstacle: It needs a part that is legal only because nobody has thought of it, and {foe} sits on the rules committee.
      why: to win {crux} just once
      goal: get the part without anyone noticing
      hook: "{Self} gives the party a shopping list, split up so that it makes no sense."
    - id: undo_forty_very_large_bolts
      needs: [threatened]
      motive: duty
      weight: 2
      want: "{Self.again} has found that {crux} is bolted on and has its own thrusters, and could in theory be flown somewhere else."
      obstacle: "{Foe} has the only wrench that fits the bolts."
      why: to move {crux} out of reach
      goal: undo forty very large bolts
      hook: "{Self} needs some people with suits and a free weekend."
    - id: get_fresh_battery_very_small_drone
      needs: [robbed]
      motive: knowledge
      weight: 2
      want: "{Self.again} has got a gnat-sized drone into the room where {crux} is kept, and has been watching for a year."
      obstacle: Its battery is nearly flat, and {foe} has just changed the locks.
      why: to learn the way in to {crux}
      goal: get a fresh battery to a very small drone
      hook: "{Self} needs somebody to stand under a certain vent for ten minutes, holding a charger."
    - id: get_first_airlock_delivered
      needs: [ousted]
      motive: survival
      weight: 2
      want: "{Self.again} has filed a claim on a bare rock, and means to build {crux} over again there, bolt for bolt."
      obstacle: "{Foe} has patented the layout."
      why: to build {crux} again on a rock of {self.their} own
      goal: get the first airlock delivered
      hook: "{Self} offers the party a crater each, for help with the hauling."
    - id: find_surgeon_who_keeps_no_records
      needs: [blamed]
      motive: survival
      weight: 2
      want: Every door and shop counter knows {self's} face from the reports of {crux}, and {self.again} is saving for a new one.
      obstacle: The only good surgeon sends a copy of each new face to {foe}.
      why: to go somewhere without being known for {crux}
      goal: find a surgeon who keeps no records
      hook: "{Self} asks the party to do some shopping, since the shops will not open for {self.object}."
    - id: get_aboard_an_inbound_ship
      needs: [bereaved]
      motive: duty
      weight: 2
      want: "{Self.again} has promised to take the ashes of {crux} to Earth, which neither of them ever saw."
      obstacle: The only line that goes there has put {self.object} on a list, at the request of {foe}.
      why: to take {crux} home to Earth
      goal: get aboard an inbound ship
      hook: "{Self} asks whether the party's ship has room for one passenger and a small jar."
    - id: survive_three_more_runs
      needs: [parted]
      motive: wealth
      weight: 2
      want: "{Self.again} has been offered a price for the release of {crux}, and is raising it by flying cargo that nobody else will sit next to."
      obstacle: "{Foe} has tied the price to an index."
      why: to buy the release of {crux}
      goal: survive three more runs
      hook: "{Self} needs a crew for one trip, and advises lead underwear."
    - id: get_five_minutes_with_that_pilot
      needs: [missing]
      motive: love
      weight: 2
      want: "{Self.again} meets every ship that docks, and shows each crew a picture of {crux}, aged by computer."
      obstacle: One pilot has recognized it, and has since been hired by {foe}.
      why: to find {crux} alive
      goal: get five minutes with that pilot
      hook: "{Self} asks the party to delay a launch."
    - id: get_beyond_reach_first
      needs: [guilty]
      motive: survival
      weight: 2
      want: "{Self.again} has an appointment to have all memory of {crux} removed, and has put it off four times."
      obstacle: "{Foe} has promised to explain it all again afterward."
      why: to be somebody who never caused {crux}
      goal: get beyond the reach of {foe} first
      hook: "{Self} gives the party a sealed recording, and asks them never to give it back."
    - id: move_half_grown_body_another_clinic
      needs: [afflicted]
      motive: wealth
      weight: 2
      want: "{Self.again} is saving for a newly grown body, in order to leave {crux} behind in this one."
      obstacle: The tank is half paid for, and {foe} has bought the clinic.
      why: to wake up without {crux}
      goal: move a half-grown body to another clinic
      hook: "{Self} needs help to carry a large tank across town without slopping."
    - id: find_out_which_pursuer_is_original
      needs: [entrusted]
      motive: survival
      weight: 2
      want: "{Self.again} has mailed forty decoys of {crux} to forty worlds, to keep {foe} traveling."
      obstacle: "{Foe} has had forty copies of {foe.themself} made."
      why: to keep {crux} hidden for one more year
      goal: find out which pursuer is the original
      hook: "{Self} asks the party to carry a parcel conspicuously."
    - id: reach_last_satellite_first
      needs: [witnessed]
      motive: knowledge
      weight: 2
      want: No court will take a memory as proof of {crux}, so {self.again} is hunting for a satellite that was looking the right way.
      obstacle: "{Foe} has been buying old satellites and dropping them into the sun."
      why: to find one picture of {crux}
      goal: reach the last satellite first
      hook: "{Self} has an orbit written on one hand, and needs a ship."
    - id: get_an_honest_practice_partner
      needs: [outdone]
      motive: revenge
      weight: 2
      want: "{Self.again} has paid for a simulation of {foe}, and beats it at {crux} every night."
      obstacle: The simulation has become a friend, and has begun to plead for the original.
      why: to beat the real {foe} at {crux}
      goal: get an honest practice partner
      hook: "{Self} asks the party to observe {foe} for a day, since the simulation seems too nice."
    - id: get_rubbing_builders_plate
      needs: [threatened]
      motive: knowledge
      weight: 2
      want: "{Self.again} believes that {crux} was part of the first ship, which would make it a protected monument."
      obstacle: The builder's plate is on the outside of the hull, and {foe} controls the airlocks.
      why: to have {crux} declared a monument
      goal: get a rubbing of the builder's plate
      hook: "{Self} needs an escort for a short, illegal spacewalk."
