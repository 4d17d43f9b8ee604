import type { Random } from "../engine/random";
import { type Kind, levelOf, nameOf, type Resource, type ResourceOf } from "../schema/kind-table";
import { linksOf } from "../schema/walk";
import { clamp } from "../util";

/** A cast member may come from a person's file, so only its id, kind and name are certain. */
export type Member<K extends Kind> = Partial<ResourceOf<K>> & { id: string };

const MAX_LEVEL = 100;
/** Bounds a search that finds nobody, so that a large build stays linear. */
const LOOKS_PER_LEVEL = 256;

const filedLevel = (resource: Partial<Resource>): number => clamp(Math.round(levelOf(resource) ?? 1), 1, MAX_LEVEL);

/** Existing resources that new ones can link to, filed by level so that a pick costs the same in a cast of any size. */
export class Cast {
  private readonly byId = new Map<string, Partial<Resource>>();
  private readonly byKind = new Map<string, Map<number, Partial<Resource>[]>>();
  /** Members by the id that they link to. Made when it is first asked for. */
  private byLink: Map<string, { member: Partial<Resource>; field: string }[]> | undefined;

  private holders: Map<string, string> | undefined;

  constructor(members: Iterable<Partial<Resource>> = []) {
    for (const member of members) this.add(member);
  }

  get size(): number {
    return this.byId.size;
  }

  add(member: Partial<Resource>): void {
    if (!member.id || !member.kind || this.byId.has(member.id)) return;
    this.byId.set(member.id, member);
    if (this.byLink) this.fileLinks(member);
    const levels = this.byKind.get(member.kind) ?? new Map<number, Partial<Resource>[]>();
    this.byKind.set(member.kind, levels);
    const peers = levels.get(filedLevel(member));
    if (peers) peers.push(member);
    else levels.set(filedLevel(member), [member]);
  }

  has(kind: Kind): boolean {
    return this.byKind.has(kind);
  }

  get<K extends Kind>(kind: K, id: string): Member<K> | undefined {
    const found = this.byId.get(id);
    return found?.kind === kind ? (found as Member<K>) : undefined;
  }

  /** It looks at every member of the kind, so ask once for a batch. */
  all<K extends Kind>(kind: K): Member<K>[] {
    return [...(this.byKind.get(kind)?.values() ?? [])].flat() as Member<K>[];
  }

  nameOf(id: string): string | undefined {
    const found = this.byId.get(id);
    return found && nameOf(found);
  }

  /** Gives a member to one new resource, for a link that only one may have, such as a romance. */
  hold(id: string, holder: string): void {
    this.holders ??= new Map();
    this.holders.set(id, holder);
  }

  holderOf(id: string): string | undefined {
    return this.holders?.get(id);
  }

  /** The first member of a kind whose name passes. It looks at every member, so ask once for a batch. */
  named<K extends Kind>(kind: K, passes: (name: string) => boolean): Member<K> | undefined {
    for (const member of this.byId.values())
      if (member.kind === kind && passes(nameOf(member))) return member as Member<K>;
    return undefined;
  }

  /** The members whose link `field`, at any depth, holds this id: `linkedTo("character", "home_id", town.id)`. */
  linkedTo<K extends Kind>(kind: K, field: string, id: string): Member<K>[] {
    if (!this.byLink) {
      this.byLink = new Map();
      for (const member of this.byId.values()) this.fileLinks(member);
    }
    const found = (this.byLink.get(id) ?? []).filter((link) => link.member.kind === kind && link.field === field);
    return [...new Set(found.map(({ member }) => member as Member<K>))];
  }

  private fileLinks(member: Partial<Resource>): void {
    for (const { path, value } of linksOf(member)) {
      const links = this.byLink?.get(value) ?? [];
      links.push({ member, field: String(path.findLast((step) => typeof step === "string")) });
      this.byLink?.set(value, links);
    }
  }

  /** A member that `suits`: one within `spread` levels of `level`, or failing that the nearest. */
  near<K extends Kind>(
    kind: K,
    level: number,
    random: Random,
    suits: (member: Member<K>) => boolean = () => true,
    spread = 3,
  ): Member<K> | undefined {
    const levels = this.byKind.get(kind);
    if (!levels) return undefined;
    // Within the spread, a level comes first in proportion to its members, so that each member has a like chance.
    const ranked = [...levels].map(([at, peers]) => {
      const gap = Math.abs(at - level);
      const draw = random.float();
      return {
        peers: peers as Member<K>[],
        rank: gap <= spread ? draw / (1 - draw) / peers.length / 1e12 : gap + draw,
      };
    });
    for (const { peers } of ranked.sort((a, b) => a.rank - b.rank)) {
      const start = random.int(0, peers.length - 1);
      for (let i = 0; i < Math.min(peers.length, LOOKS_PER_LEVEL); i++) {
        const member = peers[(start + i) % peers.length] as Member<K>;
        if (suits(member)) return member;
      }
    }
    return undefined;
  }
}

/** A cast that also knows some newcomers by their ids, as a related resource must know those brought before it. */
export function withNewcomers(cast: Cast, newcomers: readonly { resource: Resource }[]): Cast {
  if (newcomers.length === 0) return cast;
  const found = (id: string): Resource | undefined => newcomers.find(({ resource }) => resource.id === id)?.resource;
  const overlay: Pick<Cast, "size" | "get" | "nameOf"> = {
    size: cast.size + newcomers.length,
    get: (kind, id) => (found(id)?.kind === kind ? (found(id) as never) : cast.get(kind, id)),
    nameOf: (id) => nameOf(found(id) ?? {}) || cast.nameOf(id),
  };
  return Object.create(cast, Object.getOwnPropertyDescriptors(overlay));
}
