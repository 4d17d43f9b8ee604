import { generatorOf, hasParts, type Kind, linksOf, type Meta, nameOf } from "@pcg-forge/core";
import type { Stored } from "@pcg-forge/sdk/api";
import { useQueries } from "@tanstack/react-query";
import { Dices, Maximize2, Pin, Sprout, TriangleAlert, Undo2 } from "lucide-react";
import { Fragment, useState } from "react";
import { codeOf } from "../../app/api";
import { infoOf } from "../../app/kinds";
import { inLabels } from "../../app/labels";
import { said, valueText } from "../../cards/parts";
import { Staged } from "../../cards/stage";
import { viewOf } from "../../cards/views";
import { Badge } from "../../ui/badge";
import { Button, IconButton } from "../../ui/button";
import { Checkbox } from "../../ui/inputs";
import { ErrorBox, Loading, Notice } from "../../ui/states";
import { BulkActions } from "../resource/bulk-actions";
import { type Loss, reread, rerollAll, resourceQuery, undo, undoDepth, useUndoDepths } from "../resource/changes";
import { LiveCard } from "../resource/live-card";
import { useOpenDetail } from "../resource/open-detail";
import { RerollQuestion } from "../resource/reroll-question";
import type { Batch } from "./batch";
import { Related } from "./related";
import { CopyLink } from "./share";

export const gridOf = (kind: Kind): string =>
  viewOf({ kind }).isWide ? "grid gap-4" : "grid grid-cols-[repeat(auto-fill,minmax(min(21rem,100%),1fr))] gap-4";

const toggled = (list: readonly string[], id: string): string[] =>
  list.includes(id) ? list.filter((other) => other !== id) : [...list, id];

function Notes({ kind, meta: { warnings, interpreted } }: { kind: Kind; meta: Meta }) {
  const { fields } = generatorOf(kind);
  return (
    <>
      {interpreted && interpreted.understood.length > 0 && (
        <p className="flex flex-wrap items-center gap-1.5 text-xs text-dim">
          Understood
          {interpreted.understood.map(({ field, value, words }) => (
            <Badge key={field + words}>
              <span className="text-dim">{fields[field]?.label ?? field}</span>
              {[value]
                .flat()
                .map((one) => (typeof one === "string" ? said(one) : valueText(one)))
                .join(", ")}
            </Badge>
          ))}
        </p>
      )}
      {warnings.length > 0 && (
        <Notice warn icon={TriangleAlert}>
          {warnings.map(({ message, field }) => (
            <p key={message}>{inLabels(message, [field], fields)}</p>
          ))}
        </Notice>
      )}
    </>
  );
}

/** Rerolls what is ticked, or else all, but for what is kept. It can be undone until one of those changes again. */
function RerollRest({ ids, label }: { ids: string[]; label: string }) {
  const [busy, setBusy] = useState(false);
  const [last, setLast] = useState<{ ids: string[]; depths: string }>();
  const depths = useUndoDepths(last?.ids ?? []);
  const [losses, setLosses] = useState<Loss[]>();
  async function roll(rolled: string[], force: boolean): Promise<void> {
    setBusy(true);
    const expected = rolled.map((id) => undoDepth(id) + 1).join();
    await rerollAll(rolled, force ? { force } : { ask: setLosses });
    if (rolled.map(undoDepth).join() === expected) setLast({ ids: rolled, depths: expected });
    setBusy(false);
  }
  function takeBack(): void {
    for (const id of last?.ids ?? []) void undo(id);
    setLast(undefined);
  }
  return (
    <>
      {last?.depths === depths && (
        <Button size="small" variant="ghost" icon={Undo2} onClick={takeBack}>
          Undo Reroll
        </Button>
      )}
      <Button size="small" icon={Dices} busy={busy} disabled={ids.length === 0} onClick={() => roll(ids, false)}>
        {label}
      </Button>
      {losses && <RerollQuestion ids={ids} losses={losses} onReroll={roll} onClose={() => setLosses(undefined)} />}
    </>
  );
}

interface ResultsProps {
  kind: Kind;
  batch: Batch;
  onChange(batch: Batch | undefined): void;
  onUseSeed(seed: string): void;
}

export function Results({ kind, batch, onChange, onUseSeed }: ResultsProps) {
  const { ids, kept, meta, request } = batch;
  const openDetail = useOpenDetail();
  const [selected, setSelected] = useState<string[]>([]);
  const reads = useQueries({
    queries: ids.map((id) => ({ ...resourceQuery(id), staleTime: 1000, refetchOnWindowFocus: false })),
  });
  const present = reads.filter(({ error }) => codeOf(error) !== "not_found");
  const resources = present.flatMap(({ data }): Stored[] => (data ? [data.data] : []));
  // A reroll can bring others, so what the results link to counts too.
  const linked = batch.related?.length ? resources.flatMap(linksOf).map(({ value }) => value) : [];
  const relatedIds = hasParts(kind) ? [] : [...(batch.related ?? []), ...(batch.projectId ? [] : linked)];
  const related = useQueries({
    queries: [...new Set(relatedIds)].map((id) => ({
      ...resourceQuery(id),
      staleTime: Number.POSITIVE_INFINITY,
    })),
  }).flatMap(({ data, isError }) => (data && !isError ? data.data : []));
  const failure = present.find(({ error }) => error)?.error;
  const chosen = resources.filter(({ id }) => selected.includes(id));
  const targets = chosen.length > 0 ? chosen : resources;
  const hasKept = resources.some(({ id }) => kept.includes(id));
  const hasAll = chosen.length === resources.length;

  function forget(gone: string[]): void {
    const left = ids.filter((id) => !gone.includes(id));
    onChange(left.length > 0 ? { ...batch, ids: left } : undefined);
  }

  if (failure && resources.length === 0)
    return <ErrorBox title="Failed to load your results" error={failure} retry={() => reread(ids)} />;
  if (present.length === 0)
    return (
      <Notice>
        <p>These results have been deleted, or belong to a project that you are not in.</p>
      </Notice>
    );
  if (resources.length === 0) return <Loading label={`Loading ${infoOf(kind).plural}...`} />;
  return (
    <>
      <div className="panel divide-y">
        <div className="flex flex-wrap items-center gap-x-1 py-1.5 pr-2 pl-4">
          <h2 className="eyebrow flex-auto max-sm:basis-full max-sm:pt-1.5">Generated {infoOf(kind).many}</h2>
          <Button
            size="small"
            variant="ghost"
            icon={Sprout}
            title="Put this seed in the form"
            className="max-w-full max-sm:mr-auto max-sm:-ml-2.5"
            onClick={() => onUseSeed(meta.seed)}
          >
            Seed{" "}
            <span data-seed className="truncate font-mono text-ink">
              {meta.seed}
            </span>
          </Button>
          <CopyLink kind={kind} batch={batch} />
        </div>
        <div className="flex flex-wrap items-center gap-2 px-4 py-2 max-sm:pb-4 max-sm:*:grow max-sm:*:basis-2/5 sm:pr-2">
          <div className="flex-auto text-xs max-sm:basis-full! max-sm:py-1">
            <Checkbox checked={hasAll} onChange={() => setSelected(hasAll ? [] : ids)}>
              {chosen.length > 0 ? `${chosen.length} selected` : "Select all"}
            </Checkbox>
          </div>
          {!hasParts(kind) && (
            <RerollRest
              ids={targets.filter(({ id, can_edit }) => can_edit && !kept.includes(id)).map(({ id }) => id)}
              label={chosen.length > 0 ? "Reroll Selected" : hasKept ? "Reroll the Rest" : "Reroll All"}
            />
          )}
          <BulkActions
            resources={chosen.length > 0 ? chosen : [...resources, ...related]}
            config={request.config}
            onDeleted={chosen.length > 0 ? forget : undefined}
          />
        </div>
      </div>
      <Notes kind={kind} meta={meta} />
      <div className={gridOf(kind)}>
        {resources.map((resource) => {
          const { id } = resource;
          const leading = (
            <>
              <input
                type="checkbox"
                aria-label={`Select ${nameOf(resource)}`}
                checked={selected.includes(id)}
                onChange={() => setSelected(toggled(selected, id))}
                className="mx-2 size-4"
              />
              {!hasParts(kind) && (
                <Button
                  size="small"
                  variant="ghost"
                  icon={Pin}
                  aria-pressed={kept.includes(id)}
                  className="h-7! px-2! aria-pressed:bg-ember/12 aria-pressed:text-glow!"
                  onClick={() => onChange({ ...batch, kept: toggled(kept, id) })}
                >
                  Keep
                </Button>
              )}
            </>
          );
          const trailing = <IconButton icon={Maximize2} label="View Details" onClick={() => openDetail(id)} />;
          return (
            <Fragment key={id}>
              <Staged resource={resource} />
              <LiveCard resource={resource} marked={selected.includes(id)} leading={leading} trailing={trailing} />
            </Fragment>
          );
        })}
      </div>
      <Related resources={related} />
    </>
  );
}
