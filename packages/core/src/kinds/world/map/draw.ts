import { FONT_FAMILY } from "../../../drawing/lettering";
import { escapeXml, tag } from "../../../drawing/svg";
import type { Warn } from "../../../errors";
import { type Atlas, territories } from "./atlas";
import { Canvas } from "./canvas";
import { Labeller } from "./labels";
import { compass, compassBox, frame, title } from "./margin";
import { borders, IN_SPACE, keyToWays, ON_PAPER, roads } from "./people";
import { sea } from "./sea";
import { coastOf, ground, relief, rivers, shoreline, stars, terrainShapes } from "./terrain";

/** The groups of a map that a viewer can hide, by their class. */
export const MAP_LAYERS = ["biomes", "relief", "rivers", "borders", "roads", "places", "labels"] as const;

/** A world's map as SVG. A place's symbol and its label, and a realm's shape, have its id as `data-id`. */
export function drawMap(atlas: Atlas, warn?: Warn): string {
  if (atlas.places.length === 0)
    warn?.("no_places", "format", `The map of ${atlas.world.name} is bare. Export its places and factions with it.`);
  const canvas = new Canvas(atlas);
  const { width, height } = canvas;
  const isSpace = atlas.world.landform === "sector";
  const palette = isSpace ? IN_SPACE : ON_PAPER;
  const owners = territories(atlas);
  // Symbols take their room first, then the title and the names. The relief gets what is left.
  const labeller = new Labeller(canvas, palette);
  const [ways, waters] = [roads(canvas), rivers(canvas)];
  const cartouche = title(canvas, palette, [...labeller.key(), ...keyToWays(canvas)]);
  const rose = isSpace ? undefined : compassBox(canvas);
  const labels = labeller.labels(owners);
  const land = isSpace
    ? []
    : [coastOf(canvas), tag("clipPath", { id: "land" }, tag("use", { href: "#coast" })), ...terrainShapes(canvas)];
  const realms = borders(canvas, owners, palette);
  const below = !rose
    ? [stars(canvas), realms]
    : [sea(canvas, rose), ground(canvas), waters, shoreline(), relief(canvas), realms];
  const sheet = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  const pen = { "font-family": FONT_FAMILY, "stroke-linejoin": "round", "stroke-linecap": "round" };
  const parts = [
    tag("title", {}, escapeXml(atlas.world.name)),
    tag("defs", {}, [...land, ...labeller.symbolShapes()]),
    ...below,
    ways,
    labeller.symbols(),
    labels,
    cartouche,
    rose ? compass(rose) : "",
    frame(canvas, palette),
  ];
  return `${tag("svg", { ...sheet, ...pen }, parts.join("\n"))}\n`;
}
