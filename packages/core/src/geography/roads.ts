import type { Grid } from "./grid";
import { type Land, riverCells } from "./land";
import { BIOME_TABLE, type Way } from "./lists";
import { BARRED, type Costs, PathFinder, spread } from "./paths";

export interface Stop {
  cell: number;
  /** Roads join these. The rest get a trail to a neighbour. */
  isSettled: boolean;
  isOnCoast: boolean;
}

/** Between two stops, by their places in the list. */
export interface Link {
  a: number;
  b: number;
  by: Way;
  /** In cells. */
  length: number;
}

/** A length of road, which any number of links may share. */
export interface Stretch {
  by: Way;
  cells: number[];
}

type Ends = Pick<Link, "a" | "b">;

interface Pair extends Ends {
  cost: number;
}

const BRIDGE = 3;
/** What a cell costs once a road crosses it. That is what makes later roads share it. */
const PAVED = 0.45;

export function landCosts({ grid, biomes, rivers }: Land): Costs {
  const isRiver = riverCells(grid, rivers);
  return Float64Array.from(biomes, (biome, cell) => BIOME_TABLE[biome].cost + (isRiver[cell] ? BRIDGE : 0));
}

/** Ships stand off from the shore. */
function seaCosts({ grid, biomes }: Land, ports: readonly number[]): Costs {
  const costs = Float64Array.from(biomes, (biome, cell) => {
    if (biome !== "sea") return BARRED;
    for (let step = 0; step < 8; step++) if (biomes[grid.beside(cell, step)] !== "sea") return 3;
    return 1;
  });
  for (const port of ports) costs[port] = 40;
  return costs;
}

/** The stops whose nearest ground touches, the closest first. */
export function neighbours(
  grid: Grid,
  costs: Costs,
  stops: readonly Pick<Stop, "cell">[],
  among: readonly number[],
): Pair[] {
  const sources = among.map((i) => (stops[i] as Stop).cell);
  const { cost, owner } = spread(grid, costs, sources);
  const pairs = new Map<number, Pair>();
  for (let cell = 0; cell < grid.size; cell++)
    for (let step = 0; step < 4; step += 2) {
      const next = grid.beside(cell, step);
      const one = owner[cell] as number;
      const other = owner[next] ?? -1;
      if (one < 0 || other < 0 || one === other) continue;
      const [a, b] = [among[Math.min(one, other)] as number, among[Math.max(one, other)] as number];
      const total = (cost[cell] as number) + (cost[next] as number);
      if (total < (pairs.get(a * stops.length + b)?.cost ?? BARRED))
        pairs.set(a * stops.length + b, { a, b, cost: total });
    }
  return [...pairs.values()].sort((p, q) => p.cost - q.cost);
}

/** Leaves out each pair that a third stop serves nearly as well. What is left still joins them all. */
function direct(pairs: readonly Pair[]): Pair[] {
  const around = new Map<number, Map<number, number>>();
  for (const { a, b, cost } of pairs) {
    around.set(a, (around.get(a) ?? new Map()).set(b, cost));
    around.set(b, (around.get(b) ?? new Map()).set(a, cost));
  }
  return pairs.filter(
    ({ a, b, cost }) =>
      ![...(around.get(a) ?? [])].some(
        ([third, first]) => first < cost && (around.get(b)?.get(third) ?? BARRED) < cost,
      ),
  );
}

/** Which stops can already be reached from each other. */
export class Groups {
  private readonly group: number[];

  constructor(stops: number) {
    this.group = Array.from({ length: stops }, (_, i) => i);
  }

  isJoined({ a, b }: Ends): boolean {
    return this.groupOf(a) === this.groupOf(b);
  }

  join({ a, b }: Ends): void {
    this.group[this.groupOf(a)] = this.groupOf(b);
  }

  private groupOf(stop: number): number {
    const { group } = this;
    let at = stop;
    while (group[at] !== at) {
      group[at] = group[group[at] as number] as number;
      at = group[at] as number;
    }
    return at;
  }
}

class Network {
  readonly links: Link[] = [];
  readonly stretches: Stretch[] = [];
  readonly groups: Groups;
  private readonly laid = new Set<number>();
  private readonly finder: PathFinder;

  constructor(
    private readonly grid: Grid,
    private readonly stops: readonly Stop[],
  ) {
    this.groups = new Groups(stops.length);
    this.finder = new PathFinder(grid);
  }

  join({ a, b }: Pair, by: Way, costs: Costs): void {
    const { grid } = this;
    this.groups.join({ a, b });
    const [start, goal] = [(this.stops[a] as Stop).cell, (this.stops[b] as Stop).cell];
    const path = by === "lane" ? [start, goal] : this.finder.path(costs, start, goal, PAVED * 1.5);
    let length = 0;
    let stretch: Stretch | undefined;
    for (let i = 1; i < path.length; i++) {
      const [from, to] = [path[i - 1] as number, path[i] as number];
      length += grid.distance(from, to);
      if (to !== goal) costs[to] = PAVED;
      const step = Math.min(from, to) * grid.size + Math.max(from, to);
      if (this.laid.has(step)) stretch = undefined;
      else if (stretch) stretch.cells.push(to);
      else {
        stretch = { by, cells: [from, to] };
        this.stretches.push(stretch);
      }
      this.laid.add(step);
    }
    this.links.push({ a, b, by, length });
  }
}

/** Joins every stop: roads between settlements, trails to the rest, and sea lanes between islands. */
export function layRoads(
  land: Land,
  stops: readonly Stop[],
  isSpace: boolean,
): { links: Link[]; stretches: Stretch[] } {
  const { grid } = land;
  const network = new Network(grid, stops);
  const those = (passes: (stop: Stop) => boolean): number[] => stops.flatMap((stop, i) => (passes(stop) ? i : []));
  const ground = landCosts(land);
  const roads = direct(
    neighbours(
      grid,
      ground,
      stops,
      those(({ isSettled }) => isSettled),
    ),
  );
  const trails = neighbours(
    grid,
    ground,
    stops,
    those(() => true),
  );
  for (const pair of roads) network.join(pair, isSpace ? "lane" : "road", ground);
  for (const pair of trails) if (!network.groups.isJoined(pair)) network.join(pair, isSpace ? "lane" : "trail", ground);

  const landings = those(({ isOnCoast }) => isOnCoast);
  if (landings.length < 2) return network;
  const sea = seaCosts(
    land,
    landings.map((i) => (stops[i] as Stop).cell),
  );
  const ports = those(({ isOnCoast, isSettled }) => isOnCoast && isSettled);
  const crossings = neighbours(grid, sea, stops, landings);
  const hasRoad = new Set(network.links.map(({ a, b }) => `${a} ${b}`));
  // Every crossing between two islands is sailed, but only some along one coast.
  const lanes = direct(neighbours(grid, sea, stops, ports)).filter(
    (pair, i) => !network.groups.isJoined(pair) || (i % 3 === 0 && !hasRoad.has(`${pair.a} ${pair.b}`)),
  );
  for (const pair of lanes) network.join(pair, "sea", sea);
  for (const pair of crossings) if (!network.groups.isJoined(pair)) network.join(pair, "sea", sea);
  return network;
}
