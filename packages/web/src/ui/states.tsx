import type { UseQueryResult } from "@tanstack/react-query";
import { clsx } from "clsx";
import { CircleAlert, Info, type LucideIcon, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { codeOf, messageOf } from "../app/api";
import { Button, LinkButton } from "./button";

export function Empty({
  icon: Icon,
  title,
  text,
  children,
}: {
  icon: LucideIcon;
  title: string;
  text?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className="mx-auto flex max-w-lg flex-col items-center px-4 py-12 text-center">
      <span className="mb-5 grid size-16 place-items-center rounded-2xl border border-ember/25 bg-linear-to-b from-ember/15 to-ember/0 text-ember shadow-[0_0_48px_-12px_var(--color-ember)]">
        <Icon className="size-7!" />
      </span>
      <h2 className="heading max-w-full text-xl">{title}</h2>
      {text && <p className="mt-2 max-w-full text-dim">{text}</p>}
      {children && <div className="mt-6 flex max-w-full flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

const NEEDS_UPGRADE: readonly unknown[] = ["quota_exceeded", "plan_limit", "plan_required"];

export function ErrorBox({ title, error, retry }: { title?: string; error: unknown; retry?: () => unknown }) {
  return (
    <div role="alert" className="flex flex-wrap items-start gap-3 rounded-xl border border-bad/35 bg-bad/8 p-3.5">
      <CircleAlert className="mt-0.5 text-bad" />
      <p className="flex-1 basis-44">
        {title && <b className="block font-semibold text-bad">{title}</b>}
        {messageOf(error)}
      </p>
      {NEEDS_UPGRADE.includes(codeOf(error)) && (
        <LinkButton to="/upgrade" size="small" variant="primary">
          Upgrade Plan
        </LinkButton>
      )}
      {retry && (
        <Button size="small" icon={RefreshCw} onClick={() => retry()}>
          Retry
        </Button>
      )}
    </div>
  );
}

export function Notice({
  icon: Icon = Info,
  warn,
  children,
}: {
  icon?: LucideIcon;
  warn?: boolean;
  children: ReactNode;
}) {
  return (
    <div
      className={clsx("flex gap-3 rounded-xl border p-3.5 text-soft", warn ? "border-warn/25 bg-warn/5" : "bg-panel")}
    >
      <Icon className={clsx("mt-0.5", warn ? "text-warn" : "text-ember")} />
      <div className="flex-1 space-y-2">{children}</div>
    </div>
  );
}

export function Loading({ label, rows = 3 }: { label: string; rows?: number }) {
  return (
    <div role="status" data-loading className="space-y-3">
      <p className="text-dim">{label}</p>
      {Array.from({ length: rows }, (_, row) => `row-${row}`).map((key) => (
        <div key={key} className="panel animate-pulse space-y-3 p-5">
          <div className="h-3.5 w-1/3 rounded bg-line" />
          <div className="h-2.5 w-4/5 rounded bg-raised" />
          <div className="h-2.5 w-3/5 rounded bg-raised" />
        </div>
      ))}
    </div>
  );
}

/** A query's three states. `what` completes "Loading …" and "Failed to load …". */
export function Loaded<Data>({
  query,
  what,
  children,
}: {
  query: UseQueryResult<Data>;
  what: string;
  children: (data: Data) => ReactNode;
}) {
  const failure = query.isError && (
    <ErrorBox title={`Failed to load ${what}`} error={query.error} retry={query.refetch} />
  );
  if (query.data === undefined) return failure || <Loading label={`Loading ${what}...`} />;
  // What was read before stays, with whatever is being typed into it.
  return (
    <>
      {failure}
      {children(query.data)}
    </>
  );
}
