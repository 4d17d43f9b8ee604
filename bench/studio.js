// How long a person waits in a library of 10,000 names, in Chromium, from the click or keystroke to the new tiles.
import { chromium } from "playwright-core";
import { median, whole } from "./support/measure.js";
import { call, signUp, withService } from "./support/service.js";

const RESOURCES = 10_000;
const ROUNDS = 7;
const MOST_MS = 500;

async function fillLibrary({ url }, headers) {
  const body = { module: "names", seed: 1, save: true, config: { quantity: RESOURCES } };
  let job = (await call(`${url}/v1/jobs`, { headers, body })).data;
  while (!job.ended_at) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    job = (await call(`${url}/v1/jobs/${job.id}`, { headers })).data;
  }
  if (job.done !== RESOURCES) throw new Error(`The library was not filled: ${job.error?.message}`);
}

/** Runs in the page: turns a page, or with `word` searches, and waits for the first tile to change. */
function timeToNewTiles(word) {
  const first = () => document.querySelector("article")?.ariaLabel;
  const [before, started] = [first(), performance.now()];
  if (word) {
    const box = document.querySelector("main input[type=search]");
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(box, word);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  } else document.querySelector("nav[aria-label=Pages] button:last-child").click();
  return new Promise((resolve) => {
    const look = () => (first() === before ? requestAnimationFrame(look) : resolve(performance.now() - started));
    look();
  });
}

export default () =>
  withService(async ({ studio }) => {
    const server = await studio();
    const headers = await signUp(server, "reader");
    await fillLibrary(server, headers);
    const oldest = (await call(`${server.url}/v1/resources?sort=oldest&limit=${ROUNDS}`, { headers })).data;
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
    try {
      const page = await browser.newPage({ extraHTTPHeaders: headers });
      await page.goto(`${server.url}/library/names`);
      await page.getByText(`${whole(RESOURCES)} of ${whole(RESOURCES)} names`).waitFor();
      const rows = [];
      for (const [measure, words] of [
        ["Next page", oldest.map(() => "")],
        ["Search, with its 200 ms wait for typing to pause", oldest.map(({ name }) => name)],
      ]) {
        const times = [];
        for (const word of words) times.push(await page.evaluate(timeToNewTiles, word));
        const ms = median(times);
        rows.push({
          measure: `${measure}, in ${whole(RESOURCES)} names`,
          value: `${whole(ms)} ms`,
          target: `${MOST_MS} ms`,
          met: ms <= MOST_MS,
        });
      }
      return rows;
    } finally {
      await browser.close();
    }
  });
