import type { Draws } from "../../engine/draws";
import type { Random } from "../../engine/random";
import { type Slots, Speaker, type Stage } from "../../engine/speaker";
import type { Facts } from "../../engine/storylet";
import { isReal } from "../../naming/word";
import type { WriteInput } from "../../pipeline/kind";
import { SELF } from "../../text/mentions";
import type { Symbolism } from "./content";
import type { Named } from "./named";
import type { Part } from "./pack-schema";
import type { Plan } from "./plan";

const LINEAGE_CUSTOMS = 0.12;
const SAYINGS_FOR_PEOPLE = 0.3;
const SAYINGS_FOR_THINGS = 0.35;
const FEWEST_OWN_LINES = 3;

/** Words a name's two prose fields. */
export class Prose {
  private readonly draws: Draws;
  /** These belong to the field that is being worded. */
  private random!: Random;
  private speaker!: Speaker;
  private lastEvent: string | undefined;
  private readonly stage: Stage;
  private readonly facts: Facts;

  constructor(
    private readonly plan: Plan,
    private readonly named: Named,
    private readonly symbol: Symbolism | undefined,
    home: string,
    { draws, ledger, mention, name }: WriteInput,
  ) {
    const { subject, culture, prepared, form } = plan;
    const { world, names, calamities } = prepared;
    const slots: Slots = {
      name: mention(SELF),
      it: mention(SELF, "inline"),
      noun: subject.noun,
      namesake: named.lead.text,
      symbol: symbol && (symbol.symbol ?? `the ${symbol.id.replaceAll("_", " ")}`),
      virtue: symbol?.virtue,
      wish: symbol?.wish,
      omen: symbol?.omen,
      saying: symbol?.saying,
      emblem: symbol?.emblem,
      town: () => this.random.pick(world.towns).name,
      home,
      elsewhere: () => {
        const others = world.towns.filter((town) => town.name !== home);
        return others.length > 0 ? this.random.pick(others).name : names.stand_ins.elsewhere;
      },
      faction: () => this.random.pick(world.factions).name,
      notable: () => this.random.pick(world.people).name,
      event: () => this.anotherOf(world.events.map((event) => event.name)),
      calamity: () => (calamities.length > 0 ? this.anotherOf(calamities) : names.stand_ins.calamity),
    };
    const roles = { bearer: { id: SELF, name, short: name, gender: form } };
    this.draws = draws;
    this.facts = subject.factsIn(culture.tongue);
    this.stage = { grammar: names.grammar, ledger, facts: this.facts, slots, roles, mention, banned: world.banned };
  }

  /** Without `statesOrigin`, it says only how the name is used. */
  significance(statesOrigin: boolean): string {
    this.begin("cultural_significance");
    const { plan, named, random } = this;
    const custom = plan.subject.thing
      ? "thing_custom"
      : named.family?.parent && random.chance(LINEAGE_CUSTOMS)
        ? "lineage_custom"
        : "person_custom";
    return `${statesOrigin ? this.origin() : this.say(custom)} ${this.say(custom)}`;
  }

  hook(): string {
    this.begin("narrative_hook");
    return this.say(this.plan.subject.thing ? "thing_hook" : "person_hook");
  }

  private begin(field: string): void {
    this.random = this.draws.stream(field);
    this.speaker = new Speaker(this.stage, field);
    this.lastEvent = undefined;
  }

  private origin(): string {
    const { symbol, random } = this;
    const { subject, prepared, culture } = this.plan;
    const { thing } = subject;
    if (isReal(this.named.lead)) return this.say(thing ? "namesake_origin" : "real_name_origin");
    if (culture.tongue.isReal) return this.say(thing ? "plain_origin" : "real_name_origin");
    if (!symbol) return this.say("unknown_origin");
    const namesake = thing && subject.namesakeOf(this.named.core);
    const origin = this.say(thing ? `${namesake ?? "thing"}_origin` : "person_origin");
    const isSayable = (text: string | undefined): boolean => !!text && !prepared.world.banned?.firstIn(text);
    if (!namesake && random.chance(thing ? SAYINGS_FOR_THINGS : SAYINGS_FOR_PEOPLE))
      return isSayable(symbol.saying) ? `${origin} ${this.say(thing ? "thing_saying" : "person_saying")}` : origin;
    return thing && isSayable(symbol.superstition) ? `${origin} ${symbol.superstition}` : origin;
  }

  /** Two sentences that date different things from one event would contradict each other. */
  private anotherOf(events: readonly string[]): string {
    this.lastEvent = this.random.pick(events.length > 1 ? events.filter((name) => name !== this.lastEvent) : events);
    return this.lastEvent;
  }

  /** In a batch of a whole family, a round of each category's own lines alternates with one of those that they share. */
  private say(part: Part): string {
    const { stage, speaker, random, facts } = this;
    const { position } = random;
    const { subject, prepared } = this.plan;
    const count = subject.thing ? prepared.categories.length : 1;
    stage.facts = facts;
    if (count === 1) return speaker.say(part, random, position);
    const wordings = stage.grammar.wordingsOf(prepared.names.lines[part]);
    const shared = { ...facts, category: undefined };
    const [all, common] = [facts, shared].map((some) => wordings.deckFor(some).cards.length) as [number, number];
    if (common === 0 || all - common < FEWEST_OWN_LINES) return speaker.say(part, random, position);
    const round = Math.floor(position / count);
    if (round % 2 === 0) {
      stage.facts = { ...facts, family: undefined };
      return speaker.say(part, random.fork(subject.category), round >> 1);
    }
    stage.facts = shared;
    return speaker.say(part, random, (round >> 1) * count + (position % count));
  }
}
