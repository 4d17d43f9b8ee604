import type { Random } from "../../engine/random";
import type { Shape } from "./styles";

/** Whether a tile of a room's box is floor. Every shape is in one piece, and holds the middle of its box. */
export function outlineOf(
  shape: Shape,
  width: number,
  height: number,
  random: Random,
): (x: number, y: number) => boolean {
  const short = Math.min(width, height);
  // How far a tile is from the nearest side, and from the nearest end.
  const across = (x: number): number => Math.min(x, width - 1 - x);
  const down = (y: number): number => Math.min(y, height - 1 - y);
  if (short < 5 && shape !== "ragged") return () => true;
  switch (shape) {
    case "plain":
      return () => true;
    case "niched":
      return width >= height
        ? (x, y) => down(y) > 0 || across(x) % 2 === 1
        : (x, y) => across(x) > 0 || down(y) % 2 === 1;
    case "cross": {
      const arm = Math.floor((short - 1) / 3);
      return (x, y) => across(x) >= arm || down(y) >= arm;
    }
    case "octagon":
      return (x, y) => across(x) + down(y) >= Math.floor((short - 1) / 3);
    case "bent": {
      const [isLeft, isTop] = [random.chance(0.5), random.chance(0.5)];
      return (x, y) =>
        (isLeft ? x : width - 1 - x) >= (width - 1) >> 1 || (isTop ? y : height - 1 - y) >= (height - 1) >> 1;
    }
    case "round":
    case "ragged": {
      // A ragged room leans, so that no two caves are the same oval.
      const lean = shape === "ragged" ? random.between(-0.7, 0.7) : 0;
      const radius = short / 2;
      return (x, y) => {
        const u = shape === "ragged" ? (2 * x + 1) / width - 1 : Math.max(0, radius - across(x) - 0.5) / radius;
        const v = shape === "ragged" ? (2 * y + 1) / height - 1 : Math.max(0, radius - down(y) - 0.5) / radius;
        return u * u + v * v + lean * u * v <= 1;
      };
    }
  }
}
