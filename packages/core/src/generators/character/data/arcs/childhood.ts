import { MOTIVATIONS } from "../../options";
import { type Arc, type Drive, drive } from "./arc";

/** What a child makes of it. Each is true after any of the events below. */
export const CHILD_DRIVES: readonly Drive[] = [
  drive(
    "power",
    "{They} {~have} decided to become the sort of person whom {foe} has to stand up for.",
    "So far {they} {~command} two smaller children and a dog.",
    "To be too important for anyone to do that to the family again.",
    "Be made leader of the children on {their} street.",
    "{Name} has organized the local children into a spy ring against {foe}, and they have seen something that the party needs.",
  ),
  drive(
    "revenge",
    "{They} {~mean} to make {foe} sorry, and {~have} a list of ways.",
    "Most of them need money or a ladder, and {friend} has hidden the ladder.",
    "To see {foe} as unhappy as {friend} was.",
    "Get into {foe's} house without being seen.",
    "{Name} offers the party {their} entire savings to frighten {foe}. If they refuse, {they} {~go} alone that night.",
  ),
  drive(
    "love",
    "{They} {~want} to hear {friend} laugh the way {friend} used to.",
    "Nothing has worked for longer than a minute, and each letter from {foe} undoes it.",
    "To make {friend} happy again.",
    "Get {friend} a proper birthday present.",
    "{Name} asks the party's help in getting back a keepsake of {friend's}, which is now on {foe's} shelf.",
  ),
  drive(
    "duty",
    "{They} promised to look after {friend}, and took the promise more seriously than anyone intended.",
    "It is hard to guard a person who can send you to bed.",
    "To keep a promise to look after {friend}.",
    "Be awake the next time {foe} comes to the door.",
    "{Name} has been following {friend} at night, and tells the party about a meeting with {foe} that {they} did not understand.",
  ),
  drive(
    "survival",
    "{They} only {~want} to stay where {they} {~be}, with {friend}.",
    "{Foe} has applied to have {them} sent to an institution in {origin}.",
    "Not to be taken away.",
    "Find a hiding place that {foe's} people do not know.",
    "The party finds {name} hidden in their baggage, half a day out of {home}, with {foe's} people not far behind.",
  ),
  drive(
    "knowledge",
    "{They} {~want} to be told the whole story, including the part that makes the adults lower their voices.",
    "{Friend} always says next year, and keeps the papers in a locked box.",
    "To find out what the adults are leaving out.",
    "Get the locked box open.",
    "{Name} has taken a document from {friend's} box and asks the party what the long words mean. It is signed by {foe}.",
  ),
  drive(
    "redemption",
    "{They} once answered a friendly question from {foe}, and {~believe} that everything since is {their} fault.",
    "Nobody has told {them} otherwise, because nobody knows that {they} {~think} so.",
    "To make up for having talked to {foe}.",
    "Do something so useful that it cancels out.",
    "{Name} has gone to {foe} to offer {themself} in exchange for putting things back, and {friend} begs the party to hurry.",
  ),
  drive(
    "wealth",
    "{They} {~have} concluded that it would not have happened to rich people, and {~be} saving up.",
    "The jar holds about the price of a pie, and {friend} sometimes has to borrow from it.",
    "To have enough money that {friend} can stop worrying.",
    "Fill the jar.",
    "{Name} sells the party something shiny that {they} found behind {foe's} house. It is worth far too much.",
  ),
];

const HOPES: Readonly<Record<string, string>> = {
  power: "to grow up too important to be treated that way",
  revenge: "to grow up and settle the account with {foe}",
  love: "to grow up without ever feeling unwanted",
  duty: "to grow up and finish what the family began",
  survival: "to grow up at all",
  knowledge: "to be told the whole truth one day",
  redemption: "to grow up and clear the family's name",
  wealth: "to get every coin that the family is owed",
};

/** An infant's want is held in trust. */
export const INFANT_DRIVES: readonly Drive[] = MOTIVATIONS.map((motive) =>
  drive(
    motive,
    `{They} {~know} nothing of this, but {friend} means {them} ${HOPES[motive]}.`,
    "{Foe} has lately been asking where the child sleeps.",
    `For now, food and {friend}, who means {them} ${HOPES[motive]}.`,
    "Stay within sight of {friend}.",
    "{Friend} puts {name} into the party's arms, names an address in {origin}, and goes out to delay {foe}.",
  ),
);

const childhood = (event: string, toll: string | undefined, friend: string, foe: string, secret: string, fear: string): Arc[] => [
  { event, toll, friend: ["family", friend], foe: ["enemy", foe], secret, fear, drives: CHILD_DRIVES },
];

/** What happened to the household, by backstory element. `{friend}` is the adult who is raising them. */
export const CHILD_ARCS: Readonly<Record<string, readonly Arc[]>> = {
  tragic_loss: childhood(
    "{Their} parents died last year when a <ferry|shuttle> that {foe} had overloaded <turned over|broke up>. {Their} {friend_elder} {friend} took {them} in.",
    undefined,
    "{Friend} never planned on a child, and is learning from the neighbors.",
    "{Foe} wants the family to sign a paper saying that it was an accident.",
    "The real passenger list is sewn into {their} blanket.",
    "That {friend} will go on a journey.",
  ),
  noble_birth: childhood(
    "{They} {~were} born heir to a great house in {origin}, which a cousin named {foe} has seized. {Their} {friend_elder} {friend} carried {them} out in a laundry basket.",
    "{Their} father held the stairs behind them and was killed there.",
    "{Friend} calls {name} by a pet name in public and by the title at bedtime.",
    "{Foe} holds the house only for as long as {name} stays missing.",
    "The family seal is inside {their} oldest toy.",
    "People in the colors of the old house.",
  ),
  humble_origins: childhood(
    "{They} {~were} born in one rented room, which the landlord, {foe}, took back last year along with the furniture. {Their} parents went away to find work and left {them} with {their} {friend_elder} {friend}.",
    "{Their} mother died of a cough before she could send for {them}.",
    "{Friend} claims to have eaten already, most evenings.",
    "{Foe} says that the arrears pass to the child, and has it in writing.",
    "The rent was paid. The receipt is folded inside {their} shoe as padding.",
    "A knock at the door early in the morning.",
  ),
  military_service: childhood(
    "{They} {~were} born in a camp of {army}, where an officer named {foe} had {their} mother jailed for refusing an order. {Their} {friend_elder} {friend} came and fetched {them}.",
    "She died in the cells before the appeal was heard.",
    "{Friend} writes to {army} every week, and lets {name} seal the envelope.",
    "{Foe} believes that the written order left the camp with the child.",
    "The order that {their} mother refused is hidden in the lining of {their} coat.",
    "The sound of marching.",
  ),
  magical_accident: childhood(
    "Last year <a spell|a field test> of {foe's} went wrong next door, and small objects have floated around {name} ever since. {Their} {friend_elder} {friend} took {them} in when the rest of the family grew afraid.",
    "{Their} father, who was nearer the wall, did not survive it.",
    "{Friend} has tied down the crockery and says that it is no trouble.",
    "{Foe} regards {name} as a result, and would like {them} back for measurement.",
    "It is getting stronger. Last week it was the bed.",
    "Waking up on the ceiling.",
  ),
  exile: childhood(
    "{Their} family was driven out of {origin} last year on the accusation of a neighbor, {foe}. They were separated on the way, and {name} arrived with only {their} {friend_elder} {friend}.",
    "{Their} older brother died on the journey.",
    "{Friend} sings the songs of {origin} to {name}, quietly, with the window shut.",
    "{Foe} now lives in the family's house, and wants no heir turning up.",
    "The key to the old house hangs on a string under {their} shirt.",
    "Having to leave in the night again.",
  ),
  apprenticeship: childhood(
    "To settle a debt, {their} parents signed a paper promising {them} as a future apprentice to {foe}, whose workshop has a bad name. {Their} {friend_elder} {friend} took {them} away before it could be enforced.",
    "{Their} older sister, promised the same way, died in that workshop.",
    "{Friend} has told three different stories about whose child {name} is.",
    "{Foe} has the paper and a lawyer, and is in no hurry.",
    "The paper gives the wrong birth date, which would void it if anyone noticed.",
    "The smell of the workshop.",
  ),
  divine_calling: childhood(
    "Every <bell|alarm> in {origin} rang by itself when {they} {~were} born, and a priest named {foe} claimed {them} for {temple}. {Their} {friend_elder} {friend} refused to hand {them} over, and the family lost its home for it.",
    "{Their} mother was crushed in the crowd that came to see.",
    "{Friend} insists that {name} is a perfectly ordinary child, a little too often.",
    "{Foe} has a small throne ready, and sends sweets.",
    "It has happened twice more since, both times when {they} cried.",
    "Strangers who kneel.",
  ),
};
