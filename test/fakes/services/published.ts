// Checks against what Google and Microsoft publish, so that a fake cannot simply agree with the client.
// calendar.v3.json is Google's discovery document from google-api-python-client 2.204.1 (Apache-2.0), less its prose.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const discovery = JSON.parse(read("calendar.v3.json"));
const FORMATS = {
  date: /^\d{4}-\d\d-\d\d$/,
  "date-time": /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)$/,
};

export function checkGoogle(value, described, at = "body") {
  const { type, properties, additionalProperties, items, format } =
    discovery.schemas[described.$ref] ?? described;
  if (value === null || value === undefined) return;
  assert.equal(
    Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value,
    type,
    at,
  );
  if (FORMATS[format]) assert.match(value, FORMATS[format], at);
  if (typeof value === "object")
    for (const [name, inner] of Object.entries(value)) {
      const schema = items ?? properties?.[name] ?? additionalProperties;
      assert.ok(schema, `${at} has no field ${name}`);
      checkGoogle(inner, schema, `${at}.${name}`);
    }
}

const METHODS = Object.values(discovery.resources).flatMap(({ methods }) => Object.values(methods));

/** The method that a request is for, with the parameters of its path and query. */
export function googleMethod(httpMethod, url) {
  for (const method of METHODS.filter((each) => each.httpMethod === httpMethod)) {
    const pattern = `^/${discovery.servicePath}${method.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`;
    const match = new RegExp(pattern).exec(url.pathname);
    if (!match) continue;
    const inPath = Object.entries(match.groups ?? {}).map(([name, value]) => [
      name,
      decodeURIComponent(value),
    ]);
    for (const [name, value] of url.searchParams) {
      const parameter = method.parameters?.[name];
      assert.equal(parameter?.location, "query", `${method.id} takes no ${name}`);
      assert.ok(parameter.enum?.includes(value) ?? true, `${name} cannot be ${value}`);
    }
    return { method, given: Object.fromEntries([...inPath, ...url.searchParams]) };
  }
  assert.fail(`Google has no ${httpMethod} ${url.pathname}`);
}

let declarations: string | undefined;
const types = new Map();

/** An interface's fields, or the strings of a union, from @microsoft/microsoft-graph-types. */
function graphType(name) {
  declarations ??= read(
    "../../../node_modules/@microsoft/microsoft-graph-types/microsoft-graph.d.ts",
  );
  if (!types.has(name)) {
    const pattern = `^export (?:type ${name} =([^;]+);|interface ${name}(?: extends (\\w+))? \\{\\s*?(?:\\}|([^]*?)^\\}))`;
    const [, union, parent, body = ""] = new RegExp(pattern, "m").exec(declarations);
    const own = [...body.matchAll(/^ {4}(\w+)\?: (.+);\s*$/gm)].map(([, field, type]) => [
      field,
      type,
    ]);
    types.set(
      name,
      union
        ? union.match(/\w+/g)
        : { ...(parent && graphType(parent)), ...Object.fromEntries(own) },
    );
  }
  return types.get(name);
}

export const graphFields = (name) => Object.keys(graphType(name));

export function checkGraph(value, declared, at = "body") {
  const type = declared.replace(/^NullableOption<(.*)>$/, "$1");
  if (value === undefined || (value === null && type !== declared)) return;
  if (/^[a-z]+$/.test(type)) return assert.equal(typeof value, type, at);
  if (type.endsWith("[]"))
    return value.forEach((item) => void checkGraph(item, type.slice(0, -2), `${at}[]`));
  const known = graphType(type);
  if (Array.isArray(known)) return assert.ok(known.includes(value), `${at} cannot be ${value}`);
  for (const [name, inner] of Object.entries(value).filter(([field]) => !field.startsWith("@"))) {
    assert.ok(known[name], `${type} has no field ${name}`);
    checkGraph(inner, known[name], `${at}.${name}`);
  }
}
