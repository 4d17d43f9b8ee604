import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { scratch } from "../cli";
import { readHeaders } from "./header-tool";
import { gpp, run, writeFiles } from "./programs";

export { gpp };

export const UNREAL_STAND_IN = fileURLToPath(new URL("unreal", import.meta.url));

/** Checks the header tool's rules, then compiles the headers together as C++20 with `main`. A warning is an error. */
export async function compileHeaders(headers, mainOf, flags = ["-fsyntax-only"]) {
  const folder = scratch();
  const { types, faults } = readHeaders(headers);
  expect(faults).toEqual([]);
  const generated = headers.map(({ path }) => ({ path: `${basename(path, ".h")}.generated.h`, content: "" }));
  const includes = headers.map(({ path }) => `#include "${path}"\n`).join("");
  writeFiles(folder, [...headers, ...generated, { path: "main.cpp", content: includes + mainOf(types) }]);
  const warnings = ["-Wall", "-Wextra", "-Wshadow", "-Wconversion", "-Wtrigraphs", "-Werror"];
  await run(gpp.path, ["-std=c++20", ...warnings, "-I.", `-I${UNREAL_STAND_IN}`, ...flags, "main.cpp"], {
    cwd: folder,
  });
  return { folder, types };
}

function printerOf({ name, properties, numberKeys }) {
  const fields = properties.map(
    (one, i) => `std::printf("${i ? "," : ""}\\"${one.name}\\":"); Print(Value.${one.name});`,
  );
  const numbers = numberKeys ? "PrintNumbers(Value);" : "";
  return `void Print([[maybe_unused]] const ${name}& Value) { std::printf("{"); ${fields.join("\n")} ${numbers} std::printf("}"); }\n`;
}

/** For each single-file header, the resources that its class's constructor makes. */
export async function runHeaders(headers) {
  const mainOf = (types) => {
    const calls = [...types.values()]
      .filter(({ isStruct }) => !isStruct)
      .map(({ name }) => `Print(${name}()); std::puts("");`);
    return `#include "Print.h"\n${[...types.values()].map(printerOf).join("")}int main() { ${calls.join("\n")} }\n`;
  };
  const { folder } = await compileHeaders(headers, mainOf, ["-o", "main"]);
  const lines = (await run(join(folder, "main"), [])).trim().split("\n");
  return lines.map((line) => Object.values(JSON.parse(line)).flat());
}

const unescaped = (text) => text.replace(/\\(.)/gs, (_, sign) => ({ n: "\n", r: "\r", t: "\t" })[sign] ?? sign);
const cppText = (text) =>
  text.replace(/\\(?:u(.{4})|U(.{8})|([0-7]{3})|(.))/g, (all, short, long, octal, other) =>
    other ? unescaped(all) : String.fromCodePoint(Number.parseInt(short ?? long ?? octal, octal ? 8 : 16)),
  );

/**
 * Reads a DataTable's JSON as its row struct says: each property must be there, with a value of its type, and nothing
 * else may be. `onText` is told each translatable text's key, and `idAt` names the asset at a path.
 */
export function readRows(json, rowType, types, { idAt, onText }) {
  const readValue = (value, type) => {
    if (types.has(type)) return readStruct(value, types.get(type));
    const fits = {
      bool: typeof value === "boolean",
      double: typeof value === "number",
      int32: value === (value | 0),
      int64: Number.isInteger(value),
    };
    if (!(fits[type] ?? typeof value === "string")) throw new Error(`${JSON.stringify(value)} is not a ${type}`);
    if (type.startsWith("TSoft")) return value === "None" ? null : (idAt(value) ?? value);
    const macro = type === "FText" && /^\s*(?:NSLOCTEXT\("(\w+)", "([^"]+)", |INVTEXT\()"(.*)"\)$/s.exec(value);
    if (macro?.[1]) onText(`${macro[1]},${macro[2]}`, unescaped(macro[3]));
    return macro ? unescaped(macro[3]) : value;
  };
  const readStruct = (given, { name, properties, numberKeys }) => {
    if (Object.keys(given).join() !== properties.map((one) => one.name).join())
      throw new Error(`A row does not fit ${name}`);
    const fields = properties.map(({ name: field, type, list }) => [
      field,
      list ? given[field].map((entry) => readValue(entry, type)) : readValue(given[field], type),
    ]);
    const numbers = numberKeys?.map(([, key, field]) => [cppText(key), given[field]]);
    return Object.fromEntries(numbers ? [...fields, ["$numberByKey", Object.fromEntries(numbers)]] : fields);
  };
  return JSON.parse(json).map(({ Name, ...row }) => {
    if (Name !== row.Id) throw new Error(`The row ${Name} is not named by its id`);
    return readStruct(row, types.get(rowType));
  });
}
