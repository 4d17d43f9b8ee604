import { ROLE_FORMS } from "../engine/role";
import { type Condition, type Lines, listOf, type Storylet, type Text } from "../engine/storylet";
import { type Piece, parseTemplate } from "../engine/template";
import { shown } from "../errors";
import type { Path } from "../schema/explain";
import { suggestion } from "../text/nearest";
import { isRecord, own } from "../util";
import { type Claimant, claimFindings } from "./claim-findings";
import { idOf } from "./merge";
import { type Finding, PACK_LIMITS } from "./pack";
import { alwaysHasLine, partFindings, type Reading } from "./part-findings";
import { phraseFindings } from "./phrase-findings";
import type { Scope } from "./schema";
import type { SectionRules } from "./section";
import { shapeFindings } from "./shape-findings";
import { defOf, innerOf, markOf, type Schema, schemaAt } from "./shapes";

/** What a line may name where it stands, and what the storylets around it need. */
interface Context {
  slots: readonly string[];
  roles: readonly string[];
  needs: readonly string[];
}

const MAX_CLAIMS = 20;

const widened = (context: Context, { slots, roles }: Scope): Context =>
  slots || roles
    ? { ...context, slots: [...context.slots, ...listOf(slots)], roles: [...context.roles, ...listOf(roles)] }
    : context;

const timesDealt = (entry: unknown): number => {
  const { weight = 1, text } = (isRecord(entry) ? entry : {}) as Partial<Lines>;
  return Math.max(1, Math.ceil(Number(weight) || 1)) * (Array.isArray(text) ? text.length : 1);
};

/** Reads one section's templates, conditions and claims, without generating anything. */
class SectionReader {
  readonly found: Finding[] = [];
  readonly claimants: Claimant[] = [];
  readonly parts: ReadonlyMap<string, Reading>;
  readonly outside: Reading = { callers: [], longest: 0 };
  private readonly facts: ReadonlyMap<string, ReadonlySet<unknown>>;
  private readonly slots = new Map<string, Piece>();
  private readonly partNames: readonly string[];

  constructor(
    private readonly rules: SectionRules,
    data: Record<string, unknown>,
  ) {
    this.facts = new Map(Object.entries(rules.facts?.(data) ?? {}).map(([fact, values]) => [fact, new Set(values)]));
    this.partNames = Object.keys(data.lines ?? {});
    this.parts = new Map(this.partNames.map((part) => [part, { callers: [], longest: 0 }]));
    this.walk(rules.schema, data, [], {
      slots: [...listOf(rules.slots), ...listOf(rules.slotsIn?.(data))],
      roles: listOf(rules.roles),
      needs: [],
    });
  }

  private report(code: Finding["code"], path: Path, message: string): void {
    this.found.push({ code, path, message });
  }

  private walk(schema: Schema | undefined, value: unknown, path: Path, outer: Context): void {
    if (!schema || value === undefined) return;
    const mark = markOf(schema);
    if (mark && mark.is !== "storylet") {
      this.text(value as Text, path, widened(outer, mark));
      return;
    }
    const inner = innerOf(schema, value);
    if (inner) this.walk(inner, value, path, outer);
    else if (Array.isArray(value)) {
      this.list(value, path);
      for (const [i, entry] of value.entries()) this.walk(schemaAt(schema, i), entry, [...path, i], outer);
    } else if (isRecord(value)) {
      const roles = mark && Object.keys(value.roles ?? {});
      const context = mark ? widened(this.storylet(value, path, outer), { roles }) : outer;
      for (const [key, one] of Object.entries(value)) this.walk(schemaAt(schema, key), one, [...path, key], context);
    } else if (typeof value === "string" && value.includes("{")) this.words(value, path, schema);
  }

  /** Plain words are used as they stand, unless a pattern of their own allows them a slot. */
  private words(words: string, path: Path, schema: Schema): void {
    const [slot] = /\{[^{}]*\}/.exec(words) ?? [];
    if (/\{[^{}]*[Tt]erm\./.test(words)) this.text(words, path, { slots: [], roles: [], needs: [] });
    else if (slot && !defOf(schema).checks?.some((check) => check._zod.def.check === "string_format"))
      this.report("unknown_slot", path, `These are plain words, so ${slot} would not be filled in. Write it out.`);
  }

  private list(entries: readonly unknown[], path: Path): void {
    const ids = new Set<unknown>();
    for (const [i, id] of entries.map(idOf).entries()) {
      if (id !== undefined && ids.has(id))
        this.report(
          "invalid",
          [...path, i, "id"],
          `Another entry of this list has the id ${shown(id)}. Give it its own.`,
        );
      ids.add(id);
    }
    // Twice the limit, since ours are among them.
    if (entries.reduce<number>((sum, entry) => sum + timesDealt(entry), 0) > 2 * PACK_LIMITS.entries) {
      const message = `With their weights and ours, it has more than ${2 * PACK_LIMITS.entries} entries. Keep fewer, or lower the weights.`;
      this.report("too_large", path, message);
    }
  }

  private text(text: Text | Lines["text"], path: Path, context: Context): void {
    if (typeof text !== "string") {
      this.list(text, path);
      for (const [i, entry] of text.entries()) {
        const at = [...path, i];
        if (typeof entry === "string") this.text(entry, at, context);
        else this.text(entry.text, [...at, "text"], this.storylet(entry, at, context));
      }
      return;
    }
    const reading = (path[0] === "lines" && this.parts.get(String(path[1]))) || this.outside;
    try {
      const pieces = parseTemplate(text, this.slots);
      if (this.pieces(pieces, path, context)) reading.callers.push({ path, pieces });
      else reading.longest = Math.max(reading.longest, text.length);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      this.report("invalid", path, error.message);
    }
  }

  /** Gives whether they name a part. */
  private pieces(pieces: readonly Piece[], path: Path, context: Context): boolean {
    const { slots, roles } = context;
    let namesPart = false;
    const unknownRole = (name: string): void => {
      const hint = suggestion(name, roles) || " Declare it under roles.";
      this.report("unknown_role", path, `There is no role ${shown(name)} here.${hint}`);
    };
    for (const piece of pieces) {
      if (typeof piece === "string") continue;
      if (piece.type === "alternatives") namesPart = this.pieces(piece.options.flat(), path, context) || namesPart;
      else if (piece.type === "verb") {
        if (piece.role && !roles.includes(piece.role) && !slots.includes(piece.role)) unknownRole(piece.role);
      } else if (piece.name === "term" && piece.form) {
        this.report("unknown_slot", path, `No pack has the term ${shown(piece.form)}. Add it under terms.`);
      } else if (piece.form !== undefined) {
        namesPart ||= this.parts.has(piece.name);
        if (!roles.includes(piece.name)) unknownRole(piece.name);
        else if (!ROLE_FORMS.includes(piece.form) && !this.rules.roleNotes?.includes(piece.form)) {
          const forms = [...ROLE_FORMS, ...listOf(this.rules.roleNotes)];
          const hint = suggestion(piece.form, forms) || ` Use one of: ${forms.join(", ")}.`;
          this.report("unknown_slot", path, `A role has no ${shown(piece.form)}.${hint}`);
        }
      } else if (this.parts.has(piece.name)) namesPart = true;
      else if (!slots.includes(piece.name) && !roles.includes(piece.name)) {
        const hint =
          suggestion(piece.name, slots) || suggestion(piece.name, roles) || suggestion(piece.name, this.partNames);
        this.report("unknown_slot", path, `{${piece.name}} is not a slot, a role or a part here.${hint}`);
      }
    }
    return namesPart;
  }

  private storylet(storylet: Storylet, path: Path, context: Context): Context {
    const { when = {}, unless = {}, needs = [], asserts = [], about } = storylet;
    this.condition(when, [...path, "when"]);
    this.condition(unless, [...path, "unless"]);
    for (const [fact, values] of Object.entries(unless)) {
      const barred = new Set<unknown>(listOf(values));
      const wanted = own(when, fact) === undefined ? [...(this.facts.get(fact) ?? [])] : listOf(when[fact]);
      if (wanted.length > 0 && wanted.every((value) => barred.has(value)))
        this.report(
          "unreachable",
          [...path, "unless", fact],
          `It is never told: unless rules out every ${fact} that it allows.`,
        );
    }
    if (needs.length + asserts.length + listOf(about).length > MAX_CLAIMS) {
      this.report(
        "too_large",
        path,
        `It has more than ${MAX_CLAIMS} claims under needs, asserts and about. Keep fewer.`,
      );
      return context;
    }
    if (needs.length + asserts.length > 0) this.claimants.push({ path, needs, asserts, inherited: context.needs });
    return needs.length > 0 ? { ...context, needs: [...context.needs, ...needs] } : context;
  }

  private condition(condition: Condition, path: Path): void {
    for (const [fact, values] of Object.entries(condition)) {
      const [known, at] = [this.facts.get(fact), [...path, fact]];
      if (!known) {
        const names = [...this.facts.keys()];
        const hint = suggestion(fact, names) || ` Use one of: ${names.join(", ")}.`;
        this.report("unknown_fact", at, `There is no fact ${shown(fact)}.${hint}`);
        continue;
      }
      const value = listOf(values).find((one) => !known.has(one));
      if (value === undefined) continue;
      const names = [...known].map(String);
      const hint = suggestion(String(value), names) || ` It can be: ${names.slice(0, 30).join(", ")}.`;
      this.report("unreachable", at, `${fact} is never ${shown(value)}.${hint}`);
    }
  }
}

/**
 * What is wrong with a section, after its packs are merged and its terms put in. `ourParts` are those whose conditions
 * the rules are known to cover.
 */
export function checkSection(rules: SectionRules, data: Record<string, unknown>, ourParts: object): Finding[] {
  const misshapen = [...shapeFindings(rules.schema, data)];
  if (misshapen.length > 0) return misshapen;
  const { found, claimants, parts, outside } = new SectionReader(rules, data);
  const mayFail = Object.entries((data.lines ?? {}) as Record<string, Text>).filter(
    ([part, text]) => !Object.hasOwn(ourParts, part) && !rules.parts?.includes(part) && !alwaysHasLine(text),
  );
  return [
    ...found,
    ...claimFindings(claimants, [...listOf(rules.claims), ...listOf(rules.claimsIn?.(data))]),
    ...partFindings(parts, outside, listOf(rules.parts)),
    ...mayFail.map(([part]): Finding => {
      const message = `{${part}} may have nothing to say. Give it one line with no condition or claim.`;
      return { code: "invalid", path: ["lines", part], message };
    }),
    ...(rules.fields ? phraseFindings(data.phrases as { sets: object }[], rules.fields) : []),
    ...(rules.problems?.(data) ?? []).map((problem): Finding => ({ code: "invalid", ...problem })),
  ];
}
