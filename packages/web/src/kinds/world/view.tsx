import type { ResourceOf } from "@pcg-forge/core";
import { lazy } from "react";
import type { KindView } from "../../cards/kind-view";

export default {
  Stage: lazy(() => import("./stage")),
  isWide: true,
  wording: {
    generate: "Generate World",
    ready: "Ready to Build a World",
    working: "Raising mountains...",
    examples: ["a cold archipelago of whaling towns", "a small tropical island", "an arid inland country"],
  },
} satisfies KindView<ResourceOf<"world">>;
