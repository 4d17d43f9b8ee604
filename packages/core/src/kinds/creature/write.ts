import type { Tier } from "../../balance/fight";
import type { Random } from "../../engine/random";
import { Speaker } from "../../engine/speaker";
import { drawPerson } from "../../naming/person";
import type { WriteInput } from "../../pipeline/kind";
import { SELF } from "../../text/mentions";
import { sentences, titleCase, wordsOf } from "../../text/words";
import { patternName } from "../place/name";
import { BOSS_PHASES } from "./numbers";
import type { Plan } from "./plan";
import type { Creature } from "./result";

/** After this many taken names, a creature is called after someone who met it. */
const TRIES_FOR_PLAIN = 12;

const nounOf = ({ family, creature }: Plan): string => family?.noun ?? wordsOf(creature.family);

export function name(plan: Plan, random: Random, retry: number): { name: string } | undefined {
  const { prepared, creature, facts, family, strain } = plan;
  if (creature.name !== undefined) return { name: creature.name };
  const { world, bestiary, config } = prepared;
  const { grammar } = bestiary;
  const word =
    config.size === "huge" && family?.size !== "huge" && retry === 0
      ? "Giant"
      : strain
        ? random.pick(strain.names)
        : "";
  const slots = { title: titleCase(nounOf(plan)), strain: word };
  const drawn = patternName(
    family?.ranks[creature.tier as Tier] ?? grammar.part("rank") ?? "",
    { grammar, facts, slots },
    world,
    random,
  )?.trim();
  if (!drawn || retry < TRIES_FOR_PLAIN) return drawn ? { name: drawn } : undefined;
  return { name: `${drawPerson(random, { world, gender: "neutral" }).family}'s ${drawn.replace(/^The /, "")}` };
}

export function write(plan: Plan, _named: unknown, { id, name, draws, ledger, mention }: WriteInput): Creature {
  const { prepared, creature, facts, family, strain } = plan;
  const slots = {
    noun: nounOf(plan),
    creature: () => mention(SELF, "inline"),
    place: () => mention(creature.place_ids[0] as string, "inline"),
  };
  const stage = { grammar: prepared.bestiary.grammar, ledger, facts, slots, mention, banned: prepared.world.banned };
  const [seer, seen] = [new Speaker(stage, "description"), draws.stream("description")];
  const [teller, told] = [new Speaker(stage, "lore"), draws.stream("lore")];
  const [herald, heralded] = [new Speaker(stage, "phases"), draws.stream("phases")];
  const {
    family: familyId,
    body,
    size,
    level,
    tier,
    habitats,
    stats,
    attacks,
    senses,
    weaknesses,
    resistances,
    tactics,
    experience,
    place_ids,
  } = creature;
  return {
    id,
    kind: "creature",
    name,
    family: familyId,
    body,
    size,
    level,
    tier,
    habitats,
    stats,
    attacks,
    senses,
    weaknesses,
    resistances,
    tactics,
    phases:
      tier === "boss"
        ? BOSS_PHASES.map((phase, i) => ({
            ...phase,
            description: herald.say(i === 0 ? "phase" : "last_phase", heralded),
          }))
        : [],
    experience,
    place_ids,
    description: sentences(
      [
        (family && seer.tell(family.look, seen)) ?? seer.say("plain", seen),
        strain && seer.tell(strain.look, seen),
        seer.maybe("manner", seen),
      ],
      stage.banned,
    ),
    lore: sentences(
      [(family && teller.tell(family.lore, told)) ?? teller.say("plain_lore", told), teller.maybe("range", told)],
      stage.banned,
    ),
  };
}
