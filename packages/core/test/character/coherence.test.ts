import { beforeAll, describe, expect, test } from "vitest";
import { make } from "../../../../test/support/kind-suite";

describe("a drawn character hangs together", () => {
  let characters;
  beforeAll(async () => {
    characters = await make("character", { quantity: 600 });
  });
  const those = (isOne) => {
    const found = characters.filter(isOne);
    expect(found.length).toBeGreaterThan(0);
    return found;
  };

  test("a noble who lives as a commoner has the fall explained", async () => {
    const fallen = (await make("character", { background: "noble", quantity: 200 })).filter(
      ({ background, social_class, backstory_element }) =>
        background === "noble" && social_class === "commoner" && backstory_element !== "noble_birth",
    );
    expect(fallen.length).toBeGreaterThan(20);
    for (const { background_story } of fallen)
      expect(background_story).toMatch(
        /born into the nobility|born noble|was noble|born to money|first families|was rich/,
      );
  });

  test("nobody with a criminal past holds public office", () => {
    for (const { occupation } of those(({ background }) => background === "criminal"))
      expect(occupation).not.toMatch(/bailiff|justice|militia|oath-warden/);
  });

  test("nobody is cheerful about a tragedy, a grudge or a danger", () => {
    for (const character of those(({ dialogue_style }) => dialogue_style === "cheerful")) {
      expect(character.has_tragic_backstory).toBe(false);
      expect(["revenge", "redemption", "survival"]).not.toContain(character.motivation_type);
    }
  });

  test("once the story has named other people, no sentence opens with a they that means the character", async () => {
    for (const { background_story, relationships } of await make("character", {
      gender: "non_binary",
      quantity: 200,
    })) {
      const foe = relationships[1].name.split(" ")[0];
      expect(background_story.slice(background_story.indexOf(foe))).not.toMatch(
        /\. They (have|are|want|mean|will|would) /,
      );
    }
  });

  test("a teenager shares no want, hook or belonging with a small child", async () => {
    const linesAt = async (age_range) => {
      const all = await make("character", { age_range, gender: "female", role: "warrior", quantity: 200 });
      // Names and places are taken out, so that one line is equal to itself on any sheet.
      const bare = (line) => line.replace(/(?:the )?\p{Lu}[\p{L}'-]*/gu, "").replace(/[\s\d]+/g, " ");
      const own = ({ personality, plot_hooks, equipment }) => [
        ...[personality.goals[0], plot_hooks[0], ...equipment.map(({ description }) => description)].map(bare),
        ...equipment.map(({ item }) => item),
      ];
      return new Set(all.flatMap(own));
    };
    const [small, teens] = await Promise.all(
      [
        [4, 12],
        [13, 17],
      ].map(linesAt),
    );
    expect(teens.size).toBeGreaterThan(20);
    expect([...teens].filter((line) => small.has(line))).toEqual([]);
  });
});
