import { formatNames, generatorOf, KINDS, resourceKinds } from "@pcg-forge/core";
import { fromKinds, type Plan, type PlanCode } from "@pcg-forge/sdk/api";

/** Every generator is in every plan. A kind with routes of its own, as voices have, is for those who pay. */
export const plans: () => Readonly<Record<PlanCode, Plan>> = fromKinds(() => ({
  hobbyist: {
    code: "hobbyist",
    name: "Hobbyist",
    price_monthly: 0,
    price_yearly: 0,
    generations_limit: 15,
    active_projects_limit: 1,
    team_members_limit: 1,
    storage_limit: 0,
    modules: KINDS.map((kind) => generatorOf(kind).module),
    export_formats: formatNames().filter((format) => !["unity", "unreal", "godot"].includes(format)),
    api_access: false,
    features: [
      "15 generations/month",
      `${KINDS.length} core modules`,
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
    modules: Object.values(resourceKinds).map(({ module }) => module),
    export_formats: formatNames(),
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
}));
