export const STANCES = ["allied", "friendly", "neutral", "wary", "hostile"] as const;
export type Stance = (typeof STANCES)[number];

/** A faction's bitterest relation, if it has any. */
export const enemyOf = <Relation extends { stance: string }>(
  faction: { relations?: Relation[] } | undefined,
): Relation | undefined =>
  faction?.relations?.find(({ stance }) => stance === "hostile") ??
  faction?.relations?.find(({ stance }) => stance === "wary");
