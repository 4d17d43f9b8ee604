import { cpSync, rmSync } from "node:fs";
import { createVoiceBox } from "@pcg-forge/sdk/node";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/cli";
import { espeak } from "../../../../test/support/speech";
import { describeWith } from "../../../../test/support/tools";
import { project, projectIn } from "./project";

const texts = (game) =>
  Object.entries(game.files()).flatMap(([file, [text]]) => (file.startsWith(".pcg/cache") ? [] : [[file, text]]));

describeWith([espeak], "a voiced project", () => {
  test("builds from its cache as it does without, whether or not an edit is heard", async () => {
    const voiceBox = createVoiceBox({ env: { PCG_CACHE_DIR: scratch() } });
    const cached = project({
      seed: "ashfall",
      sets: {
        folk: { kind: "characters", quantity: 1, voice: { engine: "espeak" } },
        loot: { kind: "items", quantity: 200 },
      },
      targets: ["godot", "json", "csv"].map((format) => ({ format, out: format })),
    });
    await cached.build({ voiceBox });
    const whole = projectIn(scratch());
    cpSync(cached.dir, whole.dir, { recursive: true });
    cached.write(".pcg/cache/witness", "");
    const first = (set, change) => (game) => game.edit(set, ([one]) => change(one));
    for (const change of [
      () => undefined,
      first("loot", (item) => Object.assign(item, { lore: "Mine." })),
      first("folk", (person) => Object.assign(person, { background_story: "Mine." })),
      first("folk", (person) => person.dialogue_sets[0].lines.splice(0, 1, "Mind the step.")),
      first("folk", (person) => Object.assign(person, { name: "Hilda Fenn" })),
      () => undefined,
    ]) {
      for (const game of [cached, whole]) change(game);
      rmSync(whole.path(".pcg/cache"), { recursive: true });
      const [quick, slow] = [await cached.build({ voiceBox }), await whole.build({ voiceBox })];
      expect({ ...quick, written: quick.written.sort() }).toEqual({ ...slow, written: slow.written.sort() });
      expect(texts(cached)).toEqual(texts(whole));
      expect(".pcg/cache/witness" in cached.files()).toBe(true);
    }
  }, 120_000);
});
