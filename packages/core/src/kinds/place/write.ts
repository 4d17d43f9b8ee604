import { Speaker, type Stage } from "../../engine/speaker";
import type { Text } from "../../engine/storylet";
import { isBuilding, isSettlement, type PlaceType } from "../../geography/lists";
import type { WriteInput } from "../../pipeline/kind";
import { SELF } from "../../text/mentions";
import { sentences, wordsOf, yearsInWords } from "../../text/words";
import { defined } from "../../util";
import { enemyOf } from "../faction/stances";
import type { Plan } from "./plan";
import type { Place } from "./result";
import { turnAmong } from "./turns";

function stageOf({ prepared, cast, place, facts }: Plan, { ledger, mention }: WriteInput): Stage {
  const { places, world } = prepared;
  const known = <T extends { id: string }>(member: T | undefined): T | undefined =>
    member && cast.nameOf(member.id) ? member : undefined;
  const neighbours = place.routes.flatMap(({ place_id, by }) => {
    const other = known(cast.get("place", place_id));
    return other && isSettlement(other.type) ? { by, ...other } : [];
  });
  const [neighbour] = neighbours;
  const supplier = neighbours.find(({ makes }) => makes === place.lacks);
  const parent = known(cast.get("place", place.parent_id ?? ""));
  const faction = known(cast.get("faction", place.faction_id ?? ""));
  const rival = known(cast.get("faction", enemyOf(faction)?.faction_id ?? ""));
  const event = known(cast.get("event", place.event_id ?? ""));
  const called = (member: { id: string } | undefined) => () => (member ? mention(member.id, "inline") : "");
  return {
    grammar: places.grammar,
    ledger,
    mention,
    banned: world.banned,
    facts: Object.assign({}, facts, {
      holder: faction?.type ?? "none",
      mark: event?.outcome ?? "none",
      way: neighbour?.by ?? "none",
      supplier: supplier !== undefined,
      parent: parent !== undefined,
      rival: rival !== undefined,
    }),
    slots: {
      place: () => mention(SELF, "inline"),
      noun: places.data.nouns[place.type as PlaceType] ?? wordsOf(place.type),
      sort: wordsOf(place.subtype),
      trade: wordsOf(place.livelihood),
      neighbour: called(neighbour),
      supplier: called(supplier),
      parent: called(parent),
      faction: called(faction),
      rival: called(rival),
      event: called(event),
      years: () => yearsInWords(event?.years_ago ?? 0),
    },
  };
}

/** Places of several types end their descriptions from the same lines. */
function endingOf({ type, event_id }: Partial<Place>): string {
  if (event_id) return type === "ruin" ? "fall" : "event";
  return isSettlement(type) || isBuilding(type) ? "none" : "approach";
}

export function write(plan: Plan, _named: unknown, input: WriteInput): Place {
  const { place, trade, want } = plan;
  const { id, name, draws } = input;
  const stage = stageOf(plan, input);
  const { grammar } = stage;
  const isSettled = isSettlement(place.type);
  // What is written of a region is about its people.
  const sort =
    place.type === "region" && place.population === 0
      ? { text: grammar.part("unpeopled"), trouble: grammar.part("unpeopled_trouble") }
      : plan.sort;

  // A reroll must not be dealt the same lines again.
  const turnOf = (field: string, aspect: string): number | undefined =>
    draws.isRerolled(aspect)
      ? undefined
      : turnAmong(plan.cast, "place", field, id, field === "ending" ? endingOf : undefined);
  const describer = new Speaker(stage, "description");
  const random = draws.stream("description");
  const told = (text: Text | undefined, field: string): string | undefined =>
    text && describer.tell(text, random.fork(field), turnOf(field, "description"));
  const isOutlying = !isSettled && !isBuilding(place.type);
  const description = sentences(
    [
      told(sort?.text, "subtype") ?? describer.say("plain", random),
      isSettled && (told(trade?.text, "livelihood") ?? describer.say("plain_trade", random)),
      isSettled && told(want?.text, "lacks"),
      told(grammar.part("marked"), "ending") ?? (isOutlying && told(grammar.part("approach"), "ending")),
    ],
    stage.banned,
  );

  const worrier = new Speaker(stage, "trouble");
  const troubled = draws.stream("trouble");
  const [ofSort, ofTrade] = [
    [sort?.trouble, "subtype"],
    [trade?.trouble, "livelihood"],
  ] as const;
  const sources = isSettled
    ? ([ofSort, ofTrade, ofTrade, [want?.trouble, "lacks"], [grammar.part("trouble"), "kind"]] as const)
    : [ofSort];
  let trouble: string | undefined;
  for (const [text, field] of troubled.sample(sources, sources.length))
    trouble ??= text && worrier.tell(text, troubled, turnOf(field, "trouble"));

  return defined({
    id,
    kind: "place",
    name,
    type: place.type,
    subtype: place.subtype,
    world_id: place.world_id,
    parent_id: place.parent_id,
    position: place.position,
    level: place.level,
    biome: place.biome,
    site: place.site,
    culture: place.culture,
    population: place.population,
    faction_id: place.faction_id,
    livelihood: place.livelihood,
    makes: place.makes,
    lacks: place.lacks,
    routes: place.routes,
    event_id: place.event_id,
    description,
    trouble: trouble ?? worrier.say("plain_trouble", troubled),
  });
}
