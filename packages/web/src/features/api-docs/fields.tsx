import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { choicesOf, limitsOf, type OpenApi, objectsIn, type Schema, typeText } from "./document";

interface Props {
  schema: Schema;
  document: OpenApi;
  /** Marks the fields that must be sent. In a reply, it is the ones that may be missing. */
  isInput: boolean;
}

function Nested({ name, startOpen, ...props }: Props & { name?: string; startOpen: boolean }) {
  const [open, setOpen] = useState(startOpen);
  return (
    <div className="mt-1.5">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex items-center gap-1 rounded text-xs text-ember"
      >
        <ChevronRight className={`size-3.5! transition-transform ${open ? "rotate-90" : ""}`} />
        {name ? `Fields of ${name}` : "Fields"}
      </button>
      {open && (
        <div className="mt-2">
          <Fields {...props} />
        </div>
      )}
    </div>
  );
}

/** An object's fields. Those that are objects themselves open on request, since some have hundreds. */
export function Fields({ schema, document, isInput }: Props) {
  return (
    <dl className="divide-y rounded-lg border bg-pit/50">
      {Object.entries(schema.properties ?? {}).map(([name, field]) => {
        const isRequired = schema.required?.includes(name) ?? false;
        const objects = objectsIn(field, document);
        const description = field.description ?? choicesOf(field)?.[0]?.description;
        return (
          <div key={name} className="px-3 py-2">
            <dt className="flex flex-wrap items-baseline gap-x-2 font-mono text-xs">
              <span className="font-semibold">{name}</span>
              <span className="text-dim">{typeText(field)}</span>
              {isRequired === isInput && (
                <span className={`font-sans ${isInput ? "text-glow" : "text-dim"}`}>
                  {isInput ? "required" : "optional"}
                </span>
              )}
            </dt>
            <dd className="text-soft">
              {description} <span className="text-dim">{limitsOf(field).join(" ")}</span>
              {objects.map((inner, at) => (
                <Nested
                  key={inner.name ?? at}
                  {...inner}
                  startOpen={name === "data" && objects.length === 1}
                  document={document}
                  isInput={isInput}
                />
              ))}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
