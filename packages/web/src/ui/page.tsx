import { clsx } from "clsx";
import { ArrowLeft, LayoutDashboard, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { IconTile } from "./badge";
import { LinkButton } from "./button";
import { useTitle } from "./title";

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  icon?: LucideIcon;
  /** Where the Back button leads. */
  back?: string;
  actions?: ReactNode;
  width?: "narrow" | "normal" | "wide";
  children: ReactNode;
}

const WIDTHS = { narrow: "max-w-4xl", normal: "max-w-7xl", wide: "max-w-[110rem]" };

/** A page behind sign-in. */
export function Page({ title, subtitle, icon, back, actions, width = "normal", children }: PageProps) {
  useTitle(title);
  const isDashboard = useLocation().pathname === "/dashboard";
  return (
    <div className={clsx("mx-auto space-y-5 p-4 sm:p-6", WIDTHS[width])}>
      <header className="flex flex-wrap items-center gap-x-3.5 gap-y-3">
        {back && (
          <Link
            to={back}
            aria-label="Back"
            title="Back"
            className="grid size-10 shrink-0 place-items-center rounded-lg border text-soft hover:bg-raised"
          >
            <ArrowLeft />
          </Link>
        )}
        {icon && <IconTile icon={icon} />}
        <div className="flex-1 basis-56">
          <h1 className="heading text-2xl/7">{title}</h1>
          {subtitle && <p className="text-dim">{subtitle}</p>}
        </div>
        <div className="flex flex-wrap items-center gap-2 max-lg:has-[>:only-child]:hidden">
          {actions}
          {!isDashboard && (
            <LinkButton to="/dashboard" variant="ghost" icon={LayoutDashboard} className="max-sm:hidden">
              Dashboard
            </LinkButton>
          )}
        </div>
      </header>
      {children}
    </div>
  );
}

export function Panel({
  title,
  actions,
  flush,
  children,
}: {
  title: string;
  actions?: ReactNode;
  flush?: boolean;
  children: ReactNode;
}) {
  return (
    <section aria-label={title} className="panel overflow-hidden">
      <div className="flex min-h-12 flex-wrap items-center justify-between gap-2 border-b px-4 py-1.5">
        <h2 className="eyebrow">{title}</h2>
        {actions}
      </div>
      <div className={flush ? undefined : "space-y-4 p-4"}>{children}</div>
    </section>
  );
}

/** A few figures in one strip, where they are not what the page is for. */
export const Figures = ({
  figures,
}: {
  figures: readonly (readonly [label: string, icon: LucideIcon, value: ReactNode])[];
}) => (
  <div className="panel grid auto-cols-fr grid-flow-col divide-x">
    {figures.map(([label, Icon, value]) => (
      <section key={label} aria-label={label} className="flex gap-3.5 px-3 py-2.5 sm:items-center sm:px-4">
        <Icon className="size-5! text-ember max-sm:hidden" />
        <p>
          <span className="eyebrow block">{label}</span>
          <span className="heading text-base/5 sm:text-lg/6">{value}</span>
        </p>
      </section>
    ))}
  </div>
);

export function Stat({
  label,
  icon: Icon,
  value,
  children,
}: {
  label: string;
  icon: LucideIcon;
  value: ReactNode;
  children?: ReactNode;
}) {
  return (
    <section aria-label={label} className="panel space-y-1.5 p-3 sm:p-4">
      <p className="eyebrow flex items-center justify-between gap-2">
        {label} <Icon className="text-ember max-sm:hidden" />
      </p>
      <p className="heading text-lg sm:text-3xl">{value}</p>
      {children && <div className="space-y-2 text-xs text-dim">{children}</div>}
    </section>
  );
}
