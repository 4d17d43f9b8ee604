import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isRecord, PcgError } from "@pcg-forge/core";
import { type Client, createClient } from "@pcg-forge/sdk";

export interface Login {
  version: 1;
  url: string;
  key: string;
}

export function loginPath(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  return join(XDG_CONFIG_HOME || APPDATA || join(homedir(), ".config"), "pcg-forge", "login.json");
}

export function savedLogin(): Login | undefined {
  try {
    const login: unknown = JSON.parse(readFileSync(loginPath(), "utf8"));
    if (isRecord(login) && typeof login.url === "string" && typeof login.key === "string") {
      return { version: 1, url: login.url, key: login.key };
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
  }
  throw new PcgError("invalid_file", `Cannot read the login in ${loginPath()}. Run pcg login again.`);
}

export const withoutSlash = (url: string): string => url.replace(/\/+$/, "");

/** A client for the server of `PCG_URL` and `PCG_API_KEY`, or else of `pcg login`. */
export function remoteForge(): Client {
  const { PCG_URL, PCG_API_KEY } = process.env;
  const saved = PCG_URL && PCG_API_KEY ? undefined : savedLogin();
  const baseUrl = PCG_URL || saved?.url;
  if (!baseUrl) {
    throw new PcgError("invalid_request", "No server is set. Run pcg login, or set PCG_URL and PCG_API_KEY.");
  }
  // A saved key goes only to the server that made it.
  const apiKey = PCG_API_KEY || (saved?.url === withoutSlash(baseUrl) ? saved.key : undefined);
  if (!apiKey) {
    throw new PcgError("invalid_request", `There is no key for ${baseUrl}. Run pcg login, or set PCG_API_KEY.`);
  }
  return createClient({ baseUrl, apiKey });
}
