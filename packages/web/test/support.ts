// The built studio (dist/web) in a real Chromium, against a real server.
import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { addCookie, launchBrowser } from "../../../test/support/browser";
import { startStudio } from "../../../test/support/studio";
import { chromium, describeWith } from "../../../test/support/tools";

export { PASSWORD } from "../../../test/support/studio";

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 360, height: 740 };
const PATIENCE = 60_000;

/**
 * `describe`, with one server (`options` are `startStudio`'s) and one browser.
 *
 *     describeStudio("The library", {}, (web) => {
 *       test("starts empty", async () => {
 *         const page = await web.open("/library", { as: await web.studio.signUp("Ada") });
 *         await shows(page, "No resources yet");
 *       });
 *     });
 *
 * A test fails if its page throws, logs an error or asks another site for anything. Chromium logs every refused
 * request, so `allow` lists the HTTP statuses that the test expects, and the origins of any stand-ins.
 */
export function describeStudio(title, options, body) {
  describeWith(chromium, title, () => {
    const web = {
      async open(path, { as, viewport = DESKTOP, allow = [] } = {}) {
        const { url } = web.studio;
        const permissions = ["clipboard-read", "clipboard-write"];
        const context = await web.browser.newContext({ baseURL: url, viewport, permissions, reducedMotion: "reduce" });
        context.setDefaultTimeout(PATIENCE);
        if (as) await addCookie(context, url, as.cookie);
        const page = await context.newPage();
        const faults = faultsOf(page, url, allow);
        onTestFinished(async () => {
          await context.close();
          expect(faults).toEqual([]);
        });
        await page.goto(path);
        return page;
      },
    };
    beforeAll(async () => {
      [web.studio, web.browser] = await Promise.all([startStudio(options), launchBrowser()]);
    });
    afterAll(async () => {
      await web.browser?.close();
      await web.studio?.close();
    });
    body(web);
  });
}

function faultsOf(page, origin, allowed) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(`${page.url()} threw ${error.stack}`));
  page.on("console", (message) => {
    const isExpected = allowed.some((status) => message.text().includes(`status of ${status}`));
    if (message.type() === "error" && !isExpected) faults.push(`${message.location().url}: ${message.text()}`);
  });
  page.on("request", (request) => {
    if (![origin, ...allowed].includes(new URL(request.url()).origin))
      faults.push(`${page.url()} asked for ${request.url()}`);
  });
  return faults;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });

/** Waits until `text` can be seen. */
export const shows = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

/** `expect`, asking `read` again until the assertion holds. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE });

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The file that pressing `control` downloads, as `{ name, bytes }`. */
export async function downloadFrom(control) {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), bytes: Buffer.concat(await (await file.createReadStream()).toArray()) };
}

/** Waits until the page has its heading and nothing on it is loading. */
export async function settled(page) {
  await page.locator("h1, h2").first().waitFor({ state: "attached" });
  await page.waitForFunction(() => !document.querySelector("[data-loading]"));
}

/** What axe finds serious or critical on the page as it stands. */
export async function accessibilityFaults(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** How many pixels wider than the window the page is, or the dialog that is open on it. */
export const overflowOf = (page) =>
  page.evaluate(() => {
    const scroller = document.querySelector("[role=dialog]")?.parentElement ?? document.documentElement;
    return scroller.scrollWidth - window.innerWidth;
  });

/** The names on the cards or tiles in `scope`, in order. */
export const titlesIn = (scope) =>
  scope.getByRole("article").evaluateAll((cards) => cards.map((card) => card.ariaLabel));
