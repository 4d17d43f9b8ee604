#!/usr/bin/env node
// Measures how repetitive generated prose is. Names and numbers are masked first,
// so that a new name in an old sentence counts as a repeat.
//
//   pcg generate items --quantity 1000 --seed 1 --format jsonl | node bench/variety.js
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const PHRASE_WINDOW = 5000;
const BATCH = 50;
const PROSE_FIELDS = {
  name: ["cultural_significance", "narrative_hook"],
  item: ["description", "lore"],
  creature: ["description", "lore"],
  quest: ["description"],
  character: ["background_story"],
};

export const proseOf = (resource) =>
  PROSE_FIELDS[resource.kind]
    .map((field) => resource[field] ?? "")
    .join(" ")
    .trim();

const sentencesOf = (text) => text.split(/(?<=[.!?]["”']?)\s+/u).filter(Boolean);
const wordsOf = (sentence) => sentence.match(/[\p{L}\p{N}][\p{L}\p{N}'’-]*/gu) ?? [];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const chunks = (list, size) =>
  Array.from({ length: Math.floor(list.length / size) }, (_, i) => list.slice(i * size, (i + 1) * size));
const distinctShare = (list) => new Set(list).size / list.length;

/** Each text as a list of sentences, each a list of lower-case words with names as X and numbers as N. */
function masked(texts) {
  const ordinary = new Set(texts.flatMap(wordsOf).filter((word) => word === word.toLowerCase()));
  const mask = (word, position) => {
    if (/\p{N}/u.test(word)) return "N";
    const lower = word.toLowerCase();
    const isOrdinary = word === lower || /^I(['’]|$)/.test(word) || (position === 0 && ordinary.has(lower));
    return isOrdinary ? lower : "X";
  };
  const collapse = (words) => words.filter((word, i) => word !== "X" || words[i - 1] !== "X");
  return texts.map((text) => sentencesOf(text).map((sentence) => collapse(wordsOf(sentence).map(mask))));
}

/**
 * phrases: the share of distinct three-word runs in every 5,000 (higher is better).
 * repeats: the share of sentences in every 50 texts that the same 50 had already used.
 * opening: the share of texts that start with the commonest three words.
 * bytes:   the median length of a text.
 */
export function variety(texts) {
  const all = masked(texts);
  const runs = all.flat().flatMap((words) => words.slice(2).map((word, i) => `${words[i]} ${words[i + 1]} ${word}`));
  if (runs.length < PHRASE_WINDOW || texts.length < BATCH)
    throw new Error("Too little text to measure: generate 1,000 or more.");
  const openings = new Map();
  for (const [first = []] of all) {
    const opening = first.slice(0, 3).join(" ");
    openings.set(opening, (openings.get(opening) ?? 0) + 1);
  }
  const lengths = texts.map((text) => Buffer.byteLength(text)).sort((a, b) => a - b);
  const round = (value) => Number(value.toFixed(3));
  return {
    phrases: round(mean(chunks(runs, PHRASE_WINDOW).map(distinctShare))),
    repeats: round(
      1 - mean(chunks(all, BATCH).map((batch) => distinctShare(batch.flat().map((words) => words.join(" "))))),
    ),
    opening: round(Math.max(...openings.values()) / texts.length),
    bytes: lengths[lengths.length >> 1],
  };
}

if (process.argv[1] && import.meta.url === pathToFileURL(process.argv[1]).href) {
  const resources = readFileSync(0, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  console.log(JSON.stringify(variety(resources.map(proseOf))));
}
