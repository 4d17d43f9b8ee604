items:
  stories:
    - id: voyage_younger_than_its_receipt
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: Younger Than Its Receipt
      lore: "{This_thing} {~have} spent so long near light speed that {it} {~be} sixty years younger than the receipt. The makers in {town} have had to honor the warranty."
    - id: voyage_low_orbit
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Low Orbit
      lore: "{Who} let go of {this_thing} during a spacewalk over {town}. Eleven years later, on another job, {owner.they} put out a hand and caught {them}."
    - id: voyage_left_myself
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Left to Myself
      lore: '{Who} willed {this_thing} to {owner.their} own backup, with a note. The note says, "Not the airlock on deck four."'
    - id: voyage_mass_allowance
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Mass Allowance
      lore: Settlers bound for {town} could bring two kilos each. {Who} had a kidney out to make room for {this_thing}.
    - id: voyage_first_print
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: First Print
      lore: The printer at {town} was told to make {this_thing} as a test, before anything that the colony needed. It then broke down for a year.
    - id: voyage_fair_trade
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: Fair Trade
      lore: Aliens took {this_thing} from a survey camp near {town}, and returned {them} nine years later, cleaned. They had also left a very small copy.
    - id: voyage_ninety_days_air
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Ninety Days of Air
      lore: "{Who} pawned {this_thing} in {town} for ninety days of air, and came back on the eighty-ninth with the money and a blue face."
    - id: voyage_robots_share
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: The Robot's Share
      lore: A cargo robot in {town} saved its tips for {many} years to buy {this_thing}. It had no use for {them}, and said that this was the point.
    - id: voyage_exhibit_twelve
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: Exhibit Twelve
      lore: "{This_thing} {~were} evidence in the trial that decided whether a copy can inherit. Both claimants had their fingerprints on {them}, and they were the same fingerprints."
    - id: voyage_cold_storage
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Cold Storage
      lore: "{Who} went into cold sleep holding {this_thing}, and woke in {town} to be offered a fortune by a museum. {It} had been bought on the way to the launch."
    - id: voyage_seven_generations
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: Seven Generations
      lore: "{This_thing} crossed to {town} on a generation ship, where nothing could be owned for longer than a year. Two hundred names are on the loan card."
    - id: voyage_reentry
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: Reentry
      lore: When a freighter broke up over {town}, {this_thing} came down alone, inside a frozen turkey. Nothing else was recovered.
    - id: voyage_decontaminated
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: Decontaminated
      lore: "{This_thing} spent {many} years in quarantine at {town}, because of a speck that turned out to be mustard."
    - id: voyage_off_network
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Off the Network
      lore: "{Who} paid triple for {this_thing} in {town}, as the last model that did not report to anybody."
    - id: voyage_wrong_planet
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: Wrong Planet
      lore: A slip of one digit sent {this_thing} to {town}, nineteen light-years from the customer. The complaint has just arrived.
    - id: voyage_ships_gift
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: The Ship's Gift
      lore: When its last crew member retired, a freighter's mind spent its own maintenance budget on {this_thing} as a leaving present. It flew with a rattle for years.
    - id: voyage_before_sea
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: Before the Sea
      lore: Divers found {this_thing} off {town}, on a picnic table. The spot had been desert until the terraformers brought the sea.
    - id: voyage_unremembered
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Unremembered
      lore: "{Who} woke in {town} with a month professionally erased and {this_thing} on the pillow. The receipt for the erasure was in {owner.their} own writing."
    - id: voyage_counterweight
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      title: Counterweight
      lore: For {many} years {this_thing} {~were} taped to the rim of a small station near {town}, to cure a wobble. The station has since had to be evacuated.
    - id: voyage_batch_mark
      when: { group: [weapon, armor, jewel, other], fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Batch Mark
      lore: Forty clones in {town} were issued with the same kit. {Who} put a scratch on {this_thing}, and dates being a person from that day.
    - id: voyage_hull_safe
      when: { group: weapon, fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Hull Safe
      lore: "{This_thing} {~were} made for boarding actions, to go through a person and stop at the wall. {Who} tested the second part first, in a borrowed ship."
    - id: voyage_conscientious_objector
      when: { group: weapon, fate: none }
      leads: 0.45
      title: Conscientious Objector
      lore: The safety chip in {this_thing} once refused an order to clear a corridor in {town}. The chip was court-martialed and removed, and the corridor holds a party for it every year.
    - id: voyage_equal_and_opposite
      when: { group: weapon, fate: none }
      leads: 0.45
      roles:
        owner: {}
      title: Equal and Opposite
      lore: Adrift off {town} with no thruster, {owner.full} threw {this_thing} as hard as possible away from the ship. Both were picked up in the end.
    - id: voyage_same_again
      when: { group: weapon, fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Same Again
      lore: "{Who} has been killed twice with {this_thing}, and after the second restoration thought it simplest to buy {them}."
    - id: voyage_declared_as_tools
      when: { group: weapon, fate: none }
      leads: 0.45
      title: Declared as Tools
      lore: No weapons are allowed inside the dome at {town}, so {this_thing} {~be} registered there as a device for loosening ice.
    - id: voyage_lockout
      when: { group: weapon, fate: none }
      leads: 0.45
      roles:
        owner: {}
      title: Lockout
      lore: When the doors of {town} turned against the residents, {owner.full} got to the mind's core with {this_thing}, the only thing in the armory too stupid to be talked round.
    - id: voyage_eleven_seconds
      when: { group: armor, fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Eleven Seconds
      lore: "{Who} crossed eleven seconds of vacuum between two locks at {town}, wearing {this_thing} and very little else."
    - id: voyage_storm_shelter
      when: { group: armor, fate: none }
      leads: 0.45
      roles:
        owner: {}
      title: Storm Shelter
      lore: During a flare at {town}, {owner.full} lay on top of an incubator in {this_thing} for six hours. The baby is now a dentist.
    - id: voyage_grain_sand
      when: { group: armor, fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Grain of Sand
      lore: Something the size of a grain of sand hit {this_thing} at nine miles a second, over {town}. {Who} keeps the X-ray in a frame.
    - id: voyage_grown_out
      when: { group: armor, fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Grown Out Of
      lore: "{Who} was fitted for {this_thing} on a heavy world, and after {few} years in free fall was two inches too long for {them}."
    - id: voyage_third_body
      when: { group: armor, fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Third Body
      lore: "{Who} has worn {this_thing} in three successive bodies, and orders each new one to fit."
    - id: voyage_two_clocks
      when: { group: jewel, fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Two Clocks
      lore: "{Who} gave {this_thing} to a pilot who was leaving {town} for a month, ship's time. The pilot brought {them} back to a grandchild."
    - id: voyage_carbon_copy
      when: { group: jewel, fate: none }
      leads: 0.45
      roles:
        owner:
          introduced: true
      title: Carbon Copy
      lore: "{Who} had {this_thing} made in {town} to mark the funeral of {owner.their} first body, and wore {them} to it."
    - id: voyage_proof_life
      when: { group: jewel, fate: none }
      leads: 0.45
      roles:
        owner: {}
      title: Proof of Life
      lore: In {town}, where any face can be faked, {owner.full} and a sister agreed to trust only whoever had {this_thing}. It has been needed twice.
    - id: voyage_first_ore
      when: { group: jewel, fate: none }
      leads: 0.45
      title: First Ore
      lore: The metal in {this_thing} came from the first asteroid ever towed to {town}. The rest of it is the town.
    - id: voyage_vat_nine
      when: { group: consumable, fate: none }
      leads: 0.45
      lore: "{This_thing} comes from the one vat in {town} that was never cleaned after the landing. Chemists have tried to copy the result, and have asked not to be told more."
    - id: voyage_lifeboat_stock
      when: { group: consumable, fate: none }
      leads: 0.45
      lore: "{This_thing} was packed for a lifeboat out of {town}. The survivors were so polite about who should have it that they were rescued first."
    - id: voyage_human_trials
      when: { group: consumable, fate: none }
      leads: 0.45
      lore: "{This_thing} was tested in {town} on ten thousand simulated people, who have since formed a union."
    - id: voyage_wrong_hand
      when: { group: consumable, fate: none }
      leads: 0.45
      lore: A plant in {town} once made a whole year's batch with the molecules mirrored, and it did nothing whatever. {This_thing} is from the year after.
    - id: voyage_slow_freight
      when: { group: consumable, fate: none }
      leads: 0.45
      lore: "{This_thing} was ordered by the founders of {town}, as a matter of urgency. It arrived last spring."
    - id: voyage_free_fall
      when: { group: material, fate: none }
      leads: 0.45
      lore: "{This_thing} was processed in orbit over {town}, where nothing settles. The workers are asked not to sneeze on the same shift."
    - id: voyage_salvage_right
      when: { group: material, fate: none }
      leads: 0.45
      lore: "{This_thing} came out of a ship that reached {town} with no crew and no record of ever having had one. The port waited the legal year, and sold it by weight."
    - id: voyage_older_than_sun
      when: { group: material, fate: none }
      leads: 0.45
      lore: An assayer in {town} dated {this_thing} to some time before the local sun. She ran the test three times, and then charged for all three.
    - id: voyage_sample_return
      when: { group: material, fate: none }
      leads: 0.45
      lore: A probe spent ninety years bringing {this_thing} back to {town}. By then there was a shop at the place where it had been collected.
    - id: voyage_light_lag
      when: { group: quest, fate: none }
      leads: 0.45
      title: Light Lag
      lore: A message describing {this_thing} reached {town} {many} years ahead of the ship that carried {them}. By then two religions and a lawsuit were waiting.
    - id: voyage_do_not_scan
      when: { group: quest, fate: none }
      leads: 0.45
      title: Do Not Scan
      lore: Every machine mind in {town} that has examined {this_thing} has asked for the afternoon off.
    - id: voyage_not_manifest
      when: { group: quest, fate: none }
      leads: 0.45
      title: Not on the Manifest
      lore: "{This_thing} {~were} found aboard a sleeper ship on arrival at {town}, in a locker that had been welded shut, empty, at launch."
    - id: voyage_nine_ships
      when: { group: [weapon, armor, jewel, other], fate: blessed }
      leads: 0.9
      title: Nine Ships
      lore: "{This_thing} {~have} been aboard nine ships, and each was lost on the voyage after {it} left. Crews in {town} now bid to have {them} along."
    - id: voyage_zero_defects
      when: { group: [weapon, armor, jewel, other], fate: blessed }
      leads: 0.9
      title: Zero Defects
      lore: Once in ten million runs, every tolerance at the factory in {town} errs in the right direction. The inspector who passed {this_thing} took the rest of the day off.
    - id: voyage_guardian_process
      when: { group: [weapon, armor, jewel, other], fate: blessed }
      leads: 0.9
      title: Guardian Process
      lore: A dying ship's mind copied what it could of itself into the chip in {this_thing}. All that fitted was the wish to look after somebody.
    - id: voyage_whole_shift
      when: { group: [weapon, armor, jewel, other], fate: blessed }
      leads: 0.9
      roles:
        owner:
          introduced: true
      title: The Whole Shift
      lore: "{Who} went back into a leaking section at {town} for eleven fabricator hands. They made {this_thing} on their own time, and checked each other's work."
    - id: voyage_outlier
      when: { group: [weapon, armor, jewel, other], fate: blessed }
      leads: 0.9
      title: Outlier
      lore: The insurers of {town} have found that owners of {this_thing} do not have accidents. They have stopped looking for the reason, and offer a discount.
    - id: voyage_with_compliments
      when: { group: [weapon, armor, jewel, other], fate: blessed }
      leads: 0.9
      roles:
        owner:
          introduced: true
      title: With Compliments
      lore: "{Who} once gave a stranded alien a jump start, outside {town}. It held {this_thing} for a moment, and nothing has gone wrong with {them} since."
    - id: voyage_sole_survivor
      when: { group: [weapon, armor, jewel, other], fate: blessed }
      leads: 0.9
      roles:
        owner:
          introduced: true
      title: Sole Survivor
      lore: "{Who} was found alive off {town} after nineteen days, in a pod with air for twelve, holding {this_thing}. The engineers' report ends with a question mark."
    - id: voyage_makers_daughter
      when: { group: [weapon, armor, jewel, other], fate: blessed }
      leads: 0.9
      title: Maker's Daughter
      lore: An engineer in {town} built {this_thing} for a daughter who was shipping out, and put in nine years of unpaid overtime. The daughter has died of old age.
    - id: voyage_first_light
      when: { group: [weapon, armor, jewel, other], fate: blessed }
      leads: 0.9
      title: First Light
      lore: "{This_thing} {~were} outside on the morning that the sky over {town} first turned blue. People still ask to touch {them} before a launch."
    - id: voyage_somebody_up_there
      when: { group: [weapon, armor, jewel, other], fate: blessed }
      leads: 0.9
      title: Somebody Up There
      lore: The traffic mind at {town} is known to be fond of whoever has {this_thing}. It will not say why, but the lights are always green.
