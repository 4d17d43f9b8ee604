import type { Ledger, Story } from "../engine/ledger";
import type { Role } from "../engine/role";
import { nameOf } from "../schema/kind-table";
import { type FieldPath, mapTextFields, textFieldsOf } from "../schema/walk";
import { hasMarks, wordsPattern } from "../text/mentions";
import { shortNameOf } from "../text/short-name";
import { articleFor, capitalise } from "../text/words";
import { canonicalJson } from "../util";
import type { FollowInput, Following } from "./kind";

type Field<R> = keyof R & string;
type Pair = readonly [was: string, now: string];

/** Story details: a fact as generated text states it, and an older value that a person's text still has. */
const SAID = "said_";
const FORMER = "former_";

/** Records the facts that prose states, so that new values can be put in. Prose that `stays` still has the old ones. */
export function recordSaid(ledger: Ledger, facts: Readonly<Record<string, string>>, stays: boolean): void {
  for (const name in facts) ledger.settle(SAID + name, facts[name], stays ? undefined : []);
  const before = ledger.earlier?.details;
  for (const name in before) if (name.startsWith(FORMER)) ledger.settle(name, before[name]);
}

export const saidBefore = ({ earlier }: Ledger, fact: string): string | undefined =>
  earlier?.details?.[SAID + fact] as string | undefined;

const says = (text: string, words: readonly string[]): boolean =>
  words.length > 0 && new RegExp(wordsPattern([...words, ...words.map(capitalise)]), "u").test(text);

/** Replaces whole words, but not within the `kept` names. Articles and capitals are put right. */
export function replacer(pairs: readonly Pair[], kept: readonly string[]): (text: string) => string {
  const table = new Map([...pairs.map(([was, now]): Pair => [capitalise(was), now]), ...pairs]);
  const pattern = new RegExp(`(\\b[Aa]n? )?(${wordsPattern([...kept, ...table.keys()])})`, "gu");
  return (text) =>
    text.replace(pattern, (found, article: string | undefined, words: string, at: number) => {
      const now = table.get(words);
      if (now === undefined) return found;
      const phrase = article ? `${articleFor(now)} ${now}` : now;
      return /(?:^|[.!?] )"?$/.test(text.slice(0, at)) ? capitalise(phrase) : phrase;
    });
}

/** Gathers what a kind's `follow` asks for. Each step sees the changes of those before it, in `now`. */
export class Amendment<R extends { id: string; kind: string }> {
  now: Partial<R>;
  readonly id: string;
  private readonly edits: readonly string[];
  private readonly values: Partial<R> = {};
  private readonly rewritten = new Set<Field<R>>();
  private story: Story | undefined;

  constructor(
    private readonly resource: Partial<R>,
    readonly input: FollowInput,
  ) {
    this.now = resource;
    this.id = resource.id ?? "";
    this.edits = input.editsOf(this.id);
    this.story = input.story;
  }

  get result(): Following<R> {
    const { values, story } = this;
    return { ...(Object.keys(values).length > 0 && { values }), rewrite: [...this.rewritten], story };
  }

  /** Whether a person has just changed one of these fields, or a key within one. */
  hasChanged(...fields: string[]): boolean {
    return this.input.changed.some((one) => fields.some((field) => one === field || one.startsWith(`${field}.`)));
  }

  isEdited(field: string): boolean {
    return this.edits.includes(field);
  }

  isOwn(field: string, index: number): boolean {
    return this.isEdited(field) && this.input.isOwn(this.id, field, index);
  }

  set<F extends Field<R>>(field: F, value: R[F] | undefined): void {
    if (value === this.now[field] || canonicalJson(value ?? null) === canonicalJson(this.now[field] ?? null)) return;
    this.values[field] = value;
    this.now = { ...this.now, [field]: value };
  }

  /**
   * `next` has each entry as it should be, or nothing for one that should go. Entries must keep their places, so an
   * added one fills a gap, and where gaps are left, the other changes wait for the next round.
   */
  setEntries<Entry>(field: Field<R>, next: readonly (Entry | undefined)[], added: readonly Entry[] = []): void {
    const list = (this.now[field] ?? []) as Entry[];
    if (added.length === 0 && next.every((entry, i) => entry === list[i])) return;
    const spare = [...added];
    const filled = next.map((entry, i) => entry ?? (this.isOwn(field, i) ? undefined : spare.shift()));
    const gaps = filled.flatMap((entry, i) => (entry === undefined ? i : []));
    const open = gaps.filter((i) => !this.isOwn(field, i));
    const changed = [...filled.map((entry, i) => entry ?? list[i]), ...spare];
    // A person's entry never goes. Asking for that, once all else is done, makes it a contradiction.
    const gone = open.length > 0 ? open : canonicalJson(changed) === canonicalJson(list) ? gaps : [];
    this.set(field, (gone.length > 0 ? list.filter((_, i) => !gone.includes(i)) : changed) as R[Field<R>]);
  }

  /** A text that a person wrote, or a field that they took out, gives a writer nothing to do. */
  rewrite(fields: readonly Field<R>[]): void {
    for (const field of fields)
      if (!this.isEdited(field) || typeof this.now[field] === "object") this.rewritten.add(field);
  }

  /** For each fact that has just changed, rewrites the fields that it decides. */
  rewriteAfter(decided: Readonly<Record<string, readonly Field<R>[]>>): void {
    for (const [fact, fields] of Object.entries(decided)) if (this.hasChanged(fact)) this.rewrite(fields);
  }

  /** Those of the fields whose generated text has one of the words. */
  saying(fields: readonly Field<R>[], words: readonly string[]): Field<R>[] {
    const texts = textFieldsOf(this.now).filter(({ note, path }) => note.text && !this.isTheirs(path));
    return fields.filter((field) => texts.some(({ path, value }) => path[0] === field && says(value, words)));
  }

  /** What generated text gives as this fact. Nothing, without a story. */
  said(fact: string): string | undefined {
    return this.story?.details?.[SAID + fact] as string | undefined;
  }

  /** Records what generated text gives as a fact from now on. Returns what it gave, if that was something else. */
  restate(fact: string, now: string): string | undefined {
    const was = this.said(fact);
    if (was === undefined || was === now) return undefined;
    this.setDetail(SAID + fact, now);
    return was;
  }

  setDetail(name: string, value: string | number | undefined): void {
    if (!this.story || this.story.details?.[name] === value) return;
    const { [name]: _, ...others } = this.story.details ?? {};
    this.story = { ...this.story, details: value === undefined ? others : { ...others, [name]: value } };
  }

  role(name: string): Role | undefined {
    return this.story?.roles?.[name];
  }

  recast(name: string, changes: Partial<Role>): void {
    const role = this.role(name);
    if (!role || Object.entries(changes).every(([note, value]) => role[note] === value)) return;
    const notes = Object.entries({ ...role, ...changes }).filter(([, value]) => value !== undefined);
    this.story = { ...this.story, roles: { ...this.story?.roles, [name]: Object.fromEntries(notes) as Role } };
  }

  /**
   * Puts a fact's new value in place of the old one, with no writer. `was` is missing where it has not just changed.
   * A person's text that has only the old value is asked to change too, each time, which makes it a contradiction.
   * `phrases` narrows where generated text is changed.
   */
  putIn(fact: string, was: string | undefined, now: string, fields: readonly Field<R>[], phrases?: Pair[]): void {
    const isNew = was !== undefined && was !== now;
    const former = isNew ? was : (this.story?.details?.[FORMER + fact] as string | undefined);
    if (!former) return;
    const kept = this.namesHolding(former);
    const anywhere = replacer([[former, now]], kept);
    const inGenerated = phrases ? replacer(phrases, kept) : anywhere;
    let isLeft = false;
    const marked = this.withMarks();
    const changed = mapTextFields(marked, ({ path, value, note }) => {
      if (!note.text || !fields.includes(path[0] as Field<R>)) return value;
      if (!this.isTheirs(path)) return isNew ? inGenerated(value) : value;
      const text = now && says(value, [now]) ? value : anywhere(value);
      isLeft ||= text !== value;
      return text;
    });
    for (const field of fields) if (changed[field] !== marked[field]) this.set(field, changed[field]);
    this.setDetail(FORMER + fact, isLeft ? former : undefined);
  }

  /** Gives someone in the story, who has no sheet of their own, the name that they have now. */
  rename(part: string, name: string, fields: readonly Field<R>[]): void {
    const role = this.role(part);
    if (!role) return;
    const short = name === role.name ? role.short : shortNameOf(name);
    this.recast(part, { name, short });
    if (role.name !== role.short) this.putIn(`${part}_name`, role.name, name, fields);
    this.putIn(`${part}_short`, role.short, short, fields);
  }

  /**
   * The story's roles that a list was written with, each with its entry: the one that has their name or link, or else
   * one that a person put in their place. A role's note `listed_as` is the `type` that its entry had.
   */
  listedIn<Entry extends { name: string; character_id?: string }>(field: Field<R>, typeOf: (entry: Entry) => string) {
    const entries = (this.now[field] ?? []) as Entry[];
    const roles = Object.entries(this.story?.roles ?? {}).filter(([, role]) => role.listed_as !== undefined);
    const isFor = ({ name, character_id }: Entry, role: Role): boolean =>
      role.id ? character_id === role.id : name === role.name || name === role.short;
    const spare = entries.filter((entry, i) => this.isOwn(field, i) && !roles.some(([, role]) => isFor(entry, role)));
    return roles.flatMap(([part, role]) => {
      const at = this.hasChanged(field) ? spare.findIndex((one) => typeOf(one) === role.listed_as) : -1;
      const entry = entries.find((one) => isFor(one, role)) ?? (at < 0 ? undefined : spare.splice(at, 1)[0]);
      return entry ? [{ part, role, entry }] : [];
    });
  }

  /** A text that is changed must have its marks, or it would follow no later rename. */
  private withMarks(): Partial<R> {
    const marked = textFieldsOf(this.input.markedOf(this.id) ?? {});
    const marks = new Map(textFieldsOf(this.resource).map(({ value }, i) => [value, marked[i]?.value ?? value]));
    return mapTextFields(
      this.now,
      ({ value }) => (hasMarks(marks.get(value) ?? "") ? marks.get(value) : value) as string,
    );
  }

  private isTheirs(path: FieldPath): boolean {
    const depth = [1, 2].find((steps) => this.isEdited(path.slice(0, steps).join(".")));
    if (depth === undefined) return false;
    return typeof path[depth] !== "number" || this.isOwn(path.slice(0, depth).join("."), path[depth]);
  }

  /** "The Siege of Harrow" stays so when someone moves away from Harrow. */
  private namesHolding(words: string): string[] {
    const { places, factions, people, events } = this.input.world;
    const named = [...places, ...factions, ...people, ...events, ...Object.values(this.story?.roles ?? {})];
    return [nameOf(this.now), ...named.map(({ name }) => name)]
      .map((name) => name.replace(/^the /i, ""))
      .filter((name) => name !== words && name.includes(words));
  }
}
