import { own } from "../util";

export const GENRE_FAMILIES = {
  fantasy: ["medieval", "high_fantasy", "dark_fantasy", "fairy_tale"],
  scifi: ["space_opera", "cyberpunk", "post_apocalyptic"],
  modern: ["contemporary", "noir", "horror"],
  historical: ["antiquity", "renaissance", "age_of_sail"],
  hybrid: ["steampunk", "urban_fantasy", "science_fantasy"],
} as const;

export type GenreFamily = keyof typeof GENRE_FAMILIES;
export type Genre = GenreFamily | (typeof GENRE_FAMILIES)[GenreFamily][number];

/** The genres that have a pack of their own. */
export const BASE_GENRES = ["fantasy", "scifi", "horror", "modern", "post_apocalyptic"] as const;
export type BaseGenre = (typeof BASE_GENRES)[number];

export const GENRES = Object.entries(GENRE_FAMILIES).flatMap(([family, subgenres]) => [
  family,
  ...subgenres,
]) as readonly Genre[];

export const GENRE_ALIASES: Readonly<Record<string, Genre>> = {
  science_fiction: "scifi",
  sf: "scifi",
  post_apocalypse: "post_apocalyptic",
  postapocalyptic: "post_apocalyptic",
};

export function familyOf(genre: string): GenreFamily | undefined {
  if (own(GENRE_FAMILIES, genre)) return genre as GenreFamily;
  const found = Object.entries(GENRE_FAMILIES).find(([, subgenres]) =>
    (subgenres as readonly string[]).includes(genre),
  );
  return found?.[0] as GenreFamily | undefined;
}

/** The pack that each listed genre is written from. */
const NEAREST: Readonly<Record<Genre, BaseGenre>> = {
  fantasy: "fantasy",
  medieval: "fantasy",
  high_fantasy: "fantasy",
  dark_fantasy: "fantasy",
  fairy_tale: "fantasy",
  scifi: "scifi",
  space_opera: "scifi",
  cyberpunk: "scifi",
  post_apocalyptic: "post_apocalyptic",
  modern: "modern",
  contemporary: "modern",
  noir: "modern",
  horror: "horror",
  historical: "fantasy",
  antiquity: "fantasy",
  renaissance: "fantasy",
  age_of_sail: "fantasy",
  hybrid: "fantasy",
  steampunk: "fantasy",
  urban_fantasy: "modern",
  science_fantasy: "scifi",
};

export const baseOf = (genre: string): BaseGenre => own(NEAREST, genre) ?? "fantasy";

/** The listed genres that a pack serves as they are. Any other gives a warning that names the pack. */
export const SERVED_GENRES: readonly string[] = [
  ...BASE_GENRES,
  "medieval",
  "high_fantasy",
  "space_opera",
  "contemporary",
];

/** As a sentence has it. */
export const genreWords = (genre: string): string =>
  genre === "scifi"
    ? "science fiction"
    : genre === "post_apocalyptic"
      ? "post-apocalyptic"
      : genre.replaceAll("_", " ");
