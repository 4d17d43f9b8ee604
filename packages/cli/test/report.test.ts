import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { openPage } from "../../../test/support/browser";
import { pcg, scratch } from "../../../test/support/cli";
import { make } from "../../../test/support/kind-suite";
import { chromium, describeWith } from "../../../test/support/tools";

const AWKWARD = '<img src=x onerror="document.title=1">&amp;';

async function savedBatch() {
  const vary = { level_requirement: { from: 1, to: 20 }, rarity: ["common", "rare"] };
  const items = await make("items", { quantity: 40 }, { vary });
  Object.assign(items[0], { name: AWKWARD, market_value: 9_000_000 });
  for (const [i, item] of items.slice(1, 8).entries()) item.lore = `It once belonged to Owner${"abcdefg"[i]}.`;
  const cwd = scratch();
  writeFileSync(join(cwd, "loot.json"), JSON.stringify(items));
  writeFileSync(join(cwd, "quests.json"), JSON.stringify(await make("quests", { quantity: 3 })));
  return { cwd, items };
}

test("the report shows rarities, price and power by level, outliers and repeated sentences", async () => {
  const { cwd, items } = await savedBatch();
  const { status, stdout } = await pcg("report loot.json quests.json", { cwd });
  expect([status, stdout.split("\n")[0]]).toEqual([0, "40 items, 3 quests"]);
  expect(stdout).toMatch(/Common +█+ 20\n +Rare +█+ 20/);
  expect(stdout).toMatch(/Item price by level[\s\S]*9,000,000[\s\S]*Item power by level\n.*\n +1–2 +4 /);
  expect(stdout.match(/item_\w{12}/g)).toEqual([items[0].id]);
  expect(stdout).toContain("7× It once belonged to Ownera.");
});

describeWith(chromium, "the report as a page", () => {
  test("draws each item, rings the outlier, and shows a user's text as text", async () => {
    const { cwd } = await savedBatch();
    await pcg("report loot.json --out report.html", { cwd });
    const page = await openPage();
    await page.goto(pathToFileURL(join(cwd, "report.html")).href);
    const prices = page.getByRole("img", { name: "Item price by level" });
    expect([await prices.locator("circle").count(), await prices.locator(".outlier").count()]).toEqual([40, 1]);
    expect(await page.locator("li b").first().textContent()).toBe(AWKWARD);
    expect(await page.locator("img").count()).toBe(0);
  });
});
