export { fieldsHolding } from "../schema/notes";
export { castAfter } from "./cast-after";
export { adopt, claim, editedFields, editedParts, entriesOf, firstHash, hashesNow, withMarks } from "./edits";
export { splitOf } from "./entries";
export {
  type Content,
  differing,
  groupOf,
  type Hashes,
  hashesOf,
  hashOf,
  hashValue,
  inOrder,
  typeOfField,
  valueAt,
  withFields,
} from "./fields";
export { Follower, markFollowed, neighboursOf, newEdits, withShared } from "./follow";
export { CastAround, fieldsToRelink, frozenLinks, linksIn } from "./links";
export { originOf, remakeAlone, track } from "./made";
export { mendingOf } from "./mend";
export { type Place, Remake, type Task } from "./remake";
export { takeRenames } from "./renames";
export { Requirements } from "./requirements";
export { type Provenance, type Roster, some, type Tracked, titled } from "./tracked";
export { type ContentProblem, validateContent } from "./validate";
