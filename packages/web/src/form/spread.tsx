import type { Field, Spread } from "@pcg-forge/core";
import { X } from "lucide-react";
import { IconButton } from "../ui/button";
import { NumberInput, Select } from "../ui/inputs";
import { type ControlProps, nameOfOption, type Options } from "./choices";
import { Range } from "./controls";
import { without } from "./state";

const FIRST_RANGE = 19;
const FIRST_WEIGHTS = [3, 2, 1];

/** Where a field starts from when it is first spread over a batch. */
export function firstSpread(field: Field, value: unknown, { known }: Options): Spread {
  if (field.type === "choice") {
    const options = [...new Set([...known.filter((option) => option === value), ...known])];
    return Object.fromEntries(
      options.slice(0, FIRST_WEIGHTS.length).map((option, i) => [option, FIRST_WEIGHTS[i] as number]),
    );
  }
  const { min = 0, max = 1 } = field;
  const from = Math.max(min, 0);
  return { from, to: Math.min(max, from + FIRST_RANGE) };
}

/** A list, which only a preset or a link can bring, reads as equal weights. */
const weightsOf = (spread: Spread): Record<string, number> =>
  Array.isArray(spread) ? Object.fromEntries(spread.map((option) => [option, 1])) : (spread as Record<string, number>);

export function SpreadControl({
  field,
  aria,
  value,
  onChange,
  options,
}: ControlProps<Spread> & { value: Spread; options: Options }) {
  if ("from" in value && field.type === "number") {
    const change = (ends: readonly (number | null)[] | null): void =>
      onChange({ from: ends?.[0] ?? null, to: ends?.[1] ?? null } as Spread);
    return (
      <>
        <Range
          field={{ ...field, default: [field.min, field.max] }}
          aria={aria}
          value={[value.from, value.to] as number[]}
          onChange={change}
        />
        <p className="mt-1.5 text-xs text-dim">Each value is dealt once before any repeats.</p>
      </>
    );
  }
  const weights = weightsOf(value);
  const total = Object.values(weights).reduce((sum, weight) => sum + Math.max(0, Number(weight) || 0), 0);
  const unused = [...options.known, ...options.custom].filter((option) => !Object.hasOwn(weights, option));
  return (
    <div className="space-y-1.5 rounded-lg border bg-pit/50 p-2">
      {Object.entries(weights).map(([option, weight]) => {
        const name = nameOfOption(field, options, option);
        return (
          <div key={option} className="flex items-center gap-2 pl-1">
            <span className="flex-1 truncate">{name}</span>
            <span className="text-xs text-dim tabular-nums">
              {Math.round((100 * Math.max(0, weight)) / total) || 0}%
            </span>
            <NumberInput
              aria-label={`Weight of ${name}`}
              min={0}
              placeholder="0"
              value={weight || null}
              onChange={(next) => onChange({ ...weights, [option]: next ?? 0 })}
              className="min-h-7! w-16! py-0! pr-1!"
            />
            <IconButton small icon={X} label={`Remove ${name}`} onClick={() => onChange(without(weights, option))} />
          </div>
        );
      })}
      <Select
        {...aria}
        value=""
        disabled={unused.length === 0}
        onChange={({ target }) => onChange({ ...weights, [target.value]: 1 })}
      >
        <option value="">Add to the mix...</option>
        {unused.map((option) => (
          <option key={option} value={option}>
            {nameOfOption(field, options, option)}
          </option>
        ))}
      </Select>
    </div>
  );
}
