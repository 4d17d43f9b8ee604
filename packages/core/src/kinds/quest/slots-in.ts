import { type Piece, parseTemplate } from "../../engine/template";
import { mapText } from "../../text/mentions";

/** Each slot that the templates in a value use, as `name` and as `name.form`. */
export function slotsIn(value: unknown): Set<string> {
  const found = new Set<string>();
  const add = (piece: Piece): void => {
    if (typeof piece === "string") return;
    if (piece.type === "alternatives") piece.options.flat().forEach(add);
    else if (piece.type === "verb") found.add(piece.role ?? "they");
    else found.add(piece.name).add(`${piece.name}.${piece.form}`);
  };
  mapText(value, (line) => {
    if (!line.includes("{")) return line;
    try {
      parseTemplate(line).forEach(add);
    } catch (error) {
      // The pack check itself names a line that cannot be read.
      if (!(error instanceof SyntaxError)) throw error;
    }
    return line;
  });
  return found;
}
