export const TONES = ["grim", "heroic", "wry", "cosy"] as const;
export type Tone = (typeof TONES)[number];

export const TONE_ALIASES: Readonly<Record<string, Tone>> = { cozy: "cosy" };
