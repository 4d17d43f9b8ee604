import type { Voice } from "@pcg-forge/core";
import type { Context } from "../../context";
import type { Database } from "../../database/database";
import { loggable } from "../../http/errors";

// A slot's id is kept apart from its voice, whose fields a user can edit. Otherwise anyone could speak with, or have
// the server delete, any voice in the operator's account.

export interface Slot {
  slot_id: string;
  expires_at: string;
}

export const slotOf = (db: Database, voiceId: string): Promise<Slot | undefined> =>
  db.first<Slot>`select slot_id, expires_at from voice_slots where voice_id = ${voiceId} and expires_at > now()`;

/** Frees the slots whose time is up, or whose voices are gone. One that ElevenLabs will not free is tried again later. */
export async function freeSlots({ db, speech, log }: Context): Promise<void> {
  if (speech.box.engine !== "elevenlabs") return;
  const ended = await db.rows<Slot>`
    select slot_id from voice_slots
    where expires_at <= now() or (voice_id is null and created_at < now() - interval '1 minute')`;
  for (const { slot_id } of ended) {
    try {
      await speech.box.release({ elevenlabs_voice_id: slot_id });
      await db.run`delete from voice_slots where slot_id = ${slot_id}`;
    } catch (error) {
      log.warn({ error: loggable(error) }, "freeing a slot at ElevenLabs failed");
    }
  }
}

/** It is noted before any voice has it, so that it is freed whatever happens next. */
export async function takeSlot(context: Context, draft: Voice): Promise<string> {
  const { db, speech } = context;
  await freeSlots(context);
  const id = (await speech.box.keep(draft)).elevenlabs_voice_id as string;
  await db.run`
    insert into voice_slots (slot_id, expires_at) values (${id}, now() + ${speech.slotMs}::float8 * interval '1 millisecond')`;
  speech.after(speech.slotMs + 1000, () => context.inBackground("freeing slots", () => freeSlots(context)));
  return id;
}
