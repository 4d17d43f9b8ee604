// The facts of the built command, as its help gives them.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { within } from "./facts";

const PCG = fileURLToPath(new URL("../../bin/pcg.js", import.meta.url));

export function commandFacts(words = []) {
  const command = ["pcg", ...words].join(" ");
  const help = execFileSync(process.execPath, [PCG, ...words, "--help"], { encoding: "utf8" });
  const operands = help.split("\n")[0].match(/<[^>]+>|\[(?!options\])[^\]]+\]/g) ?? [];
  const flags = [...help.matchAll(/^ {2}((?:-\w, )?--\S+)(?: ([<[]))?/gm)].flatMap(([, names, value]) =>
    names.split(", ").map((name) => `${command} ${name}${{ "<": " VALUE", "[": " [VALUE]" }[value] ?? ""}`),
  );
  const names = [...(/^Commands:\n((?: .*\n)+)/m.exec(help)?.[1] ?? "").matchAll(/^ {2}(\w[\w-]*)/gm)];
  return [
    within(`${command} requires`, operands.filter((operand) => operand.startsWith("<")).keys()),
    `${command} operands ≤ ${operands.some((operand) => operand.includes("...")) ? Infinity : operands.length}`,
    ...flags,
    ...names.flatMap(([, name]) => (name === "help" ? [] : commandFacts([...words, name]))),
  ];
}
