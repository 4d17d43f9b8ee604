import type { Render } from "../../../formats/rendered";
import type { GameWorld } from "../result";
import { atlasesOf } from "./atlas";
import { drawMap } from "./draw";
import { featuresOf } from "./geojson";

export const svg: Render<GameWorld> = (_, { resources, stemOf, warn }) =>
  atlasesOf(resources).map((atlas) => ({ filename: `${stemOf(atlas.world)}.svg`, content: drawMap(atlas, warn) }));

export const geojson: Render<GameWorld> = (_, { resources, stemOf }) =>
  atlasesOf(resources).map((atlas) => {
    const features = featuresOf(atlas).map((feature) => JSON.stringify(feature));
    const name = JSON.stringify(atlas.world.name);
    return {
      filename: `${stemOf(atlas.world)}.geojson`,
      content: `{"type":"FeatureCollection","name":${name},"features":[\n${features.join(",\n")}\n]}\n`,
    };
  });
