import { expect, test } from "vitest";
import { button, describeStudio, field } from "./support";

describeStudio("the Bestiary", {}, (web) => {
  test("shows a creature's attacks and prose on its card", async () => {
    const ada = await web.studio.signUp();
    const page = await web.open("/bestiary", { as: ada });
    await field(page, "Seed").fill("7");
    await button(page, /^Generate/)
      .first()
      .click();
    const card = page.getByRole("article").first();
    await card.waitFor();
    const [made] = (await ada.request("GET /v1/resources", { query: { kind: "creature", scope: "history" } })).data;
    const text = await page.getByRole("article", { name: made.name, exact: true }).innerText();
    for (const said of [made.description, made.lore, made.attacks[0].name]) expect(text).toContain(said);
  });
});
