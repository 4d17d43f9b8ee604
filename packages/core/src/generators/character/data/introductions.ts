import { table } from "../../../text/table";

/** What they used to do, worded to follow "spent six years". */
export const past = table([
  { when: { background: "noble" }, text: [
    "managing a titled aunt's <estates|holdings>", "waiting on a <duchess|dynast> at court", "holding a minor title and its leaking <hall|habitat>", "being shown to eligible heirs", "sitting on a council by right of title", "running up debts under a good name",
    "carrying messages between great houses", "living as a well-fed hostage in a rival house", "presiding over a <manor court|tenants' tribunal>", "<hawking and dancing|yacht racing> on an allowance", "defending a title in the courts", "hosting dinners for a great house",
  ] },
  { when: { background: "peasant" }, text: [
    "<hoeing another family's turnips|weeding another family's grow trays>", "<cutting peat|cutting ice> by the load", "following the harvest from <farm to farm|dome to dome>", "keeping goats on bad land", "<digging drains|laying irrigation line> for a landlord", "picking stones out of a rented field",
    "<burning charcoal|raking compost vats>", "milking forty head twice a day", "growing <barley|soy> on shares", "<driving geese to market|pollinating crops by hand>", "<laying hedges|patching greenhouse film>", "sleeping over the pigs on a tenant farm",
  ] },
  { when: { background: "scholar" }, text: [
    "indexing a dead professor's notes", "teaching grammar to the children of <wool merchants|shipping executives>", "measuring <tides|solar flares> for an almanac", "translating tax records from a dead language", "cataloging <beetles|spores>", "lecturing to a nearly empty hall",
    "<copying manuscripts|restoring corrupted archives>", "writing the first third of a history", "correcting <star tables|orbital tables>", "marking examinations in law", "compiling a dictionary as far as the fourth letter", "disputing one footnote with a foreign academy",
  ] },
  { when: { background: "criminal" }, text: [
    "<clipping coins|cloning pay chips>", "keeping lookout for housebreakers", "selling the same <horse|shuttle> in different towns", "forging travel papers", "picking pockets at <hangings|departure gates>", "running untaxed <brandy|stimulants>",
    "collecting for a loan shark", "passing as a series of long-lost heirs", "fixing <dog races|drone races>", "stripping <lead from temple roofs|copper from live stations>", "driving for a gang of robbers", "keeping the books for a gambling den",
  ] },
  { when: { background: "soldier" }, text: [
    "<carrying a pike|carrying a rifle> for whoever was paying", "garrisoning a fort that nobody attacked", "<digging siege tunnels|cutting through hulls with a boarding party>", "counting blankets for a quartermaster", "scouting ahead of an infantry column", "shouting at recruits",
    "<hauling a catapult through mud|loading a deck gun>", "standing sentry on a frontier", "<riding dispatches|flying dispatches> between generals", "carrying stretchers for a regiment", "building bridges for an army and burning them afterward", "guarding an army's pay chest",
  ] },
  { when: { background: "merchant" }, text: [
    "buying <wool|ore> in one town and selling it in the next", "keeping the ledgers of a shipping house", "selling <ribbon|batteries> from a tray", "speculating in <grain|fuel>", "leading <mule trains|freight convoys> for a trading company", "running a shop that never quite paid",
    "importing <lemons|real coffee>", "insuring other people's cargoes", "haggling on commission", "supplying boots to both sides of a border", "chasing a trading firm's bad debts", "dealing in secondhand furniture",
  ] },
  { when: { background: "hermit" }, text: [
    "living alone in <a sea cave|a dead relay station>", "keeping a vow of silence", "tending a <beacon|navigation beacon> without a visitor", "counting <birds on a bare island|meteors on a bare moon>", "living <walled up in a shrine|sealed in a listening post>", "avoiding people in <the high pastures|the outer belt>",
    "keeping a <mountain hut|rescue shelter> for travelers who seldom came", "living alone on <roots and snails|lichen and condensation>", "copying one book over and over in a cell", "minding an abandoned mine alone", "talking to nobody but a goat", "meditating in a dry cistern",
  ] },
  { when: { background: "entertainer" }, text: [
    "walking a rope at <fairs|port carnivals>", "dying nightly in a touring tragedy", "being sawn in half twice a day", "<leading a dancing bear|voicing a cartoon bear>", "singing for <barge crews|mining crews>", "juggling knives outside <inns|transit halls>",
    "prompting actors who drank", "telling fortunes in a borrowed accent", "playing the villain in a wrestling troupe", "drumming for a dance hall", "clowning at rich children's parties", "eating fire for tips",
  ] },
  { when: { background: "artisan" }, text: [
    "<blowing glass|growing lenses>", "<casting bells|casting engine bells>", "<dyeing cloth blue|dyeing suit fabric>", "making <wheels|bearings>", "<binding books|etching circuits>", "<carving gravestones|engraving memorial plates>",
    "repairing clocks", "<stitching saddles|stitching pressure suits>", "throwing pots", "<shoeing horses|rewinding motors>", "building <fiddles|artificial hands>", "<cutting roof slates|cutting hull plate>",
  ] },
  { when: { background: "sailor" }, text: [
    "<gutting herring on a drifter|scraping ice on a comet tug>", "<mending sail|mending solar sail> on the grain run", "piloting <barges through sandbanks|barges through debris fields>", "cooking for a <whaler's|gas skimmer's> crew", "working the pumps of a ship that should have been scrapped", "standing night watches on a mail <packet|runner>",
    "<rowing a customs cutter|crewing a customs cutter>", "<diving on wrecks|stripping derelicts>", "sailing under four different flags", "<heaving the lead|calling ranges> on a survey ship", "stowing cargo on a <coaster|tramp freighter>", "serving as mate to a captain who never left the cabin",
  ] },
  { when: { background: "custom" }, text: "living as {a background}" },
]);

/** Opens a story: who they are now, and what they were. */
export const introduction = table([
  "{Name} is {a folk} in {home} who {does}. Before that {they} spent {years} years {past}.",
  "After {years} years {past}, {name} is now {a folk} in {home} who {does}.",
  "{Home} knows {name} as the {folk} who {does}. Few there have heard about {their} {years} years {past}.",
  "{Name}, {a folk} who {does}, came to {home} after {years} years {past}.",
  "Ask in {home} for the {folk} who {does}, and you will be sent to {name}. {They} used to spend {their} days {past}.",
  "{Name} gave up {past}, and is now {a folk} in {home} who {does}.",
  "{Years} years of {past} left {name} ready for a change. These days {they} {~be} {a folk} in {home} who {does}.",
  "{Name} still has the habits of someone who spent {years} years {past}. Today {they} {~be} {a folk} in {home} who {does}.",
  "In {home} there is {a folk} named {name} who {does}. {They} once spent {years} years {past}.",
  "{Name} seldom mentions {their} {years} years {past}. {Home} knows {them} only as {a folk} who {does}.",
  "Nobody who saw {name} {past} expected {them} to end up in {home}, as {a folk} who {does}.",
  "{Name} went from {past} to life in {home} as {a folk} who {does}.",
  "Most people in {home} have heard of {name}, the {folk} who {does}. {Their} earlier life was spent {past}.",
  "{Name} will talk for an hour about {their} time {past}, and hardly at all about being {a folk} in {home} who {does}.",
  "For {years} years {name} was {past}. Now {they} {~be} {a folk}, based in {home}, who {does}.",
  "{A folk} who {does}, {name} settled in {home} with {years} years of {past} behind {them}.",
  "{Name} does not miss {past}. {They} {~prefer} {home}, where {they} {~be} known as the {folk} who {does}.",
  "It took {name} {years} years to tire of {past}. {They} {~be} now {a folk} in {home} who {does}.",
  "Old acquaintances remember {name} {past}. Newer ones, in {home}, know {a folk} who {does}.",
  "{Name} sometimes dreams of {past} again, and wakes up in {home} as {a folk} who {does}.",
  "Before {home}, {name} put in {years} years {past}. {They} {~have} since become {a folk} who {does}.",
  "{Name} learned about people while {past}, and uses it daily in {home} as {a folk} who {does}.",
  { when: { witness: true }, text: [
    "At the time of {world_event}, {name} was {past}. Today {they} {~be} {a folk} in {home} who {does}.",
    "{Name} was {past} when news came of {world_event}. {They} {~be} now {a folk} in {home} who {does}.",
    "{Name} dates everything from {world_event}, when {they} {~were} still {past}. Now {they} {~be} {a folk} in {home} who {does}.",
    "The year of {world_event} found {name} {past}. This year finds {them} in {home}, {a folk} who {does}.",
    "{Name} missed {world_event} entirely, being busy {past}. {They} {~have} since become {a folk} in {home} who {does}.",
  ] },
]);

/** The same facts, for a story that opened with its event. */
export const afterword = table([
  "For now {name} is {a folk} in {home} who {does}, with {years} years of {past} behind {them}.",
  "In the meantime {name}, who once spent {years} years {past}, is {a folk} in {home} who {does}.",
  "{Home} knows little of this, or of {their} years {past}. There {name} is the {folk} who {does}.",
  "Day to day, {name} is {a folk} in {home} who {does}. It suits {them} better than {past} ever did.",
  "{Name} can be found in {home}, {a folk} who {does} and still tells stories about {past}.",
  "Having given up {past}, {name} gets by in {home} as {a folk} who {does}.",
  "To the neighbors in {home}, {name} is {a folk} who {does} and is said to have spent years {past}.",
  "Until something changes, {name} remains {a folk} in {home} who {does}. {They} would sooner that than go back to {past}.",
]);

/** Says where they stand, when their work would suggest otherwise. */
export const standing = table([
  { when: { social_class: "peasant" }, text: ["In law {they} {~be} still <bound to a manor|indentured to a farm combine>, and {~owe} it twenty days' labor a year.", "The tax rolls list {them} as a <peasant|tenant laborer>, and {they} {~have} never paid to have that changed."] },
  { when: { social_class: "commoner" }, text: ["{They} {~hold} no rank and {~rent} two rooms over a shop.", "In law {they} {~be} a commoner, and {~stand} in line with everyone else.", "{They} {~pay} the common tax and {~grumble} about it with the neighbors."] },
  { when: { social_class: "merchant" }, text: ["A share in a warehouse gives {them} a vote among the town's merchants.", "{They} also {~hold} a trading license, and {~dine} with the merchants on the strength of it."] },
  { when: { social_class: "noble" }, text: ["{They} also {~hold} a title, which brings in nothing but invitations.", "A title came to {them} by a side door, and {they} {~use} it mainly on officials."] },
  { when: { social_class: "royalty" }, text: ["By a connection that the palace prefers not to discuss, {they} {~be} [ninth|twelfth|sixteenth] in line to the throne.", "{They} {~be} also a recognized member of the royal house, and must ask leave to travel."] },
  { when: { social_class: "outcast" }, text: ["{Their} name has been struck from the town roll, so {they} cannot sue, vote or be buried there.", "Respectable people deal with {them} by the back door and do not greet {them} in the street."] },
  { when: { social_class: "clergy" }, text: ["{They} {~have} also taken minor orders, and may conduct a funeral if nobody better is near.", "{They} {~be} ordained as well, and {~answer} to {temple} before any court."] },
  { when: { social_class: "custom" }, text: "By rank {they} {~be} counted as {social_class}." },
]);
