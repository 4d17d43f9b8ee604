import { PcgError, shown } from "../../../errors";
import type { Render, RenderContext, RenderedFile } from "../../../formats/rendered";
import { nameOf } from "../../../schema/kind-table";
import type { Dungeon } from "../result";
import { gridFault } from "../solve";
import { drawDungeon, drawFloor, pixelsForATile } from "./draw";
import { floorFor } from "./secrets";
import { drawTileSet } from "./tile-set";
import { TILE_SET_FILE, tiledMap } from "./tiled";
import { universalVtt } from "./uvtt";

const TABLETOP_PIXELS = 50;

function namesIn({ resources }: RenderContext): (id: string) => string | undefined {
  const names = new Map(resources.map((one) => [one.id, nameOf(one)]));
  return (id) => names.get(id);
}

function drawable(dungeon: Dungeon): Dungeon {
  const fault = gridFault(dungeon);
  if (!fault) return dungeon;
  throw new PcgError("invalid_resource", `${shown(dungeon.name)} cannot be drawn. ${fault}`, {
    fields: ["floors"],
    id: dungeon.id,
  });
}

/** Each floor, and what its file is named after. */
const floorsOf = (dungeons: readonly Dungeon[], { stemOf, options }: RenderContext) =>
  dungeons.map(drawable).flatMap((dungeon) =>
    dungeon.floors.map((_, number, { length }) => ({
      dungeon,
      number,
      floor: floorFor(options.audience, dungeon, number),
      stem: stemOf(dungeon) + (length > 1 ? `_floor_${number + 1}` : ""),
    })),
  );

export const svg: Render<Dungeon> = (dungeons, context) => {
  const options = { audience: context.options.audience, nameOf: namesIn(context) };
  return dungeons.map((dungeon) => ({
    filename: `${context.stemOf(dungeon)}.svg`,
    content: drawDungeon(drawable(dungeon), options),
  }));
};

export const tiled: Render<Dungeon> = async (dungeons, context) => {
  const names = namesIn(context);
  return [
    ...floorsOf(dungeons, context).map(({ dungeon, number, floor, stem }) => ({
      filename: `${stem}.tmj`,
      content: tiledMap(dungeon, number, floor, names),
    })),
    { filename: TILE_SET_FILE, content: await context.rasterise(drawTileSet(), context.warn) },
  ];
};

export const uvtt: Render<Dungeon> = async (dungeons, context) => {
  const files: RenderedFile[] = [];
  for (const { dungeon, number, floor, stem } of floorsOf(dungeons, context)) {
    const pixels = pixelsForATile(floor, TABLETOP_PIXELS);
    const drawing = drawFloor(dungeon, number, { audience: context.options.audience, isBare: true, pixels });
    const png = await context.rasterise(drawing, context.warn);
    const content = universalVtt(floor, floorFor("players", dungeon, number), png, pixels);
    files.push({ filename: `${stem}.uvtt`, content });
  }
  return files;
};
