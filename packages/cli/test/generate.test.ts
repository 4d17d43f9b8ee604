import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { argumentsOf, generators, KINDS, shellLine } from "@pcg-forge/core";
import { describe, expect, test } from "vitest";
import { cleanEnv, PCG, pcg, scratch } from "../../../test/support/cli";
import { forge, make } from "../../../test/support/kind-suite";

const json = async (args, options) => {
  const { status, stdout, stderr } = await pcg(args, options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
};
const shell = (line) => promisify(execFile)("bash", ["-o", "pipefail", "-c", line], { env: cleanEnv() });

function folderWith(files) {
  const cwd = scratch();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return cwd;
}

describe("pcg generate", () => {
  test.each(KINDS)("gives the SDK's %ss, in any time zone and locale", async (kind) => {
    const env = { TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8" };
    const { resources, related } = await forge.generate(kind, { seed: 1, config: { quantity: 3 } });
    expect(await json(`generate ${kind} -n 3 --seed 1`, { env })).toEqual([...resources, ...related]);
  });

  test("reports the seed that it chose, and that seed gives the same bytes", async () => {
    const first = await pcg("generate quests");
    expect((await pcg(`generate quests --seed ${/--seed (\d+)/.exec(first.stderr)[1]}`)).stdout).toBe(first.stdout);
  });

  test("flags, their other spellings and --set reach the result, and override a file", async () => {
    const cwd = folderWith({ "c.yaml": "rarity: bogus value\nlevel_requirement: 500\ncondition: Worn\nseed: 4\n" });
    const args =
      "generate items --config c.yaml --rarity EPIC --level-requirement 9 --set custom_stats.zeal=3 --custom_stats vim=2 --stats.damage=2d6+3";
    const [item] = await json(args, { cwd });
    expect(item).toMatchObject({
      rarity: "epic",
      level_requirement: 9,
      condition: "worn",
      stats: { zeal: 3, vim: 2, damage: "2d6+3" },
    });
    expect(await json(args, { cwd })).toEqual([item]);
  });

  test("--vary spreads a batch", async () => {
    const items = await json(
      "generate items -n 20 --vary level_requirement=1..20 --vary rarity=rare:1,epic:0 --vary condition=worn,good",
    );
    expect(items.map((item) => item.level_requirement).sort((a, b) => a - b)).toEqual(
      Array.from({ length: 20 }, (_, i) => i + 1),
    );
    expect(new Set(items.map((item) => item.rarity))).toEqual(new Set(["rare"]));
    expect(items.filter((item) => item.condition === "worn")).toHaveLength(10);
  });

  test("says what it made of free text", async () => {
    const { stdout, stderr } = await pcg(["generate", "items", "a cursed frost axe, level 12, zorbled"]);
    expect(JSON.parse(stdout)[0]).toMatchObject({ subtype: "axe", level_requirement: 12 });
    expect(stderr).toMatch(/Understood .*"level 12" as level_requirement 12[\s\S]*did not understand "zorbled"/);
  });

  test("--cast-out gives the cast its side of each new relationship", async () => {
    const cwd = folderWith({ "folk.json": JSON.stringify(await make("character", { quantity: 3 })) });
    const command = "generate characters --cast folk.json --seed 2";
    expect((await pcg(command, { cwd })).stderr).toContain("--cast-out");
    const [{ id, relationships }] = await json(`${command} --cast-out known.json`, { cwd });
    const { character_id } = relationships.find((one) => one.character_id);
    const known = JSON.parse(readFileSync(join(cwd, "known.json"), "utf8")).find((one) => one.id === character_id);
    expect(known.relationships.at(-1)).toMatchObject({ character_id: id, mirrored: true });
  });

  test("--cast links quests to saved characters", async () => {
    const cwd = scratch();
    await pcg("generate characters -n 3 --out folk.json", { cwd });
    const ids = JSON.parse(readFileSync(join(cwd, "folk.json"), "utf8")).map(({ id }) => id);
    expect(ids).toContain((await json("generate quests --cast folk.json --seed 1", { cwd }))[0].npcs[0].character_id);
  });

  test("--out takes its format from the extension, and export gives the same file", async () => {
    const cwd = scratch();
    expect((await pcg("generate items -n 2 --seed 1 --out deep/loot.gd", { cwd })).stderr).toContain(
      "Wrote deep/loot.gd",
    );
    const saved = await pcg("generate items -n 2 --seed 1 --format jsonl");
    await pcg("export - --out loot.gd", { cwd, input: saved.stdout });
    expect(readFileSync(join(cwd, "loot.gd"), "utf8")).toContain("extends Resource");
    expect(readFileSync(join(cwd, "loot.gd"), "utf8")).toBe(readFileSync(join(cwd, "deep/loot.gd"), "utf8"));
  });

  test("a config's export fields are followed", async () => {
    const cwd = scratch();
    await pcg("generate items -n 2 --export_format.batch_export --export_format.include_lore false --out out/", {
      cwd,
    });
    const files = readdirSync(join(cwd, "out"));
    expect(files).toHaveLength(3);
    for (const file of files) expect(readFileSync(join(cwd, "out", file), "utf8")).not.toContain('"lore"');
  });

  test("| head ends quietly", async () => {
    const { stdout, stderr } = await shell(
      `node ${shellLine([PCG])} generate names -n 1000000 --seed 1 --format jsonl | head -n 1`,
    );
    expect([JSON.parse(stdout).kind, stderr]).toEqual(["name", ""]);
  });

  test("free text in a printed command has the only quotes that Windows' command prompt knows", () => {
    expect(shellLine(["pcg", "grandma's teapot"])).toBe(`pcg "grandma's teapot"`);
  });

  test("a request written as a shell command gives the same resources", async () => {
    const config = {
      quantity: 3,
      user_defined_attributes: { note: "it's $(a), b=c", flag: true },
      market_value_range: [5, 90],
      restrictions: ["mage", "monk"],
    };
    const request = {
      text: "an `axe`",
      seed: "a b",
      vary: { level_requirement: { from: 2, to: 4 }, rarity: { rare: 2, epic: 1 } },
    };
    const { stdout } = await shell(shellLine(["node", PCG, ...argumentsOf("item", { ...request, config })]));
    expect(JSON.parse(stdout)).toEqual(await make("items", config, request));
  });

  test.each(KINDS)("--help and pcg fields list every %s field, with examples", async (kind) => {
    const paths = Object.keys(generators[kind].fields);
    const [help, fields] = await Promise.all([pcg(`generate ${kind} --help`), pcg(`fields ${kind}`)]);
    expect(help.stdout).toContain("Examples:");
    expect(
      paths.filter((path) => !help.stdout.includes(`--${path} `) || !fields.stdout.includes(`--${path}\n`)),
    ).toEqual([]);
    expect((await json(`fields ${kind} --json`)).map(({ path }) => path)).toEqual(paths);
  });
});

describe("a config file, as people save it", () => {
  const text =
    '{\r\n  // Boss loot\r\n  "Rarity": "Epic", /* not rare */\r\n  "item type": "Quest Item",\r\n  "quantity": "2",\r\n}\r\n';
  const yaml = "# Boss loot\r\nrarity: EPIC\r\nitem_type: quest-item\r\nquantity: 2\r\n";
  test.each([
    ["JSON with a BOM, comments and a trailing comma", "c.json", `\ufeff${text}`],
    ["JSON in UTF-16", "c.json", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["YAML in big-endian UTF-16", "c.yml", Buffer.from(`\ufeff${yaml}`, "utf16le").swap16()],
    ["YAML with no extension", "config", yaml],
    ["YAML on standard input", "-", yaml],
  ])("%s", async (_, name, content) => {
    const options = name === "-" ? { input: content } : { cwd: folderWith({ [name]: content }) };
    expect(await json(`generate items --seed 1 --config ${name}`, options)).toEqual(
      await make("items", { rarity: "epic", item_type: "quest_item", quantity: 2 }),
    );
  });
});

describe("bad input gives one message with the fix, and status 2", () => {
  const files = {
    "typo.yaml": "quantity: 2\nraritty: epic\n",
    "range.json": '{\n  "quantity": 1,\n  "level_requirement": 500\n}',
    "broken.json": '{\n  "rarity": "epic"\n  "quantity": 2\n}',
    "chat.json": '```json\n{ "rarity": "epic" }\n```\n',
    "web.yaml": "quantity: 2\nrarity:\u00a0epic\n",
    "deep.json": "[".repeat(100_000),
    "huge.yaml": "# padding\n".repeat(500_000),
    "binary.json": Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 8, 0]),
    "list.json": "[1, 2]",
    "impossible.json": '{"minLength": 2, "maxLength": 3, "phonetics": {"syllableCount": {"min": 6, "max": 6}}}',
    "setting.yaml": "places: [Cinderholt]\nfactions:\n  - name: the Wardens\n    seat: Cinderhold\n",
    "laughs.yaml": Array.from({ length: 12 }, (_, i) => `a${i}: &a${i} [${i ? `*a${i - 1}, `.repeat(9) : "x"}]`).join(
      "\n",
    ),
  };
  test.each([
    ["generate itmes", /"itmes" is not a kind.*items/],
    ["generate", /missing required argument 'kind'/],
    ["genrate items", /Did you mean generate/],
    ["generate items --raritty epic", /Did you mean --rarity/],
    ["generate items --set raritty=epic", /no field "raritty".*rarity/],
    ["generate items --set rarity", /Write it as --set rarity=epic/],
    ["generate items -n 0", /quantity is "0", but it must be a whole number from 1 to/],
    ["generate items --format godto", /format is "godto".*godot/],
    ["generate items --writer gpt", /must be builtin or model/],
    ["generate items --rarity epic --vary rarity=rare,epic", /rarity and vary.rarity cannot both hold/],
    ["generate items --vary level_requirement=9..2", /the lower first/],
    ["generate items --dry-run", /--writer model/],
    ["generate items --config typo.yaml", /typo.yaml, line 2: There is no field "raritty".*rarity/],
    ["generate items --config range.json", /range.json, line 3: level_requirement is 500/],
    ["generate items --config broken.json", /broken.json, line 3: a comma is missing/],
    ["generate items --config chat.json", /chat.json, line 1: it is wrapped in a Markdown fence/],
    ["generate items --config web.yaml", /web.yaml, line 2: it has a no-break space/],
    ["generate items --config deep.json", /nests more than 32 levels/],
    ["generate items --config huge.yaml", /over the limit of 4 MB/],
    ["generate items --config binary.json", /not a text file/],
    ["generate items --config list.json", /A config holds fields such as/],
    ["generate items --config laughs.yaml", /aliases/],
    ["generate items --config missing.json", /Cannot read missing.json: there is no such file/],
    ["generate items --config folder", /it is a folder/],
    ["generate names --config impossible.json", /maxLength.*syllableCount|syllableCount.*maxLength/],
    ["generate items --setting setting.yaml", /setting.yaml, line 4: .*"Cinderhold".*Cinderholt/],
    ["generate items --out list.json/loot.json", /Cannot write list.json\/loot.json: part of its path is a file/],
    ["export list.json", /list.json/],
  ])("%s", async (args, message) => {
    const cwd = folderWith(files);
    mkdirSync(join(cwd, "folder"));
    const { status, stdout, stderr } = await pcg(args, { cwd });
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
    expect(stderr.match(/^Error/gm)).toHaveLength(1);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("a run that fails half-way leaves the earlier file as it was", async () => {
    const cwd = folderWith({ "names.jsonl": "earlier" });
    const tight =
      "--structure.format given_name --minLength 2 --maxLength 2 --phonetics.syllableCount.min 1 --phonetics.syllableCount.max 1";
    const { status, stderr } = await pcg(`generate names -n 100000 ${tight} --out names.jsonl --force`, { cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/Only \d+ different names were possible/)]);
    expect(readdirSync(cwd)).toEqual(["names.jsonl"]);
    expect(readFileSync(join(cwd, "names.jsonl"), "utf8")).toBe("earlier");
  });
});
