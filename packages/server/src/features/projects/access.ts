import { ROLES, type Role, type User } from "@pcg-forge/core";
import type { Database } from "../../database/database";
import { apiError, notFound } from "../../http/errors";

/** The user's role in a project, if it is at least `least`. To a stranger the project does not exist. */
export async function requireRole(db: Database, user: Pick<User, "id">, projectId: string, least: Role): Promise<Role> {
  const member = await db.first<{ role: Role }>`
    select role from project_members where project_id = ${projectId} and user_id = ${user.id}`;
  if (!member) throw notFound("Project");
  if (ROLES.indexOf(member.role) >= ROLES.indexOf(least)) return member.role;
  const who = least === "owner" ? "owner" : "owner and editors";
  throw apiError("forbidden", `Only the project's ${who} can do this, and your role is ${member.role}.`);
}
