import type { DealOptions, Deck } from "./deck";
import type { Random } from "./random";
import type { Role } from "./role";
import { type Claims, denialOf, type FactValue, listOf, type Storylet } from "./storylet";

/** A story that a model wrote, in place of a pack's. */
export interface Invented {
  /** The config fields that the model settled for this resource, by path. */
  config?: Readonly<Record<string, unknown>>;
  /** The story itself, in the template language. */
  words?: Readonly<Record<string, unknown>>;
  /** The facts that its words rest on, as they were then. */
  about?: Readonly<Record<string, unknown>>;
  /** During a reroll, the words that are being replaced. */
  replaced?: Readonly<Record<string, unknown>>;
}

/** What a resource tells. It is plain JSON, kept in the origin, so that what is written later tells the same. */
export interface Story {
  /** The id of the storylet that plays each part. */
  told?: Readonly<Record<string, string>>;
  roles?: Readonly<Record<string, Role>>;
  /** Small things that several fields must agree on, such as which beast it is. */
  details?: Readonly<Record<string, FactValue>>;
  /** By the result field or the part that made them. A topic is the claim "about …". */
  claims?: Readonly<Record<string, readonly string[]>>;
  invented?: Invented;
}

const NO_FIELDS: Readonly<Record<string, unknown>> = {};

/** Topics come from packs and rules. One string for each compares far quicker than a new one each time. */
const topicClaims = new Map<string, string>();
const MAX_TOPICS = 4096;

function topicClaim(topic: string): string {
  let claim = topicClaims.get(topic);
  if (claim === undefined) {
    claim = `about ${topic}`;
    if (topicClaims.size >= MAX_TOPICS) topicClaims.clear();
    topicClaims.set(topic, claim);
  }
  return claim;
}

/** The story without these parts, roles and details, which are then drawn again. */
export function withoutPieces(story: Story, names: readonly string[]): Story {
  return Object.fromEntries(
    Object.entries(story).map(([shelf, pieces]) => [
      shelf,
      shelf === "invented"
        ? pieces
        : Object.fromEntries(Object.entries(pieces).filter(([name]) => !names.includes(name))),
    ]),
  );
}

/** Holds what one resource has claimed so far. Content is chosen only where it fits. */
export class Ledger {
  private told: Record<string, string> | undefined;
  private cast: Record<string, Role> | undefined;
  private details: Record<string, FactValue> | undefined;
  private claims: Record<string, string[]> | undefined;
  private readonly held: string[] = [];

  /**
   * @param earlier The story that the resource told before, where some of it stays.
   * @param fixed Result fields that stay as they are. They keep their earlier claims, and make no new ones.
   */
  constructor(
    readonly earlier?: Story,
    private readonly fixed = NO_FIELDS,
  ) {
    if (!earlier?.claims) return;
    for (const [field, claims] of Object.entries(earlier.claims))
      if (field in fixed) for (const claim of claims) this.hold(field, claim);
  }

  holds(claim: string): boolean {
    return this.held.includes(claim);
  }

  fits({ about, needs, asserts }: Claims): boolean {
    if (needs && !needs.every((claim) => this.holds(claim))) return false;
    if (this.held.length === 0) return true;
    if (asserts?.some((claim) => this.holds(denialOf(claim)))) return false;
    return !listOf(about).some((topic) => this.holds(topicClaim(topic)));
  }

  /** Records what has been said, under the result field or the part that said it. */
  enter(by: string, { about, asserts }: Claims): void {
    if (by in this.fixed) return;
    for (const topic of listOf(about)) this.hold(by, topicClaim(topic));
    for (const claim of listOf(asserts)) this.hold(by, claim);
  }

  /** The storylet that played this part before, if it is among these. */
  kept<S extends Storylet>(part: string, storylets: readonly S[]): S | undefined {
    const id = this.earlier?.told?.[part];
    return id === undefined ? undefined : storylets.find((storylet) => storylet.id === id);
  }

  /** Gives a storylet its part in the story. */
  tell<S extends Storylet>(part: string, storylet: S): S {
    this.told ??= {};
    if (storylet.id !== undefined) this.told[part] = storylet.id;
    for (const topic of listOf(storylet.about)) this.hold(part, topicClaim(topic));
    for (const claim of listOf(storylet.asserts)) this.hold(part, claim);
    return storylet;
  }

  /** Tells the storylet that played the part before, or else the deck's next that fits. */
  choose<S extends Storylet>(part: string, deck: Deck<S>, random: Random, options: DealOptions<S> = {}): S | undefined {
    const fits = (storylet: S): boolean => this.fits(storylet) && (options.fits?.(storylet) ?? true);
    const chosen = this.kept(part, deck.cards) ?? deck.deal(random, { turn: options.turn, fits });
    return chosen && this.tell(part, chosen);
  }

  /** Fills a role. `make` is given whoever had it before, and returns them unless something rules them out. */
  castAs<R extends Role>(name: string, make: (before: R | undefined) => R): R {
    const role = make(this.earlier?.roles?.[name] as R | undefined);
    this.cast ??= {};
    this.cast[name] = role;
    return role;
  }

  role(name: string): Role | undefined {
    return this.cast?.[name];
  }

  /** The entry that the story had before, if it is still among the choices, or else the drawn one. */
  settle<T>(name: string, drawn: T, choices?: readonly T[], keyOf = (entry: T) => entry as FactValue): T {
    const before = this.earlier?.details?.[name];
    const kept =
      before === undefined || !choices ? (before as T | undefined) : choices.find((one) => keyOf(one) === before);
    const value = kept ?? drawn;
    this.details ??= {};
    this.details[name] = keyOf(value);
    return value;
  }

  /** Empty, not missing, where nothing was claimed: a resource with no story at all has a person's prose. */
  get story(): Story {
    const story: { -readonly [Shelf in keyof Story]: Story[Shelf] } = {};
    if (this.told) story.told = this.told;
    if (this.cast) story.roles = this.cast;
    if (this.details) story.details = this.details;
    if (this.claims) story.claims = this.claims;
    return story;
  }

  private hold(by: string, claim: string): void {
    if (this.holds(claim)) return;
    this.held.push(claim);
    this.claims ??= {};
    this.claims[by] = [...(this.claims[by] ?? []), claim];
  }
}
