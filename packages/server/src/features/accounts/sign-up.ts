import type { BodyOf } from "@pcg-forge/core";
import type { Context } from "../../context";
import type { Database } from "../../database/database";
import { apiError } from "../../http/errors";
import type { Settings } from "../../settings";
import { acceptInvitations } from "../projects/team";
import { hashNewPassword } from "./passwords";
import { findByEmail, insertUser, setPassword, type UserRow } from "./users";

export async function isSignUpOpen(db: Database, { signupOpen }: Settings): Promise<boolean> {
  return signupOpen || !(await db.first`select from users limit 1`);
}

async function refuseIfClosed(db: Database, { settings, mailer }: Context, email: string): Promise<void> {
  if (await isSignUpOpen(db, settings)) return;
  // Without mail, nothing would show that the address is theirs.
  if (mailer && (await db.first`select from project_invitations where email = ${email} limit 1`)) return;
  throw apiError("signup_closed", "Sign-up is closed on this server. Ask its operator for an account.");
}

/** The address's account. With mail, one that exists is no error, so that the reply does not reveal it. */
export async function signUp(context: Context, form: BodyOf<"POST /v1/auth/signup">): Promise<UserRow> {
  const hash = await hashNewPassword(form.password);
  return context.db.transaction(async (db) => {
    await db.lock("accounts");
    await refuseIfClosed(db, context, form.email);
    const id = await insertUser(db, form, hash, Boolean(context.mailer));
    const user = (await findByEmail(db, form.email)) as UserRow;
    if (!context.mailer) {
      if (!id) {
        throw apiError("already_exists", "An account with this email already exists. Sign in instead.", {
          fields: ["email"],
        });
      }
      await acceptInvitations(db, id);
    } else if (!id && user.awaits_verification) {
      // Whoever typed this address first has not shown that it is theirs, so their password must not outlast this.
      await db.run`update users set name = ${form.name} where id = ${user.id}`;
      await setPassword(db, user.id, hash);
    }
    return user;
  });
}
