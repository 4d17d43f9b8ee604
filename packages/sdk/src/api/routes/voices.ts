import { VOICE_ENGINES, VOICE_LIMITS, VOICED_KINDS, type Voice, voiceSchema } from "@pcg-forge/core";
import * as z from "zod/mini";
import { apiModels, type Stored } from "../models";
import { about, between, component, data, done, jsonObject, line, type Routes, time } from "../route";
import { listQuery, pageMeta } from "./library";

const maybe = <Schema extends z.ZodMiniType>(description: string, schema: Schema) =>
  about(description, z.nullish(schema));

/** Also the `config` of `POST /v1/generate`, for the module voicebox. */
export const designBody = () =>
  z.strictObject({
    source_type: maybe("What source_id names. It can be left out.", z.enum([...VOICED_KINDS, "custom"])),
    source_id: maybe(
      "A character or a name that you can see. It fills in what is left out.",
      z.string().check(z.maxLength(40)),
    ),
    character_name: maybe("Custom Character when left out.", z.string().check(z.maxLength(200))),
    voice_description: maybe("Who speaks, and how, in 20 to 1,000 characters.", z.string()),
    preview_text: maybe("What the previews say, in at most 1,000 characters.", z.string()),
    seed: maybe(
      "One is chosen, and reported, when it is left out.",
      z.union([z.string().check(z.maxLength(100)), z.number()]),
    ),
    engine: maybe("One of the server's engines, in place of its default.", z.enum(VOICE_ENGINES)),
  });

const scriptFields = () => ({
  text: maybe("What to say. Each line of it is a clip.", z.string()),
  lines: maybe("What to say, as a list.", z.array(z.string())),
  dialogue_sets: maybe("Says all the dialogue of the voice's character.", z.boolean()),
});

/** The `config` of `POST /v1/jobs`, for the module voicebox. */
export const speechJobConfig = () => z.strictObject({ voice_id: line(40), ...scriptFields() });

function clipModel() {
  const clip = z.object({
    id: z.string(),
    text: z.string(),
    type: about("preview, the occasion in a character's dialogue_sets, or null.", z.nullable(z.string())),
    sound_key: about("The same for clips of the same words in the same sound of a voice.", z.string()),
    duration: about("In seconds.", z.number()),
    peaks: about("Its waveform, as heights from 0 to 100.", z.array(z.int())),
    bytes: about("What it counts against storage: the MP3 and the WAV.", z.int()),
    created_at: time(),
  });
  return component("Clip", clip);
}

export type VoiceClip = z.output<ReturnType<typeof clipModel>>;

export function voiceRoutes() {
  const clip = clipModel();
  const stored = apiModels().stored as unknown as z.ZodMiniType<Stored<Voice>>;
  const draft = voiceSchema() as unknown as z.ZodMiniType<Voice>;
  const warnings = z.array(z.object({ code: z.string(), field: z.string(), message: z.string() }));
  const progress = z.object({ done: z.int(), total: z.int() });
  const engines = data(
    z.object({
      engine: about("The default.", z.enum(VOICE_ENGINES)),
      engines: z.array(
        z.object({
          engine: z.enum(VOICE_ENGINES),
          problem: about("Why it cannot speak, and the fix.", z.nullable(z.string())),
        }),
      ),
      setup: z.object({
        allowed: about("Whether this is a local studio, where POST /v1/voices/setup works.", z.boolean()),
        bytes: about("About how much of the disk the rest of Kokoro would take.", z.int()),
        progress: about(
          "In bytes, while it runs.",
          z.nullable(z.extend(progress, { step: z.enum(["model", "runtime"]) })),
        ),
        error: about("Why the last set-up failed.", z.nullable(z.string())),
      }),
      storage: about("Your audio, in bytes.", z.object({ used: z.int(), limit: z.nullable(z.int()) })),
    }),
  );
  const audio = (format: string, file: string) =>
    ({
      id: `getClip${format}`,
      summary: `A clip as ${format.toUpperCase()}`,
      description: "For whoever can see its voice. A Range header gets that part, with the status 206.",
      access: "user",
      reply: { file },
    }) as const;
  return {
    "GET /v1/voices/engines": {
      id: "getVoiceEngines",
      summary: "Which speech engines are ready, and your storage",
      access: "user",
      reply: engines,
    },
    "POST /v1/voices/setup": {
      id: "setUpVoices",
      summary: "Fetch Kokoro, in a local studio",
      description: "GET /v1/voices/engines shows the progress. On a shared server, the operator runs pcg voice setup.",
      access: "session",
      status: 202,
      reply: engines,
    },
    "POST /v1/voices/design": {
      id: "designVoice",
      summary: "Design three voices to choose from",
      description: "Costs one unit if it succeeds. A preview that is not chosen is kept for a day.",
      access: "user",
      body: designBody(),
      reply: z.object({
        data: z.object({ previews: z.array(z.object({ voice: draft, clip })) }),
        meta: z.object({
          seed: z.string(),
          engine: z.enum(VOICE_ENGINES),
          traits: about("What the description was understood to mean.", jsonObject()),
          unhonoured: about("Its words that the engine could not follow.", z.array(z.string())),
          warnings,
        }),
      }),
    },
    "POST /v1/voices": {
      id: "createVoice",
      summary: "Keep a preview as a voice in your library",
      description: "It is free. /v1/resources then edits and deletes the voice, as it does any resource.",
      access: "user",
      body: z.strictObject({
        preview_id: about("The id of a preview's voice, which it keeps.", line(40)),
        project_id: maybe("Adds it to this project.", z.string()),
      }),
      status: 201,
      reply: data(stored),
    },
    "GET /v1/voices": {
      id: "listVoices",
      summary: "List the voices in your library",
      access: "user",
      query: z.omit(z.strictObject(listQuery()), { kind: true }),
      reply: z.object({ data: z.array(stored), meta: z.object(pageMeta()) }),
    },
    "GET /v1/voices/:id/clips": {
      id: "listClips",
      summary: "A voice's clips, oldest first",
      access: "user",
      query: z.strictObject({ limit: z.optional(about("All of them when left out.", between(1, 10_000))) }),
      reply: z.object({
        data: z.array(clip),
        meta: z.object({
          total: z.int(),
          expired: about("Its slot at ElevenLabs has ended, so it says nothing new.", z.boolean()),
          expires_at: z.nullable(time()),
          speaking: about("In lines, while this server is speaking for it.", z.nullable(progress)),
        }),
      }),
    },
    "POST /v1/voices/:id/clips": {
      id: "speak",
      summary: "Speak lines in a voice",
      description: `Takes up to ${VOICE_LIMITS.lines} lines, and stores all or none. It costs one unit, or none if the voice has said them all before.`,
      access: "user",
      body: z.strictObject({ ...scriptFields(), merge: maybe("Joins the lines into one clip.", z.boolean()) }),
      status: 201,
      reply: z.object({
        data: z.array(clip),
        meta: z.object({ spoken: about("How many were new.", z.int()), warnings }),
      }),
    },
    "GET /v1/clips/:id/mp3": audio("Mp3", "audio/mpeg"),
    "GET /v1/clips/:id/wav": audio("Wav", "audio/wav"),
    "DELETE /v1/clips/:id": { id: "deleteClip", summary: "Delete a clip", access: "user", reply: done() },
    "POST /v1/voices/operations": {
      id: "voiceOperation",
      summary: "Design, create or speak, with the audio in the reply",
      description:
        "design-voice takes a design's fields, and gives configId and previews, each with generatedVoiceId and audioBase64. " +
        "create-voice takes generatedVoiceId, and gives voiceId, voiceRecordId and expiresAt. generate-dialogue takes " +
        "voiceId and dialogueText, and gives dialogueId, dialogueText and audioBase64. The audio is MP3.",
      access: "user",
      aliases: ["/functions/v1/voicebox-operations"],
      body: z.looseObject({ action: z.enum(["design-voice", "create-voice", "generate-dialogue"]) }),
      reply: jsonObject(),
    },
  } as const satisfies Routes;
}
