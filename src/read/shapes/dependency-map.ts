// { "app": ["lib"], "docs": [] }, at the top or under keys.
import { type GraphFile, noteOf } from "../../model/graph-file.js";
import { askAboutEdges, askAboutSettings, askDirection } from "../common/ask-direction.js";
import type { FileOptions } from "../common/options.js";
import { alikeIds } from "../rows/check-names.js";
import { countSureHeadings, hintsOf } from "../schema/headings.js";
import { firstMember, isName, isNull, nameOf, unexpected, type Value } from "../syntax/json/value.js";
import { SHAPE_WORDING } from "./faults.js";
import { countLinks, findUnder, firstMembers, isForGraph, nameIn, type Shape } from "./shape.js";

/** As the option `columns`: each key comes after every name under it, however deep. */
export const EVERY_NAME = "1:2";
const NOBODY = /^(none|n\/a|-|)$/i;
const OPERATOR = /^(and|or|(any|all|one)(.?of)?)$/i;
/** A map in a file of such a name mostly lists what follows each key. */
const SUCCESSOR_FILE = /(?<![a-z])(dag|adjacency|successors)(?![a-z])[^/\\]*$/i;

const isList = ({ kind }: Value): boolean => kind === "list";
const isHolder = ({ kind }: Value): boolean => kind === "list" || kind === "object";
const isNested = (needs: Value): boolean => needs.kind === "object" || firstMembers(needs).some(isHolder);

/** The names in `["or", ["a", "b"]]` or `{ "any": [{ "id": "a" }] }`. Under a key such as `CS101`, each has a digit. */
function* alternatives(value: Value, key: string): Generator<Value> {
  const name = isName(value) ? value : nameIn(value);
  if (name && (/\d/.test(key) ? /\d/.test(name.text) : !OPERATOR.test(name.text))) yield name;
  for (const own of value.members()) if (isList(value) || isHolder(own)) yield* alternatives(own, key);
}

function needsIn(needs: Value): Iterable<Value> {
  if (isHolder(needs)) return isNested(needs) ? alternatives(needs, needs.key) : needs.members();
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

function read(root: Value, file: GraphFile, options: FileOptions): void {
  const [headed, others] = [innerMaps(root, true), innerMaps(root, false)];
  const maps = headed.length > 0 ? headed : !areLinked([root]) && areLinked(others) ? others : [root];
  const isKey: boolean[] = [];
  let [nested, knownCount, areLater]: [Value | undefined, number, boolean] = [undefined, 0, true];
  for (const map of maps) {
    const listsSuccessors = hintsOf([map.key])[0] === "after";
    for (const needs of map.members()) {
      const node = file.names.intern(nameOf({ ...needs, kind: "string", text: needs.key, line: needs.line }));
      isKey[node] = true;
      if (!nested && isNested(needs)) nested = needs;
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
  if (nested && edges === 0) throw unexpected("names", nested);
  if (options.columns || edges === 0) return;
  const doubt = nested && noteOf(SHAPE_WORDING, { kind: "nested-needs", key: nested.key }, nested.line);
  if (doubt) throw askAboutEdges(file, doubt, [{ columns: EVERY_NAME }]);
  if (options.flip !== undefined) return;
  const [members, links] = [firstMembers(maps[0]), countLinks(file, (node) => isKey[node])];
  const areLists = members.every(isList) && countSureHeadings(members.map(({ key }) => key)) === 0;
  const isMeant = headed[0]
    ? firstMembers(root).length === headed.length
    : members.some((list) => !firstMember(list));
  const areTitles = members.every(({ key }) => key.includes(" "));
  const isLinked = members.some(isName) ? 3 * links >= edges : links > 0;
  if (!isLinked && !(areLists && (isMeant || areTitles || isForGraph(options)))) throw askAboutSettings(file);
  const isUnsure = maps === others || SUCCESSOR_FILE.test(options.fileName ?? "") || (areLater && edges > 1);
  // People write what comes first further up.
  if (!headed[0] && isUnsure) throw askDirection(file, 2 * knownCount <= edges);
}

/** Keys that name each other are items, whatever else their values look like. */
export const linkedMap: Shape = {
  name: "dependency-map",
  matches: (root, { columns = EVERY_NAME, schema }) =>
    columns === EVERY_NAME && !schema && (areLinked([root]) || areLinked(innerMaps(root, false))),
  read,
};

export const dependencyMap: Shape = {
  ...linkedMap,
  matches: (root) =>
    innerMaps(root, true).length > 0 ||
    (root.kind === "object" &&
      firstMembers(root).every((own) => (own.kind === "word" ? isNull(own) : !isNested(own)))),
};
