import type { BodyOf, User } from "@pcg-forge/core";
import type { Context } from "../../context";
import type { Database } from "../../database/database";
import { apiError } from "../../http/errors";
import { newId } from "../../secrets";

/** Turns the invitations to an account's address into memberships. Their places were counted when they were sent. */
export async function acceptInvitations(db: Database, userId: string): Promise<void> {
  await db.lock("accounts");
  await db.run`
    with accepted as (
      delete from project_invitations where email = (select email from users where id = ${userId}) returning *)
    insert into project_members (project_id, user_id, role, invited_by)
    select project_id, ${userId}, role, invited_by from accepted on conflict do nothing`;
}

/** Every outcome is the same whether or not the address has an account. */
export async function invite(
  { db: outer, settings, mailer }: Context,
  owner: User,
  projectId: string,
  { email, role }: BodyOf<"POST /v1/projects/:id/members">,
): Promise<void> {
  await outer.transaction(async (db) => {
    // This also orders it against a sign-up of the same address, which would otherwise miss its invitation.
    await db.lock("accounts");
    const team = await db.rows<{ email: string }>`
      select email from project_members join users on users.id = user_id where project_id = ${projectId}
      union all select email from project_invitations where project_id = ${projectId}`;
    if (team.some((member) => member.email === email)) {
      throw apiError("already_exists", "User is already a member of this project", { fields: ["email"] });
    }
    const limit = owner.plan.team_members_limit;
    if (settings.enforcePlans && team.length >= limit) {
      const fix = owner.plan.code === "hobbyist" ? "Upgrade to invite more members" : "Remove a member first";
      throw apiError("plan_limit", `You've reached your team limit (${limit}). ${fix}.`, { limit });
    }
    await db.run`
      insert into project_invitations (id, project_id, email, role, invited_by)
      values (${newId("invitation")}, ${projectId}, ${email}, ${role}, ${owner.id})`;
    const account = await db.first<{ id: string }>`
      select id from users where email = ${email} and not (awaits_verification and ${Boolean(mailer)})`;
    if (account) await acceptInvitations(db, account.id);
  });
}
