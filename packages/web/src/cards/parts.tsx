import { type FieldPath, isRecord, labelOf, pathText, textFieldsOf } from "@pcg-forge/core";
import { clsx } from "clsx";
import { ChevronRight, type LucideIcon } from "lucide-react";
import { Fragment, type ReactNode, useContext } from "react";
import { figure } from "../ui/format";
import { CardContext, type CardState, Text, valueAt } from "./text";
import type { World } from "./world";

export interface ViewProps<R> {
  resource: R;
  world: World;
  /** Shows everything, with nothing folded away. */
  full?: boolean;
}

const NPC = /\bNpc(?=s?\b)/g;

/** An id as people read it. */
export const said = (id: string): string => labelOf(id).replace(NPC, "NPC");

export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

export const valueText = (value: unknown): string =>
  typeof value === "number" ? figure(value) : typeof value === "boolean" ? (value ? "Yes" : "No") : String(value);

/** A list's entries, keyed by position, which is what a path into a resource goes by. */
export function each<Entry>(
  list: readonly Entry[] | undefined,
  draw: (entry: Entry, at: number) => ReactNode,
): ReactNode[] {
  // biome-ignore lint/suspicious/noArrayIndexKey: see above.
  return (list ?? []).map((entry, at) => <Fragment key={at}>{draw(entry, at)}</Fragment>);
}

export function Section({ title, children, ...shown }: { title: string; when?: unknown; children: ReactNode }) {
  if ("when" in shown && !shown.when) return null;
  return (
    <div className="space-y-2">
      <h4 className="eyebrow flex items-center gap-3 after:h-px after:flex-1 after:bg-line">{title}</h4>
      {children}
    </div>
  );
}

export function More({ title, open, children }: { title: string; open?: boolean; children: ReactNode }) {
  if (open) return children;
  return (
    <details className="group">
      <summary className="flex w-fit list-none items-center gap-1 rounded py-1 text-xs text-dim hover:text-ink">
        <ChevronRight className="size-3.5! transition-transform group-open:rotate-90" /> {title}
      </summary>
      <div className="mt-3 space-y-4">{children}</div>
    </details>
  );
}

export const Fact = ({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) => (
  <span className="inline-flex items-center gap-1.5">
    <Icon className="size-3.5! text-dim" />
    {children}
  </span>
);

export const FactRow = ({ children }: { children: ReactNode }) => (
  <p className="flex flex-wrap gap-x-4 gap-y-1.5 text-xs text-soft">{children}</p>
);

/** A list of texts at one path. */
export function Bullets({ at, className }: { at: FieldPath; className?: string }) {
  const { resource } = useContext(CardContext) as CardState;
  return (
    <ul className={clsx("list-disc space-y-1 pl-4 text-soft marker:text-dim", className)}>
      {each(valueAt(resource, at) as string[], (_, i) => (
        <li>
          <Text at={[...at, i]} />
        </li>
      ))}
    </ul>
  );
}

export function Rows({ rows }: { rows: readonly (readonly [string, ReactNode])[] }) {
  return (
    <dl className="grid grid-cols-[fit-content(40%)_1fr] gap-x-4 gap-y-1.5">
      {rows.map(([name, value]) => (
        <Fragment key={name}>
          <dt className="text-dim">{name}</dt>
          <dd className="text-soft">{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** The fields of one record, or only those named. What a player would read can be edited. */
export function Fields({ at = [], only }: { at?: FieldPath; only?: readonly string[] }) {
  const { resource, Link } = useContext(CardContext) as CardState;
  const record = valueAt(resource, at);
  if (!isRecord(record)) return null;
  const notes = new Map(textFieldsOf(resource).map(({ path, note }) => [pathText(path), note]));
  const shown = (value: unknown, path: FieldPath): ReactNode => {
    if (isRecord(value)) return <Fields at={path} />;
    if (Array.isArray(value)) {
      if (value.every((entry) => typeof entry === "number")) return value.map(valueText).join(", ");
      const gap = isRecord(value[0]) ? "not-first:mt-2 not-first:border-t not-first:pt-2" : "not-first:mt-1.5";
      return each(value, (entry, i) => <div className={gap}>{shown(entry, [...path, i])}</div>);
    }
    const note = notes.get(pathText(path));
    if (note?.link) return Link ? <Link id={String(value)} /> : String(value);
    if (note?.text || note?.asset) return <Text at={path} />;
    return note ? said(String(value)) : valueText(value);
  };
  const present = (only ?? Object.keys(record)).filter((name) => String(record[name] ?? "") !== "");
  return (
    <Rows rows={present.map((name) => [said(name.replace(/_id(s?)$/, "$1")), shown(record[name], [...at, name])])} />
  );
}

/** A record as a section of its own, where the resource has it. */
export function RecordSection({ title, at }: { title: string; at: string }) {
  const record = valueAt((useContext(CardContext) as CardState).resource, [at]);
  return (
    <Section title={title} when={isRecord(record) && Object.keys(record).length > 0}>
      <Fields at={[at]} />
    </Section>
  );
}

export const statsLine = (stats: Readonly<Record<string, unknown>>): string =>
  dotted(...Object.entries(stats).map(([stat, value]) => `${said(stat)} ${valueText(value)}`));

export function StatTiles({ stats }: { stats: Readonly<Record<string, unknown>> }) {
  const entries = Object.entries(stats);
  if (entries.length === 0) return null;
  return (
    <dl className="flex flex-wrap gap-1.5">
      {entries.map(([stat, value]) => (
        <div key={stat} className="flex flex-auto flex-col-reverse rounded-lg border bg-pit/60 px-3 py-1.5">
          <dt className="text-[0.6875rem] text-dim">{said(stat)}</dt>
          <dd className={clsx("text-base/5 font-semibold", Number(value) < 0 && "text-bad")}>{valueText(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
