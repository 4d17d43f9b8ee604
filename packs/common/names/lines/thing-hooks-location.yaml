names:
  lines:
    thing_hook:
      - id: thing_hook_location
        tags: [names_lore]
        when: { family: location }
        text:
          - "The only guide who knows the safe way to {it} has been arrested on a very convenient charge."
          - "A dying soldier has asked to be buried at {it}, and has drawn a map of exactly where to dig."
          - "An expedition to {it} has sent back its wages, unopened, with no letter."
          - "Two governments have each discovered that {it} belongs to the other, and both are alarmed."
          - "{notable} is buying up land around {it} under the names of dead servants."
          - "A traveler back from {it} insists that the trip took one day, and has a year's growth of hair."
          - "A scale model of {it} has been found in a murdered clerk's room, with one part that the real place lacks."
          - "A wedding party set out for {it} a week ago, and only the presents have arrived."
          - "The witness who could end a great trial is hiding somewhere around {it}, and has sent for clean shirts."
          - "An old woman in {town} is selling her house to pay for one armed trip to {it}."
          - "A low hum has been heard around {it} since the anniversary of {event}, and it is rising in pitch."
          - "Deserters from both sides of {calamity} are said to be living together near {it}, unaware that it is over."
          - "The courier who serves {it} has begun refusing to carry anything back."
          - "A scholar has proved that {it} cannot exist, and is being paid to go and check."
          - "Somebody lights a signal near {it} every ninth night, and somebody in {town} answers."
          - "A reward is offered for a notebook dropped at {it}, with double for not reading it."
          - "Stones taken from {it} as keepsakes are being sent back from all over the country."
          - "A ransom is to be left at {it} by someone who has never been there, and the family needs a stranger."
          - "The surveyor who last mapped {it} has asked to have the map back."
          - "{notable} was found wandering near {it}, a week before being reported missing."
          - "Compasses near {it} have begun to point at a person."
          - "An heir must travel to {it} and back within the year to inherit, and is hiring company."
          - "Someone is paying travelers to say that they have been to {it} and found nothing."
          - "The same stranger appears in every picture ever made of {it}."
          - "A sealed order, to be opened only within sight of {it}, has been opened early."
          - "A stranger has been asking the way to {it} by a name that it has not had for centuries."
          - "{notable} has forbidden anyone in the household to go near {it}."
          - "Three travelers have come back from {it} with the same new habit."
          - "A prisoner has offered to trade a confession for one last look at {it}."
          - "Every map of {it} on sale in {town} was bought up in one afternoon."
          - "Two enemies have agreed to meet within sight of {it}, and each has sent someone ahead."
          - "A child who has never left {town} keeps drawing {it}, accurately."
          - "Two surveys of {it} agree on everything except where it is."
          - "A deed has surfaced that gives all of {it} to a child in {town}."
          - "Agents of {faction} have been measuring {it} at night."
          - "The last person who knows what was hidden near {it} during {calamity} is dying."
      - id: thing_hook_city
        tags: [names_lore]
        when: { category: city }
        text:
          - "The poorest district of {it} has declared itself a separate country, and is doing well."
          - "A census of {it} has found four thousand more people than there are beds."
          - "Every clock in {it} was put back an hour on the night of a murder."
          - "{name} has closed its gates to those leaving, but still lets anyone in."
          - "The council of {it} has one more member than was elected."
          - "A whole street in {it} has paid its taxes for years, and cannot be found."
          - "The workers who keep {it} from flooding have not been paid since spring."
      - id: thing_hook_village
        tags: [names_lore]
        when: { category: village }
        text:
          - "{name} has elected the same mayor for ninety years."
          - "The children of {it} have all started using a word that the adults did not teach them."
          - "{name} welcomes every stranger with a feast, and has a suspiciously good collection of boots."
          - "Everyone in {it} gives the same account of the fire, word for word."
          - "{name} has sent for a midwife, a locksmith and six coffins."
          - "No one has died in {it} since {event}, and the old people are getting tired."
          - "{name} pays its taxes in coins that nobody has seen before."
      - id: thing_hook_realm
        tags: [names_lore]
        when: { category: realm }
        text:
          - "The ruler of {it} has been seen only from a distance since {event}."
          - "A clause in an old treaty dissolves {it} if a certain tree dies, and it is looking unwell."
          - "The army of {it} has marched out, and no neighbor has seen it arrive."
          - "Three heirs claim {it}, and the best of them is an impostor."
          - "{name} has recalled all its ambassadors without a word of explanation."
          - "The border markers of {it} move outward a little every night."
          - "The treasury of {it} has been empty for years, and only four people know."
      - id: thing_hook_fortress
        tags: [names_lore]
        when: { category: fortress }
        text:
          - "The builder of {it} left one way in, and the builder's heir is short of money."
          - "A single prisoner is held in {it}, and the garrison takes orders from him."
          - "{name} has signaled that all is well, in a code that was retired as compromised."
          - "{name} still draws pay for three hundred, though only twelve answer the roll."
          - "The defenses of {it} all face inward."
          - "The commander of {it} refuses to believe that the war is over."
          - "{name} has never been taken, because of a payment that is now overdue."
      - id: thing_hook_tavern
        tags: [names_lore]
        when: { category: tavern }
        text:
          - "A recruiting officer bought a round last night at {it}, and eleven regulars have woken up enlisted."
          - "The mirror behind the bar at {it} shows one customer who is not in the room."
          - "A tax inspector went into the kitchen of {it} three days ago, and is now the cook."
          - "Somebody has left a baby at {it}, with enough money for eighteen years of lodging."
          - "The owner of {it} needs six strangers to pose as regulars while a buyer looks around."
          - "A card game in the back of {it} has been going since {event}, and a seat has just come free."
          - "A wall has come down at {it}, revealing a second bar with the glasses still full."
          - "Two guests at {it} have each asked to be warned if the other arrives."
          - "Every night someone at {it} orders a drink under the name of a person who dies the next day."
          - "A retired assassin runs {it}, and an old client has booked the whole place for a birthday."
          - "The license of {it} depends on a guest who has lodged there for fifty years, and he is talking of moving."
          - "A storm has shut a judge, a jury and the accused in {it} for the night."
          - "The sign of {it} has been turned upside down, which to somebody is a signal."
          - "A stranger at {it} is paying for other people's life stories, and those who sell seem to forget them."
          - "The staff of {it} have not been paid for a year, yet none will leave, and all are getting richer."
          - "A poet has died owing {it} a fortune, and the last poem is somewhere on the walls."
          - "A stranger has left a bag at {it} and paid a year's rent on the chair that it sits on."
          - "{notable} drinks alone at {it} on the same date each year, and this year ordered two cups."
          - "Every regular at {it} has been named in the same will."
          - "{name} has one more room upstairs than it has windows."
          - "The owner of {it} has bet the building on a drinking contest, and the champion has sworn off."
          - "Someone is watering the drinks at {it} with something that makes people tell the truth."
          - "A brawl at {it} has left one body, and everyone present has confessed."
          - "Agents of {faction} have offered triple its worth for {it}, with the floor left undisturbed."
          - "The dartboard at {it} is a map, and the throws have been coming true."
          - "A message scratched under a table at {it} has been answered."
          - "The dishwasher at {it} overheard a plot and has been trying for days to find someone sober to tell."
          - "{name} has been chosen as neutral ground for peace talks, and has double-booked a wedding."
          - "The cat at {it} comes home each morning wearing a different ring."
          - "All the lodgers at {it} woke up today in one another's rooms."
          - "The founder of {it} hid a fortune on the premises, and put the directions in the menu."
          - "{name} is giving away its whole stock tonight, and the owner has packed."
          - "The cook at {it} is a deposed ruler, and the old ministers have started coming in for lunch."
          - "Whoever sits by the back door of {it} is handed a job meant for someone else."
          - "A tab at {it} has been running for sixty years, and someone has come to settle it."
          - "The singer at {it} changes one line each night, and a listener writes it down."
          - "{name} stands exactly on a border, and a wanted man has lived in the far half for a year."
          - "One table at {it} has been reserved and paid for since {event}."
          - "A guest at {it} has not left the room in a month, but the plates come back clean."
          - "{name} was won at cards last night by someone who has been dead for a year."
          - "Rival spies have used {it} for so long that they now make up all of its trade."
      - id: thing_hook_forest
        tags: [names_lore]
        when: { category: forest }
        text:
          - "Someone has been numbering the trees of {it}, and is counting down."
          - "The loggers in {it} have struck a wall."
          - "A child lost in {it} thirty years ago has walked out, asking what is for supper."
          - "The paths through {it} have begun to lead to the same clearing."
          - "Trees felled in {it} are found to have coins at the heart."
          - "A search party came out of {it} with one more member than went in."
          - "Every animal in {it} left on the same morning."
      - id: thing_hook_mountain
        tags: [names_lore]
        when: { category: mountain }
        text:
          - "The first party to reach the top of {it} found a table laid for them."
          - "The snow no longer settles on one side of {it}."
          - "A hermit on {it} has sent down a list of six people who should leave {town}."
          - "A light has appeared near the top of {it}, and it is signaling for help in an old code."
          - "The ice on {it} has given up a body that carries next year's orders."
          - "Miners on both sides of {it} can hear a third party digging."
          - "The guides of {it} have all refused the same client."
      - id: thing_hook_river
        tags: [names_lore]
        when: { category: river }
        text:
          - "{name} ran backward for an hour, and brought something with it."
          - "The bridge over {it} has been finished three times, and is always one span short by morning."
          - "Someone upstream is buying all the water in {it}, and has started to collect."
          - "{name} has changed course and put a whole town in another country."
          - "Toy boats keep coming down {it} from country where nobody lives."
          - "{name} has dropped low enough to show a row of roofs."
          - "Every ferry on {it} has been bought by one person, who is not running them."
      - id: thing_hook_dungeon
        tags: [names_lore]
        when: { category: dungeon }
        text:
          - "Something in {it} has sent out a polite request for a doctor."
          - "The lowest door in {it} was barred from both sides."
          - "A rescue party is needed for the rescue party that went into {it}."
          - "Someone has been repairing the locks of {it}, from the inside."
          - "A map of {it} is on sale in {town}, and the ink is still wet."
          - "The one person to return from {it} is saving up to go back."
          - "Supplies are still delivered to {it} every month, and signed for."
      - id: thing_hook_planet
        tags: [names_lore]
        when: { category: planet }
        text:
          - "Every probe sent to {it} reports perfect conditions, in the same words."
          - "The quarantine on {it} ends next week, and nobody remembers what it was for."
          - "{name} has one more moon than it had at the last survey."
          - "The survey that declared {it} empty was filed before the surveyors arrived."
          - "The day on {it} has grown four minutes longer since the settlers came."
          - "{name} has been sold, and its inhabitants have thirty days to object."
          - "The first settlers of {it} found graves with their own names on them."
      - id: thing_hook_city_village_realm_fortress_planet
        tags: [names_lore]
        when: { category: [city, village, realm, fortress, planet] }
        text:
          - "A column of refugees is heading for {it}, on the strength of a promise that nobody there made."
          - "A tax has been levied on {it} by a government that fell during {calamity}, and collectors are coming."
          - "Letters are arriving from {it} in the hand of someone who was buried in {town}."
          - "No message has come out of {it} for nine days."
          - "Every locksmith in {it} has been hired for the same night by different people."
          - "The food stores of {it} are full on paper, and the inspector arrives tomorrow."
      - id: thing_hook_forest_mountain_river_dungeon
        tags: [names_lore]
        when: { category: [forest, mountain, river, dungeon] }
        text:
          - "A camp has been found at {it} with supper still hot and forty years of dust on the bedding."
          - "A prospector has come back from {it} with empty bags and has started spending heavily."
          - "Something at {it} has been springing the traps and resetting them facing the other way."
          - "A fugitive has gone to ground at {it}, carrying the only key to the vault in {town}."
          - "The warden of {it} has filed the same report every month for six years, and died five years ago."
