// A setting's form is drawn from its JSON Schema, so a new field needs no code here.
import { GENRES, type Path, referenceKey } from "@pcg-forge/core";
import { clsx } from "clsx";
import { Plus, Trash2 } from "lucide-react";
import { createContext, type ReactNode, useContext, useId, useRef } from "react";
import { each, said } from "../../../cards/parts";
import { valueAt } from "../../../cards/text";
import { PLAIN_WORLD } from "../../../cards/world";
import { PairList, WordList } from "../../../form/lists";
import { Button, IconButton } from "../../../ui/button";
import { FieldError, LABEL } from "../../../ui/form";
import { NumberInput, Select } from "../../../ui/inputs";
import { type Draft, entriesOf, followRename, listNamedBy, withValue } from "./draft";

export interface Schema {
  type: "string" | "number" | "array" | "object";
  description?: string;
  enum?: string[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
}

export interface Fault {
  path: Path;
  message: string;
}

export const DraftContext = createContext<{
  draft: Draft;
  fault?: Fault;
  canEdit: boolean;
  onChange(draft: Draft): void;
}>(null as never);

interface PartProps {
  path: Path;
  schema: Schema;
}

const LABELS: Readonly<Record<string, string>> = {
  id: "Name",
  like: "Behaves Like",
  singular: "Currency",
  plural: "Currency, Plural",
  replace: "In Place of Ours",
  add: "Beside Ours",
  rename: "Renamed",
  samples: "Sample Names",
};

export const labelAt = (path: Path): string => {
  const key = String(path.findLast((step) => typeof step === "string"));
  return LABELS[key] ?? said(key);
};

const LONG_TEXT = 1000;

function Pick({
  options,
  value,
  onChange,
  ...aria
}: {
  options: readonly (readonly [string, string])[];
  value: string;
  onChange(value: string): void;
}) {
  // A reference may be spelt loosely, and a value that is on no list must still show.
  const listed = options.find(([option]) => referenceKey(option) === referenceKey(value))?.[0];
  return (
    <Select {...aria} value={listed ?? value} onChange={({ target }) => onChange(target.value)}>
      <option value="">Not set</option>
      {value && !listed && <option value={value}>{value}</option>}
      {each(options, ([option, text]) => (
        <option value={option}>{text}</option>
      ))}
    </Select>
  );
}

function useControl({ path, schema }: PartProps, aria: { id: string }): ReactNode {
  const { draft, onChange } = useContext(DraftContext);
  const nameAtFocus = useRef("");
  const value = valueAt(draft, path);
  const set = (next: unknown): void => onChange(withValue(draft, path, next));
  const list = { id: aria.id, label: labelAt(path) };
  if (schema.type === "array") return <WordList {...list} commas value={(value ?? []) as string[]} onChange={set} />;
  if (schema.type === "object")
    return (
      <PairList
        {...list}
        keys={PLAIN_WORLD.vocabulary.values(path[0] === "stats" ? "stats" : "rarities")}
        value={Object.entries(value ?? {})}
        onChange={(pairs) => set(Object.fromEntries(pairs))}
      />
    );
  if (schema.type === "number")
    return <NumberInput {...aria} min={schema.minimum} max={schema.maximum} step="any" value={value} onChange={set} />;

  const text = String(value ?? "");
  const named = listNamedBy(path);
  const names =
    named && entriesOf(draft, named).flatMap(({ name }) => (name ? [[name, name] as [string, string]] : []));
  const options = names || (path.join() === "genre" ? GENRES : schema.enum)?.map((one) => [one, said(one)] as const);
  if (options) return <Pick {...aria} options={options} value={text} onChange={set} />;

  const Box = (schema.maxLength ?? 0) > LONG_TEXT ? "textarea" : "input";
  const isEntryName = path.length === 3 && path[2] === "name";
  return (
    <Box
      {...aria}
      className="input block"
      autoComplete="off"
      maxLength={schema.maxLength}
      placeholder={schema.pattern && "#FF8000"}
      value={text}
      onChange={({ target }) => set(target.value)}
      onFocus={() => {
        nameAtFocus.current = text;
      }}
      onBlur={() => {
        const before = nameAtFocus.current;
        if (isEntryName && before && text.trim() && text !== before)
          onChange(followRename(draft, String(path[0]), before, text));
      }}
    />
  );
}

function useFaultAt(path: Path, orBelow: boolean): string | undefined {
  const { fault } = useContext(DraftContext);
  const isHere =
    fault && path.every((step, i) => fault.path[i] === step) && (orBelow || fault.path.length === path.length);
  return isHere ? fault.message : undefined;
}

function Input({ path, schema }: PartProps) {
  const id = useId();
  const fault = useFaultAt(path, true);
  const aria = { id, "aria-invalid": fault !== undefined, "aria-describedby": `${id}-note` };
  const control = useControl({ path, schema }, aria);
  const isInEntry = path.some((step) => typeof step === "number");
  const isWide = schema.type === "array" || schema.type === "object" || (schema.maxLength ?? 0) > LONG_TEXT;
  return (
    <div
      className={clsx(
        isWide ? "basis-full" : "flex-1",
        !isWide && (["name", "description"].includes(String(path.at(-1))) ? "grow-2 basis-44" : "basis-30"),
      )}
    >
      <label htmlFor={id} title={schema.description} className={`${LABEL} mb-1 block`}>
        {labelAt(path)}
      </label>
      {control}
      <div id={`${id}-note`}>
        {fault && <FieldError>{fault}</FieldError>}
        <p className={isInEntry ? "sr-only" : "mt-1 text-xs text-dim"}>{schema.description}</p>
      </div>
    </div>
  );
}

function Entries({ path, schema, titled }: PartProps & { titled: boolean }) {
  const { draft, canEdit, onChange } = useContext(DraftContext);
  const entries = (valueAt(draft, path) ?? []) as Draft[];
  const set = (next: Draft[]): void => onChange(withValue(draft, path, next));
  const fault = useFaultAt(path, false);
  const label = labelAt(path);
  return (
    <div className="basis-full space-y-2">
      {titled && (
        <h3 className="font-medium">
          {label} <span className="ml-1 text-xs font-normal text-dim">{schema.description}</span>
        </h3>
      )}
      {fault && <FieldError>{fault}</FieldError>}
      {each(entries, (_, index) => (
        <fieldset
          aria-label={`${label} ${index + 1}`}
          className="flex items-start gap-1 rounded-lg border bg-ground/60 p-3"
        >
          <div className="flex flex-1 flex-wrap gap-2">
            <Part path={[...path, index]} schema={schema.items as Schema} />
          </div>
          {canEdit && (
            <IconButton
              icon={Trash2}
              label="Remove"
              className="mt-5.5"
              onClick={() => set(entries.toSpliced(index, 1))}
            />
          )}
        </fieldset>
      ))}
      {canEdit ? (
        <Button size="small" icon={Plus} aria-label={`Add to ${label}`} onClick={() => set([...entries, {}])}>
          Add
        </Button>
      ) : (
        entries.length === 0 && <p className="text-dim">None</p>
      )}
    </div>
  );
}

/** The inputs for one value, to go in a wrapping row. */
export function Part({ path, schema, titled = true }: PartProps & { titled?: boolean }) {
  const fault = useFaultAt(path, false);
  if (schema.items?.properties) return <Entries path={path} schema={schema} titled={titled} />;
  if (!schema.properties) return <Input path={path} schema={schema} />;
  return (
    <>
      {Object.entries(schema.properties).map(([key, inner]) => (
        <Part key={key} path={[...path, key]} schema={inner} />
      ))}
      {fault && (
        <div className="basis-full">
          <FieldError>{fault}</FieldError>
        </div>
      )}
    </>
  );
}
