import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { generatorOf, KINDS } from "@pcg-forge/core";
import { encode } from "iconv-lite";
import { build } from "tsup";
import { expect, test } from "vitest";
import { openPage } from "../../../test/support/browser";
import { scratch } from "../../../test/support/cli";
import { forge } from "../../../test/support/kind-suite";
import { chromium, describeWith } from "../../../test/support/tools";

describeWith(chromium, "in a browser", () => {
  test("the SDK bundles without Node's modules, and gives the same bytes", async () => {
    const outDir = scratch();
    const entry = { sdk: fileURLToPath(new URL("../src/index.ts", import.meta.url)) };
    await build({ config: false, entry, outDir, format: "iife", globalName: "sdk", platform: "browser", silent: true });
    const page = await openPage();
    await page.addScriptTag({ content: readFileSync(join(outDir, "sdk.global.js"), "utf8") });

    const upload = [...encode("name: 川のそばの古い水車小屋", "shiftjis")];
    expect(await page.evaluate(`sdk.parseSettingFile(Uint8Array.from([${upload}]), "a.yaml")`)).toEqual({
      name: "川のそばの古い水車小屋",
    });

    const mapOf = async (maker) => {
      const { resources, related } = await maker.generate("worlds", { seed: 7, config: { size: "large" } });
      return (await maker.export([...resources, ...related], "svg")).content;
    };
    expect(await page.evaluate(`(${mapOf})(sdk.createForge())`)).toBe(await mapOf(forge));
    const png = await page.evaluate(async () => {
      const maker = globalThis.sdk.createForge();
      const { resources } = await maker.generate("worlds", { config: { size: "small" } });
      return new TextDecoder().decode((await maker.export(resources, "png")).content.subarray(1, 4));
    });
    expect(png).toBe("PNG");

    for (const kind of KINDS) {
      const request = { seed: 7, config: { quantity: Math.min(200, generatorOf(kind).requestLimit ** 3) } };
      const inBrowser = await page.evaluate(
        `sdk.createForge().generate("${kind}", ${JSON.stringify(request)}).then(({ resources }) => sdk.createForge().export(resources, "godot").content)`,
      );
      expect(inBrowser).toBe(forge.export((await forge.generate(kind, request)).resources, "godot").content);
    }
  });
});
