import { type Currency, cardOf, labelOf, mapText, nameOf, own, type Resource, resourceKinds } from "@pcg-forge/core";
import { type Style, styled, wrapped } from "./layout";
import { Parts } from "./parts";
import { print, printable } from "./terminal";

type Line = string | false | undefined;

const RARITY_STYLES: Readonly<Record<string, Style>> = {
  uncommon: "green",
  rare: "blue",
  epic: "magenta",
  legendary: "yellow",
  artifact: "red",
};

const heading = (text: string, style: Style = "white"): string => styled("bold", styled(style, text));
const facts = (...parts: Line[]): string => styled("dim", wrapped(parts.filter(Boolean).join(" · "), 2));
const paragraph = (text: string | undefined, lead = ""): Line => Boolean(text) && wrapped(text ?? "", 2, lead);

function numbers(stats: Readonly<Record<string, unknown>>): Line {
  // A space that does not break keeps each stat with its value.
  const parts = Object.entries(stats).map(([stat, value]) => `${labelOf(stat)} ${value}`.replaceAll(" ", "\u00a0"));
  return parts.length > 0 && styled("cyan", wrapped(parts.join(", "), 2).replaceAll("\u00a0", " "));
}

/** A row that wrapped would spoil all the others, so the picture is cut at the terminal's edge. */
function pictureOf(rows: readonly string[]): string {
  const width = (process.stdout.columns || Number.POSITIVE_INFINITY) - 2;
  const cut = rows.some(({ length }) => length > width) ? [facts("Cut to fit. --out map.png draws all of it.")] : [];
  return [...rows.map((row) => row && `  ${row.slice(0, width)}`), ...cut].join("\n");
}

function linesOf(resource: Resource, currency: Currency | undefined): Line[] {
  const card = cardOf(resource, currency);
  return [
    heading(nameOf(resource), card.rarity === undefined ? "yellow" : own(RARITY_STYLES, card.rarity)),
    facts(...card.facts),
    numbers(card.numbers ?? {}),
    ...card.paragraphs.map(({ text, lead }) => paragraph(text, lead)),
    card.picture && pictureOf(card.picture()),
  ];
}

const PARTS_LISTED = 12;

/** A line for each of the first few. */
function listOf(kind: string, all: readonly Resource[], currency: Currency | undefined): Line[] {
  const lines = all.slice(0, PARTS_LISTED).map((part) => {
    const resource = mapText(part, printable);
    const about = cardOf(resource, currency).facts.filter(Boolean).slice(0, 2).join(" · ");
    return `  ${nameOf(resource)}  ${styled("dim", about)}`;
  });
  const more = all.length - lines.length;
  return [
    heading(`${labelOf(resourceKinds[kind]?.plural ?? kind)} (${all.length})`),
    ...lines,
    more > 0 && facts(`and ${more} more`),
  ];
}

/** Resources for a person to read. Every field is in the other formats. */
export async function printCards(
  resources: AsyncIterable<Resource> | Iterable<Resource>,
  currency: Currency | undefined,
): Promise<void> {
  const show = (lines: Line[]): Promise<void> => print(`${lines.filter(Boolean).join("\n")}\n\n`);
  const parts = new Parts();
  for await (const resource of resources) {
    if (!parts.takes(resource)) await show(linesOf(mapText(resource, printable), currency));
  }
  for (const [kind, all] of parts.byKind) await show(listOf(kind, all, currency));
  if (parts.byKind.size > 0)
    await show([styled("dim", "--out world.json keeps all of it, and --out map.png draws the map.")]);
}
