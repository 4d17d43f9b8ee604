import { defineSection } from "../content/section";
import type { World } from "../setting/world";
import { WordFilter } from "../text/word-filter";
import { perObject } from "../util";
import type { Vocabulary } from "../vocabulary/vocabulary";
import { Dictionary } from "./dictionary";
import type { CulturesData, TongueData } from "./pack-schema";
import { learn } from "./sampled";
import { Tongue } from "./tongue";

/** Beside ours, which total 12, a pack's culture names about one person in four. */
const USUAL_WEIGHT = 4;

/** The packs' tongues, each made ready on first use. */
export class Cultures {
  readonly dictionary: Dictionary;
  readonly filter: WordFilter;
  /** Those that are no race's own. */
  readonly ids: readonly string[];
  /** Those of the world's own people, each as often as its weight. */
  readonly locals: readonly TongueData[];
  readonly tongue = perObject(
    (entry: TongueData): Tongue =>
      entry.roots || entry.given_names ? new Tongue(entry, this.dictionary) : learn(entry, this.dictionary),
  );

  constructor(readonly data: CulturesData) {
    this.dictionary = new Dictionary(data);
    this.filter = new WordFilter(data.word_filter);
    const peoples = data.tongues.filter(({ races }) => !races);
    this.ids = peoples.map(({ id }) => id);
    this.locals = peoples.flatMap((entry) => Array<TongueData>(entry.weight ?? USUAL_WEIGHT).fill(entry));
  }

  /** A setting's culture or a pack's. Nothing for a custom value. */
  named(id: string, vocabulary?: Vocabulary): Tongue | undefined {
    const isIt = (entry: { id: string }): boolean => entry.id === id;
    const entry = vocabulary?.cultures.find(isIt) ?? this.data.tongues.find(isIt);
    return entry && this.tongue(entry);
  }

  /** The tongue of a race that has one. A half race has that of the parent who is not human. */
  ofRace(race: string): Tongue | undefined {
    const entry = this.data.tongues.findLast(({ races, half_races }) => has(races, race) || has(half_races, race));
    return entry && this.tongue(entry);
  }

  isHalfRace(race: string): boolean {
    return this.data.tongues.some(({ half_races }) => has(half_races, race));
  }
}

const has = (list: readonly string[] | undefined, value: string): boolean => list?.includes(value) ?? false;

export const culturesSection = defineSection({
  name: "cultures",
  compile: (data: CulturesData) => new Cultures(data),
  rules: async () => (await import("./pack-schema")).rules,
});

export const culturesOf = ({ content }: Pick<World, "content">): Cultures => content.of(culturesSection);

/** For drawn names, and never for what a user wrote: see `WordFilter`. */
export const isOffensive = (name: string, world: Pick<World, "content">): boolean =>
  culturesOf(world).filter.refuses(name);
