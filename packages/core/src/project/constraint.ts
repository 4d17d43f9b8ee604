import type { Field } from "../fields/field";
import { ANY } from "../fields/parse";
import { axisOf } from "../fields/vary";
import type { Binding } from "../pipeline/kind";
import type { ParsedRequest } from "../pipeline/request";
import type { Vocabulary } from "../vocabulary/vocabulary";
import { isSame } from "./fields";

/** One config field, and what requests ask of it. */
export class Constraint {
  constructor(
    readonly path: string,
    readonly field: Field,
    private readonly binding: Binding,
    private readonly vocabulary: Vocabulary,
  ) {}

  is(how: Exclude<keyof Binding, "faults">): boolean {
    return this.binding[how]?.includes(this.path) ?? false;
  }

  /** Each value that a request allows. None, where it leaves the field open. */
  valuesIn({ config, vary }: ParsedRequest): unknown[] {
    const [value, spread] = [config[this.path], vary?.[this.path]];
    if (!spread) return value === undefined || value === ANY || isSame(value, []) ? [] : [value];
    const { size, valueAt } = axisOf(this.path, this.field, spread, this.vocabulary);
    return Array.from({ length: Math.min(size, 1000) }, (_, i) => valueAt(i));
  }

  /** Whether `now` allows all that `was` did. */
  isLoosened(now: ParsedRequest, was: ParsedRequest): boolean {
    const [values, earlier] = [this.valuesIn(now), this.valuesIn(was)];
    if (values.length === 0) return true;
    return earlier.length > 0 && earlier.every((old) => values.some((value) => this.allows(value, old)));
  }

  /** A value that is not among these. */
  otherThan(values: readonly unknown[]): unknown {
    const { type, options = [], min, max } = this.field;
    const all: readonly unknown[] = type === "boolean" ? [true, false] : type === "number" ? [min, max] : options;
    const other = all.find((one) => one !== undefined && !values.flat().includes(one));
    return type === "choices" && other !== undefined ? [other] : other;
  }

  private allows(value: unknown, old: unknown): boolean {
    if (this.is("least")) return Number(value) <= Number(old);
    if (this.is("most")) return Number(value) >= Number(old);
    if (!Array.isArray(value) || !Array.isArray(old)) return isSame(value, old);
    if (this.field.type === "range") return value[0] <= old[0] && value[1] >= old[1];
    const [few, many] = this.is("each") ? [value, old] : [old, value];
    return old.length > 0 && few.every((one) => many.some((other) => isSame(one, other)));
  }
}
