// Why a file as a whole is not read, in Ukrainian.
import { MAX_ITEMS } from "../../../base/limits.js";
import type { NameFault } from "../../../model/names/faults.js";
import type { DirectionFault, Limited, LimitFault } from "../../../read/common/faults.js";
import type { ForeignFile, ReadFault } from "../../../read/faults.js";
import type { Wording } from "../../../text/fault.js";
import type { TextFault } from "../../../text/faults.js";
import { ukrainian } from "../../../text/grammar.js";
import type { PageFault } from "../faults.js";
import { field, quoted } from "./phrases-uk.js";
import { READING_UK } from "./reading-uk.js";

const { number } = ukrainian;

const FOREIGN_FILES: Record<ForeignFile, string> = {
  picture: "зображення; потрібні дані, за якими його намальовано",
  recording: "відео або звукозапис",
  program: "скомпільована програма",
  archive: "архів; розпакуйте його",
  compressed: "дані, стиснуті невідомим для ordino способом; розпакуйте їх",
  "old-office": "старий або зашифрований документ Office; збережіть його як .xlsx без пароля або як CSV",
  source: "код програми",
  prose: "звичайний текст; запишіть кожен зв’язок окремим рядком, наприклад: lib -> app",
  "web-page": "вебсторінка; збережіть самі дані",
  "tree-drawing": "дерево, намальоване символами; збережіть його з тієї самої програми як JSON або DOT",
  matrix: "матриця суміжності; запишіть кожен зв’язок окремим рядком, наприклад: lib -> app",
  "code-fence": "блок коду Markdown; вилучіть обидва рядки з ```",
  "lfs-pointer": "вказівник Git LFS; виконайте git lfs pull",
  binary: "двійкові дані",
};

/** In the genitive, as after "too many". */
const LIMITED: Record<Limited, string> = {
  aliases: "псевдонімів",
  "cell-length": "символів у клітинці",
  columns: "стовпців",
  "compose-extends": "сервісів, що розширюють один одного",
  dependencies: "залежностей",
  "dot-chain": "стрілок в одній інструкції",
  "dot-depth": "рівнів вкладених дужок",
  "dot-edges": "зв’язків у DOT",
  "dot-nodes": "вершин у DOT",
  "dot-subgraphs": "іменованих підграфів",
  "gedcom-families": "сімей у GEDCOM",
  "gedcom-links": "зв’язків між батьками й дітьми в GEDCOM",
  "gedcom-people": "осіб у GEDCOM",
  "json-depth": "рівнів вкладеності",
  "json-tokens": "ключів і значень",
  keys: "різних ключів",
  "name-length": "символів у назві пакета",
  "package-ranges": "діапазонів версій одного пакета",
  packages: "пакетів",
  "path-length": "символів у шляху",
  services: "сервісів",
  "sheet-cells": "клітинок на аркуші, разом із порожніми",
  "sheet-merges": "об’єднаних клітинок на аркуші",
  "sheet-text": "байтів тексту на аркуші",
  sheets: "аркушів",
  subtasks: "пар зі зведеного завдання й підзавдання",
  "summary-links": "зв’язків через зведені завдання",
  workspaces: "робочих просторів",
  "yaml-entries": "записів у YAML",
  "yaml-mib": "мебібайтів YAML",
  "yaml-repeats": "символів, повторених через псевдоніми YAML",
};

function tooMany(what: string, most: number): string {
  return `забагато ${what}: можна щонайбільше ${number(most)}`;
}

/** The page reads no weights. */
type FileFault =
  | Exclude<ReadFault, { kind: "idle-weight" }>
  | TextFault
  | LimitFault
  | DirectionFault
  | NameFault
  | PageFault;

export const FILE_FAULTS: Wording<FileFault> = {
  "unread-format": ({ name }) =>
    `це формат ${name}, якого ordino не читає; експортуйте граф у CSV, JSON, DOT або GEDCOM`,
  "foreign-file": ({ file }) => `це не граф, а ${FOREIGN_FILES[file]}`,
  "unmarked-utf-16": () => "у файлі багато нульових байтів; можливо, це текст у кодуванні UTF-16",
  "text-too-long": ({ mib }) =>
    `тексту понад ${number(mib)} МіБ; такими великими можуть бути лише файли з парами назв`,
  "gzip-too-long": ({ mib }) => `в архіві gzip понад ${number(mib)} МіБ даних; спершу розпакуйте його`,
  "gzip-damaged": () => "архів gzip пошкоджений або неповний",
  "no-workbook": () => "це не книга .xlsx: файл не є архівом zip",
  "idle-sheet": () => `аркуші є лише в книгах .xlsx; очистьте поле ${field("sheet")}`,
  "idle-columns": () =>
    `стовпці є лише в таблицях, JSON і YAML; натисніть ${quoted(READING_UK.reset)} або змініть поле ${field("from")}`,
  "pair-or-header": ({ text }) => `${quoted(text)} — це або пара назв, або заголовки`,
  "pair-or-counts": ({ text }) => `${quoted(text)} — це або пара назв, або кількість вершин і зв’язків`,
  "name-or-sign": ({ text }) => `${quoted(text)} — це або назва, або знак з іншої системи запису`,
  "not-utf-8": () => READING_UK.notUtf8,
  "not-in-encoding": ({ encoding }) =>
    `текст не в кодуванні ${quoted(encoding)}; виберіть інше в полі ${field("encoding")}`,
  "unknown-encoding": ({ encoding }) =>
    `кодування ${quoted(encoding)} невідоме; виберіть інше в полі ${field("encoding")}`,
  "unwritable-character": ({ character, encoding }) =>
    `у кодуванні ${encoding} немає символу ${quoted(character)}; збережіть файл в UTF-8`,
  "either-direction": () => "зв’язки в таких файлах записують і в один бік, і в інший",
  settings: () => "це схоже на налаштування чи інші дані: записи майже не посилаються один на одного",
  "past-limit": ({ what, most }) => tooMany(LIMITED[what], most),
  "too-many-items": () => tooMany("елементів", MAX_ITEMS),
  "too-large-for-page": ({ mib }) =>
    `сторінка приймає щонайбільше ${number(mib)} МіБ; для більших файлів є команди ordino sort і ordino graph`,
};
