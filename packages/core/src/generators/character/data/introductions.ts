import { table } from "../../../text/table";

/** What they used to do, worded to follow "spent six years". */
export const past = table([
  {
    when: { background: "noble" },
    text: [
      "managing a titled aunt's <estates|holdings>",
      "waiting on a <duchess|dynast> at court",
      "holding a minor title and its leaking <hall|habitat>",
      "being paraded before eligible heirs",
      "serving as companion to a titled uncle",
      "running up debts under a good name",
      "carrying messages between great houses",
      "living as a well-fed hostage in a rival house",
      "presiding over a <manor court|tenants' tribunal>",
      "<hawking and dancing|yacht racing> on an allowance",
      "defending a title in the courts",
      "hosting dinners for a great house",
    ],
  },
  {
    when: { background: "peasant" },
    text: [
      "<hoeing another family's turnips|weeding another family's grow trays>",
      "<cutting peat|cutting ice> by the load",
      "following the harvest from <farm to farm|dome to dome>",
      "keeping goats on bad land",
      "<digging drains|laying irrigation line> for a landlord",
      "picking stones out of a rented field",
      "<burning charcoal|raking compost vats>",
      "milking forty head twice a day",
      "growing <barley|soy> on shares",
      "<driving geese to market|pollinating crops by hand>",
      "<laying hedges|patching greenhouse film>",
      "tending pigs on a tenant farm",
    ],
  },
  {
    when: { background: "scholar" },
    text: [
      "indexing a dead professor's notes",
      "teaching grammar to the children of <wool merchants|shipping executives>",
      "measuring <tides|solar flares> for an almanac",
      "translating tax records from a dead language",
      "cataloging <beetles|spores>",
      "lecturing to a nearly empty hall",
      "<copying manuscripts|restoring corrupted archives>",
      "writing the first third of a history",
      "correcting <star tables|orbital tables>",
      "marking examinations in law",
      "compiling a dictionary as far as the fourth letter",
      "disputing one footnote with a foreign academy",
    ],
  },
  {
    when: { background: "criminal" },
    text: [
      "<clipping coins|cloning pay chips>",
      "keeping lookout for housebreakers",
      "selling the same <horse|shuttle> in different towns",
      "forging travel papers",
      "picking pockets at <hangings|departure gates>",
      "running untaxed <brandy|stimulants>",
      "collecting for a loan shark",
      "passing as a series of long-lost heirs",
      "fixing <dog races|drone races>",
      "stripping <lead from temple roofs|copper from live stations>",
      "driving for a gang of robbers",
      "keeping the books for a gambling den",
    ],
  },
  {
    when: { background: "soldier" },
    text: [
      "<carrying a pike|carrying a rifle> for whoever was paying",
      "garrisoning a fort that nobody attacked",
      "<digging siege tunnels|cutting through hulls with a boarding party>",
      "counting blankets for a quartermaster",
      "scouting ahead of an infantry column",
      "shouting at recruits",
      "<hauling a catapult through mud|loading a deck gun>",
      "standing sentry on a frontier",
      "<riding dispatches|flying dispatches> between generals",
      "carrying stretchers for a regiment",
      "building bridges for an army and burning them afterward",
      "guarding an army's pay chest",
    ],
  },
  {
    when: { background: "merchant" },
    text: [
      "buying <wool|ore> in one town and selling it in the next",
      "keeping the ledgers of a shipping house",
      "selling <ribbon|batteries> from a tray",
      "speculating in <grain|fuel>",
      "leading <mule trains|freight convoys> for a trading company",
      "running a shop that never quite paid",
      "importing <lemons|real coffee>",
      "insuring other people's cargoes",
      "haggling on commission",
      "supplying boots to both sides of a border",
      "chasing a trading firm's bad debts",
      "dealing in secondhand furniture",
    ],
  },
  {
    when: { background: "hermit" },
    text: [
      "living alone in <a sea cave|a dead relay station>",
      "keeping a vow of silence",
      "tending a <beacon|navigation beacon> without a visitor",
      "counting <birds on a bare island|meteors on a bare moon>",
      "living <walled up in a shrine|sealed in a listening post>",
      "avoiding people in <the high pastures|the outer belt>",
      "keeping a <mountain hut|rescue shelter> for travelers who seldom came",
      "living alone on <roots and snails|lichen and condensation>",
      "copying one book over and over in a cell",
      "minding an abandoned mine alone",
      "living with no company but a goat",
      "meditating in a dry cistern",
    ],
  },
  {
    when: { background: "entertainer" },
    text: [
      "walking a rope at <fairs|port carnivals>",
      "acting in a touring company",
      "being sawn in half twice a day in a magic act",
      "<leading a dancing bear|voicing a cartoon bear>",
      "singing for <barge crews|mining crews>",
      "juggling knives outside <inns|transit halls>",
      "prompting actors who drank",
      "telling fortunes in a borrowed accent",
      "playing the villain in a wrestling troupe",
      "drumming for a dance hall",
      "clowning at rich children's parties",
      "eating fire for tips",
    ],
  },
  {
    when: { background: "artisan" },
    text: [
      "<blowing glass|growing lenses>",
      "<casting bells|casting engine bells>",
      "<dyeing cloth blue|dyeing suit fabric>",
      "making <wheels|bearings>",
      "<binding books|etching circuits>",
      "<carving gravestones|engraving memorial plates>",
      "repairing clocks",
      "<stitching saddles|stitching pressure suits>",
      "throwing pots",
      "<shoeing horses|rewinding motors>",
      "building <fiddles|artificial hands>",
      "<cutting roof slates|cutting hull plate>",
    ],
  },
  {
    when: { background: "sailor" },
    text: [
      "<gutting herring on a drifter|scraping ice on a comet tug>",
      "<mending sail|mending solar sail> on the grain run",
      "piloting <barges through sandbanks|barges through debris fields>",
      "cooking for a <whaler's|gas skimmer's> crew",
      "working the pumps of a ship that should have been scrapped",
      "standing night watches on a mail <packet|runner>",
      "<rowing a customs cutter|crewing a customs cutter>",
      "<diving on wrecks|stripping derelicts>",
      "sailing under four different flags",
      "<heaving the lead|calling ranges> on a survey ship",
      "stowing cargo on a <coaster|tramp freighter>",
      "serving as mate to a captain who never left the cabin",
    ],
  },
  { when: { background: "custom" }, text: "living as {a background}" },
]);

/** Opens a story with who they are now. They may be a fugitive or an outlaw, so no line says that they are well known. */
export const introduction = table([
  "{Name} is {a folk} in {home} who {does}.",
  "{Name}, {a folk} who {does}, lives in {home}.",
  "In {home} there is {a folk} named {name}, who {does}.",
  "{A folk} who {does}, {name} has settled in {home}.",
  "These days {name} lives in {home} as {a folk} who {does}.",
  "{Name} has found a place in {home} as {a folk} who {does}.",
  "{A folk} in {home}, {name} {does}.",
  "As {a folk} in {home}, {name} {does}.",
  "The {folk} {name}, who {does}, lives in {home}.",
  "Not far from the center of {home} lives {name}, {a folk} who {does}.",
  "{Name} has put down roots in {home}, as {a folk} who {does}.",
  "{Name} has a room in {home}, and is {a folk} who {does}.",
  "{Name} of {home} is {a folk} who {does}.",
  "{Name} lives in {home}, and is {a folk} who {does}.",
  "Now based in {home}, {name} is {a folk} who {does}.",
  "{Name} can usually be found in {home}, and is {a folk} who {does}.",
  "{Name} has lodgings in {home}, where {they} {~be} {a folk} who {does}.",
  "{Home} is home to {name}, {a folk} who {does}.",
  "Among the residents of {home} is {name}, {a folk} who {does}.",
  "At present {name} is {a folk} in {home} who {does}.",
  "{Name} moved to {home} not long ago, and is {a folk} who {does}.",
  "On a side street in {home} lives {name}, {a folk} who {does}.",
  "{Name} has ended up in {home}, as {a folk} who {does}.",
  "{Name}, who lives on the edge of {home}, is {a folk} who {does}.",
  "{Name} started over in {home} as {a folk} who {does}.",
  "Though not a native of {home}, {name} lives there now, as {a folk} who {does}.",
  "{Name} makes {their} home in {home}, and is {a folk} who {does}.",
]);

/** What they were before. A past that belongs to the event leads into it, so it is told plainly. */
export const formerly = table([
  "In the past {they} spent {years} years {past}.",
  "Earlier in life {they} spent {years} years {past}.",
  "At one time {they} spent {years} years {past}.",
  "{They} previously spent {years} years {past}.",
  "{They} came to this life after {years} years of {past}.",
  "{Their} past includes {years} years of {past}.",
  "Before moving to {home}, {they} spent {years} years {past}.",
  "Behind {them} lie {years} years of {past}.",
  "{They} used to live very differently, and spent {years} years {past}.",
  "When {they} {~were} younger, {they} spent {years} years {past}.",
  {
    unless: { ownPast: true },
    text: [
      "{Their} life has changed a good deal since {their} {years} years of {past}.",
      "{They} seldom {~mention} the {years} years that {they} spent {past}.",
      "{They} still {~have} some habits from {years} years of {past}.",
      "{They} spent {years} years {past}, and {~do} not miss it.",
      "{They} {~be} glad to have left behind {years} years of {past}.",
      "{They} once spent {years} years {past}.",
      "Few of the neighbors know that {they} spent {years} years {past}.",
    ],
  },
  {
    when: { witness: true },
    text: ["At the time of {world_event}, {they} {~were} still {past}.", "{They} {~were} {past} when news came of {world_event}."],
  },
]);

/** Follows a criminal past, for someone in honest work. */
export const reform = table([
  "A narrow escape persuaded {them} to go straight.",
  "{They} gave that up after a night in the cells, and {~have} not gone back.",
  "{They} got out of that life while {they} still could.",
  "A general amnesty let {them} start again with a clean record.",
  "{They} quit when the work began to cost {them} sleep.",
]);

/** Accounts for a rank that their background would not lead a reader to expect. */
export const fortune = table([
  {
    when: { fortune: "fallen" },
    text: [
      "{They} {~were} born into the nobility, but the money ran out and the rank went with it.",
      "{They} {~were} born noble but inherited nothing, and {~have} to work for a living.",
      "{Their} family was noble until its debts were called in, which left {them} with good manners and no income.",
    ],
  },
  { when: { fortune: "slumming" }, text: ["{Their} noble relatives regard this way of life as an embarrassment.", "{They} took up the work by choice, to the horror of a noble family."] },
  {
    when: { fortune: "risen" },
    text: ["{They} {~were} not born to rank, and received a title as a reward from {rulers}.", "{Their} title is a recent one, granted by {rulers} in return for a timely service."],
  },
]);

/** Says where they stand, when their work would suggest otherwise. */
export const standing = table([
  {
    when: { social_class: "peasant" },
    text: [
      "In law {they} {~be} still <bound to a manor|indentured to a farm combine>, and {~owe} it twenty days' labor a year.",
      "The tax rolls list {them} as a <peasant|tenant laborer>, and {subject} has never paid to have that changed.",
    ],
  },
  {
    when: { social_class: "commoner" },
    text: [
      "{Name} holds no rank and rents two rooms over a shop.",
      "In law {they} {~be} a commoner, and {~stand} in line with everyone else.",
      "{Name} pays the common tax and grumbles about it with the neighbors.",
    ],
  },
  {
    when: { social_class: "merchant" },
    text: ["A share in a warehouse gives {them} a vote among the town's merchants.", "{Name} also holds a trading license, and dines with the merchants on the strength of it."],
  },
  {
    when: { social_class: "noble" },
    text: ["{Name} also holds a title, which brings in nothing but invitations.", "A title came to {them} by a side door, and {subject} uses it mainly on officials."],
  },
  {
    when: { social_class: "royalty" },
    text: [
      "By a connection that the palace prefers not to discuss, {they} {~be} [ninth|twelfth|sixteenth] in line to the throne.",
      "{Name} is also a recognized member of the royal house, and must ask leave to travel.",
    ],
  },
  {
    when: { social_class: "outcast" },
    text: [
      "{Name's} name has been struck from the town roll, so {they} cannot sue, vote or be buried there.",
      "Respectable people deal with {them} by the back door and do not greet {them} in the street.",
    ],
  },
  {
    when: { social_class: "clergy" },
    text: ["{Name} has also taken minor orders, and may conduct a funeral if nobody better is near.", "{Name} is ordained as well, and answers to {temple} before any court."],
  },
  { when: { social_class: "custom" }, text: "By rank {they} {~be} counted as {social_class}." },
]);
