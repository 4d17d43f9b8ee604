import type { Random } from "../../engine/random";
import type { Role } from "../../engine/role";
import type { PlanInput } from "../../pipeline/kind";
import { money, type World, type WorldEvent } from "../../setting/world";
import { nameIn } from "../../text/mentions";
import type { Home } from "./home";
import type { Prepared } from "./prepare";
import type { Character } from "./result";

/** What a character's lines may mention of the world. Each enters the story when a line first asks for it. */
export interface Surroundings {
  slots: Record<
    "origin" | "far" | "rulers" | "gang" | "guild" | "temple" | "college" | "army" | "sum" | "fee" | "stake",
    () => string
  >;
  notable(): Role;
  event: WorldEvent;
}

/** A round sum in proportion to what things cost at their level. */
function amountFor({ vocabulary }: World, level: number, random: Random): number {
  const amount = Math.max(1, vocabulary.basePrice(level) * random.between(1, 4));
  const step = amount < 20 ? 1 : amount < 200 ? 10 : amount < 2000 ? 50 : 500;
  return Math.round(amount / step) * step;
}

export function surroundingsOf(
  { world, content, factions, wilds }: Prepared,
  { name: home, faction }: Home,
  level: number,
  { draws, ledger }: PlanInput<Character>,
): Surroundings {
  const random = draws.stream("history");
  const oneOf = (detail: string, names: readonly string[]) => (): string =>
    ledger.settle(detail, random.fork(detail).pick(names), names);
  // Their own rulers or guild, where they have one.
  const theirs = (detail: string, kind: keyof typeof factions) =>
    oneOf(detail, faction?.type === kind && faction.name ? [nameIn(faction.name, "inline")] : factions[kind]);
  const sumOf = (detail: string) => (): string =>
    money(ledger.settle(detail, amountFor(world, level, random.fork(detail))), world.currency);
  const origin = (): string => {
    const towns = world.towns.map(({ name }) => name).filter((name) => name !== home);
    return oneOf("origin", towns.length > 0 ? towns : [content.data.stand_ins.origin])();
  };
  return {
    slots: {
      origin,
      far: oneOf("far", wilds),
      rulers: theirs("rulers", "government"),
      gang: theirs("gang", "criminal"),
      guild: theirs("guild", "guild"),
      temple: theirs("temple", "faith"),
      college: theirs("college", "scholarly"),
      army: theirs("army", "military"),
      sum: sumOf("sum"),
      fee: sumOf("fee"),
      stake: sumOf("stake"),
    },
    notable() {
      const drawn = random.fork("notable").pick(world.people);
      const { name, gender, role } = ledger.settle("notable", drawn, world.people, (person) => person.name);
      return { name, short: name, gender, job: role };
    },
    event: random.pick(world.events),
  };
}
