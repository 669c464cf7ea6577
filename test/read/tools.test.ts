import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readGraphFile } from "../../src/read/read.js";
import { edgesOf, namesOf, read, refusal } from "../support/graph-files.js";

const fixture = (name) => read(readFileSync(`${import.meta.dirname}/fixtures/${name}`));
const json = (value) => read(JSON.stringify(value, null, 1));
const withKinds = (file) => edgesOf(file).map((edge, at) => `${edge} ${file.kindOf(at)}`);
const messages = (file) => file.notes.map(({ message }) => message);

test.each([
  ["nx-graph.json", "nx", ["lib>app"]],
  ["npm-ls.json", "npm-ls", ["ui@2.0.0>app@1.0.0", "core@3.0.0>ui@2.0.0"]],
  ["workspace.json", "workspaces", ["tool>app"]],
])("%s is read as %s", async (name, dialect, edges) => {
  const file = await fixture(name);
  expect([file.layout.dialect, edgesOf(file), file.notes]).toEqual([dialect, edges, []]);
});

describe("package-lock.json", () => {
  const lock = (packages) => json({ name: "top", lockfileVersion: 3, packages });

  test("each dependency is the copy that Node would load", async () => {
    const file = await lock({
      "": { version: "1", dependencies: { a: "*", x: "npm:@s/real@1" }, devDependencies: { c: "1" } },
      "node_modules/a": { version: "1", dependencies: { "@s/b": "*" }, devDependencies: { c: "*" } },
      "node_modules/a/node_modules/@s/b": { version: "1", peerDependencies: { c: "2" } },
      "node_modules/a/node_modules/c": { version: "2" },
      "node_modules/c": { version: "1" },
      "node_modules/x": { name: "@s/real", version: "1", dependencies: { c: "2" } },
      "node_modules/x/node_modules/c": { version: "2" },
    });
    expect(edgesOf(file)).toEqual([
      "a@1>top@1",
      "@s/real@1>top@1",
      "c@1>top@1",
      "@s/b@1>a@1",
      "c@2>@s/b@1",
      "c@2>@s/real@1",
    ]);
    expect(namesOf(file)).toHaveLength(6);
  });

  test("links lead to workspaces, which have dev dependencies and perhaps no version", async () => {
    const file = await lock({
      "": { workspaces: ["packages/*"] },
      "node_modules/app": { link: true, resolved: "packages/app" },
      "node_modules/@m/lib": { link: true, resolved: "packages/lib" },
      "packages/app": { devDependencies: { "@m/lib": "*" } },
      "packages/lib": { name: "@m/lib", version: "2" },
    });
    expect(edgesOf(file)).toEqual(["@m/lib@2>app", "app>top", "@m/lib@2>top"]);
  });

  test("only a missing dependency that is not optional gets a note", async () => {
    const file = await lock({
      "": {
        optionalDependencies: { a: "*" },
        peerDependencies: { b: "*", c: "*" },
        peerDependenciesMeta: { b: { optional: true } },
      },
    });
    expect(messages(file)).toEqual(['1 dependency is not installed: "c"']);
  });

  test("a plain dependency that is missing shows damage, unless its dependent brings it along", async () => {
    await expect(lock({ "": { dependencies: { a: "*" } } })).rejects.toMatchObject(refusal("damaged"));
    const file = await lock({
      "": {},
      "node_modules/a": { bundleDependencies: ["b"], dependencies: { b: "*" } },
    });
    expect(namesOf(file)).toEqual(["top", "a"]);
  });

  test("version 1 is refused", async () => {
    const old = json({ lockfileVersion: 1, dependencies: { a: { version: "1" } } });
    await expect(old).rejects.toMatchObject(refusal("--lockfile-version 3"));
  });
});

describe("pnpm-lock.yaml", () => {
  const LOCK = `lockfileVersion: '9.0'
importers:
  .: {}
  apps/web:
    dependencies:
      lib: {specifier: 'workspace:*', version: link:../../lib}
      '@s/dom': {specifier: ^1, version: 1.0.0(core@1.10)}
    devDependencies:
      short: {specifier: 'npm:core@1', version: core@1.10}
  lib: {}
packages:
  '@s/dom@1.0.0': {peerDependencies: {core: '*'}}
  core@1.10: {}
  git@https://example.com/a@b.tgz: {version: 3.0.0}
snapshots:
  '@s/dom@1.0.0(core@1.10)':
    dependencies: {core: 1.10}
    optionalDependencies: {git: 'https://example.com/a@b.tgz'}
  '@s/dom@1.0.0(core@1.10)(x@1)':
    dependencies: {core: 1.10}
  core@1.10: {}
  git@https://example.com/a@b.tgz: {}
`;

  test("peers, aliases, links and addresses are resolved", async () => {
    expect(edgesOf(await read(LOCK), true)).toEqual([
      "lib>apps/web@6",
      "@s/dom@1.0.0>apps/web@7",
      "core@1.10>apps/web@9",
      "core@1.10>@s/dom@1.0.0@17",
      "git@3.0.0>@s/dom@1.0.0@18",
    ]);
  });

  test("a snapshot's dependency is a peer if its package says so", async () => {
    expect(
      withKinds(await read(LOCK))
        .map((edge) => edge.split(" ")[1])
        .join(),
    ).toBe("plain,plain,dev,peer,optional");
  });

  test("no part of the file passes for the whole, once packages are named", async () => {
    const lines = LOCK.split("\n");
    for (let count = 7; count < lines.length - 1; count++)
      await expect(read(lines.slice(0, count).join("\n")), String(count)).rejects.toMatchObject(
        refusal("cut short"),
      );
  });

  test("of two documents the last is read", async () => {
    const file = await read(`---\nlockfileVersion: '9.0'\nsnapshots: {pnpm@11: {}}\n---\n${LOCK}`);
    expect([namesOf(file), file.notes.length]).toEqual([namesOf(await read(LOCK)), 0]);
  });

  test.each(["5.4", "'6.0'"])("version %s is refused", async (version) => {
    await expect(read(`lockfileVersion: ${version}\npackages: {}`)).rejects.toMatchObject(
      refusal("pnpm@9 install", 1),
    );
  });
});

describe("yarn.lock", () => {
  const entry = (key, resolution, rest = "") =>
    `"${key}":\n  version: ${/npm:([\d.]+)$/.exec(resolution)?.[1] ?? "0.0.0-use.local"}\n  resolution: "${resolution}"\n${rest && `  ${rest}\n`}  linkType: hard\n`;
  const lock = (needs, ...entries) =>
    `__metadata:\n  version: 8\n${entry("top@workspace:.", "top@workspace:.", `dependencies: ${JSON.stringify(needs)}`)}${entries.join("")}`;
  const [a1, a2] = [entry("a@npm:^1", "a@npm:1.0.0"), entry("a@npm:2.0.0", "a@npm:2.0.0")];

  test("aliases, links, ranges with no protocol, and peers that are passed down", async () => {
    const text = lock(
      { a: "^1", x: "npm:b@3", here: "link:./here" },
      a1,
      entry(
        "x@npm:b@3",
        "b@npm:3.0.0",
        "dependencies: {c: 'npm:4'}\n  peerDependencies: {a: '*'}\n  dependenciesMeta: {c: {optional: true}}",
      ),
      entry(
        "c@npm:4",
        "c@npm:4.0.0",
        "peerDependenciesMeta: {a: {optional: true}, absent: {optional: true}}",
      ),
      entry("here@link:./here::locator=top%40workspace%3A.", "here@link:./here::locator=top%40workspace%3A."),
    );
    expect(withKinds(await read(text))).toEqual([
      "a@1.0.0>top plain",
      "b@3.0.0>top plain",
      "here>top plain",
      "c@4.0.0>b@3.0.0 optional",
      "a@1.0.0>b@3.0.0 peer",
      "a@1.0.0>c@4.0.0 peer",
    ]);
  });

  test("the types of a peer are a peer", async () => {
    const types = entry("@types/s__a@npm:1", "@types/s__a@npm:1.0.0");
    const b = entry("b@npm:1", "b@npm:1.0.0", "peerDependencies: {'@s/a': '*'}");
    expect(edgesOf(await read(lock({ "@types/s__a": "1", b: "1" }, types, b)))).toContain(
      "@types/s__a@1.0.0>b@1.0.0",
    );
  });

  test("a range that `resolutions` replaced is the entry that nothing else asks for", async () => {
    const b = entry("b@npm:1", "b@npm:1.0.0", "dependencies: {a: 'npm:^1'}");
    expect(edgesOf(await read(lock({ a: "npm:~1.0", b: "npm:1" }, a1, a2, b)))).toContain("a@2.0.0>top");
    await expect(read(lock({ a: "catalog:" }, a1, a2))).rejects.toMatchObject(refusal("which version"));
  });

  test("thousands of entries are still a lockfile", async () => {
    const entries = Array.from({ length: 1100 }, (_, at) => entry(`p${at}@npm:1`, `p${at}@npm:1.0.0`));
    expect(edgesOf(await read(lock({ p7: "npm:1" }, ...entries)))).toEqual(["p7@1.0.0>top"]);
  });

  test("no part of the file passes for the whole", async () => {
    const text = readFileSync(`${import.meta.dirname}/fixtures/tools/yarn-berry.lock`, "utf8").trimEnd();
    for (let end = text.indexOf("cacheKey"); end < text.length; end++)
      await expect(read(text.slice(0, end)), String(end)).rejects.toMatchObject(refusal(""));
  });
});

test("npm ls: second mentions, aliases, and packages that are absent or not needed", async () => {
  const resolved = "https://example.com/@s/real/-/real-2.tgz";
  const file = await json({
    name: "top",
    dependencies: {
      a: { version: "1", dependencies: { own: {}, x: { version: "2" }, optional: {} } },
      own: { resolved: "file:own" },
      x: { version: "2", resolved },
      gone: { required: "^1", missing: true, problems: ["missing"] },
      stray: { version: "1", extraneous: true },
    },
  });
  expect(edgesOf(file)).toEqual(["a@1>top", "own>a@1", "@s/real@2>a@1", "own>top", "@s/real@2>top"]);
  expect(messages(file)).toEqual(['2 dependencies are not installed, such as "optional"']);
});

test("nx: an edge of two types is one, and a package is no project", async () => {
  const app = [{ target: "lib", type: "static" }, { target: "lib", type: "dynamic" }, { target: "npm:ms" }];
  const file = await json({ nodes: { app: {}, lib: {}, alone: {} }, dependencies: { app } });
  expect([namesOf(file), edgesOf(file), file.notes.length]).toEqual([
    ["app", "lib", "alone"],
    ["lib>app"],
    0,
  ]);
});

test("nx: the cache's graph is read, and a project that --focus left out is no item", async () => {
  const app = ["lib", "hidden"].map((target) => ({ source: "app", target, type: "static" }));
  const file = await json({ nodes: { app: {}, lib: {} }, dependencies: { app }, version: "6.0" });
  expect([namesOf(file), edgesOf(file), file.notes]).toEqual([["app", "lib"], ["lib>app"], []]);
});

test("nx: where a file has tasks, they are the items", async () => {
  const tasks = {
    tasks: { "app:e2e": {}, "app:build": {}, "app:serve": {} },
    dependencies: { "app:e2e": [], "app:serve": ["app:build"] },
    continuousDependencies: { "app:e2e": ["app:serve"] },
  };
  const file = await json({ graph: { nodes: { app: {} }, dependencies: { app: [] } }, tasks });
  expect(edgesOf(file)).toEqual(["app:build>app:serve", "app:serve>app:e2e"]);
});

describe("dependency-cruiser", () => {
  const cruise = (need, tsPreCompilationDeps, ending = "ts") =>
    JSON.stringify({
      modules: [
        { source: `a.${ending}`, dependencies: [{ resolved: `b.${ending}`, ...need }] },
        { source: `b.${ending}`, dependencies: [{ resolved: `a.${ending}` }] },
      ],
      summary: { optionsUsed: { tsPreCompilationDeps } },
    });

  test.each([
    [{}, "specify", "ts", "load"],
    [{}, true, "js", "load"],
    [{}, true, "d.ts", "type"],
    [{ preCompilationOnly: true }, "specify", "ts", "type"],
    [{ dependencyTypes: ["local", "triple-slash-directive"] }, true, "ts", "type"],
  ])("%j with tsPreCompilationDeps %s in .%s is %s", async (need, setting, ending, kind) => {
    expect((await readGraphFile(cruise(need, setting, ending), {})).kindOf(0)).toBe(kind);
  });

  test("a cycle that may be of types alone is refused, and so is an alias that was not resolved", async () => {
    await expect(readGraphFile(cruise({}, true), {})).rejects.toThrow("--kinds all");
    expect(edgesOf(await readGraphFile(cruise({}, true), { kinds: "all" }))).toEqual([
      "b.ts>a.ts",
      "a.ts>b.ts",
    ]);
    await expect(
      readGraphFile(cruise({ resolved: "@/b", couldNotResolve: true }, false), {}),
    ).rejects.toThrow("--ts-config");
  });
});

test("dependency-cruiser: only files are items", async () => {
  const dependencies = [
    { module: "./b", resolved: "b.js" },
    { resolved: "b.js", dynamic: true },
    { resolved: "b.js", dependencyTypes: ["local", "type-only"] },
    { resolved: "fs", coreModule: true },
    { resolved: "./c", couldNotResolve: true },
  ];
  const modules = [
    { source: "a.js", dependencies },
    { source: "fs", coreModule: true, dependencies: [] },
  ];
  const file = await json({ modules, summary: {} });
  expect([namesOf(file), withKinds(file)]).toEqual([
    ["a.js", "b.js"],
    ["b.js>a.js load", "b.js>a.js lazy", "b.js>a.js type"],
  ]);
  expect(messages(file)).toEqual(['1 import is marked as unresolved: "./c"']);
});

describe("Compose", () => {
  test("the edges are those that `docker compose config` lists", async () => {
    const file = await read(`x-base: &base
  image: a
  depends_on: [db]
services:
  db: {image: a}
  "007": {image: a}
  no: {image: a, links: ["db:sql", "007"]}
  a: {<<: *base, volumes_from: ["no:ro", "container:zzz"], network_mode: "service:007"}
  b: {extends: a, network_mode: host}
  c: {extends: {service: b}, depends_on: {a: {condition: service_healthy}}, pid: "service:b"}
  d: {extends: b, depends_on: !override [a]}
  e: {extends: b, depends_on: !reset []}
`);
    expect(edgesOf(file).join(" ")).toBe(
      "db>no 007>no db>a no>a 007>a db>b no>b a>c db>c no>c b>c a>d no>d no>e",
    );
  });

  test.each([
    "include: [db.yml]\nservices: {a: {image: x}}",
    "services: {a: {extends: {file: b.yml, service: a}}}",
    "services: {a: {depends_on: [$DB]}}",
    "services: {a: {links: ['$DB:db']}}",
    "services: {a: {image: x, ipc: 'service:$DB'}}",
  ])("%j is refused, since the graph lies elsewhere", async (text) => {
    await expect(read(text, "yaml")).rejects.toMatchObject(refusal("docker compose config"));
  });

  test("a variable that cannot name a service is no matter", async () => {
    const text = "services: {a: {links: ['b:$ALIAS'], network_mode: 'container:$ID'}, b: {image: $IMAGE}}";
    expect(edgesOf(await read(text, "yaml"))).toEqual(["b>a"]);
  });

  test("a file of includes alone is refused, with advice", async () => {
    await expect(read("include:\n  - db.yml\n")).rejects.toMatchObject(refusal("docker compose config"));
  });

  test("a service that extends an unknown one is refused", async () => {
    await expect(read("services:\n  a: {extends: b}")).rejects.toMatchObject(refusal('"b" to extend', 2));
  });

  test("services that extend each other in a circle are refused", async () => {
    await expect(read("services:\n  a: {extends: b}\n  b: {extends: a}")).rejects.toMatchObject(
      refusal("extend one another"),
    );
  });
});

test("a workflow's needs are one id or a list, in any case", async () => {
  const file = await read(
    "on: push\njobs:\n  Build: {runs-on: x, name: Make it}\n  test: {needs: build}\n  ship:\n    needs:\n      - test\n      - tset\n",
  );
  expect(edgesOf(file, true)).toEqual(["Build>test@4", "test>ship@7", "tset>ship@8"]);
  expect([[...file.labels], messages(file)]).toEqual([
    [[0, "Make it"]],
    ['1 needed item is not declared in this file: "tset"'],
  ]);
});

test.each([
  { services: { a: { image: "x", needs: ["b"] }, b: {} } },
  { jobs: { a: { uses: "x", dependsOn: ["b"] }, b: {} } },
  { dependencies: { a: { version: "1", requires: ["b"] }, b: {} } },
  [{ name: "a", dependencies: ["b"] }],
])("%j only looks like a tool's file", async (value) => {
  expect(edgesOf(await json(value))).toEqual(["b>a"]);
});

test.each([
  ["yarn-berry.lock", ["hen@1.0.3>app", "hen@1.0.3>egg@2.1.0", "egg@2.1.0>hen@1.0.3"]],
  ["injected.pnpm-lock.yaml", ["packages/lib>packages/app", "packages/pub>packages/app"]],
  ["compose-alias-reset.yaml", ["cache>app", "db>base"]],
  ["compose-build-context.yaml", ["base>app"]],
  ["compose-multidoc.yaml", ["db>app"]],
  ["gh-brace.yml", ["build>ship"]],
])("%s has the edges %j", async (name, edges) => {
  const file = await fixture(`tools/${name}`);
  expect([edgesOf(file), file.notes]).toEqual([edges, []]);
});

test.each([
  ["bun.lock", "Bun"],
  ["gitlab-ci-default-stages.yml", "GitLab CI"],
  ["compose-variable.yaml", "docker compose config"],
  ["cut-short.pnpm-lock.yaml", "cut short"],
])("%s is refused: %s", async (name, message) => {
  await expect(fixture(`tools/${name}`)).rejects.toMatchObject(refusal(message));
});

test.each([
  ["yarn.lock v1", '# THIS IS AN AUTOGENERATED FILE.\n# yarn lockfile v1\n\n\na@^1:\n  version "1.0.0"\n'],
  [
    "Unity",
    '{"dependencies": {"a": {"version": "1", "depth": 0, "source": "registry", "dependencies": {}}}}',
  ],
  ["pnpm list", '[{"name": "top", "dependencies": {"a": {"from": "a", "version": "1"}}}]'],
  ["pub", "packages:\n  a:\n    dependency: transitive\n    source: hosted\n"],
  [
    "Argo Workflows",
    "---\napiVersion: argoproj.io/v1alpha1\nkind: Workflow\nspec:\n  templates:\n  - name: a\n",
  ],
  ["CircleCI", "version: 2.1\njobs:\n  a: {steps: []}\nworkflows:\n  all: {jobs: [a]}\n"],
  ["Azure Pipelines", "stages:\n- {stage: a, jobs: []}\n- {stage: b, jobs: []}\n"],
])("a file of %s is refused by name", async (tool, text) => {
  await expect(read(text)).rejects.toMatchObject(refusal(tool));
});
