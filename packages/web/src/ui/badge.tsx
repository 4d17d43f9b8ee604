import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  plain: "border-edge text-soft",
  ember: "border-ember/35 bg-ember/10 text-glow",
  good: "border-good/25 bg-good/8 text-good",
  warn: "border-warn/30 bg-warn/8 text-warn",
  bad: "border-bad/30 bg-bad/8 text-bad",
};

export type Tone = keyof typeof TONES;

export const Badge = ({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) => (
  <span
    className={clsx(
      "inline-flex max-w-full shrink-0 items-center gap-1 rounded-md border px-1.5 py-px text-[0.6875rem] font-medium",
      TONES[tone],
    )}
  >
    {children}
  </span>
);

export const Avatar = ({ name }: { name: string }) => (
  <span
    aria-hidden
    className="grid size-8 shrink-0 place-items-center rounded-full border border-edge bg-raised font-display font-semibold text-glow"
  >
    {[...name][0]?.toUpperCase()}
  </span>
);

export const IconTile = ({ icon: Icon }: { icon: LucideIcon }) => (
  <span className="grid size-10 shrink-0 place-items-center rounded-lg border border-ember/20 bg-ember/8 text-ember">
    <Icon className="size-5!" />
  </span>
);

/** A share of a whole, capped at all of it. */
export function Meter({ label, value, max }: { label: string; value: number; max: number }) {
  const percent = max > 0 ? Math.min(100, (100 * value) / max) : 0;
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.round(percent)}
      className="h-1.5 overflow-hidden rounded-full bg-line"
    >
      <div className="h-full rounded-full bg-(--tint,var(--color-ember))" style={{ width: `${percent}%` }} />
    </div>
  );
}
