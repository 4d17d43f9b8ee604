import type { ResourceOf } from "@pcg-forge/core";
import { drawFloor } from "@pcg-forge/core/maps";
import { useMemo } from "react";

export type Dungeon = ResourceOf<"dungeon">;
export type Floor = Dungeon["floors"][number];
export type Room = Floor["rooms"][number];

/** A large floor scrolls, where its tiles would be smaller than this many pixels. */
const SMALLEST_TILE = 6;

interface PlanProps {
  dungeon: Dungeon;
  number: number;
  isForPlayers: boolean;
  route: readonly Dungeon["entrance"][];
  marked: Room | undefined;
  onMark(room: Room): void;
}

export function FloorPlan({ dungeon, number, isForPlayers, route, marked, onMark }: PlanProps) {
  const { width, height, rooms } = dungeon.floors[number] as Floor;
  const source = useMemo(
    () =>
      `data:image/svg+xml,${encodeURIComponent(drawFloor(dungeon, number, { audience: isForPlayers ? "players" : "gm" }))}`,
    [dungeon, number, isForPlayers],
  );
  const walk = route
    .map(({ floor, x, y }, i) =>
      floor === number ? `${route[i - 1]?.floor === number ? "L" : "M"}${x + 0.5} ${y + 0.5}` : "",
    )
    .join("");
  const share = (tiles: number, whole: number): string => `${(tiles / whole) * 100}%`;
  return (
    <div className="max-h-[80dvh] overflow-auto bg-pit">
      <div
        className="relative mx-auto"
        style={{
          aspectRatio: width / height,
          minWidth: width * SMALLEST_TILE,
          maxWidth: `${(52 * width) / height}dvh`,
        }}
      >
        <img src={source} alt={`Floor ${number + 1}`} className="absolute inset-0 size-full" />
        {walk && (
          <svg role="img" aria-label="Route" viewBox={`0 0 ${width} ${height}`} className="absolute inset-0 size-full">
            <path d={walk} className="fill-none stroke-ember opacity-80" strokeWidth={0.28} strokeLinejoin="round" />
          </svg>
        )}
        {(isForPlayers ? [] : rooms).map((room) => (
          <button
            key={room.number}
            type="button"
            aria-label={`${room.number}. ${room.name}`}
            aria-pressed={room === marked}
            onPointerEnter={() => onMark(room)}
            onFocus={() => onMark(room)}
            onClick={() => onMark(room)}
            className="absolute rounded-sm aria-pressed:bg-ember/20 aria-pressed:outline-2 aria-pressed:outline-ember"
            style={{
              left: share(room.x, width),
              top: share(room.y, height),
              width: share(room.width, width),
              height: share(room.height, height),
            }}
          />
        ))}
      </div>
    </div>
  );
}
