// A million names through the command, as JSON Lines.
import { PCG, timeNode, whole } from "./support/measure.js";

const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

function run(quantity) {
  const args = ["generate", "names", "-n", String(quantity), "--seed", "1", "--format", "jsonl"];
  const { ms, stderr } = timeNode(["--import", REPORT_PEAK, PCG, ...args]);
  return { ms, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 };
}

export default async function million() {
  const [quarter, all] = [run(250_000), run(1_000_000)];
  const growth = all.ms / quarter.ms;
  return [
    {
      measure: "1,000,000 names as `jsonl`, peak memory",
      value: `${whole(all.megabytes)} MB`,
      target: "< 400 MB",
      met: all.megabytes < 400,
    },
    {
      measure: "Their time, against 250,000",
      value: `${(all.ms / 1000).toFixed(1)} s, ${growth.toFixed(1)} ×`,
      target: "Linear: 4 ×, and at most 5 ×",
      met: growth <= 5,
    },
  ];
}
