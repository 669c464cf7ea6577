// { "app": ["lib"], "docs": [] }, at the top or under keys.
import type { GraphFile } from "../../model/graph-file.js";
import { FaultError } from "../../text/fault.js";
import { askAboutSettings, askDirection } from "../common/ask-direction.js";
import type { FileOptions } from "../common/options.js";
import { alikeIds } from "../rows/check-names.js";
import { countSureHeadings, hintsOf } from "../schema/headings.js";
import { isName, isNull, nameOf, type Value } from "../syntax/json/value.js";
import { SHAPE_WORDING } from "./faults.js";
import { countLinks, findUnder, firstMembers, type Shape } from "./shape.js";

const NOBODY = /^(none|n\/a|-|)$/i;
/** A map in a file of such a name mostly lists what follows each key. */
const SUCCESSOR_FILE = /(?<![a-z])(dag|adjacency|successors)(?![a-z])[^/\\]*$/i;

const isList = ({ kind }: Value): boolean => kind === "list";
const isHolder = ({ kind }: Value): boolean => kind === "list" || kind === "object";
const isNested = (needs: Value): boolean => needs.kind === "object" || firstMembers(needs).some(isHolder);

function needsIn(needs: Value): Iterable<Value> {
  if (isNested(needs)) throw new FaultError(SHAPE_WORDING, { kind: "nested-needs", key: needs.key }, needs);
  if (isList(needs)) return needs.members();
  return isNull(needs) || NOBODY.test(needs.text) ? [] : [needs];
}

/** The maps of lists under keys such as `dependencies`, or else under the other keys. */
function innerMaps(root: Value, isHeaded: boolean): Value[] {
  return findUnder(root, (map) => {
    const members = map.kind === "object" && map !== root ? firstMembers(map) : [];
    const fits = (own: Value): boolean => isList(own) || (isHeaded ? !isHolder(own) : isNull(own));
    return members.some(isList) && members.every(fits) && Boolean(hintsOf([map.key])[0]) === isHeaded;
  });
}

/** Whether a list among the first members of the maps names another of them. */
function areLinked(maps: readonly Value[]): boolean {
  const members = maps.slice(0, 20).flatMap(firstMembers);
  const keys = new Set(members.flatMap(({ key }) => key || []));
  const names = (key: string, value: Value): boolean =>
    isList(value)
      ? firstMembers(value).some((own) => names(key, own))
      : value.text !== key && keys.has(value.text);
  return members.some((list) => isList(list) && names(list.key, list));
}

/** `{ "Step 1": ["Step 2"] }` and `{ "0": [1, 2] }` list what follows each key. */
function isNumberedLater(need: string, key: string): boolean {
  const [own, other] = [need, key].map((name) => name.split(/(\d+)/));
  return own[0] === other[0] && Number(own[1]) > Number(other[1]);
}

function read(root: Value, file: GraphFile, { flip, fileName = "" }: FileOptions): void {
  const [headed, others] = [innerMaps(root, true), innerMaps(root, false)];
  const maps = headed.length > 0 ? headed : !areLinked([root]) && areLinked(others) ? others : [root];
  const isKey: boolean[] = [];
  let [knownCount, areLater] = [0, true];
  for (const map of maps) {
    const listsSuccessors = hintsOf([map.key])[0] === "after";
    for (const needs of map.members()) {
      const node = file.names.intern(nameOf({ ...needs, kind: "string", text: needs.key, line: needs.line }));
      isKey[node] = true;
      for (const need of needsIn(needs)) {
        const other = file.names.intern(nameOf(need));
        if (isKey[other]) knownCount++;
        areLater &&= isNumberedLater(need.text, needs.key);
        file.addEdge(listsSuccessors ? node : other, listsSuccessors ? other : node, need.line);
      }
    }
  }
  file.notes.push(...alikeIds(file));
  const edges = file.from.length;
  if (flip !== undefined || edges === 0) return;
  const [members, links] = [firstMembers(maps[0]), countLinks(file, (node) => isKey[node])];
  const hasOtherKeys = maps[0] !== root && firstMembers(root).length > maps.length;
  const isMixed = hasOtherKeys || countSureHeadings(members.map(({ key }) => key)) > 0;
  // Lists alone are a graph. Single values are settings, unless many of them name keys.
  if (members.some(isName) ? 3 * links < edges : isMixed && links === 0) throw askAboutSettings(file);
  const isUnsure = maps === others || (links > 0 && SUCCESSOR_FILE.test(fileName)) || (areLater && edges > 1);
  // People write what comes first further up.
  if (!headed[0] && isUnsure) throw askDirection(file, 2 * knownCount <= edges);
}

/** Keys that name each other are items, whatever else their values look like. */
export const linkedMap: Shape = {
  name: "dependency-map",
  matches: (root, { columns, schema }) =>
    !columns && !schema && (areLinked([root]) || areLinked(innerMaps(root, false))),
  read,
};

export const dependencyMap: Shape = {
  ...linkedMap,
  matches: (root) =>
    innerMaps(root, true).length > 0 ||
    (root.kind === "object" &&
      firstMembers(root).every((own) => (own.kind === "word" ? isNull(own) : !isNested(own)))),
};
