import { checkVoice, type Voice } from "@pcg-forge/core";
import { readData } from "../data-file";

/** One voice from a JSON or YAML file. A mistake names its line. */
export async function readVoice(path: string): Promise<Voice> {
  const file = await readData(path);
  return file.explain(() => checkVoice(file.value));
}
