import { table } from "../../../text/table";

// Every line is about the game's world. None may read as a claim about a real people.

/** Why the name is given. Each follows from its first root. */
export const personOrigin = table([
  "In {town}, {symbol} stands for {virtue}.",
  "Parents choose this name in the hope that the child will {wish}.",
  "The name invokes {symbol}, an old emblem of {virtue}.",
  "To give this name is to wish aloud that a child will {wish}.",
  "Around {town} the name is a byword for {virtue}.",
  "Whoever picks this name is asking that the child will {wish}.",
  "Its first part refers to {symbol}, a token of {virtue}.",
  "Grandparents press for this name, believing that its bearer will {wish}.",
  "To the families who keep it in use, the name means {virtue}.",
  "A child with this name is expected to {wish}.",
  "Since {event}, the name has come to mean {virtue}.",
  "The blessing that goes with the name is short: may you {wish}.",
  "People hear {symbol} in this name, and think of {virtue}.",
  "According to a saying in {town}, anyone so named will {wish}.",
  {
    when: { genre: "fantasy" },
    weight: 1.3,
    text: [
      "The name is kept for children born {omen}.",
      "Midwives in {town} suggest it for children born {omen}.",
      "Children born {omen} are often given this name.",
      "By custom it goes to those born {omen}.",
      "It once marked children born {omen}, though few now remember why.",
      "Strangers will assume that its bearers were born {omen}.",
    ],
  },
  {
    when: { genre: "scifi" },
    text: [
      "The first settlers brought the name with them, as a reminder of {virtue}.",
      "The birth registry at {town} glosses it as {virtue}.",
      "Ship-born parents pick it hoping that the child will {wish}.",
      "Few who use the name know that it refers to {symbol}, but it still suggests {virtue}.",
    ],
  },
]);

export const unknownOrigin = table([
  "Nobody in {town} can say where the name came from.",
  "The name was first recorded around the time of {event}.",
  "Scholars in {town} disagree about what the name once meant.",
]);

const of = (culture: string, ...text: string[]) => ({ when: { culture, genre: "fantasy" }, weight: 1.5, text });

/** Who bears it, and how it is used. */
export const personCustom = table([
  "Two living relatives never share it, so it passes on only after a funeral.",
  "It fell out of favor after {event} and is only now coming back.",
  "So many children received it after {event} that most go by a nickname.",
  "Shortening it without being invited to is a small insult.",
  "It usually skips a generation.",
  "Outsiders stress the wrong syllable, which is how locals spot them.",
  "Bearers who meet by chance owe each other a meal.",
  "Among members of {faction} it is thought lucky.",
  "The eldest child seldom gets it, since it is saved for the one who seems to need it.",
  "It sounds old-fashioned to anyone under forty.",
  "Foundlings are sometimes given it by whoever takes them in.",
  "Some take it as adults, to mark a recovery or a pardon.",
  "A well-known lullaby rhymes on it, and every bearer is tired of the tune.",
  "It appears eleven times on the memorial to {event}.",
  "Emigrants tend to drop it, and their grandchildren to take it up again.",
  "An aunt or uncle must propose it, since parents who do so are thought boastful.",
  "Twins are never given it, in case the luck is halved.",
  "A bearer who disgraces it can be asked by the others to use another.",
  "It is whispered to the newborn before anyone else may hear it.",
  "The spelling varies from street to street, and each family is sure of its own.",
  "Those who have it are teased for failing to live up to it.",
  "It became fashionable when {notable} gave it to a godchild.",
  "Friends use only the first half, and the whole name means trouble.",
  "People who marry into the family are tested on how well they say it.",
  {
    when: { lineage: true },
    text: [
      "The second name changes with each generation, so kinship has to be recited.",
      "Leaving off the parent's name amounts to announcing a quarrel.",
      "The parent who is named answers for the bearer's debts until the bearer marries.",
      "Asked who they are, bearers give the parent's name first.",
    ],
  },
  {
    when: { status: "low" },
    weight: 4,
    text: [
      "It is a laborers' name, more often shouted than written.",
      "Poor families like it because it costs nothing to promise.",
      "Servants who have it are often renamed by their employers.",
      "Those who rise in the world tend to trade it for something longer.",
      "It fills whole pages of the debtors' register.",
    ],
  },
  {
    when: { status: "medium" },
    text: [
      "It is common among shopkeepers, who think that it looks well over a door.",
      "Skilled trades hand it down along with the tools.",
      "It suggests a family that pays its bills and wants that known.",
      "Clerks and junior officers often have it.",
    ],
  },
  {
    when: { status: "high" },
    weight: 4,
    text: [
      "Landed families reserve it for the child who will inherit.",
      "A commoner who used it would be thought to be making a claim.",
      "It opens doors in {town} that money does not.",
      "Three great houses each insist that they had it first.",
      "It is written into marriage contracts as the name of the first child.",
    ],
  },
  {
    when: { status: "royal" },
    weight: 4,
    text: [
      "Only the ruling line may use it, and only for one person at a time.",
      "It is taken on accession, and the childhood name is never spoken again.",
      "Subjects who already have it must change it when its bearer takes the throne.",
      "Pretenders always adopt it first.",
      "Laws are dated by the reigns of those who bore it.",
    ],
  },
  {
    when: { genre: "fantasy" },
    text: [
      "It is stitched inside the child's first shirt, where no one can read it.",
      "Priests charge a little extra to bestow it.",
      "It is not spoken at sea or down a mine.",
      "A tree is planted on the naming day, and its health is watched closely.",
      "Ballads give it to the youngest of three, the one who succeeds.",
      "Hedge witches say that curses slide off it.",
    ],
  },
  {
    when: { genre: "scifi" },
    text: [
      "It survives a bad radio link, which has kept it popular with pilots.",
      "Old census software cuts it short, and some families have adopted the error.",
      "It was on the manifest of the first colony ship.",
      "Clones often choose it when they register as individuals.",
      "Station children paint it inside their first helmet.",
      "Voice locks mishear it, so bearers learn to say it slowly.",
      "It is rarely heard far from {town}.",
      "Employers replace it with a number, so it is used only off shift.",
    ],
  },
  of(
    "nordic",
    "It is given on the ninth night, with a gift to fasten it.",
    "The name is cut into the bearer's oar and burned with it.",
    "A skald is paid to work it into a verse before the child can walk.",
    "It is declared at the summer assembly, before witnesses from three farms.",
  ),
  of("celtic", "A foster family confirms it when the child turns seven.", "It is first spoken over running water.", "The clan's bard can list every earlier bearer, and will."),
  of(
    "greek",
    "It is announced on the tenth day, with an olive branch on the door.",
    "A chorus once mocked a bearer on stage, and the line is still quoted.",
    "It is entered on the citizens' roll when the bearer comes of age.",
  ),
  of("roman", "It is carved under a wax mask in the family's front hall.", "A freed servant may take it in gratitude to a patron.", "Candidates for office have it painted on walls in red."),
  of(
    "slavic",
    "Until the first haircut the child goes by an ugly decoy name instead.",
    "It has a dozen pet forms, each for a different degree of affection.",
    "It is told to the house spirit before it is told to the neighbors.",
  ),
  of(
    "japanese",
    "Its brush strokes are counted for luck before it is settled.",
    "One part of it is handed down from a teacher or a lord.",
    "It is written out on the seventh night and hung above the cradle.",
  ),
  of(
    "chinese",
    "Cousins of one generation share a syllable of it, taken from a family poem.",
    "A diviner picks it to supply what the birth hour lacked.",
    "Juniors avoid saying it, and use a courtesy name instead.",
  ),
  of("arabic", "It is given on the seventh day, when alms are weighed out for the poor.", "Poets like it because it closes a line well.", "A guest is not asked for it until the third day of a stay."),
  of("persian", "It is chosen by opening a book of poems at random.", "Storytellers give it to the champion's wiser companion.", "It is read out beside the fire at the new year."),
  of("indian", "Its first sound is set by the star that ruled the birth.", "It is traced in a dish of rice on the twelfth day.", "A teacher may add to it when the bearer's studies are complete."),
  of(
    "egyptian",
    "It is carved in at least two places, since a name that is lost cannot be called in the next life.",
    "The mother keeps a second, secret name in reserve.",
    "Scribes write it in black, never in red.",
  ),
  of(
    "aztec",
    "A reader of the day count approves it, or delays the naming to a better day.",
    "Neighborhood children run through the streets shouting it on the naming day.",
    "It is painted as a small picture above the bearer's head in the town's records.",
  ),
  of("elf", "It is worn for the first century, and then reviewed.", "The full form is sung, and this is only its opening.", "A tree in the home grove is given the same name on the same day."),
  of("dwarf", "It belongs to the clan, which lends it for one lifetime.", "It is struck into the bearer's first tool.", "The clan's ledger records what each earlier bearer made and owed."),
  of("orc", "It must be defended once, in public, before it counts.", "It is roared at the child, who keeps it by not crying.", "A defeated enemy is told it, so as to know whom to blame."),
  of(
    "halfling",
    "It is settled over a dinner that can last for three days.",
    "It comes with a recipe that only its bearers are taught.",
    "Every bearer can explain just how they are related to all the others.",
  ),
  of(
    "gnome",
    "It is the shortest of the bearer's nine names.",
    "It is registered like an invention, with a note of improvements on the last one.",
    "Each relative adds a syllable, and this is what is left after trimming.",
  ),
  of("dragonborn", "It is spoken to the egg daily until the hatching.", "The clan's name is owed respect, but this one has to earn it.", "It is etched on the first scale that the bearer sheds."),
  of(
    "tiefling",
    "Many choose it for themselves on leaving home.",
    "It is never signed in full, for reasons that the family learned the hard way.",
    "It turns up in a very old contract that no one has finished reading.",
  ),
]);
