import { useState } from "react";
import { CopyButton } from "../../ui/copy";
import { Chips } from "../../ui/inputs";
import { Snippet } from "./snippet";

const SAMPLES = {
  JavaScript: (url: string) => `const response = await fetch("${url}/v1/generate", {
  method: "POST",
  headers: {
    "Content-Type": "application/json",
    Authorization: \`Bearer \${process.env.PCG_API_KEY}\`,
  },
  body: JSON.stringify({
    module: "lootcrafter",
    config: { rarity: "rare", quantity: 3 },
    export_format: "godot",
  }),
});
const reply = await response.json();
if (!response.ok) {
  throw new Error(\`PCG request failed: \${reply.error} (\${JSON.stringify(reply.details)})\`);
}
console.log(reply.data.items[0].name, reply.export.filename);`,
  curl: (url: string) => `curl "${url}/v1/generate" \\
  -H "Authorization: Bearer $PCG_API_KEY" \\
  -H "Content-Type: application/json" \\
  -d '{"module": "questweaver", "text": "an underwater puzzle", "seed": 7}'`,
  SDK: (url: string) => `import { createClient } from "pcg-forge";

const studio = createClient({ baseUrl: "${url}", apiKey: process.env.PCG_API_KEY });
const { resources } = await studio.generate("characters", {
  text: "a gruff dwarf merchant",
});
console.log(resources[0].name);`,
  VoiceBox: (url: string) => `curl "${url}/v1/generate" \\
  -H "Authorization: Bearer $PCG_API_KEY" \\
  -H "Content-Type: application/json" \\
  -d '{
    "module": "voicebox",
    "config": {
      "character_name": "Old Harrow",
      "voice_description": "An old man with a deep, slow and gravelly voice",
      "preview_text": "The ferry does not run after dark, traveler, and it has not since the winter that the river froze. Sit by the fire."
    }
  }'`,
  CLI: (url: string) => `pcg login "${url}"
pcg generate items -n 10 --vary level_requirement=1..20 --remote --format csv --out loot.csv`,
};

type Way = keyof typeof SAMPLES;

/** The first call to this server, in each of the ways to make it. */
export function Samples() {
  const [way, setWay] = useState<Way>("JavaScript");
  const code = SAMPLES[way](location.origin);
  const ways = Object.keys(SAMPLES) as Way[];
  return (
    <div className="space-y-3">
      <div className="flex items-start justify-between gap-2">
        <Chips label="Sample" options={ways.map((one) => [one, one])} value={way} onChange={setWay} />
        <CopyButton text={code} label="Copy sample" iconOnly />
      </div>
      <Snippet label={`${way} sample`} code={code} />
    </div>
  );
}
