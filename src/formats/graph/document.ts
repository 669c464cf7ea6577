// The formats that are read whole. Each reader, with its library, is loaded only when it is needed.
import { utf8Bytes } from "../text/encoding.js";
import { decodeUtf8, decodeWestern, withUnixLines } from "../text/text.js";
import type { ColumnChoice } from "./columns.js";
import type { Format } from "./detect-format.js";
import { declaresAnsel, decodeAnsel } from "./gedcom/ansel.js";
import type { GraphFile } from "./graph-file.js";
import type { FileOptions } from "./options.js";
import { commentLike, lookalikes, spreadsheetDamage, wrongEncoding } from "./warnings.js";

type DocumentFormat = Exclude<Format, "pairs">;

async function readText(
  text: string,
  format: DocumentFormat,
  choice: ColumnChoice | undefined,
  options: FileOptions = {},
): Promise<GraphFile> {
  switch (format) {
    case "table":
      return (await import("./table/table.js")).readTable(text, choice);
    case "json":
      return (await import("./json/json.js")).readJson(text, choice);
    case "dot":
      return (await import("./dot/dot.js")).readDot(text, options);
    case "gedcom":
      return (await import("./gedcom/gedcom.js")).readGedcom(text, options);
  }
}

/** Unicode, or failing that the ANSEL that a GEDCOM file declares, or else, as a guess, Windows-1252. */
function decode(bytes: Uint8Array, format: DocumentFormat): { text: string; isGuess: boolean } {
  const exact = decodeUtf8(bytes);
  if (exact !== undefined) return { text: exact, isGuess: false };
  const isAnsel = format === "gedcom" && declaresAnsel(bytes);
  return { text: isAnsel ? decodeAnsel(bytes) : decodeWestern(bytes), isGuess: !isAnsel };
}

export async function readDocument(
  bytes: Uint8Array,
  format: DocumentFormat,
  choice: ColumnChoice | undefined,
  options: FileOptions = {},
): Promise<GraphFile> {
  const { text, isGuess } = decode(utf8Bytes(bytes), format);
  const file = await readText(format === "gedcom" ? text : withUnixLines(text), format, choice, options);
  const ids = Array.from({ length: file.names.count }, (_, node) => file.names.text(node));
  if (isGuess) file.notes.push(...wrongEncoding([...ids, ...Array.from(file.labels, ([, label]) => label)]));
  if (format === "table") file.notes.push(...spreadsheetDamage(ids), ...commentLike(ids));
  if (format === "table" || format === "json") file.notes.push(...lookalikes(ids, format === "table"));
  return file;
}
