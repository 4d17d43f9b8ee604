import type { Facts } from "../../engine/storylet";
import { shown } from "../../errors";
import type { PlanInput } from "../../pipeline/kind";
import { claimsOf, factsFor } from "./asked";
import { worldCastOf } from "./cast";
import { type Base, type Planning, planBase } from "./plan-base";
import { type History, planHistory } from "./plan-history";
import { type Magic, planMagic } from "./plan-magic";
import { type Made, planAppearance, planCrafting, planMaterial } from "./plan-making";
import { type Numbers, planStats } from "./plan-stats";
import { planProperties } from "./plan-trade";
import type { Prepared } from "./prepare";
import { NO_HINTS, readName } from "./read-name";
import type { Item } from "./result";

/** Everything that an item's name and prose follow from. Its price, weight and the like follow from this in turn. */
export interface Plan {
  planning: Planning;
  base: Base;
  magic: Magic;
  numbers: Numbers;
  material: Made["material"];
  crafting: Made["crafting"] | undefined;
  appearance: Made["appearance"];
  properties: string[];
  /** What is true of it, for choosing lines. */
  facts: Facts;
  history: History;
}

const RANKS = ["low", "low", "high", "high", "great", "great"];

function factsOf(
  prepared: Prepared,
  base: Base,
  magic: Magic,
  { main }: Numbers,
  production: string | undefined,
  position: number,
): Facts {
  const { shape } = base;
  const [charm] = magic.charms;
  // Only lines that are true of anything are sure to agree with a request.
  const isPlain = shape.plain || prepared.asked !== undefined;
  const { lacks, lacksWithoutMaker } = worldCastOf(prepared.world);
  return {
    group: isPlain ? "plain" : shape.group,
    form: isPlain ? "custom" : shape.form,
    subtype: isPlain ? undefined : shape.subtype,
    small: shape.pounds <= 0.3,
    sealed: shape.goods || shape.form === "vapor",
    narrow: prepared.narrow || prepared.types.length === 1,
    family: base.material.family,
    rank: RANKS[base.tier],
    condition: base.condition,
    fate: magic.cursed ? "cursed" : magic.blessed ? "blessed" : "none",
    production: production ?? "gathered",
    lacks: production ? lacks : lacksWithoutMaker,
    enchanted: charm !== undefined,
    element: charm?.element && prepared.world.vocabulary.like("elements", charm.element),
    charm: charm?.element ? undefined : charm?.group,
    curse: magic.curse?.stat,
    ward: charm?.purpose === "defensive",
    stat: main.like,
    ...(prepared.asked && factsFor(prepared.asked, shape.type, position)),
    tone: prepared.config.tone,
    topic: "",
  };
}

/** The name that says what the item is: one that a person gave, and never one that the rules wrote. */
function givenName({ fixed, ledger }: PlanInput<Item>): string | undefined {
  const before = ledger.earlier?.details;
  if (fixed.subtype === undefined || before?.noun === undefined) return fixed.name;
  return before.given_name as string | undefined;
}

export function plan(prepared: Prepared, input: PlanInput<Item>): Plan {
  const { draws, fixed, ledger, warn } = input;
  const name = givenName(input);
  const hints = name
    ? readName(ledger.settle("given_name", name, []), prepared.catalog)
    : (prepared.asked?.hints ?? NO_HINTS);
  // A name that a person gave says what the thing is, and the request still says the rest.
  const asked = prepared.asked && name ? { ...prepared.asked, thing: undefined } : prepared.asked;
  if (asked) ledger.enter("request", claimsOf(asked));
  const planning = {
    prepared,
    draws,
    fixed,
    ledger,
    hints,
    asked,
    need: prepared.needs[draws.position],
    wasTold: input.wasTold,
  };
  const base = planBase(planning);
  if (base.isUnknown && fixed.subtype === undefined && name) {
    const message = `No pack knows what ${shown(name)} is, so it stays a plain ${shown(base.noun.word)} of the type ${base.type}. Give it a subtype, or add it to a pack, for more.`;
    warn?.("unknown_thing", "name", message);
  }
  const magic = planMagic(planning, base);
  const [crafting, maker] = planCrafting(planning, base) ?? [];
  const numbers = planStats(planning, base, magic);
  const facts = factsOf(
    prepared,
    base,
    magic,
    numbers,
    crafting && (crafting.production ?? "workshop"),
    draws.position,
  );
  return {
    planning,
    base,
    magic,
    numbers,
    material: planMaterial(planning, base, magic.blessed),
    crafting,
    appearance: planAppearance(planning, base),
    properties: planProperties(planning, base, magic),
    facts,
    history: planHistory(planning, base, facts, maker),
  };
}
