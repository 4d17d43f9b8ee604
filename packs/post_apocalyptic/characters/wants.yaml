characters:
  wants:
    - id: trade_a_tanker
      needs: [robbed]
      motive: wealth
      tone: [heroic, wry]
      want: "{Self.again} has heard of a buried fuel tank, and means to offer the whole of it for {crux}."
      obstacle: It lies under a forecourt where wild dogs den.
      why: to buy back {crux} with diesel
      goal: get a hose into the buried tank
      hook: "{Self} will split four hundred gallons with anyone who can keep dogs off for an hour."
    - id: under_the_dust
      needs: [robbed]
      motive: revenge
      tone: [grim, heroic, wry]
      want: "{Self.again} is waiting for the next big dust storm, when nobody will see who walks in and takes {crux}."
      obstacle: "{Foe} has strung the yard with cans on wires."
      why: to take back {crux} under cover of the dust
      goal: learn the yard well enough to cross it blind
      hook: The sky is turning brown, and {self} needs three more people on the rope.
    - id: find_new_water
      needs: [ousted]
      motive: survival
      tone: [heroic, cosy]
      want: "{Self.again} has given up on {crux}, and is drilling for water in {far} in order to start again."
      obstacle: The bit has stuck at ninety feet, and the only spare belongs to {foe}.
      why: to have a place that nobody can take as they took {crux}
      goal: free the drill bit
      hook: "{Self} offers a share in a well that does not exist yet."
    - id: the_shutoff
      needs: [ousted]
      motive: power
      tone: [grim, wry]
      want: "{Self.again} has traced the pipe that supplies {crux}, and means to have a hand on the valve."
      obstacle: The valve is at the bottom of a flooded shaft.
      why: to make {foe} ask politely for water
      goal: reach the valve in the flooded shaft
      hook: "{Self} wants someone to work the air pump, and not to stop whatever happens."
    - id: say_it_on_air
      needs: [blamed]
      motive: redemption
      tone: [heroic, wry, cosy]
      want: "{Self.again} wants five minutes on the noon broadcast, to tell every town at once the truth about {crux}."
      obstacle: The station runs on fuel that {foe} supplies.
      why: to be heard on the air about {crux}
      goal: find the station another source of power
      hook: "{Self} needs an escort for a cartload of batteries."
    - id: the_radio_log
      needs: [blamed]
      motive: knowledge
      tone: [grim, heroic, wry]
      want: A relay keeper in {far} writes down everything that is said on the air, and {self.again} thinks that the log will show who caused {crux}.
      obstacle: The relay has not answered since the thaw.
      why: to find the page that explains {crux}
      goal: climb to the silent relay
      hook: "{Self} asks the party to come along, and to bring a shovel in case."
    - id: bring_the_bones
      needs: [bereaved]
      motive: love
      tone: [grim, heroic]
      want: "{Self.again} means to fetch {crux} home for burial in clean ground."
      obstacle: "{Foe} had the body dumped inside the hot zone, where nobody can stay above an hour."
      why: to bury {crux} where things grow
      goal: borrow a suit that does not leak
      hook: "{Self} needs someone to stand at the fence with a watch and haul on the rope."
    - id: one_cartridge
      needs: [bereaved]
      motive: revenge
      tone: [grim]
      want: "{Self.again} owns one factory cartridge, and has scratched {crux's} name on it."
      obstacle: "{Foe} now travels only in the middle of a convoy."
      why: to spend one cartridge on behalf of {crux}
      goal: get hired onto the right convoy
      hook: "{Self} asks the party for a reference as a cook."
    - id: ransom_in_salt
      needs: [parted]
      motive: love
      tone: [heroic, wry, cosy]
      want: "{Foe} has priced {crux} at a ton of salt, and {self.again} has raked up a little over half."
      obstacle: The rains are coming, and the heap has no roof.
      why: to buy {crux} out, pound by pound
      goal: get the salt under cover
      hook: "{Self} knows where there is a circus tent, and who is living in it."
    - id: build_a_runner
      needs: [parted]
      motive: duty
      tone: [heroic, wry]
      want: "{Self.again} is building a car under a tarp, fast enough to get {crux} away and stay ahead."
      obstacle: It has three wheels so far.
      why: to drive {crux} out through the gate
      goal: find a fourth wheel
      hook: "{Self} has seen the right wheel on a raider's truck, and wonders if the party is busy."
    - id: call_every_night
      needs: [missing]
      motive: love
      tone: [heroic, cosy]
      want: Each night {self.again} calls for {crux} on a different frequency, and last week somebody pressed a key twice in reply.
      obstacle: Taking a bearing needs a second receiver, and {foe} has bought up every one.
      why: to hear {crux} answer
      goal: take a bearing on the two clicks
      hook: "{Self} asks the party to carry an antenna to a hilltop in {far} and listen at midnight."
    - id: chalk_marks
      needs: [missing]
      motive: knowledge
      tone: [grim, heroic]
      want: "{Self.again} has found a chalk sign on an overpass that only {crux} would have made, and means to follow wherever it points."
      obstacle: It points into {far}, where there is no water for six days.
      why: to follow the chalk until it leads to {crux}
      goal: lay water along the route
      hook: "{Self} is hiring people to bury jugs."
    - id: one_hot_run
      needs: [indebted]
      motive: wealth
      tone: [grim, heroic]
      want: One trip into the hot zone for hospital platinum would redeem {crux}, and {self.again} has worked out the dose.
      obstacle: The figure leaves no time for anything to go wrong.
      why: to clear the debt on {crux} in one trip
      goal: find a faster way through the fence
      hook: "{Self} will pay well for a driver who keeps the engine running."
    - id: pay_in_coffee
      needs: [indebted]
      motive: survival
      tone: [wry, cosy]
      want: "{Self.again} is raising a real coffee bush in a bus shelter, and one crop would redeem {crux}."
      obstacle: It has eleven beans on it, and frost is forecast.
      why: to pay off {crux} in coffee
      goal: keep one bush alive until spring
      hook: "{Self} needs forty panes of glass by Friday."
    - id: walk_the_wells
      needs: [guilty]
      motive: redemption
      tone: [heroic, cosy]
      want: To make up for it, {self.again} goes out on rest days and mends other people's pumps without leaving a name.
      obstacle: "{Foe} has recognized the workmanship."
      why: to put back more than was lost in {crux}
      goal: mend the last pump on the list
      hook: "{Self} asks the party to take the credit for a repair."
    - id: take_the_dose
      needs: [guilty]
      motive: duty
      tone: [grim, heroic]
      want: A leaking drum store upstream of {home} has to be sealed by someone who will not live long afterward, and {self.again} has volunteered, by way of amends.
      obstacle: "{Foe} finds {self.them} too useful alive, and has hidden the cement."
      why: to answer for {crux} by sealing the leak
      goal: get six sacks of cement to the drum store
      hook: "{Self} asks the party to carry sacks as far as the warning signs, and no farther."
    - id: bus_for_the_rest
      needs: [hunted]
      motive: duty
      tone: [heroic, grim]
      want: "{Self.again} has found a school bus that runs, and means to go back to {crux} and fill every seat."
      obstacle: There is fuel for the way there only.
      why: to bring everyone else out of {crux}
      goal: find fuel for the way back
      hook: "{Self} asks the party which of them can drive and which can shoot."
    - id: on_the_dead_list
      needs: [hunted]
      motive: survival
      tone: [wry, cosy]
      want: "{Self.again} wants to be read out on the radio's list of the dead, so that nobody from {crux} will come looking."
      obstacle: The announcer is scrupulous, and requires two witnesses and a boot.
      why: to be officially dead as far as {crux} is concerned
      goal: find two witnesses to a death
      hook: "{Self} hands the party a boot and a short script."
    - id: the_hospital_ship
      needs: [afflicted]
      motive: survival
      tone: [grim, heroic, cosy]
      want: Drivers talk of a hospital ship on the coast that could treat {crux}, and {self.again} is saving for the passage.
      obstacle: Nobody has met anyone who has actually seen it.
      why: to reach a real doctor about {crux}
      goal: find one person who has seen the ship
      hook: "{Self} will pay for any scrap of bandage with a printed label."
    - id: write_it_up
      needs: [afflicted]
      motive: knowledge
      tone: [heroic, cosy]
      want: "{Self.again} keeps a daily record of {crux}, so that the next person to have it will know what helps."
      obstacle: The only press that could copy it belongs to {foe}.
      why: to leave a proper account of {crux}
      goal: get fifty copies made
      hook: "{Self} asks the party to leave a notebook at every clinic that they pass."
    - id: to_the_library
      needs: [entrusted]
      motive: duty
      tone: [heroic, cosy]
      want: "{Self.again} means to carry {crux} to {college}, where it can be of use to everyone."
      obstacle: "{Foe} has friends at both of the bridges."
      why: to see {crux} into safe hands
      goal: find a way over the river
      hook: "{Self} asks the party whether they have ever built a raft out of barrels."
    - id: start_a_town
      needs: [entrusted]
      motive: power
      tone: [heroic, wry]
      want: With {crux} and twenty willing people, {self.again} believes that a new town could be started in {far}.
      obstacle: Six have signed, and one of them reports to {foe}.
      why: to found a town on {crux}
      goal: find fourteen more settlers
      hook: "{Self} offers each of the party a corner lot."
    - id: five_towns_court
      needs: [witnessed]
      motive: duty
      tone: [grim, heroic]
      want: No one town dares try {foe} for {crux}, so {self.again} is going from gate to gate to get five to do it together.
      obstacle: Each has agreed to be the fifth.
      why: to see {crux} tried by five towns
      goal: get one town to sign first
      hook: "{Self} needs an escort to the next gate, and someone to watch the road behind."
    - id: paint_it_large
      needs: [witnessed]
      motive: revenge
      tone: [heroic, wry]
      want: "{Self.again} intends to paint the facts on a water tower, where every convoy will read them."
      obstacle: It will take thirty gallons of paint and a moonless night.
      why: to have every convoy read about {crux}
      goal: find thirty gallons of paint
      hook: "{Self} asks whether any of the party is good with heights and spelling."
    - id: from_the_ruins
      needs: [outdone]
      motive: power
      tone: [wry, cosy]
      want: "{Self.again} has read of a shop in the dead city that stocked exactly what is needed to win {crux}."
      obstacle: It is on the ninth floor, and {foe} has been seen buying rope.
      why: to win {crux} with the best that the old world had
      goal: reach the ninth floor first
      hook: "{Self} wants an armed escort for what {self.subject} admits is not a matter of life and death."
    - id: old_timer_knows
      needs: [outdone]
      motive: knowledge
      tone: [wry, cosy]
      want: "{Self.again} is taking lessons for {crux} by radio, from someone very old and far away."
      obstacle: The teacher's battery lasts four minutes a night, and {foe} listens in.
      why: to learn the old way of winning {crux}
      goal: get a fresh battery to the teacher
      hook: "{Self} asks the party to deliver a battery and bring back a sealed envelope."
    - id: own_power
      needs: [threatened]
      motive: duty
      tone: [heroic, cosy]
      want: "{Self.again} is building a windmill, so that {crux} need never ask the town for anything again."
      obstacle: The blades are lying on an airfield in {far}, attached to an aircraft.
      why: to make {crux} independent of everyone
      goal: bring home a propeller
      hook: "{Self} needs six people, a saw and a long cart."
    - id: put_it_on_wheels
      needs: [threatened]
      motive: love
      tone: [wry, cosy]
      want: If {crux} cannot stay where it is, {self.again} means to put the whole thing on a trailer.
      obstacle: "{Foe} controls the supply of tires."
      why: to keep {crux} going, on wheels if need be
      goal: find eight matching tires
      hook: "{Self} has heard of a tire dump in {far}, and of what lives in it."
