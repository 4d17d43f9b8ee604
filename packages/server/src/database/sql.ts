/** A piece of SQL with its values kept apart. */
export class Sql {
  constructor(
    readonly text: string,
    readonly values: readonly unknown[] = [],
  ) {}
}

/** Every `${value}` is bound, never pasted, unless it is another piece of SQL. */
export function sql(strings: TemplateStringsArray, ...given: unknown[]): Sql {
  const values: unknown[] = [];
  let text = strings[0] ?? "";
  given.forEach((value, i) => {
    if (value instanceof Sql) values.push(...value.values);
    else values.push(value ?? null);
    text += (value instanceof Sql ? value.text : "?") + strings[i + 1];
  });
  return new Sql(text, values);
}

export const NOTHING = new Sql("");

/** The conditions that are given, joined with `and`. */
export function allOf(conditions: readonly (Sql | false | undefined | "")[]): Sql {
  return conditions.reduce<Sql>((all, condition) => (condition ? sql`${all} and ${condition}` : all), sql`true`);
}

/** A value for a `json` column. The driver would write a list as a PostgreSQL array. */
export const json = (value: unknown): Sql =>
  sql`${value === undefined || value === null ? null : JSON.stringify(value)}::json`;
