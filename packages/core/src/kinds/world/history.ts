// Why the borders, the ruins and the grudges are as they are. Each thread is a few events, each caused by the last.
import { isSettlement } from "../../geography/lists";
import type { EventStory, Events } from "../event/content";
import type { Outcome } from "../event/result";
import { relate, stanceBetween } from "./powers";
import { asWritten } from "./settle";
import type { Happening, Power, Spot, Survey } from "./survey";

/** Enough to explain a continent, and few enough to read. */
const MOST_BORDERS = 24;

interface Border {
  realms: [Power, Power];
  /** The towns that face each other across it. */
  towns: [Spot, Spot];
}

export class Chronicler {
  private readonly places: ReadonlyMap<string, Spot>;
  private readonly powers: ReadonlyMap<string, Power>;
  private readonly lastAt = new Map<Spot, Happening>();
  /** For a ruin to have been lost in. */
  private readonly wars: { war: Happening; sides: Power[] }[] = [];

  constructor(private readonly survey: Survey) {
    this.places = new Map(survey.all<Spot>("place").map((place) => [place.id, place]));
    this.powers = new Map(survey.all<Power>("faction").map((power) => [power.id, power]));
  }

  tellAll(realms: readonly Power[], others: readonly Power[]): void {
    this.tellOwn();
    for (const [i, border] of this.borders().slice(0, MOST_BORDERS).entries()) this.tellBorder(border, i);
    for (const ruin of this.survey.stops.filter(({ type }) => type === "ruin"))
      if (!this.lastAt.has(ruin) && !ruin.name) this.tellRuin(ruin);
    for (const [i, faction] of others.entries())
      this.tellGrudge(faction, i % 2 === 1 ? others[i - 1] : undefined, realms);
  }

  private span(thread: keyof Events["data"]["years_ago"]): [number, number] {
    const { from, to } = this.survey.prepared.events.data.years_ago[thread];
    return [from, to];
  }

  private holderOf(place: Spot | undefined): Power | undefined {
    return this.powers.get(place?.faction_id ?? "");
  }

  private townsBy(place: Spot): Spot[] {
    return place.routes
      .flatMap(({ place_id }) => this.places.get(place_id) ?? [])
      .filter(({ type }) => isSettlement(type));
  }

  /** `after` is how many years it may follow its cause by. */
  private tell(
    outcome: Outcome,
    place: Spot,
    sides: readonly Power[],
    cause?: Happening,
    after: readonly [number, number] = [1, 4],
  ): Happening {
    const { survey } = this;
    const facts = {
      outcome,
      site: place.site,
      biome: place.biome,
      cause: cause?.outcome ?? "none",
      cause_type: cause?.type,
      first: sides[0]?.type ?? "none",
      second: sides[1]?.type ?? "none",
    };
    const story = ((outcome === "ruin" && this.explaining(place)) ||
      survey.deal(survey.prepared.events.stories, facts)) as EventStory;
    // A thread has at most four events, so the last is still in the past.
    const years_ago = cause
      ? Math.max(cause.years_ago >> 1, cause.years_ago - survey.random.int(...after))
      : survey.random.int(...after);
    const event = survey.add("event", {
      type: story.type,
      subtype: story.id,
      years_ago,
      place_id: place.id,
      faction_ids: sides.map(({ id }) => id),
      cause_ids: cause ? [cause.id] : [],
      outcome,
    });
    this.mark(place, event);
    return event;
  }

  private mark(place: Spot, event: Happening): void {
    const last = this.lastAt.get(place);
    // The war that moved a town says more of it than what came after.
    if (last && (last.outcome === "conquest" || last.name)) return;
    this.lastAt.set(place, event);
    place.event_id = event.id;
  }

  private tellOwn(): void {
    const { survey } = this;
    const own = [...this.places.values()].filter(({ name }) => name);
    const towns = survey.stops.filter(({ type }) => isSettlement(type));
    for (const entry of survey.prepared.own.events) {
      const named =
        survey.called<Spot>("place", entry.place) ??
        own.find(({ name = "" }) => entry.name.includes(name.replace(/^the /i, "")));
      const place = named ?? survey.random.pick(towns);
      const type = entry.kind ?? "other";
      const years_ago = entry.years_ago === undefined ? survey.random.int(5, 30) : Math.round(entry.years_ago);
      this.mark(
        place,
        survey.add("event", {
          ...asWritten(entry),
          type,
          subtype: type,
          years_ago,
          place_id: place.id,
          faction_ids: [],
          cause_ids: [],
        }),
      );
    }
  }

  private borders(): Border[] {
    const found = new Map<string, Border>();
    const isSeat = (town: Spot): boolean => this.holderOf(town)?.seat_id === town.id;
    for (const town of this.survey.stops.filter(({ type }) => isSettlement(type))) {
      // Two realms may meet only at a stronghold or in the wild.
      const further = town.routes.flatMap(({ place_id }) => this.townsBy(this.places.get(place_id) as Spot));
      for (const other of [...this.townsBy(town), ...further]) {
        const [ours, theirs] = [this.holderOf(town), this.holderOf(other)];
        if (!ours || !theirs || ours === theirs || ours.type !== "government" || theirs.type !== "government") continue;
        const key = [ours.id, theirs.id].sort().join();
        const known = found.get(key);
        if (!known || (isSeat(known.towns[1]) && !isSeat(other)))
          found.set(key, { realms: [ours, theirs], towns: [town, other] });
      }
    }
    return [...found.values()];
  }

  private tellBorder({ realms: [attacker, defender], towns: [home, town] }: Border, turn: number): void {
    const { random } = this.survey;
    const given = stanceBetween(attacker, defender);
    const isFree = !this.lastAt.has(town) && this.holderOf(town) === defender;
    if (!given && turn % 3 === 2) {
      const hardship = this.tell("hardship", town, [defender], undefined, this.span("alliance"));
      relate(attacker, defender, "allied", this.tell("alliance", town, [attacker, defender], hardship, [1, 2]).id);
      return;
    }
    const spark = this.tell(random.chance(0.6) ? "prize" : "hardship", town, [defender], undefined, this.span("war"));
    const isTaken = isFree && defender.seat_id !== town.id && town.name === undefined;
    const war = this.tell(isTaken ? "conquest" : "stalemate", town, [attacker, defender], spark);
    this.wars.push({ war, sides: [attacker, defender] });
    if (isTaken) town.faction_id = attacker.id;
    const isBitter = given === "hostile" || (isTaken && random.chance(0.55));
    if (isTaken && isBitter) this.tell("unrest", town, [attacker, defender], war, [5, 16]);
    else if (!isBitter) this.tell("peace", home, [attacker, defender], war, [2, 7]);
    relate(attacker, defender, isBitter ? "hostile" : "wary", war.id);
  }

  /** A drowned town was not emptied by a fire. */
  private explaining({ subtype }: Spot): EventStory | undefined {
    return this.survey.prepared.events.data.stories.find(({ explains }) => explains?.includes(subtype ?? ""));
  }

  private tellRuin(ruin: Spot): void {
    const { random } = this.survey;
    const towns = this.townsBy(ruin);
    const holder = this.holderOf(towns[0]);
    const nearby = this.wars.find(({ sides }) => holder && sides.includes(holder));
    const war = nearby && random.chance(0.4) && !this.explaining(ruin) ? nearby : undefined;
    const sides = war ? war.sides.toSorted((a, b) => Number(a === holder) - Number(b === holder)) : [];
    const fall = this.tell("ruin", ruin, sides, war?.war, war ? [1, 1] : this.span("ruin"));
    // Older than every other thread, so that nothing happened in the town before it was founded.
    const isOldest = (["war", "alliance", "grudge"] as const).every(
      (other) => fall.years_ago > this.span(other)[1] + 2,
    );
    const refuge = isOldest ? towns.find((town) => !this.lastAt.has(town) && !town.name) : undefined;
    if (refuge) this.tell("refuge", refuge, [], fall, [1, 2]);
  }

  private tellGrudge(faction: Power, fellow: Power | undefined, realms: readonly Power[]): void {
    const seat = this.places.get(faction.seat_id ?? "") as Spot;
    const holder = this.holderOf(seat);
    const ruler = holder?.type === "government" ? holder : realms[0];
    const given = this.powers.get(faction.relations[0]?.faction_id ?? "");
    const enemy = given ?? (faction.type === "criminal" ? ruler : (fellow ?? ruler));
    // Why the user's own factions are at odds is the user's to say.
    if (enemy && !given && isSettlement(seat.type)) {
      const hardship = this.survey.random.chance(0.5)
        ? this.tell("hardship", seat, [], undefined, this.span("grudge"))
        : undefined;
      const quarrel = this.tell("grudge", seat, [faction, enemy], hardship, hardship ? [1, 1] : this.span("grudge"));
      relate(faction, enemy, enemy === ruler && faction.type !== "criminal" ? "wary" : "hostile", quarrel.id);
    }
    if (ruler) relate(faction, ruler, faction.type === "criminal" ? "hostile" : "friendly");
  }
}
