import type { Story } from "../types";

export const exploration: readonly Story[] = [
  {
    titles: ["The Blank on the Map", "The Last Sheet", "Unfinished Survey"],
    trouble: [
      "{Who} has inherited a survey of the whole district, complete but for one sheet. {Their} {kin} spent [twenty|thirty] years on it and died with that corner still blank.",
      "One blank patch spoils the finest map ever made of these parts. {Who} promised a dying {kin}, who drew the rest, that it would not be published with a hole in it.",
    ],
    fetch: ["field book", "The missing measurements are in a field book that was dropped at {there} on the final trip."],
    kill: "The blank is {there}, and the reason for it is {a beast} that chased off three survey parties.",
    escort: ["surveyor", "{Witness} has offered to measure the missing part, which is {there}."],
    discovery: ["last survey marker", "The work stopped at a marker somewhere in {there}, and its position would tie all the other figures together."],
    plea: "It's a patch the size of my thumb. My {kin} used to cover it with a cup when visitors came.",
    outcome: "The last sheet goes to the <engraver|publisher> tomorrow, with my {kin's} name on it and yours in the margin.",
  },
];
