// A stand-in for an OpenAI-compatible server, on loopback. It holds requests to the rules of OpenAI's strict mode.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { goodPackPart } from "./model-packs";
import { goodStory } from "./model-stories";

export const KEY = "sk-stand-in-0123456789abcdef";
export const MODEL = "stand-in-model";

const KEYWORDS = ["type", "properties", "required", "additionalProperties", "items", "enum", "description"];
const LEADS = ["Plainly", "Frankly", "Mostly", "Lately", "Oddly", "Sadly", "Truly", "Simply", "Clearly", "Usually"];

/** Why strict mode would refuse this schema, or nothing. */
export function strictFault(schema, path = "#", depth = 0) {
  const unknown = Object.keys(schema).find((keyword) => !KEYWORDS.includes(keyword));
  if (unknown) return `${path}: '${unknown}' is not permitted`;
  if (!schema.type || (depth === 0 && schema.type !== "object"))
    return `${path}: must have a type, and the root must be an object`;
  if (depth > 10) return `${path}: nests too deeply`;
  if (schema.type === "array")
    return schema.items ? strictFault(schema.items, `${path}/items`, depth + 1) : `${path}: array schema missing items`;
  if (schema.type !== "object") return undefined;
  if (schema.additionalProperties !== false) return `${path}: 'additionalProperties' is required to be false`;
  const names = Object.keys(schema.properties ?? {});
  if (names.length === 0 || [...(schema.required ?? [])].sort().join() !== names.sort().join())
    return `${path}: 'required' must list every property`;
  return names.map((name) => strictFault(schema.properties[name], `${path}/${name}`, depth + 1)).find(Boolean);
}

/** What a well-behaved model would say: a story, or each field's notes, with prose under a lead word that shows whose it is. */
export function goodWords({ messages, response_format }, turn = 0) {
  const keys = Object.keys(response_format.json_schema.schema.properties);
  if (keys.includes("settings")) return { settings: [] };
  if (messages[0].content.includes("a pack of content"))
    return goodPackPart(response_format.json_schema.schema, messages[1].content);
  if (messages[0].content.startsWith("You are planning")) return Object.fromEntries(keys.map((key) => [key, ""]));
  if (!messages[1].content.includes("Fields to write\n")) {
    const prompt = `${messages[0].content}\n${messages[1].content}`;
    const mark = /, draw ([\d.]+)/.exec(prompt)[1];
    return goodStory(response_format.json_schema.schema, prompt, LEADS[turn % LEADS.length], mark);
  }
  const lines = messages[1].content.split("Fields to write\n")[1].split("\n");
  const wordsFor = (key) => {
    const line = lines.find((candidate) => candidate.startsWith(`- ${key}: `));
    const notes = line.split(" Notes: ")[1];
    if (notes === undefined) return JSON.parse(/Keep (".*") unless/.exec(line)[1]);
    return /[.!?]["']?$/.test(notes) && key !== "etymology" ? `${LEADS[turn % LEADS.length]} put: ${notes}` : notes;
  };
  return Object.fromEntries(keys.map((key) => [key, wordsFor(key)]));
}

export const isModelText = (words) => /^[A-Z][a-z]+ly put: /.test(words);

/** A 200 whose one choice says `content`: text, or an object to send as JSON. */
export const completion = (content, { finish_reason = "stop", refusal = null } = {}) => ({
  body: {
    object: "chat.completion",
    choices: [
      {
        index: 0,
        finish_reason,
        message: {
          role: "assistant",
          refusal,
          content: typeof content === "object" && content ? JSON.stringify(content) : content,
        },
      },
    ],
    usage: { prompt_tokens: 100, completion_tokens: 40 },
  },
});

export const failure = (status, code, message, headers, type) => ({
  status,
  headers,
  body: { error: { code, message, type } },
});

/**
 * The answers of a model that thinks for `tokens` before it writes, which count against the limit. Ollama stops when
 * told to, and returns the thinking that was cut off. OpenAI's older reasoning models cannot stop, and answer 400.
 */
export const thinking = (tokens, like) => (body) => {
  const isToldNotTo = body.reasoning_effort === "none";
  if (isToldNotTo && like === "ollama") return undefined;
  if (isToldNotTo && like === "openai")
    return failure(
      400,
      "unsupported_value",
      "Unsupported value: 'reasoning_effort' does not support 'none' with this model.",
    );
  if ((body.max_tokens ?? body.max_completion_tokens) > tokens) return undefined;
  if (like === "openai")
    return failure(400, null, "Could not finish the message because max_tokens or model output limit was reached.");
  const reply = completion("", { finish_reason: "length" });
  reply.body.choices[0].message[like === "ollama" ? "reasoning" : "reasoning_content"] = "Let me see.";
  return reply;
};

function refusalOf(request, body, key, model) {
  const given = request.headers.authorization?.replace("Bearer ", "");
  if (key && given !== key) return failure(401, "invalid_api_key", `Incorrect API key provided: ${given}.`);
  if (request.url === "/v1/models") return { body: { data: [{ id: model }, { id: "another-model" }] } };
  if (request.url !== "/v1/chat/completions") return failure(404, null, "Invalid URL");
  if (body.model !== model) return failure(404, "model_not_found", `The model \`${body.model}\` does not exist.`);
  const { strict, schema } = body.response_format?.json_schema ?? {};
  const fault = strict ? strictFault(schema) : "the schema is not strict";
  return fault && failure(400, "invalid_json_schema", `Invalid schema for response_format: ${fault}`);
}

/**
 * `answer(body, turn)` may return a `completion` or a `failure`, or nothing for a good reply. `env` points a forge or
 * a command at it. It closes when the test ends, unless `keepOpen` leaves that to `close()`.
 */
export async function modelServer(answer = () => undefined, { key = KEY, model = MODEL, keepOpen = false } = {}) {
  const seen = { requests: [], open: 0, mostAtOnce: 0 };
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || "{}");
    const turn = seen.requests.push(body) - 1;
    seen.mostAtOnce = Math.max(seen.mostAtOnce, ++seen.open);
    const reply =
      refusalOf(request, body, key, model) ?? (await answer(body, turn, response)) ?? completion(goodWords(body, turn));
    seen.open--;
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
    response.end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  if (!keepOpen) onTestFinished(close);
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  return Object.assign(seen, {
    url,
    close,
    env: { OPENAI_BASE_URL: url, OPENAI_API_KEY: key ?? "", PCG_MODEL: model },
  });
}
