import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { AmbiguityError, InputError, readGraph } from "../../src/formats/index.js";
import { toposort } from "../../src/graph/index.js";
import { readGraphSource } from "../../src/read/read.js";
import { records } from "../../src/read/syntax/table/records.js";
import { sortedTable } from "../../src/write/rows.js";
import { edgesOf, namesOf, read, refusal } from "../support/graph-files.js";

describe("readGraph", () => {
  const table = "Herd\nid;name;sire\n2;Bo;1\n";

  test.each([table, new TextEncoder().encode(table), new TextEncoder().encode(table).buffer])(
    "gives a graph, its notes, layout and names, from %o",
    async (content) => {
      const { graph, ...rest } = await readGraph(content);
      expect(toposort(graph)).toEqual(["1", "2"]);
      expect(rest).toEqual({
        omitted: [],
        notes: [{ line: 3, message: '1 parent has no row: "1"' }],
        layout: {
          format: "table",
          encoding: "utf-8",
          delimiter: ";",
          headerLine: 2,
          columns: "id:sire",
          schema: {
            headerLine: 2,
            rowIs: "item",
            id: 0,
            references: [{ column: 2, direction: "before", separator: "none" }],
          },
          direction: "forward",
        },
        names: new Map([["2", "Bo"]]),
      });
    },
  );

  test.each(["a b\n", "from,to\na,b\n", '[["a", "b"]]', '{"b": ["a"]}', "digraph { a -> b }"])(
    "flips %j",
    async (text) => {
      expect(toposort((await readGraph(text)).graph)).toEqual(["a", "b"]);
      expect(toposort((await readGraph(text, { flip: true })).graph)).toEqual(["b", "a"]);
    },
  );

  test("a column of successors has a direction of its own, which only flip turns", async () => {
    const order = async (flip) =>
      toposort((await readGraph("task,successors\na,b\nb,\n", { flip })).graph).join();
    expect([await order(undefined), await order(true), await order(false)]).toEqual(["a,b", "b,a", "a,b"]);
  });

  test("an ambiguity carries readings that can be given back, and the first rows", async () => {
    const text = "id,parent,needs\na,,\nb,a,c\nc,a,\n";
    const error = await readGraph(text).catch((error) => error);
    expect([error instanceof AmbiguityError, error instanceof InputError]).toEqual([true, true]);
    expect(error.firstRows).toEqual(
      text
        .trim()
        .split("\n")
        .map((line) => line.split(",")),
    );
    const { graph } = await readGraph(text, error.readings[0].options);
    expect(toposort(graph)).toEqual(["a", "c", "b"]);
  });

  test.each([
    [7, {}, "bytes or text"],
    ["a b", "a.csv", "expected options"],
    ["a b", { from: "csv" }, "options.from"],
    ["a b", { columns: [1, 2] }, "options.columns"],
    ["a b", { flip: "yes" }, "options.flip"],
    [Buffer.from("a b"), { encoding: "klingon" }, "expected an encoding"],
  ])("refuses %j with %j", async (content, options, message) => {
    await expect(readGraph(content, options)).rejects.toMatchObject(refusal(message));
  });
});

test.each([
  ["windows-1251", "c8e2e0ed", "Иван"],
  ["koi8-u", "a6a7", "ії"],
  ["windows-1254", "4179fe65", "Ayşe"],
  ["macintosh", "52656e8e", "René"],
  ["shift_jis", "93fa967b", "日本"],
  ["gbk", "d6d0cec4", "中文"],
  ["big5", "a4a4a4e5", "中文"],
  ["euc-kr", "c7d1b1db", "한글"],
])("%s is read, and a missing row is written in it", async (encoding, hex, name) => {
  const [head, tail] = [
    Buffer.from("id,sire\r\n"),
    Buffer.from(`x,${Buffer.from(hex, "hex").toString("latin1")}`, "latin1"),
  ];
  const file = await read(Buffer.concat([head, tail]), "table", undefined, { encoding });
  expect(namesOf(file)).toEqual([name, "x"]);
  const sorted = sortedTable({ file, order: Int32Array.of(0, 1) }, Buffer.concat([head, tail]), {
    addMissing: true,
  });
  expect(Buffer.from(sorted)).toEqual(
    Buffer.concat([head, Buffer.from(hex, "hex"), Buffer.from(",\r\n"), tail, Buffer.from("\r\n")]),
  );
});

test.each([
  ["id,name,sire,dam\n3,Cy,1,NA\n", "id,name,sire,dam\n1,,NA,NA\n3,Cy,1,NA\n"],
  ['id,father\nBo,"Lee, Al"', 'id,father\n"Lee, Al",\nBo,"Lee, Al"\n'],
  ["|id|sire|\n|---|---|\n|b|a|\n", "|id|sire|\n|---|---|\n|a||\n|b|a|\n"],
  ["id sire sex\nb a M\n", "id sire sex\na NA NA\nb a M\n"],
  ["FID IID PAT MAT\nf b a 0\ng b 0 0\n", "FID IID PAT MAT\nf a 0 0\nf b a 0\ng b 0 0\n"],
  ["f b a 0 1 -9\n", "f a 0 0 0 0\nf b a 0 1 -9\n", "x.fam"],
  ['"id" "sire"\n"1" 7 5\n', '"id" "sire"\n"new0" 5 NA\n"1" 7 5\n'],
  [Buffer.from("\ufeffid,sire\nb,é\n", "utf16le"), Buffer.from("\ufeffid,sire\né,\nb,é\n", "utf16le")],
])(
  "the missing rows of %j are added in its style, and read back",
  async (content, expected, fileName = "x.csv") => {
    const file = await read(content, undefined, undefined, { fileName });
    const order = Int32Array.from(namesOf(file).keys());
    const sorted = Buffer.from(sortedTable({ file, order }, Buffer.from(content), { addMissing: true }));
    expect(sorted.toString("latin1")).toBe(Buffer.from(expected).toString("latin1"));
    const again = await read(sorted, undefined, undefined, { fileName });
    expect([edgesOf(again), again.rowless.length]).toEqual([edgesOf(file), 0]);
  },
);

test("rows that name each other by number are not sorted", async () => {
  const text = "Name,Predecessors\nb,2\na,\n";
  const file = await read(text);
  expect(() => sortedTable({ file, order: Int32Array.of(1, 0) }, Buffer.from(text))).toThrow("row numbers");
});

describe("weights", () => {
  const weigh = (text, options?) => read(text, undefined, undefined, { weight: "w", ...options });

  test.each([
    ["from,to,w\na,b,2.5\nc,,9\nb,c,1\n", "edges", [2.5, 1], ""],
    ["id;w;needs\nb;3d;a\nc;1,5 days?;b\nd;0;\n", "items", [0, 3, 1.5, 0], "days"],
    ['[{"id": "b", "w": 2, "needs": ["a"]}]', "items", [2, 0], ""],
    [
      '{"nodes": [{"id": "a", "w": 4}, {"id": "b", "w": 0}], "links": [{"from": "a", "to": "b"}]}',
      "items",
      [4, 0],
      "",
    ],
    ['{"nodes": ["a", "b"], "links": [{"from": "a", "to": "b", "w": 7}]}', "edges", [7], ""],
    ['id,needs,w\na,"b, c",3\nb,,5\na,d,1\n', "edges", [3, 3, 1], "", { weighEdges: true }],
  ])("%j weighs its %s %j", async (text, of, values, unit, options) => {
    const { weights } = await weigh(text, options);
    expect([weights.of, [...weights.values(values.length)], weights.unit]).toEqual([of, values, unit]);
  });

  test.each([
    ["from,to,w\na,b,1\nb,c,soon\n", 'found "soon"', 3],
    ["from,to,w\na,b,\nb,a,50\n", 'for "a -> b", found it empty', 2],
    ["id,needs,w\na,,1\nb,a,\n", 'for "b", found it empty', 3],
    ["from,to,w\na,b,-1\n", 'found "-1"', 2],
    ['from,to,w\na,b,"1,000"\n', 'found "1,000"', 2],
    ["id,needs,w\na,,3d\nb,a,2 weeks\n", "expected one unit", 3],
    ["id,needs,w\na,b,1\na,c,2\n", 'expected one "w" for "a"', 3],
    ["from,to\na,b\n", 'expected one column "w"', 1],
    ["a b\n", "found none in pairs"],
  ])("%j is refused: %s", async (text, message, line) => {
    await expect(weigh(text)).rejects.toMatchObject(refusal(message, line));
  });

  test("a link's type and lag count in columns of their own", async () => {
    const file = await read("predecessor,successor,type,lag\na,b,FS,0\nb,c,SS,0\n");
    expect(file.firstTimedLink).toEqual({ text: "SS 0", line: 3 });
  });
});

test.each([
  "Animal,Gender,Birth Year,Dam,Sire\nc,F,2001,m,p\nm,F,,,\n",
  '[{"id": "c", "sex": "F", "born": 2001, "mother": "m", "father": "p"},\n{"id": "m", "sex": "F"}]',
])("the pedigree of %j is gathered only on request", async (text) => {
  expect((await read(text)).pedigree).toBeUndefined();
  const { pedigree, names, rowless } = await read(text, undefined, undefined, { pedigree: true });
  const column = (list, table) => Array.from(list.view(), (at) => (at < 0 ? "" : table.text(at)));
  const { records, links, texts } = pedigree;
  expect([column(records.node, names), column(records.sex, texts), column(records.birth, texts)]).toEqual([
    ["c", "m"],
    ["F", "F"],
    ["2001", ""],
  ]);
  expect([column(links.parent, names), [...links.role.view()], column(rowless, names)]).toEqual([
    ["m", "p"],
    [1, 0],
    ["p"],
  ]);
});

test("cells and lines come back as they were written, wherever the text is cut into pieces", () => {
  const cell = fc.string({ unit: fc.constantFrom("a", "é", ",", '"', "\n", " "), maxLength: 6 });
  const rows = fc.array(fc.array(cell, { minLength: 2, maxLength: 3 }), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(
      rows,
      fc.integer({ min: 16_330, max: 16_385 }),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.constantFrom("", " "),
      (body, length, end, pad) => {
        const all = [["x".repeat(length), ""], ...body];
        const written = (own) => (/[",\n]/.test(own) ? `${pad}"${own.replaceAll('"', '""')}"${pad}` : own);
        const lines = all.map((cells) => cells.map(written).join(","));
        let line = 1;
        const expected = all.map((cells, row) => {
          const first = line;
          line += lines[row].split("\n").length;
          return { cells: cells.map((own) => own.trim()), line: first, lastLine: line - 1 };
        });
        expect([...records(lines.join("\n").replaceAll("\n", end), ",", 1)]).toEqual(expected);
      },
    ),
    { seed: 5, numRuns: 500 },
  );
});

test.each([
  ["a table", (ids) => `id,needs\n${ids.map((id, at) => `${id},${ids[at + 1] ?? ""}`).join("\n")}`],
  [
    "a map",
    (ids) => JSON.stringify(Object.fromEntries(ids.map((id, at) => [id, ids.slice(at + 1, at + 2)]))),
  ],
])("ids with a long common prefix stay apart in %s", async (_, write) => {
  const ids = Array.from({ length: 100 }, (_, at) => `${"é".repeat(17_000)}${2000 - at}`);
  const file = await read(write(ids));
  expect([file.names.count, file.from.length, file.notes]).toEqual([100, 99, []]);
});

test("a text past the limit is refused by its size, unread", async () => {
  let given = 0;
  const source = (buffer) => {
    given += Buffer.from(buffer.buffer, buffer.byteOffset, buffer.length).fill("a,b\n").length;
    return buffer.length;
  };
  await expect(readGraphSource(source, { fileName: "x.csv" }, 2 ** 29)).rejects.toMatchObject(
    refusal("500 MiB"),
  );
  expect(given).toBeLessThan(2 ** 20);
});
