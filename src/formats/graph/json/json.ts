import { InputError } from "../../../base/input-error.js";
import { counted, quote } from "../../../base/quote.js";
import {
  ALWAYS_UNKNOWN,
  type ColumnChoice,
  chooseColumns,
  holdsLists,
  idColumns,
  labelColumn,
  readings,
} from "../columns.js";
import { GraphFile } from "../graph-file.js";
import { type JsonContainer, type JsonValue, parseJson } from "./json-values.js";

const EDGE_KEYS = ["edges", "links"];
/** How many keys of a map are searched for the headings of a record. */
const MOST_FIELDS = 50;

function unexpected(expected: string, value: JsonValue): InputError {
  let found = "an object";
  if (value.kind === "list") found = `a list of ${counted(value.members.length, "value")}`;
  if ("text" in value) found = value.kind === "name" ? quote(value.text) : value.text;
  return new InputError(`expected ${expected}, found ${found}`, value);
}

function nodeNamed(name: string, line: number, file: GraphFile): number {
  // UTF-8 has no bytes for half a surrogate pair, so all such names would become one.
  if (name === "" || /\p{Cs}/u.test(name)) {
    throw new InputError(`expected a name, found ${name ? "half of a surrogate pair" : '""'}`, { line });
  }
  return file.names.intern(name);
}

function nodeOf(value: JsonValue, file: GraphFile): number {
  if (value.kind !== "name") throw unexpected("a name, as a string or a number", value);
  return nodeNamed(value.text, value.line, file);
}

/** `[before, after]`, or `[name]` for a node alone. */
function addPair(pair: JsonValue, file: GraphFile): void {
  if (pair.kind !== "list" || pair.members.length === 0 || pair.members.length > 2) {
    throw unexpected("an edge as [before, after]", pair);
  }
  const before = nodeOf(pair.members[0], file);
  if (pair.members.length === 2) file.addEdge(before, nodeOf(pair.members[1], file), pair.line);
}

/** `parents` is a list of names, one name, null or absent. */
function addParents(node: number, parents: JsonValue | undefined, file: GraphFile): void {
  if (!parents || (parents.kind === "word" && parents.text === "null")) return;
  if (parents.kind === "object") throw unexpected(`a list of what ${quote(parents.key)} needs`, parents);
  for (const parent of parents.kind === "list" ? parents.members : [parents]) {
    file.addEdge(nodeOf(parent, file), node, parent.line);
  }
}

/** A manifest's `{ "lib": "^1.0" }`. */
function addVersioned(node: number, needs: JsonContainer, file: GraphFile): void {
  for (const need of needs.members) {
    if (need.kind !== "name") throw unexpected(`a version of ${quote(need.key)}`, need);
    file.addEdge(nodeNamed(need.key, need.line, file), node, need.line);
  }
}

/** A table's marks for an unknown parent, unless an item has one as its id. */
function isNobody(value: JsonValue | undefined, file: GraphFile): boolean {
  return (
    value?.kind === "name" && ALWAYS_UNKNOWN.test(value.text) && file.names.find(value.text) === undefined
  );
}

function memberOf(object: JsonContainer, key: string | undefined): JsonValue | undefined {
  return object.members.find((member) => member.key === key);
}

function nodeAt(object: JsonContainer, key: string, file: GraphFile): number {
  const value = memberOf(object, key);
  if (!value) throw new InputError(`expected the key ${quote(key)}, found an object without it`, object);
  return nodeOf(value, file);
}

/** Objects are read like the rows of a table whose headings are their keys. */
function asTable(values: readonly JsonValue[]): { objects: JsonContainer[]; keys: string[] } {
  const keys = new Set<string>();
  const objects = values.map((value) => {
    if (value.kind !== "object") throw unexpected("an edge as [before, after] or as an object", value);
    for (const { key } of value.members) keys.add(key);
    return value;
  });
  return { objects, keys: [...keys] };
}

function addItems(
  objects: readonly JsonContainer[],
  keys: readonly string[],
  id: number,
  file: GraphFile,
): number[] {
  const labelKey = keys[labelColumn(keys) ?? id];
  return objects.map((object) => {
    const node = nodeAt(object, keys[id], file);
    const label = memberOf(object, labelKey);
    if (labelKey !== keys[id] && label?.kind === "name") file.labels.set(node, label.text);
    return node;
  });
}

function addObjects(values: readonly JsonValue[], choice: ColumnChoice | undefined, file: GraphFile): void {
  if (values.length === 0) return;
  const { objects, keys } = asTable(values);
  const { rowIs, item, parents } = chooseColumns(keys, choice, objects[0].line);
  if (rowIs === "edge") {
    for (const object of objects) {
      file.addEdge(nodeAt(object, keys[parents[0]], file), nodeAt(object, keys[item], file), object.line);
    }
    return;
  }
  addItems(objects, keys, item, file).forEach((node, row) => {
    for (const parent of parents) {
      const value = memberOf(objects[row], keys[parent]);
      if (value?.kind === "object" && holdsLists(value.key)) addVersioned(node, value, file);
      else if (!isNobody(value, file)) addParents(node, value, file);
    }
  });
}

/** The `nodes` of a node-link document: names, or objects with an id. */
function addNodes(nodes: JsonValue, file: GraphFile): void {
  if (nodes.kind !== "list") throw unexpected("a list of nodes", nodes);
  if (!nodes.members.some(({ kind }) => kind === "object")) {
    for (const node of nodes.members) nodeOf(node, file);
    return;
  }
  const { objects, keys } = asTable(nodes.members);
  const id = idColumns(keys).at(0) ?? keys.indexOf("key");
  if (id < 0) throw new InputError('expected the key "id" in each node, found none', nodes);
  addItems(objects, keys, id, file);
}

/** The edges of a node-link document. In a dependency map, `edges` is a name like any other. */
function edgesOf(root: JsonContainer): JsonValue[] | undefined {
  const edges = root.members.find(({ key }) => EDGE_KEYS.includes(key));
  if (edges?.kind !== "list") return undefined;
  const holdsEdges = edges.members.some((edge) => "members" in edge);
  return holdsEdges || (edges.members.length === 0 && memberOf(root, "nodes")) ? edges.members : undefined;
}

function addDocument(
  root: JsonContainer,
  edges: readonly JsonValue[],
  choice: ColumnChoice | undefined,
  file: GraphFile,
): void {
  const directed = memberOf(root, "directed");
  if (directed?.kind === "word" && directed.text === "false") throw unexpected('"directed": true', directed);
  const nodes = memberOf(root, "nodes");
  if (nodes) addNodes(nodes, file);
  const declared = file.names.count;
  for (const edge of edges) if (edge.kind === "list") addPair(edge, file);
  addObjects(
    edges.filter(({ kind }) => kind !== "list"),
    choice,
    file,
  );
  if (declared > 0 && file.names.count > declared) {
    file.notes.push({
      message: `an edge names ${quote(file.names.text(declared))}, which is not among the nodes`,
    });
  }
}

/** A map from each name to what it needs. One record, or a table by columns, has the same shape. */
function addMap({ members }: JsonContainer, file: GraphFile): void {
  for (const needs of members) addParents(nodeNamed(needs.key, needs.line, file), needs, file);
  const keys = members.slice(0, MOST_FIELDS).map(({ key }) => key);
  const isRecord = readings(keys).length > 0 || (keys.includes("name") && keys.includes("version"));
  // The keys of a true map need each other. Those of a record do not.
  const needed = isRecord ? new Set(file.from.view()) : undefined;
  if (needed && !keys.some((key) => needed.has(file.names.intern(key)))) {
    file.notes.push({
      message: `keys such as ${quote(keys[0])} are taken for items, and their values for what they need`,
    });
  }
}

/** Reads a list of edges or of items, a node-link document, or a map from each name to what it needs. */
export function readJson(text: string, choice: ColumnChoice | undefined): GraphFile {
  const file = new GraphFile();
  const root = parseJson(text, (member) => {
    if (member.kind !== "list") return false;
    if (choice) throw unexpected("an object for --columns", member);
    addPair(member, file);
    return true;
  });
  if (!("members" in root)) throw unexpected("a list of edges or a map of dependencies", root);
  const edges = root.kind === "object" ? edgesOf(root) : undefined;
  if (root.kind === "list") {
    addObjects(root.members, choice, file);
  } else if (edges) {
    addDocument(root, edges, choice, file);
  } else {
    if (choice) throw unexpected("a list of objects for --columns", root);
    addMap(root, file);
  }
  return file;
}
