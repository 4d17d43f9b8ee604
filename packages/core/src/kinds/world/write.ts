import type { Random } from "../../engine/random";
import { Speaker } from "../../engine/speaker";
import type { WriteInput } from "../../pipeline/kind";
import { SELF } from "../../text/mentions";
import { listed, sentences } from "../../text/words";
import { defined } from "../../util";
import { enemyOf } from "../faction/stances";
import { patternName, wordIn } from "../place/name";
import type { Plan } from "./plan";
import type { GameWorld } from "./result";

const MOST_REALMS_NAMED = 4;

export function name(
  { prepared, world: { name: given, landform, climate, size } }: Plan,
  random: Random,
  retry: number,
): { name: string } | undefined {
  const { world, places, cultures } = prepared;
  const own = given ?? (retry === 0 ? world.name : undefined);
  if (own) return { name: own };
  const { grammar } = places;
  const word = wordIn(world, cultures[0], "realm", [], random);
  const facts = { landform, climate, size };
  const stem = word ?? patternName(grammar.part("plain_stem") ?? "", { grammar, facts, slots: {} }, world, random);
  const drawn =
    stem && patternName(grammar.part("world_name") ?? "", { grammar, facts, slots: { stem } }, world, random);
  return drawn ? { name: drawn } : undefined;
}

export function write(
  { prepared, cast, world }: Plan,
  _named: unknown,
  { id, name, draws, ledger, mention }: WriteInput,
): GameWorld {
  const { size, landform, climate, level_range, start_id, from_setting, map } = world;
  const realms = cast.linkedTo("faction", "world_id", id).filter(({ type }) => type === "government");
  const largest = realms
    .toSorted((a, b) => (b.land_ids?.length ?? 0) - (a.land_ids?.length ?? 0))
    .slice(0, MOST_REALMS_NAMED);
  const feuding = largest.find((realm) => largest.some((other) => other.id === enemyOf(realm)?.faction_id));
  const called = (other: string | undefined) => () => (other ? mention(other, "inline") : "");
  const isPair = realms.length === 2;
  const speaker = new Speaker(
    {
      grammar: prepared.places.grammar,
      ledger,
      mention,
      banned: prepared.world.banned,
      facts: { size, landform, climate, rival: feuding !== undefined, pair: isPair },
      slots: {
        place: called(SELF),
        start: called(start_id),
        faction: called(feuding?.id),
        rival: called(enemyOf(feuding)?.faction_id),
        powers: () =>
          listed([
            ...largest.map((realm) => called(realm.id)()),
            ...(realms.length > largest.length ? ["their smaller neighbours"] : []),
          ]),
      },
    },
    "description",
  );
  const random = draws.stream("description");
  const description = sentences(
    [
      speaker.say("world", random),
      realms.length > 0 && speaker.maybe("world_powers", random),
      cast.nameOf(start_id ?? "") !== undefined && speaker.maybe("world_start", random),
    ],
    prepared.world.banned,
  );
  return defined({
    id,
    kind: "world",
    name,
    size,
    landform,
    climate,
    level_range,
    start_id,
    from_setting,
    description,
    map,
  });
}
