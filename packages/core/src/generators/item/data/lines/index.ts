import { type Pool, table } from "../../../../text/table";

const none = table([{ when: { topic: "custom" }, text: "{It} {~be} marked by {value}." }]);
export const LINES: Readonly<Record<string, readonly Pool[]>> = {
  ...Object.fromEntries(
    "condition element_sign goods_sign charm_sign curse_sign property origin decoration motif_line size heft style palette taste period grade purity technique method"
      .split(" ")
      .map((name) => [name, none]),
  ),
  ...Object.fromEntries("use source making appraisal afterward hook flawed batch marked".split(" ").map((name) => [name, table(["{It} came from {town}."])])),
  who: table(["{a calling} named {owner}"]),
  feature: table(["plainly made"]),
  opening: table(["{One}, {value}."]),
};
