import { expect, test } from "vitest";
import { redesign, roomsOf } from "../../../test/support/dungeons";
import { accessibilityFaults, button, describeStudio, downloadFrom, eventually, overflowOf, PHONE } from "./support";

describeStudio("DungeonArchitect", {}, (web) => {
  test("shows each floor, a room on hover, the route and the locks, and exports a map for players", async () => {
    const ada = await web.studio.signUp();
    const page = await web.open("/dungeonarchitect", { as: ada });
    await button(page, "a flooded crypt, three floors, level 8").click();
    await page.getByRole("img", { name: "Floor 1" }).waitFor();
    const [dungeon] = (await ada.request("GET /v1/resources", { query: { kind: "dungeon", scope: "history" } })).data;
    const parts = (await ada.request("GET /v1/resources/:id/parts", { params: dungeon })).data;
    const nameOf = (id) => parts.find((one) => one.id === id).name;
    const panel = page.getByRole("region", { name: "Room", exact: true });

    await button(page, "Floor 3").click();
    const goal = roomsOf(dungeon).at(-1);
    await button(page, `${goal.number}. ${goal.name}`).hover();
    await eventually(() => panel.innerText()).toContain(goal.description);
    await button(panel, nameOf(dungeon.boss_id)).waitFor();
    await button(page, "Route").click();
    const route = page.getByRole("img", { name: "Route" }).locator("path");
    expect(await route.getAttribute("d")).toMatch(new RegExp(`L${dungeon.goal.x}.5 ${dungeon.goal.y}.5$`));

    const [key] = dungeon.floors[0].spawns;
    await button(page, `A: ${nameOf(key.item_id)}, in room ${key.room}`).click();
    await page.getByRole("img", { name: "Floor 1" }).waitFor();
    await page.getByRole("img", { name: "Graph of locks" }).getByText("Goal").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await button(page, "Export").first().click();
    await button(page, "SVG").click();
    const svg = async () =>
      decodeURIComponent(await page.getByRole("img", { name: "Export preview" }).getAttribute("src"));
    await eventually(svg).toContain(nameOf(key.item_id));
    await button(page, "For Players").click();
    await eventually(svg).not.toContain("data-room");
    const file = await downloadFrom(button(page, "Download File"));
    expect(file.bytes.toString()).not.toContain("data-room");
    await page.keyboard.press("Escape");
    await page.setViewportSize(PHONE);
    await eventually(() => overflowOf(page)).toBe(0);
  });

  test("a restock on the server keeps a person's work, and what is in it goes where it goes", async () => {
    const ada = await web.studio.signUp();
    const [dungeon] = (await ada.generate("dungeons", { seed: 9 })).resources;
    const params = { id: dungeon.id };
    const { own, ownIn } = redesign(dungeon);
    await ada.request("PATCH /v1/resources/:id", { params, body: { version: 1, changes: { floors: dungeon.floors } } });
    const restock = async () =>
      (await ada.request("POST /v1/resources/:id/reroll", { params, body: { fields: ["creature_ids"] } })).data;
    await restock();
    const now = await restock();
    expect(ownIn(now)).toEqual(own);
    expect(now.boss_id).not.toBe(dungeon.boss_id);
    expect(now.floors[0].spawns.map(({ creature_id }) => creature_id)).toContain(now.boss_id);
    const { data } = await ada.request("POST /v1/export/check", { body: { ids: [dungeon.id] } });
    expect(data).toMatchObject({ broken_links: [], for_players: ["svg", "png", "tiled", "uvtt"] });

    const body = { module: "dungeonarchitect", prose: false, export_format: { format: "svg", audience: "players" } };
    const reply = JSON.stringify(await ada.request("POST /v1/generate", { body }));
    expect(reply).toContain("<svg");
    expect(reply).not.toMatch(/data-room|"description":"[^"]/);
  });
});
