import type { Random } from "../../engine/random";
import { Speaker } from "../../engine/speaker";
import { drawPerson } from "../../naming/person";
import type { WriteInput } from "../../pipeline/kind";
import { SELF } from "../../text/mentions";
import { capitalise, sentences } from "../../text/words";
import { once } from "../../util";

import { toldOf } from "./asked";
import { BOSS_PHASES } from "./numbers";
import type { Plan } from "./plan";
import type { Creature } from "./result";

/** After this many taken names, it is also called after a town or a person. */
const TRIES_FOR_PLAIN = 8;

/** A Frost Giant may have the frost strain, and a setting's town may begin with "the". */
const withoutStammer = (name: string): string => name.replace(/(?<![\p{L}'-])(\p{L}+) \1(?![\p{L}'-])/giu, "$1");

export function name(plan: Plan, random: Random, retry: number): { name: string } | undefined {
  const { prepared, givenName, baseName, tier, asked, variant, strain, stage } = plan;
  const theirs = givenName ?? (retry === 0 ? asked?.name : undefined);
  if (theirs !== undefined) return { name: theirs };
  const { world } = prepared;
  const isCrowded = retry >= TRIES_FOR_PLAIN;
  const person = once(() => drawPerson(random, { world, gender: variant?.gender ?? "neutral" }));
  const strained = strain ? withoutStammer(`${random.pick(strain.names)} ${baseName}`) : baseName;
  const slots = {
    ...stage.slots,
    base: strained,
    given: () => person().given,
    surname: () => person().family,
  };

  if (tier !== "boss" && !isCrowded && (variant || tier === "normal" || asked?.isOwn)) return { name: strained };
  const part = tier === "boss" ? "boss_name" : isCrowded ? "crowded_name" : "plain_name";
  const pattern = tier === "boss" && variant && !isCrowded ? variant.name : stage.grammar.part(part);
  const drawn = new Speaker({ ...stage, slots }, "name").tell(pattern ?? "", random);
  return drawn ? { name: capitalise(withoutStammer(drawn)) } : undefined;
}

export function write(plan: Plan, _named: unknown, { id, name, draws, mention }: WriteInput): Creature {
  const { creature, tier, asked, family, variant, strain, body, placeId } = plan;
  const slots = {
    ...plan.stage.slots,
    creature: () => mention(SELF, "inline"),
    place: () => mention(placeId as string, "inline"),
  };
  const stage = { ...plan.stage, slots, mention };
  const [seer, seen] = [new Speaker(stage, "description"), draws.stream("description")];
  const [teller, told] = [new Speaker(stage, "lore"), draws.stream("lore")];
  const [herald, heralded] = [new Speaker(stage, "phases"), draws.stream("phases")];

  const look = variant
    ? [seer.tell(variant.look, seen)]
    : [
        seer.say("plain", seen),
        asked?.facts.length ? `${body.nature === "person" ? "This one" : "It"} ${toldOf(asked)}.` : undefined,
        family?.look ? seer.tell(family.look, seen) : seer.maybe("body_look", seen),
      ];
  const lore = [
    variant ? teller.tell(variant.lore, told) : teller.say("plain_lore", told),
    placeId ? teller.maybe("range", told) : tier === "boss" ? teller.maybe("renown", told) : undefined,
  ];
  const phases = (tier === "boss" ? BOSS_PHASES : []).map((phase, i) => {
    const own = variant?.phases?.[i];
    return {
      ...phase,
      description: own ? herald.fill(own, heralded) : herald.say(i === 0 ? "phase" : "last_phase", heralded),
    };
  });
  const { experience, place_ids, loot_table_id, ...nature } = creature;
  return {
    id,
    kind: "creature",
    name,
    ...nature,
    phases,
    experience,
    place_ids,
    loot_table_id,
    description: sentences([...look, strain && seer.tell(strain.look, seen)], stage.banned),
    lore: sentences(lore, stage.banned),
  };
}
