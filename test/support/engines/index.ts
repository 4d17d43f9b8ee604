export { expectSameValues } from "./compare";
export { godotProject, loadGodotBundle } from "./godot";
export { readHeaders } from "./header-tool";
export { dotnet, filesUnder, godot, gpp, msgfmt, python, run, tiled, writeFiles } from "./programs";
export { awkwardItems, countLinks, everyField, linkedResources } from "./resources";
export { unityProject } from "./unity";
export { compileHeaders, readRows, runHeaders, UNREAL_STAND_IN } from "./unreal";
