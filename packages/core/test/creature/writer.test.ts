import { writerSuite } from "../../../../test/support/kind-suite";

writerSuite("creature", {
  narrow: [{ tier: "normal" }],
  reach: ["horror", "modern", "post_apocalyptic"].map((genre) => ({ config: { genre } })),
  given: [{ name: "Gloomfang" }, { name: "Cave Troll", stats: { health: 80 } }],
});
