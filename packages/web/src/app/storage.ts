import { useCallback, useRef, useState } from "react";

type Area = "localStorage" | "sessionStorage";

const PREFIX = "pcg:1:";

// A browser may refuse storage, or have no room. The page then works from memory.

export function readStored(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function writeStored(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
  } catch {}
}

/** Removes every key that starts with `owner`. */
export function forgetStored(owner: string): void {
  try {
    for (const area of [localStorage, sessionStorage]) {
      for (const key of Object.keys(area)) if (key.startsWith(PREFIX + owner)) area.removeItem(key);
    }
  } catch {}
}

/** State that survives a reload. `read` turns whatever was stored, or null, into a value that can be trusted. */
export function useStored<T>(
  area: Area,
  key: string,
  read: (stored: unknown) => T,
): [T, (next: T | ((before: T) => T)) => void] {
  const [value, setValue] = useState(() => read(readStored(area, key)));
  const latest = useRef(value);
  const set = useCallback(
    (next: T | ((before: T) => T)) => {
      latest.current = next instanceof Function ? next(latest.current) : next;
      writeStored(area, key, latest.current);
      setValue(latest.current);
    },
    [area, key],
  );
  return [value, set];
}
