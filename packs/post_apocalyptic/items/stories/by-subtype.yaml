items:
  subtypes:
    - id: rifle
      stories:
        - id: one_round
          tone: heroic
          roles: { owner: { introduced: true } }
          title: One Round
          lore: "{Who} held the bridge at {town} for a night with {this_thing} and a single cartridge. Nobody on the far side wanted to be the one it was spent on."
        - id: meat_tithe
          tone: cosy
          roles: { owner: {} }
          title: Meat Tithe
          lore: "{Town} lends {this_thing} to one hunter each fall, with five rounds. {Owner.full} once brought back six deer, and has never explained."
    - id: shotgun
      stories:
        - id: rock_salt
          tone: wry
          roles: { owner: { introduced: true } }
          title: Rock Salt
          lore: "{Who} loaded {this_thing} with salt to discourage fuel thieves at {town}. Salt being what it costs, the thieves came back with spoons."
        - id: the_doorstep
          tone: grim
          roles: { owner: {} }
          title: The Doorstep
          lore: "{This_thing} lay across the knees of a skeleton on a porch near {town}, facing the road. {Owner.full} found the pantry behind it still full."
    - id: revolver
      stories:
        - id: registered_mail
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Registered Mail
          lore: "{Who} carried {this_thing} on the route to {town} for {many} years, and fired it twice. Both letters got through."
        - id: five_left
          tone: grim
          title: Five Left
          lore: "{This_thing} was found in a shelter under {town}, with a family of five and all six rounds. It had been talked about, going by the diary."
    - id: flare_gun
      stories:
        - id: red_over_the_water
          tone: heroic
          roles: { owner: {} }
          title: Red over the Water
          lore: "{Owner.full} fired {this_thing} from a sinking ferry, with no reason to think that anyone would come. {Town} launched eleven boats and a bathtub."
        - id: second_opinion
          tone: wry
          roles: { owner: { introduced: true } }
          title: Second Opinion
          lore: "{Who} fired {this_thing} to summon help against raiders near {town}. It summoned other raiders, and {owner.they} slipped away during the argument."
    - id: machete
      stories:
        - id: mile_nine
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Mile Nine
          lore: "{Who} cut the road to {town} back open with {this_thing}, at about forty yards a day. The first thing to come down it was a doctor."
        - id: kudzus_due
          tone: wry
          roles: { owner: {} }
          title: Kudzu's Due
          lore: "{Owner.full} hacked into a green hill near {town} with {this_thing}, and found a whole school bus. By the time {owner.they} came back with a mule, it had grown over again."
    - id: fire_axe
      stories:
        - id: in_case_of_emergency
          tone: cosy
          roles: { owner: {} }
          title: In Case of Emergency
          lore: "{This_thing} hung behind glass in {town} for forty years after the collapse, since nobody could agree that this was the emergency meant. {Owner.full} finally broke it for a stuck privy door."
        - id: from_the_inside
          tone: grim
          roles: { owner: { introduced: true } }
          title: From the Inside
          lore: "{Who} found {this_thing} at the top of a shelter stair near {town}. The marks on the door went in about an inch."
    - id: pipe_wrench
      stories:
        - id: quarter_turn
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Quarter Turn
          lore: "{Who} shut the main at {town} with {this_thing}, a minute ahead of the poisoned water. Then {owner.they} went upstream with it to see who had done the poisoning."
        - id: chair_of_the_meeting
          tone: wry
          roles: { owner: {} }
          title: Chair of the Meeting
          lore: The water committee of {town} uses {this_thing} as a gavel. Meetings have been shorter since {owner.full} took the chair.
    - id: crowbar
      stories:
        - id: master_key
          tone: wry
          roles: { owner: { introduced: true } }
          title: Master Key
          lore: '{Who} opened {many} hundred houses around {town} with {this_thing}, and always knocked first. Once, somebody said "Come in."'
        - id: six_inches
          tone: heroic
          roles: { owner: {} }
          title: Six Inches
          lore: When the market roof fell at {town}, {owner.full} got {this_thing} under a beam and held it up six inches. That was enough for the children.
    - id: sledgehammer
      stories:
        - id: the_other_side
          tone: heroic
          roles: { owner: { introduced: true } }
          title: The Other Side
          lore: "{Who} heard tapping behind a basement wall in {town}, and swung {this_thing} for two days. The people who came out still send a cake every year."
        - id: safe_bet
          tone: wry
          roles: { owner: {} }
          title: Safe Bet
          lore: "{Owner.full} spent a month opening a vault near {town} with {this_thing}. It held four tons of paper money, which made fair insulation."
    - id: hog_spear
      stories:
        - id: the_sow_of_lot_nine
          tone: grim
          roles: { owner: { introduced: true } }
          title: The Sow of Lot Nine
          lore: "{Who} went into a parking garage near {town} with {this_thing}, after the sow that had been taking children. {owner.They} came out, and has not eaten pork since."
        - id: washing_day
          tone: cosy
          roles: { owner: {} }
          title: Washing Day
          lore: "{This_thing} stood at the gate of {town} through {many} quiet years. {Owner.full} found that it was just the right length for propping a clothesline."
    - id: scrap_crossbow
      stories:
        - id: piece_rate
          tone: wry
          roles: { owner: { introduced: true } }
          title: Piece Rate
          lore: "{Who} was paid by the tail to clear the granary at {town} with {this_thing}. It was some time before anyone noticed the tailless rats."
        - id: no_bang
          tone: grim
          roles: { owner: {} }
          title: No Bang
          lore: "{Owner.full} built {this_thing} in a slave camp near {town}, one part a month. The guards' count of their own guns was correct to the end."
    - id: ski_bow
      stories:
        - id: off_season
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Off Season
          lore: "{Who} made {this_thing} out of things found in a sports shop at {town}. {owner.They} still cannot work out what the people in the posters were running from."
        - id: first_line
          tone: heroic
          roles: { owner: {} }
          title: First Line
          lore: "{Owner.full} shot a fishing line across the gorge at {town} with {this_thing}. The line pulled a cord, the cord a cable, and there is a bridge there now."
    - id: skinning_knife
      stories:
        - id: cord_cutter
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Cord Cutter
          lore: "{Who} delivered a baby in a culvert near {town} with nothing but {this_thing} and a bootlace. The child calls once a year to see the knife."
        - id: fair_shares
          tone: grim
          roles: { owner: {} }
          title: Fair Shares
          lore: In the hungry winter at {town}, {owner.full} cut the bread with {this_thing} and chose last. {owner.They} did not see the spring.
    - id: entrenching_tool
      stories:
        - id: both_jobs
          tone: grim
          roles: { owner: { introduced: true } }
          title: Both Jobs
          lore: "{Who} dug in with {this_thing} alongside {many} others outside {town}. Afterward {owner.they} only had to fill the same holes."
        - id: first_furrow
          tone: cosy
          roles: { owner: {} }
          title: First Furrow
          lore: "{Owner.full} deserted with {this_thing}, walked until nobody was shooting, and started digging. The result is the best onion bed in {town}."
    - id: tow_chain
      stories:
        - id: no_charge
          tone: wry
          roles: { owner: { introduced: true } }
          title: No Charge
          lore: "{Who} pulled a raider's truck out of a river near {town} with {this_thing}, not knowing whose it was. {owner.They} {owner~have} been embarrassingly safe on that road ever since."
        - id: across_the_road
          tone: heroic
          roles: { owner: {} }
          title: Across the Road
          lore: "{Owner.full} strung {this_thing} between two pylons on the night that the motorcycles came to {town}. The town has had plenty of spare parts since."
    - id: welding_helmet
      stories:
        - id: soup_for_six
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Soup for Six
          lore: "{Who} wore {this_thing} through the siege of {town}, and was never hit. It did more good in the evenings, over the fire."
        - id: third_owner
          tone: grim
          roles: { owner: {} }
          title: Third Owner
          lore: Two names inside {this_thing} are crossed out. {Owner.full} drew it from the store at {town}, and wrote the third in pencil.
    - id: scrap_vest
      stories:
        - id: as_far_as_m
          tone: wry
          roles: { owner: {} }
          title: As Far as M
          lore: A bullet meant for {owner.full} went into {this_thing} at the gate of {town}, and stopped in the padding at the Morrisons. {owner.They} {owner~have} been kind to people of that name ever since.
        - id: loaned_out
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Loaned Out
          lore: "{Who} took off {this_thing} under fire at {town}, and buckled it onto the doctor. Both lived, though only one of them can raise both arms."
    - id: road_armor
      stories:
        - id: turtle
          tone: wry
          roles: { owner: { introduced: true } }
          title: Turtle
          lore: "{Who} fell off a truck in {this_thing}, and lay face up while the whole battle of {town} went by. Both sides shot at {owner.them} now and then, to no effect."
        - id: the_slow_walk
          tone: heroic
          roles: { owner: {} }
          title: The Slow Walk
          lore: "{Owner.full} put on {this_thing} and walked up to the machine gun at {town}, which took four minutes. By then it had run out of belt."
    - id: duster
      stories:
        - id: returned_to_sender
          tone: grim
          roles: { owner: {} }
          title: Returned to Sender
          lore: A horse came into {town} with {this_thing} tied over the saddle and the mail dry inside. Of {owner.full} there was no sign.
        - id: room_for_one_more
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Room for One More
          lore: "{Who} found a baby at a crossroads, and carried it to {town} in the biggest pocket of {this_thing}. The pocket has been let out twice."
    - id: rain_poncho
      stories:
        - id: black_rain
          tone: grim
          roles: { owner: { introduced: true } }
          title: Black Rain
          lore: "{Who} spread {this_thing} over two lambs and a nephew when the black rain reached {town}. There was no room under it for {owner.them}."
        - id: dew_point
          tone: cosy
          roles: { owner: {} }
          title: Dew Point
          lore: Lost for {few} days beyond {town}, {owner.full} pegged out {this_thing} each night and licked it each morning. {owner.They} still {owner~say} that no water has tasted so good.
    - id: hot_suit
      stories:
        - id: eleven_minutes
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Eleven Minutes
          lore: "{Who} wore {this_thing} into the reactor house near {town}, to close one valve by hand. The river has been drinkable since."
        - id: men_from_the_government
          tone: wry
          roles: { owner: {} }
          title: Men from the Government
          lore: "{Owner.full} walked into {town} wearing {this_thing}, and was taken for the long-awaited authorities. It was a week before {owner.they} had the heart to say."
    - id: gas_mask
      stories:
        - id: turn_about
          tone: grim
          roles: { owner: { introduced: true } }
          title: Turn About
          lore: "{Who} and a friend shared {this_thing} through a mile of bad tunnel under {town}, ten breaths each. Near the end the friend stopped asking for it."
        - id: the_elephant
          tone: cosy
          roles: { owner: {} }
          title: The Elephant
          lore: "{Owner.full} painted ears on {this_thing} so that the children of {town} would agree to try it on. They now queue for the drill."
    - id: tread_boots
      stories:
        - id: forty_thousand_miles
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Forty Thousand Miles
          lore: The tire that soled {this_thing} was guaranteed for forty thousand miles. {Who} of {town} kept count, and meant to complain.
        - id: side_by_side
          tone: grim
          roles: { owner: {} }
          title: Side by Side
          lore: "{This_thing} were found standing neatly at the edge of the crater near {town}. {Owner.full} had known that someone would need them."
    - id: salvage_gloves
      stories:
        - id: over_the_wire
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Over the Wire
          lore: "{Who} held two strands of razor wire apart in {this_thing} while {many} prisoners crawled out toward {town}. {owner.They} went through last, with nobody to hold it."
    - id: door_shield
      stories:
        - id: right_of_way
          tone: wry
          roles: { owner: { introduced: true } }
          title: Right of Way
          lore: "{Who} carried {this_thing} at the front of the ration line in {town} for {many} years. It has stopped two bullets and a great many ladles."
    - id: shin_guards
      stories:
        - id: two_fangs
          tone: wry
          roles: { owner: { introduced: true } }
          title: Two Fangs
          lore: "{Who} walked from {town} to the river in {this_thing}, wondering about the extra weight. The snake was still attached."
    - id: bite_sleeves
      stories:
        - id: good_dog
          tone: cosy
          roles: { owner: {} }
          title: Good Dog
          lore: The leader of the pack at {town} hung from {this_thing} for an hour, while {owner.full} talked to it. It now sleeps on the bed.
    - id: goggles
      stories:
        - id: into_the_brown
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Into the Brown
          lore: "{Who} drove the fever medicine to {town} through a dust storm, head out of the window, in {this_thing}. The paint was gone from that side of the truck."
        - id: rose_tint
          tone: wry
          roles: { owner: {} }
          title: Rose Tint
          lore: "{Owner.full} wore {this_thing} for so long that {owner.they} took the country around {town} to be rather pretty. A strap broke one day, and {owner.they} had to lie down."
    - id: geiger_counter
      stories:
        - id: quiet_country
          tone: grim
          roles: { owner: { introduced: true } }
          title: Quiet Country
          lore: "{Who} led {many} settlers to a valley beyond {town} where {this_thing} did not tick at all. The battery lead had come off."
        - id: lullaby
          tone: cosy
          roles: { owner: {} }
          title: Lullaby
          lore: "{Owner.full} hung {this_thing} over a crib in {town}, where it ticked about once a second. The child has never been able to sleep without it."
    - id: hand_radio
      stories:
        - id: keep_talking
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Keep Talking
          lore: "{Who} cranked {this_thing} for nineteen hours, to keep a trapped stranger talking until the diggers from {town} got through. They have been married {few} years."
        - id: wrong_number
          tone: wry
          roles: { owner: {} }
          title: Wrong Number
          lore: "{Owner.full} called for help on {this_thing} from a roof near {town}, and reached someone in another country who was also on a roof. They still compare notes."
    - id: binoculars
      stories:
        - id: life_list
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Life List
          lore: "{Who} was given {this_thing} to watch for raiders from the tower at {town}. The log records two raids and a hundred and six kinds of bird."
        - id: too_far
          tone: grim
          roles: { owner: {} }
          title: Too Far
          lore: Through {this_thing}, {owner.full} watched a family walk toward the minefield outside {town}. They were well beyond shouting.
    - id: windup_watch
      stories:
        - id: town_time
          tone: cosy
          roles: { owner: {} }
          title: Town Time
          lore: "{Town} had no clock but {this_thing}, so noon was whenever {owner.full} said. It came early on days when there was pie."
        - id: ten_past_four
          tone: grim
          roles: { owner: {} }
          title: Ten Past Four
          lore: "{This_thing} had stopped at ten past four, like all the others in the ruins near {town}. {Owner.full} wound it, and felt that {owner.they} had been rude."
    - id: headlamp
      stories:
        - id: hands_free
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Hands Free
          lore: "{Who} took out an appendix in {town} by the light of {this_thing}. The patient did the cranking."
    - id: filter_canteen
      stories:
        - id: still_full
          tone: grim
          roles: { owner: {} }
          title: Still Full
          lore: "{Owner.full} was found two miles short of {town}, with {this_thing} full. It was being carried for someone at home."
        - id: vintage
          tone: wry
          roles: { owner: { introduced: true } }
          title: Vintage
          lore: "{Who} has drunk through {this_thing} from every ditch between here and {town}. {owner.They} can name most of them blindfold."
    - id: tool_roll
      stories:
        - id: safe_conduct
          tone: heroic
          roles: { owner: {} }
          title: Safe Conduct
          lore: Raiders stopped {owner.full} outside {town}, and unrolled {this_thing}. {owner.They} {owner~were} let go three days later, with an escort and an apology, all their engines running.
    - id: medic_bag
      stories:
        - id: both_sides
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Both Sides
          lore: "{Who} crossed the lines at {town} with {this_thing} so often that both sides learned to wait. The truce grew out of the pauses."
    - id: id_tags
      stories:
        - id: the_other_half
          tone: grim
          roles: { owner: {} }
          title: The Other Half
          lore: "{Owner.full} carried {this_thing} four hundred miles to the town that was punched on it. Nobody in {town} remembered the name."
    - id: keepsake
      stories:
        - id: forwarding_address
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Forwarding Address
          lore: "{Who} wore {this_thing} in memory of a house that {owner.they} had never seen. On finding the street, near {town}, {owner.they} weeded the path and came home."
    - id: solar_charger
      stories:
        - id: sun_worship
          tone: wry
          roles: { owner: { introduced: true } }
          title: Sun Worship
          lore: "{Who} had to face away from the sun all day to keep {this_thing} working. By the time {owner.they} reached {town}, several people were following and doing the same."
    - id: canned_food
      stories:
        - id: canned_food_been_given_wedding
          tone: cosy
          lore: "{This_thing} has been given as a wedding present in {town} {few} times. It would be thought very rude to open it."
        - id: canned_food_found_locked_pantry
          tone: grim
          roles: { owner: { introduced: true } }
          lore: "{Who} found {this_thing} in a locked pantry near {town}, with the owner outside the door. The key was in his other pocket."
    - id: jerky
      stories:
        - id: jerky_sells_this_under
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{Who} sells this in {town} under a sign that says MEAT. Further questions cost extra."
    - id: hardtack
      stories:
        - id: hardtack_batch_these_baked
          tone: wry
          roles: { owner: {} }
          lore: A batch of these was baked for the siege of {town}, and some were thrown. {Owner.full} gathered them up afterward, undamaged.
    - id: clean_water
      stories:
        - id: clean_water_this_from_first
          tone: heroic
          roles: { owner: {} }
          lore: This is from the first bucket drawn at {town}, after {owner.full} had dug for {few} months and been called a fool for all of them.
    - id: moonshine
      stories:
        - id: moonshine_runs_still_both
          tone: wry
          roles: { maker: {} }
          lore: "{Maker.full} runs one still in {maker.town} for both the tractor and the bar. The tractor gets the better half."
    - id: antibiotics
      stories:
        - id: antibiotics_held_lottery_child
          tone: grim
          roles: { owner: {} }
          lore: "{Town} held a lottery for {this_thing}, and {owner.full} won. The child it was meant for had died during the draw."
    - id: painkiller
      stories:
        - id: painkiller_offered_before_amputation
          tone: heroic
          roles: { owner: { introduced: true } }
          lore: "{Who} was offered {this_thing} before an amputation in {town}, and said to keep it for somebody who was badly hurt."
    - id: rad_purge
      stories:
        - id: rad_purge_salvage_bosses_hand
          tone: grim
          roles: { owner: {} }
          lore: The salvage bosses at {town} hand this out at the end of each shift. {Owner.full} saved {owner.theirs} to sell, and it is part of the estate.
    - id: waker
      stories:
        - id: waker_drove_nights_without
          tone: heroic
          roles: { owner: { introduced: true } }
          lore: "{Who} drove {few} nights without sleep on this, to get a surgeon to {town}. {owner.They} {owner~were} then treated by the surgeon."
    - id: field_dressing
      stories:
        - id: field_dressing_people_roll_these
          tone: cosy
          lore: The old people of {town} roll these on winter evenings, and each tucks in a note. Most say "Serves you right."
    - id: burn_salve
      stories:
        - id: burn_salve_invented_this_axle
          tone: wry
          roles: { maker: {} }
          lore: "{Maker.full} of {maker.town} invented this as axle grease. The drivers noticed that their hands were getting lovely."
    - id: pipe_bomb
      stories:
        - id: pipe_bomb_makes_these_count
          tone: wry
          roles: { maker: {} }
          lore: "{Maker.full} makes these in {maker.town}, and can count the failures on one hand. It is not a whole hand."
    - id: bait_poison
      stories:
        - id: bait_poison_issued_this_rats
          tone: grim
          roles: { owner: { introduced: true } }
          lore: "{Who} was issued this for the rats in the granary at {town}. The store book shows that rather less was used on rats than was issued."
    - id: battery_pack
      stories:
        - id: battery_pack_saved_years_hear
          tone: cosy
          roles: { owner: { introduced: true } }
          lore: "{Who} saved {this_thing} for {few} years, to hear one particular song again. It turned out that a neighbor in {town} could hum it."
    - id: fuel
      stories:
        - id: fuel_kept_hidden_when
          tone: grim
          roles: { owner: {} }
          lore: "{Owner.full} kept {this_thing} hidden in {town} for the day when it would be time to run. When the day came, somebody had taken the car."
        - id: fuel_every_household_gave
          tone: heroic
          lore: Every household in {town} gave a cupful to make up {this_thing}, so that the ambulance should never be empty.
    - id: seed
      stories:
        - id: seed_starved_through_winter
          tone: heroic
          roles: { owner: { introduced: true } }
          lore: "{Who} starved through a winter in {town} with {this_thing} under the mattress. Half the district now eats from the rest of that batch."
    - id: wire
      stories:
        - id: wire_pulled_ditch_near
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{Who} pulled {this_thing} out of a ditch near {town}, and went on pulling for a mile. Two towns have not been on speaking terms since, having no way to be."
    - id: scrap_plate
      stories:
        - id: scrap_plate_from_statue_nobody
          tone: wry
          lore: "{This_thing} was cut from a statue in {town}. Nobody knew who he was, but he has made eleven stoves so far."
    - id: storage_battery
      stories:
        - id: storage_battery_only_light_carried
          tone: cosy
          roles: { owner: {} }
          lore: "{This_thing} ran the only light in {town}, and was carried to whichever house had a birth or a death. {Owner.full} did the carrying."
    - id: rubber
      stories:
        - id: rubber_great_traffic_outside
          tone: grim
          roles: { owner: { introduced: true } }
          lore: "{Who} cut {this_thing} in the great traffic jam outside {town}. The cutters there work low down, and do not look in the windows."
    - id: salt
      stories:
        - id: salt_comes_from_highway
          tone: wry
          roles: { owner: {} }
          lore: "{This_thing} comes from a highway depot near {town}. {Owner.full} has been told that it used to be thrown on roads, and does not care to be made fun of."
    - id: machine_parts
      stories:
        - id: machine_parts_these_were_left
          tone: cosy
          roles: { owner: {} }
          lore: These were left over when {owner.full} reassembled the generator at {town}. It runs, so nobody likes to ask.
    - id: tarp
      stories:
        - id: tarp_roof_hospital_first
          tone: heroic
          roles: { owner: {} }
          lore: "{This_thing} was the roof of the hospital at {town} for its first {few} years. {Owner.full} was born under it, and bought it when the tiles went on."
    - id: road_atlas
      stories:
        - id: places_of_interest
          tone: grim
          roles: { owner: { introduced: true } }
          title: Places of Interest
          lore: "{Who} visited every town on {this_thing}, and inked out the ones that did not answer. {Town} is among the nine that are left."
        - id: scenic_route
          tone: wry
          roles: { owner: {} }
          title: Scenic Route
          lore: "{Owner.full} took the green dotted lines on {this_thing} to mean safe water, and led a convoy to {town} that way. It was a terrible journey, with lovely views."
    - id: keycard
      stories:
        - id: level_four
          tone: grim
          roles: { owner: { introduced: true } }
          title: Level Four
          lore: "{Who} tried {this_thing} in a door under {town}, and a light turned green. Something on the other side then locked it again."
        - id: employee_of_the_month
          tone: wry
          roles: { owner: {} }
          title: Employee of the Month
          lore: The face on {this_thing} has been venerated in {town} for two generations. {Owner.full} has lately learned what "Temp" means.
    - id: repair_manual
      stories:
        - id: chapter_nine
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Chapter Nine
          lore: "{Who} walked to {town} and back to copy one missing page of {this_thing}. It was a month each way, and the page was the right one."
        - id: void_if_opened
          tone: wry
          roles: { owner: {} }
          title: Void If Opened
          lore: For {many} years nobody in {town} would act on {this_thing}, for fear of voiding the warranty. {Owner.full} did it at night, and waited to be struck down.
    - id: dead_phone
      stories:
        - id: one_percent
          tone: grim
          roles: { owner: { introduced: true } }
          title: One Percent
          lore: "{Who} coaxed {this_thing} alight for a few seconds in {town}. It showed forty-one missed calls from Mom."
        - id: the_baby
          tone: cosy
          roles: { owner: {} }
          title: The Baby
          lore: A tinker in {town} once got {this_thing} to show a baby laughing at a dog. {Owner.full} was there, and is still asked to describe it.
    - id: cassette
      stories:
        - id: side_b
          tone: grim
          roles: { owner: {} }
          title: Side B
          lore: "{This_thing} holds a calm voice explaining where the supplies for {town} are hidden. {Owner.full} found that somebody had taped a birthday party over the end."
        - id: for_the_drive
          tone: cosy
          title: For the Drive
          lore: Someone made {this_thing} for a person named Jen, with twelve songs and a shy remark. Couples in {town} are now married to it.
    - id: ration_book
      stories:
        - id: eleven_extra
          tone: grim
          roles: { owner: { introduced: true } }
          title: Eleven Extra
          lore: "{Who} kept {this_thing} at {town}, and entered eleven people who did not exist. The food went to a cellar where eleven people who did were hiding."
        - id: carried_forward
          tone: wry
          roles: { owner: {} }
          title: Carried Forward
          lore: By a slip in {this_thing}, {town} owes {owner.full} nine million gallons of water. {owner.They} {owner~have} agreed to take it gradually.
    - id: pump_valve
      stories:
        - id: the_spare
          tone: heroic
          roles: { owner: { introduced: true } }
          title: The Spare
          lore: "{Who} carried {this_thing} from the coast to {town} on foot, and got there to find the old one still working. It failed on the Thursday."
        - id: hostage
          tone: grim
          roles: { owner: {} }
          title: Hostage
          lore: Whoever held {this_thing} ruled {town}, and took it out of the pump each night. {Owner.full} was the fourth to do so, and the first to die in bed.
    - id: radio_tube
      stories:
        - id: good_evening
          tone: heroic
          roles: { owner: {} }
          title: Good Evening
          lore: "{This_thing} carried the first broadcast from {town} after {many} years of silence. {Owner.full} had a speech ready, and could only say hello."
    - id: launch_key
      stories:
        - id: the_one_who_didnt
          tone: grim
          roles: { owner: {} }
          title: The One Who Didn't
          lore: An officer near {town} was ordered to turn {this_thing} on the last day, and went for a walk instead. {Owner.full} is descended from her, and so is everyone in some far country.
    - id: snow_globe
      stories:
        - id: before_and_after
          tone: cosy
          title: Before and After
          lore: The teacher at {town} uses {this_thing} for history. It is held still for the first lesson, and shaken for the second.
    - id: photograph
      stories:
        - id: wish_you_were_here
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Wish You Were Here
          lore: "{Who} spent {few} years finding the spot shown in {this_thing}, a day's walk from {town}. {owner.They} had a sandwich there."
        - id: nobodys
          tone: grim
          roles: { owner: {} }
          title: Nobody's
          lore: "{Owner.full} took {this_thing} from a wall of missing-person notices in {town}. It was the only one that nobody had ever come to look at."
    - id: marshal_badge
      stories:
        - id: acting
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Acting
          lore: "{Who} took {this_thing} off a dead officer, meaning to sell it in {town}. Someone asked {owner.them} for help on the way, and that was {many} years ago."
