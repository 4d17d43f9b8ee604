import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { KINDS, nameOf, shellLine } from "@pcg-forge/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { cleanEnv, PCG, pcg, scratch } from "../../../test/support/cli";
import { make } from "../../../test/support/kind-suite";
import { modelServer } from "../../../test/support/model-server";
import { commandNode, describeWith, findTool } from "../../../test/support/tools";

const script = {
  title: "util-linux's script",
  path: process.platform === "linux" && findTool({ names: ["script"] }),
  howToGet: "These tests run on Linux (apt install bsdutils).",
};

/** Runs pcg on a real pseudo-terminal. */
function onTerminal(args, { cwd, env } = {}) {
  const line = `stty cols 200 rows 50; ${shellLine([commandNode(), PCG, ...args])}`;
  const child = spawn(script.path, ["-qec", line, "/dev/null"], {
    cwd,
    env: cleanEnv({ TERM: "xterm-256color", ...env }),
  });
  onTestFinished(() => void child.kill());
  let raw = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    raw += chunk;
  });
  return {
    ended: new Promise((resolve) =>
      child.on("close", (status) => resolve({ status, raw, screen: stripVTControlCharacters(raw) })),
    ),
    async answer(question, ...keys) {
      await vi.waitFor(() => expect(stripVTControlCharacters(raw)).toContain(question), 60_000);
      raw = "";
      for (const key of keys) {
        child.stdin.write(key);
        await new Promise((resume) => setTimeout(resume, 100));
      }
    },
  };
}

const [DOWN, ENTER] = ["\x1b[B", "\r"];

describeWith(script, "on a terminal", () => {
  test.each(KINDS)("a %s shows as a card", async (kind) => {
    const { status, screen } = await onTerminal(["generate", kind, "-n", "1", "--seed", "1"]).ended;
    expect([status, screen.split("\r\n")[0]]).toEqual([0, nameOf((await make(kind, { quantity: 1 }))[0])]);
    expect(screen).not.toMatch(/undefined|"id"/);
  });

  test("a large world lists its parts in a page or two", async () => {
    const { screen } = await onTerminal(["generate", "worlds", "--size", "large", "--seed", "1"]).ended;
    expect(screen).toMatch(/^Places \(600\)\r$.*and 588 more/ms);
    expect(screen.split("\n").length).toBeLessThan(80);
  });

  test("a user's text cannot drive the terminal", async () => {
    const { raw } = await onTerminal(["generate", "items", "--custom_stats", "note=\x1b[2J"]).ended;
    expect(raw).toContain("\\u001b[2J");
    expect(raw).not.toContain("\x1b[2J");
  });

  test("a long run shows progress", async () => {
    const { env } = await modelServer(() => new Promise((resume) => setTimeout(resume, 300)));
    const args = "generate items -n 4 --writer model --concurrency 1 --no-cache --out loot.json".split(" ");
    expect((await onTerminal(args, { cwd: scratch(), env }).ended).screen).toMatch(/█+░+ 3\/4 items/);
  });

  test("pack write says its cost, and sends nothing until it is told to", async () => {
    const [server, cwd] = [await modelServer(), scratch()];
    const run = onTerminal(["pack", "write", "a drowned coast", "--out", "coast"], { cwd, env: server.env });
    await run.answer("Repairs would add to that.\r\n? Go ahead?", ENTER);
    expect((await run.ended).screen).toContain("Nothing was sent or written.");
    expect([server.requests, readdirSync(cwd)]).toEqual([[], []]);
  });

  test("the wizard writes a file, and ends with a command that writes the same one", async () => {
    const cwd = scratch();
    const wizard = onTerminal([], { cwd });
    await wizard.answer("What shall we make?", DOWN, ENTER);
    await wizard.answer("Describe them", "axe", ENTER);
    await wizard.answer("Quantity", "0", ENTER);
    await wizard.answer("must be a whole number", "\x7f", "2", ENTER);
    await wizard.answer("Set a field?", DOWN, DOWN, DOWN, ENTER);
    await wizard.answer("Leave it", DOWN, DOWN, DOWN, ENTER);
    await wizard.answer("Set a field?", ENTER);
    await wizard.answer("Format", DOWN, ENTER);
    await wizard.answer("items.json", ENTER);
    const { status, screen } = await wizard.ended;
    const written = readFileSync(join(cwd, "items.json"), "utf8");
    expect([status, ...JSON.parse(written).map(({ rarity, subtype }) => `${rarity} ${subtype}`)]).toEqual([
      0,
      "rare axe",
      "rare axe",
    ]);
    const command = /pcg (generate .*) --out items.json/.exec(screen)[1];
    expect((await pcg(command)).stdout).toBe(written);
  });
});
