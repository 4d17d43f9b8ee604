import { defineSection } from "../../content/section";
import { Deck } from "../../engine/deck";
import { Grammar } from "../../engine/grammar";
import { hashText } from "../../engine/hash";
import { Table } from "../../engine/table";
import { phrasesFrom } from "../../pipeline/interpret";
import type { DilemmaData, QuestsData, SiteData } from "./pack-shape";
import { type Parts, troublesIn, wordsIn } from "./parts";
import { type Plot, plainPlotOf, plotOf } from "./plots";
import { UNKNOWN_TERRAIN } from "./structure";

/** What one terrain offers to a quest. */
export type Kit = QuestsData["unknown_terrain"] & {
  id: string;
  sites: Deck<SiteData>;
  sitesBySort: ReadonlyMap<string, Deck<SiteData>>;
};

/** The section `quests`, ready for the rules. */
export interface QuestContent extends Omit<QuestsData, keyof Parts | "dilemmas" | "terrains" | "phrases"> {
  grammar: Grammar;
  everyPlot: Deck<Plot>;
  plainPlot: Plot;
  /** The words that some matter or trouble has. */
  everyWord: ReadonlySet<string>;
  themes: readonly string[];
  dilemmas: Table<DilemmaData>;
  kits: ReadonlyMap<string, Kit>;
  unknownKit: Kit;
  phrases: ReturnType<typeof phrasesFrom>;
}

function kitOf({ sites = [], ...terrain }: QuestsData["terrains"][number], data: QuestsData): Kit {
  const key = hashText(terrain.id);
  const all = new Deck(sites, key);
  const sorts = new Set(sites.flatMap((site) => site.sorts));
  const sitesBySort = new Map([...sorts].map((sort) => [sort, all.where((site) => site.sorts.includes(sort))]));
  return { ...data.unknown_terrain, ...terrain, sites: all, sitesBySort };
}

function compile(data: QuestsData, builtIn: QuestsData): QuestContent {
  const { stories, troubles, turns, endings, matters, claims, terrains, dilemmas, phrases, ...rest } = data;
  const ours = new Set([...(builtIn.stories ?? []), ...(builtIn.troubles ?? [])].map(({ id }) => id));
  const parts = { stories, troubles, turns, endings, matters, claims };
  const plots = troublesIn(parts).map((trouble) => plotOf(trouble, parts, data.plain, !ours.has(trouble.id)));
  return {
    ...rest,
    grammar: new Grammar(data.lines),
    everyPlot: new Deck(plots),
    everyWord: new Set(wordsIn(parts)),
    plainPlot: plainPlotOf(data.plain),
    themes: [...new Set(plots.map(({ theme }) => theme))],
    dilemmas: new Table(dilemmas),
    kits: new Map(terrains.map((terrain) => [terrain.id, kitOf(terrain, data)])),
    unknownKit: kitOf({ id: UNKNOWN_TERRAIN }, data),
    phrases: phrasesFrom(phrases),
  };
}

export const questSection = defineSection({
  name: "quests",
  compile,
  rules: async () => (await import("./pack-schema")).questRules,
});
