import type { Story } from "../types";

export const political: readonly Story[] = [
  {
    titles: ["The Dead Vote Early", "A Full Turnout", "The Count"],
    villain: "<alderman|councillor>",
    trouble: [
      "{Culprit} won the last election by [forty|sixty|ninety] votes. {Who} has since found most of those voters, in the <graveyard|register of deaths>.",
      "{Who} helped count the ballots this year and came across one from {their} own dead {kin}. Like [eighty|a hundred] others in the same ink, it was for {culprit}.",
    ],
    fetch: ["true ballot box", "The true ballot box was swapped on the night and taken to {there}, still sealed."],
    kill: "Faced with a recount, {villain} had the returning officer murdered and withdrew to {there} with a private guard.",
    escort: ["polling clerk", "{Witness} filled in the false ballots and will swear to it, but dares not leave {there}."],
    discovery: ["ballot press", "The false ballots were printed at {there}, and {rulers} will not order a recount until someone has seen the press."],
    plea: "I don't even care who wins. I care that the dead were dragged out to do it.",
    outcome: "There's to be a new vote, with the register read aloud first. Only the living this time.",
  },
];
