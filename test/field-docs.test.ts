import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fieldPages } from "../scripts/field-docs";

test("the field reference matches the metadata (`npm run docs` rewrites it)", () => {
  for (const [path, text] of fieldPages()) expect(readFileSync(path, "utf8")).toBe(text);
});
