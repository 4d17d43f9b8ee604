import { escapeXml, tag } from "./svg";

export const FONT_FAMILY = "Alegreya, Georgia, 'Times New Roman', serif";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Lettering {
  size: number;
  weight?: number;
  isItalic?: boolean;
  /** In capitals, with this share of the size between the letters. */
  spacing?: number;
  fill?: string;
}

const WIDTHS: readonly (readonly [letters: RegExp, share: number])[] = [
  [/[ijl.,' ]/, 0.26],
  [/[ftrsI-]/, 0.36],
  [/[mw]/, 0.76],
  [/[MW]/, 0.9],
  [/\p{Lu}/u, 0.63],
  [/[\u2e80-\u{10ffff}]/u, 1],
];
const widths = new Map<string, number>();

function widthOf(letter: string): number {
  let width = widths.get(letter);
  if (width === undefined) {
    width = WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 0.48;
    widths.set(letter, width);
  }
  return width;
}

const shown = (text: string, { spacing }: Lettering): string => (spacing ? text.toUpperCase() : text);

export function measure(text: string, style: Lettering): number {
  let width = 0;
  for (const letter of shown(text, style)) width += widthOf(letter) + (style.spacing ?? 0);
  return width * style.size * (style.weight ? 1.05 : style.isItalic ? 0.93 : 1);
}

/** Text that fills the width of its box in any font, so that labels which were placed apart stay apart. */
export const lettered = (text: string, { left, right, bottom }: Box, style: Lettering): string =>
  tag(
    "text",
    {
      x: left,
      y: bottom - style.size * 0.22,
      textLength: right - left,
      "font-size": style.size,
      "font-weight": style.weight,
      "font-style": style.isItalic ? "italic" : undefined,
      fill: style.fill,
    },
    escapeXml(shown(text, style)),
  );

export const boxAround = (x: number, y: number, width: number, height: number): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

const SQUARE = 48;
const NONE: readonly Box[] = [];

/** Remembers which parts of a picture are taken. */
export class Room {
  private readonly squares = new Map<number, Box[]>();

  constructor(private readonly bounds: Box) {}

  isFree(box: Box): boolean {
    const { bounds } = this;
    if (box.left < bounds.left || box.top < bounds.top || box.right > bounds.right || box.bottom > bounds.bottom)
      return false;
    return !this.isTaken(box);
  }

  isTaken({ left, top, right, bottom }: Box): boolean {
    for (let y = Math.floor(top / SQUARE); y <= bottom / SQUARE; y++)
      for (let x = Math.floor(left / SQUARE); x <= right / SQUARE; x++)
        for (const other of this.squares.get(y * 4096 + x) ?? NONE)
          if (left < other.right && right > other.left && top < other.bottom && bottom > other.top) return true;
    return false;
  }

  take(box: Box): Box {
    for (let y = Math.floor(box.top / SQUARE); y <= box.bottom / SQUARE; y++)
      for (let x = Math.floor(box.left / SQUARE); x <= box.right / SQUARE; x++)
        if (!this.squares.get(y * 4096 + x)?.push(box)) this.squares.set(y * 4096 + x, [box]);
    return box;
  }
}
