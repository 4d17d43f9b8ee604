import { table } from "../../../../text/table";
import { FANTASY, GEAR, GOODS, SCIFI } from "./topics";

export const HOOKS = {
  /** A hook names nobody from the story, so that either can be drawn again alone. */
  hook: table([
    "{A tradesman} in {elsewhere} claims to be the rightful owner, and has papers that look almost right.",
    "Someone has been asking for {them} by description at every {tavern} in {town}.",
    "{An official} in {elsewhere} needs {them} as evidence, and the hearing is in {few} days.",
    "{Notable} has offered twice the market price, on condition that nobody is told.",
    "Agents of {faction} have orders to recover {them}, and have not been told why.",
    "{It} {~appear} on a list of goods lost with {a vehicle} that was never found.",
    "A reward for {them} is posted in {elsewhere}, and has been raised twice this month.",
    "{A tradesman} in {elsewhere} is serving {few} years for stealing {them}, and could be cleared if {it} turned up.",
    "A dealer in {elsewhere} has already sold {them} to two different buyers, and needs to deliver to one.",
    "The last person to ask about {them} left {elsewhere} in a hurry, without collecting a large deposit.",
    "A will read last week in {elsewhere} leaves a house to whoever brings {them} to the lawyer.",
    "{Notable} turned pale on hearing {them} described, and has since hired a bodyguard.",
    {
      when: { group: GEAR },
      text: [
        "An exact twin was found last week beside a body in {elsewhere}.",
        "A dying {tradesman} in {elsewhere} wants to see {them} once more, and will pay with a secret.",
        "Anyone seen with {them} in {elsewhere} will be taken for someone who owes money to {outlaws}.",
        "A slip hidden under the {trim} gives a date next month and an address in {elsewhere}.",
        "{A lord} wants {them} for a collection, and has hired people who do not take refusals.",
        "A child in {elsewhere} has been drawing {them} for months without ever having seen {them}.",
        "A blind beggar in {elsewhere} knows {them} by touch, and has a message for whoever has {them} now.",
        "A wanted poster in {elsewhere} gives a poor likeness of the face and an excellent one of {this_thing}.",
        "A private club in {elsewhere} admits whoever arrives with {them}, and expects that person to know why.",
        "{An official} in {elsewhere} wants to borrow {them} for one night, and will not say what for.",
        "A statue put up in {elsewhere} last year shows {them} exactly, on someone whom nobody can name.",
      ],
    },
    {
      when: { group: "quest" },
      weight: 1.5,
      text: [
        "The last two couriers hired to take {them} to {elsewhere} did not arrive.",
        "One buyer in {elsewhere} will pay to have {them}, and another to see {them} destroyed.",
        "A scholar in {elsewhere} can explain {them}, but is in prison.",
        "A good forgery is already on its way to {notable}.",
        "{A priest} in {elsewhere} has waited {many} years for it, and has about a week to live.",
        "{Notable} will trade a prisoner for it, at a place and hour of the other side's choosing.",
        "Someone has slipped a note under the door of everyone who has held it. The note says only: {elsewhere}.",
        "It must be back in its case in {elsewhere} before the inventory, which is in {few} days.",
        "{Outlaws} have taken {a tradesman's} child in {elsewhere}, and name this as the ransom.",
        "An inquiry in {elsewhere} closes this week for want of evidence, and this is the evidence.",
        "Two people have turned up to collect it, each with the right password.",
        "{An official} in {elsewhere} has sworn in court that it does not exist.",
      ],
    },
    {
      when: { group: GOODS },
      weight: 1.5,
      text: [
        "A buyer in {elsewhere} will take {many} more like it, if the source can be found.",
        "The rest of the shipment is in the hands of {outlaws} outside {elsewhere}.",
        "{A doctor} in {elsewhere} needs exactly this, and cannot wait a week.",
        "A cheap imitation is being sold in {elsewhere}, and the court needs a true sample to compare.",
        "Its lot number belongs to a cargo that the insurers have already paid for as lost.",
        "Something is written inside the {trim}: a plea for help, and an address in {elsewhere}.",
        "Someone is quietly buying up all that there is, and {an official} in {elsewhere} would like to know why.",
      ],
    },
    {
      when: { group: "weapon" },
      weight: 1.5,
      text: [
        "A wound on a body in {elsewhere} could have been made by nothing else, and the body is two days old.",
        "Whoever carries it into {elsewhere} inherits a challenge that has stood for {many} years.",
        "A retired instructor in {elsewhere} knows a technique that works only with this, and has one pupil's worth of time left.",
      ],
    },
    {
      when: { group: "armor" },
      weight: 1.5,
      text: [
        "Veterans in {elsewhere} will follow whoever wears {them}, and have a place in mind.",
        "Half a map has been hidden in {them}. The other half is in a matching piece, last seen in {elsewhere}.",
        "A witness in {elsewhere} will testify only if lent {them} for the walk to court.",
      ],
    },
    {
      when: { group: "jewel" },
      weight: 1.5,
      text: [
        "A wedding in {elsewhere} cannot go ahead without it, and one of the couple is paying for it to stay lost.",
        "It appears in a portrait of {notable}, who denies ever having seen it.",
        "A bank in {elsewhere} holds a box that is opened for whoever wears it, no name asked.",
      ],
    },
    { when: { subtype: "key" }, weight: 8, text: "The building that it belongs to is to be pulled down in {few} days." },
    {
      when: { form: "paper" },
      weight: 3,
      text: [
        "A note in the margin names a meeting place in {elsewhere}, and a date that has not yet come.",
        "A second copy in {elsewhere} differs in one line, and people have died over which is right.",
      ],
    },
    { when: { condition: ["damaged", "broken"], group: [...GEAR, "quest"] }, weight: 6, text: "The one person who could mend {them} lives in {elsewhere}, and has sworn never to work again." },
    { when: { ...FANTASY, fate: "cursed" }, weight: 5, text: "{A priest} in {elsewhere} can lift the curse, but only with the first victim's consent." },
    { when: { ...SCIFI, fate: "cursed" }, weight: 5, text: "An engineer in {elsewhere} can fix the fault, but wants to know who put it there." },
  ]),
};
