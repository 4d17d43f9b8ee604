import { randomUUID } from "node:crypto";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { shown } from "@pcg-forge/core";
import type { Request, RequestHandler } from "express";
import { rateLimit } from "express-rate-limit";
import helmet from "helmet";
import type { Logger } from "pino";
import { isLoopback, type Settings } from "../settings";
import { apiError } from "./errors";

/** One line for each request. It leaves out the query, the headers and the body, where secrets travel. */
export function logRequests(log: Logger): RequestHandler {
  return (request, response, next) => {
    const started = performance.now();
    const { method, path } = request;
    const requestId = randomUUID();
    response.locals.requestId = requestId;
    response.set("X-Request-Id", requestId);
    response.on("close", () => {
      const { userId, errorCode } = response.locals;
      const ms = Math.round(performance.now() - started);
      const status = response.headersSent ? response.statusCode : undefined;
      log.info({ requestId, method, path: path.slice(0, 200), status, ms, userId, errorCode }, "request");
    });
    next();
  };
}

export function securityHeaders({ publicUrl }: Settings): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Dialogs and toasts position themselves with inline styles.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", "data:", "blob:"],
        mediaSrc: ["'self'", "data:", "blob:"],
        fontSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: publicUrl?.protocol === "https:" && { includeSubDomains: false },
    referrerPolicy: { policy: "same-origin" },
    xFrameOptions: { action: "deny" },
  });
}

/** A web page can point its own name at this machine, but its requests then carry that name. */
export function refuseUnknownHosts({ host, publicUrl, allowedHosts }: Settings): RequestHandler {
  const onNetwork = !isLoopback(host);
  const ownNames = onNetwork ? [host, hostname(), `${hostname()}.local`] : [];
  const names = new Set([publicUrl?.hostname, ...allowedHosts, ...ownNames].map((name) => name?.toLowerCase()));
  return (request, _response, next) => {
    const name = (request.headers.host ?? "").toLowerCase().replace(/:\d+$/, "");
    if (isLoopback(name) || names.has(name) || (onNetwork && isIP(name.replace(/^\[|\]$/g, "")))) return next();
    throw apiError(
      "wrong_host",
      `This server does not answer to ${shown(name)}. Its operator can name it in PCG_PUBLIC_URL or PCG_ALLOWED_HOSTS.`,
    );
  };
}

/** Browsers say where a request comes from. A program that sends neither header is not being driven by a page. */
export function refuseOtherOrigins({ headers, method }: Request, { publicUrl }: Settings): void {
  if (!headers.cookie && (method === "GET" || method === "HEAD")) return;
  const { origin, host, "sec-fetch-site": site = "none" } = headers;
  const isOurs = origin
    ? [publicUrl?.origin, `http://${host}`, `https://${host}`].includes(origin)
    : site === "same-origin" || site === "none";
  if (!isOurs) throw apiError("wrong_origin", "This request came from another site's page, so it was refused.");
}

export function limitRate({ requestsPerMinute }: Settings): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    limit: requestsPerMinute,
    skip: () => requestsPerMinute === 0,
    standardHeaders: "draft-7",
    legacyHeaders: false,
    validate: false,
    handler(_request, response, next) {
      const wait = Math.max(1, Number(response.get("Retry-After")));
      const message = `More than ${requestsPerMinute} requests came from your address in a minute. Wait ${wait} seconds.`;
      next(apiError("rate_limited", message, { retry_after: wait }));
    },
  });
}
