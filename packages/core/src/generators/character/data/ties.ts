import { table } from "../../../text/table";

/** A relationship beyond the two in their story. `{other}` may be one of the cast, so no line gives them a trade or a past. */
export const tie = table([
  {
    when: { tie: "ally", minors: false },
    text: [
      "{Other} holds {name's} spare key and a letter to be opened if {they} {~go} missing.",
      "{Other} passes on whatever is being said about {foe}, and takes payment in dinners.",
      "{Other} once sat up [two|three|four] nights with {name} through a fever, and neither has mentioned it since.",
      "{Other} thinks that {name's} plans are foolish, and has turned up for every one of them.",
      "{Other} and {name} have lent each other the same {sum} so often that neither knows whose it is.",
      "{Other} has a grievance of long standing against {foe}, and compares notes with {name} once a month.",
      "{Other} was the first person in {home} to ask {name} to dinner, and still does every week.",
      "{Other} checks {name's} letters before they are sent, and takes out the worst parts.",
      "{Other} and {name} were once stuck near {far} for [six|nine|eleven] days, and came back still speaking.",
    ],
  },
  {
    when: { tie: "enemy", minors: false },
    text: [
      "{Other} reports {name's} movements to {foe}, and would do it for nothing.",
      "{Other} lost {sum} by following {name's} advice, and means to get it back in some form.",
      "{Name} once corrected {other} in public, and was right. It has not been forgiven.",
      "{Other} has lodged [five|seven|eleven] complaints against {name}, and is drafting another.",
      "{Other} blames {name} for what {friend} has been through, and says so to anyone.",
      "{Name} gave evidence against a friend of {other's}, and has been finding dead rats on the step ever since.",
    ],
  },
  {
    when: { tie: "neutral", minors: false },
    text: [
      "{Other} is on good terms with both {name} and {foe}, and carries messages without comment.",
      "{Other} and {name} have played the same board game weekly for years, and know almost nothing about each other.",
      "{Other} has heard both sides of the business with {foe}, and declines to have an opinion.",
      "{Other} and {name} trade small favors and keep the count exactly even.",
      "{Other} is holding a box for {name}, at a monthly rate, and has never asked what is in it.",
      "{Other} and {name} share a wall and a dispute about a drain, conducted with great courtesy.",
    ],
  },
  {
    when: { tie: "family", minors: false },
    text: [
      "{Other} is a cousin who writes every month to ask when {name} will give all this up.",
      "{Other}, a cousin, inherited half of a house with {name}. Neither will sell or mend the roof.",
      "{Other} is the only relative who still sets a place for {name} on holidays.",
      "{Other} is a cousin who tells the rest of the family that {name} is doing very well.",
      "{Other}, a relative on {their} mother's side, has borrowed from {name} [twice|three times] and is working up to asking again.",
      "{Other} keeps the family's papers, and has found something in them that {name} ought to see.",
    ],
  },
  {
    when: { tie: "romantic" },
    text: [
      "{Other} has agreed to marry {name} once the business with {foe} is over, and has begun asking for a date.",
      "{Other} and {name} have ended it [twice|three times|four times], and each still has the other's key.",
      "{Other} and {name} have been courting by letter for a year, and are shy in person.",
      "{Other} loves {name}, and is tired of coming second to an old trouble.",
      "{Other} and {name} believe that nobody knows about them. All of {home} knows.",
      "{Name} walks {other} home every evening, by a route that has been getting longer.",
    ],
  },
  {
    when: { tie: "mentor", minors: false },
    text: [
      "{Other} taught {name} how to get on in {home}, and still corrects {them} in company.",
      "{Other} took {name} in hand at the worst of it, and set {them} one small task a day.",
      "{Other} answers {name's} long letters with one line, usually a question.",
      "{Other} taught {name} to wait before acting, and considers the lesson unfinished.",
      "{Name} brings every plan to {other}, who has so far approved of one.",
    ],
  },
  {
    when: { tie: "rival", minors: false },
    text: [
      "{Other} and {name} have been after the same rooms, the same table and the same compliments for years.",
      "{Other} has beaten {name} at the yearly games in {home} [three|four|five] times running, by less each time.",
      "{Other} is courting the favor of {notable}, and so is {name}. Each keeps track of the other's visits.",
      "{Other} has bet {sum} that {name} will never get the better of {foe}, and asks after {their} progress warmly.",
      "{Other} tells {name's} best story as a personal experience, and tells it better.",
    ],
  },
  {
    when: { tie: "subordinate", minors: false },
    text: [
      "{Other} runs {name's} errands, and has worked out far more than {name} has explained.",
      "{Other} covers for {name} during {their} absences, and is keeping count.",
      "{Other} takes {name's} orders to the letter, especially the badly worded ones.",
      "{Other} is working off a debt to {name}, and has been in no hurry since it was nearly paid.",
      "{Other} answers to {name}, and has turned down better money from {foe} without mentioning it.",
    ],
  },
  { when: { tie: "custom" }, text: ["{Other} and {name} have a tie that both would name the same way: {custom_tie}."] },
  // Where either is a child.
  {
    when: { tie: "ally", minors: true },
    text: [
      "{Other} and {name} save each other a seat and the better half of anything sweet.",
      "{Other} is always pleased to see {name}, and takes {their} side without asking what happened.",
      "{Other} and {name} have a private signal for when {foe} is coming.",
    ],
  },
  { when: { tie: "enemy", minors: true }, text: ["{Other} cannot stand {name}, and the feeling is loudly returned.", "{Other} blames {name} for a broken window, and will not let it go."] },
  { when: { tie: "neutral", minors: true }, text: ["{Other} and {name} pass each other every morning and exchange a solemn stare.", "{Other} knows {name} by sight and always gets the name wrong."] },
  {
    when: { tie: "family", minors: true },
    text: ["{Other} is a cousin, and is seated next to {name} at every family meal.", "{Other} is a relative, and everyone says that {name} has the same chin."],
  },
  { when: { tie: "mentor", minors: true }, text: ["{Other} is teaching {name} the names of things, a few each day.", "{Other} lets {name} watch the work, and explains it as if to a colleague."] },
  { when: { tie: "rival", minors: true }, text: ["{Other} and {name} compete for {friend's} attention, by fair means and otherwise.", "Whatever {other} has, {name} wants one too."] },
  {
    when: { tie: "subordinate", minors: true },
    text: ["{Other} does whatever {name} demands, and cannot explain how this came about.", "{Other} fetches and carries for {name}, and is paid in buttons."],
  },
]);
