export {
  entryTypeOf,
  type ListType,
  modelOf,
  type RecordType,
  type ResultField,
  type ScalarType,
  type ValuesType,
  type ValueType,
} from "../schema/model";
export { type ReadOptions, readResources } from "../schema/read";
export {
  type Cell,
  type CellOptions,
  type Column,
  columnNamed,
  columnsOf,
  fromRow,
  readCell,
  toRow,
} from "../schema/sheet";
export { type FieldPath, linksOf, mapTextFields, pathText, type TextField, textFieldsOf } from "../schema/walk";
export {
  type FormatName,
  formatNames,
  formatsOf,
  isRendered,
  parseFormat,
  requireAudience,
  requireFormatOf,
} from "./catalogue";
export { csvLine, unguardCell } from "./csv";
export * as engines from "./engines";
export { type Exported, type ExportedFile, exportResources, streamExport } from "./export";
export { AUDIENCES, type Audience, type ContentOptions, type ExportOptions, exportOptionsOf } from "./options";
export { type Rendered, renderResources } from "./render";
export type { Rasterise, RenderedFile } from "./rendered";
