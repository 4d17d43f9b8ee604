import { nameOf, type Resource, type ResourceOf } from "@pcg-forge/core";
import { counted } from "@pcg-forge/core/basics";
import type { ReactNode } from "react";
import { dotted, Section, said } from "../../cards/parts";
import { useOpenDetail } from "../../features/resource/open-detail";

export type ById = ReadonlyMap<string, Resource>;
export type Entry = readonly [resource: Resource | undefined, note: ReactNode];

export const ofKind = <K extends Resource["kind"]>(all: readonly Resource[], kind: K): ResourceOf<K>[] =>
  all.filter((one) => one.kind === kind) as ResourceOf<K>[];

export const placeEntry = (place: ResourceOf<"place">): Entry => [
  place,
  dotted(said(place.type), `level ${place.level}`),
];

export function NameButton({ resource }: { resource: Resource }) {
  const open = useOpenDetail();
  return (
    <button type="button" className="link text-left" onClick={() => open(resource.id)}>
      {nameOf(resource)}
    </button>
  );
}

/** Names that lead on, each with a note. What has been deleted is left out. */
export function Names({ title, entries }: { title: string; entries: readonly Entry[] }) {
  const present = entries.flatMap(([resource, note], at) => (resource ? { resource, note, at } : []));
  return (
    <Section title={title} when={present.length}>
      <ul aria-label={title} className="space-y-1">
        {present.map(({ resource, note, at }) => (
          <li key={at} className="flex items-baseline justify-between gap-3">
            <NameButton resource={resource} />
            <span className="shrink-0 text-xs text-dim">{note}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** From the oldest, with what led to each. */
export function Timeline({ events, byId }: { events: readonly ResourceOf<"event">[]; byId: ById }) {
  return (
    <ol aria-label="Timeline" className="ml-1 space-y-3 border-l border-edge">
      {events
        .toSorted((a, b) => b.years_ago - a.years_ago)
        .map((event) => (
          <li
            key={event.id}
            className="relative pl-4 before:absolute before:top-1 before:-left-[4.5px] before:size-2 before:rounded-full before:bg-ember"
          >
            <p className="text-xs text-dim">
              {dotted(
                `${counted(event.years_ago, "year")} ago`,
                said(event.type),
                nameOf(byId.get(event.place_id ?? "") ?? {}),
              )}
            </p>
            <NameButton resource={event} />
            <p className="text-soft">{event.description}</p>
            {event.cause_ids
              .flatMap((id) => byId.get(id) ?? [])
              .map((cause) => (
                <p key={cause.id} className="text-xs text-dim">
                  Followed from <NameButton resource={cause} />
                </p>
              ))}
          </li>
        ))}
    </ol>
  );
}
