// The command from start to exit, taking turns with a Node process that does nothing.
import { median, PCG, timeNode } from "./support/measure.js";

const RUNS = 41;

export default async function startup() {
  // Reading extra certificates slows every Node process alike, which would flatter the ratio.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const [empty, ours] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    empty.push(timeNode(["-e", ""]).ms);
    ours.push(timeNode([PCG, "generate", "names"]).ms);
  }
  const ratio = median(ours) / median(empty);
  return [
    {
      measure: "`pcg generate names`, start to exit",
      value: `${median(ours).toFixed(0)} ms, ${ratio.toFixed(2)} ×`,
      target: `≤ 2 × an empty Node process: ${median(empty).toFixed(0)} ms`,
      met: ratio <= 2,
    },
  ];
}
