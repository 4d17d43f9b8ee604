import type { Story } from "../types";

export const revenge: readonly Story[] = [
  {
    titles: ["The Third Payment", "Paid in Full", "Protection Money"],
    villain: "<bandit chief|racket boss>",
    trouble: [
      "{Who} paid {culprit} for protection twice this year. When the third payment was [a day|two days] late, {villain} burned the house down anyway.",
      "Two payments to {culprit} were supposed to keep one roof safe. {Who} still has the receipts, and [has slept in a shed|has lodged with neighbors] since the fire.",
    ],
    fetch: ["collection book", "The collection book lists every household {villain} squeezes, and it is kept at {there}."],
    kill: "{Villain} expects the arrears delivered to {there}, and will open the door to whoever brings them.",
    escort: ["debt collector", "{Witness} refused to light the fire, and is hiding at {there} until it is safe to say who did."],
    discovery: ["hoard", "Years of takings are hidden somewhere at {there}, and without them {villain} cannot pay a single thug."],
    plea: "I paid. That's what I can't get past. I paid, and I stood in the street and watched it burn.",
    outcome: "Nobody came collecting this morning. The whole street stood at their doors, waiting, and nobody came.",
  },
  {
    titles: ["Left for Dead", "The Cut Rope", "An Equal Share"],
    villain: "<treasure hunter|salvage captain>",
    trouble: [
      "{Who} once went halves on a salvage trip with {culprit}. {Villain} sent the haul up first and then cut the <rope|tether>.",
      "It took [three|four|five] days to crawl out of the shaft where {culprit} left {v_their} partner to die. {Who} was that partner, and still limps.",
    ],
    fetch: ["<jeweled reliquary|navigation core>", "The best of that haul, {a thing}, has never been sold and is on show in {villain's} den at {there}."],
    kill: "{Villain} is now working {there} with a new partner, who has not been told how the last one left.",
    escort: ["winch hand", "{Witness} saw it done, and has been kept on at {there} ever since, where {villain} can watch {w_them}."],
    discovery: ["hidden haul", "The haul was too famous to sell, so {villain} hid it at {there}, where it would prove the whole story."],
    plea: "I heard the blade going through the line. It took a while. There was plenty of time for second thoughts.",
    outcome: "The leg hurts as much as ever. But I slept last night without dreaming of that shaft.",
  },
];
