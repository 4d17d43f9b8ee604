import { type Arc, drive } from "./arc";

export const exile: readonly Arc[] = [
  {
    event:
      "{Ago}, {name} was banished from {origin} for <fouling the town well|fouling the water plant>, on the word of an inspector named {foe}. {Their} {friend_kin} {friend} packed a bag and came too.",
    toll: "Their mother, left behind, drank the same water and was dead within the month.",
    friend: ["family", "{Friend} gave up a house and an engagement to follow {name}, and has never once brought it up."],
    foe: ["enemy", "{Foe} has been promoted twice on the strength of the case, and cannot afford to have it reopened."],
    secret: "{They} really {~were} there that night, taking a sample. {They} had suspected the water for weeks and told nobody.",
    fear: "That the children of {origin} are still drinking it.",
    drives: [
      drive(
        "knowledge",
        "People there are still falling sick, and {they} {~want} to know what is really in the water.",
        "The answer is at the bottom of a shaft that {they} may not come within a day's travel of.",
        "To learn what poisoned {origin}, since {they} did not.",
        "Get a sealed jar of the water carried to {college}.",
        "{Name} pays the party to bring back one jar of water from {origin}. They find the shaft guarded by people in {foe's} pay.",
      ),
      drive(
        "revenge",
        "{They} {~intend} to see {foe} drink a full cup of that water in public.",
        "The inspector now travels with [two|three|four] guards and a private <cask|tank>.",
        "To make {foe} swallow the stuff that {foe} declared safe.",
        "Find out who supplies {foe's} drinking water.",
        "{Foe} is to speak at a banquet in {home}, and {name} wants the party to swap one jug.",
      ),
    ],
  },
];
