// Who built it, what happened, and where in the world it is.
import type { Facts } from "../../engine/storylet";
import type { Config } from "../../fields/field";
import type { Cast, Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { perObject } from "../../util";
import { TONES } from "../../vocabulary/tones";
import type { DungeonFields } from "./config";
import type { Dungeons, Fate, Origin } from "./content";
import type { Dungeon } from "./result";
import { STYLES, type StyleId } from "./styles";

export interface Prepared {
  config: Config<DungeonFields>;
  world: World;
  dungeons: Dungeons;
}

export interface Past {
  style: StyleId;
  level: number;
  origin: Origin;
  /** None for a fate of the user's own. */
  fate: Fate | undefined;
  place: Member<"place"> | undefined;
  event: Member<"event"> | undefined;
  facts: Facts;
}

const USUAL_LEVEL = 3;

const delves = perObject((cast: Cast) => cast.all("place").filter(({ type }) => type === "ruin" || type === "cave"));

/** Each dungeon of a batch takes the next of the world's ruins and caves that can be what was asked for. */
function placeOf(
  { config, dungeons }: Prepared,
  { fixed, cast, draws, bring, before }: PlanInput<Dungeon>,
): Member<"place"> | undefined {
  if (fixed.place_id !== undefined) return cast.get("place", fixed.place_id);
  if (fixed.floors || (before && fixed.entrance) || !cast.has("place")) return undefined;
  const [style, level] = [fixed.style ?? config.style, fixed.level ?? config.level];
  const origins = dungeons.data.origins.filter((origin) => origin.style === (style ?? origin.style));
  const fate = dungeons.data.fates.find(({ id }) => id === config.fate);
  const suits = ({ id, subtype = "", event_id = "" }: Member<"place">): boolean => {
    const event = cast.get("event", event_id);
    return (
      cast.linkedTo("dungeon", "place_id", id).length === 0 &&
      (!style || origins.some(({ places }) => places?.includes(subtype))) &&
      (!config.fate || !event || (fate?.events?.includes(event.subtype ?? "") ?? false))
    );
  };
  const open = delves(cast).filter(suits);
  const nearest = open.toSorted(
    (a, b) => Math.abs((a.level ?? 1) - (level ?? 0)) - Math.abs((b.level ?? 1) - (level ?? 0)),
  );
  // Without a level, a batch is spread over the world's.
  const found =
    draws.position >= open.length
      ? undefined
      : level
        ? nearest[draws.position]
        : draws.stream("place_id").deal(nearest, "places");
  const subtypes = origins.flatMap(({ places = [] }) => places);
  const wanted = subtypes.length > 0 ? { subtype: draws.stream("place_id").pick(subtypes) } : { place_type: "ruin" };
  return found ?? bring("place", "site", { config: { ...wanted, ...(level && { level }) } });
}

export function pastOf(prepared: Prepared, input: PlanInput<Dungeon>): Past {
  const { config, dungeons } = prepared;
  const { fixed, draws, ledger, cast } = input;
  const place = placeOf(prepared, input);
  const tone = config.tone ?? TONES;
  const wanted = fixed.style ?? config.style;
  const isThere = ({ places }: Origin): boolean => places?.includes(place?.subtype ?? "") ?? false;
  const origins = dungeons.origins
    .deckFor({ style: wanted ?? STYLES, tone })
    .where(({ on_request }) => wanted !== undefined || !on_request);
  const fits = origins.cards.some(isThere) ? isThere : undefined;
  const origin =
    ledger.choose("origin", origins, draws.stream("style"), { fits }) ?? (dungeons.data.origins[0] as Origin);
  const style = (wanted ?? origin.style) as StyleId;

  const event = cast.get("event", fixed.event_id ?? place?.event_id ?? "");
  const fates = dungeons.fates.deckFor({ style, origin: origin.id, tone });
  const ofEvent =
    event &&
    (dungeons.data.fates.find(({ events }) => events?.includes(event.subtype ?? "")) ??
      fates.cards.find(({ type }) => type === event.type));
  const asked = config.fate === undefined ? ofEvent : dungeons.data.fates.find(({ id }) => id === config.fate);
  const fate = asked
    ? ledger.tell("fate", asked)
    : config.fate
      ? undefined
      : ledger.choose("fate", fates, draws.stream("fate"));
  const level = fixed.level ?? config.level ?? place?.level ?? USUAL_LEVEL;
  return {
    style,
    level,
    origin,
    fate,
    place,
    event,
    facts: { style, origin: origin.id, fate: fate?.id, placed: place !== undefined, tone },
  };
}
