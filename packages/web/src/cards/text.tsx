import { type FieldPath, labelOf, pathText, type Resource } from "@pcg-forge/core";
import { createContext, useContext, useRef, useState } from "react";

export interface CardState {
  resource: Resource;
  /** Set while the card is being edited. */
  save?: (path: FieldPath, text: string) => Promise<void>;
}

export const CardContext = createContext<CardState | null>(null);

export const valueAt = (root: unknown, path: FieldPath): unknown =>
  path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], root);

function Editor({ label, start, onDone }: { label: string; start: string; onDone(text: string | undefined): void }) {
  const finished = useRef(false);
  const finish = (text?: string): void => {
    if (!finished.current) onDone(text);
    finished.current = true;
  };
  return (
    <textarea
      data-editing
      // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that was just pressed.
      autoFocus
      aria-label={label}
      defaultValue={start}
      rows={Math.ceil((start.length + 1) / 50)}
      className="input block field-sizing-content"
      onFocus={({ target }) => target.setSelectionRange(start.length, start.length)}
      onBlur={({ target }) => finish(target.value)}
      onKeyDown={(event) => {
        if (event.key === "Escape") finish();
        if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
        event.preventDefault();
        finish(event.currentTarget.value);
      }}
    />
  );
}

/** One text of the card's resource, which can be changed where it stands. */
export function Text({ at }: { at: string | FieldPath }) {
  const { resource, save } = useContext(CardContext) as CardState;
  const [mode, setMode] = useState<"fresh" | "open" | "closed">("fresh");
  const [saving, setSaving] = useState<string>();
  const path = typeof at === "string" ? at.split(".") : at;
  const text = saving ?? String(valueAt(resource, path) ?? "");
  if (!save) return text;

  const label = labelOf(pathText(path).replaceAll(".", "_"));
  function finish(typed: string | undefined): void {
    setMode("closed");
    const next = typed?.trim();
    if (next === undefined || next === text) return;
    setSaving(next);
    void save?.(path, next).then(() => setSaving(undefined));
  }
  if (mode === "open") return <Editor label={label} start={text} onDone={finish} />;
  return (
    <button
      type="button"
      title={`Edit ${label}`}
      // After Enter or Escape the focus has nowhere else to be.
      ref={(button) => void (mode === "closed" && document.activeElement === document.body && button?.focus())}
      onBlur={() => setMode((now) => (now === "closed" ? "fresh" : now))}
      onClick={() => setMode("open")}
      className="max-w-full cursor-text! rounded-sm text-left underline decoration-ember/60 decoration-dashed decoration-1 underline-offset-4 hover:bg-ember/10"
    >
      {text || "(empty)"}
    </button>
  );
}
