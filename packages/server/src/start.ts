import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import { type AddressInfo, isIP } from "node:net";
import { fileURLToPath } from "node:url";
import { PcgError } from "@pcg-forge/core";
import { createForge } from "@pcg-forge/sdk";
import { pino } from "pino";
import type { Context } from "./context";
import { codeOf } from "./database/database";
import { openDatabase } from "./database/open";
import { features } from "./features";
import { createApp } from "./http/app";
import { answerUnreadable, loggable } from "./http/errors";
import { createMailer } from "./providers/mail";
import { createPayments } from "./providers/payments/stripe";
import { readSettings, type ServerOptions, type Settings } from "./settings";

export interface Server {
  /** Where it listens, as a browser on this machine would reach it. */
  url: string;
  /** Its parts, for tests and for code that embeds it. They may change between versions. */
  context: Context;
  /** Finishes the requests under way, then closes the database. */
  close(): Promise<void>;
}

const TIDY_EVERY_MS = 10 * 60_000;
const GRACE_MS = 10_000;
const SWEEP_MS = 50;

const LISTEN_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is in use. Stop what is using it, or choose another with --port",
  EACCES: "permission is denied. Choose a port above 1023 with --port",
};

async function listen(http: HttpServer, { host, port }: Settings): Promise<string> {
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    const reason = LISTEN_FAULTS[codeOf(error)] ?? "that is not an address of this machine. Check --host";
    throw new PcgError("cannot_listen", `Cannot listen on ${host}:${port}: ${reason}.`);
  }
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return `http://${isIP(reachable) === 6 ? `[${reachable}]` : reachable}:${(http.address() as AddressInfo).port}`;
}

async function drain(http: HttpServer): Promise<void> {
  const sweep = setInterval(() => http.closeIdleConnections(), SWEEP_MS);
  const deadline = setTimeout(() => http.closeAllConnections(), GRACE_MS);
  await new Promise((closed) => http.close(closed));
  clearInterval(sweep);
  clearTimeout(deadline);
}

/**
 * Starts the studio: its database, its API and its pages.
 * @example
 * const server = await startServer({ port: 0, dataDir: "studio-data" });
 */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const settings = readSettings(options);
  const log = pino(
    { level: settings.logLevel, timestamp: pino.stdTimeFunctions.isoTime },
    options.logTo ?? process.stderr,
  );
  const forge = createForge({ env: settings.env, writer: settings.defaultWriter });
  const mailer = createMailer(settings);
  const payments = createPayments(settings);
  const database = await openDatabase(settings, log);
  const underWay = new Set<Promise<unknown>>();
  const inBackground: Context["inBackground"] = (what, work) => {
    const running = work()
      .catch((error: unknown) => log.error({ error: loggable(error) }, `${what} failed`))
      .finally(() => underWay.delete(running));
    underWay.add(running);
  };
  const context: Context = { db: database.db, settings, log, forge, mailer, payments, features, url: "", inBackground };

  const http = createServer({ requireHostHeader: false }).on("clientError", answerUnreadable);
  let url: string;
  try {
    http.on("request", createApp(context, options.webDir ?? fileURLToPath(new URL("web", import.meta.url))));
    url = await listen(http, settings);
  } catch (error) {
    await database.close();
    throw error;
  }
  context.url = settings.publicUrl?.origin ?? url;
  log.info({ url, database: settings.databaseUrl ? "server" : "embedded" }, "listening");

  const tidy = async (): Promise<void> => {
    for (const feature of features) await feature.tidy?.(context);
    await database.maintain();
  };
  const timer = setInterval(() => inBackground("tidying", tidy), TIDY_EVERY_MS).unref();

  let closing: Promise<void> | undefined;
  const shutDown = async (): Promise<void> => {
    clearInterval(timer);
    await drain(http);
    while (underWay.size > 0) await Promise.all(underWay);
    await database.close();
    log.info("stopped");
  };
  return { url, context, close: () => (closing ??= shutDown()) };
}
