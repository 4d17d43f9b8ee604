import { clsx } from "clsx";
import { AudioLines, type LucideIcon, Pause, Play } from "lucide-react";
import { useEffect, useState } from "react";
import { infoOf } from "../../app/kinds";
import { IconButton } from "../../ui/button";
import { prefersStillness } from "./motion";

interface Stop {
  module: string;
  icon: LucideIcon;
  pitch: string;
  typed: string;
  title: string;
  facts: readonly string[];
  text: string;
  aside: string;
}

const ADVANCE_MS = 4000;

// Fixed samples, so that the page loads no generator until the demo is used.
const STOPS: readonly Stop[] = [
  {
    ...infoOf("item"),
    pitch: "Loot whose stats and price fit its level.",
    typed: "a rare frost spear, level 12",
    title: "Hallvor's Spear",
    facts: ["Rare", "14 damage", "On use: 39 ice damage", "854 gold"],
    text: "This cold iron spear has a bog oak shaft, and is forgiving in a beginner's hands. Water left beside it has a skin of ice by morning.",
    aside:
      "A ferry guard named Hallvor Springby carried a lame stranger the last seven miles into Hawfield. The stranger, who turned out to be a famous priest, blessed the first thing that came to hand.",
  },
  {
    ...infoOf("quest"),
    pitch: "Quests whose steps follow from a motive.",
    typed: "a rescue in the wilderness",
    title: "No Visitors",
    facts: ["Escort", "Difficulty 3/10", "25 min", "590 gold"],
    text: "Dimrun gave everything to the commune run by the cult leader Tephreus Emberhurst, and seemed content. Now Connwyn Emberley the cobbler has had a note from her daughter, hidden in a jar of the commune's honey.",
    aside: "Connwyn has pawned a clock so as to offer 590 gold.",
  },
  {
    ...infoOf("character"),
    pitch: "People with a want, an obstacle and a past.",
    typed: "a gruff dwarf merchant",
    title: "Norur Truefist",
    facts: ["Level 10", "Moneychanger", "Brave", "Greedy"],
    text: "The youngest of nine in a one-room house, Norur was fostered out to pay the rent and has been passing as well-born ever since. Fourteen years ago an old neighbor, Dagar Frostbeard, recognized him at a dinner.",
    aside:
      "Norur wants to be so rich that it will not matter who knows. Dagar's price for silence rises in step with his income.",
  },
  {
    ...infoOf("name"),
    pitch: "Names that mean something, in many styles.",
    typed: "a fierce celtic female",
    title: "Coedanwy Tirowen",
    facts: ["KOY-dan-wee TEE-roh-wen", "Forest, of the earth line"],
    text: "Invented in the Celtic style. Coedanwy joins coed (forest) and the ending -anwy. Tirowen joins tir (earth) and owen (line).",
    aside: "A prophecy names Coedanwy Tirowen, but the priest who copied it was known for his spelling mistakes.",
  },
  {
    module: "VoiceBox",
    icon: AudioLines,
    pitch: "A voice for each character, a clip for each line.",
    typed: "an old man, deep and slow",
    title: "Three voices to choose from",
    facts: ["Previews", "Dialogue", "MP3"],
    text: "Describe a voice, listen to three previews and keep the one that fits. Then give it the character's lines, and download a clip for each.",
    aside: "Hear a scene read aloud before anyone books a booth.",
  },
];

/** The modules in turn. It waits while it is pointed at, and stops once the visitor picks one. */
export function Tour() {
  const [at, setAt] = useState(0);
  const [isPlaying, setPlaying] = useState(() => !prefersStillness());
  const [isPointedAt, setPointedAt] = useState(false);
  useEffect(() => {
    if (!isPlaying || isPointedAt) return;
    const timer = setInterval(() => setAt((now) => (now + 1) % STOPS.length), ADVANCE_MS);
    return () => clearInterval(timer);
  }, [isPlaying, isPointedAt]);

  function pick(index: number): void {
    setAt(index);
    setPlaying(false);
  }

  return (
    <div className="grid gap-4 md:grid-cols-[2fr_3fr]">
      <div className="flex flex-wrap gap-2 md:grid">
        {STOPS.map(({ module, icon: Icon, pitch }, index) => (
          <button
            key={module}
            type="button"
            aria-pressed={index === at}
            onClick={() => pick(index)}
            className="group flex items-center gap-2 rounded-xl border px-3 py-2 text-left transition-colors hover:bg-panel aria-pressed:border-ember/50 aria-pressed:bg-ember/8 md:gap-4 md:px-4 md:py-3"
          >
            <Icon className="text-dim group-aria-pressed:text-ember md:size-5!" />
            <span>
              <span className="block font-semibold">{module}</span>
              <span className="text-dim max-md:hidden">{pitch}</span>
            </span>
          </button>
        ))}
      </div>
      <div className="panel relative grid">
        {/* All share one cell, so that the page keeps its height as they change. */}
        {STOPS.map(({ module, typed, title, facts, text, aside }, index) => (
          <figure
            key={module}
            onPointerEnter={() => setPointedAt(true)}
            onPointerLeave={() => setPointedAt(false)}
            className={clsx("col-start-1 row-start-1 flex flex-col", index !== at && "invisible")}
          >
            <figcaption className="border-b py-3 pr-12 pl-5 font-mono text-xs text-soft">
              <span className="text-ember">›</span> {typed}
            </figcaption>
            <div className="my-auto space-y-4 p-5 sm:p-7">
              <p className="heading text-2xl sm:text-3xl">{title}</p>
              <ul className="flex flex-wrap gap-1.5">
                {facts.map((fact) => (
                  <li key={fact} className="rounded-md border bg-pit px-2 py-1 text-xs text-soft">
                    {fact}
                  </li>
                ))}
              </ul>
              <p className="text-[0.9375rem] text-soft">{text}</p>
              <p className="border-l-2 border-ember/50 pl-3 font-display text-base text-glow italic">{aside}</p>
            </div>
          </figure>
        ))}
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? "Pause the tour" : "Play the tour"}
          onClick={() => setPlaying(!isPlaying)}
          className="absolute top-1 right-2"
        />
      </div>
    </div>
  );
}
