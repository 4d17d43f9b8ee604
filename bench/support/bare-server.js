// The yardstick for the load benchmark: an Express route that does one insert, on the studio's own libraries.
import { createRequire } from "node:module";

const require = createRequire(new URL("../../packages/server/package.json", import.meta.url));
const express = require("express");
const { Pool } = require("pg");

const pool = new Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
await pool.query("create table notes (id bigserial primary key, body json not null)");

const server = express()
  .post("/v1/generate", express.json(), async (request, response) => {
    const { rows } = await pool.query("insert into notes (body) values ($1) returning id", [request.body]);
    response.json(rows[0]);
  })
  .listen(0, "127.0.0.1", () => console.error(`running at http://127.0.0.1:${server.address().port}`));
