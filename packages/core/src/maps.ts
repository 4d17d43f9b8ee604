// An entry of its own, so that a program which draws nothing does not load it.

export { drawFloor } from "./kinds/dungeon/map/draw";
export { colorOf, letterOf } from "./kinds/dungeon/map/floor";
export { type Marker, markersOf } from "./kinds/dungeon/map/markers";
export { drawTileSet, layersOf, TILE_SET } from "./kinds/dungeon/map/tile-set";
export { keysOf } from "./kinds/dungeon/result";
export { Exploration, gridFault, mapProblems } from "./kinds/dungeon/solve";
export { type Atlas, atlasesOf } from "./kinds/world/map/atlas";
export { drawMap, MAP_LAYERS } from "./kinds/world/map/draw";
export { base64Of } from "./util";
