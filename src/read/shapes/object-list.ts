// Objects that are read as the rows of a table: in lists, or each under its id. Either may lie under keys.
import { NameTable } from "../../model/names/name-table.js";
import { FaultError } from "../../text/fault.js";
import { askAboutSettings } from "../common/ask-direction.js";
import type { FileOptions } from "../common/options.js";
import { readRows } from "../rows/read-rows.js";
import { choiceOf } from "../schema/columns.js";
import { hintsOf } from "../schema/headings.js";
import type { Table } from "../schema/table.js";
import { firstMember, memberOf, type Value } from "../syntax/json/value.js";
import { SHAPE_WORDING } from "./faults.js";
import { holdsRows, idOf, objectTable } from "./objects.js";
import { countLinks, findUnder, firstMembers, type Shape } from "./shape.js";

/** In a tree such as D3's, the root is an object like those in its list of children, and so is a row too. */
function isTree(root: Value): boolean {
  const isLike = (list: Value): boolean =>
    ["id", "name"].some((key) => memberOf(root, key) && memberOf(firstMember(list), key));
  return firstMembers(root).some((list) => list.kind === "list" && isLike(list) && hintsOf([list.key])[0]);
}

function holdersIn(root: Value, options: FileOptions): Value[] {
  if (root.kind === "list") return [root];
  if (!isTree(root))
    return findUnder(root, (value) => holdsRows(value, options), options.columns !== undefined);
  return [{ kind: "list", key: "", text: "", line: root.line, members: () => [root].values() }];
}

/** Several lists are one graph, unless they give one id to two items. */
function refuseSharedIds(holders: readonly Value[]): void {
  const ids = new NameTable();
  const holderOf: Value[] = [];
  for (const holder of holders) {
    for (const object of holder.members()) {
      const id = idOf(object);
      if (!id) continue;
      const number = ids.intern(id);
      holderOf[number] ??= holder;
      if (holderOf[number] === holder) continue;
      const keys = [holderOf[number].key, holder.key];
      throw new FaultError(SHAPE_WORDING, { kind: "id-in-two-lists", id, keys }, { line: object.line });
    }
  }
}

function table(root: Value, options: FileOptions): Table {
  const holders = holdersIn(root, options);
  if (holders.length > 1) refuseSharedIds(holders);
  function* objects(): Generator<Value> {
    for (const holder of holders) yield* holder.members();
  }
  return objectTable(objects, holders[0].kind === "object", options);
}

function shapeOf(name: string, kind: Value["kind"]): Shape {
  return {
    name,
    matches: (root, options) => holdersIn(root, options)[0]?.kind === kind,
    table,
    read(root, file, options) {
      readRows(table(root, options), options, file);
      if (choiceOf(options) || options.flip !== undefined || file.from.length === 0) return;
      const holders = holdersIn(root, options);
      if (holders[0] === root || holders.length >= firstMembers(root).length) return;
      // Objects beside other keys may be settings. An edge's row is the entry of its end.
      const isEdges = file.layout.schema?.rowIs === "edge";
      if (isEdges && hintsOf([holders[0].key])[0]) return;
      const nodes = new Set((isEdges ? file.to : file.rowless).view());
      if (countLinks(file, (node) => nodes.has(node) === isEdges) === 0) throw askAboutSettings(file);
    },
  };
}

export const objectList = shapeOf("object-list", "list");
export const keyedObjects = shapeOf("keyed-objects", "object");
