import { createForge } from "@pcg-forge/sdk";
import { expect, test } from "vitest";
import {
  accessibilityFaults,
  button,
  describeStudio,
  downloadFrom,
  eventually,
  field,
  link,
  overflowOf,
  PHONE,
  shows,
} from "./support";

const SMALL = { seed: "atlas", config: { size: "small", landform: "coast" } };
const labelsOn = (scope) => scope.getByRole("img", { name: "Map" }).locator(".labels text");
const namesOn = (scope) => labelsOn(scope).allTextContents();

describeStudio("WorldBuilder", {}, (web) => {
  test("draws a fresh world, zooms, hides layers, and carries a town's new name to the map and every text", async () => {
    const ada = await web.studio.signUp();
    const page = await web.open("/worldbuilder", { as: ada });
    await field(page, "Seed").fill("atlas");
    await button(page, "a small tropical island").click();
    await labelsOn(page).first().waitFor();
    const [world] = (await ada.request("GET /v1/resources", { query: { kind: "world", scope: "history" } })).data;
    const partsNow = async () => (await ada.request("GET /v1/resources/:id/parts", { params: world })).data;
    const before = await partsNow();
    const town = before.find(({ id }) => id === world.start_id);

    await page.locator(`.places [data-id="${town.id}"]`).click();
    await eventually(() => page.getByRole("list", { name: "Routes" }).getByRole("listitem").count()).toBe(
      town.routes.length,
    );
    const card = page.getByRole("article", { name: town.name, exact: true });
    await button(card, "Edit text").click();
    await button(card, town.name).click();
    await field(page, "Name").fill("Quern <b>& Sons");
    await page.keyboard.press("Enter");
    await eventually(() => namesOn(page)).toContain("Quern <b>& Sons");
    expect(await namesOn(page)).not.toContain(town.name);
    const textsIn = (all, name) => JSON.stringify(all).match(new RegExp(`.{0,40}${name}`, "g")) ?? [];
    const after = await partsNow();
    expect(textsIn(after, town.name)).toEqual([]);
    const timesIn = (all, name) => JSON.stringify(all).split(name).length - 1;
    expect(timesIn(after, "Quern")).toBe(timesIn(before, town.name));
    expect(timesIn(after, "Quern")).toBeGreaterThan(1);
    await eventually(() => page.getByRole("article", { name: world.name }).innerText()).toContain("Quern <b>& Sons");

    const widthNow = async () => (await page.locator("[data-sheet]").boundingBox()).width;
    const whole = await widthNow();
    await button(page, "Zoom in").click();
    await eventually(widthNow).toBeGreaterThan(whole * 1.5);
    const frame = page.locator("[data-sheet]").locator("..");
    await frame.hover({ position: { x: 200, y: 200 } });
    const { x } = await page.locator("[data-sheet]").boundingBox();
    await page.mouse.down();
    await frame.hover({ position: { x: 150, y: 200 } });
    await page.mouse.up();
    expect((await page.locator("[data-sheet]").boundingBox()).x).toBeCloseTo(x - 50);
    await button(page, "Labels").click();
    await labelsOn(page).first().waitFor({ state: "hidden" });

    await button(page, "Back to the list").click();
    await button(page, "Timeline").click();
    const told = await page.getByRole("list", { name: "Timeline" }).getByRole("listitem").allInnerTexts();
    const ages = before.filter(({ kind }) => kind === "event").map(({ years_ago }) => years_ago);
    expect(told.map((text) => Number.parseInt(text, 10))).toEqual(ages.sort((a, b) => b - a));

    await button(page, "Export").click();
    await button(page, "PNG").click();
    await page.getByRole("img", { name: "Export preview" }).waitFor();
    const file = await downloadFrom(button(page, "Download File"));
    expect([file.name.slice(-4), file.bytes.subarray(1, 4).toString()]).toEqual([".png", "PNG"]);
  });

  test("a world takes its parts into the library and a project, where a phone can read it", async () => {
    const ada = await web.studio.signUp();
    const { resources, related } = await ada.generate("worlds", SMALL);
    const { data: project } = await ada.request("POST /v1/projects", { body: { name: "Ashfall" } });
    const ids = [resources[0].id];
    expect((await ada.request("POST /v1/resources/save", { body: { ids } })).data.count).toBe(related.length + 1);
    const added = await ada.request("POST /v1/projects/:id/resources", { params: project, body: { ids } });
    expect(added.data.count).toBe(related.length + 1);
    const leader = related.find(({ kind }) => kind === "character");
    const home = related.find(({ id }) => id === leader.home_id);

    const page = await web.open(`/projects/${project.id}?tab=map`, { as: ada, viewport: PHONE });
    await button(page, home.name).click();
    await shows(page.getByRole("list", { name: "Residents" }), leader.name);
    expect(await overflowOf(page)).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.setViewportSize({ width: 1440, height: 900 });
    await page.goto("/library/worlds");
    await page.getByRole("article").getByRole("button", { name: resources[0].name }).first().click();
    await eventually(() => namesOn(page.getByRole("dialog"))).toContain(home.name);
    await button(page, "Close").click();
    expect(await link(page, "Factions").count()).toBe(0);
    await button(page, "More of WorldBuilder").click();
    await link(page, "Factions").click();
    await page.waitForURL("**/factions");
  });

  test.each([
    ["small", "island"],
    ["medium", "archipelago"],
    ["large", "continent"],
    ["medium", "sector"],
  ])("no two labels of a %s %s touch, and an awkward name stays text", async (size, landform) => {
    const forge = createForge({ env: {} });
    const config = { size, landform, genre: landform === "sector" ? "scifi" : "fantasy" };
    const { resources, related } = await forge.generate("worlds", { seed: size, config });
    const awkward = `</text><script>"&'`;
    related.find(({ id }) => id === resources[0].start_id).name = awkward;
    const { content } = await forge.export([...resources, ...related], "svg");
    const page = await web.open("/about");
    const { names, touching, scripts } = await page.evaluate((svg) => {
      const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
      document.body.replaceChildren(root);
      const texts = [...root.querySelectorAll("text")];
      // A text's own box is as tall as its font's tallest accent, so the height is that of the ink.
      const pen = document.createElement("canvas").getContext("2d");
      const boxes = texts.map((text) => {
        const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(text);
        pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
        const [ink, { x, width }, y] = [pen.measureText(text.textContent), text.getBBox(), text.y.baseVal[0].value];
        return [x, y - ink.actualBoundingBoxAscent, x + width, y + ink.actualBoundingBoxDescent];
      });
      const meet = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
      const all = texts.map((text) => text.textContent);
      return {
        names: all,
        touching: boxes.flatMap((a, i) =>
          boxes.flatMap((b, j) => (i < j && meet(a, b) ? `${all[i]} / ${all[j]}` : [])),
        ),
        scripts: root.querySelectorAll("script, parsererror").length,
      };
    }, content);
    expect({ touching, scripts }).toEqual({ touching: [], scripts: 0 });
    const towns = related.filter(({ type }) => ["city", "town", "village"].includes(type)).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining([awkward, ...towns]));
  });
});
