import type { Story } from "../types";

export const mystery: readonly Story[] = [
  {
    titles: ["Letters from the Dead", "The Late Correspondent", "Return to Sender"],
    villain: "forger",
    trouble: [
      "{Who} buried {their} {kin} [two|three|four] years ago. Last month the <letters|messages> started again, in the right <handwriting|voice>, asking for money.",
      "A dead {kin} has been writing home, and knows things that only family should. {Who} has had [five|six|seven] <letters|messages> so far and has answered two.",
    ],
    fetch: ["<letter case|message drive>", "Replies go to a drop at {there}, where the sender keeps {a thing} that should show who is writing."],
    kill: "The trail ends at {there} with {culprit}, who has already knifed one mourner for asking questions.",
    escort: ["courier", "{Witness} delivered every one of them, then took fright and went to ground at {there}."],
    discovery: ["writing desk", "Every one was sent from {there}, where nobody is supposed to live."],
    plea: "I closed the coffin myself. I know it can't be true, and I still wait for the next one.",
    outcome: "A stolen diary and a good ear, that's all it was. Eleven other families were getting them too. I almost wish I hadn't asked.",
  },
];
