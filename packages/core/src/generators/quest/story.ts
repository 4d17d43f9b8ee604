import type { Draws } from "../../random/draws";
import type { Angle, Tale } from "./content";
import type { Shape } from "./data/types";
import { THEMES } from "./options";
import { type Brief, isShape } from "./prepare";
import type { Quest } from "./result";

export interface Premise {
  tale: Tale;
  angle: Angle;
  type: string;
  theme: string;
  /** How many times the batch has been through its tales, so that each telling takes the next wording. */
  round: number;
}

const MAIN_SHARE = 0.12;
const SIDE_SHARE = 0.14;
const TRIES_IN_THE_DECK = 60;

/** The motive and what to do about it. `trade` is the giver's, where the giver is already decided. */
export function planPremise(
  brief: Brief,
  draws: Draws,
  fixed: Partial<Quest>,
  isCast: boolean,
  trade?: string,
): Premise {
  const { config, goals } = brief;
  const suits = ({ shape }: { shape: Shape }): boolean =>
    isShape(fixed.type) ? shape === fixed.type : goals[shape].length > 0;
  const theme = THEMES.find((known) => known === fixed.story_theme);
  const fits = (tale: Tale): boolean =>
    (!theme || tale.theme === theme) && (!trade || !tale.trade || tale.trade === trade) && tale.angles.some(suits);

  // The first draw that fits is kept, so fixing a field to the value that it already has changes nothing.
  const deck = isCast ? brief.openTales : brief.tales;
  const random = draws.stream("story_theme");
  let tale = random.deal(deck, "tales");
  for (let tries = 0; !fits(tale); tries++)
    tale = random.pick(
      tries < TRIES_IN_THE_DECK ? deck : brief.content.tales.filter((other) => !other.trade && fits(other)),
    );

  const round = Math.floor(draws.position / deck.length);
  const forType = draws.stream("type");
  const angle = forType.fork(tale.index).at(round).deal(tale.angles.filter(suits), "angles");
  const share = forType.float();
  const drawn = share < MAIN_SHARE ? "main" : share < MAIN_SHARE + SIDE_SHARE ? "side" : angle.shape;
  const type = fixed.type ?? config.quest_type ?? drawn;
  return { tale, angle, type, theme: fixed.story_theme ?? config.story_theme ?? tale.theme, round };
}
