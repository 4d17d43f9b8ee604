// Lays a floor's mission out on a grid of plots: which plots are rooms, and what joins them.
import type { Random } from "../../engine/random";
import { conflict } from "../../errors";
import type { Grid } from "../../geography/grid";
import type { FloorMission } from "./mission";
import type { ExitKind, RoomRole } from "./result";
import type { Style } from "./styles";

export interface Node {
  index: number;
  /** One, or two for a hall. */
  plots: number[];
  zone: number;
  /** Rooms between it and its zone's way in. */
  depth: number;
  parent: Node | undefined;
  links: number;
  role: RoomRole;
}

/** `to` is the side further into the dungeon. `step` leads from one plot to the other. */
export interface Edge {
  from: Node;
  to: Node;
  fromPlot: number;
  toPlot: number;
  step: number;
  kind: Exclude<ExitKind, "door">;
}

export interface Layout {
  nodes: Node[];
  edges: Edge[];
  /** The room that holds the key to each lock. */
  keys: Node[];
  /** The stairs down, or the goal. */
  end: Node;
}

const TRIES_FOR_EXACT = 200;
const TRIES_FOR_USUAL = 4;

class Grower {
  readonly nodes: Node[] = [];
  readonly edges: Edge[] = [];
  private readonly owner: (Node | undefined)[];
  /** Plots beyond one for each room, which halls may take. */
  private spare: number;

  constructor(
    private readonly grid: Grid,
    private readonly mission: FloorMission,
    private readonly style: Style,
    private readonly random: Random,
    private readonly isTight: boolean,
    /** New rooms keep close to the zones before them, which gives shortcuts somewhere to go. */
    private readonly hugs: boolean,
  ) {
    this.owner = new Array(grid.size).fill(undefined);
    this.spare = grid.size - mission.secrets - mission.zones.reduce((sum, rooms) => sum + rooms, 0);
  }

  /** False where the goal's room walled in the last free plots. */
  grow(start: number): boolean {
    const { zones, secrets, isLast } = this.mission;
    const hasVault = isLast && zones.length > 1;
    let owed = 0;
    for (const [zone, rooms] of zones.entries()) {
      const isVault = hasVault && zone === zones.length - 1;
      // A zone that was walled in leaves its rooms to the others.
      if (isVault) owed -= this.extend(this.nodes.slice(), owed);
      const first = zone === 0 ? this.add(start, 0, undefined) : this.behindLock(zone, isVault);
      if (!first) return false;
      owed += rooms - 1 - this.extend([first], rooms - 1);
    }
    const open = (): Node[] =>
      this.nodes.filter(({ zone, role }) => role !== "secret" && !(hasVault && zone === zones.length - 1));
    if (this.extend(open(), owed) < owed) return false;
    let hidden = 0;
    for (let round = 0; round < 3 && hidden < secrets; round++)
      for (const host of this.random.sample(open(), this.nodes.length)) {
        const node = hidden < secrets ? this.branch(host, host.zone, "secret", 0) : undefined;
        if (node) node.role = "secret";
        hidden += Number(node !== undefined);
      }
    return hidden === secrets;
  }

  /** Neighbours with no way between them, each pair once, with the later room as `to`. */
  neighbours(): Edge[] {
    const { grid, owner, nodes } = this;
    const pairOf = (a: Node, b: Node): number => Math.min(a.index, b.index) * nodes.length + Math.max(a.index, b.index);
    const seen = new Set(this.edges.map(({ from, to }) => pairOf(from, to)));
    const found: Edge[] = [];
    for (const from of nodes)
      for (const fromPlot of from.plots)
        for (let step = 0; step < 4; step++) {
          const toPlot = grid.beside(fromPlot, step);
          const to = owner[toPlot];
          if (
            !to ||
            to === from ||
            to.zone < from.zone ||
            to.role === "secret" ||
            from.role === "secret" ||
            seen.has(pairOf(from, to))
          )
            continue;
          seen.add(pairOf(from, to));
          found.push({ from, to, fromPlot, toPlot, step, kind: from.zone === to.zone ? "open" : "shortcut" });
        }
    return found;
  }

  private add(plot: number, zone: number, parent: Node | undefined): Node {
    const node: Node = {
      index: this.nodes.length,
      plots: [plot],
      zone,
      depth: parent?.zone === zone ? parent.depth + 1 : 0,
      parent,
      links: 0,
      role: "plain",
    };
    this.nodes.push(node);
    this.owner[plot] = node;
    return node;
  }

  /** A free plot beside the room. Where rooms should pack, the one that touches most others. */
  private freeBeside(node: Node, packs: boolean): { fromPlot: number; toPlot: number; step: number } | undefined {
    const { grid, owner, random } = this;
    let [best, most]: [ReturnType<Grower["freeBeside"]>, number] = [undefined, -1];
    for (const fromPlot of node.plots)
      for (let step = 0; step < 4; step++) {
        const toPlot = grid.beside(fromPlot, step);
        if (toPlot < 0 || owner[toPlot]) continue;
        let score = random.float();
        for (let side = 0; packs && side < 4; side++) {
          const other = owner[grid.beside(toPlot, side)];
          if (other && (this.hugs || other.zone === node.zone)) score++;
        }
        if (score > most) [best, most] = [{ fromPlot, toPlot, step }, score];
      }
    return best;
  }

  private branch(from: Node, zone: number, kind: Edge["kind"], halls: number): Node | undefined {
    const way = this.freeBeside(
      from,
      (this.hugs && kind !== "secret") ||
        (kind === "open" && (this.isTight || this.style.isCompact || this.random.chance(0.35))),
    );
    if (!way) return undefined;
    const to = this.add(way.toPlot, zone, from);
    this.edges.push({ from, to, ...way, kind });
    from.links++;
    to.links++;
    const second = this.spare > 0 && this.random.chance(halls) ? this.freeBeside(to, false) : undefined;
    if (second) {
      to.plots.push(second.toPlot);
      this.owner[second.toPlot] = to;
      this.spare--;
    }
    return to;
  }

  /** Adds rooms to the zones of these, and gives how many it could. */
  private extend(open: Node[], rooms: number): number {
    const { random, style, isTight } = this;
    let added = 0;
    for (let oldest = 0; added < rooms && oldest < open.length; ) {
      const isOnward = !isTight && random.chance(style.onward);
      const at = isOnward ? open.length - 1 : isTight || style.isCompact ? oldest : random.int(oldest, open.length - 1);
      const from = open[at] as Node;
      const node = this.branch(from, from.zone, "open", style.halls);
      if (node) {
        open.push(node);
        added++;
      } else if (isOnward) open.pop();
      else open[at] = open[oldest++] as Node;
    }
    return added;
  }

  /** The door is seen early in its zone, so that the player knows what the key is for. The goal's comes last. */
  private behindLock(zone: number, isVault: boolean): Node | undefined {
    const play = this.hugs ? 6 : 1;
    const scores = this.nodes.map(
      (node) => node.zone * 1e4 + (isVault ? node.depth : -Math.abs(node.depth - 2)) + this.random.float() * play,
    );
    for (const from of this.nodes.toSorted((a, b) => (scores[b.index] as number) - (scores[a.index] as number))) {
      const node = this.branch(from, zone, "locked", isVault ? 0.8 : 0);
      if (node) return node;
    }
    return undefined;
  }
}

const bestOf = (nodes: readonly Node[], score: (node: Node) => number): Node | undefined =>
  nodes.reduce<Node | undefined>((best, node) => (!best || score(node) > score(best) ? node : best), undefined);

function giveRoles(
  { nodes, edges }: Grower,
  mission: FloorMission,
  isFirst: boolean,
): Pick<Layout, "keys" | "end"> | undefined {
  const free = (zone?: number): Node[] =>
    nodes.filter((node) => node.role === "plain" && node.zone === (zone ?? node.zone));
  const remoteness = ({ depth, links }: Node): number => depth + (links === 1 ? 1.5 : 0);
  (nodes[0] as Node).role = isFirst ? "entrance" : "landing";
  const end = bestOf(free(mission.zones.length - 1), remoteness);
  if (!end) return undefined;
  end.role = mission.isLast ? "goal" : "stairs";
  const keys = edges
    .filter(({ kind }) => kind === "locked")
    .map(({ from, to }) => {
      const room = bestOf(free(to.zone - 1), (node) => (node === from ? -1 : remoteness(node)));
      if (room) room.role = "key";
      return room ?? (nodes.find(({ zone }) => zone === to.zone - 1) as Node);
    });
  const rest = mission.isLast
    ? end.parent?.role === "plain"
      ? end.parent
      : bestOf(free(), ({ zone, depth }) => zone * 1e4 + depth)
    : undefined;
  if (rest) rest.role = "rest";
  for (const node of free()) if (node.links === 1) node.role = "treasure";
  return mission.isLast && !rest ? undefined : { keys, end };
}

export interface LayoutRequest {
  grid: Grid;
  mission: FloorMission;
  style: Style;
  start: number;
  isFirst: boolean;
  /** For the error. */
  fields: readonly string[];
}

export function layOut({ grid, mission, style, start, isFirst, fields }: LayoutRequest, random: Random): Layout {
  const { loops, shortcuts } = mission;
  for (let tries = 0; tries < TRIES_FOR_EXACT; tries++) {
    const isHard = tries > TRIES_FOR_USUAL;
    const grower = new Grower(grid, mission, style, random, isHard && tries % 2 === 1, isHard && tries % 4 >= 2);
    if (!grower.grow(start)) continue;
    const all = grower.neighbours();
    // The longer the way round, the more a loop or a shortcut is worth.
    const those = (kind: Edge["kind"], count: number): Edge[] =>
      all
        .filter((edge) => edge.kind === kind)
        .map((edge) => ({
          edge,
          worth:
            Math.abs(edge.to.depth - (kind === "open" ? edge.from.depth : 0)) +
            edge.to.zone -
            edge.from.zone +
            random.float() * 3,
        }))
        .sort((a, b) => b.worth - a.worth)
        .slice(0, count)
        .map(({ edge }) => edge);
    const more = [
      [those("open", loops.count), loops] as const,
      [those("shortcut", shortcuts.count), shortcuts] as const,
    ];
    if (
      more.some(
        ([found, { count, isExact }]) =>
          found.length < (isExact ? count : tries < TRIES_FOR_USUAL ? Math.min(1, count) : 0),
      )
    )
      continue;
    for (const edge of more.flatMap(([found]) => found)) {
      grower.edges.push(edge);
      if (edge.kind === "open") for (const node of [edge.from, edge.to]) node.links++;
    }
    const roles = giveRoles(grower, mission, isFirst);
    if (roles) return { nodes: grower.nodes, edges: grower.edges, ...roles };
  }
  throw conflict(
    fields,
    "no layout has room for all of them. A shortcut needs a lock to go round, and a loop needs four rooms between two locks. Ask for fewer, or for more rooms and tiles.",
  );
}
