// What the readers of tables, workbooks and lists of objects find, in Ukrainian.
import type { RowFault } from "../../../read/rows/faults.js";
import type { SchemaFault } from "../../../read/schema/faults.js";
import type { ShapeFault } from "../../../read/shapes/faults.js";
import type { WorkbookFault } from "../../../read/syntax/xlsx/faults.js";
import type { Wording } from "../../../text/fault.js";
import { ukrainian } from "../../../text/grammar.js";
import { field, listed, quoted, tallied } from "./phrases-uk.js";

const { counted, number } = ukrainian;

const NO_ROWS = "у таблиці немає жодного рядка";

export const SCHEMA_FAULTS: Wording<SchemaFault> = {
  "columns-option": ({ text }) =>
    `у полі ${field("columns")} мають бути різні стовпці, як-от «раніше,пізніше» або «id:батько,мати», а не ${quoted(text)}`,
  "column-missing": ({ name, headings }) =>
    `стовпця ${quoted(name)} немає${headings.length > 0 ? `; є ${listed(headings)}` : ""}`,
  "column-repeated": ({ name, count }) =>
    `заголовок ${quoted(name)} трапляється ${counted(count, "раз", "рази", "разів")}; замість нього вкажіть номер стовпця`,
  "columns-unknown": ({ headings }) =>
    `${headings.length > 0 ? `із заголовків ${listed(headings)}` : "без заголовків"} не видно, що від чого залежить; виберіть стовпці нижче`,
  "columns-ambiguous": ({ headings }) => `стовпці ${listed(headings)} можна прочитати по-різному`,
  "header-or-row": ({ text }) => `${quoted(text)} — це або заголовки чи назва таблиці, або рядок даних`,
  "row-above-header": ({ text, headerLine }) =>
    `${quoted(text)} схоже на рядок даних, але заголовки стоять нижче, у рядку ${headerLine}; перенесіть їх на початок або пропустіть усе, що над ними`,
  "edge-direction": ({ text }) => `для зв’язку типу ${quoted(text)} незрозуміло, що йде раніше`,
  "row-numbers": ({ heading }) => `числа у стовпці ${quoted(heading)} — не id; можливо, це номери рядків`,
  "one-name-or-several": ({ text }) =>
    `${quoted(text)} — не id, але містить id, тож це або одна назва, або кілька`,
  "choice-of-parents": ({ text }) =>
    `${quoted(text)} пропонує вибір, якого граф не передає; можна взяти або всі варіанти, або перший`,
  "id-or-comment": ({ id }) =>
    `${quoted(id)} — це або id, або початок коментаря; у коментарі поставте пробіл після #`,
  "nearly-an-id": ({ name, id }) => `${quoted(name)} — не id; можливо, йдеться про рядок ${quoted(id)}`,
  "sire-and-dam": ({ name }) =>
    `${quoted(name)} не має власного рядка, а трапляється і як батько, і як мати; можливо, так позначено невідомих батьків`,
  "ids-alike": ({ first, second }) =>
    `елементи ${quoted(first)} і ${quoted(second)} різняться лише регістром, пробілами або нулями`,
  "name-or-nobody": ({ name }) => `${quoted(name)} — це або елемент, або позначка «нікого»`,
  "not-a-name": ({ heading }) => `${quoted(heading)} має містити назви, а містить інше значення`,
  "table-empty": () => NO_ROWS,
};

const withoutRow = tallied(
  "згадана назва не має",
  "згадані назви не мають",
  "згаданих назв не мають",
  "власного рядка",
);
const repeatingId = tallied("рядок повторює", "рядки повторюють", "рядків повторюють", "id");

export const ROW_FAULTS: Wording<RowFault> = {
  "row-width": ({ expected, found }) =>
    `тут ${counted(found, "клітинка", "клітинки", "клітинок")}, а має бути ${number(expected)}${found > expected ? "; якщо клітинка містить роздільник, візьміть її в лапки" : ""}`,
  "quote-unclosed": () => "клітинка починається з лапок, але не закінчується ними",
  "second-table": ({ text }) =>
    `тут починається друга таблиця, із заголовками ${quoted(text)}; збережіть кожну в окремому файлі`,
  "id-missing": ({ heading }) => `у стовпці ${quoted(heading)} бракує id`,
  "end-missing": ({ key }) => `в об’єкті бракує ключа ${quoted(key)}`,
  "id-damaged": ({ id }) =>
    `замість id табличний редактор записав ${quoted(id)}; відновіть id і задайте стовпцю текстовий формат`,
  "ids-by-family": ({ id }) =>
    `id ${quoted(id)} є в кількох сім’ях, тому назви всіх елементів мають вигляд «сім’я:id»`,
  "row-of-unknown": ({ id }) => `цей рядок має id ${quoted(id)}, яким у таблиці позначено невідомих батьків`,
  "parents-without-row": (note) =>
    withoutRow(note) + (note.near ? `; можливо, це ${quoted(note.near)}?` : ""),
  "rows-without-id": tallied("рядок", "рядки", "рядків", "без id пропущено"),
  "rows-repeating-id": (note) => `${repeatingId(note)}; рядки з однаковим id — це один елемент`,
  "links-overlapping": tallied(
    "зв’язок не належить",
    "зв’язки не належать",
    "зв’язків не належать",
    "до типу «завершення — початок», тож завдання можуть тривати одночасно",
  ),
};

export const SHAPE_FAULTS: Wording<ShapeFault> = {
  "shape-unknown": ({ keys }) =>
    keys.length === 0
      ? "граф має бути списком або словником, а тут лише одне значення"
      : `під ключами ${listed(keys)} немає ні зв’язків, ні залежностей; якщо вони всередині об’єктів, укажіть ключі в полі ${field("columns")}, як-от «id:needs»`,
  "shape-without-columns": () => `немає об’єктів із ключами, указаними в полі ${field("columns")}`,
  "nested-needs": ({ key }) =>
    `залежності ${quoted(key)} вкладені, як варіанти на вибір, а граф вибору не передає; залиште простий список того, що має бути раніше`,
  "id-in-two-lists": ({ id, keys }) =>
    `елемент ${quoted(id)} є в кількох списках: ${listed(keys)}; залиште один список або змініть id`,
  "ends-without-node": tallied("елемента", "елементів", "елементів", "зі зв’язків немає серед вершин"),
};

export const WORKBOOK_FAULTS: Wording<WorkbookFault> = {
  "workbook-empty": () => NO_ROWS,
  "workbook-damaged": () => "файл книги пошкоджений або неповний",
  "workbook-bad-part": ({ part }) => `частину книги ${quoted(part)} пошкоджено або втрачено`,
  "workbook-other-document": () => "це не книга .xlsx, а інший документ; збережіть його як .xlsx або CSV",
  "workbook-other-zip": () => "це не книга .xlsx, а архів zip; розпакуйте його",
  "workbook-uncomputed": () =>
    "у книзі не збережено результатів формул; відкрийте її в табличному редакторі, переобчисліть і збережіть",
  "workbook-too-large": ({ mib, sheets }) =>
    `у книзі понад ${number(mib)} МіБ даних; ${sheets > 1 ? `заповніть поле ${field("sheet")} або ` : ""}збережіть аркуш як CSV`,
  "workbook-no-sheet": ({ sheet, sheets }) => `аркуша ${quoted(sheet)} немає; є ${listed(sheets)}`,
  "workbook-which-sheet": ({ count }) =>
    `граф може бути на будь-якому з ${counted(count, "аркуша", "аркушів", "аркушів")}`,
  "workbook-no-headings": ({ count }) =>
    `на жодному з ${counted(count, "аркуша", "аркушів", "аркушів")} немає знайомих заголовків`,
  "workbook-date-for-id": ({ text }) =>
    `замість id тут дата ${quoted(text)}, і рядка для неї немає; табличний редактор перетворює 1-2 та 1/2 на дати, тож задайте стовпцю текстовий формат і введіть значення ще раз`,
  "workbook-date-ids": tallied("id", "id", "id", "збережено в книзі як дату або час"),
};
