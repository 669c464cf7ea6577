// Names the files that ordino does not read, since some reader would take each for a graph of nonsense.
import { FaultError } from "../text/fault.js";
import { type ForeignFile, READ_FAULTS, type ReadFault } from "./faults.js";
import { isComment, type Line, roughCells } from "./schema/sample.js";

export const ZIP = "PK\x03\x04";
export const GZIP = "\x1f\x8b";

type Signature = readonly [ReadFault, RegExp];

const format = (name: string): ReadFault => ({ kind: "unread-format", name });
const foreign = (file: ForeignFile): ReadFault => ({ kind: "foreign-file", file });

/** Magic numbers, with each byte taken for a character. `?` is any byte. */
const MAGIC: readonly (readonly [ReadFault, ...string[]])[] = [
  [foreign("picture"), "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "RIFF????WEBP", "II*\0", "MM\0*"],
  [foreign("picture"), "BM????\0\0\0\0", "\0???ftyphei", "\0???ftypavif", "\0???ftypmif1"],
  [foreign("recording"), "\0???ftyp", "RIFF????WAVE", "RIFF????AVI", "ID3?\0", "OggS\0", "\x1aE\xdf\xa3"],
  [foreign("program"), "\x7fELF", "MZ\x90\0", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", "\0asm"],
  [foreign("archive"), ZIP, "7z\xbc\xaf", "Rar!\x1a", `${"?".repeat(99)}\0${"?".repeat(157)}ustar`],
  [foreign("compressed"), GZIP, "BZh?1AY&SY", "\xfd7zXZ", "\x28\xb5\x2f\xfd"],
  [foreign("old-office"), "\xd0\xcf\x11\xe0"],
  [format("PDF"), "%PDF-"],
  [format("RTF"), "{\\rtf"],
  [format("SQLite"), "SQLite format 3\0"],
  [format("Parquet"), "PAR1\x15"],
];

/** What gets saved in place of a file, under that file's name. */
const STAND_INS: readonly Signature[] = [
  [foreign("code-fence"), /^```/],
  [foreign("lfs-pointer"), /^version https:\/\/git-lfs/],
];

/** How each text begins, past blank lines. */
const OPENINGS: readonly Signature[] = [
  [foreign("source"), /^(#!\/(?!.*\bmake\b)|<\?php|#include ?[<"])/],
  [foreign("tree-drawing"), /^(.*\n){0,20}(\[INFO\] )?([├└][─┬]|[+\\`]--* \S)/],
  [format("Matrix Market"), /^%%MatrixMarket/i],
  [
    format("Mermaid"),
    /^(---\n(.*\n){0,40}---\n)?(%%.*\n+)*((flowchart|graph) +(TD|TB|BT|LR|RL)\b(?!\s*\{)|(flowchart|gantt|mindmap|gitGraph|[a-z]+Diagram(-v2)?) *\n)/,
  ],
  [format("PlantUML"), /^@start[a-z]+\b/],
  [format("DAGitty"), /^dag \{\s/],
  [format("Pajek"), /^(%.*\n+)*\*(vertices|network)\b/i],
  [format("GML"), /^((#|Creator |Version ).*\n)*graph\s*\[\s/],
  [format("DIMACS"), /^(c( .*)?\n)*p +[a-z]+ +\d+ +\d+ *\n/],
  [format("GDF"), /^nodedef>/],
  [format("UCINET DL"), /^dl\s+n ?=/i],
  [format("Trivial Graph Format"), /^(\d+ +[^\d\s].*\n)+#\n\d+ +\d/],
  [format("Newick"), /^\((?=[^;]*,)[^;]*;\s*$/],
  [format("NEXUS"), /^#NEXUS\b/i],
  [format("OBO"), /^format-version: /],
  [format("RDF"), /^(#.*\n+)*(@prefix |@base |PREFIX \w*:|<\w+:\S+> +<\S+> .* \. *\n)/],
  [format("SQL"), /^(--.*\n+)*(create (table|database)|insert into|drop table) /i],
  [format("yarn.lock v1"), /^(#.*\n)*# yarn lockfile v1/],
  [format("go.mod"), /^(\/\/.*\n+)*module \S+\n+go \d/],
  [format("TOML/INI"), /^([#;].*\n+|[\w.-]+ *=.*\n+)*\[\[?[\w."' -]+\]\]? *\n+([#;[].*\n+)*[\w."-]+ *=/],
];

/** The root element of XML, past its declaration and document type. */
const XML_ROOT = /^((?:<[?!][^>]*>\s*)*)<(?:\w+:)?([\w.-]+)(\s+[\w:-]+=|>(?:\n\s*)?<)?/;
const XML_FORMATS: Readonly<Record<string, ReadFault>> = {
  graphml: format("GraphML"),
  gexf: format("GEXF"),
  mxfile: format("draw.io"),
  html: foreign("web-page"),
  svg: foreign("picture"),
};

/** For formats whose start does not always show them. */
const EXTENSIONS: readonly Signature[] = [
  [format("TOML"), /\.toml$/i],
  [format("Mermaid"), /\.(mmd|mermaid)$/i],
  [format("GML"), /\.gml$/i],
  [format("LGL"), /\.lgl$/i],
  [format("XML"), /\.xml$/i],
  [format("CMake"), /(CMakeLists\.txt|\.cmake)$/],
  [format("D2"), /\.d2$/i],
  [format("Trivial Graph Format"), /\.tgf$/i],
  [format("Newick"), /\.(nwk|newick)$/i],
  [format("SQL"), /\.sql$/i],
  [format("HCL"), /\.(tf|hcl)$/i],
  [foreign("source"), /(\.([cm]?[jt]sx?|py|c|cc|cpp|h|hpp|java|kt|cs|go|rs|rb|sh|gradle)|Dockerfile)$/],
];

/** Words that sentences have between others, and lists of names do not. */
const JOINING_WORD =
  / (the|and|of|to|in|is|are|for|with|or|that|on|needs|requires|before|after|і|й|та|на|що|до|від|після|перед|для) /i;
/** Cells may hold sentences. */
const CELL_END = /\S\t|\||[,;]\S/;

/** A matrix is known by this many of its lines. */
const MATRIX_LINES = 10;

function zeroesFault(sample: string): ReadFault | undefined {
  if (/^([^\0]\0){3}/.test(sample)) return { kind: "unmarked-utf-16", encoding: "utf-16le" };
  if (/^(\0[^\0]){3}/.test(sample)) return { kind: "unmarked-utf-16", encoding: "utf-16be" };
  return /\0\0|\0.*\ufffd|\ufffd.*\0/s.test(sample.slice(0, 512)) ? foreign("binary") : undefined;
}

function refuse(fault: ReadFault | undefined): void {
  if (fault) throw new FaultError(READ_FAULTS, fault);
}

/** `head` is the start of a file, and `sample` the same as text. */
export function refuseBinary(head: Uint8Array, sample: string): void {
  const matches = (magic: string): boolean =>
    Array.from(magic).every((character, at) => character === "?" || character.charCodeAt(0) === head[at]);
  refuse(MAGIC.find(([, ...magics]) => magics.some(matches))?.[0] ?? zeroesFault(sample));
}

/** `sample` is the start of a text, with `\n` for its line ends. `isNamed`: the user has said what it is. */
export function refuseForeignText(sample: string, fileName: string, isNamed: boolean): void {
  const start = sample.trimStart();
  const markup = start.startsWith("<") ? start.replace(/<!--[\s\S]*?(-->|$)/g, "<!>") : "";
  const [, prologue, root = "", rest] = XML_ROOT.exec(markup) ?? [];
  const xml = root.toLowerCase();
  if (prologue || rest || start.startsWith("<?xml"))
    refuse(Object.hasOwn(XML_FORMATS, xml) ? XML_FORMATS[xml] : format("XML"));
  const faultIn = (signatures: readonly Signature[], text: string): ReadFault | undefined =>
    signatures.find(([, pattern]) => pattern.test(text))?.[0];
  refuse(faultIn(STAND_INS, start));
  if (isNamed) return;
  refuse(faultIn(EXTENSIONS, fileName) ?? faultIn(OPENINGS, start));
  // Only a table of Markdown is read.
  if (/\.md$/i.test(fileName) && !start.includes("|")) refuse(format("Markdown"));
}

/** Refuses the first lines of a text, if over a third are sentences. */
export function refuseProse(lines: readonly Line[]): void {
  const texts = lines.map(({ text }) => text).filter((text) => !isComment(text));
  const sentences = texts.filter((text) => JOINING_WORD.test(text.replace(/"[^"]*"/g, "")));
  if (3 * sentences.filter((text) => !CELL_END.test(text)).length > texts.length) refuse(foreign("prose"));
}

/** Refuses a square of 0s and 1s: bare, under its size, or with the same names along its top and its side. */
export function refuseMatrix(lines: readonly Line[], delimiter: string): void {
  const [top, ...below] = lines.slice(0, MATRIX_LINES).map((line) => roughCells(line, delimiter));
  const width = below[0]?.length;
  const areBits = (cells: string[]): boolean =>
    cells.length > 2 && cells.every((cell) => /^[01]?$/.test(cell));
  if (below.length < 2 || below.some((row) => row.length !== width)) return;
  const isBare = (top.length === 1 || areBits(top)) && below.every(areBits) && lines.length <= width + 1;
  const isNamed = below.every(([name, ...cells], at) => name === top.at(at + 1 - width) && areBits(cells));
  if (isBare || isNamed) refuse(foreign("matrix"));
}
