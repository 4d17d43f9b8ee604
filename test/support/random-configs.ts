import { generators, nestConfig } from "@pcg-forge/core";
import fc from "fast-check";

const word = fc.constantFrom("glimmer", "Salt Ward", "höhle", "constructor");

function numberFor({ min, max, step = 1 }) {
  const steps = Math.floor((max - min) / step + 1e-9);
  const at = (n) => Math.round((min + n * step) * 1e6) / 1e6;
  return fc.oneof(fc.integer({ min: 0, max: steps }), fc.integer({ min: 0, max: Math.min(steps, 30) })).map(at);
}

function valueFor(field) {
  const known = field.options && fc.constantFrom(...field.options);
  const option =
    known && (field.closed ? known : fc.oneof({ weight: 12, arbitrary: known }, { weight: 1, arbitrary: word }));
  switch (field.type) {
    case "choice":
      return fc.oneof(
        { weight: 10, arbitrary: option },
        { weight: field.closed ? 0 : 1, arbitrary: fc.constant("any") },
      );
    case "choices":
      return fc.uniqueArray(option, { minLength: 1, maxLength: 4 });
    case "number":
      return numberFor(field);
    case "range":
      return fc.tuple(numberFor(field), numberFor(field)).map((ends) => ends.sort((a, b) => a - b));
    case "boolean":
      return fc.boolean();
    case "texts":
      return fc.uniqueArray(word, { minLength: 1, maxLength: 2 });
    case "map":
      return fc.dictionary(word, fc.oneof(fc.integer({ min: -9, max: 9 }), word), {
        minKeys: 1,
        maxKeys: 2,
        noNullPrototype: true,
      });
    case "pairs":
      return fc.array(fc.record({ key: word, value: word }, { noNullPrototype: true }), { minLength: 1, maxLength: 1 });
    default:
      return word;
  }
}

/** Configs drawn from the field metadata, each value valid by itself. `samples` gives values for fields with a form of their own. */
export function randomConfigs(kind, samples = {}) {
  const entries = Object.entries(generators[kind].fields)
    .filter(([path, field]) => path !== "quantity" && !field.forExport && !field.needsModel)
    .map(([path, field]) =>
      (samples[path] ? fc.constantFrom(...samples[path]) : valueFor(field)).map((value) => [path, value]),
    );
  return fc
    .array(fc.oneof(...entries), { maxLength: 9, size: "max" })
    .map((chosen) => nestConfig(Object.fromEntries(chosen)));
}
