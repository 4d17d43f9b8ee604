// Turns a layout into tiles. A room keeps to its plots, and a passage to the line between two, so nothing meets by chance.
import type { Random } from "../../engine/random";
import type { Grid } from "../../geography/grid";
import { clamp } from "../../util";
import type { Edge, Layout, Node } from "./layout";
import type { ExitKind } from "./result";
import { outlineOf } from "./shapes";
import { type Style, smallestPlot } from "./styles";
import { type Box, DOOR, FLOOR, RAILS, SOLID, Tiles, WATER } from "./tiles";

/** The lines between plots, the same on every floor so that stairs can meet. */
export interface Plots {
  grid: Grid;
  xs: number[];
  ys: number[];
}

export function plotLines(length: number, count: number, style: Style, random: Random): number[] {
  const plot = Math.floor((length - 1) / count);
  if (style.isRegular) {
    // An even plot has a middle tile.
    const even = plot - (plot % 2);
    return Array.from({ length: count + 1 }, (_, i) => ((length - 1 - even * count) >> 1) + i * even);
  }
  const play = Math.min(2, (plot - smallestPlot(style)) >> 1);
  return Array.from(
    { length: count + 1 },
    (_, i) => Math.floor((i * (length - 1)) / count) + (i > 0 && i < count ? random.int(-play, play) : 0),
  );
}

export interface Way {
  edge: Edge;
  by: ExitKind;
  /** Whether the door is at each end. */
  doors: [from: number | undefined, to: number | undefined];
  /** The tile just past the `from` door, on the far side. */
  beyond: number;
  tiles: number[];
}

export class Digger {
  readonly tiles: Tiles;
  readonly boxes: Box[];
  readonly ways: Way[];

  constructor(
    width: number,
    height: number,
    private readonly plots: Plots,
    private readonly layout: Layout,
    private readonly style: Style,
    private readonly random: Random,
  ) {
    this.tiles = new Tiles(width, height);
    this.boxes = layout.nodes.map((node) => this.digRoom(node));
    this.ways = layout.edges.map((edge, i) => this.digWay(edge, layout.nodes.length + 1 + i));
  }

  /** The tile in the middle of a room's first plot. It is open in a room with stairs. */
  middleOf(node: Node): number {
    const { x, y, width, height } = this.plotBox([node.plots[0] as number]);
    return (y + (height >> 1)) * this.tiles.width + x + (width >> 1);
  }

  /** What a room may fill of its plots. */
  private plotBox(plots: readonly number[]): Box {
    const { grid, xs, ys } = this.plots;
    const margin = this.style.sharesWalls ? 1 : 2;
    const [first, last] = [Math.min(...plots), Math.max(...plots)];
    const [x, y] = [(xs[grid.x(first)] as number) + margin, (ys[grid.y(first)] as number) + margin];
    return {
      x,
      y,
      width: (xs[grid.x(last) + 1] as number) - margin + 1 - x,
      height: (ys[grid.y(last) + 1] as number) - margin + 1 - y,
    };
  }

  private digRoom(node: Node): Box {
    const { style, random, tiles } = this;
    const whole = this.plotBox(node.plots);
    const own = this.plotBox([node.plots[0] as number]);
    const hasStairs = node.role === "landing" || node.role === "stairs" || node.role === "entrance";
    const [least, most] = style.size;
    const share = (): number =>
      node.role === "goal" ? 1 : node.role === "secret" ? least : random.between(least, most);
    const first = share();
    const span = (start: number, room: number, plot: number, part: number): [number, number] => {
      // A hall gives up no more than a room would, so that it reaches well into both of its plots.
      const cut = clamp(
        Math.round(plot * (1 - part)),
        0,
        room > plot ? (plot - 3) >> 1 : plot - (hasStairs ? Math.max(3, (plot >> 1) + 2) : 3),
      );
      if (style.isRegular) return [start + (cut >> 1), room - (cut >> 1) * 2];
      return [start + random.int(0, Math.max(0, cut)), room - Math.max(0, cut)];
    };
    const [x, width] = span(whole.x, whole.width, own.width, first);
    const [y, height] = span(whole.y, whole.height, own.height, style.isRegular ? first : share());
    const isFloor = outlineOf(random.pick(style.shapes), width, height, random);
    for (let down = 0; down < height; down++)
      for (let across = 0; across < width; across++)
        if (isFloor(across, down)) tiles.dig((y + down) * tiles.width + x + across, node.index + 1);
    const box = { x, y, width, height };
    if (hasStairs) this.digInwards(this.middleOf(node), box, node, true);
    return box;
  }

  /** Opens a tile, and the way from it to the room's floor. */
  private digInwards(from: number, box: Box, node: Node, isAcrossFirst: boolean): void {
    const { tiles } = this;
    const [toX, toY] = [box.x + (box.width >> 1), box.y + (box.height >> 1)];
    for (let tile = from; tiles.codes[tile] === SOLID; ) {
      tiles.dig(tile, node.index + 1);
      const across = Math.sign(toX - (tile % tiles.width));
      const down = Math.sign(toY - Math.floor(tile / tiles.width));
      tile += (isAcrossFirst && across) || down * tiles.width || across;
    }
  }

  private digWay(edge: Edge, part: number): Way {
    const { tiles, style, random, plots } = this;
    const { from, to, fromPlot, toPlot, step, kind } = edge;
    const isAcross = step < 2;
    const sign = step % 2 === 0 ? 1 : -1;
    // `along` is the way's own direction, and `lane` the other.
    const tileAt = (along: number, lane: number): number =>
      isAcross ? lane * tiles.width + along : along * tiles.width + lane;
    const spanOf = ({ x, y, width, height }: Box, isAlong: boolean): [number, number] =>
      isAlong === isAcross ? [x, x + width - 1] : [y, y + height - 1];
    const endOf = (node: Node, plot: number, outwards: number): { wall: number; lanes: number[] } => {
      const box = this.boxes[node.index] as Box;
      const wall = spanOf(box, true)[outwards > 0 ? 1 : 0];
      const [[boxLow, boxHigh], [plotLow, plotHigh]] = [spanOf(box, false), spanOf(this.plotBox([plot]), false)];
      if (style.isRegular) return { wall, lanes: [(plotLow + plotHigh) >> 1] };
      const [low, high] = [Math.max(boxLow, plotLow), Math.min(boxHigh, plotHigh)];
      const lanes: number[] = [];
      for (let lane = low + 1; lane < high; lane++) if (tiles.codes[tileAt(wall, lane)] !== SOLID) lanes.push(lane);
      return { wall, lanes: lanes.length > 0 ? lanes : [(low + high) >> 1] };
    };
    const [out, back] = [endOf(from, fromPlot, sign), endOf(to, toPlot, -sign)];
    const shared = out.lanes.filter((lane) => back.lanes.includes(lane));
    const straight =
      shared.length > 0 && (style.sharesWalls || random.chance(style.wear ? 0.3 : 0.65))
        ? random.pick(shared)
        : undefined;
    const [outLane, backLane] = [straight ?? random.pick(out.lanes), straight ?? random.pick(back.lanes)];
    this.digInwards(tileAt(out.wall, outLane), this.boxes[from.index] as Box, from, isAcross);
    this.digInwards(tileAt(back.wall, backLane), this.boxes[to.index] as Box, to, isAcross);

    const later = Math.max(fromPlot, toPlot);
    const line = (isAcross ? plots.xs[plots.grid.x(later)] : plots.ys[plots.grid.y(later)]) as number;
    const path: number[] = [];
    for (let along = out.wall + sign; along !== line; along += sign) path.push(tileAt(along, outLane));
    for (let lane = outLane; lane !== backLane; lane += Math.sign(backLane - outLane)) path.push(tileAt(line, lane));
    for (let along = line; along !== back.wall; along += sign) path.push(tileAt(along, backLane));

    const by = kind === "open" && random.chance(style.doors) ? "door" : kind;
    const isSealed = by === "door" && path.length > 3 && style.doors === 1;
    const doors: Way["doors"] = [by === "open" ? undefined : path[0], isSealed ? path.at(-1) : undefined];
    const code =
      by !== "open" ? FLOOR : style.passage === "rails" ? RAILS : style.passage === "channel" ? WATER : FLOOR;
    for (const tile of path) tiles.dig(tile, part, doors.includes(tile) ? DOOR : code);
    if (code === WATER) {
      const aside = isAcross ? tiles.width : 1;
      for (const tile of path) for (const ledge of [tile - aside, tile + aside]) tiles.dig(ledge, part);
    }
    return { edge, by, doors, beyond: path[1] ?? tileAt(back.wall, backLane), tiles: path };
  }

  /** Wears the walls back, but never so that two parts meet which did not, nor beside a door. */
  wear(passes: number, share: number): void {
    const { tiles, random, layout, ways } = this;
    const { codes, parts, width, height } = tiles;
    const firstWay = layout.nodes.length + 1;
    const mayMeet = (one: number, other: number): boolean => {
      const way = ways[Math.max(one, other) - firstWay];
      const room = Math.min(one, other) - 1;
      return (
        way !== undefined &&
        ((room === way.edge.from.index && way.doors[0] === undefined) ||
          (room === way.edge.to.index && way.doors[1] === undefined))
      );
    };
    // Neighbouring tiles share their luck, which gives bays and not fuzz.
    const patches = new Float32Array(((width >> 1) + 1) * ((height >> 1) + 1));
    for (let i = 0; i < patches.length; i++) patches[i] = random.float();
    for (let pass = 0; pass < passes; pass++) {
      const before = parts.slice();
      for (let y = 1; y < height - 1; y++)
        for (let x = 1, tile = y * width + 1; x < width - 1; x++, tile++) {
          if (before[tile] !== 0) continue;
          const part = before[tile - 1] || before[tile + 1] || before[tile - width] || before[tile + width];
          if (!part) continue;
          let open = 0;
          let isSafe = true;
          for (let row = tile - width; row <= tile + width; row += width)
            for (let near = row - 1; near <= row + 1; near++) {
              const other = parts[near] as number;
              if (other === 0) continue;
              open++;
              isSafe &&= codes[near] !== DOOR && (other === part || mayMeet(part, other));
            }
          const luck = patches[((y + (pass & 1)) >> 1) * ((width >> 1) + 1) + ((x + (pass & 1)) >> 1)] as number;
          if (isSafe && luck < share + (open - 4) * 0.13) tiles.dig(tile, part);
        }
    }
  }
}
