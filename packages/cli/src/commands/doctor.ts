import { modelStatus } from "@pcg-forge/sdk";
import { cacheFolder } from "@pcg-forge/sdk/node";
import type { Command } from "commander";
import { version } from "../../package.json";
import { addExamples } from "../command";
import { print, printable } from "../terminal";

const MODELS_LISTED = 30;

async function examine(flags: { model?: string }): Promise<void> {
  const { writer, model, baseUrl, hasKey, models, problem } = await modelStatus({ model: flags });
  const more = models && models.length > MODELS_LISTED ? `, and ${models.length - MODELS_LISTED} more` : "";
  // A server with one model, as llama.cpp is, answers to any name. Ollama lists a tag after it.
  const isOffered = !models || models.length === 1 || models.includes(model) || models.includes(`${model}:latest`);
  const rows = [
    ["Version", `${version}, on Node ${process.versions.node}`],
    [
      "Writer",
      writer === "model" ? "model" : "builtin (use --writer model, or PCG_WRITER=model, for a language model)",
    ],
    ["Model", isOffered ? model : `${model}, which the server does not list. Set PCG_MODEL to one that it does.`],
    ["Server", baseUrl],
    ["Key", hasKey ? "set" : "not set"],
    ["Answers", problem ? `no. ${problem.message}` : models ? "yes" : "not asked, since the model writer is off"],
    ...(models ? [["Offers", `${models.slice(0, MODELS_LISTED).join(", ") || "no models"}${more}`]] : []),
    ["Cache", cacheFolder()],
  ];
  await print(printable(rows.map(([label, value]) => `${`${label}:`.padEnd(10)}${value}\n`).join("")));
  if (problem || !isOffered) process.exitCode = 1;
}

export function define(command: Command): void {
  command.option("--model <name>", "The model to look for, in place of PCG_MODEL");
  addExamples(command, [
    ["OPENAI_BASE_URL=http://localhost:11434/v1 pcg doctor", "Does Ollama answer, and with which models?"],
  ]);
  command.action(examine);
}
