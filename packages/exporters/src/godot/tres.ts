import { engines } from "@pcg-forge/core";
import { assetTypeOf, isLookUp, scriptPathOf } from "./classes";

const { gdscript } = engines;

// Raw UTF-8: this parser misreads an escape above ASCII.
export const stringOf = (text: string): string => engines.quoted(text, /[^ -\u{10FFFF}]/gu, engines.unicodeEscape);

/** Where a link or an asset path leads, as a .tres writes it. Nothing, where it must stay text. */
export type Locate = (member: engines.Member, value: string) => string | undefined;

/** One .tres file. `root` leads from its folder to the bundle's. */
export class Tres {
  private readonly external = new Map<string, { id: string; type: string }>();
  private readonly inner: string[] = [];

  constructor(
    private readonly root: string,
    private readonly model: engines.EngineModel,
    private readonly locate: Locate,
  ) {}

  refer(type: string, path: string, id = String(this.external.size + 1)): string {
    const entry = this.external.get(path) ?? { id, type };
    this.external.set(path, entry);
    return `ExtResource("${entry.id}")`;
  }

  script(name: string): string {
    return this.refer("Script", this.root + scriptPathOf(name));
  }

  private valueOf(member: engines.Member, value: unknown): string | undefined {
    if (member.struct) {
      const lines = this.fieldsOf(member.struct, value as engines.Fields);
      const id = `${member.struct.name}_${this.inner.length + 1}`;
      this.inner.push(`[sub_resource type="Resource" id="${id}"]\n${lines.join("\n")}\n`);
      return `SubResource("${id}")`;
    }
    if (!member.source) return gdscript.scalarOf(member, value, stringOf);
    const path = value ? this.locate(member, value as string) : undefined;
    return path && this.refer(member.is === "link" ? "Resource" : assetTypeOf(member).type, path);
  }

  private elementType(member: engines.Member): string {
    const struct = member.struct ?? this.model.kinds.find(({ kind }) => kind === member.note.link)?.struct;
    return gdscript.SCALAR_TYPES[member.is]?.[0] ?? (struct ? this.script(struct.name) : assetTypeOf(member).type);
  }

  fieldsOf(struct: engines.Struct, record: engines.Fields): string[] {
    const lines = [`script = ${this.script(struct.name)}`];
    for (const [identifier, member, value] of engines.givenIn(gdscript.membersOf(struct), record)) {
      if (isLookUp(member, struct) || (member.is === "asset" && assetTypeOf(member).onDemand)) continue;
      const name = /^\w+$/.test(identifier) ? identifier : stringOf(identifier);
      if (!member.list) {
        const text = this.valueOf(member, value);
        if (text) lines.push(`${name} = ${text}`);
      } else if ((value as unknown[]).length > 0) {
        const entries = (value as unknown[]).flatMap((entry) => this.valueOf(member, entry) ?? []);
        lines.push(`${name} = Array[${this.elementType(member)}]([${entries.join(", ")}])`);
      }
    }
    return lines;
  }

  text(className: string, uid: string, title: string, fields: readonly string[]): string {
    const external = [...this.external].map(
      ([path, { id, type }]) => `[ext_resource type="${type}" path=${stringOf(path)} id="${id}"]\n`,
    );
    return [
      `[gd_resource type="Resource" script_class="${className}" format=3 uid="${uid}"]\n`,
      external.join(""),
      ...this.inner,
      `[resource]\n${fields.join("\n")}\nresource_name = ${stringOf(title)}\n`,
    ].join("\n");
  }
}
