export const TONES = ["grim", "heroic", "wry", "cosy"] as const;
export type Tone = (typeof TONES)[number];

export const TONE_ALIASES: Readonly<Record<string, Tone>> = {
  cozy: "cosy",
  wholesome: "cosy",
  heartwarming: "cosy",
  grimdark: "grim",
  gritty: "grim",
  bleak: "grim",
  funny: "wry",
  comedic: "wry",
  comedy: "wry",
  humorous: "wry",
  silly: "wry",
};
