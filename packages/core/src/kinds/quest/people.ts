import type { Random } from "../../engine/random";
import type { Role } from "../../engine/role";
import { drawPerson } from "../../naming/person";
import type { Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import { spokenGender } from "../../text/pronouns";
import { shortNameOf } from "../../text/short-name";
import { capitalise } from "../../text/words";
import { own } from "../../util";
import { memberCalled } from "./asked";
import { giverAmong } from "./giver";
import { NONE } from "./options";
import type { Called, Declared } from "./plots";
import type { Premise } from "./premise";
import { allows, type Prepared } from "./prepare";
import type { Npc, Quest } from "./result";
import type { Scene } from "./scene";
import type { Step } from "./steps";

/** The plot's roles that stand in the quest as NPCs, with the NPC role of each. */
const NPC_ROLE_OF = {
  giver: "quest_giver",
  villain: "enemy",
  victim: "victim",
  ward: "ally",
  witness: "neutral",
} as const;

/** What someone is to the plot, which decides what they say. `local` is anyone met on the way. */
export type Part = keyof typeof NPC_ROLE_OF | "local";

/** Someone whom the player can meet. */
export interface Actor {
  part: Part;
  person: Role;
  npcRole: string;
  location: string;
  relationship: string;
}

export interface People {
  giver: Actor;
  villain?: Actor;
  victim?: Actor;
  /** Whoever is escorted, who may be the victim. */
  ward?: Actor;
  /** Everyone whom a line can name. */
  roles: Record<string, Role>;
  /** Those who stand in the quest as NPCs. A config can leave out people whom the plot names. */
  listed: Actor[];
}

const GENDERS = ["female", "male"] as const;
const AT_THE_SITE = ["enemy", "guard", "neutral"];
const EXTRAS = ["informant", "merchant", "guide", "ally", "authority", "guard", "neutral"];
const MANNERS: Readonly<Record<string, string>> = {
  enemy: "hostile",
  guard: "suspicious",
  victim: "fearful",
  ally: "friendly",
  guide: "helpful",
  informant: "helpful",
  authority: "demanding",
};

const localPart = (index: number): string => `local_${index + 1}`;

const NAME_TRIES = 3;
const familyOf = (name: string): string => name.slice(name.lastIndexOf(" ") + 1);

/** The occupations that someone met on the way can have. */
export function jobsOf({ content }: Prepared, { plot }: Premise, scene: Scene, npcRole: string, isSource: boolean) {
  if (npcRole === "informant" && isSource) return [plot.inquiry.informant.job];
  return npcRole === "guide"
    ? scene.kit.guides
    : (own(content.jobs, npcRole) ?? (content.jobs.quest_giver as string[]));
}

interface Setup {
  premise: Premise;
  scene: Scene;
  town: string;
  /** The giver, where they are one of the cast. */
  member?: Member<"character">;
}

/** Makes the people of one quest, taking each from the given NPCs where one has the role. */
export class Company {
  readonly people: People;
  private readonly unused: Npc[];
  private readonly names: string[] = [];
  private readonly families: string[] = [];
  private readonly roles: Record<string, Role> = {};
  private readonly room: number;

  constructor(
    private readonly prepared: Prepared,
    private readonly input: PlanInput<Quest>,
    private readonly setup: Setup,
    private readonly random: Random,
  ) {
    const { config, content } = prepared;
    const { premise, scene, town } = setup;
    const { goal } = premise;
    const { jobs } = content.plain;
    const count = config.npc_count_range;
    this.room = config.npc_roles.includes(NONE) ? 0 : count ? random.int(count[0], count[1]) : Number.POSITIVE_INFINITY;
    this.unused = [...(input.fixed.npcs ?? [])];

    const giver = this.giver();
    // Pronouns are easier to follow where the two sides differ.
    const other = giver.person.gender === "female" ? "male" : "female";
    const { villain: ofVillain, victim: ofVictim, ward: ofWard } = goal.roles;
    const placeOf = (isAway: boolean): string => (isAway ? scene.full : town);
    const isQuarry = goal.id === "kill" && !goal.huntsBeast;
    const villain =
      ofVillain &&
      this.lead("villain", { job: jobs.villain, ...ofVillain }, placeOf(isQuarry || ofVillain.at === "site"), other);
    const isRescued = ofVictim !== undefined && ofWard?.is === "victim";
    const wardIsAway = goal.plight !== "visiting";
    const victim =
      ofVictim && this.lead("victim", ofVictim, placeOf(ofVictim.at === "site" || (isRescued && wardIsAway)));
    const ward = isRescued
      ? victim
      : ofWard && this.lead("ward", { job: jobs.ward, ...ofWard }, placeOf(wardIsAway), other);
    if (isRescued && victim)
      this.roles.ward = { job: goal.plight === "held" ? jobs.held : jobs.rescued, ...victim.person };
    // In a pack's story, a witness is only spoken of.
    const ofWitness = goal.roles.witness;
    const witness = ofWitness?.called && this.lead("witness", ofWitness, scene.full);
    for (const [name, declared] of Object.entries(goal.roles))
      if (declared && name !== "giver" && !Object.hasOwn(this.roles, name)) this.cast(name, declared);

    this.people = { giver, villain, victim, ward, roles: this.roles, listed: [] };
    for (const actor of new Set([giver, ward, victim, villain, witness]))
      if (actor && this.hasRoomFor(actor.npcRole)) this.people.listed.push(actor);
  }

  /** Adds whoever the steps call for, then whoever the config does, as far as there is room. */
  fill(steps: readonly Step[]): People {
    this.meetOthers(steps);
    let locals = 0;
    for (const { part, person, npcRole } of this.people.listed)
      this.input.ledger.castAs(part === "local" ? localPart(locals++) : part, () => ({
        ...person,
        listed_as: npcRole,
      }));
    return this.people;
  }

  private meetOthers(steps: readonly Step[]): void {
    const { listed } = this.people;
    const wanted = this.prepared.config.npc_roles;
    const areGiven = this.input.fixed.npcs !== undefined;
    const meet = (role: string): void => {
      const isGiven = this.unused.some((npc) => npc.role === role);
      const isMet = listed.some(({ npcRole, part }) => npcRole === role && (part === "local" || wanted.length > 0));
      if (!isMet && (areGiven ? isGiven : this.hasRoomFor(role))) listed.push(this.local(role));
    };
    for (const { method } of steps) if (method.person) meet(method.person);
    for (const role of wanted) meet(role);
    if (areGiven || this.room === Number.POSITIVE_INFINITY) return;
    const pool = wanted.length > 0 ? wanted : EXTRAS;
    for (let i = this.random.int(0, pool.length - 1); listed.length < this.room; i++) {
      const role = pool[i % pool.length] as string;
      const isRepeat = wanted.length === 0 && listed.length < pool.length && this.isListed(role);
      if (!isRepeat) listed.push(this.local(role));
    }
  }

  private isListed(role: string): boolean {
    return this.people.listed.some(({ npcRole }) => npcRole === role);
  }

  private hasRoomFor(role: string): boolean {
    return this.people.listed.length < this.room && allows(this.prepared.config.npc_roles, role);
  }

  private giver(): Actor {
    const { config, content } = this.prepared;
    const { member, town, premise } = this.setup;
    const fallback = allows(config.npc_roles, "quest_giver")
      ? undefined
      : config.npc_roles.find((role) => role !== "enemy" && role !== "victim");
    const npcRole = giverAmong(this.input.fixed.npcs)?.role ?? fallback ?? "quest_giver";
    const { job, called } = premise.plot.giver;
    const usualJob = this.random.pick(content.jobs.quest_giver as string[]);
    const drawn = this.someone(called, this.random.pick(GENDERS), called ? job : (job ?? usualJob));
    const npc = this.take(npcRole);
    this.roles.giver = this.input.ledger.castAs<Role>("giver", (before = drawn) => {
      const someone = member ? { character_id: member.id } : npc;
      return this.reserve(this.playedBy(someone, someone ? { ...before, job: undefined } : before));
    });
    return this.actor("giver", this.roles.giver, npcRole, town);
  }

  private lead(part: keyof typeof NPC_ROLE_OF, declared: Declared, place: string, gender?: string): Actor {
    const npcRole = NPC_ROLE_OF[part];
    return this.actor(part, this.cast(part, declared, gender, this.take(npcRole)), npcRole, place);
  }

  private cast(name: string, { job, kin, lookalike, called }: Declared, gender?: string, npc?: Npc): Role {
    const givers = GENDERS.find((one) => one === this.roles.giver?.gender) ?? "male";
    const drawn = this.someone(called, lookalike ? givers : (gender ?? this.random.pick(GENDERS)), job);
    // A relative goes by one name, since the giver's family name may change.
    if (kin) drawn.name = drawn.short;
    const luck = this.random.float();
    const { asked } = this.prepared;
    const id = asked && called && memberCalled(asked, called.phrase, this.input.cast);
    const role = this.input.ledger.castAs<Role>(name, (before = drawn) => {
      const person = this.reserve(this.playedBy(npc ?? (id ? { character_id: id } : undefined), before));
      if (!kin) return person;
      const words = this.prepared.content.words.kin[kin][GENDERS.find((one) => one === person.gender) ?? "other"];
      const kinship = words.find((word) => word === person.kinship) ?? words[Math.floor(luck * words.length)];
      return { ...person, kinship };
    });
    this.roles[name] = role;
    return role;
  }

  private local(npcRole: string): Actor {
    const { premise, scene, town } = this.setup;
    const jobs = jobsOf(this.prepared, premise, scene, npcRole, !this.isListed(npcRole));
    const place = AT_THE_SITE.includes(npcRole) ? scene.full : (scene.stops[0] ?? town);
    const drawn = this.someone(undefined, this.random.pick(GENDERS), this.random.pick(jobs));
    // While the giver stays, so do those met on the way.
    const { roles } = this.input.ledger.earlier ?? {};
    const before = roles?.giver && roles[localPart(this.people.listed.filter(({ part }) => part === "local").length)];
    const person = before?.listed_as === npcRole ? before : drawn;
    return this.actor("local", this.reserve(this.playedBy(this.take(npcRole), person)), npcRole, place);
  }

  private actor(part: Part, person: Role, npcRole: string, place: string): Actor {
    const manners = this.prepared.config.npc_relationship_types;
    const relationship = manners.length > 0 ? this.random.pick(manners) : (own(MANNERS, npcRole) ?? "neutral");
    return { part, person, npcRole, location: capitalise(place), relationship };
  }

  /** Someone as a request describes them. */
  private someone(called: Called | undefined, gender: string, job: string | undefined): Role {
    const drawn = this.stranger(called?.gender ?? this.genderOf(job) ?? gender, job);
    if (!called) return drawn;
    const name = called.name ?? (called.hasOneName ? drawn.short : drawn.name);
    return called.name
      ? { ...drawn, name, short: shortNameOf(name), gender: called.gender ?? "other" }
      : { ...drawn, name };
  }

  /** A housemaid is a woman, and a footman a man. */
  private genderOf(job: string | undefined): string | undefined {
    const { gendered } = this.prepared.content.words;
    return GENDERS.find((one) => gendered[one].some((ending) => job?.endsWith(ending)));
  }

  /** Someone new, who shares no name with the others. */
  private stranger(gender: string, job: string | undefined): Role {
    const draw = () => drawPerson(this.random, { world: this.prepared.world, gender });
    let person = draw();
    const sharesName = (): boolean =>
      this.names.includes(person.given) || this.families.includes(familyOf(person.full));
    // A setting's culture may have very few family names.
    for (let tries = 0; tries < NAME_TRIES && sharesName(); tries++) person = draw();
    while (this.names.includes(person.given)) person = draw();
    const role: Role = { name: person.full, short: person.given, gender };
    if (job) role.job = job;
    return role;
  }

  private reserve(person: Role): Role {
    this.names.push(person.short);
    this.families.push(familyOf(person.name));
    return person;
  }

  private take(npcRole: string): Npc | undefined {
    const at = this.unused.findIndex(({ role }) => role === npcRole);
    return at < 0 ? undefined : this.unused.splice(at, 1)[0];
  }

  /** What the cast says of someone wins, then what a given NPC does. */
  private playedBy(npc: Partial<Npc> | undefined, person: Role): Role {
    if (!npc && !person.id) return person;
    const member = npc?.character_id ? this.input.cast.get("character", npc.character_id) : undefined;
    const name = npc?.name ?? member?.name ?? person.name;
    const job = member?.occupation ?? npc?.occupation ?? person.job;
    const isSame = name === person.name;
    return {
      name,
      short: isSame ? person.short : shortNameOf(name),
      gender: spokenGender(member ?? {}) ?? spokenGender(npc ?? {}) ?? (isSame ? person.gender : undefined) ?? "other",
      ...(job && { job }),
      ...(person.kinship && { kinship: person.kinship }),
      ...(member && { id: member.id }),
    };
  }
}
