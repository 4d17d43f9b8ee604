import type { ExportFormat } from "../fields/common";

export const PLAN_CODES = ["hobbyist", "indie"] as const;
export type PlanCode = (typeof PLAN_CODES)[number];

export const BILLING_INTERVALS = ["month", "year"] as const;
export type BillingInterval = (typeof BILLING_INTERVALS)[number];

export interface Plan {
  code: PlanCode;
  name: string;
  /** In US dollars. */
  price_monthly: number;
  price_yearly: number;
  /** Requests in a UTC month, from the studio and with keys together. */
  generations_limit: number;
  active_projects_limit: number;
  /** For each project, with its owner and its pending invitations. */
  team_members_limit: number;
  /** Bytes of audio. */
  storage_limit: number;
  modules: string[];
  export_formats: ExportFormat[];
  api_access: boolean;
  features: string[];
}

export const PLANS: Readonly<Record<PlanCode, Plan>> = {
  hobbyist: {
    code: "hobbyist",
    name: "Hobbyist",
    price_monthly: 0,
    price_yearly: 0,
    generations_limit: 15,
    active_projects_limit: 1,
    team_members_limit: 1,
    storage_limit: 0,
    modules: ["nameforge", "lootcrafter", "questweaver", "characterforge"],
    export_formats: ["json", "jsonl", "csv"],
    api_access: false,
    features: [
      "15 generations/month",
      "4 core modules",
      "1 active project",
      "JSON and CSV export",
      "Community support",
      "Full commercial use",
    ],
  },
  indie: {
    code: "indie",
    name: "Indie",
    price_monthly: 19,
    price_yearly: 190,
    generations_limit: 3000,
    active_projects_limit: 5,
    team_members_limit: 3,
    storage_limit: 1_073_741_824,
    modules: ["nameforge", "lootcrafter", "questweaver", "characterforge", "voicebox"],
    export_formats: ["json", "jsonl", "csv", "unity", "unreal", "godot"],
    api_access: true,
    features: [
      "3,000 generations/month",
      "All modules, with VoiceBox",
      "5 active projects",
      "Unity, Unreal and Godot export",
      "API access",
      "Up to 3 team members",
      "1 GB storage",
      "Email support",
      "Full commercial use",
    ],
  },
};
