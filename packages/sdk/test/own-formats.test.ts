import { createForge } from "@pcg-forge/sdk";
import { describe, expect, it } from "vitest";

const forge = createForge({ env: {} });

async function world(seed, quantity = 1) {
  const { resources, related } = await forge.generate("worlds", { seed, config: { size: "small", quantity } });
  return [...resources, ...related];
}

describe("a kind's own formats", () => {
  it("take their kind from a mixed list, with a file for each", async () => {
    const all = await world("two", 2);
    const { files, warnings } = await forge.export(all, "svg", { filename: "atlas.svg" });
    expect(files.map(({ filename }) => filename)).toEqual(Array(2).fill(expect.stringMatching(/^atlas_\w+\.svg$/)));
    expect(warnings).toEqual([]);
    for (const { id, type, world_id } of all.filter(({ kind }) => kind === "place"))
      if (type === "town")
        expect(files.map(({ content }) => content.includes(id))).toEqual([0, 1].map((i) => all[i].id === world_id));
  });

  it("are refused for resources that lack them, with the formats that those have", async () => {
    const { resources } = await forge.generate("items", { seed: 1 });
    await expect(forge.export(resources, "geojson")).rejects.toThrow(
      /^geojson is a format for worlds, and there are none here: only items\. Include one, or use json, /,
    );
  });

  it("say so when a world comes without its places", async () => {
    const { warnings } = await forge.export((await world("one")).slice(0, 1), "svg");
    expect(warnings).toMatchObject([{ code: "no_places" }]);
  });
});

describe("a world as GeoJSON", () => {
  const isInside = ([x, y], ring) =>
    ring.slice(1).filter(([bx, by], i) => {
      const [ax, ay] = ring[i];
      return ay > y !== by > y && x < ((bx - ax) * (y - ay)) / (by - ay) + ax;
    }).length % 2;

  it("has every place on its land, and every route once, with north up", async () => {
    const all = await world("one");
    const places = all.filter(({ kind }) => kind === "place");
    const { features } = JSON.parse((await forge.export(all, "geojson")).content);
    const layer = (name) => features.filter(({ properties }) => properties.layer === name);
    const rings = layer("land")[0].geometry.coordinates.flat();
    for (const ring of rings) expect(ring.at(-1)).toEqual(ring[0]);
    const points = layer("places").map(({ geometry }) => geometry.coordinates);
    expect(layer("places").map(({ id }) => id)).toEqual(places.map(({ id }) => id));
    for (const point of points) expect(rings.filter((ring) => isInside(point, ring)).length % 2).toBe(1);
    expect(layer("routes").length * 2).toBe(places.flatMap(({ routes }) => routes).length);
    const rows = places.map(({ position }) => position.y);
    expect(points[rows.indexOf(Math.min(...rows))][1]).toBe(Math.max(...points.map(([, y]) => y)));
  });
});
