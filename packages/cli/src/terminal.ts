import type { Warning } from "@pcg-forge/core";
import type { Progress } from "@pcg-forge/sdk";

/** Text from a user's file or a model, with the codes that would drive a terminal made visible. */
export const printable = (text: string): string =>
  text.replace(/(?![\n\t])\p{Cc}/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`);

const CLEAR_LINE = "\r\x1b[K";
let progressShown = false;

export function clearProgress(): void {
  if (progressShown) process.stderr.write(CLEAR_LINE);
  progressShown = false;
}

/** Everything that is not data goes to standard error. */
export function say(line: string): void {
  clearProgress();
  process.stderr.write(`${printable(line)}\n`);
}

export function sayWarnings(warnings: readonly Pick<Warning, "message">[]): void {
  for (const { message } of warnings) say(`Warning: ${message}`);
}

/** Data, to standard output. It waits for a slow reader, so that a long run holds little in memory. */
export async function print(data: string | Uint8Array): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  if (!process.stdout.write(data)) await new Promise((resume) => process.stdout.once("drain", resume));
}

const QUIET_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

/** Shows progress on a terminal, once the work has taken long enough to need it. */
export function progressBar(label: string): ((progress: Progress) => void) | undefined {
  if (!process.stderr.isTTY) return undefined;
  let next = Date.now() + QUIET_MS;
  return ({ done, total }) => {
    if (done === total) return clearProgress();
    if (Date.now() < next) return;
    next = Date.now() + REDRAW_MS;
    const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
    process.stderr.write(`${CLEAR_LINE}${bar} ${done}/${total} ${label}`);
    progressShown = true;
  };
}

/** npm passes Ctrl-C on to a child that has already had it from the terminal. */
const ECHO_MS = 300;

/** Aborts at the first Ctrl-C, so that work can stop cleanly. A second one ends the process. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  // The listener stays, because the lock library ends the process as soon as its own is the only one.
  const stop = (signal: NodeJS.Signals): void => {
    first ||= Date.now();
    if (Date.now() - first > ECHO_MS) process.exit(signal === "SIGINT" ? 130 : 143);
    controller.abort();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  return controller.signal;
}
