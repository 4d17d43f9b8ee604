import { type BodyOf, Cast, generatorOf, KINDS, type Kind, type Meta, type Stored, titleOf } from "@pcg-forge/core";
import type { Context } from "../../context";
import { badField } from "../../http/errors";
import type { Caller } from "../accounts/caller";
import { type Change, type Detail, replaceResources } from "../library/changes";
import { withUnits } from "../usage/units";
import { surroundingsOf } from "./generate";
import { chooseWriter } from "./writers";

type Asked = Pick<BodyOf<"POST /v1/resources/:id/reroll">, "fields" | "writer"> & { signal: AbortSignal };

/** As many as the requests that could have made them. */
function unitsFor(all: readonly Detail[]): number {
  const other = all.find(({ content }) => !KINDS.includes(content.kind));
  if (other) throw badField("id", `A ${other.content.kind} cannot be rerolled. Make a new one.`);
  const countOf = (kind: Kind): number => all.filter(({ content }) => content.kind === kind).length;
  return KINDS.reduce((units, kind) => units + Math.ceil(countOf(kind) / generatorOf(kind).requestLimit), 0);
}

async function drawAgain({ db, forge, settings }: Context, before: Detail, asked: Asked, newNames: readonly string[]) {
  const { content, origin, request, project_ids, setting_from } = before;
  const writer = chooseWriter(settings, asked.writer ?? request?.writer);
  const projectId = project_ids.find((id) => id === setting_from) ?? project_ids[0];
  const around = await surroundingsOf(db, projectId, content.kind);
  const siblings = await db.rows<{ name: string }>`
    select name from resources where generation_id = ${before.generation_id}`;
  return forge.reroll(content, {
    origin: origin && request ? { ...origin, request } : undefined,
    fields: asked.fields,
    writer,
    // The project's setting as it is now, so that a word banned since then stays out.
    setting: projectId === setting_from ? around.setting : undefined,
    cast: before.given_cast ?? new Cast(around.cast),
    avoidNames: [...around.names, ...siblings.map(({ name }) => name), ...newNames],
    signal: asked.signal,
  });
}

/** All of them or none. */
export function rerollAll(
  context: Context,
  caller: Caller,
  all: readonly Detail[],
  asked: Asked,
): Promise<{ stored: Stored[]; metas: Meta[] }> {
  return withUnits(context, caller, unitsFor(all), async () => {
    const [changes, metas]: [Change[], Meta[]] = [[], []];
    for (const before of all) {
      const newNames = changes.map(({ after }) => titleOf(after.resource));
      const { meta, ...after } = await drawAgain(context, before, asked, newNames);
      changes.push({ before, after });
      metas.push(meta);
    }
    return { stored: await replaceResources(context.db, caller.user.id, changes), metas };
  });
}
