import { existsSync } from "node:fs";
import { extname, join } from "node:path";
import compression from "compression";
import express, { Router } from "express";

const NO_STUDIO = "PCG Forge's API is running, without the web studio. The API is described at /v1/openapi.json.\n";

/** The built studio. Any address that is not a file's gets its one page, which does its own routing. */
export function webRouter(folder: string): Router {
  const router = Router();
  if (!existsSync(join(folder, "index.html"))) {
    return router.get("/", (_request, response) => void response.type("text").send(NO_STUDIO));
  }
  router.use(compression());
  // The names of assets hold a hash of their content.
  router.use("/assets", express.static(join(folder, "assets"), { immutable: true, maxAge: "1y", redirect: false }));
  router.use(express.static(folder, { index: false, redirect: false }));
  return router.get("/{*path}", (request, response, next) => {
    if (extname(request.path)) return next();
    response.set("Cache-Control", "no-cache").sendFile("index.html", { root: folder });
  });
}
