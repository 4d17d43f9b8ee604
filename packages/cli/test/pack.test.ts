import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pcg, scratch } from "../../../test/support/cli";

test("pcg pack new gives a pack that --pack uses, until pcg pack check finds a problem in it", async () => {
  const where = { cwd: scratch() };
  expect(await pcg("pack new salt", where)).toMatchObject({ status: 0, stderr: expect.stringContaining("pack.yaml") });
  const fields = JSON.parse((await pcg("fields items --json --pack salt", where)).stdout);
  expect(fields.find(({ path }) => path === "subtype").options).toContain("boat_hook");
  const made = await pcg("generate --pack salt items gaff --seed 1", where);
  expect([JSON.parse(made.stdout)[0].subtype, made.status]).toEqual(["boat_hook", 0]);

  appendFileSync(join(where.cwd, "salt/characters.yaml"), "      when: { guild: fisher }\n");
  const checked = await pcg("pack check salt --json", where);
  expect([checked.status, JSON.parse(checked.stdout).problems[0]]).toMatchObject([
    1,
    { code: "unknown_fact", file: "salt/characters.yaml", line: 7 },
  ]);
  expect(await pcg("generate items --pack salt", where)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("salt/characters.yaml, line 7"),
  });
  expect((await pcg("pack check pepper", where)).status).toBe(2);
});
