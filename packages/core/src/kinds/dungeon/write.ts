import type { Random } from "../../engine/random";
import { Speaker } from "../../engine/speaker";
import type { WriteInput } from "../../pipeline/kind";
import { nameIn, SELF } from "../../text/mentions";
import { sentences, wordsOf, yearsInWords } from "../../text/words";
import { defined } from "../../util";
import { patternName } from "../place/name";
import { noteNamesake } from "../place/namesake";
import type { Plan } from "./plan";
import { Guide } from "./read-aloud";
import type { Dungeon } from "./result";

const placeName = ({ past }: Plan): string => nameIn(past.place?.name ?? "", "inline");

export function name(plan: Plan, random: Random): { name: string } | undefined {
  const { prepared, past, fixed } = plan;
  const stage = { grammar: prepared.dungeons.grammar, facts: past.facts, slots: { place: placeName(plan) } };
  const drawn = fixed.name ?? patternName(past.origin.name, stage, prepared.world, random);
  return drawn ? { name: drawn } : undefined;
}

export function write(plan: Plan, _named: unknown, input: WriteInput): Dungeon {
  const { prepared, past, walls, stock, fixed, cast } = plan;
  const { id, name, draws, ledger, mention } = input;
  const { style, level, origin, fate, place, event, facts } = past;
  const boss = stock?.boss ?? cast.get("creature", fixed.boss_id ?? "");
  const dweller = wordsOf(boss?.family ?? "creature");
  const obvious = boss?.name?.toLowerCase().includes(dweller) ?? false;
  const called = (member: { id: string } | undefined) => () => (member ? mention(member.id, "inline") : "");
  const slots = {
    dungeon: () => mention(SELF, "inline"),
    place: called(place),
    event: called(event),
    years: () => yearsInWords(event?.years_ago ?? 0),
    fate: wordsOf(prepared.config.fate ?? ""),
    boss: called(boss),
    dweller,
  };
  const stage = {
    grammar: prepared.dungeons.grammar,
    ledger,
    facts: { ...facts, obvious },
    slots,
    mention,
    banned: prepared.world.banned,
  };
  if (place) noteNamesake(input, placeName(plan));
  const [teller, random] = [new Speaker(stage, "description"), draws.stream("description")];
  // A world's own event has told how the place fell, and may have told it otherwise.
  const isTold = event !== undefined && event.subtype !== fate?.id;
  const description = sentences(
    [
      teller.tell(origin.text, random),
      !isTold && (fate ? teller.tell(fate.text, random) : teller.say("plain_fate", random)),
      event && teller.maybe("after_event", random),
      boss && teller.maybe("today", random),
    ],
    stage.banned,
  );
  const guide = stock && new Guide(plan, stock.floors, stage, draws.stream("floors"));
  return defined({
    id,
    kind: "dungeon",
    name,
    style,
    level,
    place_id: place?.id,
    event_id: event?.id,
    description,
    entrance: walls.entrance,
    goal: walls.goal,
    boss_id: boss?.id,
    creature_ids: stock ? [...new Set([...stock.dwellers, stock.boss].map((one) => one.id))] : [],
    floors: stock && guide ? stock.floors.map((floor) => guide.describe(floor)) : walls.floors,
  });
}
