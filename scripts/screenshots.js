// Takes the pictures of the README, the manual and the landing page from the real studio: npm run screenshots
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createForge } from "../dist/index.js";
import { addCookie, launchBrowser } from "../test/support/browser.ts";
import { startStudio } from "../test/support/studio.ts";

const SEED = "cinder";
const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

async function pictureLoot(page) {
  const field = (label) => page.getByLabel(label, { exact: true });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.goto("/lootcrafter");
  await field("Seed").fill(SEED);
  await field("Item Type").selectOption("weapon");
  await field("Quantity").fill("4");
  await press("Vary Rarity");
  for (const rarity of ["epic", "legendary"]) await field("Rarity").selectOption(rarity);
  for (const rarity of ["Common", "Uncommon"]) await press(`Remove ${rarity}`);
  await press("Vary Level Requirement");
  await field("Weight (lbs)").fill("");
  await press("Generate Items");
  await page.getByRole("article").first().waitFor();
  await field("Seed").scrollIntoViewIfNeeded();
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: at("docs/images/studio.png") });
  await page.screenshot({ path: at("packages/web/public/showcase.jpg"), quality: 80 });
}

async function pictureProject(page, user) {
  const body = { name: "Ashfall", description: "A mining country under a volcano that never quite stops." };
  const projectId = (await user.request("POST /v1/projects", { body })).data.id;
  const make = (kind, quantity, vary) => user.generate(kind, { seed: SEED, config: { quantity }, vary }, { projectId });
  await make("characters", 5);
  await make("items", 20, { level_requirement: { from: 1, to: 20 } });
  await make("quests", 8);
  await page.goto(`/projects/${projectId}?tab=links`);
  await page.getByRole("figure").waitFor();
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: at("docs/images/project.png") });
}

async function pictureWorld() {
  const forge = createForge({ env: {} });
  const { resources, related } = await forge.generate("worlds", {
    text: "a cold archipelago of whaling towns",
    seed: 7,
  });
  writeFileSync(at("docs/images/world.png"), (await forge.export([...resources, ...related], "png")).content);
}

await pictureWorld();
const studio = await startStudio();
const browser = await launchBrowser();
try {
  const user = await studio.signUp("Designer", "designer@example.com");
  const context = await browser.newContext({
    baseURL: studio.url,
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
  });
  context.setDefaultTimeout(120_000);
  await addCookie(context, studio.url, user.cookie);
  const page = await context.newPage();
  await pictureLoot(page);
  await pictureProject(page, user);
} finally {
  await browser.close();
  await studio.close();
}
