import { expect } from "vitest";
import { batchProperties } from "../../../../test/support/kind-suite";

batchProperties("creature", {
  holds(creature, config) {
    for (const field of ["level", "tier", "size"])
      if (config[field] !== undefined && config[field] !== "any") expect(creature[field]).toBe(config[field]);
    expect(creature.phases).toHaveLength(creature.tier === "boss" ? 2 : 0);
    expect(creature.weaknesses.filter((one) => creature.resistances.includes(one))).toEqual([]);
  },
});
