import type { Ledger } from "../../../engine/ledger";
import type { Random } from "../../../engine/random";
import { listOf } from "../../../engine/storylet";
import { Table } from "../../../engine/table";
import { particularAmong, particularFirst } from "../../../reading/concerns";
import type { Life, Wishes } from "../backstory";
import type { Backstory } from "../content";
import { FOE_TIES, FRIEND_TIES, known } from "../options";
import type { Prepared } from "../prepare";
import { suits } from "../temperament";
import type { Brief } from "./brief";
import type { Fact } from "./facts";
import { isForAdults } from "./order";
import type { RequestData } from "./schema";
import { DRIVES, isAmong, type Sense, SLIGHT, THREADS } from "./senses";

/** What one character makes of a request. */
export interface Asked {
  brief: Brief;
  /** Those that can be true of them. */
  facts: readonly Fact[];
  /** The take that their story tells. None where the request has no story, and one of the packs' is told. */
  take?: RequestData["takes"][number];
  /** The fact that it grows from. */
  lead?: Fact;
  /** The facts whose people play the story's two parts. */
  friend?: Fact;
  foe?: Fact;
}

/** The packs' own lives are of people with a human shape, every sense and no past but theirs. */
const needsOwnStory = (
  { isBeast, conditions, formerJob, adjectives, notes, remarks, trade, subject }: Brief,
  facts: readonly Fact[],
): boolean =>
  isBeast ||
  subject.of !== undefined ||
  notes.length + remarks.length > 0 ||
  trade.some((one) => one === "minds" || one === "dead" || one === "risen") ||
  conditions.length > 0 ||
  formerJob !== undefined ||
  adjectives.some((word) => word.endsWith("ed")) ||
  facts.some(({ sense }) => sense !== "looks");

function sensesOf({ formerJob }: Brief, facts: readonly Fact[]): Sense[] {
  const has = (sense: Sense): boolean => facts.some((fact) => fact.sense === sense);
  const drive = DRIVES.find(has);
  const threads = THREADS.filter((sense) => (sense === "former" ? formerJob !== undefined : has(sense)));
  const telling = threads.filter((sense) => !isAmong(sense, SLIGHT));
  return drive ? [drive] : telling.length > 0 ? telling : [...threads, "detail"];
}

function lifeOf({ take, lead, friend, foe, brief, facts }: Asked, wishes: Wishes): Life | undefined {
  if (!take) return undefined;
  const { id, bent, why, goal, hook, event, secret, fear } = take;
  const inKeeping = <T extends string>(told: T, wanted: readonly string[]): T =>
    wanted.length === 0 || wanted.includes(told) ? told : (wanted[0] as T);
  const want = { id, bent, why, goal, hook, motive: inKeeping(lead?.cue?.motive ?? take.motive, wishes.motives) };
  const story: Backstory = {
    id,
    event,
    secret,
    fear,
    element: inKeeping(take.element ?? brief.walk?.element ?? "humble_origins", wishes.elements),
    alone: true,
    belies: facts.some(({ sense }) => sense === "secret") ? ["honest"] : undefined,
    friend: { tie: friend?.figure?.tie ?? "ally", description: take.friend },
    foe: { tie: foe?.figure?.tie ?? "enemy", kin: false, description: take.foe },
    wants: new Table([want]),
  };
  return { story, want };
}

/** Deals a take on the request. `isOwnProse` where a person wrote the story, which no new take may then speak for. */
export function chooseAsked(
  { content, world }: Prepared,
  brief: Brief,
  wishes: Wishes,
  { ledger, isOwnProse }: { ledger: Ledger; isOwnProse: boolean },
  random: Random,
): { asked: Asked; life?: Life } {
  const { stage } = wishes.facts;
  const facts = brief.facts.filter((fact) => stage === "adult" || !isForAdults(fact, world));
  const senses = sensesOf(brief, facts);
  const own = content.takes.deckFor({
    ...wishes.facts,
    tone: wishes.tone,
    sense: senses,
    trade: brief.trade,
    concerns: brief.concerns,
  });
  const deck = own.cards.length > 0 ? own : content.takes.deckFor({ ...wishes.facts, sense: "detail" });
  const fits = ({ bent }: NonNullable<Asked["take"]>): boolean =>
    suits(wishes.alignment, bent) && !(wishes.isHostile && bent === "kind");
  const particular = particularAmong(deck.cards, [...brief.concerns, ...brief.trade]);
  // Once the takes on their trade have been told, any of the packs' lives will do for someone with no facts.
  const hasTradeTake = ledger.earlier?.told?.backstory
    ? ledger.kept("backstory", particular) !== undefined
    : random.position < particular.length;
  if (!needsOwnStory(brief, facts) && !hasTradeTake) return { asked: { brief, facts } };
  const [due, turn] = particularFirst(deck, random, (one) => particular.includes(one));
  const take =
    ledger.kept("backstory", deck.cards) ??
    (isOwnProse ? undefined : (due.deal(random, { fits, turn }) ?? deck.deal(random, { fits }) ?? deck.deal(random)));
  const lead = facts.findLast(
    ({ sense }) => sense !== "detail" && isAmong(sense, senses) && listOf(take?.when?.sense).includes(sense),
  );
  // Whoever they guard is what the story is about, and cannot also help in it.
  const playing = (ties: readonly string[]): Fact | undefined =>
    take &&
    facts
      .toSorted((a, b) => Number(isAmong(b.sense, DRIVES)) - Number(isAmong(a.sense, DRIVES)))
      .find(({ figure, sense }) => sense !== "guard" && figure && !figure.isGone && known(figure.tie, ties));
  const asked = { brief, facts, take, lead, friend: playing(FRIEND_TIES), foe: playing(FOE_TIES) };
  const life = lifeOf(asked, wishes);
  if (life) ledger.tell("backstory", life.story);
  return { asked, life };
}
