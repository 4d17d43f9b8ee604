const bandOf =
  (bands: readonly (readonly [upTo: number, name: string])[], last: string) =>
  (value: number): string =>
    bands.find(([upTo]) => value <= upTo)?.[1] ?? last;

export const difficultyName = bandOf(
  [
    [1, "Trivial"],
    [3, "Easy"],
    [5, "Medium"],
    [7, "Hard"],
    [9, "Expert"],
  ],
  "Legendary",
);

export const levelName = bandOf(
  [
    [5, "Novice"],
    [10, "Apprentice"],
    [15, "Journeyman"],
    [20, "Expert"],
  ],
  "Master",
);
