import {
  editedFields,
  generatorOf,
  groupOf,
  hasParts,
  KINDS,
  type Kind,
  listed,
  type Meta,
  nameOf,
  shown,
  type Task,
} from "@pcg-forge/core";
import type { BodyOf } from "@pcg-forge/sdk/api";
import type { Context } from "../../context";
import { apiError, badField } from "../../http/errors";
import type { Caller } from "../accounts/caller";
import { Neighbourhood } from "../library/carry";
import type { Detail } from "../library/changes";
import { ANY_FIELD, hasChanged, type Member, memberOf } from "../library/members";
import { remake } from "../library/remake";
import { type Change, type Replaced, replaceResources } from "../library/replace";
import { storedOf } from "../library/rows";
import { withUnits } from "../usage/units";
import { chooseWriter } from "./writers";

type Asked = Pick<BodyOf<"POST /v1/resources/:id/reroll">, "fields" | "writer" | "force"> & { signal: AbortSignal };

/** Thrown so that the units are given back. */
const NOTHING_TO_DRAW = new Error("The reroll changed nothing.");

/** As many as the requests that could have made them. */
function unitsFor(all: readonly Detail[]): number {
  const other = all.find(({ content }) => !KINDS.includes(content.kind));
  if (other) throw badField("id", `A ${other.content.kind} cannot be rerolled. Make a new one.`);
  const countOf = (kind: Kind): number => all.filter(({ content }) => content.kind === kind).length;
  return KINDS.reduce((units, kind) => units + Math.ceil(countOf(kind) / generatorOf(kind).requestLimit), 0);
}

/** Why a person would miss what this reroll replaces, if they would. */
function lossIn({ saved, project_ids, edited, origin }: Detail, fields: readonly string[]): string | undefined {
  if (!origin) return "was written by a person";
  const own = edited.filter((field) => field !== ANY_FIELD && (fields.length === 0 || fields.includes(field)));
  if (own.length > 0) return `has edits to its ${listed(own.map((field) => field.replaceAll("_", " ")))}`;
  if (edited.includes(ANY_FIELD)) return "may have been edited";
  if (fields.length > 0) return undefined;
  if (project_ids.length > 0) return "is in a project";
  return saved ? "is saved" : undefined;
}

function refuseToLoseWork(all: readonly Detail[], { fields = [] }: Asked): void {
  const losses = all.flatMap((one) => {
    const loss = lossIn(one, fields);
    return loss ? { id: one.content.id, message: `${shown(nameOf(one.content))} ${loss}.` } : [];
  });
  if (losses.length === 0) return;
  const others = losses.length > 1 ? ` ${losses.length} of these are saved or edited.` : "";
  const message = `${losses[0]?.message}${others} Nothing was rerolled. Send force: true to replace that work.`;
  throw apiError("would_drop_edits", message, { losses });
}

/** They tie it to a game's files, so they outlast even a reroll of the whole. */
const ATTACHED = ["key", "icon", "scene"];

/** The user has agreed by now to lose the edits in what is drawn. */
function taskOf(member: Member, fields: readonly string[] = []): Task {
  const edits = editedFields(member);
  if (fields.length > 0)
    return { how: "anew", fields, edits: edits.filter((field) => !fields.includes(groupOf(field))) };
  return { how: "anew", isForced: true, edits: ATTACHED.filter((field) => member.resource[field] !== undefined) };
}

/** All of them or none. */
export function rerollAll(
  context: Context,
  caller: Caller,
  all: readonly Detail[],
  asked: Asked,
): Promise<Pick<Replaced, "stored" | "related"> & { metas: Meta[] }> {
  const units = unitsFor(all);
  const whole = asked.fields?.length ? undefined : all.find(({ content }) => hasParts(content.kind))?.content;
  if (whole) {
    const message = `${shown(nameOf(whole))} cannot be rerolled whole, since its parts would no longer fit it. Generate another ${whole.kind}, or name the fields to reroll.`;
    throw badField("fields", message);
  }
  if (!asked.force) refuseToLoseWork(all, asked);
  const [changes, metas]: [Change[], Meta[]] = [[], []];
  return withUnits(context, caller, units, async () => {
    const members = all.map(memberOf);
    const around = new Neighbourhood(context, caller.user.id, members);
    await around.readTargetsOf(members);
    for (const member of members) {
      const task = taskOf(member, asked.fields);
      const { related, meta } = await remake(context, member, task, {
        rulebook: around.rulebook,
        roster: around.rosterFor(member),
        writer: chooseWriter(context.settings, asked.writer ?? member.before.request?.writer),
        avoidNames: members.map(({ resource }) => nameOf(resource)),
        signal: asked.signal,
      });
      member.doubted = task.fields && member.doubted?.filter((field) => !task.fields?.includes(field));
      changes.push({ member, edits: [], related });
      metas.push(meta);
    }
    if (!members.some(hasChanged)) throw NOTHING_TO_DRAW;
    const { stored, related, warnings } = await replaceResources(context, caller.user.id, changes);
    return { stored, related, metas: metas.map((meta) => ({ ...meta, warnings: [...meta.warnings, ...warnings] })) };
  }).catch((error) =>
    error === NOTHING_TO_DRAW ? { stored: all.map(storedOf), related: [], metas } : Promise.reject(error),
  );
}
