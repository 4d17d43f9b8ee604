import { nameOf, type Resource, type ResourceOf } from "@pcg-forge/core";
import { useMemo, useState } from "react";
import { useApi } from "../../app/api";
import type { StageProps } from "../../cards/kind-view";
import { OpenDetail, useOpenDetail } from "../../features/resource/open-detail";
import { Loaded } from "../../ui/states";
import { Gazetteer } from "./gazetteer";
import { MapView } from "./map";
import { Chosen } from "./panel";

type World = ResourceOf<"world">;

/** Under the map it may open out of sight, and the name that opened it has gone with the focus. */
function reveal(panel: HTMLElement | null): void {
  panel?.focus({ preventScroll: true });
  panel?.scrollIntoView({ block: "nearest" });
}

function Explorer({ world, others, isStored }: { world: World; others: readonly Resource[]; isStored: boolean }) {
  const openDetail = useOpenDetail();
  const [chosenId, setChosenId] = useState<string>();
  const all = useMemo(() => [world, ...others], [world, others]);
  const byId = useMemo(() => new Map(others.map((one) => [one.id, one])), [others]);
  const chosen = byId.get(chosenId ?? "");
  /** A link to anything that the map cannot show opens it as usual. */
  function follow(id: string): void {
    if (id === world.id) setChosenId(undefined);
    else if (isStored && !["place", "faction", "event"].includes(byId.get(id)?.kind ?? "")) openDetail(id);
    else setChosenId(id);
  }
  const spot = chosen?.kind === "faction" ? chosen.seat_id : chosen?.kind === "event" ? chosen.place_id : chosen?.id;
  const marked = byId.get(spot ?? "");
  return (
    <section aria-label={`Map of ${nameOf(world)}`} className="@container panel overflow-hidden">
      <div className="grid @5xl:grid-cols-[1fr_24rem]">
        <MapView resources={all} marked={marked?.kind === "place" ? marked : undefined} onPick={follow} />
        <div className="relative border-t @5xl:border-t-0 @5xl:border-l">
          <OpenDetail value={follow}>
            <div
              hidden={chosen !== undefined}
              className="max-h-96 overflow-y-auto p-3 @5xl:absolute @5xl:inset-0 @5xl:max-h-none"
            >
              <Gazetteer others={others} byId={byId} />
            </div>
            {chosen && (
              <div
                key={chosen.id}
                ref={reveal}
                tabIndex={-1}
                className="max-h-96 overflow-y-auto p-3 outline-none @5xl:absolute @5xl:inset-0 @5xl:max-h-none"
              >
                <Chosen resource={chosen} {...{ world, others, byId, isStored }} />
              </div>
            )}
          </OpenDetail>
        </div>
      </div>
    </section>
  );
}

export default function Stage({ resource, others }: StageProps<World>) {
  const query = useApi("GET /v1/resources/:id/parts", { params: { id: resource.id } }, { enabled: !others });
  const own = useMemo(
    () => others?.filter((one) => one.kind !== "world" && (!("world_id" in one) || one.world_id === resource.id)),
    [others, resource.id],
  );
  if (own) return <Explorer world={resource} others={own} isStored={false} />;
  return (
    <Loaded query={query} what="the map">
      {({ data }) => <Explorer world={resource} others={data} isStored />}
    </Loaded>
  );
}
