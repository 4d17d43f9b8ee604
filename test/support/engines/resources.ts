// What the engine tests export.
import { readFileSync } from "node:fs";
import { KINDS, linksOf, modelOf, readResources } from "@pcg-forge/core";
import { createForge } from "@pcg-forge/sdk";

export const awkwardItems = () =>
  readResources(JSON.parse(readFileSync(new URL("../../fixtures/awkward-items.json", import.meta.url), "utf8")));

const TEXTS = [
  'a "quote", a \\ and a \\n that is no newline',
  "two\nlines\r\nand\ta tab",
  "*/ // # <b> {0} %s $x ??/ \\u0041",
  "größe 刀 🔥 \u202eright to left\u202c \u2028 \u0085 \u0001 \u007f",
  'NSLOCTEXT("a", "b", "c")',
  '")] [resource] script = null',
  " spaces around ",
  `long ${"é🔥".repeat(2100)}`,
];
const DECIMALS = [1.5, -0.25, 0, 1e-7, 3, 1234567.891, 1e21];
const WHOLES = [0, -1, 7, 2 ** 40];
const KEYS = [
  "class",
  "keys",
  "range",
  "free",
  "",
  "刀",
  "a b",
  "a_b",
  "A-B",
  "constructor",
  "get number",
  "f string",
  "int",
];

const SMALL_ISLAND = {
  width: 3,
  height: 3,
  cell_size: 1.5,
  heights: ["111", "1c1", "111"],
  biomes: ["~~~", "~g~", "~~~"],
  rivers: [{ cells: [4, 5], flow: 1 }],
  roads: [{ by: "road", cells: [4, 1] }],
};

const idOf = (kind, n) => `${kind}_${String(n).padStart(12, "0")}`;

/** Two resources of each kind, with every field and case of the schema given an awkward value, and links that form cycles. */
export function everyField() {
  let turn = 0;
  const next = (values) => values[turn++ % values.length];
  const valueFor = (type, n) => {
    if (type.is === "list" && type.of.cases) return [...type.of.cases.keys()].map((_, i) => valueFor(type.of, n + i));
    if (type.is === "list")
      return [valueFor(type.of, n), ...(type.of.is === "list" ? [[]] : []), valueFor(type.of, n + 1)];
    if (type.cases) {
      const [tag, chosen] = [...type.cases][n % type.cases.size];
      return { ...valueFor(chosen, n), type: tag };
    }
    if (type.is === "record") return Object.fromEntries(type.fields.map((one) => [one.name, valueFor(one.type, n)]));
    if (type.is === "values") {
      const damage = n % 2 ? "2d6+3" : 4.5;
      return {
        damage,
        ...Object.fromEntries(KEYS.map((key, i) => [key, [i + 0.5, `text ${i}`, true][i % 3]])),
        zero: 0,
      };
    }
    if (type.note.link) return idOf(type.note.link, (n + 1) % 2);
    if (type.note.asset) return undefined;
    if (type.note.choice) return next(TEXTS.slice(0, -1));
    return {
      text: () => next(TEXTS),
      whole: () => next(WHOLES),
      decimal: () => next(DECIMALS),
      flag: () => n % 2 === 0,
    }[type.is]();
  };
  const make = (kind, n) => {
    const resource = { ...valueFor(modelOf(kind), n), id: idOf(kind, n), kind, key: `${kind} ${n}` };
    // A bundle draws a world, and refuses a map that is no grid.
    if (kind === "world") Object.assign(resource.map, SMALL_ISLAND);
    return resource;
  };
  return readResources(KINDS.flatMap((kind) => [make(kind, 0), make(kind, 1)]));
}

/** Generated resources of every kind, as many of each, with every sort of link between them. */
export async function linkedResources(total, seed = 7) {
  const forge = createForge({ env: {} });
  const make = async (kind, cast = undefined) =>
    (await forge.generate(kind, { config: { quantity: total / 4 }, seed, cast })).resources;
  const [names, items, characters] = [await make("names"), await make("items"), await make("characters")];
  const quests = await make("quests", { characters, items });
  for (const [i, quest] of quests.entries()) quest.prerequisite_quest_ids = i > 0 ? [quests[i - 1].id] : [];
  for (const [i, character] of characters.entries()) {
    const { id, name } = characters[(i + 1) % characters.length];
    character.relationships.push({ name, type: "rival", description: "They want the same post.", character_id: id });
  }
  return [...names, ...items, ...characters, ...quests];
}

export const countLinks = (resources) => resources.flatMap(linksOf).length;
