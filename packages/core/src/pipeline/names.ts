import type { Story } from "../engine/ledger";
import type { Resource } from "../schema/kind-table";

/** A resource that exists: its name, and the storylets that it tells. */
export interface Teller {
  name: string;
  kind: string;
  told?: Story["told"] | null;
  /** The resource itself, where later ones may link to it by this name. */
  shared?: Resource;
}

export type Taken = string | Teller;

/** Past this many of a kind, every story has been told, and looking for a fresh one would only cost time. */
const MOST_TELLERS = 2000;

/** Names in use, without regard to case, and what their bearers tell. This is all that a stream remembers of earlier resources. */
export class TakenNames {
  private readonly names = new Set<string>();
  private readonly bearers = new Map<string, Resource>();
  private readonly tellers = new Map<string, Teller>();
  /** By kind: how many tellers it has, and how many tell each part's each storylet. */
  private readonly kinds = new Map<string, { tellers: number; parts: Map<string, Map<string, number>> }>();

  /** `ifAsked` is for one that was given bare names, and so cannot answer for their bearers. */
  constructor(
    taken: Iterable<Taken> = [],
    private readonly ifAsked?: () => never,
  ) {
    for (const one of taken) this.take(one);
  }

  has(name: string): boolean {
    return this.names.has(name.toLowerCase());
  }

  sharedAs(name: string): Resource | undefined {
    this.ifAsked?.();
    return this.bearers.get(name.toLowerCase());
  }

  /** A bare name leaves what its bearer tells as it was. */
  add(taken: Taken): void {
    this.take(taken);
  }

  /** Frees the name, and its bearer's story with it. */
  delete(name: string): void {
    this.names.delete(name.toLowerCase());
    this.bearers.delete(name.toLowerCase());
    this.forget(name.toLowerCase());
  }

  /** Whether any resource of the kind, but the one named `except`, has this storylet in this part. */
  tells(kind: string, part: string, id: string | undefined, except?: string): boolean {
    this.ifAsked?.();
    const known = this.kinds.get(kind);
    if (!known || id === undefined || known.tellers >= MOST_TELLERS) return false;
    const own = except === undefined ? undefined : this.tellers.get(except.toLowerCase());
    return (known.parts.get(part)?.get(id) ?? 0) > Number(own?.kind === kind && own.told?.[part] === id);
  }

  private take(taken: Taken): void {
    const name = (typeof taken === "string" ? taken : taken.name).toLowerCase();
    this.names.add(name);
    if (typeof taken === "string") return;
    if (taken.shared) this.bearers.set(name, taken.shared);
    this.forget(name);
    if (!taken.told || (this.kinds.get(taken.kind)?.tellers ?? 0) >= MOST_TELLERS) return;
    this.tellers.set(name, taken);
    this.count(taken, 1);
  }

  private forget(name: string): void {
    const teller = this.tellers.get(name);
    if (teller && this.tellers.delete(name)) this.count(teller, -1);
  }

  private count({ kind, told }: Teller, change: number): void {
    const known = this.kinds.get(kind) ?? { tellers: 0, parts: new Map<string, Map<string, number>>() };
    this.kinds.set(kind, known);
    known.tellers += change;
    for (const [part, id] of Object.entries(told ?? {})) {
      const counts = known.parts.get(part) ?? new Map<string, number>();
      known.parts.set(part, counts.set(id, (counts.get(id) ?? 0) + change));
    }
  }
}
