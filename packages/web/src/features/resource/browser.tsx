import { API_LIMITS, type ReplyOf, type Sort, type Stored } from "@pcg-forge/core";
import type { UseQueryResult } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, RefreshCw, SearchX } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button, IconButton } from "../../ui/button";
import { figure } from "../../ui/format";
import { Checkbox, SearchBox, Select, useSettled } from "../../ui/inputs";
import { Empty, Loaded } from "../../ui/states";
import { BulkActions } from "./bulk-actions";
import { Tile } from "./tile";

const PAGE_SIZE = 24;

/** What is searched for, in which order, and on which page. The server does all three. */
export function useBrowsing(filter = "") {
  const [search, setSearch] = useState("");
  const [sort, setSort] = useState<Sort>("newest");
  const q = useSettled(search.trim());
  const listing = JSON.stringify([q, sort, filter]);
  const [trail, setTrail] = useState({ listing, cursors: [] as string[] });
  if (trail.listing !== listing) setTrail({ listing, cursors: [] });
  const cursors = trail.listing === listing ? trail.cursors : [];
  return {
    search,
    setSearch,
    setSort,
    cursors,
    setCursors: (next: string[]) => setTrail({ listing, cursors: next }),
    query: { q, sort, cursor: cursors.at(-1), limit: PAGE_SIZE },
  };
}

interface BrowserProps {
  browsing: ReturnType<typeof useBrowsing>;
  query: UseQueryResult<ReplyOf<"GET /v1/resources">>;
  /** "items", or "resources". */
  plural: string;
  /** How many there are, before the search. */
  total?: number;
  sorts?: Partial<Record<Sort, string>>;
  filters?: ReactNode;
  /** At the end of the row of filters. */
  actions?: ReactNode;
  empty: ReactNode;
  /** Beside Clear Search, when nothing matches. */
  instead?: ReactNode;
  tileActions?(resource: Stored): ReactNode;
  /** Beside the actions that every selection has. */
  selectionActions?(resources: Stored[]): ReactNode;
  selection: Selection;
}

export type Selection = ReturnType<typeof useSelection>;

/** It lasts from page to page. */
export function useSelection() {
  const [chosen, setChosen] = useState<readonly Stored[]>([]);
  const drop = (ids: readonly string[]): void => setChosen((now) => now.filter(({ id }) => !ids.includes(id)));
  const add = (more: readonly Stored[]): void =>
    setChosen((now) =>
      [...now, ...more.filter((one) => !now.some(({ id }) => id === one.id))].slice(0, API_LIMITS.idsInRequest),
    );
  const has = (id: string): boolean => chosen.some((one) => one.id === id);
  const toggle = (one: Stored): void => (has(one.id) ? drop([one.id]) : add([one]));
  return { chosen, add, drop, has, toggle, clear: () => setChosen([]) };
}

/** A searchable grid of resources, a page at a time. */
export function Browser({
  browsing,
  query,
  plural,
  total,
  sorts,
  filters,
  actions,
  empty,
  instead,
  tileActions,
  selectionActions,
  selection,
}: BrowserProps) {
  const { search, setSearch, cursors, setCursors } = browsing;
  const { q, sort } = browsing.query;
  const title = plural.replace(/^./, (first) => first.toUpperCase());

  // The last page can lose all that it held.
  const isPastTheEnd = cursors.length > 0 && !query.isPlaceholderData && query.data?.data.length === 0;
  useEffect(() => {
    if (isPastTheEnd) setCursors(cursors.slice(0, -1));
  });

  function turnTo(next: string[]): void {
    setCursors(next);
    window.scrollTo(0, 0);
  }

  function page({ data, meta }: ReplyOf<"GET /v1/resources">): ReactNode {
    if (data.length === 0 && cursors.length === 0) {
      if (!q) return <div className="panel forge-glow py-6">{empty}</div>;
      return (
        <div className="panel">
          <Empty
            icon={SearchX}
            title={`No ${title} Found`}
            text={`No ${plural} match "${q}". Try a different search term.`}
          >
            <Button onClick={() => setSearch("")}>Clear Search</Button>
            {instead}
          </Empty>
        </div>
      );
    }
    const hasAll = data.length > 0 && data.every(({ id }) => selection.has(id));
    const chosen = selection.chosen.map((one) => data.find(({ id }) => id === one.id) ?? one);
    return (
      <>
        <div className="sticky top-14 z-10 flex min-h-12 flex-wrap items-center gap-2 bg-ground py-2 lg:top-0">
          <Checkbox
            checked={hasAll}
            onChange={() => (hasAll ? selection.drop(data.map(({ id }) => id)) : selection.add(data))}
          >
            Select page
          </Checkbox>
          <p role="status" className="flex-auto px-2 text-dim">
            {figure(meta.total)}
            {meta.total_is_capped && "+"} of {figure(Math.max(total ?? 0, meta.total))} {plural}
          </p>
          {chosen.length > 0 && (
            <>
              <Button size="small" variant="ghost" onClick={selection.clear}>
                Clear {chosen.length} selected
              </Button>
              {selectionActions?.(chosen)}
              <BulkActions resources={chosen} onDeleted={selectionActions ? undefined : selection.drop} />
            </>
          )}
        </div>
        <div className="mt-0.5 grid grid-cols-[repeat(auto-fill,minmax(min(17rem,100%),1fr))] gap-3">
          {data.map((resource) => (
            <Tile
              key={resource.id}
              resource={resource}
              actions={tileActions?.(resource)}
              selected={selection.has(resource.id)}
              onSelect={() => selection.toggle(resource)}
            />
          ))}
        </div>
        {(cursors.length > 0 || meta.next_cursor) && (
          <nav aria-label="Pages" className="mt-5 flex items-center justify-center gap-4 text-dim">
            <Button icon={ChevronLeft} disabled={cursors.length === 0} onClick={() => turnTo(cursors.slice(0, -1))}>
              Previous
            </Button>
            Page {cursors.length + 1}
            <Button
              disabled={!meta.next_cursor || query.isPlaceholderData}
              onClick={() => turnTo([...cursors, meta.next_cursor as string])}
            >
              Next <ChevronRight />
            </Button>
          </nav>
        )}
      </>
    );
  }

  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-2">
        <div className="flex-1 basis-64">
          <SearchBox label={`Search ${plural}...`} value={search} onChange={setSearch} />
        </div>
        {filters}
        <Select
          aria-label="Sort"
          className="w-38!"
          value={sort}
          onChange={({ target }) => browsing.setSort(target.value as Sort)}
        >
          {Object.entries({ newest: "Newest First", oldest: "Oldest First", ...sorts }).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </Select>
        <IconButton icon={RefreshCw} label="Refresh" spin={query.isFetching} onClick={() => query.refetch()} />
        {actions}
      </div>
      <div>
        <Loaded query={query} what={plural}>
          {page}
        </Loaded>
      </div>
    </div>
  );
}
