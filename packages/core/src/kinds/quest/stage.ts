import type { Ledger } from "../../engine/ledger";
import type { Random } from "../../engine/random";
import { formOf, type Mention, type Role } from "../../engine/role";
import { type Slots, Speaker, type Stage } from "../../engine/speaker";
import type { Facts } from "../../engine/storylet";
import { plural, possessive } from "../../text/words";
import { askedSlots } from "./asked-words";
import type { Plan } from "./plan";
import { feeIn } from "./rewards";

type Open<T> = { -readonly [Key in keyof T]: T[Key] };

/** Each step sets slots of its own, and each NPC the fact `relationship`. */
export interface QuestStage extends Stage {
  facts: Open<Facts>;
  slots: Open<Slots>;
}

export const nameOfRole = (role: Role, mention: Mention, form?: "full" | "introduced"): string =>
  formOf(role, form, mention) as string;

function slotsOf(plan: Plan, mention: Mention): Open<Slots> {
  const { prepared, people, scene, premise, notable } = plan;
  const { powers, world, content } = prepared;
  const { goal } = premise;
  const { villain } = people.roles;
  return {
    ...premise.words,
    thing: goal.thing ?? people.roles.ward?.job ?? (goal.huntsBeast ? scene.beast : villain?.job),
    quarry: villain && !goal.huntsBeast ? nameOfRole(villain, mention) : `the ${scene.beast}`,
    span: plan.span,

    town: plan.town,
    home: scene.terrain === "city" ? `${possessive(nameOfRole(people.giver.person, mention))} door` : plan.town,
    there: scene.full,
    site: scene.short,
    region: scene.region,
    gate: `the ${scene.site.gate}`,
    inner: `the ${scene.site.inner}`,
    foe: scene.foe,
    foes: () => plural(scene.foe),
    pest: scene.vermin,
    pests: () => plural(scene.vermin),
    beast: scene.beast,
    gear: scene.gear.name,
    stuff: scene.gear.made_from,
    lock: scene.lock.name,
    part: scene.lock.part,
    solve: scene.lock.verb,
    pass: content.words.pass,
    key: content.words.key,

    faction: plan.faction.name,
    event: plan.event.name,
    calamity: plan.calamity,
    notable: () => `the ${notable.role} ${notable.name}`,
    rulers: powers.government,
    guild: powers.guild,
    army: powers.military,
    church: powers.faith,
    gang: powers.criminal,
    scholars: powers.scholarly,
    coins: world.currency.plural,
    fee: feeIn(plan.rewards, world.currency) || undefined,
    limit: plan.timeLimit,

    // Each step sets these.
    of_site: "",
    count: 1,
    spot: plan.town,
    person: "",
    method: "",
    thug: "",
    topic: "",
    clue: "",
    clue_step: "",
    // The plot's own words, which `stageOf` fills in.
    aim: "",
    stakes: "",
    ...(prepared.asked && askedSlots(plan, prepared.asked, mention)),
  };
}

/** All that a quest's lines can say. */
export function stageOf(plan: Plan, ledger: Ledger, mention: Mention, random: Random): QuestStage {
  const { content, world } = plan.prepared;
  const { plot, goal } = plan.premise;
  const slots = slotsOf(plan, mention);
  const { grammar } = content;
  const stage = {
    grammar,
    ledger,
    facts: { ...plan.facts },
    slots,
    roles: plan.people.roles,
    mention,
    banned: world.banned,
  };
  const speaker = new Speaker(stage, "description");
  slots.aim = speaker.tell(goal.aim, random) ?? speaker.tell(content.plain.trouble.aim, random);
  slots.stakes = () => {
    // Emptied first, so that stakes which name themselves cannot loop.
    slots.stakes = "";
    slots.stakes =
      speaker.tell(plot.trouble.stakes, random) ?? speaker.tell(content.plain.trouble.stakes, random) ?? "";
    return slots.stakes;
  };
  return stage;
}
