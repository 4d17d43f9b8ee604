# True of people in any genre.
characters:
  wounds:
    - id: mothers_fiddle
      element: humble_origins
      tone: [heroic, wry, cosy]
      asserts: [robbed, heirloom]
      crux: the fiddle
      event: "{Self.again's} mother played for dances on a fiddle that had come down five generations. {Ago} a collector named {foe} borrowed it to have it valued, and now says that it was a gift."
      foe: "{Foe} cannot play, and keeps the fiddle unstrung in a glass case."
      secret: '{Self.subject} did say "keep it as long as you like."'
      fear: Forgetting how it sounded.
    - id: recipe_book
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [robbed, heirloom]
      crux: the recipe book
      event: "{Self.again} spent six years learning pastry from a cook who left {self.object} one greasy recipe book. A fellow pupil, {foe}, took it from the coat pile at the funeral, and has since become famous for tarts."
      foe: "{Foe} leaves out the salt, because that page is stuck to the next."
      secret: The best recipe in the book is {self.their} own, and {self.they} let the old cook take the credit.
      fear: That {foe's} tarts are better.
    - id: comrades_medal
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [robbed]
      crux: the medal
      event: A dying comrade gave {self} a medal to take home to his mother. An officer, {foe}, confiscated it at the border {ago}, and wears it at dinners with a story to match.
      foe: "{Foe} has told the story so often as to weep at it."
      secret: "{Self.subject} told the mother that her son had died at once."
      fear: Meeting the mother again with empty hands.
      toll: The mother died that winter, still asking after it.
    - id: seed_jar
      element: exile
      tone: [heroic, cosy]
      background: peasant
      asserts: [robbed, heirloom, not lifeless]
      crux: the seed jar
      event: When {self.again's} people were moved off their land, they took one jar of the beans that they had been breeding for two hundred years. An inspector named {foe} impounded it at the crossing, and means to sell the strain as a novelty.
      foe: "{Foe} has already had labels printed, with a new name on them."
      secret: "{Self.subject} has three of the beans, and has been afraid to plant them."
      fear: That the seed is too old to sprout.
    - id: fathers_tools
      element: apprenticeship
      tone: [grim, heroic]
      background: artisan
      asserts: [robbed, heirloom]
      crux: the tool roll
      event: "{Self.again} was trained on {self.their} father's chisels, whose handles had worn to the family's grip. A foreman, {foe}, held the whole tool roll against a week's spoiled work {ago}, and kept it when the week was paid."
      foe: "{Foe} uses the finest of the chisels for opening tins."
      secret: "{Self.subject} spoiled the work on purpose, over an insult."
      fear: That the skill was in the tools.
      toll: "{Self.again's} father, who had been told that they were only lent, died asking to hold them."
    - id: prize_rooster
      element: humble_origins
      tone: [wry, cosy]
      rival: true
      asserts: [robbed, not lifeless]
      crux: the rooster
      event: "{Self.again} raised a rooster from the egg, in a hat, and it grew into the finest bird that {origin} had ever seen. It now crows from the yard of a neighbor, {foe}, who has dyed its tail and calls it a different rooster."
      foe: "{Foe} has to redo the tail after every rain."
      secret: The bird went of its own accord, for better corn.
      fear: Chicken being served at {foe's} table.
    - id: grandmothers_ring
      element: noble_birth
      tone: wry
      kin: true
      asserts: [robbed, heirloom]
      crux: the ring
      event: "{Self.again's} grandmother promised {self.object} the family ring in front of eleven relatives. {Self.again's} {foe_sibling} {foe} was alone with the body for a minute, and came out with one hand in a pocket."
      foe: "{Foe} wears gloves to all family occasions."
      secret: "{Self.subject} had gone in a minute earlier for the same purpose, and could not get it over the knuckle."
      fear: Turning into the kind of person who quarrels over a ring.
    - id: field_notebook
      element: divine_calling
      tone: [heroic, wry]
      background: scholar
      asserts: [robbed]
      crux: the notebook
      event: "{Self.again} felt called to record a language that had four speakers left, and filled a notebook before the last one died. A professor named {foe} asked to glance through it {ago}, and has been publishing it a page at a time."
      foe: "{Foe} has mistaken a list of insults for a creation myth."
      secret: "{Self.subject} made up eleven of the words, to fill gaps."
      fear: Waking up unable to remember the word for morning.
    - id: signed_in_fever
      element: humble_origins
      tone: [grim, heroic]
      asserts: [ousted, birthplace, workplace]
      crux: the farm
      event: While {self.again} lay in a fever {ago}, a kindly neighbor named {foe} came every day with broth and, once, with something to sign. {Self.again} got well in time to be put off the family farm.
      foe: "{Foe} still asks after {self's} health."
      secret: "{Self.subject} was not as delirious as {self.they} {self~claim}, and thought that it was a loan."
      fear: Being nursed by anyone.
      toll: "{Self.again's} father refused to leave, and was found in the barn."
    - id: home_from_the_war
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [ousted, birthplace]
      crux: the house
      event: "{Self.again} came back from four years' service to find other curtains in {self.their} windows. {Foe}, who had been trusted with the key, had reported {self.object} killed and moved in."
      foe: "{Foe} put up a small memorial to {self} in the garden, and has not taken it down."
      secret: "{Self.subject} never wrote home, not once in the four years."
      fear: That everyone had been quite comfortable with {self.their} death.
      toll: "{Self.again's} mother had not survived the false report."
    - id: voted_off
      element: apprenticeship
      tone: [wry, cosy]
      background: merchant
      asserts: [ousted, workplace]
      crux: the tea shop
      event: "{Self.again} built up a tea shop in {origin} from one kettle, and gave shares in it to the staff. {Ago} the head waiter, {foe}, bought up the shares and had {self.object} voted out between the lunch and the afternoon trade."
      foe: "{Foe} has kept {self's} name over the door, and changed the scones."
      secret: The staff were glad to sell, because {self.they} had been a tyrant about napkins.
      fear: That the regulars have not noticed.
    - id: guest_who_stayed
      element: noble_birth
      tone: [wry, cosy]
      asserts: [ousted, birthplace]
      crux: the villa
      event: "{Self.again} inherited a villa by the water, and invited an amusing acquaintance, {foe}, for a weekend. By degrees {foe} took over the best bedroom, the cook and the keys, and {ago} asked {self.object} to leave."
      foe: "{Foe} tells people that poor {self} was a difficult guest."
      secret: "{Self.subject} was too embarrassed to object, and thanked {foe} on the way out."
      fear: Making a scene.
    - id: moved_boundary
      element: exile
      tone: [heroic, wry]
      background: peasant
      asserts: [ousted, not indoors, birthplace]
      crux: the orchard
      event: Every spring the boundary stones of {self.again's} orchard were a few yards nearer the house. {Ago} they met at the doorstep, and the neighbor, {foe}, had {self.object} run out of {origin} for trespassing.
      foe: "{Foe} has a bad back, and will not say how it was come by."
      secret: "{Self.their} own grandfather got the orchard the same way."
      fear: Hearing that the trees have been felled.
    - id: brothers_boatyard
      element: apprenticeship
      tone: [grim, heroic]
      kin: true
      background: artisan
      asserts: [ousted, workplace]
      crux: the boatyard
      event: "{Self.again} and {self.their} {foe_sibling} {foe} were left a boatyard to share. {Self.again} went away for a season to learn a better way of planking, and came back to new locks and a dog."
      foe: "{Foe} builds bad boats under the family name."
      secret: "{Self.subject} had meant to come back and push {foe} out."
      fear: That one of those boats will drown somebody.
      toll: One of the yard's boats has since gone down with a cousin aboard.
    - id: spillway
      element: exile
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the flood
      event: For two years {self} sent warnings about a crack in the dam above {origin}. When it gave way, the engineer, {foe}, burned the warnings and told the survivors whose job it had been to report such things.
      foe: "{Foe} has been put in charge of the rebuilding."
      secret: "{Self.subject} moved {self.their} own family uphill, and did not tell the neighbors why."
      fear: The sound of water at night.
      toll: Thirty people drowned, {self.again's} oldest friend among them.
    - id: wrong_bottle
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the overdose
      event: "{Self.again} was a dispenser's pupil until a patient was given ten times the proper dose {ago}. The dispenser, {foe}, had been drinking since noon, and rewrote the label in an imitation of the pupil's hand."
      foe: "{Foe} has been sober ever since, and thinks that this settles it."
      secret: "{Self.subject} had smelled the drink that day, and said nothing."
      fear: Measuring anything for anyone.
      toll: The patient, who had taught {self.object} to read, never woke.
    - id: wedding_cake
      element: humble_origins
      tone: [wry, cosy]
      asserts: [blamed]
      crux: the collapse of the cake
      event: At the grandest wedding ever held in {origin}, a cake of nine tiers fell on the bride. {Self.again} was standing nearest, and the caterer, {foe}, who had economized on the pillars, pointed.
      foe: "{Foe} now advertises cakes as proof against sabotage."
      secret: "{Self.subject} had taken one sugar rose from the bottom tier."
      fear: Being asked to carry anything at a party.
    - id: friendly_fire
      element: military_service
      tone: grim
      background: soldier
      asserts: [blamed]
      crux: the attack on the wrong hill
      event: "{Self.again} carried the order that sent a company against a hill held by its own side. The major who wrote it, {foe}, swore afterward that the messenger must have muddled it."
      foe: "{Foe} lectures cadets on the importance of clear orders."
      secret: "{Self.subject} read the order on the way, saw the mistake, and did not dare turn back."
      fear: Being handed a folded paper.
      toll: "{Self.again's} cousin was on the hill."
    - id: charity_box
      element: divine_calling
      tone: [heroic, wry]
      asserts: [blamed]
      crux: the theft from the orphans' fund
      event: "{Self.again} gave up a comfortable life to raise money for orphans, and raised a great deal. The honorary treasurer, {foe}, spent it on a summer house, and was the first to call for an audit."
      foe: "{Foe} has been given an award for uncovering the fraud."
      secret: "{Self.subject} enjoyed being admired far more than {self.they} liked the orphans."
      fear: Being recognized by someone who gave.
    - id: open_gate
      element: exile
      tone: [wry, cosy]
      background: peasant
      asserts: [blamed]
      crux: the stampede
      event: On the morning of the flower show in {origin}, sixty goats got into the main tent. {Foe} had left the gate open while courting, but it was {self.again's} scarf that was found on the latch, and {self.again} was asked to leave the district.
      foe: "{Foe} married the person in question, and sends a guilty cheese each year."
      secret: "{Self.subject} laughed until {self.they} had to sit down, in full view of the judges."
      fear: Goats, who seem to know.
    - id: locked_fire_door
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [bereaved]
      crux: "{self.their} sister"
      event: "{Self.again's} sister worked on the top floor of a sewing shop whose owner, {foe}, kept the stairs locked against pilfering. {Ago} it caught fire."
      foe: "{Foe} was fined the price of a door."
      secret: "{Self.subject} got her the job."
      fear: The smell of scorched cloth.
    - id: watered_medicine
      element: tragic_loss
      tone: grim
      asserts: [bereaved, not grown kin]
      crux: "{self.their} son"
      event: "{Self.again's} small son caught an ordinary illness {ago}, and was given the ordinary cure. The supplier, {foe}, had been stretching it with chalk and water, and the boy took nine days to die."
      foe: "{Foe} sent a wreath, and a bill for the last bottle."
      secret: There was a dearer supplier, and {self.they} had the money.
      fear: Being happy again by accident.
    - id: cut_rope
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [bereaved, not grown kin]
      crux: "{self.their} oldest friend"
      event: "{Self.again's} oldest friend went climbing in {far} {ago}, roped to a guide named {foe}. The guide came down alone and said that the rope had frayed, but {self.again} has seen the end of it, and it was cut."
      foe: "{Foe} still takes parties up, and is known for never losing a client twice."
      secret: In the same place, {self.subject} would have cut it too.
      fear: Having someone's whole weight in {self.their} hands.
    - id: turned_from_the_shelter
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [bereaved, not grown kin]
      crux: "{self.their} father"
      event: In the great storm {ago}, {self.again} carried {self.their} father to the only shelter in {origin}. The warden, {foe}, said that it was full, and in the morning {self.again} saw that half of it was stacked with the warden's furniture.
      foe: "{Foe} maintains that the furniture was of historical importance."
      secret: "{Self.subject} put the old man down for a minute, to rest."
      fear: A rising wind.
    - id: nephew_in_the_show
      element: humble_origins
      tone: [heroic, wry]
      asserts: [parted]
      crux: "{self.their} nephew"
      event: "{Self.again's} nephew can multiply any two numbers in his head, and a promoter named {foe} got the boy's mark on a ten-year contract. He is shown twice nightly, and locked in between."
      foe: '{Foe} calls the boy "my son" on the posters.'
      secret: "{Self.subject} was the first to show the boy off, for drinks."
      fear: That the boy will start getting the sums wrong.
    - id: aunt_in_the_rest_home
      element: noble_birth
      tone: [wry, cosy]
      tags: [law]
      asserts: [parted]
      crux: "{self.their} aunt"
      event: "{Self.again's} rich aunt went to a rest home for a week {ago}. The proprietor, {foe}, has found her too frail to leave ever since, although she has twice been caught on the roof."
      foe: "{Foe} has been named in the aunt's will, in a codicil that the aunt has not seen."
      secret: "{Self.subject} recommended the place."
      fear: Being called "dear" by a nurse.
    - id: prisoner_not_returned
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [parted]
      crux: "{self.their} sergeant"
      event: When the war ended, all the prisoners were sent home except {self.again's} old sergeant. The camp's commandant, {foe}, had found a use for a good mechanic, and listed the sergeant as dead.
      foe: "{Foe} runs the camp as a private business now, with the same fence."
      secret: There was one place left in the exchange, and {self.they} took it.
      fear: Being told that it is time to move on.
    - id: sister_in_the_sect
      element: divine_calling
      tone: [grim, heroic]
      asserts: [parted]
      crux: "{self.their} sister"
      event: "{Self.again} joined a community of believers near {far}, and persuaded {self.their} sister to come too. {Self.again} lost faith and left. She lost hers a year later, by which time the leader, {foe}, had built a wall."
      foe: "{Foe} prays for {self} by name, every evening, in front of everyone."
      secret: "{Self.subject} still says the community's grace before meals."
      fear: Being that sure of anything again.
    - id: working_off_the_fare
      element: exile
      tone: [grim, heroic]
      asserts: [parted]
      crux: "{self.their} brother"
      event: "{Self.again} and {self.their} brother fled {origin} with a guide named {foe}, who doubled the fare at the halfway point. There was enough for one, and the brother stayed to work off the rest at a wage lower than his board."
      foe: "{Foe} sends a statement every quarter, correctly added."
      secret: They tossed a coin for it, and it was {self.their} own trick coin.
      fear: A letter that says not to bother any more.
    - id: grandfather_the_cook
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [parted]
      crux: "{self.their} grandfather"
      event: "{Self.again} learned everything from {self.their} grandfather, who makes the best dumplings in the district. A rich glutton named {foe} hired the old man for one banquet {ago}, and has not let him out of the kitchen since."
      foe: "{Foe} has put on forty pounds, and weeps at any talk of parting."
      secret: "{Self.subject} has never been able to get the pleats right."
      fear: That the old man likes being appreciated.
    - id: night_shift
      element: humble_origins
      tone: [grim, heroic]
      asserts: [missing]
      crux: "{self.their} brother"
      event: "{Self.again's} brother went to work the night shift at {foe's} warehouse {ago}, and did not come home. {Foe} says that nobody of that name was ever employed, but his lunch tin was on the shelf behind the desk."
      foe: "{Foe} has since had the warehouse floor relaid."
      secret: It was {self.their} shift, and they had swapped.
      fear: That the search will end.
    - id: teacher_mid_lesson
      element: apprenticeship
      tone: [heroic, wry]
      early: true
      asserts: [missing]
      crux: "{self.their} teacher"
      event: "{Self.again's} teacher stepped out in the middle of a lesson {ago}, to have a word with a caller named {foe}, and has not yet stepped back in. The caller remembers only that they discussed the weather."
      foe: "{Foe} has since published a discovery in the teacher's style."
      secret: "{Self.subject} has finished the teacher's great work, and found a mistake in it."
      fear: Being the best that is left.
    - id: patrol_of_nine
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [missing]
      crux: "{self.their} corporal"
      event: Nine went out on {self.again's} last patrol, and eight were counted back. The lieutenant, {foe}, insists that there were only ever eight, and the roll has been recopied without the corporal's name.
      foe: "{Foe} has had the other six posted to six different places."
      secret: "{Self.subject} heard a shout that night, and kept walking."
      fear: Beginning to remember it as eight.
    - id: bride_on_the_day
      element: noble_birth
      tone: [wry, cosy]
      asserts: [missing]
      crux: "{self.their} twin"
      event: "{Self.again's} twin vanished on the morning of a very advantageous wedding, leaving the shoes. The family's lawyer, {foe}, was seen holding a ladder, and claims to have been looking at the gutters."
      foe: "{Foe} has been sending a small sum abroad each month, under Sundries."
      secret: The family has asked {self.them} to go through with the wedding instead, and {self.they} {self~have} not said no.
      fear: That the twin was running from {self.them} too.
    - id: list_of_the_relocated
      element: exile
      tone: grim
      asserts: [missing]
      crux: "{self.their} mother"
      event: When {self.again's} street in {origin} was cleared, the people were loaded by alphabet, and {self.their} mother had kept her own surname. The official with the list, {foe}, will say only that everyone arrived somewhere.
      foe: "{Foe} is proud that the whole operation took under two hours."
      secret: "{Self.subject} saw which way the other convoy turned, and can no longer be sure of it."
      fear: Passing her in a street and not knowing her.
      toll: "{Self.again's} father stopped eating within the year."
    - id: lodger_with_the_telescope
      element: humble_origins
      tone: [wry, cosy]
      asserts: [missing]
      crux: "{self.their} lodger"
      event: For six years {self} had a quiet lodger who paid on the day and was good with the cat. {Ago} the lodger went out for milk, and a stranger named {foe} called that same evening to collect the luggage.
      foe: "{Foe} knew which floorboard to lift."
      secret: "{Self.subject} kept back one small suitcase, and has not dared to open it."
      fear: Having been only a landlord, to someone {self.they} thought of as a friend.
