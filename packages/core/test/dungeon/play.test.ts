import { generators, linksOf } from "@pcg-forge/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { playFaults } from "../../../../test/support/dungeon-solver";
import { faultsOf, forge } from "../../../../test/support/kind-suite";

const STYLES = generators.dungeon.fields.style.options;
const sometimes = (min, max) => fc.option(fc.integer({ min, max }), { nil: undefined, freq: 2 });
const seldom = (min, max) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, fc.integer({ min, max }));
const configs = fc.record({
  floors: fc.integer({ min: 1, max: 3 }),
  width: sometimes(20, 110),
  height: sometimes(20, 80),
  rooms: seldom(6, 40),
  locks: seldom(1, 6),
  loops: seldom(0, 3),
  shortcuts: seldom(0, 2),
  secrets: seldom(0, 3),
  traps: seldom(0, 9),
});

// PCG_RUNS=1500 plays over 10,000 dungeons.
test.each(STYLES)(
  "every %s can be finished, needs each of its keys, and has what was asked for",
  { timeout: 1_800_000 },
  async (style) => {
    let [made, refused] = [0, 0];
    const property = fc.asyncProperty(configs, fc.nat(), async (config, seed) => {
      const result = await forge.generate("dungeons", { seed, config: { ...config, style } }).catch((error) => {
        if (error.code !== "conflict") throw error;
      });
      if (!result) return void refused++;
      made++;
      const [dungeon] = result.resources;
      const { floors } = dungeon;
      const [rooms, doors] = [floors.flatMap((floor) => floor.rooms), floors.flatMap((floor) => floor.doors)];
      const ways = rooms.flatMap(({ exits }) => exits).length / 2;
      const shortcuts = doors.filter(({ opens_from }) => opens_from).length;
      const counts = {
        floors: floors.length,
        width: floors[0].tiles[0].length,
        height: floors[0].tiles.length,
        rooms: rooms.length,
        locks: doors.filter(({ key_id }) => key_id).length,
        loops: ways - shortcuts - (rooms.length - floors.length),
        shortcuts,
        secrets: doors.filter(({ secret }) => secret).length,
        traps: floors.flatMap(({ traps }) => traps).length,
      };
      expect(counts).toMatchObject(JSON.parse(JSON.stringify(config)));
      expect(counts.locks).toBeGreaterThan(0);
      expect(playFaults(dungeon)).toEqual([]);
      expect(rooms.filter(({ role }) => role === "rest")).toHaveLength(1);
      const brought = new Set(result.related.map(({ id }) => id));
      expect(linksOf(dungeon).filter(({ value }) => !brought.has(value))).toEqual([]);
      expect(faultsOf(dungeon)).toEqual([]);
    });
    await fc.assert(property, {
      seed: Number(process.env.PCG_SEED ?? 20),
      numRuns: Number(process.env.PCG_RUNS ?? 12),
    });
    expect(made).toBeGreaterThan(refused * 3);
    if (process.env.PCG_RUNS) console.log(`${style}: ${made} played, ${refused} refused`);
  },
);
