import { Cast, KINDS, type Kind } from "@pcg-forge/core";
import { badField } from "../../http/errors";
import type { Feature } from "../feature";
import { readForChange, replaceResource } from "../library/changes";
import { withUnits } from "../usage/units";
import { generate, surroundingsOf } from "./generate";
import { forgetOldKeys, oncePerKey } from "./idempotency";
import { generationJobs } from "./job";
import { chooseWriter } from "./writers";

export const generation: Feature = {
  handlers: {
    "POST /v1/generate": ({ user, byKey, body, request, signal }, context) =>
      oncePerKey(context.db, { request, userId: user.id, body, scope: "generate" }, (remember) =>
        // With a key, a caller who hangs up can come back for the result.
        generate(context, { user, byKey }, body, remember ? { remember } : { signal }),
      ),

    async "POST /v1/resources/:id/reroll"({ user, byKey, params, body, signal }, context) {
      const { db, forge, settings } = context;
      const before = await readForChange(db, user.id, params.id, body.version);
      const { content, origin, request, project_ids, setting_from } = before;
      const kind = content.kind as Kind;
      if (!KINDS.includes(kind)) throw badField("id", `A ${kind} cannot be rerolled. Make a new one.`);
      const writer = chooseWriter(settings, body.writer ?? request?.writer);
      const projectId = project_ids.find((id) => id === setting_from) ?? project_ids[0];
      const around = await surroundingsOf(db, projectId, kind);
      const siblings = await db.rows<{ name: string }>`
        select name from resources where generation_id = ${before.generation_id}`;
      return withUnits(context, { user, byKey }, 1, async () => {
        const { meta, ...after } = await forge.reroll(content, {
          origin: origin && request ? { ...origin, request } : undefined,
          fields: body.fields,
          writer,
          // The project's setting as it is now, so that a word banned since then stays out.
          setting: projectId === setting_from ? around.setting : undefined,
          cast: before.given_cast ?? new Cast(around.cast),
          avoidNames: [...around.names, ...siblings.map(({ name }) => name)],
          signal,
        });
        return { data: await replaceResource(db, user.id, before, after), meta };
      });
    },
  },

  jobTypes: generationJobs,

  personalData: async (userId, { db }) => ({
    requests: await db.rows`
      select request, given_cast as "cast", array(select id from resources where generation_id = g.id) as resource_ids
      from generations g where user_id = ${userId}`,
  }),

  tidy: ({ db }) => forgetOldKeys(db),
};
