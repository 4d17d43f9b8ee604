import FlatQueue from "flatqueue";
import type { Link } from "./roads";

/** The links of a map, seen from each of their ends. */
export class Travel {
  readonly ways: { to: number; link: Link }[][];

  constructor(stops: number, links: readonly Link[]) {
    this.ways = Array.from({ length: stops }, () => []);
    for (const link of links) {
      this.ways[link.a]?.push({ to: link.b, link });
      this.ways[link.b]?.push({ to: link.a, link });
    }
  }

  /** For each stop, which of the sources is nearest, and how far. A sea crossing counts `seaFactor` times over. */
  from(sources: readonly number[], seaFactor = 1): { owner: number[]; distance: number[] } {
    const owner = this.ways.map(() => -1);
    const distance = this.ways.map(() => Number.POSITIVE_INFINITY);
    const queue = new FlatQueue<number>();
    for (const [i, stop] of sources.entries()) {
      [owner[stop], distance[stop]] = [i, 0];
      queue.push(stop, 0);
    }
    for (let stop = queue.pop(); stop !== undefined; stop = queue.pop())
      for (const { to, link } of this.ways[stop] ?? []) {
        const total = (distance[stop] as number) + link.length * (link.by === "sea" ? seaFactor : 1);
        if (total >= (distance[to] as number)) continue;
        distance[to] = total;
        owner[to] = owner[stop] as number;
        queue.push(to, total);
      }
    return { owner, distance };
  }

  /** Adds to `chosen` until there are `count`, each time the candidate furthest from those before. */
  farApart(candidates: readonly number[], count: number, chosen: readonly number[] = []): number[] {
    const all = chosen.length > 0 ? [...chosen] : candidates.slice(0, 1);
    while (all.length < count) {
      const { distance } = this.from(all);
      const open = candidates.filter((stop) => !all.includes(stop));
      if (open.length === 0) break;
      all.push(open.reduce((best, stop) => ((distance[stop] as number) > (distance[best] as number) ? stop : best)));
    }
    return all;
  }
}
