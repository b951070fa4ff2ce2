// Prints a model of the protocol, in the form of metaModel.json, from the type declarations of Microsoft's
// vscode-languageserver-protocol package. The only argument is the node_modules folder that has it and TypeScript.
const path = require("node:path");

const folder = path.join(process.argv[2], "vscode-languageserver-protocol");
const ts = require(path.join(process.argv[2], "typescript"));
const protocol = require(path.join(folder, "lib/common/api.js"));

const entry = path.join(folder, "lib/common/api.d.ts");
const program = ts.createProgram([entry], { strict: true, types: [], lib: ["lib.es5.d.ts"], module: ts.ModuleKind.Node16 });
const checker = program.getTypeChecker();
const model = { requests: [], notifications: [], structures: [], typeAliases: [], enumerations: [] };
const names = new Map();

const base = (name) => ({ kind: "base", name });
const anything = { kind: "or", items: [] };

function describe(type) {
  const is = (flags) => (type.flags & flags) !== 0;
  if (is(ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.NonPrimitive)) return anything;
  if (is(ts.TypeFlags.Null | ts.TypeFlags.Void)) return base("null");
  if (is(ts.TypeFlags.BooleanLike)) return base("boolean");
  if (type.isLiteral()) return { kind: "stringLiteral", value: type.value };
  if (is(ts.TypeFlags.String)) return base("string");
  if (is(ts.TypeFlags.Number)) return base("decimal");
  if (type.isUnion()) {
    return { kind: "or", items: type.types.filter((item) => !(item.flags & ts.TypeFlags.Undefined)).map(describe) };
  }
  if (checker.isTupleType(type)) return { kind: "tuple", items: checker.getTypeArguments(type).map(describe) };
  if (checker.isArrayType(type)) return { kind: "array", element: describe(checker.getTypeArguments(type)[0]) };
  if (type.getStringIndexType()) return { kind: "map", value: describe(type.getStringIndexType()) };
  if (!names.has(type)) {
    const name = `${checker.typeToString(type)} ${names.size}`;
    names.set(type, name);
    model.structures.push({ name, properties: type.getProperties().map(describeProperty) });
  }
  return { kind: "reference", name: names.get(type) };
}

function describeProperty(property) {
  // The checker knows both kinds of integer only as numbers.
  const written = property.valueDeclaration?.type?.getText();
  return {
    name: property.name,
    optional: (property.flags & ts.SymbolFlags.Optional) !== 0,
    type: ["integer", "uinteger"].includes(written) ? base(written) : describe(checker.getTypeOfSymbol(property)),
  };
}

for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))) {
  const { method, messageDirection } = protocol[symbol.name] ?? {};
  if (!messageDirection) continue;
  const type = checker.getTypeOfSymbol(checker.getTypeOfSymbol(symbol).getProperty("type"));
  const parts = [...checker.getTypeArguments(type)];
  const call = { method, messageDirection };
  if (!type.symbol.name.endsWith("0")) call.params = describe(parts.shift());
  if (type.symbol.name.includes("Request")) model.requests.push({ ...call, result: describe(parts[0]) });
  else model.notifications.push(call);
}
// This one belongs to the JSON-RPC layer, which declares it for any payload.
model.notifications.push({ method: "$/progress", messageDirection: "both", params: anything });
console.log(JSON.stringify(model));
