import * as z from "zod/mini";
import { described, id, word } from "../content/schema";
import type { Random } from "../engine/random";
import type { Role } from "../engine/role";
import type { Fields } from "../fields/field";
import { drawPerson } from "../naming/person";
import { spokenGender } from "../text/pronouns";
import { shortNameOf } from "../text/short-name";
import type { Member } from "./cast";
import type { Telling } from "./invention";

const GENDERS = ["female", "male"] as const;
const NAME_TRIES = 20;

/** What a model says of each role in its story. */
export const roleKeys = (ids: string) => ({
  id: described(id(), `What lines call them: one small word. ${ids}`),
  name: described(
    word(),
    "Leave it empty, and the game names them. Fill it in only where the designer names them, or where an ordinary person's name in this game would be wrong: a machine, a beast, a particular country.",
  ),
  gender: described(z.enum([...GENDERS, "other", "any"]), "With any, the game decides."),
  job: described(word(), "What they are or do, as a common noun with no article."),
});

export type DeclaredRole = z.infer<z.ZodMiniObject<ReturnType<typeof roleKeys>>>;

export interface Casting {
  /** The cast's character who has this part, unless the story names someone else. */
  member?: Member<"character">;
  race?: string;
  /** The `type` or `role` under which a list of the resource shows them. */
  listed_as?: string;
  /** Whoever had the part before has it no longer. */
  isRecast?: boolean;
}

const playedBy = (member: Member<"character">, job: string | undefined): Role => ({
  id: member.id,
  name: member.name ?? "",
  short: shortNameOf(member.name ?? ""),
  gender: spokenGender(member) ?? "other",
  job: member.occupation ?? job ?? "",
});

/** Casts one resource's roles: from whoever had each, then from the cast by name, and otherwise as someone new. */
export function castingFor(
  { ledger, cast, world, draws, name: ownName }: Omit<Telling<Fields, unknown>, "config" | "isSet" | "fixed">,
  aspect: string,
): (declared: DeclaredRole, casting?: Casting) => Role {
  const taken = new Set(
    [ownName, ...Object.values(ledger.earlier?.roles ?? {}).map(({ name }) => name)].flatMap((name) => name.split(" ")),
  );
  const stranger = ({ name, gender: wanted, job }: DeclaredRole, race: string | undefined, random: Random): Role => {
    const gender = wanted === "any" ? random.pick(GENDERS) : wanted;
    if (name) return { name, short: shortNameOf(name), gender, job };
    let person = drawPerson(random, { world, gender, race });
    for (let i = 0; i < NAME_TRIES && (taken.has(person.given) || taken.has(person.family)); i++)
      person = drawPerson(random, { world, gender, race });
    taken.add(person.given).add(person.family);
    return { name: person.full, short: person.given, gender, job };
  };
  return (declared, { member, race, listed_as, isRecast } = {}) =>
    ledger.castAs<Role>(declared.id, (earlier) => {
      const before = isRecast ? undefined : earlier;
      const named = () => (declared.name ? cast.named("character", (name) => name === declared.name) : member);
      const player = before ? cast.get("character", before.id ?? "") : named();
      const role = player
        ? playedBy(player, declared.job)
        : before
          ? { ...before, id: undefined }
          : stranger(declared, race, draws.stream(aspect).fork(declared.id));
      return Object.fromEntries(Object.entries({ ...role, listed_as }).filter(([, note]) => note)) as Role;
    });
}
