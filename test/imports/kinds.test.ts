import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { importsInOutput } from "../support/typescript-imports.js";
import { importsIn, tree } from "./sources.js";

const LIBRARY = {
  "lib.ts": `export class C {}
    export interface I {}
    export const v = 1;
    export enum E { a }
    export const enum K { a }
    export namespace N { export type T = 1 }
    interface Late {}
    export { Late };
    export type Both = 1;
    export const Both = 1;
    export declare const ambient: number;
    export const h = () => 0;
    export default class {}`,
  "barrel.ts": 'export * from "./lib"; export { I as J, v as w } from "./lib";',
};

const DECORATE = "declare const d: any;";
const STATEMENTS = [
  'import "./lib";',
  'import {} from "./lib";',
  'export {} from "./lib";',
  'import { v } from "./lib";',
  'import { v } from "./lib"; v;',
  'import { v } from "./lib"; let x: typeof v;',
  'import { v } from "./lib"; function f(v: number) { return v; }',
  'import { C } from "./lib"; let x: C;',
  'import { C } from "./lib"; class D implements C {}',
  'import { C } from "./lib"; class D extends C {}',
  'import type { C } from "./lib"; let x: C;',
  'import { type C } from "./lib"; let x: C;',
  'import { type C, v } from "./lib"; let x: C = v;',
  'import type from "./lib"; new type();',
  'import type D from "./lib"; let x: D;',
  'import * as all from "./lib"; let x: all.I;',
  'import * as all from "./lib"; all.v;',
  'import { K } from "./lib"; K.a;',
  'import { E } from "./lib"; E.a;',
  'import { ambient } from "./lib"; ambient;',
  'import lib = require("./lib"); lib.v;',
  'import lib = require("./lib"); let x: lib.I;',
  'import type lib = require("./lib");',
  'export * from "./lib";',
  'export * as all from "./lib";',
  'export type * from "./lib";',
  'export type { C } from "./lib";',
  'export { type C } from "./lib";',
  'export { default } from "./lib";',
  'export { Both } from "./lib";',
  'export { w } from "./barrel";',
  'import { v } from "./lib"; export { v };',
  'import { C } from "./lib"; export type { C };',
  'import D from "./lib"; export default D;',
  `import { C } from "./lib"; ${DECORATE} @d class D { constructor(c: C) {} }`,
  `import { K } from "./lib"; ${DECORATE} @d class D { constructor(k: K) {} }`,
  `import { C } from "./lib"; ${DECORATE} class D { @d c!: C | null }`,
  `import { E } from "./lib"; ${DECORATE} @d class D { constructor(e: E) {} }`,
  `import { C } from "./lib"; ${DECORATE} class D { @d c!: C[] }`,
  'import { h } from "./lib"; <b />;',
];
/** With `isolatedModules` or `verbatimModuleSyntax`, these do not compile. */
const WHOLE_PROGRAM = [
  'export { I } from "./lib";',
  'export { N } from "./lib";',
  'export { K } from "./lib";',
  'export { Late } from "./lib";',
  'export { I, J } from "./barrel";',
  'import { I } from "./barrel"; export { I };',
  'import { I } from "./lib"; export default I;',
  `import { I } from "./barrel"; ${DECORATE} @d class D { constructor(i: I) {} }`,
];

test.each([
  {},
  { preserveConstEnums: true, jsxFactory: "h" },
  { experimentalDecorators: true, emitDecoratorMetadata: true },
  { isolatedModules: true },
  { verbatimModuleSyntax: true },
])("the load edges are the imports in TypeScript's output, under %j", async (options) => {
  const statements =
    options.isolatedModules || options.verbatimModuleSyntax ? STATEMENTS : [...STATEMENTS, ...WHOLE_PROGRAM];
  const sources = { ...LIBRARY, ...Object.fromEntries(statements.map((code, at) => [`${at}.tsx`, code])) };
  const top = tree({
    ...sources,
    "base.json": { compilerOptions: { ...options, noLib: true } },
    "tsconfig.json": { extends: "./base.json" },
  });
  const ours = await importsIn(top);
  const theirs = importsInOutput(Object.keys(sources).map((name) => join(top, name)));
  const codeOf = (names) => [...new Set(names)].map((name) => sources[name]).sort();
  expect(codeOf(ours.filter((edge) => edge.includes(" load ")).map((edge) => edge.split(":")[0]))).toEqual(
    codeOf(theirs.map(([importer]) => relative(top, importer))),
  );
  // What is erased is still an edge.
  expect(new Set(ours.map((edge) => edge.split(":")[0])).size).toBe(statements.length + 1);
});

test.each([
  ['const b = require("./b");', "load"],
  ["if (x) { try { require(`./b`); } catch {} }", "load"],
  ['class A { static b = require("./b"); }', "load"],
  ['if (x) return; require /* ! */ ("./b");', "load"],
  ['import { unused } from "./b"; <div />;', "load"],
  ['(function () { require("./b"); })();', "load"],
  ['(function () { (() => require("./b"))(); }).call(this);', "load"],
  ['(function () { return () => require("./b"); })();', "lazy"],
  ['(async () => { await 0; require("./b"); })();', "lazy"],
  ['later(function () { require("./b"); }.bind(this));', "lazy"],
  ['function f() { return require("./b"); }', "lazy"],
  ['exports.b = { get b() { return require("./b"); } };', "lazy"],
  ['class A { b = require("./b"); }', "lazy"],
  ['await import("./b");', "lazy"],
  ['import text from "./b.js?raw";', "lazy"],
  ['// require("./b")\nconst s = \'require("./b")\', t = `\nimport "./b"`;', undefined],
  ['require.resolve("./b"); x.require("./b"); require("./" + b);', undefined],
])("in JavaScript, %s is %s", async (code, kind) => {
  expect(await importsIn(tree({ "a.js": code, "b.js": "" }))).toEqual(kind ? [`a.js:1 ${kind} b.js`] : []);
});

test("import types, and all that a declaration file imports or is imported for, are of the kind type", async () => {
  const top = tree({
    "a.ts": 'let x: import("./b").B;\nimport "./c";',
    "b.ts": "",
    "c.d.ts": 'export * from "./b";\ndeclare global { declare const needless: 1 }',
  });
  expect(await importsIn(top)).toEqual(["a.ts:1 type b.ts", "a.ts:2 type c.d.ts", "c.d.ts:1 type b.ts"]);
});

test("lines are right after a byte order mark, Windows line ends and wide characters, and in UTF-16", async () => {
  const code = '\ufeff// 😀 Привіт 😀😀😀😀😀😀😀😀\r\n\r\nimport "./b";\r\nrequire("./b");\r\n';
  expect(await importsIn(tree({ "a.ts": code, "b.ts": "", "c.ts": Buffer.from(code, "utf16le") }))).toEqual([
    "a.ts:3 load b.ts",
    "a.ts:4 load b.ts",
    "c.ts:3 load b.ts",
    "c.ts:4 load b.ts",
  ]);
});

test("a component's scripts are read, and a name that only its markup uses is not erased", async () => {
  const top = tree({
    "App.vue": `<template><my-button v-focus /><!-- <script>import "./no"</script> --></template>
      <script setup lang="ts" generic="T extends Array<string>">
      import MyButton from "./Button.svelte";
      import { vFocus } from "./focus";
      import { Cart } from "./cart";
      defineProps<{ cart: Cart }>();
      </script>`,
    "Button.svelte": `<svelte:head><script src="/analytics.js"></script></svelte:head>
      <script context="module">import "./focus";</script>
      <script lang="ts">import { cart } from "./cart";</script>
      {$cart}`,
    "Split.vue": '<script src="./focus.ts" />',
    "focus.ts": "export const vFocus = {};",
    "cart.ts": "export class Cart {} export const cart = 1;",
  });
  expect(await importsIn(top)).toEqual([
    "App.vue:3 load Button.svelte",
    "App.vue:4 load focus.ts",
    "App.vue:5 type cart.ts",
    "Button.svelte:2 load focus.ts",
    "Button.svelte:3 load cart.ts",
    "Split.vue:1 load focus.ts",
  ]);
});
