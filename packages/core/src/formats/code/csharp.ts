import { camelCase, identifiersFor, pascalCase } from "../names";
import type { ContentOptions } from "../options";
import { constantGroups, displayWord, indented, memberNaming, quoted, spaced, unicodeEscape } from "./source";
import type { EngineModel, Member, Struct } from "./structs";

const KEYWORDS = new Set(
  (
    "abstract as base bool break byte case catch char checked class const continue decimal default delegate do double " +
    "else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface internal " +
    "is lock long namespace new null object operator out override params private protected public readonly ref return " +
    "sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked " +
    "unsafe ushort using virtual void volatile while"
  ).split(" "),
);

export const OBJECT_MEMBERS = /^(?:Equals|Finalize|GetHashCode|GetType|MemberwiseClone|ReferenceEquals|ToString)$/;

export const isKeyword = (name: string): boolean => KEYWORDS.has(name);

export const membersOf = memberNaming(camelCase, isKeyword, displayWord);

export const stringOf = (text: string): string =>
  quoted(text, /[\p{Cc}\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/gu, unicodeEscape);

export function scalarOf({ is, wide }: Member, value: unknown): string {
  if (typeof value === "string") return stringOf(value);
  return is === "decimal" ? `${value}${wide ? "d" : "f"}` : String(value);
}

export const block = (head: string, body: readonly string[]): string[] => [head, "{", ...indented(body, "    "), "}"];

/** `classOf` names the type of a member that is not a scalar. */
export function typeOf(member: Member, classOf: (member: Member) => string): string {
  const { is, wide } = member;
  const scalars = { text: "string", flag: "bool", whole: wide ? "long" : "int", decimal: wide ? "double" : "float" };
  const type = is in scalars ? scalars[is as keyof typeof scalars] : classOf(member);
  return member.list ? `List<${type}>` : type;
}

function methodsOf(struct: Struct): string[] {
  if (struct.role !== "values") return [];
  const keyed = membersOf(struct).filter(([, { key }]) => key !== undefined);
  const numbers = keyed.filter(([, { is }]) => is === "decimal");
  const isSet = (name: string, { is }: Member): string =>
    is === "flag" ? name : is === "text" ? `!string.IsNullOrEmpty(${name})` : `${name} != 0`;
  return spaced([
    [
      "/// <summary>The values that this one has, by their keys in the JSON.</summary>",
      ...block("public Dictionary<string, object> ToDictionary()", [
        "var _found = new Dictionary<string, object>();",
        ...keyed.map(
          ([name, member]) =>
            `if (${isSet(name, member)} || keys.Contains(${stringOf(member.name)})) _found[${stringOf(member.key as string)}] = ${name};`,
        ),
        "return _found;",
      ]),
    ],
    [
      "/// <summary>The number under a key, such as an effect's stat. Zero, where there is none.</summary>",
      "public float GetNumber(string _key) => _key switch",
      "{",
      ...numbers.map(([name, { key, wide }]) => `    ${stringOf(key as string)} => ${wide ? "(float)" : ""}${name},`),
      "    _ => 0f,",
      "};",
    ],
  ]);
}

/** A class's fields and methods. `attributeOf` may add an attribute to a field. */
export function bodyOf(
  struct: Struct,
  classOf: (member: Member) => string,
  attributeOf: (member: Member) => string | undefined = () => undefined,
): string[] {
  const fields = membersOf(struct).flatMap(([name, member]) => {
    const attributes = [
      member.description && `Tooltip(${stringOf(member.description)})`,
      member.note.text === "prose" && "TextArea",
      attributeOf(member),
    ].filter(Boolean);
    const start = member.list || member.is === "struct" ? " = new()" : member.is === "text" ? ' = ""' : "";
    const field = `public ${typeOf(member, classOf)} ${name}${start};`;
    return attributes.length > 0 ? [`[${attributes.join(", ")}]`, field] : [field];
  });
  return spaced([fields, methodsOf(struct)]);
}

export const summaryOf = ({ description }: Struct): string => `/// <summary>${description}</summary>`;

export function serializableClass(name: string, struct: Struct, body: readonly string[]): string[] {
  return [summaryOf(struct), "[System.Serializable]", ...block(`public class ${name}`, body)];
}

/** A class of constants for each choice, inside `name`. */
export function constantsOf(name: string, model: EngineModel, options: ContentOptions): string[] {
  const groups = constantGroups(model, options).map((group) => {
    const words = group.entries.map(([word]) => word);
    const names = identifiersFor(words, pascalCase, (one) => one === group.name || OBJECT_MEMBERS.test(one));
    const lines = group.entries.map(([, value], i) => `public const string ${names[i]} = ${stringOf(value)};`);
    return block(`public static class ${group.name}`, lines);
  });
  return [
    "/// <summary>The known values of each choice. A field may also hold a custom one.</summary>",
    ...block(`public static class ${name}`, spaced(groups)),
  ];
}
