// The facts of JSON Schemas, and of an OpenAPI document.
import { within } from "./facts";

const BOUNDS = {
  string: ["minLength", "maxLength"],
  array: ["minItems", "maxItems"],
  number: ["minimum", "maximum"],
  integer: ["minimum", "maximum"],
};

const choicesOf = (schema) => {
  const inner = schema.anyOf ?? schema.oneOf;
  return inner ? inner.flatMap(choicesOf) : [schema.type ?? "any"].flat().map((type) => ({ ...schema, type }));
};

/** `side` is "input" for what a program sends, and "output" for what it gets. `$ref`s are looked up in `document`. */
export function schemaFacts(path, schema, side, document = schema, seen = new Set()) {
  const choices = choicesOf(schema);
  const facts =
    side === "output"
      ? [
          within(
            `${path} gives`,
            choices.map(({ type }) => type),
          ),
        ]
      : [];
  const inner = (at, value) => (typeof value === "object" ? schemaFacts(at, value, side, document, seen) : []);
  for (const [i, choice] of choices.entries()) {
    const { $ref, type, properties = {}, required = [] } = choice;
    const twins = choices.slice(0, i).filter((other) => other.type === type).length;
    const at = twins > 0 ? `${path}<${twins}>` : path;
    if ($ref) {
      const steps = $ref.split("/").slice(1);
      facts.push(`${path} may be ${steps.at(-1)}`);
      if (!seen.has(side + $ref) && seen.add(side + $ref))
        facts.push(
          ...inner(
            steps.at(-1),
            steps.reduce((node, step) => node[step], document),
          ),
        );
      continue;
    }
    if (side === "input") {
      const values = choice.enum ?? ("const" in choice ? [choice.const] : undefined);
      facts.push(...(values?.map((value) => JSON.stringify(value)) ?? [type]).map((value) => `${path} takes ${value}`));
      const [least, most] = values ? [] : (BOUNDS[type] ?? []);
      if (least)
        facts.push(`${at} ${type} ≥ ${choice[least] ?? -Infinity}`, `${at} ${type} ≤ ${choice[most] ?? Infinity}`);
      if (type === "object") facts.push(within(`${at} requires`, required));
    } else facts.push(...required.map((name) => `${at}.${name} is always there`));
    for (const [name, value] of Object.entries(properties)) facts.push(...inner(`${at}.${name}`, value));
    facts.push(...inner(`${at}[]`, choice.items), ...inner(`${at}.*`, choice.additionalProperties));
  }
  return facts;
}

export function openApiFacts(document) {
  const seen = new Set();
  const bodyFacts = (path, { content = {} }, side) =>
    Object.entries(content).flatMap(([type, { schema = {} }]) => [
      `${path} is ${type}`,
      ...schemaFacts(path, schema, side, document, seen),
    ]);
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { parameters = [], requestBody = {}, responses, security = [] }]) => {
      const route = `${method.toUpperCase()} ${path}`;
      return [
        ...security.flatMap(Object.keys).map((scheme) => `${route} accepts ${scheme}`),
        within(
          `${route} requires`,
          parameters.filter(({ required }) => required).map(({ name }) => name),
        ),
        ...parameters.flatMap(({ name, schema }) => schemaFacts(`${route} ?${name}`, schema, "input", document, seen)),
        ...bodyFacts(`${route} body`, requestBody, "input"),
        ...Object.entries(responses).flatMap(([status, reply]) => [
          `${route} ${status}`,
          ...bodyFacts(`${route} ${status}`, reply, "output"),
        ]),
      ];
    }),
  );
}
