import { test } from "vitest";
import { button, describeStudio, eventually } from "./support";

describeStudio("The generators", {}, (web) => {
  test("the first click gives results", async () => {
    const page = await web.open("/lootcrafter", { as: await web.studio.signUp("Ada") });
    await button(page, "Generate Items").click();
    await eventually(() => page.getByRole("article").count()).toBeGreaterThan(0);
  });
});
