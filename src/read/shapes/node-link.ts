// { "nodes": […], "links": […] }, as D3, NetworkX, graphology, Cytoscape and the JSON Graph Format have it.
import { GraphFile } from "../../model/graph-file.js";
import { FaultTally } from "../../model/tally.js";
import { Weights } from "../../model/weights.js";
import type { FileOptions } from "../common/options.js";
import { lineNaming } from "../rows/check-names.js";
import { readRows } from "../rows/read-rows.js";
import { choiceOf, columnsOf, itemSchema, matchColumn } from "../schema/columns.js";
import { decideSchema } from "../schema/decide.js";
import { findColumn, hintsOf, idColumn, indicesOf, isSureReference } from "../schema/headings.js";
import { ask } from "../schema/question.js";
import { nameAt, type Row, type Table, textAt, textsAt } from "../schema/table.js";
import { firstMember, memberOf, nameOf, unexpected, type Value } from "../syntax/json/value.js";
import { addPair } from "./edge-list.js";
import { SHAPE_WORDING } from "./faults.js";
import { edgesOf, graphIn, nodesOf } from "./node-link-parts.js";
import { objectTable } from "./objects.js";
import type { Shape } from "./shape.js";

/** Nodes may list what they need too. If the edges do not say all that, either may be the graph. */
function askAboutNeeds(table: Table, ofEdges: string, { names, from, to }: GraphFile): void {
  const [id, hints] = [idColumn(table.headings), hintsOf(table.headings)];
  const needs = indicesOf(table.headings, (own, at) => isSureReference(own) && hints[at] === "before");
  if (id === undefined || needs.length === 0) return;
  const edges = new Set(Array.from(from.view(), (before, edge) => `${before} ${to.values[edge]}`));
  const headings = [...needs.map((at) => table.headings[at]), ...ofEdges.split(",")];
  const ways = [itemSchema(id, needs), { columns: ofEdges }];
  for (const row of table.rows()) {
    const befores = needs.flatMap((at) => textsAt(row, at)).flatMap((text) => names.find(text) ?? []);
    if (befores.some((before) => !edges.has(`${before} ${names.find(textAt(row, id))}`)))
      ask(table, { kind: "columns-ambiguous", headings }, ways, row.line);
  }
}

/** Nodes or edges that are objects. Cytoscape keeps their fields under `data`. */
function tableOf(list: Value | undefined): Table | undefined {
  const first = firstMember(list);
  if (!list || first?.kind !== "object") return undefined;
  const isElement = (own?: Value): boolean =>
    ["id", "key", "source", "from"].some((key) => memberOf(own, key));
  const isWrapped = isElement(memberOf(first, "data")) && !isElement(first);
  const objects = function* (): Generator<Value> {
    for (const member of list.members()) yield (isWrapped && memberOf(member, "data")) || member;
  };
  return objectTable(objects, list.kind === "object");
}

/** Adds the nodes, and gives each one's number in the file. One without an id is named by its index. */
function addNodes(nodes: Value, file: GraphFile, areIndexed: boolean, weightKey?: string): number[] {
  let index = -1;
  const add = (name: string): number => {
    index++;
    const isTaken = areIndexed && file.names.find(name) !== undefined;
    return file.names.intern(isTaken ? `${index}:${name}` : name || String(index));
  };
  if (nodes.kind !== "list" && nodes.kind !== "object") throw unexpected("nodes", nodes);
  const [table, isKeyed] = [tableOf(nodes), nodes.kind === "object"];
  if (!table) return Array.from(nodes.members(), (node) => add(isKeyed ? node.key : nameOf(node)));
  const { headings } = table;
  const label = findColumn(headings, "label");
  const id = isKeyed ? 0 : (idColumn(headings) ?? matchColumn(headings, "key").at(0) ?? label);
  const weight = weightKey === undefined ? undefined : matchColumn(headings, weightKey).at(0);
  if (weight !== undefined) file.weights = new Weights("items", headings[weight]);
  return Array.from(table.rows(), (row) => {
    const name = id === undefined ? "" : nameAt(table, row, id);
    const node = add(name);
    if (label !== id && textAt(row, label) !== "") file.labels.set(node, textAt(row, label));
    file.weights?.set(node, textAt(row, weight), row.line, name);
    return node;
  });
}

/** D3 and early NetworkX give an edge's ends as indices. They are taken so when all can be, and none is an id. */
function areIndices(ends: Iterable<string>, nodes: Value): boolean {
  const ids = new GraphFile();
  let count: number | undefined;
  for (const end of ends) {
    if (!/^(0|[1-9]\d*)$/.test(end)) return false;
    count ??= addNodes(nodes, ids, false).length;
    if (Number(end) >= count || ids.names.find(end) !== undefined) return false;
  }
  return count !== undefined;
}

function read(root: Value, file: GraphFile, options: FileOptions): void {
  const graph = graphIn(root) ?? root;
  const edges = edgesOf(graph) ?? graph;
  const [nodes, directed, table] = [nodesOf(graph, edges), memberOf(graph, "directed"), tableOf(edges)];
  if (directed?.kind === "word" && directed.text === "false") throw unexpected("directed", directed);
  const columns = table && decideSchema(table, options);
  const endColumns = columns ? columnsOf(columns.schema) : [];
  function* ends(): Generator<string> {
    if (table) for (const row of table.rows()) yield* endColumns.map((column) => textAt(row, column));
    else for (const pair of edges.members()) for (const { text } of pair.members()) yield text;
  }
  const areIndexed = nodes !== undefined && areIndices(ends(), nodes);
  const isOnEdges = options.weight && table && matchColumn(table.headings, options.weight).length > 0;
  const numbers = nodes ? addNodes(nodes, file, areIndexed, isOnEdges ? undefined : options.weight) : [];
  const { weights, names } = file;
  const declared = names.count;
  const named = (end: string): string => (areIndexed ? names.text(numbers[Number(end)]) : end);
  if (table && columns) {
    const rows = function* (): Generator<Row> {
      for (const row of table.rows()) {
        const cells = row.cells.map((cell, at) => (endColumns.includes(at) ? named(textAt(row, at)) : cell));
        yield { ...row, cells };
      }
    };
    file.weights = undefined;
    const weight = weights ? undefined : options.weight;
    readRows(areIndexed ? { ...table, rows } : table, { ...options, weight }, file);
    file.weights ??= weights;
  } else for (const pair of edges.members()) addPair(pair, file, (end) => named(nameOf(end)));
  const nodeTable = !choiceOf(options) && table && tableOf(nodes);
  if (nodeTable && file.layout.columns) askAboutNeeds(nodeTable, file.layout.columns, file);
  const missing = new FaultTally(SHAPE_WORDING, "ends-without-node");
  for (let node = declared; declared > 0 && node < file.names.count; node++)
    missing.add(file.names.text(node), node === declared ? lineNaming(file, node) : undefined);
  file.notes.push(...missing.notes());
}

export const nodeLink: Shape = {
  name: "node-link",
  table: (root) => tableOf(edgesOf(graphIn(root))),
  matches(root, options) {
    // Columns that the edges lack are those of the nodes.
    const choice = choiceOf(options);
    const edges = choice?.rowIs === "item" ? tableOf(edgesOf(graphIn(root))) : undefined;
    const isOfNodes =
      edges && choice?.references.some(({ column }) => matchColumn(edges.headings, column).length === 0);
    return graphIn(root) !== undefined && !isOfNodes;
  },
  read,
};
