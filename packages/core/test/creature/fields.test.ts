import { fieldEffects } from "../../../../test/support/kind-suite";

const quantity = 40;

fieldEffects("creature", {
  family: { to: "wolf", quantity, raises: ({ family }) => family === "wolf" },
  level: { from: 2, to: 30, quantity, raises: ({ stats }) => stats.health },
  tier: { from: "minion", to: "boss", quantity, with: { level: 10 }, raises: ({ stats }) => stats.health },
  habitat: { from: "desert", to: "sea", quantity, raises: ({ body }) => body === "finned" },
  size: { from: "tiny", to: "huge", quantity, raises: ({ size }) => size === "huge" },
  genre: { from: "fantasy", to: "scifi", quantity, raises: ({ body }) => body === "machine" },
});
