import type { BaseGenre } from "../../../../vocabulary/genres";
import { prose, type SubtypeProse } from "../story";

export type Genres = Readonly<Record<BaseGenre, SubtypeProse>>;

/** By type and subtype: "weapon.sword". */
export const SUBTYPE_PROSE: Readonly<Record<string, Genres>> = {};

const UNKNOWN: Genres = {
  fantasy: prose("peddler, carter, clerk, innkeeper, pilgrim", [], []),
  scifi: prose("courier, dockhand, clerk, mechanic, pilot", [], []),
};

export const proseOf = (key: string, genre: BaseGenre): SubtypeProse => (SUBTYPE_PROSE[key] ?? UNKNOWN)[genre];
