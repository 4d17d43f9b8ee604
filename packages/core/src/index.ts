import "./kinds/registry";

export { merged } from "./content/merge";
export { PACK_FORMAT, PACK_LIMITS, type Pack, type PackProblem, sectionNamesOf } from "./content/pack";
export { parsePack } from "./content/parse-pack";
export { problemText, refusePack } from "./content/problem";
export { defineSection, type Section, type SectionRules } from "./content/section";
export { trace } from "./content/trace";
export { Grammar } from "./engine/grammar";
export type { Story } from "./engine/ledger";
export { Speaker } from "./engine/speaker";
export { type ErrorCode, type ErrorDetails, PcgError, shown, type Warn, type Warning } from "./errors";
export * as configFields from "./fields/builders";
export { argumentsOf, shellLine } from "./fields/command-line";
export {
  EXPORT_FORMATS,
  type ExportFormat,
  genreField,
  MAX_QUANTITY,
  quantityField,
} from "./fields/common";
export { configJsonSchema, describeFields, type FieldInfo, omittedText, optionLabel } from "./fields/describe";
export type { Field, Fields } from "./fields/field";
export {
  type ConfigValues,
  findPath,
  flattenConfig,
  nestConfig,
  optionsOf,
  parseConfig,
  parseValue,
  unknownField,
} from "./fields/parse";
export type { Spread } from "./fields/vary";
export * from "./formats";
export type { Character } from "./kinds/character/result";
export type { Creature } from "./kinds/creature/result";
export type { Item } from "./kinds/item/result";
export { percentOf } from "./kinds/loot-table/kind";
export type { LootTable } from "./kinds/loot-table/result";
export type { Name } from "./kinds/name/result";
export type { Quest } from "./kinds/quest/result";
export type { Shop } from "./kinds/shop/result";
export * from "./kinds/voice";
export * from "./model";
export type { Slot } from "./pipeline/batch";
export { Cast } from "./pipeline/cast";
export { identityOf, idsFrom } from "./pipeline/ids";
export type { Interpretation, InterpretInput } from "./pipeline/interpret";
export type { Order, PlanInput, Problem, Rules, WriteInput } from "./pipeline/kind";
export {
  type ConfigOf,
  defineKind,
  type Generator,
  generatorOf,
  generators,
  KINDS,
  type KindName,
  type KindOf,
  kindOf,
} from "./pipeline/kinds";
export { type Taken, TakenNames } from "./pipeline/names";
export { followRenames, type Made, type Origin } from "./pipeline/origin";
export { loadWorldContent, packJsonSchema, packOptions, packProblems } from "./pipeline/packs";
export {
  type CastInput,
  type GenerateRequest,
  type ParsedRequest,
  parseRequest,
  parseWriter,
  quantityOf,
  WRITERS,
  type WriterName,
} from "./pipeline/request";
export { NEVER_DRAWN, newlyLinked, refittedBy, reroll } from "./pipeline/reroll";
export { type Meta, Run, throwIfCancelled } from "./pipeline/run";
export { loadChecks, loadRules, type RulesIn } from "./pipeline/validate";
export { editedWords, withWords } from "./pipeline/wording";
export type { Writer, WriterReport, WritingJob } from "./pipeline/writer";
export * from "./project";
export type { Comparison } from "./report/comparisons";
export { type Breakdown, type Report, reportOn, type Trend, type TrendPoint } from "./report/report";
export { type Axes, linesOf, scatterOf } from "./report/scatter";
export { cardOf } from "./schema/card";
export { type Path, parseOrExplain } from "./schema/explain";
export {
  type Card,
  hasParts,
  isPerson,
  type Kind,
  type KindInfo,
  kindOfId,
  levelOf,
  nameOf,
  type Resource,
  type ResourceOf,
  resourceKinds,
} from "./schema/kind-table";
export { backdropKinds, reachableFrom } from "./schema/kinds";
export type { Note } from "./schema/result-fields";
export * as resultFields from "./schema/result-fields";
export { buildWorld } from "./setting/build-world";
export { withMorePacks } from "./setting/packs";
export { parseSetting, referenceKey, SETTING_REFERENCES } from "./setting/parse";
export { vocabularyOf } from "./setting/rules";
export { type Setting, type SettingInput, settingJsonSchema, settingSchema } from "./setting/schema";
export { currencyOf, termsOf } from "./setting/terms";
export { type Currency, money, type World } from "./setting/world";
export { fillMentions, idsIn, mapText, retargetMentions, SELF } from "./text/mentions";
export { nearMiss, suggestion } from "./text/nearest";
export { proseFaults } from "./text/prose-faults";
export { counted, labelOf, listed, tokenOf } from "./text/words";
export { canonicalJson, isRecord, once, own } from "./util";
export { BASE_GENRES, baseOf, GENRES } from "./vocabulary/genres";
export type { Vocabulary } from "./vocabulary/vocabulary";

/** What a section's schema is built from, for its `rules`. Only a pack's check needs it, so it is not loaded at start. */
export const loadSectionSchema = () => import("./content/schema");
export { MAP_SOURCES, type MapSource, slotOfMap } from "./kinds/world/import";
export { type Loot, roll } from "./play/roll";
export { linksOf } from "./schema/walk";
