import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const PCG = fileURLToPath(new URL("../../bin/pcg.js", import.meta.url));

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const whole = (value) => Math.round(value).toLocaleString("en-US");

/** Runs Node to its end, with the output thrown away. Gives the milliseconds taken, and standard error. */
export function timeNode(args) {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return { ms: performance.now() - started, stderr };
}
