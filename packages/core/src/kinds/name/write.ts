import { isReal } from "../../naming/word";
import type { WriteInput } from "../../pipeline/kind";
import { etymologyOf, glossOf, meaningOf, pronunciationOf } from "./explain";
import type { Named } from "./named";
import type { Plan } from "./plan";
import { Prose } from "./prose";
import type { Name } from "./result";
import { variationsOf } from "./variations";

const rootOf = ({ lead }: Named): string => lead.parts[0]?.gloss ?? "";

function proseOf(plan: Plan, named: Named, home: string, input: WriteInput): [significance: string, hook: string] {
  const { fixed, prepared } = plan;
  const { ledger } = input;
  // A kept name may be respelled past recognition, so the story holds its first root.
  const isKept = (fixed.name ?? (named.given ? fixed.given_name : fixed.family_name)) !== undefined;
  if (named.core) ledger.settle("core", named.core, [named.core]);
  // A meaning with no story behind it is a person's, and may not be the one that the name's parts give.
  const statesOrigin = fixed.meaning === undefined || ledger.earlier?.details?.root !== undefined;
  const root = statesOrigin ? ledger.settle("root", rootOf(named), isKept ? undefined : [rootOf(named)]) : "";
  const symbol = prepared.names.symbolism.get(root);
  const prose = new Prose(plan, named, symbol, home, input);
  return [prose.significance(statesOrigin), prose.hook()];
}

export function write(plan: Plan, named: Named, input: WriteInput): Name {
  const { draws, ledger, id, name } = input;
  const { prepared, subject, culture } = plan;
  const { config } = prepared;
  const { given, middle, family, title, epithet, core } = named;
  const { towns } = prepared.world;
  const home = ledger.settle("home", draws.stream("home").pick(towns), towns, (town) => town.name).name;
  const [significance, hook] = proseOf(plan, named, home, input);

  // Built key by key, in the schema's order, so that a part that the name lacks leaves no key behind.
  const resource = { id, kind: "name", name } as Name;
  if (given) resource.given_name = given.text;
  if (middle) resource.middle_name = middle.text;
  if (family) resource.family_name = family.word.text;
  if (title) resource.title = title;
  if (epithet) resource.epithet = epithet;
  resource.category = subject.category;
  resource.culture = culture.id;
  const hasGivenName = core === "given" || (core === "founder" && !culture.tongue.isReal);
  resource.gender = !subject.thing || hasGivenName ? plan.gender : "neutral";
  resource.meaning = meaningOf(plan, named);
  resource.etymology = etymologyOf(plan, named);
  const spoken = config["advancedOptions.pronunciationGuide"] && pronunciationOf(plan, named);
  if (spoken) resource.pronunciation_guide = spoken;
  resource.cultural_significance = significance;
  if (config["advancedOptions.variationGeneration"])
    resource.variations = variationsOf(plan, named, home, draws.stream("variations"));
  resource.narrative_hook = hook;
  resource.custom_attributes = { ...prepared.attributes };
  return resource;
}

export function facts(plan: Plan, named: Named): Record<string, string> {
  const { subject, prepared } = plan;
  const virtue = prepared.names.symbolism.get(rootOf(named))?.virtue;
  const namesake = subject.namesakeOf(named.core);
  return {
    names: subject.thing
      ? `a ${subject.noun}`
      : `a person of ${subject.status} status, whose story role is ${subject.role}`,
    alignment: prepared.config["semantics.alignment"],
    ...(virtue && { symbolism: `"${glossOf(named.lead)}" stands for ${virtue}` }),
    ...(namesake && {
      namesake: `it is named after a ${namesake === "founder" ? "person" : "place"}, ${named.lead.text}`,
    }),
    caution: isReal(named.lead)
      ? "The name is a real one, and its bearer is invented. Claim nothing about real people who have it."
      : "The name is invented in a culture's style. Claim nothing about a real language or people.",
  };
}
