import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { expect, vi } from "vitest";

/** A real SMTP server on loopback. `next(address)` waits for that inbox's next mail. */
export async function startMailServer() {
  const inbox = [];
  const state = { refusing: false };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      const quoted = (await text(stream)).replaceAll("=\r\n", "");
      const body = quoted.replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
      if (state.refusing) return done(new Error("Mailbox unavailable"));
      inbox.push({ to: envelope.rcptTo[0].address, body, link: /http\S+/.exec(body)?.[0] });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(state, {
    inbox,
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    close: () => new Promise((closed) => server.close(closed)),
    async next(address) {
      await vi.waitFor(() => expect(inbox.map(({ to }) => to)).toContain(address), 10_000);
      const [mail] = inbox.splice(
        inbox.findIndex(({ to }) => to === address),
        1,
      );
      return { ...mail, token: mail.link && new URL(mail.link).searchParams.get("token") };
    },
  });
}
