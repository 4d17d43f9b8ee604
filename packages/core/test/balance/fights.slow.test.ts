import { expect, test } from "vitest";
import { fightsAt, SETTINGS } from "../../../../test/support/fights";

test.each(Object.entries(SETTINGS))(
  "with %s, a player in a level's gear beats 85 to 99 normal creatures in 100, and 35 to 65 bosses",
  { timeout: 600_000 },
  async (name, setting) => {
    const rows = [];
    for (let level = 1; level <= 50; level++) rows.push({ level, ...(await fightsAt(level, setting)) });
    // The benchmarks page quotes these.
    const rangeOf = (tier) => [Math.min, Math.max].map((end) => end(...rows.map((row) => row[tier])).toFixed(2));
    console.info(`${name}: normal ${rangeOf("normal")}, boss ${rangeOf("boss")}`);
    const isFair = ({ normal, boss }) => normal >= 0.85 && normal <= 0.99 && boss >= 0.35 && boss <= 0.65;
    const isOnCurve = ({ shares }) => shares.every((share) => Math.abs(share - 1) <= 0.12);
    expect(rows.filter((row) => !isFair(row) || !isOnCurve(row))).toEqual([]);
  },
);
