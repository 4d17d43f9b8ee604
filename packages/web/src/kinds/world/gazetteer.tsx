import { nameOf, type Resource } from "@pcg-forge/core";
import { useState } from "react";
import { said } from "../../cards/parts";
import { Chips, SearchBox } from "../../ui/inputs";
import { type ById, Names, ofKind, placeEntry, Timeline } from "./lists";

const TABS = { place: "Places", faction: "Factions", event: "Timeline" } as const;
type Tab = keyof typeof TABS;

/** Everything in a world, as lists. */
export function Gazetteer({ others, byId }: { others: readonly Resource[]; byId: ById }) {
  const [tab, setTab] = useState<Tab>("place");
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const found = others.filter((one) => one.kind === tab && nameOf(one).toLowerCase().includes(wanted));
  const places = ofKind(found, "place").sort((a, b) => b.population - a.population);
  const isSettled = ({ type }: { type: string }): boolean => ["city", "town", "village"].includes(type);
  const isInTown = ({ parent_id = "" }): boolean => {
    const parent = byId.get(parent_id);
    return parent?.kind === "place" && parent.type !== "region";
  };
  const groupOf = (place: (typeof places)[number]): string =>
    isSettled(place)
      ? "Settlements"
      : place.type === "region"
        ? "Regions"
        : isInTown(place)
          ? "Buildings"
          : "In the wild";
  return (
    <div className="space-y-3">
      <Chips label="Show" options={Object.entries(TABS) as [Tab, string][]} value={tab} onChange={setTab} />
      <SearchBox label="Find by name" value={search} onChange={setSearch} />
      {(["Settlements", "In the wild", "Regions", "Buildings"] as const).map((title) => (
        <Names key={title} title={title} entries={places.filter((place) => groupOf(place) === title).map(placeEntry)} />
      ))}
      <Names title="Factions" entries={ofKind(found, "faction").map((one) => [one, said(one.subtype)])} />
      {tab === "event" && <Timeline events={ofKind(found, "event")} byId={byId} />}
      {found.length === 0 && (
        <p role="status" className="py-4 text-center text-dim">
          {wanted ? "Nothing here has that name." : "This world has none."}
        </p>
      )}
    </div>
  );
}
