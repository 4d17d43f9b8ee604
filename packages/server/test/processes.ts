// The built command, in processes that end with the test.
import { onTestFinished } from "vitest";
import { pcg } from "../../../test/support/cli";
import { visitorOf } from "../../../test/support/studio";

async function runUntil(ready, args, env) {
  const running = pcg(args, { env });
  const stop = (signal) => running.child.kill(signal) && running;
  onTestFinished(() => stop("SIGKILL") || undefined);
  let said = "";
  const found = await new Promise((resolve, reject) => {
    running.child.stderr.on("data", (chunk) => {
      said += chunk;
      if (ready.test(said)) resolve(ready.exec(said));
    });
    running.then(() => reject(new Error(said)));
  });
  return { found, stop, said: () => said };
}

export async function runStudio({ dataDir, env }, moreEnv = {}) {
  const args = ["studio", "--port", "0", ...(dataDir ? ["--data-dir", dataDir] : [])];
  const { found, stop } = await runUntil(/running at (\S+)\n/, args, { ...env, ...moreEnv });
  const url = found[1];
  return { url, stop, as: ({ cookie }) => Object.assign(visitorOf(url), { cookie }) };
}

export const runWorker = ({ env }, moreEnv = {}) => runUntil(/Working on the jobs/, ["worker"], { ...env, ...moreEnv });
