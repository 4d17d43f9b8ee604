import type { Random } from "../../random/random";
import type { Slots } from "../../text/grammar";
import { SELF } from "../../text/mentions";
import type { Facts } from "../../text/table";
import { once } from "../../util";
import type { WriteInput } from "../generator";
import { SYMBOL_ROWS } from "./data/symbols";
import { etymologyOf, glossOf, meaningOf, pronunciationOf, variationsOf } from "./explain";
import { grammar } from "./grammar";
import type { Named } from "./named";
import type { Plan } from "./plan";
import type { Name } from "./result";

const PRONOUNS = {
  male: ["he", "him", "his"],
  female: ["she", "her", "her"],
  neutral: ["they", "them", "their"],
} as const;

const symbols = once(
  () =>
    new Map(
      SYMBOL_ROWS.split("\n").map((row) => {
        const [word = "", symbol, virtue, wish, omen] = row.split("|");
        return [word, { symbol: symbol || `the ${word}`, virtue, wish, omen }];
      }),
    ),
);

/** What the name's first root stands for. A kept name may be respelled past recognition, but its meaning still says. */
function symbolOf({ fixed }: Plan, { lead }: Named) {
  const word = lead.parts[0]?.concept?.word ?? fixed.meaning?.toLowerCase().match(/^(?:named for .*?")?([a-z]+)/)?.[1];
  return word === undefined ? undefined : symbols().get(word);
}

function alignmentOf({ brief }: Plan): string | string[] {
  const alignment = brief.config["semantics.alignment"];
  return alignment.includes("_") ? alignment.split("_") : alignment;
}

export function write(plan: Plan, named: Named, { draws, id, name, mention }: WriteInput): Name {
  const { brief, subject, culture, form } = plan;
  const { config, world } = brief;
  const { given, middle, family, title, epithet, core } = named;
  const symbol = symbolOf(plan, named);
  const [they, them, their] = PRONOUNS[form];
  const facts: Facts = {
    genre: world.genre,
    family: subject.family,
    category: subject.category,
    role: subject.role,
    status: subject.status,
    alignment: alignmentOf(plan),
    culture: culture.tongue.samples ? undefined : culture.tongue.id,
    lineage: family?.parent !== undefined,
  };
  let random: Random = draws.stream("cultural_significance");
  const slots: Slots = {
    name: mention(SELF),
    noun: subject.noun,
    they,
    them,
    their,
    symbol: symbol?.symbol,
    virtue: symbol?.virtue,
    wish: symbol?.wish,
    omen: symbol?.omen,
    town: () => random.pick(world.towns).name,
    faction: () => random.pick(world.factions).name,
    notable: () => random.pick(world.people).name,
    event: () => random.pick(world.events).name,
  };

  const teller = grammar.about(facts, slots, world.banned);
  const origin = !subject.thing ? "personOrigin" : core === "founder" ? "founderOrigin" : "thingOrigin";
  const first = teller.say(symbol ? origin : "unknownOrigin", random);
  const significance = `${first} ${teller.say(subject.thing ? "thingCustom" : "personCustom", random)}`;
  random = draws.stream("narrative_hook");
  const hook = grammar.about(facts, slots, world.banned).say(subject.thing ? "thingHook" : "personHook", random);

  // Built key by key, in the schema's order, so that a part that the name lacks leaves no key behind.
  const resource = { id, kind: "name", name } as Name;
  if (given) resource.given_name = given.text;
  if (middle) resource.middle_name = middle.text;
  if (family) resource.family_name = family.word.text;
  if (title) resource.title = title;
  if (epithet) resource.epithet = epithet;
  resource.category = subject.category;
  resource.culture = culture.id;
  resource.gender = !subject.thing || core === "founder" || core === "given" ? plan.gender : "neutral";
  resource.meaning = meaningOf(plan, named);
  resource.etymology = etymologyOf(plan, named);
  if (config["advancedOptions.pronunciationGuide"]) resource.pronunciation_guide = pronunciationOf(plan, named);
  resource.cultural_significance = significance;
  if (config["advancedOptions.variationGeneration"])
    resource.variations = variationsOf(plan, named, draws.stream("variations"));
  resource.narrative_hook = hook;
  resource.custom_attributes = { ...brief.attributes };
  return resource;
}

export function facts(plan: Plan, named: Named): Record<string, string> {
  const { subject, brief } = plan;
  const virtue = symbolOf(plan, named)?.virtue;
  return {
    names: subject.thing
      ? `a ${subject.noun}`
      : `a person of ${subject.status} status, whose story role is ${subject.role}`,
    alignment: brief.config["semantics.alignment"],
    ...(virtue && { symbolism: `"${glossOf(named.lead)}" stands for ${virtue}` }),
    ...(named.core === "founder" && { namesake: `it is named after a person, ${named.lead.text}` }),
    caution: "The name is invented in a culture's style. Claim nothing about a real language or people.",
  };
}
