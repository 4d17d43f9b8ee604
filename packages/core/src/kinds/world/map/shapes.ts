// Our own drawings. Each stands on its point, at a zoom of 1.
// None has `opacity`, for which a renderer would make a layer each time that it is used.
import type { Biome } from "../../../geography/lists";

export const INK = "#3b2f25";
export const PAPER = "#efe3c2";
const SHADE = "#a8946f";
const ROOF = "#a8432f";

const path = (d: string, fill: string, more = ""): string => `<path d="${d}" fill="${fill}"${more}/>`;
const lines = (d: string, width: number, stroke = INK): string =>
  path(d, "none", ` stroke="${stroke}" stroke-width="${width}"`);
const inked = (d: string, fill: string, width = 0.9): string =>
  path(d, fill, ` stroke="${INK}" stroke-width="${width}"`);

/** Lit from the left: a pale body, a dark flank, and ink along the skyline. */
const peak = (skyline: string, flank: string, creases: string): string =>
  path(`${skyline}z`, "#e9ddbd") + path(flank, SHADE) + lines(creases, 0.55) + lines(skyline, 1.15);

const tree = (crown: string, shade: string, fill: string): string =>
  lines("M0 0v-3", 1) + inked(crown, fill, 0.65) + path(shade, "#2c3d22", ' fill-opacity=".24"');

const ROUND = "M-3-2.6c-3-.8-2.6-4.2-.6-4.8 0-3.8 5.6-4.2 6.6-.8 3 .8 2.8 5-.4 5.6z";
const ROUND_SHADE = "M-1-2.6c3-1 4-3 4-5.6 3 .8 2.8 5-.4 5.6z";
const TALL = "M-2.4-2.6c-3-1.4-2-4.4-1-5.4 0-4.6 6-4.6 6.4-.4 2 1.6 2 5-.8 5.8z";

export const TERRAIN: Readonly<Partial<Record<Biome, readonly string[]>>> = {
  mountains: [
    peak(
      "M-17 0l7-9 2.5-1.5L-1-21l4 5 2 .5L10-7l7 7",
      "M-1-21l4 5 2 .5L10-7l7 7H3L-1-5l2.5-4-3-5z",
      "M-1-21l-.5 7 3 5L-1-5M-7.5-10.5l1 4-2 3",
    ),
    peak(
      "M-18 0l6-7 4-7 3 3 6-9 5 8 3 1.5L18 0",
      "M1-20l5 8 3 1.5L18 0H5L1-6l1.5-5zM-8-14l3 3 1 6-3-3z",
      "M1-20l1.5 9L1-6l2 3M-8-14l1 6 3 3",
    ),
    peak("M-16 0l5-5 6-11 2-5 5 7 3 4 3-3L17 0", "M-3-21l5 7 3 4 3-3L17 0H1l-4-6 1-6z", "M-3-21l1 9-1 6 2 3M8-13l0 6"),
  ],
  hills: [
    path("M-10 0c4-8 13-9 20 0z", "#e2d5aa") +
      path("M1-6.3c3 .4 6 2.4 9 6.3H3c1-2 0-4.5-2-6.3z", SHADE, ' fill-opacity=".6"') +
      lines("M-10 0c4-8 13-9 20 0", 0.85),
    path("M-9 0c3-6 8-7.5 12-3 2-1 5 0 7 3z", "#e2d5aa") +
      path("M-1-5.2C2-4.4 4-2 5 0H1c.5-2 0-4-2-5.2z", SHADE, ' fill-opacity=".6"') +
      lines("M-9 0c3-6 9-8 14 0M3-3c2-1 5 0 7 3", 0.85),
  ],
  forest: [
    tree(ROUND, ROUND_SHADE, "#8fa362"),
    tree(TALL, ROUND_SHADE, "#7f975a"),
    tree(ROUND, ROUND_SHADE, "#9cab69"),
  ],
  taiga: ["#6f8c69", "#7d9872"].map((fill) => tree("M-4-2l2.4-4H-3l3-7 3 7H1.6L4-2z", "M0-13l3 7H1.6L4-2H0z", fill)),
  jungle: [
    tree("M-4-3c-3.4-1-2.6-5 0-5.4 1-3.4 7-3.4 8 0 3 .6 3 4.6 0 5.4z", ROUND_SHADE, "#5f8f58"),
    tree(TALL, ROUND_SHADE, "#6c9a5a"),
    lines("M0 0c1-4 1-6 0-10", 0.9) +
      inked(
        "M0-10c-3-2-6-1-7 2 3-1.6 5-2 7-2 2 0 4 .4 7 2-1-3-4-4-7-2 0-3 2-4 4-4-3-1-4 1-4 4 0-3-2-5-5-4 2 .4 4 1.6 5 4z",
        "#78a35e",
        0.5,
      ),
  ],
  marsh: [lines("M-6 0h12M-3 2h5", 0.6, "#55756f") + lines("M0 0v-5M-1.6 0l-1.6-4M1.6 0l1.6-4", 0.65, "#4f6040")],
  desert: [
    lines("M-10 0c4 0 6-3 9-4 3 2 6 4 11 4M-1-4c1 2 0 3-1 4", 0.7, "#a17f4b"),
    lines("M-7 0c3 0 4-2 6-2.6C1-1 4 0 7 0", 0.7, "#a17f4b"),
  ],
  grassland: [lines("M0 0v-3M-1.4 0l-1.2-2.2M1.4 0l1.2-2.2", 0.55, "#87904f")],
  steppe: [lines("M-1 0l-1.4-2.6M1 0l1.2-2.4M3 .4h3", 0.55, "#9a8a55")],
  tundra: [lines("M-4 0h4M2 0h2M-1 2h3", 0.6, "#8d907c")],
  ice: [lines("M-6 0l3-2 4 1 4-2", 0.6, "#9db4bd")],
};

const house = (x: number, y: number): string =>
  inked(`M${x - 3} ${y}v-4h6v4z`, "#f8f0da", 0.8) + inked(`M${x - 4} ${y - 4}l4-4 4 4z`, ROOF, 0.8);
const turret = (x: number, y: number, height: number): string =>
  inked(`M${x - 2.2} ${y}v-${height}h4.4v${height}z`, "#f8f0da", 0.8) +
  inked(`M${x - 3} ${y - height}l3-5.5 3 5.5z`, ROOF, 0.8);

export const SYMBOLS: Readonly<Record<string, string>> = {
  city:
    turret(0, 3, 10) +
    house(-4.5, 2) +
    house(5, 2.5) +
    inked("M-10 7V0h2v1.5h2V0h2v1.5h8V0h2v1.5h2V0h2v7z", "#e4d6b4") +
    path("M-1.8 7V4.5a1.8 1.8 0 0 1 3.6 0V7z", INK),
  town: turret(0, 3, 7) + house(-4.5, 5) + house(4.5, 5.5),
  village: house(0, 4),
  stronghold:
    inked("M-5 6l1-8h-1.5v-4h2.4v1.6h1.9V-6h2.4v1.6h1.9V-6h2.4v4H4l1 8z", "#cfc3a6") +
    path("M-1.4 6V3a1.4 1.4 0 0 1 2.8 0v3z", INK),
  ruin: inked("M-6 5V-5l2 1.5 1-1.5 1 5 2 1v1l2-1 1-3 3 2v6H2V3.5a1.5 1.5 0 0 0-3 0V5z", "#b9ad94"),
  cave: inked("M-7.5 4.5C-6-2-3-5 0-5s6 3 7.5 9.5z", "#c4b490") + path("M-3.2 4.5C-3 1-1.6-1 0-1s3 2 3.2 5.5z", INK),
  landmark: inked("M0-6l1.6 4.4L6 0 1.6 1.6 0 6l-1.6-4.4L-6 0l4.4-1.6z", "#e2b04a", 0.8),
};

const orb = (radius: number, fill: string): string =>
  `<circle r="${radius * 2.2}" fill="${fill}" fill-opacity=".16"/><circle r="${radius}" fill="${fill}"/>`;
const PALE = "#cfdcf2";

export const SPACE_SYMBOLS: Readonly<Record<string, string>> = {
  city: `${orb(5.5, "#ffe2a0")}<circle r="9" fill="none" stroke="#ffe2a0"/>`,
  town: orb(4.5, "#a9d8ff"),
  village: orb(3, PALE),
  stronghold:
    path("M0-6l5.5 3v6L0 6l-5.5-3v-6z", "#16203a", ' stroke="#ff9d8a" stroke-width="1.4"') +
    path("M-2-2h4v4h-4z", "#ff9d8a"),
  ruin: lines("M-4-4l8 8M4-4l-8 8", 1.6, "#c9a6a0"),
  cave: path("M-5-1l3-4 5 1 2 4-3 4-5-1z", "#8b8794"),
  wilds: `<circle r="4" fill="none" stroke="#cdb4f0" stroke-dasharray="1.5 2"/>`,
  landmark: lines("M0-6l6 6-6 6-6-6z", 1.3, "#c5a6ff"),
};

export const SEA_INK = "#4f7a82";

export const SHIP =
  lines("M-27 3q4-3 8 0t8 0 8 0 8 0 8 0 8 0M-15 8q4-3 8 0t8 0 8 0", 0.8, SEA_INK) +
  lines("M-1-6v-33M11-6v-22M-12-8v-19M17-9l9-5", 1) +
  inked("M-9-33h16q5 9 0 19h-16q4-10 0-19z", "#f8f0da", 0.8) +
  inked("M12-27l12 13-12 2q3-7 0-15zM-12-26l-9 13h9z", "#f1e8c9", 0.8) +
  inked("M-1-39l9 1.5-9 2z", ROOF, 0.5) +
  inked("M-21-11h9l1 4h22l9-4q-2 9-8 12h-27q-5-4-6-12z", "#8a5d38") +
  lines("M-17-4h31", 0.6, PAPER);

export const SERPENT =
  lines("M-50 3q4-3 8 0t8 0M-27 3q4-3 8 0t8 0 8 0M2 3q4-3 8 0t8 0 8 0 8 0M-20 9q4-3 8 0t8 0 8 0", 0.8, SEA_INK) +
  inked("M-26-10l-1-6 5 2 2-6 4 4 5-4 1 6 6-1-3 7zM14-20l-5-3 5-3-2-6 6 1 1-6 5 5z", ROOF, 0.7) +
  inked(
    "M-28 1c0-22 24-22 24 0h-7c0-12-10-12-10 0zM-43 1c0-7-2-11-8-15 9 1 14 7 14 15z" +
      "M8 1c2-10 8-12 6-21-1-10 8-15 15-11l12 4-2 3-9-1 7 5-2 2-10-4c-3 1-1 5-2 9-1 6-5 9-6 14z",
    "#6f9a78",
  ) +
  path("M26-29h2v2h-2z", INK);

export const COMPASS =
  `<circle r="30" fill="none" stroke="${INK}" stroke-width=".8"/><circle r="26" fill="none" stroke="${INK}" stroke-width="3" stroke-dasharray="1 4.1"/>` +
  [45, 135, 225, 315, 0, 90, 180, 270]
    .map((angle) => {
      const length = angle % 90 === 0 ? 46 : 28;
      return `<g transform="rotate(${angle})">${inked(`M0 0l-6-6 6-${length - 6}z`, PAPER, 0.8)}${inked(`M0 0l6-6-6-${length - 6}z`, angle === 0 ? ROOF : INK, 0.8)}</g>`;
    })
    .join("");
