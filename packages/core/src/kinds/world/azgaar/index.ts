import type { Warn } from "../../../errors";
import type { Land } from "../../../geography/land";
import { type Biome, type Climate, isWater, type Landform, type PlaceType, type Site } from "../../../geography/lists";
import { Sites } from "../../../geography/sites";
import type { Slot } from "../../../pipeline/batch";
import { defined, groupBy, own } from "../../../util";
import { allows } from "../../place/ground";
import { chooseStart, commonest, findLacks, routesFrom } from "../connect";
import { cued } from "../own";
import { addPeople } from "../people";
import type { Foreign } from "../plan";
import { addStop } from "../settle";
import type { Spot, Survey } from "../survey";
import { type Ground, groundOf } from "./land";
import { addStates, namer } from "./people";
import { type Azgaar, present, readAzgaar } from "./read";
import { type Landing, routesOf } from "./routes";

/** The markers that are places, with our type and a word for our subtype. */
const MARKERS: Readonly<Record<string, readonly [PlaceType, string]>> = {
  ruins: ["ruin", "ruin"],
  dungeons: ["ruin", "crypt"],
  necropolises: ["ruin", "tomb"],
  caves: ["cave", "cave"],
  mines: ["cave", "mines"],
  lighthouses: ["landmark", "lighthouse"],
  waterfalls: ["landmark", "waterfall"],
  volcanoes: ["landmark", "volcano"],
  "hot-springs": ["landmark", "spring"],
  statues: ["landmark", "monument"],
  battlefields: ["landmark", "battlefield"],
  portals: ["landmark", "portal"],
  "sacred-mountains": ["landmark", "shrine"],
  "sacred-forests": ["landmark", "grove"],
};
const UNITS: Readonly<Record<string, string>> = { mi: "miles", km: "kilometres", lg: "leagues" };
const PEOPLE = { city: 20_000, town: 2000 };

function fill(data: Azgaar, ground: Ground, survey: Survey): ReturnType<Foreign["fill"]> {
  const { pack, settings, notes = [] } = data;
  const { land, scale, cellAt } = ground;
  const { grid, biomes } = land;
  const sites = new Sites(land, survey.random);
  const unique = namer();
  const landings: Landing[] = [];
  const held = new Set<number>();
  const provinceOf = (cell: number) => pack.provinces[pack.cells[cell]?.province ?? 0] ?? undefined;
  /** Two in one cell stand side by side. */
  const put = (
    type: PlaceType,
    { x, y, cell: theirs }: { x: number; y: number; cell: number },
    wish: Parameters<typeof addStop>[2],
    site?: Site,
  ): Spot => {
    const near = new Set([cellAt(x, y)]);
    let cell = cellAt(x, y);
    for (cell of near) {
      if (!held.has(cell) && !isWater(biomes[cell])) break;
      for (let step = 0; step < 8; step++) near.add(Math.max(0, grid.beside(cell, step)));
    }
    held.add(cell);
    landings.push({ theirs, cell });
    return addStop(survey, { type, cell, site: site ?? (sites.at(cell) as Site) }, wish);
  };

  const towns = new Map<number, Spot>();
  for (const burg of present(pack.burgs)) {
    const population = Math.round(burg.population * settings.populationRate * settings.urbanization);
    const type = burg.capital || population >= PEOPLE.city ? "city" : population >= PEOPLE.town ? "town" : "village";
    const name = unique(burg.name, provinceOf(burg.cell)?.name, pack.states[burg.state ?? 0]?.name);
    const isHarbour = burg.port && sites.at(cellAt(burg.x, burg.y)) === "shore";
    towns.set(
      burg.i,
      Object.assign(put(type, burg, { own: { name } }, isHarbour ? "harbour" : undefined), { population }),
    );
  }
  const titles = new Map(notes.map(({ id, name }) => [id, name]));
  for (const marker of pack.markers ?? []) {
    const [type, word] = own(MARKERS, marker.type ?? "") ?? [];
    const cell = cellAt(marker.x, marker.y);
    if (!type || !word || isWater(biomes[cell])) continue;
    const sort = cued(
      survey.prepared.places.data.sorts.filter((one) => allows(one, "type", type)),
      word,
    );
    const name = unique(titles.get(`marker${marker.i}`) ?? word, provinceOf(marker.cell)?.name);
    put(type, marker, { own: { name }, sort }).subtype = sort?.id ?? word;
  }

  const cell_size = Math.round((settings.distanceScale / scale) * 100) / 100;
  const { links, roads } = routesOf(data, ground, landings);
  const travel = routesFrom(survey, links, cell_size);
  const start = chooseStart(survey, travel);
  findLacks(survey, travel);
  const realms = addStates(data, survey, towns, unique);
  for (const { i, state = 0 } of present(pack.burgs))
    Object.assign(towns.get(i) as Spot, defined({ faction_id: realms.get(state)?.id }));
  const provinces = groupBy(survey.stops.keys(), (i) => provinceOf((landings[i] as Landing).theirs));
  for (const province of present(pack.provinces)) {
    const members = (provinces.get(province) ?? []).map((i) => survey.stops[i] as Spot);
    const [lead] = members;
    if (!lead) continue;
    const terrain = { type: "region", site: lead.site, biome: commonest(members.map(({ biome }) => biome)) as Biome };
    const { id } = survey.add("place", {
      name: unique(province.fullName ?? province.name),
      ...terrain,
      subtype: survey.deal(survey.prepared.places.sorts, terrain)?.id ?? "region",
      position: lead.position,
      level: Math.min(...members.map(({ level = 1 }) => level)),
      population: members.reduce((sum, { population = 0 }) => sum + population, 0),
      routes: [],
      ...defined({ faction_id: realms.get(province.state ?? 0)?.id, livelihood: lead.livelihood }),
    });
    for (const member of members) member.parent_id = id;
  }
  addPeople(survey, start);
  return {
    start_id: start.id,
    cell_size,
    roads,
    unit: own(UNITS, settings.distanceUnit ?? "mi") ?? settings.distanceUnit ?? "miles",
  };
}

function landformOf({ grid, biomes }: Land): Landform {
  const islands = grid.patches((cell) => !isWater(biomes[cell]));
  const [largest = []] = islands;
  if (!biomes.includes("sea")) return "inland";
  if (largest.length < islands.reduce((sum, { length }) => sum + length, 0) * 0.4) return "archipelago";
  return largest.some((cell) => grid.margin(cell) === 0) ? "coast" : "continent";
}

function climateOf({ biomes }: Land): Climate {
  const count = (...some: Biome[]): number => biomes.filter((biome) => some.includes(biome)).length;
  const counts = {
    temperate: count("forest", "grassland"),
    cold: count("taiga", "tundra", "ice"),
    tropical: count("jungle"),
    arid: count("desert", "steppe"),
  };
  const [climate, most] = Object.entries(counts).sort((a, b) => b[1] - a[1])[0] as [Climate, number];
  return most * 2 > Object.values(counts).reduce((sum, one) => sum + one) ? climate : "varied";
}

/** The slot that makes a world of an export of Azgaar's Fantasy Map Generator. `source` is what messages call it. */
export function slotFromAzgaar(value: unknown, source: string, warn: Warn): Slot {
  const data = readAzgaar(value, source, warn);
  const ground = groundOf(data);
  const { land } = ground;
  const given: Foreign = { land, fill: (survey) => fill(data, ground, survey) };
  const fixed = {
    name: data.info.mapName.trim() || "Unnamed",
    landform: landformOf(land),
    climate: climateOf(land),
    from_setting: [],
  };
  return { position: 0, fixed, given };
}
