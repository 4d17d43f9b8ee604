import { sql } from "../../database/sql";
import { newId } from "../../secrets";
import { addressOf, spendAttempt } from "../accounts/attempts";
import { identify } from "../accounts/caller";
import { DONE, type Feature } from "../feature";

export const MESSAGE_COLUMNS = sql`id, created_at, name, email, category, subject, message`;

export const contact: Feature = {
  handlers: {
    async "POST /v1/contact"({ body, request }, { db, mailer, settings, inBackground }) {
      const { name, email, category = "general", subject, message, website } = body;
      // People never see this field. A robot that fills it is told nothing.
      if (website) return DONE;
      await spendAttempt(db, "contactByAddress", addressOf(request));
      const sender = await identify(db, request);
      await db.run`
        insert into contact_messages (id, user_id, name, email, category, subject, message)
        values (${newId("message")}, ${sender?.user.id}, ${name}, ${email}, ${category}, ${subject}, ${message})`;
      const { contactEmail: to } = settings;
      if (mailer && to) {
        const text = `From ${name} <${email}>:\n\n${message}\n`;
        inBackground("forwarding a message", () =>
          mailer.send({ to, replyTo: email, subject: `[${category}] ${subject}`, text }),
        );
      }
      return DONE;
    },
  },

  personalData: async (userId, { db }) => ({
    messages:
      await db.rows`select ${MESSAGE_COLUMNS} from contact_messages where user_id = ${userId} order by created_at`,
  }),
};
