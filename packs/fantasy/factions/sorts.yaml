# A faction's name may be singular or plural, so no line makes it the subject of a verb that shows number.
factions:
  sorts:
    - id: kingdom
      type: government
      words: [kingdom, crown, throne, empire]
      name: ["The Kingdom of {seat}", "The {colour} Crown"]
      leader: { male: king, female: queen }
      text:
        - "This kingdom is ruled from {seat}, in theory. In practice the court travels all year, eating each lord's taxes on the spot."
        - "The crown at {seat} owns every bridge, mill and oven in the realm, and has mortgaged most of them."
        - "Each new monarch must walk the bounds of this kingdom before being crowned at {seat}, and any village that is missed owes nothing for that reign."
      aim:
        - "To marry off the heir before it becomes known how empty the treasury is."
        - "To pull down every private wall in the realm, starting with the lords who are least likely to fight."
    - id: duchy
      type: government
      words: [duchy, barony, county, house]
      name: ["The Duchy of {seat}", "House {family}"]
      leader: { male: duke, female: duchess }
      text:
        - "One family has held {seat} for nine generations, on behalf of an empire that no longer exists. It still sets the tribute aside each year, and borrows from it."
        - "The ruling house of {seat} keeps its lords loyal by raising their eldest children, very kindly, in a building with one door."
        - "This duchy was won at dice, and the house at {seat} has been so anxious to seem respectable ever since that its courts are the fairest for miles."
      aim:
        - "To find the elder brother who went missing twenty years ago, before anyone else does."
        - "To be recognised as a kingdom, for which it needs one more town and a convincing ancestor."
    - id: free_city
      type: government
      words: [republic, council, senate, assembly]
      name: ["The Free Towns of {seat}", "The {seat} League", "The Republic of {seat}"]
      leader: { male: first alderman, female: first alderwoman }
      text:
        - "The towns round {seat} bought their freedom from a lord who needed cash. Anyone with a hearth may vote, and the rich have been building a great many chimneys."
        - "A council at {seat} governs these towns, and is locked in without food until it reaches a decision. It hires its soldiers, and never from the same company twice."
      aim:
        - "To pay off the last instalment on its charter, which lapses if the money is a day late."
        - "To make every town use the same weights, coins and courts, over the objections of all of them."
    - id: clans
      type: government
      words: [clan, tribe, horde]
      name: ["The {beast} Clans", "The Clans of {seat}"]
      leader: high chief
      text:
        - "The clans meet at {seat} each midsummer to settle the year's killings in cattle and choose a chief. The rest of the time, each valley rules itself."
        - "These clans have no written law, only a speaker at {seat} who recites a third of it each year. Whatever is left out without protest stops being law."
      aim:
        - "To end the feud between its two largest families before one of them calls in outside help."
        - "To recover the chief's drum, without which no gathering is lawful."
    - id: march
      type: government
      words: [march, protectorate, regency]
      name: ["The March of {seat}", "The {seat} Regency"]
      leader: regent
      text:
        - "This realm is governed from {seat} in the name of a child, who has been about to come of age for some time. The roads are excellent and the prisons full."
        - "An army was sent to hold {seat} and never recalled. Its officers became landlords, and every farm still has a rank and a place in the line."
      aim:
        - "To keep the true heir out of sight for one more year."
        - "To finish a chain of watchtowers along the border, with labour that it has not paid for."
    - id: merchants
      type: guild
      words: [merchant, company, exchange, trading, bank]
      name: ["The {ware} [Company|Exchange]", "The Merchants of {seat}"]
      leader: guildmaster
      text:
        - "These merchants own no land to speak of, only the debts of those who do. A note signed at their table in {seat} is taken anywhere, which is more than can be said for the coinage."
        - "From {seat} these traders run the only reliable post in the country, and read it. They have never been surprised by a price."
      aim:
        - "To buy up the whole of next year's harvest before it is sown."
        - "To get the right to mint coins, in return for forgetting a very large loan."
    - id: craft_guild
      type: guild
      words: [guild, union, brotherhood]
      name: ["The Guild of {craft}", "The Worshipful {craft}"]
      leader: guildmaster
      text:
        - "Nobody may follow this trade without seven years' service and a mark from the hall at {seat}. The guild buries its members, keeps their widows, and breaks the tools of anyone else."
        - "This guild has stopped work only twice in its history, and each time the ruler changed within the month. Its masters meet at {seat}, and are treated with great politeness."
      aim:
        - "To find whoever is turning out perfect work under a forged mark, and either ruin or recruit them."
        - "To win a seat on the ruling council, by the loan of money or the stopping of work."
    - id: carriers
      type: guild
      when: { site: [harbour, estuary, ford, lakeside] }
      words: [pilot, ferrymen, boatmen]
      name: ["The [Pilots|Watermen|Lightermen] of {seat}"]
      leader: senior pilot
      text:
        - "The safe channels round {seat} are known only to these families, who teach them to their children as songs. They have seen to it that no chart exists."
      aim:
        - "To get hold of a chart that a stranger has been making, and of the stranger."
    - id: mercenaries
      type: military
      words: [mercenary, mercenaries, blades, lances, band]
      name: ["The {colour} [Company|Lances|Banners]", "The {beast} Company"]
      leader: captain
      text:
        - "This company winters at {seat} and fights for whoever has paid by spring. It has never broken a contract, and employs two lawyers to make sure that it never has to."
        - "These soldiers came to {seat} to collect their back pay, and have been waiting so long that most have married. They elect their officers, and hire out by the dozen."
      aim:
        - "To be granted land of its own before its veterans are too old to take any."
        - "To keep the present peace from becoming permanent."
    - id: wardens
      type: military
      words: [warden, watch, guard, ranger, knight, order, legion]
      name: ["The {colour} [Wardens|Watch]", "The Wardens of the [Road|Marches|Long Mile]"]
      leader: commander
      text:
        - "These wardens keep the roads, and answer to no ruler while they are standing on one. They take anyone who comes to the gate at {seat}, and ask no questions about the old name."
        - "This order was founded at {seat} to guard against something that has not been seen for three hundred years. It still drills for it daily, with very odd weapons."
      aim:
        - "To reopen the outposts that it abandoned, and learn why the last garrisons stopped writing."
        - "To fill its ranks, even if that means emptying the gaols."
    - id: church
      type: faith
      words: [church, temple, faith]
      name: ["The Church of the {holy} {relic}", "The Keepers of the {relic}"]
      leader: { male: high priest, female: high priestess }
      text:
        - "This church records every birth, marriage and death in its books at {seat}, so nobody can inherit without its help. It feeds the poor generously, and keeps a list."
        - "Its priests hold that a promise is the only holy thing, and witness them for a fee. The broken ones are read aloud each year from the steps at {seat}."
      aim:
        - "To bring home its founder's bones, which are at present working miracles for someone else."
        - "To have its own courts, and its people tried in no others."
    - id: mendicants
      type: faith
      words: [sisters, brothers, monks, pilgrims]
      name: ["The [Barefoot|Grey|Little] [Sisters|Brethren|Friars]", "The Order of the {holy} {relic}"]
      leader: { male: abbot, female: abbess }
      text:
        - "Members of this order may own a bowl and a blanket, and go wherever there is sickness. So many grateful people have left them property that the house at {seat} is now embarrassingly rich."
        - "This order sits with the dying, anyone's, and carries their last words to whoever they were meant for. The undelivered ones are kept at {seat}."
      aim:
        - "To put a hospice within a day's walk of everyone, on land that its owners have not yet agreed to give."
        - "To deliver one message that has been waiting for forty years, and that will unseat somebody."
    - id: cult
      type: faith
      words: [cult, choir, circle, children]
      name: ["The Children of the {relic}", "The {holy} Choir"]
      leader: prophet
      text:
        - "This faith began in a cellar at {seat} eleven years ago, and has named the day on which the world will be remade. Converts give up their surnames and their savings, and look very well on it."
      aim:
        - "To have a believer in every household that matters before the appointed day."
    - id: smugglers
      type: criminal
      when: { site: [harbour, estuary, shore, ford, lakeside, marsh] }
      words: [smuggler, pirate, runners]
      name: ["The [Low Tide|Moonless|Night] [Men|Company|Ferry]", "The {sly} Oars"]
      leader: captain
      weight: 2
      text:
        - "Half of what is drunk, worn or smoked in {seat} has come ashore with these people at night. They pay for the use of a barn by leaving a keg in it, and for talk by burning it."
        - "These smugglers run their boats out of {seat} to a timetable, and are more reliable than the lawful ones. They lobby hard against any lowering of the duties."
      aim:
        - "To get one of its own made chief of customs."
        - "To find out who sold its last three landings, before the big one at the dark of the moon."
    - id: thieves
      type: criminal
      words: [thieves, gang, syndicate, hand, knives]
      name: ["The {sly} [Hands|Knives|Keys]", "The [Five|Nine|Twelve] [Fingers|Cousins|Magpies]"]
      leader: boss
      text:
        - "For a yearly fee these thieves will chalk a mark on a door in {seat}, and nothing behind it will be touched. They deal with unlicensed burglars far more harshly than the law does."
        - "This gang takes in the stray children of {seat}, teaches them to read, and places them as servants in good houses. It rarely needs to steal anything but letters."
      aim:
        - "To get into the one strongroom that has never paid for its protection."
        - "To turn its takings into land and titles, and have everyone who remembers otherwise keep quiet."
    - id: outlaws
      type: criminal
      words: [outlaw, bandit, brigand, raider]
      name: ["The {colour} Hoods", "The {beast} Gang"]
      leader: chief
      text:
        - "These outlaws were tenants until their rents were doubled, and they rob the roads round {seat} with a good knowledge of who can afford it. Their families sell them bread and swear that they are dead."
      aim:
        - "To take a hostage important enough to trade for a general pardon."
    - id: college
      type: scholarly
      words: [college, academy, university, school, library]
      name: ["The College of {seat}", "The {colour} Library"]
      leader: rector
      text:
        - "By old right, this college may copy any book that passes through {seat}, and it tends to return the copy. Its graduates write the letters of every ruler in the land, and keep in touch."
        - "The scholars of {seat} publish the almanac by which everyone sows, sails and pays rent. They once moved a quarter day to settle a grudge."
      aim:
        - "To recover a book that it lent out by mistake, before the borrower gets to the last chapter."
        - "To dig under a place where it has been forbidden to dig."
    - id: surveyors
      type: scholarly
      words: [society, surveyor, cartographer]
      name: ["The Society of [Surveyors|Antiquaries|the Measured Mile]"]
      leader: president
      text:
        - "This society is measuring the whole country with a brass chain, starting from a nail in a doorstep at {seat}. Its maps have begun to show that several borders are in the wrong place."
      aim:
        - "To fill in the last blank on its map, which has cost it three expeditions."
  lines:
    colour: [Amber, Ashen, Black, Copper, Grey, Green, Iron, Red, Russet, Silver, White]
    beast: [Badger, Bear, Boar, Crow, Elk, Falcon, Hound, Otter, Ram, Stag, Wolf]
    family: [Aldmere, Corvane, Dunmarch, Everard, Halloran, Maudry, Ostrey, Tarrant, Valcourt, Wyvell]
    ware: [Amber, Copper, Pepper, Salt, Tallow, Wool, Indigo, Tin]
    craft: [Chandlers, Coopers, Glaziers, Locksmiths, Masons, Ropemakers, Wheelwrights, Bellfounders]
    holy: [Kindled, Patient, Ninth, Open, Unbroken, Quiet, Returning, First, Mended]
    relic: [Lamp, Hand, Bell, Door, Spring, Hearth, Dawn, Bowl, Thread]
    sly: [Quiet, Velvet, Borrowed, Crooked, Muffled, Left]
