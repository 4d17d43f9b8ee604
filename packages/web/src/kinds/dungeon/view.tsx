import type { ResourceOf } from "@pcg-forge/core";
import { lazy } from "react";
import type { KindView } from "../../cards/kind-view";

export default {
  Stage: lazy(() => import("./stage")),
  isWide: true,
  wording: {
    generate: "Generate Dungeon",
    ready: "Ready to Dig a Dungeon",
    working: "Hanging doors...",
    examples: ["a flooded crypt, three floors, level 8", "a collapsed mine, 4 locks", "a sewer, level 2"],
  },
} satisfies KindView<ResourceOf<"dungeon">>;
