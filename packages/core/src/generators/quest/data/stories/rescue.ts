import type { Story } from "../types";

export const rescue: readonly Story[] = [
  {
    titles: ["The Price Goes Up", "Ransom", "Proof of Life"],
    villain: "kidnapper",
    captive: true,
    trouble: [
      "{Who} paid the ransom for {their} {kin} {victim} {span} ago. {Culprit} kept the money and sent back a larger figure.",
      "{Culprit} took {victim} off the street in daylight, mistaking {k_them} for someone rich. {Who} is {k_their} only family and cannot raise a tenth of the ransom.",
    ],
    fetch: ["strongbox", "The one thing {villain} would trade a prisoner for is {v_their} own strongbox, which is kept at {there}."],
    kill: "The hired help at {there} would let the prisoner go tomorrow if they were not so afraid of {villain}.",
    escort: ["victim", "A cook who delivers to {there} has seen {victim} alive, and says that the guards drink."],
    discovery: ["hidden cell", "The <watch|marshals> will raid {there}, but only if someone can first say exactly where the cell is."],
    plea: "I have nothing left to sell. They sent me a lock of {victim's} hair, and said that next time it won't be hair.",
    outcome: "{Victim} is asleep upstairs. I keep going up to check.",
  },
];
