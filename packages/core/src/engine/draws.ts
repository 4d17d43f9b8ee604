import { hashText, mix } from "./hash";
import { keyOf, Random } from "./random";

/** How often each aspect has been rerolled. `all` moves every aspect. */
export type Attempts = Readonly<Record<string, number>>;

export const batchKey = (seed: string, kind: string): number => hashText(seed, keyOf(kind));

/** The streams of one resource. They follow from the seed, kind, position, aspect and attempt, and nothing else. */
export class Draws {
  private readonly key: number;

  constructor(
    batch: number,
    readonly position: number,
    private readonly attempts?: Attempts,
  ) {
    this.key = attempts?.all ? mix(batch, attempts.all) : batch;
  }

  isRerolled(aspect: string): boolean {
    return Boolean(this.attempts?.[aspect] || this.attempts?.all);
  }

  timesRerolled(aspect: string): number {
    return this.attempts?.[aspect] ?? 0;
  }

  /**
   * A fresh stream: asking twice gives the same draws twice. The stream that decides a result field is named
   * after that field, which is how rerolling a field finds it. Hidden facts take names of their own.
   */
  stream(aspect: string): Random {
    const key = mix(this.key, keyOf(aspect));
    const attempt = this.attempts?.[aspect];
    return new Random(attempt ? mix(key, attempt) : key, this.position);
  }
}
