import { onTestFinished } from "vitest";

const DISPATCHER = Symbol.for("undici.globalDispatcher.1");

/** Shortens the five minutes after which Node's fetch hangs up on a silent server. Gives a silence that outlasts it. */
export async function shortenPatience() {
  // Node makes its dispatcher at the first fetch.
  await fetch("data:,");
  const usual = globalThis[DISPATCHER];
  globalThis[DISPATCHER] = new usual.constructor({ headersTimeout: 1, bodyTimeout: 1 });
  onTestFinished(() => {
    globalThis[DISPATCHER] = usual;
  });
  return () => new Promise((resume) => setTimeout(resume, 2500));
}
