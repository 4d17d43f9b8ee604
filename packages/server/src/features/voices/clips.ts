import type { Voice } from "@pcg-forge/core";
import type { VoiceClip } from "@pcg-forge/sdk/api";
import type { Clip } from "@pcg-forge/sdk/node";
import type { Context } from "../../context";
import type { Database } from "../../database/database";
import { json, sql } from "../../database/sql";
import { apiError } from "../../http/errors";
import { newId } from "../../secrets";
import { readUser } from "../accounts/users";

export const CLIP_COLUMNS = sql`c.id, c.text, c.type, c.sound_key, c.duration, c.peaks, c.bytes, c.created_at`;

/** A clip that is encoded, and ready to be stored. */
export interface Recording {
  key: string;
  type: string | null;
  clip: Clip;
  mp3: Uint8Array;
}

export const record = async (clip: Clip, key: string, type: string | null): Promise<Recording> => ({
  key,
  type,
  clip,
  mp3: await clip.encode("mp3"),
});

const bytesOf = ({ clip, mp3 }: Recording): number => clip.wav.length + mp3.length;

export async function storageOf(db: Database, { settings }: Context, userId: string) {
  const { used } = await db.one<{
    used: number;
  }>`select coalesce(sum(bytes), 0) as used from clips where user_id = ${userId}`;
  return { used, limit: settings.enforcePlans ? (await readUser(db, userId)).plan.storage_limit : null };
}

export async function requireRoom(db: Database, context: Context, userId: string, bytes: number): Promise<void> {
  if (!context.settings.enforcePlans) return;
  const { used, limit } = await storageOf(db, context, userId);
  if (limit === null || used + bytes <= limit) return;
  const message = `This audio would pass the ${limit / 2 ** 30} GB of storage in the plan of the voice's owner. Delete some clips or voices.`;
  throw apiError("plan_limit", message, { used, limit });
}

/** In a transaction. A line that the voice already has is not stored again. */
export async function storeClips(
  db: Database,
  context: Context,
  userId: string,
  all: readonly (Recording & ({ voiceId: string } | { draft: Voice }))[],
): Promise<VoiceClip[]> {
  await db.lock(`storage ${userId}`);
  await requireRoom(
    db,
    context,
    userId,
    all.reduce((sum, one) => sum + bytesOf(one), 0),
  );
  const stored: VoiceClip[] = [];
  for (const one of all) {
    const { key, type, clip, mp3 } = one;
    const [voiceId, draft] = "draft" in one ? [null, one.draft] : [one.voiceId, null];
    stored.push(
      ...(await db.rows<VoiceClip>`
        insert into clips as c (id, user_id, voice_id, draft, sound_key, text, type, duration, peaks, bytes, mp3, wav)
        values (${newId("clip")}, ${userId}, ${voiceId}, ${json(draft)}, ${key}, ${clip.text}, ${type}, ${clip.duration},
          ${json(clip.peaks())}, ${bytesOf(one)}, ${Buffer.from(mp3)}, ${Buffer.from(clip.wav)})
        on conflict do nothing returning ${CLIP_COLUMNS}`),
    );
  }
  return stored;
}

export async function clipsByKey(
  db: Database,
  voiceId: string,
  keys: readonly string[],
): Promise<Map<string, VoiceClip>> {
  const rows = await db.rows<VoiceClip>`
    select ${CLIP_COLUMNS} from clips c where voice_id = ${voiceId} and sound_key = any(${keys})`;
  return new Map(rows.map((clip) => [clip.sound_key, clip]));
}
