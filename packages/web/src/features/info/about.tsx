import { ArrowRight, Crosshair, FileCheck, HandHeart, Repeat, Scale, ServerCog } from "lucide-react";
import { LinkButton } from "../../ui/button";
import { InfoPage } from "../../ui/site";
import { type Point, Points } from "../landing/points";
import { Topic } from "./prose";

const VALUES: readonly Point[] = [
  [
    Crosshair,
    "Specific beats grand",
    "A boat hook reforged the winter the river froze tells a player more than a blade of immense power.",
  ],
  [
    Scale,
    "Rules before words",
    "Every number is decided by rules first. The prose describes those facts, and cannot change them.",
  ],
  [
    HandHeart,
    "Your work is yours",
    "Use what you generate in any game, free or sold, with no attribution and no revenue cap.",
  ],
  [
    FileCheck,
    "Nothing in silence",
    "A field that you set either changes the result or gives a warning. A failure is shown as one.",
  ],
  [
    Repeat,
    "Results that you can repeat",
    "With the built-in writer, a seed gives the same content on every machine with the same version.",
  ],
  [ServerCog, "No lock-in", "PCG Forge is MIT-licensed and runs on your own machine. Your data downloads as one file."],
];

export default function About() {
  return (
    <InfoPage title="About PCG Forge" lead="A content studio for indie developers, writers and game jams.">
      <Topic title="Our mission">
        <p>
          A small team should be able to fill a large world. PCG Forge makes the two hundred items, the townsfolk and
          the side quests, so that your own time goes to the parts that only you can write.
        </p>
      </Topic>
      <Topic title="The story">
        <p>
          Every game starts with a "Sword_01" and a "Guard 3", and too many ship with them. Random tables fill the gap
          with things that do not fit together. A chat model writes well enough, but forgets the level cap, and leaves
          you to paste its answers into an engine.
        </p>
        <p>
          PCG Forge splits the job in two. Rules decide every fact and number, and a writer then words them. The result
          is checked against what you asked for, and leaves as files that your engine loads.
        </p>
      </Topic>
      <section className="space-y-4">
        <h2 className="heading text-2xl">What we value</h2>
        <Points points={VALUES} />
      </section>
      <p className="text-center">
        <LinkButton to="/signup" variant="primary" size="large">
          Start Creating Free <ArrowRight />
        </LinkButton>
      </p>
    </InfoPage>
  );
}
