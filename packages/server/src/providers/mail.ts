import { PcgError } from "@pcg-forge/core";
import { createTransport } from "nodemailer";
import type { Settings } from "../settings";

/** Plain text only, so that nothing a user wrote can become markup. */
export interface Mail {
  to: string;
  subject: string;
  text: string;
  replyTo?: string;
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
}

const TIMEOUT_MS = "15000";

export function createMailer({ smtpUrl, mailFrom }: Settings): Mailer | undefined {
  if (!smtpUrl) return undefined;
  const url = new URL(smtpUrl);
  for (const timeout of ["connectionTimeout", "greetingTimeout", "socketTimeout"]) {
    if (!url.searchParams.has(timeout)) url.searchParams.set(timeout, TIMEOUT_MS);
  }
  const transport = createTransport(url.href);
  return {
    async send(mail) {
      try {
        await transport.sendMail({ ...mail, from: mailFrom });
      } catch (cause) {
        throw Object.assign(new PcgError("mail_failed", "The mail could not be sent. Try again later."), { cause });
      }
    },
  };
}
