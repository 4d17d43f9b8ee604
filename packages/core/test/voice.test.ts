import {
  checkVoice,
  clipFilename,
  designVoices,
  pronunciationsOf,
  readVoiceDescription,
  utterancesOf,
} from "@pcg-forge/core";
import { createForge } from "@pcg-forge/sdk";
import { describe, expect, test } from "vitest";

const design = (voice_description, more = {}) =>
  designVoices({ voice_description, engine: "kokoro", seed: "1", ...more });
const generate = async (kind, quantity, request = {}) =>
  (await createForge({ env: {} }).generate(kind, { seed: 5, config: { quantity }, ...request })).resources;

describe("a description", () => {
  test.each([
    ["a deep old man", { gender: "male", age: "old", pitch: -2 }, []],
    ["A bright young girl", { gender: "female", age: "child", pitch: 1 }, []],
    ["a teenage boy, very fast-talking", { gender: "male", age: "teen", pace: 3 }, []],
    [
      "A 70-year-old woman, fairly low, from New England",
      { gender: "female", age: "old", pitch: -1, accent: "american" },
      [],
    ],
    ["a bright but low voice", { pitch: -2 }, ["bright"]],
    ["a woman, not too deep, never slow", { gender: "female" }, ["not too deep", "never slow"]],
    ["a high-born, old-fashioned lady", { gender: "female" }, ["high-born", "old-fashioned"]],
    ["a gravelly man who loves his gold", { gender: "male", pitch: -1 }, ["gravelly", "loves", "gold"]],
    ["an even pace, and quick to give way", { pace: 0 }, ["quick to give way"]],
    ["constructor __proto__", {}, ["constructor", "proto"]],
  ])("%s", (text, traits, unread) => {
    const reading = readVoiceDescription(text);
    expect([reading.traits, reading.unread]).toEqual([traits, unread]);
  });

  test("of a generated character gives its gender, an age, a pitch and a pace", async () => {
    for (const character of await generate("characters", 60)) {
      const { traits } = readVoiceDescription(character.voice_description_prompt);
      const gender = ["male", "female"].includes(character.gender) ? character.gender : "neutral";
      const graded = expect.any(Number);
      expect(traits, character.voice_description_prompt).toMatchObject({
        gender,
        age: expect.any(String),
        pitch: graded,
        pace: graded,
      });
    }
  });

  test("names the accent that an engine lacks", () => {
    const text = "An old woman with a Glasgow accent";
    expect(design(text)).toMatchObject({ unhonoured: ["Glasgow"], voices: Array(3).fill({ accent: "en-gb" }) });
    expect(design(text, { engine: "espeak" })).toMatchObject({
      warnings: [],
      voices: Array(3).fill({ accent: "en-gb-scotland" }),
    });
  });
});

describe("a design", () => {
  test("is three valid voices with three lead speakers, for every mix of traits", () => {
    for (const engine of ["kokoro", "espeak"])
      for (const gender of ["male", "female", "androgynous", ""])
        for (const age of ["child", "teenage", "young", "adult", "old"])
          for (const rest of [
            "very deep, very slow, British",
            "very high, very fast, American",
            "of medium pitch, Caribbean",
          ]) {
            const { voices } = design(`${gender} ${age}, ${rest}`, { engine });
            expect(new Set(voices.map((voice) => checkVoice(voice).speakers[0].name)).size).toBe(3);
          }
  });

  test("follows from its seed", () => {
    expect(design("a deep old man")).toEqual(design("a deep old man"));
    expect(design("a deep old man", { seed: "2" }).voices).not.toEqual(design("a deep old man").voices);
  });

  test.each([
    [{ voice_description: " " }, "Please provide both voice description and preview text"],
    [{ preview_text: "" }, "Please provide both voice description and preview text"],
    [{ voice_description: "short" }, "20 to 1000 characters"],
    [{ engine: "elevenlabs" }, "20 to 1000 characters"],
    [{ preview_text: "你好" }, 'cannot read "你好"'],
    [{ preview_text: "..." }, "no words"],
    [{ preview_txt: "Hi" }, "preview_text"],
  ])("refuses %j", (request, message) => expect(() => design("a deep old man", request)).toThrow(message));
});

test.each([
  [{ speakers: [{ name: "../../x", weight: 1 }] }, "has no speaker"],
  [{ speakers: [] }, "takes 1 to 8"],
  [{ speakers: [{ name: "af_heart" }] }, "above 0"],
  [{ accent: "-w out" }, "en-us and en-gb"],
  [{ speed: 0 }, "from 0.5 to 2"],
  [{ engine: "kokoru" }, "kokoro"],
  [{ engine: "elevenlabs", elevenlabs_voice_id: ".." }, "letters and digits"],
  [{ pronunciations: [{ word: "Eimar", guide: "]]ay" }] }, "Respell it"],
  [{ kind: "item" }, "not one voice"],
])("an edited voice is refused for %j", (changes, message) => {
  expect(() => checkVoice({ ...design("a deep old man").voices[0], ...changes })).toThrow(message);
});

test("a voice's kind and engine are read in any case", () => {
  const [voice] = design("a deep old man").voices;
  expect(checkVoice({ ...voice, kind: " Voice", engine: "KOKORO" })).toEqual(voice);
});

describe("a pronunciation guide", () => {
  test("gives a name's sounds and stress, and leaves other words alone", () => {
    const name = {
      name: "Jarl Eimar ibn Jordvik the Bold",
      given_name: "Eimar",
      family_name: "Jordvik",
      pronunciation_guide: "AY-mar ibn yord-VIK",
    };
    expect(utterancesOf("Eimar, of Jordvik's line. Eimars?", pronunciationsOf(name))).toMatchObject([
      { text: "Eimar", ipa: "ˈeɪmæɹ" },
      { text: ", of " },
      { text: "Jordvik's", ipa: "jɔɹdvˈɪks" },
      { text: " line. Eimars?" },
    ]);
    expect(pronunciationsOf({ name: "Stonebrook", pronunciation_guide: "STONE-brook" })).toEqual([]);
  });

  test("is paired with the right word of each generated name", async () => {
    for (const culture of ["nordic", "japanese", "arabic", "celtic"]) {
      const names = await generate("names", 40, { text: `${culture} names` });
      const paired = names.filter((name) => pronunciationsOf(name).length > 0);
      expect(paired.length).toBeGreaterThan(35);
      for (const { word, guide } of paired.flatMap(pronunciationsOf))
        expect(Math.abs(word.length - guide.replace(/[-h]/gi, "").length), `${word} ${guide}`).toBeLessThan(6);
    }
  });
});

test("a download is named after the character and the line's first 20 characters", () => {
  expect(clipFilename("Þóra/../Ó", 'Halt! Who "goes" there, at night?', "mp3")).toBe("Þóra_Ó_Halt_Who_goes_the.mp3");
});
