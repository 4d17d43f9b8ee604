import { nameOf as nameOfResource, type Resource } from "@pcg-forge/core";
import { Exploration, gridFault, mapProblems } from "@pcg-forge/core/maps";
import { useEffect, useMemo, useState } from "react";
import { useApi } from "../../app/api";
import type { StageProps } from "../../cards/kind-view";
import { said } from "../../cards/parts";
import { useOpenDetail } from "../../features/resource/open-detail";
import { Chips } from "../../ui/inputs";
import { type Dungeon, type Floor, FloorPlan, type Room } from "./floor-plan";
import { LockGraph } from "./lock-graph";

interface RoomProps {
  room: Room;
  floor: Floor;
  nameOf(id: string): string;
  onOpen: ((id: string) => void) | undefined;
}

function RoomPanel({ room, floor, nameOf, onOpen }: RoomProps) {
  const counts = new Map<string, number>();
  for (const { room: number, creature_id, item_id, loot_table_id } of floor.spawns) {
    const id = creature_id ?? item_id ?? loot_table_id;
    if (id && number === room.number) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return (
    <>
      <p className="eyebrow">{room.role === "plain" ? "Room" : said(room.role)}</p>
      <h4 className="heading text-xl">
        {room.number}. {room.name}
      </h4>
      <p className="text-soft">{room.description}</p>
      <ul aria-label="Contents" className="flex flex-wrap gap-1.5 empty:hidden">
        {[...counts].map(([id, count]) => (
          <li key={id}>
            <button type="button" className="chip" disabled={!onOpen} onClick={() => onOpen?.(id)}>
              {nameOf(id)}
              {count > 1 && ` × ${count}`}
            </button>
          </li>
        ))}
      </ul>
      {floor.traps
        .filter((trap) => trap.room === room.number)
        .map(({ x, y, name, damage, description }) => (
          <p key={`${x} ${y}`} className="text-sm text-soft">
            <b className="font-medium text-ink">
              {name}, {damage} damage.
            </b>{" "}
            {description}
          </p>
        ))}
      <p className="text-sm text-dim">
        {room.exits
          .map(({ direction, room: to, by }) => `${said(direction)} to ${to}${by === "open" ? "" : ` (${by})`}`)
          .join(" · ")}
      </p>
    </>
  );
}

function Explorer({ dungeon, others, isStored }: { dungeon: Dungeon; others: readonly Resource[]; isStored: boolean }) {
  const openDetail = useOpenDetail();
  const [asked, setAsked] = useState(0);
  const [marked, setMarked] = useState<number>();
  const [showsRoute, setShowsRoute] = useState(false);
  const [isForPlayers, setForPlayers] = useState(false);
  const { floors } = dungeon;
  const number = Math.min(asked, floors.length - 1);
  const floor = floors[number] as Floor;
  const room = floor.rooms.find((one) => one.number === marked) ?? floor.rooms[0];
  const [problem] = useMemo(() => mapProblems(dungeon), [dungeon]);
  const isSound = !problem || problem.outlier;
  const route = useMemo(
    () => (showsRoute && isSound ? new Exploration(dungeon).route() : []),
    [dungeon, showsRoute, isSound],
  );
  const nameOf = (id: string): string =>
    nameOfResource(others.find((one) => one.id === id) ?? {}) || said(id.slice(0, -13));
  function goTo(wanted: Room): void {
    setAsked(floors.findIndex(({ rooms }) => rooms.includes(wanted)));
    setMarked(wanted.number);
  }
  return (
    <section aria-label={`Map of ${dungeon.name}`} className="@container panel min-w-0 overflow-hidden">
      <div className="flex flex-wrap items-center justify-between gap-2 border-b px-3 py-2">
        <Chips
          label="Floor"
          options={floors.map((_, i) => [String(i), `Floor ${i + 1}`])}
          value={String(number)}
          onChange={(value) => setAsked(Number(value))}
        />
        <div className="flex gap-1.5">
          <button type="button" className="chip" aria-pressed={showsRoute} onClick={() => setShowsRoute(!showsRoute)}>
            Route
          </button>
          <button
            type="button"
            className="chip"
            aria-pressed={!isForPlayers}
            onClick={() => setForPlayers(!isForPlayers)}
          >
            Secrets
          </button>
        </div>
      </div>
      {problem && (
        <p role="alert" className="border-b px-3 py-2 text-sm text-soft">
          {problem.message}
        </p>
      )}
      <div className={isForPlayers ? "" : "grid grid-cols-1 @3xl:grid-cols-[minmax(0,1fr)_19rem]"}>
        <FloorPlan
          {...{ dungeon, number, isForPlayers, route }}
          marked={room}
          onMark={(one) => setMarked(one.number)}
        />
        {!isForPlayers && (
          <section
            aria-label="Room"
            aria-live="polite"
            className="min-h-56 space-y-2 border-t p-3 @3xl:border-t-0 @3xl:border-l"
          >
            {room && <RoomPanel {...{ room, floor, nameOf }} onOpen={isStored ? openDetail : undefined} />}
          </section>
        )}
      </div>
      {!isForPlayers && <LockGraph dungeon={dungeon} nameOf={nameOf} onPick={goTo} />}
    </section>
  );
}

function Stored({ dungeon }: { dungeon: Dungeon }) {
  const query = useApi("GET /v1/resources/:id/parts", { params: { id: dungeon.id } });
  const { refetch } = query;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a restock brings other creatures.
  useEffect(() => void refetch({ cancelRefetch: false }), [dungeon.floors, refetch]);
  return <Explorer dungeon={dungeon} others={query.data?.data ?? []} isStored />;
}

export default function Stage({ resource, others }: StageProps<Dungeon>) {
  const fault = gridFault(resource);
  if (fault)
    return (
      <p role="alert" className="panel p-3 text-soft">
        The map cannot be drawn. {fault}
      </p>
    );
  return others ? <Explorer dungeon={resource} others={others} isStored={false} /> : <Stored dungeon={resource} />;
}
