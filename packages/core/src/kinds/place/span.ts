import * as z from "zod/mini";
import { described } from "../../content/schema";

const end = () => z.int().check(z.gte(1), z.lte(100_000_000));

/** Keys and not a pair, since a later pack's list would add to an earlier one's. */
export const span = (description: string) =>
  described(
    z
      .strictObject({ from: end(), to: end() })
      .check(z.refine(({ from, to }) => from <= to, "from must not be above to.")),
    description,
  );
