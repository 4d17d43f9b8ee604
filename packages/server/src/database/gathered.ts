import { PcgError } from "@pcg-forge/core";
import type { Database } from "./database";

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Serves the calls of one turn of the event loop with one statement, which saves a busy server most of its round trips
 * and commits. `run` gives a result for each item, in order. Items with the same `keyOf` never share a statement.
 */
export function gathered<Item, Result>(
  run: (db: Database, items: Item[]) => Promise<Result[]>,
  keyOf: (item: Item) => unknown = () => ({}),
): (db: Database, item: Item) => Promise<Result> {
  type Group = Waiting<Item, Result>[];
  const gathering = new Map<Database, Map<unknown, Waiting<Item, Result>>>();

  async function serve(db: Database, group: Group): Promise<void> {
    try {
      const results = await run(
        db,
        group.map(({ item }) => item),
      );
      for (const [i, { resolve }] of group.entries()) resolve(results[i] as Result);
    } catch (error) {
      // One caller's fault must not fail the rest. After a lost connection, nobody knows whether the statement ran.
      const isLost = error instanceof PcgError && error.code === "unavailable";
      for (const one of group) {
        if (isLost || group.length === 1) one.reject(error);
        else void serve(db, [one]);
      }
    }
  }

  function open(db: Database): Map<unknown, Waiting<Item, Result>> {
    const group = new Map<unknown, Waiting<Item, Result>>();
    gathering.set(db, group);
    setImmediate(() => {
      gathering.delete(db);
      void serve(db, [...group.values()]);
    });
    return group;
  }

  return (db, item) =>
    new Promise((resolve, reject) => {
      const [group, key] = [gathering.get(db) ?? open(db), keyOf(item)];
      if (group.has(key)) void serve(db, [{ item, resolve, reject }]);
      else group.set(key, { item, resolve, reject });
    });
}
