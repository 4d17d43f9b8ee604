import { hashText } from "../random/hash";
import type { Part } from "./template";

type FactValue = string | number | boolean;

/** What is true of a resource. A list stands for several values at once, such as an item's parts. */
export type Facts = Readonly<Record<string, FactValue | readonly FactValue[] | undefined>>;

/** Each key must match one of its values. */
export type Condition = Readonly<Record<string, FactValue | readonly FactValue[]>>;

/** Lines that are true under the same condition. They are dealt as one deck, so large pools repeat least. */
export interface Pool {
  when?: Condition;
  /** Any one match rules the pool out. */
  unless?: Condition;
  /** How much likelier each of these lines is than an ordinary one. */
  weight?: number;
  text: string | readonly string[];
}

export interface Deck {
  readonly lines: readonly string[];
  readonly weight: number;
  readonly key: number;
  /** Each line, parsed, once it has been said. */
  readonly parts: (readonly Part[] | undefined)[];
}

/** For one fact: a bit for each deck that ignores it, needs a value of it, or is ruled out by one. */
interface FactIndex {
  readonly fact: string;
  readonly ignores: Int32Array;
  readonly needs: Map<FactValue, Int32Array>;
  readonly bars: Map<FactValue, Int32Array>;
}

const MOST_ANSWERS = 4096;

const listOf = <T>(value: T | readonly T[]): readonly T[] => (Array.isArray(value) ? value : [value as T]);

function setBit(bits: Int32Array, index: number): void {
  bits[index >> 5] = (bits[index >> 5] as number) | (1 << index);
}

function orInto(target: Int32Array, bits: Int32Array | undefined): void {
  if (bits) for (let i = 0; i < target.length; i++) target[i] = (target[i] as number) | (bits[i] as number);
}

function clearFrom(target: Int32Array, bits: Int32Array | undefined): void {
  if (bits) for (let i = 0; i < target.length; i++) target[i] = (target[i] as number) & ~(bits[i] as number);
}

/** Pools indexed by their conditions, so that finding the true ones costs the same however many there are. */
export class Table {
  readonly decks: readonly Deck[];
  private readonly indexes: readonly FactIndex[];
  private readonly answers = new Map<number, readonly Deck[]>();
  private readonly every: Int32Array;
  private readonly open: Int32Array;
  private readonly allowed: Int32Array;

  constructor(pools: readonly Pool[]) {
    const bits = (): Int32Array => new Int32Array((pools.length + 31) >> 5);
    this.decks = pools.map((pool) => {
      const lines = listOf(pool.text);
      return {
        lines,
        weight: lines.length * (pool.weight ?? 1),
        key: hashText(lines[0] ?? ""),
        parts: lines.map(() => undefined),
      };
    });
    this.every = bits();
    this.open = bits();
    this.allowed = bits();
    for (let i = 0; i < pools.length; i++) setBit(this.every, i);

    const byValue = (side: "when" | "unless", fact: string): Map<FactValue, Int32Array> => {
      const found = new Map<FactValue, Int32Array>();
      pools.forEach((pool, i) => {
        for (const value of listOf(pool[side]?.[fact] ?? [])) {
          if (!found.has(value)) found.set(value, bits());
          setBit(found.get(value) as Int32Array, i);
        }
      });
      return found;
    };
    const facts = new Set(pools.flatMap((pool) => Object.keys({ ...pool.when, ...pool.unless })));
    this.indexes = [...facts].map((fact) => {
      const ignores = bits();
      pools.forEach((pool, i) => {
        if (pool.when?.[fact] === undefined) setBit(ignores, i);
      });
      return { fact, ignores, needs: byValue("when", fact), bars: byValue("unless", fact) };
    });
  }

  decksFor(facts: Facts): readonly Deck[] {
    if (this.indexes.length === 0) return this.decks;
    const { open, allowed, every } = this;
    const size = open.length;
    if (size === 1) return this.decksAmongFew(facts);
    for (let i = 0; i < size; i++) open[i] = every[i] as number;
    for (const { fact, ignores, needs, bars } of this.indexes) {
      const value = facts[fact];
      for (let i = 0; i < size; i++) allowed[i] = ignores[i] as number;
      if (typeof value === "object") {
        for (const one of value) orInto(allowed, needs.get(one));
        if (bars.size > 0) for (const one of value) clearFrom(allowed, bars.get(one));
      } else if (value !== undefined) {
        orInto(allowed, needs.get(value));
        if (bars.size > 0) clearFrom(allowed, bars.get(value));
      }
      for (let i = 0; i < size; i++) open[i] = (open[i] as number) & (allowed[i] as number);
    }
    const decks: Deck[] = [];
    for (let i = 0; i < size; i++) {
      for (let word = open[i] as number; word !== 0; word &= word - 1) {
        decks.push(this.decks[(i << 5) + 31 - Math.clz32(word & -word)] as Deck);
      }
    }
    return decks;
  }

  /** Up to 32 pools fit in one number, and the same few answers come round again. */
  private decksAmongFew(facts: Facts): readonly Deck[] {
    let open = this.every[0] as number;
    for (const { fact, ignores, needs, bars } of this.indexes) {
      const value = facts[fact];
      let allowed = ignores[0] as number;
      if (typeof value === "object") {
        for (const one of value) allowed |= needs.get(one)?.[0] ?? 0;
        if (bars.size > 0) for (const one of value) allowed &= ~(bars.get(one)?.[0] ?? 0);
      } else if (value !== undefined) {
        if (needs.size > 0) allowed |= needs.get(value)?.[0] ?? 0;
        if (bars.size > 0) allowed &= ~(bars.get(value)?.[0] ?? 0);
      }
      open &= allowed;
    }
    let decks = this.answers.get(open);
    if (!decks) {
      decks = this.decks.filter((_, i) => open & (1 << i));
      if (this.answers.size < MOST_ANSWERS) this.answers.set(open, decks);
    }
    return decks;
  }
}

/** Content as data. Bare strings are always true, and form one pool. */
export function table(entries: readonly (string | Pool)[]): readonly Pool[] {
  const always = entries.filter((entry) => typeof entry === "string");
  const pools = entries.filter((entry) => typeof entry !== "string");
  return always.length > 0 ? [{ text: always }, ...pools] : pools;
}
