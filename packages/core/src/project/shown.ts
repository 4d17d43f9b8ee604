import { modelOf, type ValueType } from "../schema/model";
import { isRecord, perObject } from "../util";
import type { Constraint } from "./constraint";
import { type Content, groupOf } from "./fields";

// What a resource shows of the config that it was made from.

const plain = (value: unknown): unknown =>
  typeof value === "string" ? value.toLowerCase().replace(/^the /, "").replace(/[ -]/g, "_") : value;

interface Outline {
  /** Its values by their place, with all entries of a list in one: `abilities.type`. A list's is its length too. */
  values: Map<string, unknown[]>;
  /** What it has, apart from wording and amounts: `crafting.flaw`, and `crafting.production=workshop`. */
  traits: Set<string>;
}

export const outlineOf = perObject((resource: Content): Outline => {
  const { values, traits }: Outline = { values: new Map(), traits: new Set() };
  const note = (place: string, value: unknown): unknown =>
    values.get(place)?.push(plain(value)) ?? values.set(place, [plain(value)]);
  const visit = (value: unknown, type: ValueType, place: string): void => {
    if (value === undefined || value === null || value === "") return;
    if (type.is === "list") {
      const list: unknown[] = Array.isArray(value) ? value : [];
      note(`${place}.length`, list.length);
      for (const entry of list) visit(entry, type.of, place);
    } else if (type.is === "record" || type.is === "values") {
      for (const [key, inner] of Object.entries(isRecord(value) ? value : {})) {
        const field = type.is === "record" ? type.fields.find(({ name }) => name === key) : undefined;
        if (field) visit(inner, field.type, place ? `${place}.${key}` : key);
        else note(`${place}.${key}`, inner);
      }
    } else {
      note(place, value);
      if (value !== 0) traits.add(place);
      if (typeof value !== "number" && !type.note.text && !type.note.link) traits.add(`${place}=${value}`);
    }
  };
  visit(resource, modelOf(resource.kind), "");
  return { values, traits };
});

type Test = (found: readonly unknown[], value: unknown) => boolean;

const asked = (value: unknown): unknown[] => [value].flat().map(plain);
const only: Test = (found, value) => found.every((one) => asked(value).includes(one));
const oneOf: Test = (found, value) => found.some((one) => asked(value).includes(one));
const eachOf: Test = (found, value) => asked(value).every((one) => found.includes(one));
const within: Test = (found, value) => {
  const [low, high] = value as [number, number];
  return found.every((one) => typeof one === "number" && one >= low && one <= high);
};

export interface Samples {
  /** Drafts that were asked for `probed`: the values themselves, or one end of a range. */
  meeting: readonly Content[];
  probed: readonly unknown[];
  /** Drafts that were asked for something else. */
  others: readonly Content[];
}

/**
 * Finds where drafts repeat what a config field asks for, as `appearance.size` repeats a size. Returns a test that
 * gives a resource's fields which do not, or nothing where no place does.
 */
export function whereShown(
  constraint: Constraint,
  values: readonly unknown[],
  { meeting, probed, others }: Samples,
): ((resource: Content) => string[]) | undefined {
  const { type } = constraint.field;
  const isWords = !["number", "boolean", "range"].includes(type);
  const places = [...new Set(meeting.flatMap((one) => [...outlineOf(one).values.keys()]))];
  const foundIn = (resource: Content, where: readonly string[]): unknown[] =>
    where.flatMap((place) => outlineOf(resource).values.get(place) ?? []);

  const demandsOf = (test: Test, candidates: readonly string[][]) =>
    candidates.flatMap((where) => {
      const count = meeting.filter((one) => foundIn(one, where).length > 0).length;
      const meets = (resource: Content, wanted: readonly unknown[]): boolean => {
        const found = foundIn(resource, where);
        return found.length === 0 ? count < meeting.length : wanted.some((value) => test(found, value));
      };
      if (!meeting.every((one) => meets(one, probed))) return [];
      const unlike = others.filter((one) => !meets(one, probed)).length;
      // A word is not repeated by chance, but a small number or a flag can be.
      const isSure = isWords ? unlike > 0 : count * 4 >= meeting.length && unlike * 4 >= count;
      return isSure ? [{ field: groupOf(where[0] as string), meets }] : [];
    });

  const alone = places.map((place) => [place]);
  // "metal" is a family and "oak" a name, so one list can be met in several places of a group.
  const together = [...new Set(places.map(groupOf))].map((group) => places.filter((one) => groupOf(one) === group));
  const ways: [Test, string[][]][] = [[type === "range" ? within : constraint.is("each") ? eachOf : only, alone]];
  if (isWords && !constraint.is("each")) ways.push([oneOf, alone], [oneOf, together]);
  const demands = ways.map(([test, candidates]) => demandsOf(test, candidates)).find(({ length }) => length > 0);
  return demands && ((resource) => demands.filter(({ meets }) => !meets(resource, values)).map(({ field }) => field));
}
