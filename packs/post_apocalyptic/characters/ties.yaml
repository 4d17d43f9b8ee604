characters:
  ties:
    - id: shares_the_ration
      needs: [wronged]
      type: family
      tone: [heroic, cosy]
      text: "{Self.again's} cousin {friend} has been splitting one water ration between the two of them ever since."
      description: "{Friend} pours, and always gets the measure slightly wrong in {self's} favor."
    - id: saves_a_seat
      needs: [wronged]
      type: ally
      tone: [grim, heroic, wry]
      text: A convoy driver named {friend} heard the story, and has carried {self.object} free ever since.
      description: "{Friend} enters {self.them} on the load sheet as ballast."
    - id: reads_it_out
      needs: [wronged]
      type: ally
      tone: [heroic, wry, cosy]
      text: The radio operator {friend} mentions the matter on the air every week, between the weather and the goat prices.
      description: "{Friend} has been offered a new battery to stop, and took it, and has not stopped."
    - id: pulled_off_the_road
      needs: [wronged]
      type: mentor
      tone: [grim, heroic]
      text: It was an old water scout, {friend}, who found {self.object} walking into the desert afterward, and turned {self.them} around.
      description: "{Friend} has never asked where {self.subject} had been going."
    - id: warm_side
      needs: [wronged]
      type: romantic
      tone: [heroic, cosy]
      text: That winter a stoker named {friend} let {self.object} sleep behind the boiler, and by spring it was no longer charity.
      description: "{Friend} leaves a hot brick in the bed before every night shift."
    - id: counts_cartridges
      needs: [wronged]
      type: ally
      tone: [grim, wry]
      text: The gunsmith {friend} heard the story, and will now sell {self.object} only blanks.
      description: "{Friend} thinks that {self.subject} has not noticed."
    - id: leaves_the_lamp
      needs: [missing]
      type: family
      tone: [heroic, cosy]
      text: "{Self.again's} {friend_sibling} {friend} pedals a generator for an hour each night, to keep a lamp showing on the roof."
      description: "{Friend} has legs like a mule's, and never mentions it."
    - id: asks_at_every_gate
      needs: [missing]
      type: ally
      tone: [grim, heroic, wry]
      text: A mail rider named {friend} shows a drawing of {crux} at every gate on the route.
      description: "{Friend} has had it redrawn twice, a little older each time."
    - id: smuggles_notes
      needs: [parted]
      type: ally
      tone: [grim, heroic, wry, cosy]
      text: A fuel carrier named {friend} takes notes to {crux} and back, inside the cap of a jerrycan.
      description: "{Friend} claims never to read them, and cries at the wrong moments."
    - id: watches_the_wall
      needs: [parted]
      type: mentor
      tone: [grim, heroic]
      text: A retired sniper, {friend}, has lent {self.object} a telescope through which {crux} can sometimes be seen.
      description: "{Friend} has kept back the rifle that goes with it, for now."
    - id: fudges_the_gauge
      needs: [indebted]
      type: ally
      tone: [wry, cosy]
      text: The creditor's own gauge reader, {friend}, rounds every one of {self's} payments upward.
      description: "{Friend} blames a sticky needle."
    - id: salvage_sundays
      needs: [indebted]
      type: family
      tone: [heroic, cosy]
      text: Every rest day, {self's} {friend_sibling} {friend} goes into the ruins and puts whatever turns up toward the debt.
      description: "{Friend} claims to enjoy the fresh air."
    - id: knows_from_the_badge
      needs: [guilty]
      type: mentor
      tone: [grim, heroic]
      text: The town medic, {friend}, worked out the truth long ago, and has prescribed only hard work.
      description: "{Friend} takes {self's} pulse for longer than is needed."
    - id: survivor_sweetheart
      needs: [guilty]
      type: romantic
      tone: [grim]
      text: "{Self.again} has since fallen in love with {friend}, who was among those hurt and does not know."
      description: "{Friend} says that {self.subject} is the one good thing to have come of it."
    - id: dead_mans_bunk
      needs: [hunted]
      type: ally
      tone: [grim, heroic, wry]
      text: The gate clerk {friend} has entered {self.object} in the well book under the name of someone who died.
      description: "{Friend} has to be reminded not to flinch when calling the roll."
    - id: listens_on_the_band
      needs: [hunted]
      type: ally
      tone: [heroic, wry, cosy]
      text: A radio mender named {friend} listens to the searchers' channel, and hangs out a red shirt when they are near.
      description: "{Friend} has had to give up wearing it."
    - id: home_made_remedy
      needs: [afflicted]
      type: romantic
      tone: [heroic, cosy]
      text: A still keeper named {friend} is working through an old pharmacy manual in search of something for {crux}, and has reached the letter M.
      description: "{Friend} tries each one first, and has been purple."
    - id: takes_the_shifts
      needs: [afflicted]
      type: family
      tone: [grim, heroic, cosy]
      text: On bad days {self's} {friend_sibling} {friend} answers to both names at the pump rota.
      description: "{Friend} changes hats in between."
    - id: decoy_parcel
      needs: [entrusted]
      type: ally
      tone: [heroic, wry]
      text: A peddler named {friend} goes about with a well-wrapped brick, letting it be thought to be {crux}.
      description: "{Friend} has been robbed of four bricks."
    - id: dry_place
      needs: [entrusted]
      type: mentor
      tone: [heroic, cosy]
      text: The seed keeper, {friend}, has made room for {crux} in the one dry vault in {home}.
      description: "{Friend} has labeled it TURNIP, LATE."
    - id: second_pair_of_eyes
      needs: [witnessed]
      type: ally
      tone: [grim, heroic]
      text: A tower lookout named {friend} saw part of it through field glasses, and will say so, but will not be the first to speak.
      description: "{Friend} has kept that day's page of the log inside a boot."
    - id: tastes_the_water
      needs: [witnessed]
      type: family
      tone: [grim, wry]
      text: Since then {self's} {friend_sibling} {friend} has insisted on trying all of the household's water on a rat.
      description: "{Friend} has grown fond of the rat, which complicates things."
    - id: pit_crew
      needs: [outdone]
      type: ally
      tone: [wry, cosy]
      text: A twelve-year-old scrap picker named {friend} has taken over as trainer, for a share of the glory.
      description: "{Friend} carries a stopwatch that does not go, and is merciless with it."
    - id: night_deliveries
      needs: [threatened]
      type: ally
      tone: [heroic, wry, cosy]
      text: The depot guard {friend} sees to it that a little of everything falls off the trucks outside {crux}.
      description: "{Friend} has asked for the pothole not to be mended."
    - id: shares_the_watch
      type: ally
      tone: [grim, heroic, wry]
      text: The only one who has heard the whole story is {friend}, who shares the midnight watch on the wall.
      description: "{Friend} takes the windy side without being asked."
    - id: same_boxcar
      type: family
      tone: [heroic, wry, cosy]
      text: "{Self.again} shares a boxcar with a cousin, {friend}, who has heard all this often enough to prompt."
      description: "{Friend} has chalked a line down the middle of the floor, and ignores it."
    - id: taught_to_read
      type: mentor
      tone: [heroic, cosy]
      text: "{Self.again} takes the problem every week to {friend}, who once taught {self.them} to read from a seed catalog."
      description: "{Friend} still corrects {self.their} spelling, even in threats."
    - id: voice_on_the_radio
      type: romantic
      tone: [heroic, wry, cosy]
      text: Most nights {self.again} talks it over by radio with {friend}, a relay keeper whom {self.they} {self~have} never seen.
      description: "{Friend} has twice set out to visit, and twice lost the nerve."
    - id: owes_a_life
      type: ally
      tone: [grim, heroic]
      text: A salvager named {friend}, whom {self.again} once dug out of a cellar, has offered to help with anything at all.
      description: "{Friend} would like to get the debt paid, and keeps suggesting dangerous things."
    - id: same_convoy
      type: ally
      tone: [grim, heroic, cosy]
      text: "{Friend}, who was born on the same convoy in the same week, has taken {self's} side without asking for details."
      description: "{Friend} is four days older, and pulls rank."
    - id: soup_at_the_back
      type: ally
      tone: [wry, cosy]
      text: The canteen cook, {friend}, shows sympathy by ladling {self's} soup from the bottom of the pot.
      description: "{Friend} denies it, with a ladle raised."
    - id: blood_match
      type: ally
      tone: [grim, heroic]
      text: "{Friend} once gave {self.object} two pints of blood through a fuel hose, and has felt involved ever since."
      description: "{Friend} asks how the blood is getting on."
    - id: mends_the_boots
      type: romantic
      tone: [heroic, cosy]
      text: A tire cutter named {friend} has said nothing about any of it, but keeps resoling {self's} boots before they need it.
      description: "{Friend} cuts a small heart into the tread, where it will print in the dust."
    - id: old_enough_to_remember
      type: mentor
      tone: [grim, wry, cosy]
      text: "{Friend}, who is old enough to remember the collapse, tells {self} that this is nothing, and then asks what is needed."
      description: "{Friend} keeps a packed bag by the door, and has one ready for {self.them}."
    - id: foundling
      type: family
      tone: [heroic, cosy]
      text: "{Friend}, whom {self} found in a car trunk as a baby, is now old enough to have opinions on the matter."
      description: "{Friend} has started sleeping across the doorway, armed with a fork."
    - id: quarantine_friend
      type: ally
      tone: [grim, heroic, wry]
      text: "{Self.again} told it all to {friend} during forty days in the same quarantine shed, and they have been close ever since."
      description: "{Friend} knows exactly how {self.subject} snores."
    - id: spare_cartridge
      type: family
      tone: [grim]
      text: "{Self.again's} {friend_sibling} {friend} has offered the family's last cartridge, in case it should come to that."
      description: "{Friend} polishes it on Sundays."
    - id: dog_handler
      type: ally
      tone: [wry, cosy]
      text: The dog handler {friend} cannot think how to help, and has lent {self.object} a dog.
      description: "{Friend} calls daily, to ask the dog how things are going."
    - id: reads_the_dust
      type: mentor
      tone: [grim, heroic]
      text: An old convoy boss, {friend}, has advised {self.object} to count the water first and the grievances second.
      description: "{Friend} checks {self.their} canteen at every meeting."
    - id: haircut_news
      type: ally
      tone: [wry, cosy]
      text: The lice inspector, {friend}, gets into every house in {home}, and passes on whatever concerns {foe}.
      description: "{Friend} delivers the news while going through {self's} hair."
    - id: walked_in_together
      type: family
      tone: [grim, heroic, cosy]
      text: "{Self.again's} {friend_sibling} {friend}, who once carried {self.object} across the dead lands, is ready to do it again."
      description: "{Friend} has a bad back, and has never said why."
    - id: treadmill_partner
      type: ally
      tone: [grim, heroic, wry]
      text: "{Self.again} has talked it through for hundreds of miles with {friend}, who has the next place on the town treadmill."
      description: "{Friend} slows down on the days when {self.subject} looks tired."
    - id: shared_mask
      type: romantic
      tone: [grim, heroic]
      text: "{Self.again} has told only {friend}, with whom {self.they} once shared a gas mask for a whole night."
      description: "{Friend} still breathes in time with {self.them}, without noticing."
    - id: seed_swapper
      type: ally
      tone: [heroic, cosy]
      text: A gardener named {friend} has put by a jar of seed for {self.object}, in case it all ends in starting over.
      description: "{Friend} refreshes the jar each fall, and says nothing."
    - id: ex_raider
      type: mentor
      tone: [grim, wry]
      text: A reformed raider, {friend}, keeps explaining to {self.object} how such things used to be settled.
      description: "{Friend} always adds that it was wrong, a little wistfully."
    - id: still_house_tab
      type: ally
      tone: [grim, wry, cosy]
      text: The still keeper {friend} lets {self.object} talk about it until closing, and waters the drinks out of kindness.
      description: "{Friend} charges for the water, which costs more."
    - id: sunday_salvage
      type: family
      tone: [wry, cosy]
      text: "{Self.again's} {friend_elder} {friend} keeps bringing things back from the ruins that might help, most recently a trombone."
      description: "{Friend} has never thrown anything away, and is occasionally right."
    - id: weather_eye
      type: ally
      tone: [grim, heroic]
      text: A storm watcher named {friend} keeps one eye on the sky and the other, for {self's} sake, on {foe}.
      description: "{Friend} has a special way of ringing the bell that means trouble for one person only."
    - id: half_a_truck
      type: romantic
      tone: [heroic, wry]
      text: "{Self.again} owns half a truck with {friend}, who keeps the tank full in case they have to leave in a hurry."
      description: "{Friend} has never specified which half."
    - id: gate_left_open
      type: ally
      tone: [heroic, wry]
      text: The gate guard {friend} has let it be known that {self's} comings and goings will not be written down.
      description: "{Friend} develops a coughing fit whenever {self.subject} passes."
    - id: born_there
      needs: [threatened]
      type: romantic
      tone: [heroic, cosy]
      text: "{Self.again} met {friend} at {crux}, and the two of them now take turns to sleep there with a shotgun."
      description: "{Friend} leaves notes in the barrel."
