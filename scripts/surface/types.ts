// The facts of a module's exports, from the compiler's own view of them.
import ts from "typescript";
import { within } from "./facts";

const MAX_DEPTH = 12;
const { TypeFlags, SymbolFlags } = ts;

const membersOf = (type) => (type.isUnion() ? type.types : [type]);
const isOurs = (symbol) =>
  !symbol?.declarations?.some((node) => /node_modules.(typescript|@types)/.test(node.getSourceFile().fileName));
const isPrivate = (symbol) =>
  symbol.getJsDocTags().some(({ name }) => name === "internal") ||
  symbol.declarations?.some(
    (node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier,
  );

const isPublicExport = ({ declarations: [node] }) =>
  !(ts.isExportSpecifier(node) && node.parent.parent.getFullText().includes("@internal"));

/** `modules` maps a label to a source file. What a caller passes must stay accepted, and what it gets must stay there. */
export function typeFacts(modules, options) {
  const program = ts.createProgram(Object.values(modules), options);
  const checker = program.getTypeChecker();
  const facts = [];
  const described = { input: new Set(), output: new Set() };
  const exportedNames = new Map();

  function shapeOf(type) {
    if (type.flags & TypeFlags.StringLike) return "string";
    if (type.flags & TypeFlags.NumberLike) return "number";
    if (type.flags & TypeFlags.BooleanLike) return "boolean";
    if (type.isIntersection()) return shapeOf(type.types[0]);
    if (!(type.flags & (TypeFlags.Object | TypeFlags.NonPrimitive))) return type.intrinsicName ?? "generic";
    if (checker.isArrayLikeType(type)) return "array";
    return type.getCallSignatures().length > 0 ? "function" : "object";
  }

  function nameOf(type) {
    const whole = type.aliasSymbol?.name === "Partial" && exportedNames.get(type.aliasTypeArguments[0]);
    return whole ? `Partial<${whole}>` : exportedNames.get(type);
  }

  function describeSignature(path, signature, side, above) {
    const parameters = signature.getParameters();
    const required = parameters.filter(({ valueDeclaration }) => !checker.isOptionalParameter(valueDeclaration));
    if (side === "output") facts.push(within(`${path}() requires`, required.keys()));
    for (const [i, parameter] of parameters.entries())
      describe(`${path}(${i})`, checker.getTypeOfSymbol(parameter), side === "input" ? "output" : "input", above);
    describe(`${path}()`, signature.getReturnType(), side, above);
  }

  function describeObject(path, type, side, above) {
    if (
      checker.isArrayLikeType(type) ||
      !isOurs(type.symbol && !type.symbol.name.startsWith("__") ? type.symbol : undefined)
    ) {
      const inner = type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type)[0] : undefined;
      return inner && describe(`${path}[]`, inner, side, above);
    }
    for (const signature of type.getCallSignatures()) describeSignature(path, signature, side, above);
    for (const signature of type.getConstructSignatures()) describeSignature(`new ${path}`, signature, side, above);
    const properties = type
      .getProperties()
      .filter((one) => !isPrivate(one) && !/^(__@|prototype$)/.test(one.name) && isOurs(one));
    const required = properties.filter(({ flags }) => !(flags & SymbolFlags.Optional)).map(({ name }) => name);
    if (side === "input" && properties.length > 0) facts.push(within(`${path} requires`, required));
    for (const one of properties) describe(`${path}.${one.name}`, checker.getTypeOfSymbol(one), side, above);
    const indexed = type.getStringIndexType();
    if (indexed) describe(`${path}.*`, indexed, side, above);
  }

  function describe(path, given, side, above = []) {
    const type = given.flags & TypeFlags.Instantiable ? (checker.getBaseConstraintOfType(given) ?? given) : given;
    const members = membersOf(type);
    if (side === "output") facts.push(within(`${path} gives`, members.map(shapeOf)));
    else
      facts.push(
        ...members.map((one) => `${path} takes ${one.isLiteral() ? JSON.stringify(one.value) : shapeOf(one)}`),
      );
    if (above.length >= MAX_DEPTH) return;
    const objects = members.filter(
      (one) => ["object", "array", "function"].includes(shapeOf(one)) && !above.includes(one),
    );
    for (const one of objects) {
      // An exported type is described once, under its own name.
      const name = nameOf(one);
      if (!name) describeObject(objects.length > 1 ? `${path}<${variantOf(one)}>` : path, one, side, [...above, one]);
      else {
        facts.push(`${path} may be ${name}`);
        if (!described[side].has(one) && described[side].add(one)) describeObject(name, one, side, [one]);
      }
    }
  }

  /** Tells the members of a union apart by their first property, which adding others leaves as it is. */
  function variantOf(type) {
    const [first] = shapeOf(type) === "object" && isOurs(type.symbol) ? type.getProperties() : [];
    const value = first && checker.getTypeOfSymbol(first).value;
    return value ?? first?.name ?? shapeOf(type);
  }

  const exported = Object.entries(modules).flatMap(([label, file]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .filter(isPublicExport)
      .map((alias) => ({
        label,
        name: alias.name,
        symbol: alias.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias,
      })),
  );
  const types = exported.filter(({ symbol }) => symbol.flags & SymbolFlags.Type);
  for (const { name, symbol } of types) exportedNames.set(checker.getDeclaredTypeOfSymbol(symbol), name);
  for (const [type, name] of [...exportedNames])
    for (const one of membersOf(type))
      if (one.flags & TypeFlags.Object && !exportedNames.has(one)) exportedNames.set(one, `${name}<${variantOf(one)}>`);
  for (const { label, name, symbol } of exported) {
    facts.push(`${label} exports ${name}`);
    if (symbol.flags & SymbolFlags.Value) describe(name, checker.getTypeOfSymbol(symbol), "output");
  }
  for (const { name, symbol } of types) {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const names = [...membersOf(type).flatMap((one) => (one.isLiteral() ? one.value : []))];
    if (!type.isUnion() && shapeOf(type) === "object")
      names.push(
        ...type
          .getProperties()
          .filter((one) => !isPrivate(one) && isOurs(one) && !one.name.startsWith("__@"))
          .map((one) => one.name),
      );
    facts.push(...names.map((member) => `type ${name} has ${member}`));
  }
  return facts;
}
