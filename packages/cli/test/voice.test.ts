import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pcg, scratch } from "../../../test/support/cli";
import {
  decode,
  espeak,
  expectSpeech,
  ffmpeg,
  serve,
  standInElevenLabs,
  standInKokoro,
} from "../../../test/support/speech";
import { describeWith } from "../../../test/support/tools";

function workplace(env = { PCG_VOICE: "espeak" }) {
  const cwd = scratch();
  return {
    cwd,
    run: (args, input) => pcg(args, { cwd, input, env: { PCG_CACHE_DIR: join(cwd, "cache"), ...env } }),
    read: (file) => readFileSync(join(cwd, file)),
    list: (folder) => readdirSync(join(cwd, folder)).sort(),
  };
}

describeWith([espeak, ffmpeg], "pcg voice", () => {
  test("designs three previews, and speaks one line, many, or all in one file", async () => {
    const { run, read, list } = workplace();
    const designed = await run(["voice", "design", "a raspy, deep old man", "--text", "Yes?", "--out", "v"]);
    expect(designed).toMatchObject({
      status: 0,
      stdout: "",
      stderr: expect.stringContaining('could not honour "raspy"'),
    });
    expect(list("v")).toEqual([1, 2, 3].flatMap((n) => [`preview-${n}.json`, `preview-${n}.mp3`]));
    const first = read("v/preview-1.json");
    await run(["voice", "design", "a bright young girl", "--text", "Yes?", "--out", "v"]);
    expect([list("v").length, read("v/preview-1.json")]).toEqual([12, first]);

    const speak = (rest, input) => run(`voice speak --voice v/preview-1.json ${rest}`, input);
    await speak("--lines - --out lines", "\uFEFFThe bridge is out.\r\n\r\nGo round.\r\n");
    const [one, two] = list("lines").map((name) => decode(read(`lines/${name}`), "wav").seconds);
    await speak("The bridge is out. --out one.MP3");
    expectSpeech(read("one.MP3"), "mp3", one);
    await speak("--lines - --merge --out all.wav", "The bridge is out.\nGo round.");
    expectSpeech(read("all.wav"), "wav", one + 0.5 + two);
    for (const [rest, message] of [
      ["--lines - --out a.wav", "pass --merge"],
      ["Hi --out a.ogg", "mp3 or wav"],
      ["--out a.wav", "Please enter some dialogue text."],
    ])
      expect(await speak(rest, "One.\nTwo.")).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test("designs for a saved character, and speaks all their dialogue", async () => {
    const { cwd, run, read, list } = workplace();
    await run("generate characters -n 2 --seed 3 --out cast.json");
    const [, character] = JSON.parse(read("cast.json"));
    expect(await run("voice design --from cast.json --out v")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--id"),
    });
    await run(["voice", "design", "--from", "cast.json", "--id", character.name, "--text", "Yes?", "--out", "v"]);
    await run("voice speak --voice v/preview-2.json --from cast.json --out lines");
    expect(list("lines")).toEqual(
      character.dialogue_sets.flatMap(({ type, lines }) => lines.map((_, i) => `${type}_${i + 1}.wav`)).sort(),
    );
    writeFileSync(join(cwd, "bad.json"), String(read("v/preview-2.json")).replace(/"speed": [\d.]+/, '"speed": 9'));
    expect((await run("voice speak Hi --voice bad.json --out a.wav")).stderr).toMatch(
      /bad\.json, line \d\d: speed is 9/,
    );
  });
});

test("without Kokoro, a design says what to do, and a cut set-up leaves it not set up", async () => {
  const hub = await serve((_, response) =>
    response.writeHead(200, { "content-length": 44 }).write("{", () => response.destroy()),
  );
  const { cwd, run } = workplace({ HF_ENDPOINT: hub });
  expect(await run("voice setup")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/about 756 MB[\s\S]*cut off/),
  });
  expect(await run("voice design a deep old man --out v")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("pcg voice setup"),
  });
  expect(existsSync(join(cwd, "v"))).toBe(false);
});

const kokoro = standInKokoro();

test("the command ends by itself after Kokoro's process has spoken", async () => {
  const { run, list } = workplace(kokoro.env);
  expect((await run("voice design a deep old man --out v")).status).toBe(0);
  expect(list("v")).toHaveLength(6);
});

test("an ElevenLabs voice takes one slot, which its file remembers until it is released", async () => {
  const service = await standInElevenLabs();
  const { run } = workplace(service.env);
  await run("voice design An old sea captain, hoarse from shouting --out v");
  for (const line of ["Ahoy.", "Avast."])
    expect((await run(`voice speak ${line} --voice v/preview-1.json --out a.wav`)).status).toBe(0);
  expect(service.calls.filter(({ path }) => path === "/v1/text-to-voice")).toHaveLength(1);
  await run("voice release v/preview-1.json");
  expect(service.slots.size).toBe(0);
});
