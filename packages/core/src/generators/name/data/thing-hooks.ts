import { table } from "../../../text/table";

// A group's name may be plural, so it is never the subject of a verb that shows number.

const of = (category: string, ...text: string[]) => ({ when: { category }, text });
const among = (family: string, ...text: string[]) => ({ when: { family }, text });

export const thingHook = table([
  "Every mention of {it} has been cut out of the archives in {town}.",
  "{notable} is paying well for anything to do with {it}, and will not say why.",
  "The last words of a courier found outside {town} were a warning about {it}.",
  among(
    "location",
    "A stranger has been asking the way to {it} by a name that it has not had for centuries.",
    "{notable} has forbidden anyone in the household to go near {it}.",
    "Three travelers have come back from {it} with the same new habit.",
    "A prisoner has offered to trade a confession for one last look at {it}.",
    "Every map of {it} on sale in {town} was bought up in one afternoon.",
    "Two enemies have agreed to meet at {it}, and each has sent someone ahead.",
    "A child who has never left {town} keeps drawing {it}, accurately.",

    "Two surveys of {it} disagree by exactly one mile.",
    "A deed has surfaced that gives all of {it} to a child in {town}.",
    "Agents of {faction} have been measuring {it} at night.",
    "No message has come out of {it} for nine days.",
    "Something was buried at {it} during {event}, and the last person who knows where is dying.",
  ),
  among(
    "item",
    "A forger needs to borrow {it} for one night, and swears that it is to prevent a crime.",
    "The courier who was bringing {it} to {town} arrived with an empty case and no memory of the road.",
    "{name} is listed as evidence in a trial that starts tomorrow, and the evidence room is bare.",
    "A dying thief wants {it} put back before anyone learns that it was gone.",
    "{name} is the prize in a contest that {notable} has already arranged to win.",
    "Someone has sent {it} to the wrong address, on purpose.",

    "{name} has been stolen, and the owner is begging that no one look for it.",
    "Two buyers in {town} have each been sold {it}, and both have had it proved real.",
    "{name} was buried with its last owner and has just turned up in a pawnshop.",
    "{notable} has left {it} to an enemy, with a note of apology.",
  ),
  among(
    "organization",
    "Two spies inside {it} have spent a year reporting on each other.",
    "A child has inherited the leadership of {it}, and has ideas.",
    "Someone expelled from {it} still knows the passwords, and is selling them cheaply.",
    "The oldest member of {it} wants an escort to {town}, to confess something.",
    "A truce between {it} and {faction} depends on a hostage who has just run away.",
    "An impostor has been recruiting for {it}, and the recruits are better than the real ones.",
    "The locked room at the headquarters of {it} has been opened from within.",

    "The leader of {it} has been dead for a month, and the orders keep coming.",
    "A membership list for {it} is on sale in {town}, and {notable} is on it.",
    "Someone is paying off the debts of {it}, one member at a time.",
    "The founding charter of {it} expires in ten days.",
  ),
  among(
    "magical",
    "{notable} survived {it} as a child, and has paid to keep that quiet.",
    "The discoverer of {it} left a warning about it, which has only now been translated.",
    "A court in {town} must decide whether {it} counts as a weapon, and the expert witness is missing.",
    "Records show that {it} was at work during {event}, years before it was supposedly discovered.",
    "Someone is offering a fortune for a volunteer to undergo {it}.",

    "The only full account of {it} is missing its last page.",
    "Someone in {town} is teaching {it} with one deliberate mistake.",
    "{name} has stopped working everywhere except in {town}.",
    "Officers of {faction} are arresting everyone who understands {it}.",
  ),
  among(
    "creature",
    "A showman in {town} is exhibiting {it}, and the real one is on its way.",
    "{notable} has been secretly visiting {it} for years.",
    "A scholar needs to get within arm's length of {it}, and has a theory about why that is safe.",
    "Someone has been committing crimes and leaving signs that point to {it}.",
    "Whatever {it} saw during {event}, it has avoided {town} ever since.",

    "{name} has been seen in two places on the same night.",
    "A child in {town} claims to talk with {it}, and knows things that bear it out.",
    "The reward offered for {it} has been quietly matched by someone who wants it left alone.",
  ),
  among(
    "vehicle",
    "A stowaway on {it} claims to be its rightful owner, and has the papers.",
    "{name} has been impounded in {town} with something perishable hidden on board.",
    "A double of {it} has been reported, a day ahead on the same route and leaving debts.",
    "Whoever was smuggled out of {town} on {it} never got off.",
    "The owner of {it} has bet it on a race that it cannot win honestly.",
    "A repair to {it} has uncovered a compartment with a bed in it, still warm.",

    "{name} has arrived in {town} on time, with its cargo intact and nobody aboard.",
    "{name} is a good deal heavier than its manifest allows.",
    "{name} is for sale at a tenth of its worth, provided that it leaves tonight.",
    "{notable} has booked every place on {it} and is traveling alone.",
  ),
  among(
    "other",
    "Two people in {town} each claim to have given {it} its name.",
    "A sealed file on {it} has gone missing from the offices of {faction}.",
    "Someone has begun writing about {it} on walls in {town}.",
  ),
  of(
    "deity",
    "Two temples of {it} have received opposite commandments on the same day.",
    "{name} has one worshiper left, who is ninety and looking for a successor.",
    "An offering made to {it} long ago has been returned, with a note.",
    "A thief who robbed the shrine of {it} has had nothing but good luck, and is terrified.",
    "The feast of {it} has been left out of the new calendar, and the days have begun to go wrong.",
    "A court in {town} has summoned {it} as a witness, and someone has accepted the summons.",

    "Prayers to {it} are being answered again, but for the wrong people.",
    "The high priest of {it} has lost all faith and gained the power to heal.",
    "A beggar in {town} claims to be {it}, and the temple has offered money for silence.",
    "{name} is owed a promise made during {event}, and the date is near.",
    "Every image of {it} has turned to face {town}.",
  ),
  of(
    "city",
    "The poorest district of {it} has declared itself a separate country, and is doing well.",
    "A census of {it} has found four thousand more people than there are beds.",
    "Every clock in {it} was put back an hour on the night of a murder.",

    "{name} has closed its gates to those leaving, but still lets anyone in.",
    "The council of {it} has one more member than was elected.",
    "A whole street in {it} has paid its taxes for years, and cannot be found.",
    "The workers who keep {it} from flooding have not been paid since spring.",
  ),
  of(
    "village",
    "{name} has elected the same mayor for ninety years.",
    "The children of {it} have all started using a word that the adults did not teach them.",
    "{name} welcomes every stranger with a feast, and has a suspiciously good collection of boots.",

    "Everyone in {it} gives the same account of the fire, word for word.",
    "{name} has sent for a midwife, a locksmith and six coffins.",
    "No one has died in {it} since {event}, and the old people are getting tired.",
    "{name} pays its taxes in coins that nobody has seen before.",
  ),
  of(
    "realm",
    "The ruler of {it} has been seen only from a distance since {event}.",
    "A clause in an old treaty dissolves {it} if a certain tree dies, and it is looking unwell.",
    "The army of {it} has marched out, and no neighbor has seen it arrive.",

    "Three heirs claim {it}, and the best of them is an impostor.",
    "{name} has recalled all its ambassadors without a word of explanation.",
    "The border markers of {it} move outward a little every night.",
    "The treasury of {it} has been empty for years, and only four people know.",
  ),
  of(
    "fortress",
    "The builder of {it} left one way in, and the builder's heir is short of money.",
    "A single prisoner is held in {it}, and the garrison takes orders from him.",
    "{name} has signaled that all is well, in a code that was retired as compromised.",

    "{name} still draws pay for three hundred, though only twelve answer the roll.",
    "The defenses of {it} all face inward.",
    "The commander of {it} refuses to believe that the war is over.",
    "{name} has never been taken, because of a payment that is now overdue.",
  ),
  of(
    "tavern",
    "The cook at {it} is a deposed ruler, and the old ministers have started coming in for lunch.",
    "Whoever sits by the back door of {it} is handed a job meant for someone else.",
    "A tab at {it} has been running for sixty years, and someone has come to settle it.",
    "The singer at {it} changes one line each night, and a listener writes it down.",
    "{name} stands exactly on a border, and a wanted man has lived in the far half for a year.",

    "One table at {it} has been reserved and paid for since {event}.",
    "The owner of {it} will wipe out any bill in return for one trip to the cellar.",
    "A guest at {it} has not left the room in a month, but the plates come back clean.",
    "{name} was won at cards last night by someone who has been dead for a year.",
    "Rival spies have used {it} for so long that they now make up all of its trade.",
  ),
  of(
    "forest",
    "Someone has been numbering the trees of {it}, and is counting down.",
    "The loggers in {it} have struck a wall.",
    "A child lost in {it} thirty years ago has walked out, asking what is for supper.",

    "The paths through {it} have begun to lead to the same clearing.",
    "Trees felled in {it} are found to have coins at the heart.",
    "A search party came out of {it} with one more member than went in.",
    "Every animal in {it} left on the same morning.",
  ),
  of(
    "mountain",
    "The first party to reach the top of {it} found a table laid for them.",
    "The snow no longer settles on one side of {it}.",
    "A hermit on {it} has sent down a list of six people who should leave {town}.",

    "A light has appeared near the top of {it}, and it is signaling for help in an old code.",
    "The ice on {it} has given up a body that carries next year's orders.",
    "Miners on both sides of {it} can hear a third party digging.",
    "The guides of {it} have all refused the same client.",
  ),
  of(
    "river",
    "{name} ran backward for an hour, and brought something with it.",
    "The bridge over {it} has been finished three times, and is always one span short by morning.",
    "Someone upstream is buying all the water in {it}, and has started to collect.",

    "{name} has changed course and put a whole town in another country.",
    "Toy boats keep coming down {it} from country where nobody lives.",
    "{name} has dropped low enough to show a row of roofs.",
    "Every ferry on {it} has been bought by one person, who is not running them.",
  ),
  of(
    "dungeon",
    "Something in {it} has sent out a polite request for a doctor.",
    "The lowest door in {it} was barred from both sides.",
    "A rescue party is needed for the rescue party that went into {it}.",

    "Someone has been repairing the locks of {it}, from the inside.",
    "A map of {it} is on sale in {town}, and the ink is still wet.",
    "The one person to return from {it} is saving up to go back.",
    "Supplies are still delivered to {it} every month, and signed for.",
  ),
  of(
    "planet",
    "Every probe sent to {it} reports perfect conditions, in the same words.",
    "The quarantine on {it} ends next week, and nobody remembers what it was for.",
    "{name} has one more moon than it had at the last survey.",

    "The survey that declared {it} empty was filed before the surveyors arrived.",
    "The day on {it} has grown four minutes longer since the settlers came.",
    "{name} has been sold, and its inhabitants have thirty days to object.",
    "The first settlers of {it} found graves with their own names on them.",
  ),
  of(
    "weapon",
    "{name} has never killed anyone, and each owner has gone to great lengths to keep it so.",
    "A notch appears on {it} the day before it is used.",
    "The families of those killed by {it} have pooled their money to buy it.",
    "{name} was thrown into deep water before witnesses, and is back on its rack.",

    "{name} has been found at the scene of a murder, while still locked in its case.",
    "Whoever carries {it} is challenged by the same polite stranger within a month.",
    "The maker of {it} wants it back, to correct a fault.",
    "{name} must be surrendered to seal a truce, and its keeper has run off with it.",
  ),
  of(
    "armor",
    "{name} fits only one living person, who is a pacifist.",
    "{name} was found standing at its post, fastened and empty.",
    "Nobody has ever died wearing {it}, though several have begged to have it taken off.",

    "{name} has one hole, and it was made from the inside.",
    "Someone wearing {it} is winning battles in the name of its dead owner.",
    "The pieces of {it} were divided among five heirs who do not speak.",
    "A message has been found under the lining of {it}, addressed to the next wearer.",
  ),
  of(
    "artifact",
    "{name} has been used as a doorstop in {town} for years, and the door must not be allowed to close.",
    "A piece has broken off {it}, and the piece is growing.",
    "The instructions for {it} have been found, and they begin at step two.",

    "{name} has begun to count down.",
    "The keepers of {it} have guarded a copy for years, and need the real one back before an inspection.",
    "{name} turns out to be one of a pair, and the other is getting closer.",
    "Everyone who has studied {it} has moved to the same street in {town}.",
  ),
  of(
    "potion",
    "One batch of {it} was made correctly for the first time, and must be recalled.",
    "The chief ingredient of {it} comes from a single valley, which has just been sold.",
    "Everyone who took {it} last month has had the same dream.",

    "The last maker of {it} has died, leaving a recipe with one ingredient in code.",
    "A cheap imitation of {it} works better than the original, for about a week.",
    "{notable} needs a dose of {it} every day, and the shipment is late.",
    "Someone has emptied a whole case of {it} into the water supply of {town}.",
  ),
  of(
    "book",
    "The author of {it} has been dead for a century, and has just answered a critic.",
    "Someone is visiting every owner of {it} and cutting out the same page.",
    "A crime described in {it} has been committed in {town}, and there are eleven chapters to go.",

    "A newly found copy of {it} has one more chapter than the others.",
    "Notes in the margin of {it} correctly describe the reader.",
    "Everyone who borrowed {it} from the library in {town} has since changed their name.",
    "A misprint in {it} is the key to a cipher used by {faction}.",
  ),
  of(
    "guild",
    "The trade secret of {it} has been chalked on a wall in {town}, all but the last step.",
    "A strike by {it} is in its ninth week, and nobody will say what the demand is.",

    "An outsider is doing better work than any master of {it}, and has gone missing.",
    "The apprentices of {it} have locked themselves in with the accounts.",
    "A piece bearing the mark of {it} has failed and killed someone important.",
  ),
  of(
    "order",
    "The thing that was entrusted to {it} has asked to be let go.",
    "A novice of {it} has read the original rule, and found that it says the opposite.",

    "The last two members of {it} disagree about what they are guarding.",
    "A deserter from {it} claims to be the only one still keeping the vow.",
    "An old promise obliges {it} to defend someone whom they all despise.",
  ),
  of(
    "cult",
    "A parent wants a child brought home from {it}, but the child is now in charge.",
    "Something has begun answering the prayers of {it}, and it is not what they were addressing.",

    "The date foretold by {it} has passed, and the members look satisfied.",
    "The founder of {it} made it all up, and wants help now that it is coming true.",
    "The only free kitchen in {town} is run by {it}.",
  ),
  of(
    "company",
    "A contract signed by {it} long ago has no end date, and the client's heir has found it.",
    "The rolls of {it} list forty people who draw pay and have never been seen.",

    "Both sides of the same dispute have hired {it}, and paid in advance.",
    "The paymaster of {it} has vanished, a day before six months of wages fall due.",
    "Veterans of one job for {it} are dying in the order that they signed.",
  ),
  of(
    "gang",
    "The boss of {it} wants to retire, and needs a convincing murder.",
    "An undercover officer has risen to lead {it}, and has stopped filing reports.",

    "Members of {it} have started returning what they stole, and they look frightened.",
    "A theft by {it} has netted something that they cannot sell, keep or give back.",
    "The only people keeping order in half of {town} belong to {it}.",
  ),
  of(
    "noble_house",
    "No member of {it} has lived past forty, and the present head has a birthday next week.",
    "The servants of {it} have been running the family for three generations, and need a new figurehead.",

    "The heir of {it} has come home after ten years, and so has another.",
    "One portrait in the gallery of {it} has been turned to the wall, and it is recent.",
    "The fortune of {it} dates from the week of {event}, and a clerk has noticed.",
  ),
  of(
    "spell",
    "{name} has begun arriving a few seconds before it is called on.",
    "Someone started {it} in {town} ten years ago, and has not yet finished.",
    "{name} turns out to be the first half of something.",

    "Each use of {it} takes something small from a stranger in {town}, who has worked out why.",
    "A child has performed {it} without ever being taught.",
    "Traces of {it} were found at a murder, and only three people can perform it.",
  ),
  of(
    "ritual",
    "An outsider has been chosen for the central part in {it}, and has not been told how it ends.",
    "Two towns hold {it} on the same night, each to undo the other's.",

    "{name} needs seven people, and only six are left who know it.",
    "{name} was skipped last year for the first time, and nothing has happened yet.",
    "An old text shows that {it} has been performed backward for generations.",
  ),
  of(
    "curse",
    "{name} has struck someone who could not possibly have been exposed to it.",
    "A healer in {town} can lift {it}, and has not said where it goes.",

    "{name} passes to whoever inherits, and the family is looking for someone to adopt.",
    "A sufferer from {it} has found a use for it and refuses to be cured.",
    "The person who began {it} wants to end it and has forgotten how.",
  ),
  of(
    "enchantment",
    "{name} was laid on a thousand cheap locks, and they all expire on the same night.",
    "Removing {it} from an heirloom has revealed what it was holding in.",

    "Everything that carries {it} has begun to point toward {town}.",
    "{name} is all that holds up the great bridge at {town}, and it is fading.",
    "Someone has laid {it} on a living person.",
  ),
  of(
    "dragon",
    "{name} has bought a house in {town}, through an agent.",
    "An egg stolen from {it} has been sold as a paving stone, and nobody knows which.",
    "The champion sent to kill {it} has been its bookkeeper for six years.",

    "{name} has sent {town} an exact list of what is missing from the hoard.",
    "{name} is dying and wants to hire an executor.",
    "The tribute for {it} has gone uncollected for three years, and someone has been spending it.",
    "{name} has asked for protection, and will not say from what.",
  ),
  of(
    "beast",
    "{name} has started leaving its kills at one particular door.",
    "The young of {it} are on sale in {town}, and the mother has the scent.",

    "{name} has been found wearing a collar.",
    "Something has driven {it} down from its usual range.",
    "The hunter who is famous for killing {it} needs help before anyone sees it alive.",
  ),
  of(
    "monster",
    "{name} has learned to knock.",
    "The town that hired hunters to kill {it} has been feeding it for years.",
    "{name} speaks in the voices of those it has taken, and one of them is giving directions.",

    "{name} takes only people who sat on one particular jury.",
    "Since {it} was driven off, something worse has had nothing to fear.",
    "{name} has left a child unharmed at the gates of {town}, wrapped in a blanket.",
  ),
  of(
    "spirit",
    "{name} has begun appearing by day, and looks worried.",
    "{name} will leave for good if someone finishes a game that was interrupted long ago.",

    "{name} has fallen silent, and the household cannot sleep.",
    "{name} saw a murder, but can only repeat what was said.",
    "The building that {it} haunts is to be pulled down, and it has asked for help moving.",
  ),
  of(
    "mount",
    "{name} has thrown every rider but one, who is in prison.",
    "{name} knows the way to a place that its late owner never told anyone about.",

    "{name} has come home without its rider, and keeps trying to lead people back.",
    "{name} will not pass one particular door in {town}.",
    "{name} is the favorite for tomorrow's race, and was swapped last night.",
  ),
  of(
    "ship",
    "{name} rides lower in the water each morning, though the hold is dry.",
    "The figurehead of {it} has been recognized as a missing person.",

    "{name} was reported sunk, and the insurers have just seen it in harbor.",
    "The crew of {it} have mutinied and want to hire a better captain.",
    "The log of {it} records a stop at an island that is on no chart.",
  ),
  of(
    "airship",
    "{name} cannot land until a certain passenger's warrant expires.",
    "Someone has been dropping letters from {it} over the same empty field.",

    "{name} has hung over {town} for three days without lowering a line.",
    "A passenger vanished from {it} between two moorings, along with the luggage.",
    "{name} came down through the clouds with an arrow in its upper side.",
  ),
  of(
    "starship",
    "{name} has answered a distress call that it has not sent yet.",
    "One deck of {it} appears on the plans but not in the elevator.",
    "The captain of {it} died two jumps ago, and the ship has been covering for her.",

    "{name} has arrived forty years late, and its crew think that they are early.",
    "The computer of {it} refuses to plot a course to {town}.",
    "Life support on {it} is supplying one more person than is on the roster.",
  ),
  of(
    "wagon",
    "{name} arrived in {town} with one more passenger than it stopped for.",
    "The tracks of {it} have been found on a road that it never took.",

    "{name} has a false floor that its new owner has not yet found.",
    "Bandits stop everything on the road to {town} except {it}.",
    "The driver of {it} has been paid to take the long way and not look back.",
  ),
]);
