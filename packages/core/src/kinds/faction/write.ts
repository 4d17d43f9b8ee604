import { Speaker, type Stage } from "../../engine/speaker";
import type { WriteInput } from "../../pipeline/kind";
import { SELF } from "../../text/mentions";
import { sentences, wordsOf, yearsInWords } from "../../text/words";
import { defined } from "../../util";
import { noteNamesake } from "../place/namesake";
import type { Plan } from "./plan";
import type { Faction } from "./result";
import { enemyOf } from "./stances";

function stageOf({ prepared, cast, faction, facts, seat }: Plan, { id, ledger, mention }: WriteInput): Stage {
  const leader = cast.get("character", faction.leader_id ?? "");
  const remembered = faction.relations.filter(
    ({ event_id = "", faction_id }) => cast.nameOf(event_id) && cast.nameOf(faction_id),
  );
  const dealing = enemyOf({ relations: remembered }) ?? remembered[0];
  const event = cast.get("event", dealing?.event_id ?? "");
  const rival = cast.get("faction", (enemyOf({ relations: remembered }) ?? enemyOf(faction))?.faction_id ?? "");
  const called = (other: string | undefined) => () => (other ? mention(other, "inline") : "");
  return {
    grammar: prepared.factions.grammar,
    ledger,
    mention,
    banned: prepared.world.banned,
    facts: {
      ...facts,
      past: (event?.place_id && cast.nameOf(event.place_id) && event.outcome) || "none",
      side: event?.faction_ids?.[0] === id ? "first" : "second",
      rival: rival?.type ?? "none",
      leader: leader?.name !== undefined,
    },
    roles: {
      leader: leader?.name
        ? { id: leader.id, name: leader.name, short: leader.name, gender: leader.gender, job: leader.occupation }
        : undefined,
    },
    slots: {
      faction: called(SELF),
      sort: wordsOf(faction.subtype),
      seat: cast.nameOf(faction.seat_id ?? "") ? called(faction.seat_id) : seat,
      rival: called(rival?.id),
      other: called(dealing?.faction_id),
      event: called(event?.id),
      scene: called(event?.place_id),
      years: () => yearsInWords(event?.years_ago ?? 0),
    },
  };
}

export function write(plan: Plan, _named: unknown, input: WriteInput): Faction {
  const { faction, sort, prepared } = plan;
  const { id, name, draws } = input;
  const stage = stageOf(plan, input);
  noteNamesake(input, plan.seat);
  const describer = new Speaker(stage, "description");
  const random = draws.stream("description");
  const description = sentences(
    [
      (sort && describer.tell(sort.text, random)) ?? describer.say("plain", random),
      describer.maybe("led", random.fork("led")),
      describer.maybe("memory", random.fork("memory")),
      prepared.config.tone && describer.maybe("mood", random.fork("mood")),
    ],
    stage.banned,
  );
  const [aimer, aims] = [new Speaker(stage, "aim"), draws.stream("aim")];
  const aim =
    (aims.chance(0.5) ? aimer.maybe("aim", aims) : undefined) ??
    (sort && aimer.tell(sort.aim, aims)) ??
    aimer.say("plain_aim", aims);
  const { type, subtype, world_id, seat_id, leader_id, land_ids, relations } = faction;
  return defined({
    id,
    kind: "faction",
    name,
    type,
    subtype,
    world_id,
    seat_id,
    leader_id,
    land_ids,
    relations,
    description,
    aim,
  });
}
