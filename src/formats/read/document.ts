// The formats that are read whole. Each reader, with its library, is loaded only when it is needed.
import { quote } from "../../base/quote.js";
import { utf8Bytes } from "../encoding.js";
import type { GraphFile } from "../graph-file.js";
import { decodeUtf8, decodeWestern, looksGarbled, withUnixLines } from "../text.js";
import { decodeAnsel } from "./ansel.js";
import type { ColumnChoice } from "./columns.js";
import type { Format } from "./detect-format.js";

type DocumentFormat = Exclude<Format, "pairs">;

async function readText(
  text: string,
  format: DocumentFormat,
  choice: ColumnChoice | undefined,
): Promise<GraphFile> {
  switch (format) {
    case "table":
      return (await import("./table/table.js")).readTable(text, choice);
    case "json":
      return (await import("./json.js")).readJson(text, choice);
    case "dot":
      return (await import("./dot.js")).readDot(text);
    case "gedcom":
      return (await import("./gedcom.js")).readGedcom(text);
  }
}

/** Notes the first name that suggests that Windows-1252 was the wrong guess. */
function noteGarbled(file: GraphFile): void {
  const ids = Array.from({ length: file.names.count }, (_, node) => file.names.text(node));
  const garbled = [...ids, ...file.labels.values()].find(looksGarbled);
  if (garbled === undefined) return;
  const advice =
    "if that is wrong, give --encoding, such as macintosh, windows-1251, shift_jis, gbk or euc-kr";
  file.notes.push({
    message: `this is not UTF-8, and as Windows-1252 it holds ${quote(garbled)}; ${advice}`,
  });
}

/** Reads Unicode, or failing that the ANSEL that a GEDCOM file declares, or else Windows-1252. */
export async function readDocument(
  bytes: Uint8Array,
  format: DocumentFormat,
  choice: ColumnChoice | undefined,
): Promise<GraphFile> {
  const body = utf8Bytes(bytes);
  const exact = decodeUtf8(body);
  if (exact !== undefined) return readText(withUnixLines(exact), format, choice);
  const western = decodeWestern(body);
  const isAnsel = format === "gedcom" && /^\s*1 +CHAR +ANSEL/im.test(western);
  const file = await readText(withUnixLines(isAnsel ? decodeAnsel(body) : western), format, choice);
  if (!isAnsel) noteGarbled(file);
  return file;
}
