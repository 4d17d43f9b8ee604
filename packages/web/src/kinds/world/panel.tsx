import { linksOf, type Resource, type ResourceOf } from "@pcg-forge/core";
import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { createContext, useContext } from "react";
import { Card } from "../../cards/card";
import { Section, said } from "../../cards/parts";
import { resourceQuery } from "../../features/resource/changes";
import { LiveCard } from "../../features/resource/live-card";
import { useOpenDetail } from "../../features/resource/open-detail";
import { Button } from "../../ui/button";
import { figure } from "../../ui/format";
import { Loaded } from "../../ui/states";
import { type ById, NameButton, Names, ofKind, placeEntry, Timeline } from "./lists";

interface Surroundings {
  world: ResourceOf<"world">;
  others: readonly Resource[];
  byId: ById;
}

const Around = createContext<Surroundings | null>(null);

function UnstoredLink({ id }: { id: string }) {
  const { byId, world } = useContext(Around) as Surroundings;
  return <NameButton resource={byId.get(id) ?? world} />;
}

function StoredCard({ id }: { id: string }) {
  return (
    <Loaded query={useQuery(resourceQuery(id))} what="the details">
      {({ data }) => <LiveCard resource={data} />}
    </Loaded>
  );
}

/** What a resource's own card cannot list, because the links run towards it or lie deep in it. */
function Ties({ resource, world, others, byId }: Surroundings & { resource: Resource }) {
  const { id } = resource;
  const linking = others.filter((one) => linksOf(one).some(({ value }) => value === id));
  const people = ofKind(linking, "character");
  const events = ofKind(linking, "event");
  const routes = resource.kind === "place" ? resource.routes : [];
  const relations = resource.kind === "faction" ? resource.relations : [];
  const rest = linking.filter(({ kind }) => !["place", "faction", "event", "character"].includes(kind));
  return (
    <>
      <Names
        title="Routes"
        entries={routes.map(({ place_id, distance, by }) => [
          byId.get(place_id),
          `${figure(distance)} ${world.map.unit} by ${by}`,
        ])}
      />
      <Names
        title="Stances"
        entries={relations.map(({ faction_id, stance }) => [byId.get(faction_id), said(stance)])}
      />
      <Names
        title="Within it"
        entries={ofKind(linking, "place")
          .filter((one) => one.parent_id === id)
          .map(placeEntry)}
      />
      <Names
        title={resource.kind === "place" ? "Residents" : "People"}
        entries={people.map((one) => [one, said(one.role)])}
      />
      {resource.kind === "place" && (
        <Names
          title="Factions"
          entries={ofKind(linking, "faction").map((one) => [
            one,
            one.seat_id === id ? "Has its seat here" : "Holds it",
          ])}
        />
      )}
      <Names title="Also" entries={rest.map((one) => [one, said(one.kind)])} />
      <Section title={resource.kind === "event" ? "What followed" : "History"} when={events.length}>
        <Timeline events={events} byId={byId} />
      </Section>
    </>
  );
}

/** One place, faction or event. A stored one can be edited here. */
export function Chosen({ resource, isStored, ...around }: Surroundings & { resource: Resource; isStored: boolean }) {
  const open = useOpenDetail();
  return (
    <div className="space-y-3">
      <Button size="small" variant="ghost" icon={ArrowLeft} onClick={() => open(around.world.id)}>
        Back to the list
      </Button>
      {isStored ? (
        <StoredCard id={resource.id} />
      ) : (
        <Around value={around}>
          <Card resource={resource} Link={UnstoredLink} />
        </Around>
      )}
      <Ties resource={resource} {...around} />
    </div>
  );
}
