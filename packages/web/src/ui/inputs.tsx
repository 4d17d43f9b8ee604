import { clsx } from "clsx";
import { Search, X } from "lucide-react";
import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { IconButton } from "./button";

export const Select = ({ className, ...rest }: ComponentProps<"select">) => (
  <select className={clsx("input select", className)} {...rest} />
);

export function SearchBox({ label, value, onChange }: { label: string; value: string; onChange(value: string): void }) {
  return (
    <div className="relative">
      <Search className="pointer-events-none absolute top-2.5 left-2.5 text-dim" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="input pl-8.5"
      />
    </div>
  );
}

export function Checkbox({ children, ...rest }: ComponentProps<"input"> & { children: ReactNode }) {
  return (
    <label className="flex w-fit cursor-pointer items-start gap-2.5 text-soft">
      <span className="flex h-lh shrink-0 items-center">
        <input type="checkbox" className="size-4" {...rest} />
      </span>
      <span>{children}</span>
    </label>
  );
}

type NumberProps = Omit<ComponentProps<"input">, "value" | "onChange"> & {
  value: unknown;
  onChange(value: number | null): void;
};

/** An empty box is null. */
export function NumberInput({ value, onChange, className, ...rest }: NumberProps) {
  return (
    <input
      type="number"
      value={typeof value === "number" ? value : ""}
      onChange={({ target }) => onChange(target.value === "" ? null : Number(target.value))}
      className={clsx("input tabular-nums", className)}
      {...rest}
    />
  );
}

export const Tag = ({ text, onRemove }: { text: string; onRemove?(): void }) => (
  <li className="inline-flex items-center rounded-md border border-edge bg-raised pl-2 text-xs">
    <span className="truncate last:py-1 last:pr-2">{text}</span>
    {onRemove && <IconButton small icon={X} label={`Remove ${text}`} onClick={onRemove} />}
  </li>
);

/** One of a few choices, side by side. */
export function Chips<Value extends string>({
  label,
  options,
  value,
  onChange,
}: {
  label: string;
  options: readonly (readonly [Value, ReactNode])[];
  value: Value;
  onChange: (value: NoInfer<Value>) => void;
}) {
  return (
    <fieldset aria-label={label} className="flex flex-wrap gap-1.5">
      {options.map(([option, text]) => (
        <button
          key={option}
          type="button"
          className="chip"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

/** What was typed, once the typing pauses. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), 200);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
