import { Speaker } from "../../engine/speaker";
import type { WriteInput } from "../../pipeline/kind";
import { SELF } from "../../text/mentions";
import { sentences, yearsInWords } from "../../text/words";
import { defined } from "../../util";
import { noteNamesake } from "../place/namesake";
import type { Plan } from "./plan";
import type { HistoricalEvent } from "./result";

export function write(
  { prepared, cast, event, names, facts, story }: Plan,
  _named: unknown,
  input: WriteInput,
): HistoricalEvent {
  const { id, name, draws, ledger, mention } = input;
  const { type, subtype, world_id, years_ago, place_id, faction_ids, cause_ids, outcome } = event;
  const called = (other: string | undefined, otherwise: string) => () =>
    cast.nameOf(other ?? "") ? mention(other as string, "inline") : otherwise;
  const slots = {
    event: () => mention(SELF, "inline"),
    place: called(place_id, names.place),
    first: called(faction_ids[0], names.first),
    second: called(faction_ids[1], names.second),
    cause: called(cause_ids[0], ""),
    cause_place: called(cast.get("event", cause_ids[0] ?? "")?.place_id, names.cause_place),
    years: () => yearsInWords(years_ago),
  };
  const stage = { grammar: prepared.events.grammar, ledger, facts, slots, mention, banned: prepared.world.banned };
  noteNamesake(input, names.place);
  const [teller, random] = [new Speaker(stage, "description"), draws.stream("description")];
  const description = sentences(
    [
      story && teller.maybe("because", random.fork("because")),
      (story && teller.tell(story.text, random)) ?? teller.say("plain", random),
    ],
    stage.banned,
  );
  const [heir, left] = [new Speaker(stage, "legacy"), draws.stream("legacy")];
  const legacy = (story && heir.tell(story.legacy, left)) ?? heir.say("plain_legacy", left);
  return defined({
    id,
    kind: "event",
    name,
    type,
    subtype,
    world_id,
    years_ago,
    place_id,
    faction_ids,
    cause_ids,
    outcome,
    description,
    legacy,
  });
}
