import { expect, test } from "vitest";
import { fightsAt, SETTINGS } from "../../../../test/support/fights";

const EVERY_LEVEL = Array.from({ length: 50 }, (_, i) => i + 1);

test.each(Object.entries(SETTINGS))(
  "with %s, a player in a level's gear beats 85–99%% of normal creatures and 35–65%% of bosses",
  { timeout: 600_000 },
  async (_, setting) => {
    const misses = [];
    for (const level of EVERY_LEVEL) {
      const { normal, boss, shares } = await fightsAt(level, setting);
      const isOnCurve = shares.every((share) => Math.abs(share - 1) <= 0.12);
      if (normal < 0.85 || normal > 0.99 || boss < 0.35 || boss > 0.65 || !isOnCurve)
        misses.push({ level, normal, boss, shares });
    }
    expect(misses).toEqual([]);
  },
);
