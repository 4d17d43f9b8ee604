characters:
  wounds:
    - id: family_counter
      element: humble_origins
      tone: [grim, heroic, wry]
      asserts: [robbed]
      crux: the Geiger counter
      event: "{Ago} {self} lent the family's Geiger counter to a stranger, {foe}, for one afternoon. It had kept three generations out of bad ground, and is now hired out by the hour."
      foe: "{Foe} offers {self.them} a discount."
      secret: "{Self.subject} has been guessing which ground is safe, and others have followed."
      fear: Ground that looks perfectly ordinary.
    - id: seed_tin
      element: humble_origins
      tone: [heroic, cosy]
      asserts: [robbed]
      crux: the seed tin
      event: "{Self's} grandmother walked out of the city with nothing but a tin of bean seed, and it was refilled every fall for sixty years. {Ago} a lodger, {foe}, left before dawn with it."
      foe: "{Foe} sells the beans under a new name."
      secret: "{Self.subject} has four of the beans left, and dares not plant them."
      fear: Being the one with whom a thing ends.
    - id: socket_set
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [robbed]
      crux: the socket set
      event: "{Self} served seven years under a mechanic in {origin} for the promise of a complete socket set. {Ago}, during the funeral, the other apprentice, {foe}, walked off with it."
      foe: "{Foe} has already lost the ten-millimeter."
      secret: "{Self.subject} had been planning to do the same."
      fear: Rounding off a bolt that cannot be replaced.
    - id: spectacles
      element: humble_origins
      tone: [wry, heroic]
      asserts: [robbed]
      crux: the pair of spectacles
      event: It took {self} eleven years of trying on dead people's spectacles to find a pair that worked. {Ago} {foe} confiscated them at a tollgate, and uses them to light cigarettes.
      foe: "{Foe} waves from a distance, knowing that it is wasted."
      secret: "{Self.subject} recognizes people by their walk, and has been wrong."
      fear: Wide open country.
    - id: mothers_voice
      element: noble_birth
      tone: [grim, heroic, cosy]
      asserts: [robbed]
      crux: the voice recorder
      event: The only recording of {self's} mother was on a pocket recorder, played once a year to spare the battery. {Ago} {foe} took it for a shelter debt that had already been paid.
      foe: "{Foe} has been heard wondering what else could be taped over it."
      secret: "{Self.subject} can no longer remember the voice unaided."
      fear: A battery leaking in the dark.
    - id: shelter_key
      element: noble_birth
      tone: [grim, wry]
      asserts: [robbed]
      crux: the shelter keycard
      event: "{Self} was born with the right to a bunk in a deep shelter, and wore the keycard on a string. {Ago} {foe} cut the string in a bathhouse, and has been sleeping safely ever since."
      foe: "{Foe} answers to {self's} name underground."
      secret: "{Self.subject} prefers it outside, and is ashamed to."
      fear: The sound of the siren.
    - id: dug_the_well
      element: humble_origins
      tone: [grim, heroic]
      asserts: [ousted]
      crux: the well
      event: "{Self} dug sixty feet by hand outside {origin}, and struck sweet water. {Ago} {foe} arrived with nine rifles and a padlock, and offered {self.object} a job carrying buckets."
      foe: "{Foe} has named the well after {foe.themself}."
      secret: "{Self.subject} knows that it will be dry in five years."
      fear: Being thirsty within sight of water.
    - id: truck_stop
      element: humble_origins
      tone: [wry, cosy]
      asserts: [ousted]
      crux: the truck stop
      event: "{Self} ran the only truck stop for ninety miles, with clean sheets and real pie. {Ago} {foe} reported a case of plague there, waited for everyone to be marched off, and moved in."
      foe: "{Foe} has kept the sign and ruined the pie."
      secret: "{Self.subject} left something dead inside the wall."
      fear: A yellow flag on a door.
    - id: night_station
      element: apprenticeship
      tone: [heroic, wry]
      asserts: [ousted]
      crux: the radio station
      event: "{Self} built a radio station in a grain elevator, one valve at a time. {Ago} {foe} came as a guest on the evening program, and changed the locks during the weather."
      foe: "{Foe} now presents the evening program."
      secret: "{Self.subject} still listens, and it is rather good."
      fear: Talking with nobody listening.
    - id: dam_house
      element: noble_birth
      tone: [grim, heroic]
      asserts: [ousted]
      crux: the dam
      event: "{Self's} family had worked the gates of a dam since the collapse, and shared the water evenly. {Ago} the guard captain, {foe}, put them all out on the spillway road and started charging."
      foe: "{Foe} does not know what half of the levers do."
      secret: "{Self.subject} took the page that says what to do in a flood."
      fear: Heavy rain in the hills.
    - id: glasshouse
      element: humble_origins
      tone: [heroic, cosy]
      asserts: [ousted]
      crux: the greenhouse
      event: "{Self} spent nine years building a greenhouse out of windshields. {Ago} {foe} had it requisitioned for the emergency, and grows tobacco in it."
      foe: "{Foe} declines to say when the emergency will be over."
      secret: "{Self.subject} slips in at night to water one fig tree."
      fear: Hail.
    - id: ferry_rights
      element: military_service
      tone: [grim, wry]
      asserts: [ousted, not fixed address]
      crux: the ferry
      event: "{Self} was given a cable ferry in place of six years' militia pay. {Ago} the former paymaster, {foe}, found an error in the paperwork and a use for the ferry."
      foe: "{Foe} charges {self.them} full fare."
      secret: "{Self.subject} knows which strand of the cable is going."
      fear: Anything that has to be signed.
    - id: open_gate
      element: military_service
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the night raid
      event: "{Ago} raiders walked into {origin} through a gate that {self} had barred. The watch captain, {foe}, had unbarred it for ten gallons of diesel, and led the inquiry."
      foe: "{Foe} has since been promoted."
      secret: "{Self.subject} heard the bar lifted, and thought it was the relief."
      fear: Being the last to check a door.
    - id: fouled_cistern
      element: exile
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the fouling of the cistern
      event: "{Ago} the cistern at {origin} went bad, and {self} was put out of the gate with one canteen. It was {foe} who had been hiding stolen car batteries in it."
      foe: "{Foe} speaks movingly on the anniversary."
      secret: "{Self.subject} had noticed the taste a week before, and said nothing."
      fear: Being watched while near a well.
    - id: wrong_fuel
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [blamed]
      crux: the wreck of the town tractor
      event: "{Ago} the only tractor in {origin} was filled with syrup instead of diesel. {Foe} had switched the cans to hide a private still, and let the apprentice, {self}, explain it to the town."
      foe: "{Foe} calls {self.them} Sugar."
      secret: "{Self.subject} did think that it poured slowly."
      fear: Unlabeled cans.
    - id: bad_forecast
      element: magical_accident
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the loss of the flocks
      event: "{Ago} {self} radioed a warning that hot dust was coming to {origin}. The operator, {foe}, was asleep, and afterward swore that no warning had been sent, so it is {self} whom the herders curse."
      foe: "{Foe} rewrote that page of the log very neatly."
      secret: "{Self.subject} sent it only once."
      fear: A message that is not acknowledged.
    - id: seed_eaten
      element: exile
      tone: [grim, wry]
      asserts: [blamed]
      crux: the theft of the seed corn
      event: In a hungry spring {ago}, the seed corn of {origin} was found to be half gravel. The storekeeper, {foe}, pointed out that {self} was looking well, and that was all the trial there was.
      foe: "{Foe} has had to let out a belt."
      secret: "{Self.subject} was looking well because of a private arrangement with some rats."
      fear: Being seen to eat.
    - id: last_bulb
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [blamed]
      crux: the breaking of the last light bulb
      event: "{Origin} had one working light bulb, which was lit on holidays. {Ago} {foe} knocked it down with a ladder, handed the ladder to {self}, and called for help."
      foe: "{Foe} leads the annual minute of darkness."
      secret: "{Self.subject} has the filament in a matchbox."
      fear: Being handed things.
    - id: chalk_pills
      element: tragic_loss
      tone: [grim]
      asserts: [bereaved]
      crux: "{self.their} daughter"
      event: "{Ago} {self} traded a mule for ten antibiotic tablets, and gave them faithfully to a feverish daughter until she died. {Foe} had pressed them out of chalk."
      foe: "{Foe} still has the mule."
      secret: "{Self.subject} tasted one on the third day, and went on hoping."
      fear: A child's hot forehead.
      grave: true
    - id: left_at_roadside
      element: military_service
      tone: [grim, heroic]
      asserts: [bereaved]
      crux: "{self.their} brother"
      event: "{Ago} {self's} brother got down from a convoy to clear a wreck off the road. The convoy boss, {foe}, saw dust on the horizon and drove on, and he was found a week later."
      foe: "{Foe} has never lost a load."
      secret: "{Self.subject} was in the last truck, and did not jump."
      fear: An engine starting while {self.subject} is on foot.
    - id: moved_signs
      element: humble_origins
      tone: [grim, heroic]
      asserts: [bereaved]
      crux: "{self.their} sister"
      event: "{Ago} {foe} moved the warning signs around a crater, so that pickers would bring out the copper. {Self's} sister worked there for a month, and took until winter to die."
      foe: "{Foe} sent a wreath made of wire."
      secret: "{Self.subject} had found her the job."
      fear: Hair on a pillow.
    - id: shut_door
      element: exile
      tone: [grim, heroic]
      asserts: [bereaved]
      crux: "{self.their} father"
      event: "{Ago} a dust storm caught {self's} father forty yards from the shelter at {origin}. {Foe} shut the door a minute early by the clock, and he was found against it."
      foe: "{Foe} maintains that the clock was right."
      secret: "{Self.subject} was inside, and did not fight hard enough."
      fear: Knocking.
    - id: power_diverted
      element: divine_calling
      tone: [grim, heroic]
      asserts: [bereaved]
      crux: "{self.their} teacher"
      event: "{Self's} old teacher lived on a breathing machine in the clinic at {origin}. {Ago} {foe} borrowed the generator for a birthday party, and brought it back in the morning."
      foe: "{Foe} has offered to pay for the fuel."
      secret: "{Self.subject} was at the party."
      fear: A hum that stops.
    - id: mechanic_kept
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [parted]
      crux: "{self.their} sister"
      event: "{Ago} {self's} sister stopped to mend a stranger's engine, and did it too well. The stranger was {foe}, who has kept her chained in a workshop ever since."
      foe: "{Foe} calls her one of the family."
      secret: "{Self.subject} had told her to stop and help."
      fear: Being known to be good at something.
    - id: rare_blood
      element: humble_origins
      tone: [grim, heroic]
      asserts: [parted]
      crux: "{self.their} nephew"
      event: "{Self's} nephew has the same rare blood as {foe}, who owns a refinery and is often ill. {Ago} the boy was invited to stay, and he is paler in every letter."
      foe: "{Foe} feeds him liver and will not let him climb trees."
      secret: "{Self.subject} has the same blood, and has told nobody."
      fear: Needles.
    - id: sealed_in
      element: noble_birth
      tone: [heroic, wry, cosy]
      asserts: [parted]
      crux: "{self.their} twin"
      event: "{Ago} {self} stepped out of the family shelter to see the sky, and the director, {foe}, sealed the door on grounds of contamination. {Self's} twin is still inside, and taps on a pipe each night, asking to come too."
      foe: "{Foe} has had the pipe lagged."
      secret: "{Self.subject} has been making the outside sound better than it is."
      fear: A night with no tapping.
    - id: treaty_pledge
      element: military_service
      tone: [heroic, wry]
      asserts: [parted]
      crux: "{self.their} son"
      event: To seal a water treaty, {self's} son was sent to live for one year with {foe}, upriver. The year ended {ago}, but the boy has turned out to be able to read, and his requests to go home are ignored.
      foe: "{Foe} keeps finding one more book."
      secret: "{Self.subject} taught him to read against advice."
      fear: Not being recognized at the door.
    - id: dowser_aunt
      element: divine_calling
      tone: [wry, cosy]
      asserts: [parted]
      crux: "{self.their} aunt"
      event: "{Self's} aunt once found water with a bent coat hanger, by pure luck. {Ago} {foe} declared her a saint and installed her on top of a water tower, from which she drops notes asking for a ladder."
      foe: "{Foe} sells the notes as blessings."
      secret: "{Self.subject} started the story, as a joke."
      fear: Crowds that kneel.
    - id: empty_truck
      element: humble_origins
      tone: [grim, heroic]
      asserts: [missing]
      crux: "{self.their} brother"
      event: "{Ago} the truck that {self's} brother drove rolled into {origin} with a full load and an empty seat. His partner, {foe}, was asleep in the back, and has told it three different ways."
      foe: "{Foe} wears his goggles."
      secret: "{Self.subject} was meant to drive that run."
      fear: A vehicle coming in slowly.
    - id: green_valley
      element: divine_calling
      tone: [grim, heroic, wry]
      asserts: [missing]
      crux: "{self.their} mother"
      event: "{Ago} {self's} mother paid {foe} for a seat on a bus to a green valley where nothing was ever bombed. The bus comes back empty every month, and nobody has had a letter."
      foe: "{Foe} says that they are all too happy to write."
      secret: "{Self.subject} has bought a ticket, and keeps it hidden."
      fear: That the valley is real and she has not bothered to write.
    - id: ninth_floor
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [missing]
      crux: "{self.their} partner"
      event: "{Ago} {self's} salvage partner went up a tower with {foe}, on one rope. {Foe} came down with the rope neatly coiled, and has since been spending old gold."
      foe: "{Foe} will not work that street any more."
      secret: "{Self.subject} has seen a light on the ninth floor."
      fear: A rope going slack.
    - id: radio_friend
      element: humble_origins
      tone: [heroic, wry, cosy]
      asserts: [missing]
      crux: "{self.their} oldest friend"
      event: For twelve years {self} talked every evening by radio with a friend in a lighthouse. {Ago} a different voice answered, gave its name as {foe}, and said that there had never been anybody else there.
      foe: "{Foe} knows things that {self.subject} told only the friend."
      secret: "{Self.subject} had been about to propose."
      fear: Static.
    - id: quarantine_cart
      element: exile
      tone: [grim, heroic]
      asserts: [missing]
      crux: "{self.their} niece"
      event: "{Ago} {self's} niece was taken to the quarantine sheds at {origin} with a slight rash. The warden, {foe}, has no record of her dying, leaving or arriving."
      foe: "{Foe} has new help in the house, whom nobody sees."
      secret: "{Self.subject} was the one who reported the rash."
      fear: Lists.
    - id: winter_fuel
      element: humble_origins
      tone: [grim, heroic, wry]
      asserts: [indebted]
      crux: the family's truck
      event: To keep a stove going through a bad winter, {self} borrowed forty gallons from {foe}, and pledged the family's truck. That was {ago}, and the debt now stands at four hundred.
      foe: "{Foe} measures with a smaller can when lending."
      secret: "{Self.subject} has already sold the truck's engine."
      fear: The first frost.
    - id: seven_pills
      element: humble_origins
      tone: [grim, heroic]
      asserts: [indebted]
      crux: the bean field
      event: "{Ago} {self} cut a hand on a can, and {foe} had the only penicillin in {origin}. The price of seven days' pills was a pledge on the bean field, at a rate that no harvest can meet."
      foe: "{Foe} asks after the hand."
      secret: "{Self.subject} took five days' worth and sold the rest."
      fear: Small cuts.
    - id: air_bill
      element: noble_birth
      tone: [wry, grim]
      asserts: [indebted]
      crux: the family bunk
      event: On leaving the shelter {ago}, {self} was handed a bill by the bursar, {foe}, for all the air breathed since birth. The family bunk stands as security, with a grandmother in it.
      foe: "{Foe} sends a statement every quarter, by armed courier."
      secret: "{Self.subject} has checked the arithmetic, and it is right."
      fear: Breathing deeply.
    - id: tow_charge
      element: exile
      tone: [wry, cosy]
      asserts: [indebted]
      crux: the house trailer
      event: "{Ago} {self} broke down in the desert, and was glad to see {foe's} tow truck. The charge was by the yard, and the house trailer is pledged against it."
      foe: "{Foe} is always just behind on any lonely road."
      secret: "{Self.subject} has since found the tacks."
      fear: Offers of help.
    - id: dead_cow
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [indebted]
      crux: the workshop
      event: "{Ago} {self} borrowed the only cow in the district from {foe}, and it was struck by lightning. The workshop is pledged against the cow and all the calves that it would have had."
      foe: "{Foe} keeps a family tree of the calves."
      secret: "{Self.subject} had tethered it to the radio mast."
      fear: Being lent anything.
    - id: pretty_powder
      element: magical_accident
      tone: [grim]
      asserts: [guilty]
      crux: the sickness in the market
      event: "{Ago} {self} pried open a hospital machine, found a powder that glowed blue, and sold pinches of it at the market in {origin}. Eleven people sickened, and only the scrap dealer, {foe}, knows where it came from."
      foe: "{Foe} has kept the casing, with the fingerprints."
      secret: "{Self.subject} gave some away free, to children."
      fear: Anything beautiful found in a ruin.
      grave: true
    - id: hid_the_cough
      element: exile
      tone: [grim, heroic]
      asserts: [guilty]
      crux: the outbreak
      event: "{Ago} {self} hid a fever to get through the gate of {origin} before nightfall. Thirty people caught it, and the gate clerk, {foe}, who took the bribe, has worked out the dates."
      foe: "{Foe} coughs meaningfully when they meet."
      secret: "{Self.subject} was better in three days."
      fear: Hearing someone cough in the next room.
    - id: open_mike
      element: military_service
      tone: [grim, heroic]
      asserts: [guilty]
      crux: the ambush
      event: "{Ago} {self} left a radio keyed while chatting about a convoy's route. Six drivers were shot the next day, and the other operator, {foe}, has kept quiet so far."
      foe: "{Foe} has the log page."
      secret: "{Self.subject} was showing off to somebody."
      fear: A small red light.
    - id: red_button
      element: magical_accident
      tone: [wry, heroic]
      asserts: [guilty]
      crux: the flooding of the lower town
      event: "{Ago}, while sheltering in an old control room, {self} pressed a button to see whether anything still worked. It opened a sluice above {origin} and ruined forty homes, and {foe} was there to see."
      foe: '{Foe} likes to say "I wonder what this does."'
      secret: "{Self.subject} pressed it twice."
      fear: Switches.
    - id: goat_in_the_vault
      element: humble_origins
      tone: [wry, cosy]
      asserts: [guilty]
      crux: the loss of the seedlings
      event: "{Ago} {self} left a door ajar, and a goat ate every seedling in the town nursery at {origin}. Everyone lived on turnips for a year and blamed raiders, except {foe}, who owns the goat."
      foe: "{Foe} brings the goat round to visit."
      secret: "{Self.subject} gave a description of the raiders."
      fear: Turnips.
    - id: treadmill_gang
      element: exile
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the treadmill house
      event: "{Self} spent three years with sixty others walking a wheel that lights {foe's} mansion. {Ago} {self.again} got out through the cable duct, and {foe} has posted a reward in batteries."
      foe: "{Foe} complains that the lights are dimmer."
      secret: "{Self.subject} promised to come back within the month."
      fear: Stairs that seem not to end.
    - id: breeding_list
      element: noble_birth
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the shelter
      event: In the shelter where {self} was born, the geneticist, {foe}, decides who marries whom. {Ago} {self.again} read the list and left by the air shaft, and search parties in sealed suits have been out ever since.
      foe: "{Foe} regards {self.them} as stolen property."
      secret: "{Self.subject} rather liked the person on the list."
      fear: Rubber footprints.
    - id: never_sick
      element: magical_accident
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the laboratory
      event: "{Self} is one of a handful of people who never caught the great fever, and {foe} kept them all in a laboratory to find out why. {Self.again} escaped {ago}, and is being advertised for on every band."
      foe: "{Foe} sincerely believes that it is for the good of all."
      secret: "{Self.subject} thinks that a cure might really have come of it."
      fear: The smell of disinfectant.
    - id: raider_raised
      element: military_service
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the raiders' camp
      event: "{Self} was taken by raiders at six, and raised to ride with the other stolen children. {Ago} {self.again} was sent to scout a town and stayed there, and the chief, {foe}, does not allow resignations."
      foe: '{Foe} still calls {self.them} "my best."'
      secret: "{Self.subject} was good at it."
      fear: Being recognized by someone from a burned farm.
    - id: all_clear_cult
      element: divine_calling
      tone: [wry, heroic]
      asserts: [hunted]
      crux: the compound
      event: "{Self} grew up in a compound where nobody may take off a gas mask until the prophet, {foe}, sounds the all clear. {Ago} {self.again} sneezed, lost the mask and felt fine, and {foe} wants that news caught before it spreads."
      foe: "{Foe} has a suspicious suntan."
      secret: "{Self.subject} still sleeps in the mask."
      fear: Being looked full in the face.
    - id: sawdust_filter
      element: magical_accident
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the cough
      event: "{Ago} {self} worked a season in the ash pits, in a mask bought from {foe}. The filter was stuffed with sawdust, and the cough has never left."
      foe: "{Foe} now sells cough syrup."
      secret: "{Self.subject} has started to hide the handkerchiefs."
      fear: Long flights of stairs.
    - id: bad_liquor
      element: humble_origins
      tone: [grim, wry]
      asserts: [afflicted]
      crux: the failing eyesight
      event: "{Ago} {self} drank one toast at a wedding in {origin}. {Foe} had run the liquor through a truck radiator, and {self's} eyesight has been closing in from the edges ever since."
      foe: "{Foe} says that nobody else complained, the others being dead."
      secret: "{Self.subject} counts the steps to everywhere."
      fear: Dusk.
    - id: stopped_badge
      element: magical_accident
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the radiation sickness
      event: "{Ago} the salvage boss {foe} issued {self} a dose badge that had been fixed never to darken. {Self.again} worked a whole summer in a reactor yard, and the sickness comes back every few months."
      foe: "{Foe} never went past the gate."
      secret: "{Self.subject} has been told how many years are left."
      fear: Nosebleeds.
    - id: cleared_field
      element: military_service
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the bad leg
      event: "{Ago} {foe} was paid to clear a field of mines, and cleared the part that could be seen from the road. {Self} found the rest, and walks with a brace made from a shock absorber."
      foe: "{Foe} still shows the certificate."
      secret: "{Self.subject} has the map of the others, learned the hard way."
      fear: Long grass.
    - id: siren_test
      element: magical_accident
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the ringing in the ears
      event: "{Ago} {self} was inside the horn of an old air-raid siren, clearing out a nest, when {foe} got it working. The ringing has not stopped since."
      foe: "{Foe} has apologized, but too quietly."
      secret: "{Self.subject} has been nodding along to most conversations."
      fear: Having agreed to something.
    - id: mold_jar
      element: apprenticeship
      tone: [heroic, cosy]
      asserts: [entrusted]
      crux: the penicillin culture
      event: "{Ago} a dying doctor handed {self} a jar of blue mold, the last good penicillin strain in the district. It must be fed every three days, and {foe} would like to be its only owner."
      foe: "{Foe} has offered a house for it, and then mentioned fire."
      secret: "{Self.subject} let it nearly die once."
      fear: Cold nights.
    - id: second_key
      element: military_service
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the launch key
      event: "{Self's} family has passed down one of two launch keys, with orders never to let it near the other. {Ago} {foe} acquired the other."
      foe: "{Foe} says that it would only be for bargaining."
      secret: "{Self.subject} has been to look at the silo."
      fear: That it would still work.
    - id: well_map
      element: divine_calling
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the well map
      event: "{Ago} an old water scout made {self} swear to keep her map of the desert wells free to any traveler who asks. {Foe} wants it in order to put a lock on each one."
      foe: "{Foe} has already bought the locks."
      secret: "{Self.subject} has found two of the wells dry, and not marked them."
      fear: Sending someone to a dry hole.
    - id: queen_bee
      element: humble_origins
      tone: [wry, cosy]
      asserts: [entrusted]
      crux: the queen bee
      event: "{Ago} {self} was left the last queen of a gentle strain of bee, and keeps her in a hair curler when traveling. {Foe}, whose own bees have killed a horse, will do nearly anything to get her."
      foe: "{Foe} calls, heavily bandaged, with new offers."
      secret: "{Self.subject} is terrified of bees."
      fear: Sitting down without looking.
    - id: last_chapter
      element: divine_calling
      tone: [wry, cosy]
      asserts: [entrusted]
      crux: the last reel
      event: For forty years the towns have watched a film with no ending. {Ago} a dying projectionist gave {self} the last reel, and {foe}, who makes a living from a made-up ending, wants it burned.
      foe: "{Foe} does all the voices, and is much loved."
      secret: "{Self.subject} has held it up to the light, and {foe's} ending is better."
      fear: Naked flames.
    - id: encyclopedia_drive
      element: noble_birth
      tone: [heroic, cosy]
      asserts: [entrusted]
      crux: the library drive
      event: "{Self} wears around the neck a drive that is said to hold every book, handed down until a machine can be found to read it. {Ago} {foe} found a machine, and proposes to charge by the page."
      foe: "{Foe} has had a price list painted."
      secret: "{Self.subject} once dropped it in soup."
      fear: That it is blank.
    - id: false_beacon
      element: exile
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the wrecking of the refugee column
      event: "{Ago} {self} lay under a truck and watched {foe} guide a refugee column into a minefield by radio, for the sake of the carts. {Foe} now chairs the relief committee."
      foe: "{Foe} has a warm, memorable voice."
      secret: "{Self.subject} took a pair of boots from the field afterward."
      fear: A kind voice giving directions.
    - id: hot_grain
      element: humble_origins
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the sale of the hot grain
      event: "{Ago} {self} saw {foe} hold a counter to a load of wheat, listen to it scream, and switch it off. The wheat went to the school at {origin}."
      foe: "{Foe} gives the prizes on speech day."
      secret: "{Self.subject} helped to unload it."
      fear: Fresh bread.
    - id: white_flag
      element: military_service
      tone: [grim]
      asserts: [witnessed]
      crux: the shooting at the bridge
      event: "{Ago} {self} was in the militia line when a starving town came over a bridge under a bedsheet. {Foe} gave the order to fire, and it is taught in school as a battle."
      foe: "{Foe} has a medal cut from a can lid."
      secret: "{Self.subject} fired, and has always said that it was high."
      fear: Washing on a line.
      grave: true
    - id: made_the_drought
      element: apprenticeship
      tone: [heroic, wry]
      asserts: [witnessed]
      crux: the false drought
      event: "{Ago}, while greasing a valve, {self} discovered that the great drought at {origin} was {foe} turning it a little each week. {Foe} sells water, and is thought a public benefactor."
      foe: "{Foe} leads the prayers for rain."
      secret: "{Self.subject} accepted a barrel to think it over."
      fear: Being thanked.
    - id: relief_drop
      element: divine_calling
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the theft of the airdrop
      event: "{Ago} {self} saw an aircraft, the first in fifty years, drop a crate of medicine and a letter near {origin}. {Foe} got there first, sold the one and burned the other, and has had {self.object} laughed at ever since."
      foe: "{Foe} makes airplane noises."
      secret: "{Self.subject} has a scorched corner of the letter, with half a frequency."
      fear: That they will not come again.
    - id: mower_race
      element: humble_origins
      tone: [wry, cosy]
      asserts: [outdone]
      crux: the lawn mower race
      event: Every fall {origin} spends a precious gallon on racing lawn mowers. {Self} led until the last bend {ago}, when {foe} came past on something that smelled of aviation fuel.
      foe: "{Foe} wears the sash to funerals."
      secret: "{Self.subject} has been putting by a spoonful of fuel a week."
      fear: The sound of a small engine gaining.
    - id: mystery_can
      element: humble_origins
      tone: [wry, cosy]
      asserts: [outdone]
      crux: the can-guessing contest
      event: At midwinter, the people of {origin} compete to name what is in an unlabeled can by shaking it. {Self} was champion for six years until {ago}, when {foe} said "lychees."
      foe: "{Foe} will not explain how anyone could have known the word."
      secret: "{Self.subject} still does not believe in lychees."
      fear: Losing the ear for it.
    - id: farthest_signal
      element: apprenticeship
      tone: [heroic, wry, cosy]
      asserts: [outdone]
      crux: the radio contest
      event: Once a year, the operators of the district compete to raise the farthest station. {Ago} {self} reached the coast, and then {foe} produced a faint voice claiming to be Portugal.
      foe: "{Foe} has a cousin who is good at accents."
      secret: "{Self.subject} badly wants it to have been Portugal."
      fear: That there is nobody beyond the coast.
    - id: biggest_squash
      element: magical_accident
      tone: [wry, cosy]
      asserts: [outdone]
      crux: the squash show
      event: "{Self} has always grown squash in clean soil, by honest means. {Ago} {foe} took the ribbon at {origin} with one the size of a bathtub, which was warm to the touch."
      foe: "{Foe} gardens in a lead apron."
      secret: "{Self.subject} has stolen one of its seeds."
      fear: What the seed may do.
    - id: pump_race
      element: military_service
      tone: [heroic, cosy]
      asserts: [outdone]
      crux: the pump-stripping match
      event: Each spring the towns compete at stripping and rebuilding a hand pump blindfold. {Ago} {self} lost the final for {origin} by one washer, and {foe's} town got first turn at the river.
      foe: "{Foe} wears the washer on a chain."
      secret: "{Self.subject} found it afterward in a cuff."
      fear: Having a part left over.
    - id: bus_library
      element: divine_calling
      tone: [heroic, cosy]
      asserts: [threatened]
      crux: the lending library
      event: "{Self} helps to keep four hundred books dry in a bus in {home}. {Ago} the fuel officer, {foe}, worked out how many days they would heat the barracks."
      foe: "{Foe} refers to the books by weight."
      secret: "{Self.subject} has picked out which ones could go first."
      fear: A long winter.
    - id: strangers_tap
      element: divine_calling
      tone: [heroic, grim]
      asserts: [threatened]
      crux: the tap house
      event: Outside the wall of {home} is a tap house where anyone may drink, and {self} keeps it running. {Ago} {foe} won a seat on the council by promising to brick it up.
      foe: "{Foe} first came to town by way of that tap house."
      secret: "{Self.subject} knows that raiders use it too."
      fear: Finding someone dead beside a dry tap.
    - id: school_for_changed
      element: humble_origins
      tone: [heroic, cosy]
      asserts: [threatened]
      crux: the night school
      event: "{Self} helps to run a night school in {home} for children born with the wrong number of things. {Ago} the health officer, {foe}, began measuring the building for a grain store."
      foe: "{Foe} always wears gloves, and has never been seen without them."
      secret: "{Self.subject} has seen what is under the gloves."
      fear: An inspection.
    - id: bath_house
      element: humble_origins
      tone: [wry, cosy]
      asserts: [threatened]
      crux: the bathhouse
      event: "{Self} stokes the boiler of the only hot bath in {home}, in which each citizen gets ten minutes a month. {Ago} {foe} proposed that the boiler be made into an armored car."
      foe: "{Foe} has never taken the ten minutes, and it shows."
      secret: "{Self.subject} once had twenty."
      fear: Cold water.
    - id: museum
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [threatened]
      crux: the museum
      event: "{Self} dusts the museum in {home}, where things with plugs are shown with guesses attached. {Ago} the scrap dealer {foe} bought the building, and has given notice."
      foe: "{Foe} goes round the cases with a magnet."
      secret: "{Self.subject} made up most of the labels."
      fear: A visitor old enough to know better.
    - id: name_wall
      element: military_service
      tone: [grim, heroic]
      asserts: [threatened]
      crux: the underpass
      event: "{Self} repaints the underpass in {home} where travelers write who they are looking for. {Ago} {foe} declared it bad for morale, and ordered whitewash."
      foe: "{Foe's} own name is on it, in a child's writing."
      secret: "{Self.subject} has painted out one message, which was for {self.them}."
      fear: Rain on fresh paint.
