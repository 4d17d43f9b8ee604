import { PcgError, shown } from "../errors";
import { type Path, pathText } from "../schema/explain";
import { suggestion } from "../text/nearest";
import { listed } from "../text/words";

/** `details.path` lets whoever read the file add the line. */
export const refuseSetting = (message: string, path: Path): PcgError =>
  new PcgError("invalid_setting", message, { fields: ["setting"], path });

export function undefinedName(name: string, path: Path, what: string, known: readonly string[]): PcgError {
  const choices = known.length > 0 && known.length <= 20 ? `, or use ${listed(known, "or")}` : "";
  const hint = suggestion(name, known) || ` Define it${choices}.`;
  return refuseSetting(
    `${pathText(path)} names ${shown(name)}, which is not one of the setting's ${what}.${hint}`,
    path,
  );
}

export function refuseRepeats(names: readonly string[], pathOf: (index: number) => Path): void {
  const seen = new Set<string>();
  names.forEach((name, index) => {
    if (seen.has(name.toLowerCase()))
      throw refuseSetting(
        `${pathText(pathOf(index))} repeats ${shown(name)}. Give each a name of its own.`,
        pathOf(index),
      );
    seen.add(name.toLowerCase());
  });
}
