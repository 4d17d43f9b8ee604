import type { Resource } from "../schema/kind-table";
import { modelOf, type ValueType } from "../schema/model";
import { isProse, notesIn } from "../schema/notes";
import { perObject } from "../util";
import type { Made } from "./origin";

type Blank = (value: never) => unknown;

/** What empties the prose in a value of this type. It looks only where there can be some, since speed is the point. */
const blankFor: (type: ValueType) => Blank | undefined = perObject((type: ValueType): Blank | undefined => {
  if (!notesIn(type).some(isProse)) return undefined;
  if (type.is === "list") {
    const blank = blankFor(type.of) as Blank;
    return (list: never[]) => list.map(blank);
  }
  if (type.is !== "record") return () => "";
  const fields = type.fields.flatMap(({ name, type: inner }) =>
    blankFor(inner) ? { name, blank: blankFor(inner) } : [],
  );
  return (record: Record<string, never>) => {
    const copy: Record<string, unknown> = { ...record };
    for (const { name, blank } of fields) if (record[name] !== undefined) copy[name] = blank?.(record[name]);
    return copy;
  };
});

/** A resource and its related ones, with their prose fields empty. What was `given` stays. */
export function withoutProse({ resource, origin, related }: Made, given?: object): Made {
  const blank = (blankFor(modelOf(resource.kind)) ?? ((value) => value)) as <T>(value: T) => T;
  return {
    resource: { ...blank(resource), ...given } as Resource,
    origin: origin.marked ? { ...origin, marked: blank(origin.marked) } : origin,
    related: related?.map((other) => withoutProse(other)),
  };
}
