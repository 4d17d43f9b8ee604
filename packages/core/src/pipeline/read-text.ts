import type { Content } from "../content/content";
import { shown, type Warn } from "../errors";
import type { Fields } from "../fields/field";
import { nounSection } from "../reading/nouns";
import type { Reading } from "../reading/reading";
import type { Resource } from "../schema/kind-table";
import { vocabularyOf } from "../setting/rules";
import { listed } from "../text/words";
import { baseOf } from "../vocabulary/genres";
import { type Interpretation, type InterpretInput, interpret, withoutWords } from "./interpret";
import type { Rules } from "./kind";
import { generatorOf } from "./kinds";
import { loadContents, withPackOptions } from "./orders";
import { loadWorldContent, type Pause } from "./packs";
import type { ParsedRequest } from "./request";
import type { Writer } from "./writer";

interface TextOptions {
  writer?: Writer;
  signal?: AbortSignal;
  pause?: Pause;
}

interface Settled {
  /** With what its text set. */
  request: ParsedRequest;
  interpreted: Interpretation;
  reading?: Reading;
  /** Fields that the reading decides. */
  leaves?: readonly string[];
}

/** The language library is large, so nothing else imports it. */
export async function readingOf(
  { text = "", setting }: ParsedRequest,
  { takesOrders }: { takesOrders?: boolean } = {},
  pause?: Pause,
  isKnown?: (word: string) => boolean,
): Promise<Reading | undefined> {
  const [{ read }, content] = await Promise.all([
    import("../reading/read"),
    loadWorldContent(setting, undefined, [nounSection], pause),
  ]);
  return read(text, content.of(nounSection), { isKnown, takesOrders });
}

async function inputOf(
  request: ParsedRequest,
  rules: Rules<Fields, Resource>,
  pause?: Pause,
): Promise<[InterpretInput, Content]> {
  const { kind, config, vary, setting } = request;
  const contents = await loadContents(request, rules, pause);
  const content = [...contents.values()][0] as Content;
  const fields = Object.entries(generatorOf(kind).fields).map(([path, field]) => [
    path,
    withPackOptions(path, field, rules, contents),
  ]);
  const input = {
    fields: Object.fromEntries(fields),
    lexicon: rules.lexicon(content),
    vocabulary: vocabularyOf(setting, baseOf(setting?.genre ?? "fantasy")),
    kind,
    isTaken: (path: string): boolean => path in config || vary?.[path] !== undefined,
  };
  return [input, content];
}

/** In "a woman who is in love with a baker", every word sets a field, and "baker" would set the wrong one's. */
const isAboutOthers = ({ clauses }: Reading): boolean =>
  clauses.some(
    ({ hasTense, passive, subject, object, parts }) => (hasTense || passive) && subject && (object || parts.length > 0),
  );

/** The genre comes first, because it decides which words the fields have. */
async function settleByReading(
  given: ParsedRequest,
  reading: Reading,
  first: Interpretation,
  rules: Rules<Fields, Resource>,
  pause?: Pause,
): Promise<Settled | undefined> {
  const isOpen = !("genre" in given.config || given.vary?.genre || given.setting?.genre);
  const implied = isOpen && reading.genre && reading.genre.value !== "fantasy" ? reading.genre : undefined;
  const genre = first.understood.find(({ field }) => field === "genre") ?? (implied && { ...implied, field: "genre" });
  const request = genre ? { ...given, config: { genre: genre.value, ...given.config } } : given;
  const [input, content] = await inputOf(request, rules, pause);
  const use = rules.read?.(reading, content);
  if (!use) return undefined;
  const text = given.text ?? "";
  const { values, interpretation } = interpret(use.fieldWords ?? text, { ...input, leaves: use.leaves });
  // A field's word in a part that is neither told nor read for fields is left out too.
  const whole = interpret(text, input).interpretation;
  const words = [...whole.unknown, ...whole.understood.map(({ words }) => words)];
  const taken = [...interpretation.understood, ...interpretation.overridden, ...(genre ? [genre] : [])];
  // A word that the reading respelled or dropped as chatter is not one that it missed.
  const spelledOut = withoutWords(words, [reading.text, ...reading.asides]);
  const left = withoutWords([...new Set(words)], [...use.used, ...taken.map(({ words }) => words), ...spelledOut]);
  // A reading that adds nothing to the fields' own words would only narrow the result.
  if (!implied && !isAboutOthers(reading) && first.unknown.every((word) => left.includes(word))) return undefined;
  return {
    request: { ...request, config: { ...values, ...request.config }, is_read: true },
    interpreted: {
      understood: [...(genre ? [genre] : []), ...interpretation.understood],
      overridden: interpretation.overridden.filter(
        ({ words, field }) => words !== genre?.words && !(field === "genre" && isOpen),
      ),
      unknown: left,
      used: [...use.used],
      ...(use.noun && { noun: use.noun }),
    },
    reading,
    leaves: use.leaves,
  };
}

async function askWriter(
  { request, interpreted, leaves = [] }: Settled,
  input: InterpretInput,
  options: TextOptions,
): Promise<void> {
  const config = request.config as Record<string, unknown>;
  const isTaken = (path: string): boolean => input.isTaken(path) || path in config || leaves.includes(path);
  for (const found of (await options.writer?.interpret(request.text ?? "", { ...input, isTaken }, options.signal)) ??
    []) {
    config[found.field] = found.value;
    interpreted.understood.push(found);
    const words = found.words.toLowerCase();
    interpreted.unknown = interpreted.unknown.filter((unknown) => !words.includes(unknown));
  }
}

/** Sets fields from a request's text. What the fields' own words do not cover is read, where the kind can use that. */
export async function settleText(
  given: ParsedRequest,
  rules: Rules<Fields, Resource>,
  options: TextOptions,
  warn: Warn,
): Promise<Settled> {
  const [input] = await inputOf(given, rules, options.pause);
  const { values, interpretation } = interpret(given.text ?? "", input);
  const isFieldWord = (word: string): boolean =>
    interpretation.understood.some(({ words }) => words.split(" ").includes(word));
  const mayHaveClause = /\b(?:who|that|which|is|made|wants|seeks)\b/i.test(given.text ?? "");
  const isToRead = (interpretation.unknown.length > 0 || mayHaveClause) && rules.read !== undefined;
  const reading = isToRead ? await readingOf(given, rules, options.pause, isFieldWord) : undefined;
  const settled = (reading && (await settleByReading(given, reading, interpretation, rules, options.pause))) ?? {
    request: { ...given, config: { ...values, ...given.config } },
    interpreted: interpretation,
  };
  const { interpreted } = settled;
  if (interpretation.unknown.length > 0 && options.writer) await askWriter(settled, input, options);
  else if (interpreted.unknown.length > 0) {
    const words = listed(interpreted.unknown.map(shown));
    const why = isToRead && !reading ? " It reads only plain English." : "";
    warn(
      "not_understood",
      "text",
      `The built-in writer did not understand ${words}.${why} The model writer reads any words.`,
    );
  }
  for (const [typed, meant] of settled.reading?.respelled ?? [])
    warn(
      "near_miss",
      "text",
      `${shown(typed)} was read as ${shown(meant)}. Put it in quotation marks to keep it as typed.`,
    );
  for (const { words, field } of interpreted.overridden)
    warn("overridden", field, `${shown(words)} did not set ${field}, which already has a value.`);
  return settled;
}
