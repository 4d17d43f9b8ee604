import { basename } from "node:path";
import {
  type Cell,
  type Content,
  claim,
  firstHash,
  generatorOf,
  type Hashes,
  hashOf,
  hashValue,
  KINDS,
  type Kind,
  kindOfId,
  modelOf,
  nearMiss,
  own,
  shown,
  tokenOf,
  toRow,
  valueAt,
} from "@pcg-forge/core";
import type { ContentSet, Member, Project } from "../project";
import { cellOf, fieldOfColumn, type Source, sourceOf, spread, valuesOf } from "./cells";
import { customSource, planForeign } from "./foreign";
import { emptyPlan, type SheetEdit, type SheetPlan } from "./plan";
import { readStamp, STAMP_COLUMN, type Stamp } from "./stamp";
import { type Row, refuseSheet, type Table } from "./table";

/** In place of a stamp's hash: the row was deleted, and an import has said so. */
export const ROW_DELETED = "deleted";

export const columnIn = (table: Table, name: string): number =>
  table.headings.findIndex((one) => tokenOf(one) === name);

export const isOurHeading = (heading: string): boolean =>
  tokenOf(heading) === STAMP_COLUMN || KINDS.some((kind) => sourceOf(kind, 0, heading, heading));

/** Reads a sheet whose rows have our ids, against the project as it stands. */
export class OwnSheet {
  private readonly plan = emptyPlan();
  private readonly sources = new Map<Kind, Source[]>();
  private readonly idColumn: number;
  private readonly stampColumn: number;

  /** `key` is what the lock calls this file. */
  constructor(
    private readonly project: Project,
    private readonly table: Table,
    private readonly key: string,
  ) {
    this.idColumn = columnIn(table, "id");
    this.stampColumn = columnIn(table, STAMP_COLUMN);
  }

  read(into?: ContentSet): SheetPlan {
    const { project, table, plan } = this;
    const rows = new Map<string, { row: Row; isEdited: boolean }>();
    const above = new Set<string>();
    const fresh = table.rows.filter((row) => this.idIn(row) === "");
    for (const row of table.rows.filter((one) => this.idIn(one) !== "")) {
      const id = this.idIn(row);
      if (row.cells.length <= this.stampColumn) {
        const problem = table.isMerging
          ? "the two sides of the merge have different columns. Keep one side's whole sheet."
          : "the row is cut short. Save the whole sheet again.";
        throw refuseSheet(table.file, row.number, undefined, problem);
      }
      const stamp = readStamp(row.cells[this.stampColumn] ?? "", id);
      if (stamp) above.add(stamp.above);
      const isEdited = this.readRow(row, id, stamp);
      const twin = rows.get(id);
      if (twin && (isEdited || twin.isEdited)) {
        const problem = `${id} is also in row ${twin.row.number}. Delete one, or empty the copy's id to make it new.`;
        throw refuseSheet(table.file, row.number, "id", problem);
      }
      rows.set(id, { row, isEdited });
    }
    const sets = new Set([...rows.keys()].flatMap((id) => project.byId.get(id)?.set ?? []));
    for (const set of sets) this.findDeleted(set, (id) => rows.has(id), above);
    if (fresh[0]) {
      const set = into ?? (sets.size === 1 ? [...sets][0] : project.find(basename(table.file).replace(/\.\w+$/, "")));
      if (!set)
        throw refuseSheet(table.file, fresh[0].number, "id", "it is empty. Pass --into SET to add such rows to a set.");
      const sources = this.sourcesOf(set.kind).filter(({ field }) => field !== "writer");
      const identity = sources.find(({ field }) => field === generatorOf(set.kind).nameField);
      planForeign(project, { table, set, rows: fresh, sources, identity }, plan);
    }
    return plan;
  }

  private idIn = (row: Row): string => (row.cells[this.idColumn] ?? "").trim().toLowerCase();

  private sourcesOf(kind: Kind): Source[] {
    const { table, project } = this;
    const known = this.sources.get(kind);
    if (known) return known;
    // A stat or an attribute keeps its spelling, whatever letter case its heading comes back in.
    const spellings = new Map<string, string>();
    for (const { resource } of [...project.byId.values()].filter((one) => one.resource.kind === kind)) {
      for (const { name } of modelOf(kind).fields.filter(({ type }) => type.is === "values"))
        for (const key of Object.keys(resource[name] ?? {})) spellings.set(`${name}.${key}`, `${name}.${key}`);
    }
    for (const name of [...spellings.keys()]) spellings.set(`~${tokenOf(name)}`, name);
    const ofKind = table.rows.filter((row) => this.idIn(row) === "" || kindOfId(this.idIn(row)) === kind);
    const sources = table.headings.flatMap((heading, index) => {
      if (["", "id", "kind", STAMP_COLUMN].includes(tokenOf(heading))) return [];
      const name = spellings.get(heading) ?? spellings.get(`~${tokenOf(heading)}`) ?? heading;
      const source = sourceOf(kind, index, heading, name);
      if (source || ofKind.every(({ cells }) => (cells[index] ?? "").trim() === "")) return source ?? [];
      const near = nearMiss(
        heading,
        modelOf(kind).fields.map((field) => field.name),
      );
      if (!near) return customSource(table, kind, index);
      throw refuseSheet(
        table.file,
        undefined,
        heading,
        `there is no such field. Rename it ${near}, or custom_attributes.${heading}.`,
      );
    });
    const twice = sources.find(
      ({ column }, i) => sources.findIndex((other) => other.column.name === column.name) !== i,
    );
    if (twice)
      throw refuseSheet(
        table.file,
        undefined,
        twice.heading,
        `two columns stand for ${twice.column.name}. Remove one.`,
      );
    this.sources.set(kind, sources);
    return sources;
  }

  /** Whether the row holds an edit. */
  private readRow(row: Row, id: string, stamp: Stamp | undefined): boolean {
    const { project, table, plan } = this;
    const member = project.byId.get(id);
    if (member) {
      const edits = this.editsIn(row, member, stamp);
      plan.edits.push(...edits);
      return edits.length > 0;
    }
    const kind = KINDS.find((one) => kindOfId(id) === one);
    if (!kind || !stamp) {
      const fix = "Empty the cell to add the row as a new one. For a sheet with your own ids, pass --into SET.";
      throw refuseSheet(table.file, row.number, "id", `no resource has the id ${shown(id)}. ${fix}`);
    }
    const sources = this.sourcesOf(kind);
    const cells = sources.flatMap((source) =>
      spread(source, cellOf(table, row, source, "", stamp.hashAt(source.field))),
    );
    const { given } = valuesOf({ id, kind }, cells, { table, row, vocabulary: project.vocabulary });
    const entry = project.sets.map(({ lock }) => lock.resources.get(id)).find(Boolean);
    const imported = this.importedFrom(row, entry, stamp);
    const isEdited = sources.some(
      ({ field }) => hashValue(valueAt(given, field)) !== (imported[field] ?? stamp.hashAt(field)),
    );
    if (isEdited) plan.orphans.push({ row: row.number, id });
    return isEdited;
  }

  private stampHashOf(row: Row, stamp: Stamp | undefined): string {
    return hashOf(stamp ? (row.cells[this.stampColumn] ?? "").trim() : "", 6);
  }

  /** What an import has already taken from this row. */
  private importedFrom(row: Row, entry: Member["entry"] | undefined, stamp: Stamp | undefined): Hashes {
    const earlier = own(entry?.imported ?? {}, this.key);
    return earlier?.stamp === this.stampHashOf(row, stamp) ? earlier.fields : {};
  }

  private editsIn(row: Row, member: Member, stamp: Stamp | undefined): SheetEdit[] {
    const { project, table, key } = this;
    const { entry } = member;
    const now = project.complete([member])[0] as Content;
    const was = toRow(now);
    const sources = this.sourcesOf(now.kind);
    const stampHash = this.stampHashOf(row, stamp);
    const imported = this.importedFrom(row, entry, stamp);
    const baseOf = (field: string): string => imported[field] ?? stamp?.hashAt(field) ?? firstHash(entry, field);
    const cells = sources.map((source) => {
      const before = was.get(source.column.name) ?? "";
      const isSame = row.cells[source.index] === String(before);
      return cellOf(table, row, source, before, isSame ? undefined : baseOf(source.field));
    });
    const changed = new Set(
      sources.filter(({ column }, i) => cells[i] !== String(was.get(column.name) ?? "")).map(({ field }) => field),
    );

    return [...changed].flatMap((field) => {
      const base = baseOf(field);
      const inSheet = sources.flatMap((source, i) =>
        source.field === field ? spread(source, cells[i] as string) : [],
      );
      const read = (some: Iterable<readonly [string, Cell]>) =>
        valuesOf(now, some, { table, row, vocabulary: project.vocabulary });
      if (hashValue(valueAt(read(inSheet).given, field)) === base) return [];
      // The parts of a list that the sheet has no columns for stay as they are.
      const isWhole = sources.some((source) => source.field === field && source.isList);
      const rest = isWhole ? [] : [...was].filter(([column]) => fieldOfColumn(now.kind, column) === field);
      const { given, filled } = read(new Map<string, Cell>([...rest, ...inSheet]));
      const [theirs, ours] = [given, now].map((one) => hashValue(valueAt(one, field))) as [string, string];
      if (theirs === base || theirs === ours) return [];
      if (theirs === "" && (field === generatorOf(now.kind).nameField || hashValue(valueAt(filled, field)) !== ""))
        throw refuseSheet(table.file, row.number, field, `it is empty, but every ${now.kind} has one. Fill it in.`);
      const settle = (): void => {
        const before = own(entry.imported ?? {}, key);
        const fields = { ...(before?.stamp === stampHash && before.fields), [field]: theirs };
        entry.imported = { ...entry.imported, [key]: { stamp: stampHash, fields } };
        if (hashValue(valueAt(member.resource, field)) === theirs) claim(entry, field);
      };
      return [{ member, row: row.number, field, source: filled, isConflict: ours !== base, settle }];
    });
  }

  /** A row that a stamp names but the sheet lacks was deleted, and so was the run of rows above it. */
  private findDeleted({ members }: ContentSet, isPresent: (id: string) => boolean, above: ReadonlySet<string>): void {
    let isInRun = false;
    for (const member of [...members].reverse()) {
      const { resource, entry } = member;
      if (isPresent(resource.id)) isInRun = false;
      else if (above.has(hashOf(resource.id))) isInRun = true;
      else if (!entry.generated && entry.position === undefined) continue;
      if (isInRun) this.plan.missing.push(member);
    }
  }
}
