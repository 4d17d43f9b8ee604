import { TILE } from "./styles";

const codeOf = (letter: string): number => letter.charCodeAt(0);
export const [SOLID, FLOOR, DOOR, WATER, RUBBLE, RAILS] = [
  TILE.solid,
  TILE.floor,
  TILE.door,
  TILE.water,
  TILE.rubble,
  TILE.rails,
].map(codeOf) as [number, number, number, number, number, number];
export const [UP, DOWN] = [codeOf(TILE.up), codeOf(TILE.down)];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One floor while it is dug. A tile is `y * width + x`. */
export class Tiles {
  readonly codes: Uint8Array;
  /** Which room or passage each open tile is part of, from 1. */
  readonly parts: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.codes = new Uint8Array(width * height).fill(SOLID);
    this.parts = new Int32Array(width * height);
  }

  dig(tile: number, part: number, code = FLOOR): void {
    if (this.codes[tile] !== SOLID) return;
    this.codes[tile] = code;
    this.parts[tile] = part;
  }

  at(tile: number): { x: number; y: number } {
    return { x: tile % this.width, y: Math.floor(tile / this.width) };
  }

  /** Whether all eight tiles round it are open ground. A pillar there cuts no way. */
  isInTheOpen(tile: number): boolean {
    const { codes, width } = this;
    for (let row = tile - width; row <= tile + width; row += width)
      for (let near = row - 1; near <= row + 1; near++)
        if (codes[near] !== FLOOR && codes[near] !== WATER) return false;
    return true;
  }

  rows(): string[] {
    const { codes, width, height } = this;
    return Array.from({ length: height }, (_, y) =>
      String.fromCharCode.apply(null, codes.subarray(y * width, (y + 1) * width) as unknown as number[]),
    );
  }
}
