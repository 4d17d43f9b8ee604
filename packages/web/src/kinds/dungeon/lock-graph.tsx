import { colorOf, keysOf, letterOf } from "@pcg-forge/core/maps";
import type { Dungeon, Room } from "./floor-plan";

const [STEP, BOX, MIDDLE, HALF] = [146, 104, 62, 24];

/** The parts that the locks cut a dungeon into, from left to right, and what joins them. */
function graphOf(dungeon: Dungeon) {
  const rooms = new Map(dungeon.floors.flatMap((floor) => floor.rooms.map((room) => [room.number, room] as const)));
  const zones: Room[][] = [];
  for (const room of rooms.values()) zones[room.zone] = [...(zones[room.zone] ?? []), room];
  const ways = [...rooms.values()].flatMap(({ zone: from, exits }) =>
    exits.flatMap(({ by, room }) => {
      const to = rooms.get(room)?.zone ?? from;
      return to > from ? { from, to, by, room } : [];
    }),
  );
  const spawns = dungeon.floors.flatMap((floor) => floor.spawns);
  const keys = keysOf(dungeon).map((id) => ({
    id,
    room: rooms.get(spawns.find(({ item_id }) => item_id === id)?.room ?? 0),
  }));
  return { zones, ways, keys };
}

const middleOf = (zone: number): number => zone * STEP + BOX / 2 + 2;
const arc = (from: number, to: number, side: 1 | -1): string =>
  `M${middleOf(from) + 16} ${MIDDLE + side * HALF}Q${(middleOf(from) + middleOf(to)) / 2} ${MIDDLE + side * 78} ${middleOf(to) - 16} ${MIDDLE + side * HALF}`;

function Badge({ lock, x, y, isKey }: { lock: number; x: number; y: number; isKey?: boolean }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect x={-10} y={-10} width={20} height={20} rx={isKey ? 10 : 3} fill={colorOf(lock)} />
      <text y={4.5} className="fill-white font-bold">
        {letterOf(lock)}
      </text>
    </g>
  );
}

export function LockGraph({
  dungeon,
  nameOf,
  onPick,
}: {
  dungeon: Dungeon;
  nameOf(id: string): string;
  onPick(room: Room): void;
}) {
  const { zones, ways, keys } = graphOf(dungeon);
  return (
    <section aria-label="Locks" className="space-y-2 border-t p-3">
      <h4 className="eyebrow">Locks</h4>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must reach it. */}
      <div tabIndex={0} className="overflow-x-auto">
        <svg
          role="img"
          aria-label="Graph of locks"
          width={Math.max(0, zones.length - 1) * STEP + BOX + 4}
          height={MIDDLE * 2}
          textAnchor="middle"
          className="max-w-none text-xs"
        >
          {ways.map(({ from, to, by, room }) => {
            const [x, isNext] = [(middleOf(from) + middleOf(to)) / 2, to === from + 1];
            return by === "shortcut" ? (
              <g key={`${from} ${room} ${by}`}>
                <path d={arc(from, to, 1)} className="fill-none stroke-dim" strokeDasharray="4 4" />
                <text x={x} y={MIDDLE + 44} className="fill-dim">
                  ← shortcut
                </text>
              </g>
            ) : (
              <g key={`${from} ${room} ${by}`}>
                <path
                  d={isNext ? `M${middleOf(from)} ${MIDDLE}h${STEP}` : arc(from, to, -1)}
                  className="fill-none stroke-soft"
                  strokeWidth={2}
                />
                <Badge lock={to - 1} x={x} y={isNext ? MIDDLE : MIDDLE - 51} />
              </g>
            );
          })}
          {zones.map((rooms, zone) => (
            <g key={rooms[0]?.number} transform={`translate(${middleOf(zone)} ${MIDDLE})`}>
              <rect x={-BOX / 2} y={-HALF} width={BOX} height={HALF * 2} rx={10} className="fill-pit stroke-dim" />
              <text y={-3} className="fill-ink font-medium">
                {zone === 0
                  ? "Way in"
                  : rooms.some(({ role }) => role === "goal")
                    ? "Goal"
                    : `Behind ${letterOf(zone - 1)}`}
              </text>
              <text y={13} className="fill-dim">
                {rooms.length > 1 ? `Rooms ${rooms[0]?.number}–${rooms.at(-1)?.number}` : `Room ${rooms[0]?.number}`}
              </text>
            </g>
          ))}
          {keys.map(
            ({ id, room }, lock) =>
              room && <Badge key={id} isKey lock={lock} x={middleOf(room.zone) + BOX / 2 - 16} y={MIDDLE - HALF} />,
          )}
        </svg>
      </div>
      <ol className="flex flex-wrap gap-1.5">
        {keys.map(({ id, room }, lock) => (
          <li key={id}>
            <button type="button" className="chip" disabled={!room} onClick={() => room && onPick(room)}>
              {letterOf(lock)}: {nameOf(id)}
              {room && `, in room ${room.number}`}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
