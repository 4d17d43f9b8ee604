// Loaded when the demo is first used: it brings the generators and the cards with it.
import type { Kind, Meta, Resource } from "@pcg-forge/core";
import { Lock } from "lucide-react";
import { infoOf } from "../../app/kinds";
import { Card } from "../../cards/card";
import { Badge } from "../../ui/badge";
import { forge } from "../generator/local-forge";

export interface Forged {
  resource: Resource;
  meta: Meta;
}

/** A word that names a kind outright. In order, since "a name for a quest giver" is a name. */
const KIND_WORDS: readonly (readonly [Kind, RegExp])[] = [
  ["name", /\bnames?\b/i],
  ["character", /\b(characters?|npcs?|quest[ -]givers?)\b/i],
  ["item", /\b(items?|loot)\b/i],
  ["quest", /\b(quests?|missions?)\b/i],
];

/** On a tie, the earlier wins. */
const LIKELIEST: readonly Kind[] = ["character", "item", "quest", "name"];

async function forgeOne(kind: Kind, text: string): Promise<Forged> {
  const { resources, meta } = await forge.generate(kind, { text, config: { quantity: 1 } });
  return { resource: resources[0] as Resource, meta };
}

const wordsRead = ({ meta }: Forged): string[] => [...new Set(meta.interpreted?.understood.map(({ words }) => words))];

/** Without a kind, the generator that understands most of the text makes the result. */
export async function forgeFrom(text: string, chosen?: Kind): Promise<Forged> {
  const kind = chosen ?? KIND_WORDS.find(([, words]) => words.test(text))?.[0];
  if (kind) return forgeOne(kind, text);
  const tries = await Promise.allSettled(LIKELIEST.map((one) => forgeOne(one, text)));
  const made = tries.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
  const [best] = made.sort((a, b) => wordsRead(b).length - wordsRead(a).length);
  const failure = tries.find((outcome) => outcome.status === "rejected");
  // The generator that refused may be the only one that understood.
  if (failure && (!best || wordsRead(best).length < 2)) throw failure.reason;
  return best as Forged;
}

export function DemoResult(forged: Forged) {
  const { resource, meta } = forged;
  const { one, module } = infoOf(resource.kind);
  const read = wordsRead(forged);
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-1.5 text-xs text-dim">
        <Badge tone="ember">{one}</Badge>
        {module}
        {read.length > 0 && " understood"}
        {read.map((words) => (
          <Badge key={words}>{words}</Badge>
        ))}
      </div>
      <Card resource={resource} />
      {meta.warnings.map(({ message }) => (
        <p key={message} className="text-xs text-warn">
          {message}
        </p>
      ))}
      <p className="flex items-center justify-center gap-2 text-xs text-dim">
        <Lock className="size-3.5!" /> Demo result - export disabled
      </p>
    </div>
  );
}
