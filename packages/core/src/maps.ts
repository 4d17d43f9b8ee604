// An entry of its own, so that a program which draws nothing does not load it.
export { type Atlas, atlasesOf } from "./kinds/world/map/atlas";
export { drawMap, MAP_LAYERS } from "./kinds/world/map/draw";
