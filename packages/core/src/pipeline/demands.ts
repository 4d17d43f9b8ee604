import { shown } from "../errors";

/** The usual ways in which a config binds a result field. What the config leaves open binds nothing. */
export class Demands<Field extends string> {
  constructor(private readonly report: (field: Field, message: string) => void) {}

  same(field: Field, value: unknown, wanted: unknown): void {
    if (wanted !== undefined && value !== wanted)
      this.report(field, `It is ${shown(value)}, but the config asks for ${shown(wanted)}.`);
  }

  among(field: Field, value: string | undefined, allowed: readonly string[]): void {
    if (allowed.length > 0 && !allowed.includes(value ?? ""))
      this.report(field, `${shown(value)} is not among ${shown(allowed)}.`);
  }

  present(field: Field, what: string, isPresent: boolean, isWanted: boolean): void {
    if (isPresent !== isWanted)
      this.report(field, `It has ${isPresent ? what : `no ${what}`}, but the config asks for the opposite.`);
  }
}

/** Where a resource differs from config fields that each give one result field, or a range for it. */
export function unmet(
  resource: Readonly<Record<string, unknown>>,
  order: { config: Readonly<Record<string, unknown>> } | undefined,
  fields: Readonly<Record<string, string>>,
): { field: string; message: string }[] {
  return Object.entries(fields).flatMap(([path, field]) => {
    const [wanted, value] = [order?.config[path], resource[field]];
    const isMet = Array.isArray(wanted)
      ? Number(value) >= wanted[0] && Number(value) <= wanted[1]
      : value === (wanted ?? value);
    return isMet || value === undefined
      ? []
      : { field, message: `It is ${shown(value)}, but the config asks for ${shown(wanted)}.` };
  });
}
