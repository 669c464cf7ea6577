// The requests that oxc's module record leaves out, and that only the syntax tree shows.
import type { Node, ParseResult } from "oxc-parser";
import type { Compiled } from "./compile.js";
import type { Request } from "./module.js";
import { lineCounter } from "./scripts.js";

/** Building the tree costs several times as much as parsing, so it is built only where this occurs in code. */
const SIGN = /\b(?:require|import)\s*(?:\(|\/[*/]|<|\?\.)|\bexport\s*(?:type\s*)?\{\s*\}\s*from/g;

const GUARDS = new Set([
  "TryStatement",
  "IfStatement",
  "ConditionalExpression",
  "LogicalExpression",
  "SwitchStatement",
]);
/** What may stand between `exports =` and a `require` whose result is only passed on. */
const PASSING = new Set(["ObjectExpression", "Property", "SpreadElement", "MemberExpression"]);

function hasSign(code: string, { comments }: ParseResult): boolean {
  let next = 0;
  for (const { index } of code.matchAll(SIGN)) {
    while (next < comments.length && comments[next].end <= index) next++;
    if (next === comments.length || comments[next].start > index) return true;
  }
  return false;
}

function literalText(node: Node | undefined): string | undefined {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  if (node?.type !== "TemplateLiteral" || node.expressions.length > 0) return undefined;
  return node.quasis[0].value.cooked ?? undefined;
}

function isNamed(node: Node, name: string): boolean {
  return node.type === "Identifier" && node.name === name;
}

/** `module.exports`, `exports`, or a member of either. */
function isExports(node: Node): boolean {
  if (node.type !== "MemberExpression") return isNamed(node, "exports");
  return isNamed(node.object, "module") ? isNamed(node.property, "exports") : isExports(node.object);
}

interface Context {
  readonly node: Node;
  readonly parent?: Context;
}

function isWithin(context: Context | undefined, test: (at: Context) => boolean): boolean {
  for (let at = context; at; at = at.parent) if (test(at)) return true;
  return false;
}

/** As in `(function () {})()` and `(function () {}).call(this)`. */
function isCalled({ node, parent }: Context): boolean {
  const outer = parent?.node;
  if (parent && outer?.type === "MemberExpression")
    return ["call", "apply"].some((name) => isNamed(outer.property, name)) && isCalled(parent);
  return outer?.type === "CallExpression" && outer.callee === node;
}

/** A field's initialiser runs with the constructor. An async function or a generator may pause before a `require`. */
function runsLater(context: Context): boolean {
  const { node } = context;
  if ("async" in node) return node.async || node.generator || !isCalled(context);
  return node.type === "PropertyDefinition" && !node.static;
}

function isPassedOn({ parent }: Context): boolean {
  if (!parent) return false;
  const { node } = parent;
  return node.type === "AssignmentExpression"
    ? isExports(node.left)
    : PASSING.has(node.type) && isPassedOn(parent);
}

type Found = [specifier: Node | undefined, request: Omit<Request, "specifier" | "line">];

function requestAt(context: Context, compiled: Compiled, isErasable: boolean): Found | undefined {
  const { node } = context;
  switch (node.type) {
    case "ImportExpression":
      return [node.source, { kind: "lazy" }];
    case "TSImportType":
      return [node.source, { kind: "type" }];
    case "ExportNamedDeclaration":
      if (!node.source || node.specifiers.length > 0) return undefined;
      return [node.source, { kind: isErasable || node.exportKind === "type" ? "type" : "load" }];
    case "TSImportEqualsDeclaration": {
      if (node.moduleReference.type !== "TSExternalModuleReference") return undefined;
      const { expression } = node.moduleReference;
      const isLeft = node.importKind !== "type" && compiled.requires(expression.value);
      return [expression, { kind: isLeft ? "load" : "type", isRequire: true }];
    }
    case "CallExpression":
      if (!isNamed(node.callee, "require")) return undefined;
      return [
        node.arguments[0],
        {
          kind: isWithin(context, runsLater) ? "lazy" : "load",
          isRequire: true,
          isGuarded: isWithin(context, (at) => GUARDS.has(at.node.type)),
          isReexport: isPassedOn(context),
        },
      ];
    default:
      return undefined;
  }
}

/** Calls of `require` and `import` with a fixed path, `import x = require()`, import types, and `export {} from`. */
export function treeRequests(
  code: string,
  parsed: ParseResult,
  compiled: Compiled,
  isErasable: boolean,
): Request[] {
  if (!hasSign(code, parsed)) return [];
  const found: { start: number; specifier: string; request: Found[1] }[] = [];
  // A stack, since a long chain of operators is deeper than the call stack.
  const stack: Context[] = [{ node: parsed.program }];
  for (let parent = stack.pop(); parent; parent = stack.pop()) {
    const [source, request] = requestAt(parent, compiled, isErasable) ?? [];
    const specifier = literalText(source);
    if (request && specifier) found.push({ start: parent.node.start, specifier, request });
    for (const value of Object.values(parent.node)) {
      if (Array.isArray(value)) {
        for (const node of value) if (node?.type) stack.push({ node, parent });
      } else if (value?.type) stack.push({ node: value, parent });
    }
  }
  const lineAt = lineCounter(code);
  return found
    .sort((a, b) => a.start - b.start)
    .map(({ start, specifier, request }) => ({ ...request, specifier, line: lineAt(start) }));
}
