import type { Context } from "../../context";
import type { Database } from "../../database/database";
import { apiError } from "../../http/errors";
import { hashOf, newToken } from "../../secrets";
import { acceptInvitations } from "../projects/team";
import { countAttempt } from "./attempts";
import type { UserRow } from "./users";

const LINKS = {
  verify: {
    hours: 24,
    page: "/verify-email",
    subject: "Verify your email for PCG Forge",
    lead: "Open this link to verify your address and finish creating your PCG Forge account:",
  },
  reset: {
    hours: 1,
    page: "/forgot-password",
    subject: "Reset your PCG Forge password",
    lead: "This address has a PCG Forge account. Open this link to choose a new password for it:",
  },
} as const;

type Purpose = keyof typeof LINKS;

/** Sends nothing to an inbox that has had its share, so that a stranger cannot flood it. */
export async function sendLink(
  { db, mailer, url }: Context,
  { id, email }: Pick<UserRow, "id" | "email">,
  purpose: Purpose,
): Promise<void> {
  if (!mailer || (await countAttempt(db, "mailByRecipient", email)) > 0) return;
  const { hours, page, subject, lead } = LINKS[purpose];
  const token = newToken();
  await db.run`insert into mail_links values (${hashOf(token)}, ${id}, ${purpose}, now() + ${hours} * interval '1 hour')`;
  const terms = `It works once, within ${hours === 1 ? "an hour" : `${hours} hours`}. If you did not ask for it, ignore this mail.`;
  await mailer.send({ to: email, subject, text: `${lead}\n\n${url}${page}?token=${token}\n\n${terms}\n` });
}

export async function markVerified(db: Database, userId: string): Promise<void> {
  await db.run`update users set awaits_verification = false where id = ${userId}`;
  await acceptInvitations(db, userId);
}

/** Spends a link, in a transaction, and gives its account. Either kind of link proves the address. */
export async function useLink(db: Database, token: string, purpose: Purpose): Promise<string> {
  const link = await db.first<{ user_id: string }>`
    delete from mail_links where hash = ${hashOf(token)} and purpose = ${purpose} and expires_at > now()
    returning user_id`;
  if (!link) throw apiError("invalid_link", "This link has expired or was already used. Ask for a new one.");
  await db.run`delete from mail_links where user_id = ${link.user_id} and purpose = ${purpose}`;
  await markVerified(db, link.user_id);
  return link.user_id;
}
