// The real Kokoro, heard by Whisper. Run `pcg voice setup` first. Whisper's model, 150 MB, is fetched on the first run.
import { createForge, designVoices } from "../dist/index.js";
import { createVoiceBox } from "../dist/node.js";
import { errorsIn, namesIn, openWhisper, WHISPER } from "./support/hearing.js";
import { pitchOf } from "./support/pitch.js";

const LINES = 20;
const ENDING = "Now go home, and lock the door behind you.";
const percent = (tallies) => (100 * sum(tallies, "errors")) / sum(tallies, "words");
const sum = (all, field) => all.reduce((total, one) => total + one[field], 0);

const voiceOf = (source) => designVoices({ source, engine: "kokoro", seed: source.id }).voices[0];

async function timed(work) {
  const start = performance.now();
  const clip = await work();
  return { clip, duration: clip.duration, seconds: (performance.now() - start) / 1000 };
}

async function hearLines(box, hear, characters) {
  const heard = [];
  for (const [i, character] of characters.entries()) {
    const lines = character.dialogue_sets.flatMap((set) => set.lines);
    const [text, voice] = [lines[i % lines.length], voiceOf(character)];
    const { clip, ...time } = await timed(() => box.speak(voice, text));
    const words = await hear(clip.samples());
    console.error(`${text}\n  ${words}`);
    heard.push({ ...time, aside: errorsIn(text, words, namesIn(text, character.name)), all: errorsIn(text, words) });
  }
  return heard;
}

/** Whisper takes 30 seconds at a time, so the clip is cut in its pauses. */
async function hearLong(hear, samples) {
  const [second, parts] = [24_000, []];
  for (let from = 0; from < samples.length; ) {
    const noiseAt = (at) => samples.subarray(at - 1200, at + 1200).reduce((total, sample) => total + sample ** 2, 0);
    const places = Array.from({ length: 200 }, (_, i) => from + 15 * second + i * 1200);
    const to = samples.length - from < 28 * second ? samples.length : places.sort((a, b) => noiseAt(a) - noiseAt(b))[0];
    parts.push(await hear(samples.subarray(from, to)));
    from = to;
  }
  return parts.join(" ");
}

function longLine(characters) {
  const story = characters.map(({ background_story }) => background_story.replace(/\s+/g, " ")).join(" ");
  const room = 1000 - ENDING.length - 1;
  const start = story.slice(0, story.lastIndexOf(" ", room - 1)).replace(/\P{L}+$/u, "");
  return `${start.padEnd(room, ".")} ${ENDING}`;
}

export default async function voice() {
  const box = createVoiceBox({ engine: "kokoro", cache: false });
  const { problem } = await box.status();
  if (problem) throw problem;
  const hear = await openWhisper();
  const { resources } = await createForge().generate("characters", { seed: "voice", config: { quantity: LINES } });
  const heard = await hearLines(box, hear, resources);
  const [aside, all] = ["aside", "all"].map((which) => heard.map((line) => line[which]));

  const [text, narrator] = [longLine(resources), voiceOf(resources[0])];
  const long = await timed(() => box.speak(narrator, text));
  const words = await hearLong(hear, long.clip.samples());
  console.error(`${text}\n  ${words}`);
  const longRate = percent([errorsIn(text, words, namesIn(text, resources.map(({ name }) => name).join(" ")))]);
  const isEnded = /lock the door behind you\W*$/i.test(words);

  const pitches = [];
  for (const voice_description of ["a deep old man", "a bright young girl"]) {
    const { previews } = await box.design({ voice_description, seed: 1 });
    pitches.push(previews.map(({ clip }) => Math.round(pitchOf(clip.samples()))));
  }
  box.close();
  const speed = (timings) => (sum(timings, "duration") / sum(timings, "seconds")).toFixed(2);
  return [
    {
      measure: `Word error rate of ${WHISPER} on ${LINES} generated lines, each in its character's voice, names aside`,
      value: `${percent(aside).toFixed(1)}% of ${sum(aside, "words")} words (${percent(all).toFixed(1)}% with names)`,
      target: "≤ 15%",
      met: percent(aside) <= 15,
    },
    {
      measure: `A line of ${text.length} characters`,
      value: `${long.duration.toFixed(0)} s, last words ${isEnded ? "heard" : "not heard"}, ${longRate.toFixed(1)}% word errors`,
      target: "spoken to its end",
      met: isEnded && longRate <= 15,
    },
    {
      measure: 'Median pitch of the previews of "a deep old man", and of "a bright young girl"',
      value: pitches.map((three) => `${three.join(", ")} Hz`).join("; "),
      target: "the man's lower",
      met: Math.max(...pitches[0]) < Math.min(...pitches[1]),
    },
    {
      measure: "Seconds of speech for each second of work",
      value: `${speed(heard)} for the lines, ${speed([long])} for the long one`,
    },
  ];
}
