import { table } from "../../../text/table";

/** Why it has this name. Each follows from its first root. */
export const thingOrigin = table([
  "The name invokes {symbol}, an old emblem of {virtue}.",
  "In {town}, {symbol} stands for {virtue}, and the name was chosen with that in mind.",
  "Whoever named the {noun} was thinking of {symbol}, and so of {virtue}.",
  "People hear {symbol} in the name, and think of {virtue}.",
  "Around {town}, the name is a byword for {virtue}.",
  {
    when: { family: "location" },
    text: [
      "The first people here took {symbol} as their sign, meaning {virtue}.",
      "Old maps mark the place with a sign for {symbol}, which stood for {virtue}.",
      "Locals say that the name is about {virtue}, and are short with anyone who takes it literally.",
      "A child born here is supposed to {wish}.",
    ],
  },
  {
    when: { family: ["item", "vehicle"] },
    text: [
      "Its maker dedicated it to {symbol}, for the sake of {virtue}.",
      "The name is a wish that its owner will {wish}.",
      "To its first owner, the name meant {virtue}.",
      "Whoever keeps it is supposed to {wish}.",
    ],
  },
  {
    when: { family: "organization" },
    text: [
      "The founders chose {symbol} to stand for {virtue}.",
      "Recruits are told that the name means {virtue}.",
      "Its members toast {symbol}, by which they mean {virtue}.",
      "The name is a promise that anyone who joins will {wish}.",
    ],
  },
  {
    when: { family: "magical" },
    text: ["Teachers explain it through {symbol}, the usual figure for {virtue}.", "The oldest description files it under {symbol}, meaning {virtue}.", "Its name comes from a verse about {virtue}."],
  },
  {
    when: { family: "creature" },
    text: [
      "Those who first met it were put in mind of {symbol}, and of {virtue}.",
      "Stories about it are really about {virtue}.",
      "It was named for {symbol}, which people in {town} link with {virtue}.",
    ],
  },
  {
    when: { category: "deity" },
    weight: 3,
    text: ["Worshipers know the god through {symbol}, the sign of {virtue}.", "Parents pray to this god that a child will {wish}.", "This is the patron of {virtue}."],
  },
]);

/** For a thing that is named after a person. */
export const founderOrigin = table([
  "It is named for someone from {town}, whose own name stands for {virtue}.",
  "Its namesake lived before {event}, and was named in turn for {symbol}.",
  "Little is known of the namesake, whose own name invokes {symbol}.",
  "The person behind the name took {symbol} as an emblem, meaning {virtue}.",
  "Two families in {town} claim descent from its namesake.",
]);

const of = (category: string | string[], ...text: string[]) => ({ when: { category }, weight: 2, text });
const among = (family: string, ...text: string[]) => ({ when: { family }, text });

/** How the name is used. */
export const thingCustom = table([
  "An older name was dropped after {event}.",
  "Outsiders say it wrongly, and nobody corrects them.",
  "The records of {faction} spell it three different ways.",
  "It began as a nickname and outlived the official one.",
  among("location", "An attempt by {faction} to rename it lasted for one year.", "People from here give the name before their own when they meet abroad.", "Its neighbors have a ruder name for it."),
  among("item", "Dealers in {town} attach the name to any number of fakes.", "By custom the name is told to each new owner by the last.", "It is listed by name in two wills and one confession."),
  among("organization", "Members never use the full name among themselves.", "Using the name without leave earns one warning.", "A splinter group in {town} claims the same name."),
  among("magical", "Students write the name backward in their notes, to be safe.", "Each school claims to have named it first.", "In {town} it is an offense even to teach the name."),
  among(
    "creature",
    "Children in {town} have a counting game that ends on the name.",
    "It is said to turn its head when the name is spoken.",
    "The name is painted over doors, though no one agrees on whether that invites it.",
  ),
  among(
    "vehicle",
    "Renaming it is thought so unlucky that no buyer has tried.",
    "It is the third to carry the name, and nobody mentions the second.",
    "The crew repaint the name before every departure.",
  ),
  of("deity", "Oaths sworn on this name need no witness.", "The name is spoken only on an outward breath.", "Priests use a title instead, and save the name for funerals."),
  of(
    "city",
    "The name is stamped on every weight and measure used in its markets.",
    "Only those born inside the old boundary may add it to their own.",
    "Each district claims to be the spot that the name first meant.",
  ),
  of("village", "Half of the inhabitants use it as a surname.", "The name once belonged to a single farm.", "It is left off most maps, which suits the inhabitants."),
  of("realm", "It first meant only the land within a day of the capital.", "The border provinces use the name only on tax returns.", "Each ruler takes it as a last name on accession."),
  of("fortress", "The garrison shouts it at each change of the watch.", "To have served there is a recommendation in any army.", "Besiegers have twice renamed it in advance."),
  of(
    "tavern",
    "Regulars give directions to everything else from its door.",
    "The sign has been stolen so often that a spare is kept behind the bar.",
    "A deal made under its sign is held to be binding.",
  ),
  of("forest", "Those who work in it do not say the name until they are out again.", "Timber sold under the name fetches double.", "The name covers more ground on old maps than the trees do now."),
  of("mountain", "People on the far side call it something else and think it a different shape.", "Climbers do not use the name until they are down.", "The valleys forecast their weather by it."),
  of(
    "river",
    "It changes name at every border, but this is the one that boat crews use.",
    "Newborns along its banks are washed in it and told its name.",
    "Treaties cite it as a boundary, though it has moved since.",
  ),
  of(
    "dungeon",
    "Its builders called it something more hopeful.",
    "In {town}, saying that someone has gone there means that a debt will not be paid.",
    "The name is scratched at the entrance above a tally that no one has explained.",
  ),
  of(
    "planet",
    "Charts give it a number, which no one born there will answer to.",
    "The first landing party chose the name by a single vote.",
    "It was named from a distance, before anyone knew what it was like.",
  ),
  of("weapon", "Its bearer must say the name aloud before using it, as fair warning.", "It went unnamed until its first battle.", "Veterans use the name for any argument that ends a discussion."),
  of("armor", "Each wearer's name is scratched inside, under its own.", "It has been repaired so often that only the name is original.", "It is lent, never given, and must be returned in person."),
  of("artifact", "Inventories list it under a duller name to discourage thieves.", "Three shrines claim to hold the real one.", "What its makers called it is not known."),
  of(
    "potion",
    "Sellers may use the name only if they follow the old recipe.",
    "Asking for it by name tells the seller more than most buyers intend.",
    "The name has become slang for any unlikely cure.",
  ),
  of("book", "The title comes from its first line, since the cover is lost.", "It is quoted far more often than it is read.", "Owners shelve it under a false title."),
  of("guild", "Work that bears its mark cannot be challenged in court.", "Apprentices may not say the name as their own for seven years.", "It buries its members and pensions their families."),
  of("order", "Members give up their family names and sign with this one.", "The name is the first word of the vow and the last.", "Anyone who asks for shelter in its name must be given a night."),
  of("cult", "Initiates learn that the name has a second meaning, and later a third.", "In public its members call it a burial club.", "The name is never written whole."),
  of(
    "company",
    "The name has been sold twice, along with the debts.",
    "Its name on a contract has ended some disputes before they began.",
    "Former members get credit in {town} on the strength of it.",
  ),
  of(
    "gang",
    "The name was an insult from a magistrate, and they kept it.",
    "Shops that have paid display a small mark of it by the door.",
    "Children in {town} claim to belong, until a real member hears.",
  ),
  of("noble_house", "Those who marry in take the name, whatever their rank.", "Younger branches must spell it differently.", "The name is worth more than the estates, and has been borrowed against."),
  of("spell", "Saying the name is half of the casting.", "It is the first thing that students try unsupervised.", "Duelists consider it effective and ill-mannered."),
  of("ritual", "No debts may be collected while it lasts.", "The youngest person present announces it by name.", "People count their age by how many they have attended."),
  of("curse", "Sufferers' families call it the visitor instead.", "To wish it on someone aloud is grounds for a duel.", "Physicians write only its first letter."),
  of("enchantment", "Makers hide the name somewhere on each piece that carries it.", "It is a customary wedding gift among those who can afford it.", "It has to be renewed by name once a year."),
  of(
    "dragon",
    "It has other names, but answers to this one because it is flattered.",
    "Years in which it was seen are named after it.",
    "Tribute must be addressed correctly, or it is sent back burned.",
  ),
  of("beast", "Hunters use the name only after the hunt.", "Herders blame it for every loss, including those that they sold.", "Its tracks are taken as the sign of a hard season."),
  of("monster", "Parents use the name to get children indoors.", "The name is the last word of the only survivor's report.", "No two descriptions agree on anything but the name."),
  of("spirit", "Households greet it by name when they move in.", "Saying the name three times is thought rude rather than dangerous.", "A place is laid for it once a year."),
  of("mount", "Its breeder gives the name to one animal in each generation.", "It answers to the name only when there is food.", "Its riders are remembered by its name rather than their own."),
  of("ship", "Sailors who have served aboard wear the name as a tattoo.", "Harbor pilots ask a higher fee when they hear it.", "The name board was saved from an earlier wreck."),
  of("airship", "The name is painted on the underside, for the benefit of those below.", "Children along its route run out to shout the name.", "Mooring crews bet on how late it will be."),
  of("starship", "Its computer answers to the name and ignores the registry number.", "Children born aboard take it as their birthplace.", "Traffic controllers know the name and clear extra room."),
  of("wagon", "Settlements on its route reckon the date by its arrival.", "Its drivers speak to it by name on steep hills.", "Every part has been replaced except the name board."),
]);
