import { parseWriter, type WriterName } from "@pcg-forge/core";
import { apiError } from "../../http/errors";
import type { Settings } from "../../settings";

/** A request chooses the writer. Only the operator chooses the model and its address. */
export function chooseWriter({ writers, defaultWriter }: Settings, asked: string | null | undefined): WriterName {
  const writer = parseWriter(asked ?? defaultWriter);
  if (writers.includes(writer)) return writer;
  const message = 'This server has no model. Use the writer "builtin", or ask its operator to set PCG_MODEL.';
  throw apiError("not_configured", message, { fields: ["writer"] });
}
