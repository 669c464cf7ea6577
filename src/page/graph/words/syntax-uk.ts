// What the readers of pairs, arrows, Make rules, JSON, YAML, DOT and GEDCOM find, in Ukrainian.
import { printable } from "../../../base/quote.js";
import type { DotFault } from "../../../read/syntax/dot/faults.js";
import type { GedcomFault } from "../../../read/syntax/gedcom/faults.js";
import type {
  ExpectedSyntax,
  ExpectedValue,
  FoundValue,
  JsonFault,
} from "../../../read/syntax/json/faults.js";
import type { LineFault } from "../../../read/syntax/lines/faults.js";
import type { PairFault } from "../../../read/syntax/pairs/faults.js";
import type { YamlFault } from "../../../read/syntax/yaml/faults.js";
import type { Wording } from "../../../text/fault.js";
import { ukrainian } from "../../../text/grammar.js";
import { field, quoted, tallied } from "./phrases-uk.js";

const HALF_A_PAIR = "текст містить неповний символ: половину сурогатної пари";
const UNPAIRED = "назви мають іти парами, а одна лишилася без пари";
const AS_PAIRS = `виберіть «pairs» у полі ${field("from")}`;

function inColumns(columns: string): string {
  return `укажіть «${columns}» у полі ${field("columns")}`;
}

/** An empty token is the end of the file. */
function unexpected(expected: string, token: string): string {
  return `тут має бути ${expected}, а ${token ? `не ${quoted(token)}` : "файл закінчується"}`;
}

export const LINE_FAULTS: Wording<PairFault | LineFault> = {
  "odd-names": () => UNPAIRED,
  "unpaired-name": ({ names, isLast }) => {
    const parents = Array.from({ length: Math.min(names, 9) - 1 }, (_, index) => index + 2);
    const other =
      names === 1
        ? `назва може стояти сама, ${inColumns("1,2")}`
        : `рядок — це id і його батьки, ${inColumns(`1:${parents}`)}`;
    return `${UNPAIRED}; ${isLast ? "" : `якщо пара триває в наступному рядку, ${AS_PAIRS}; `}якщо ${other}`;
  },
  "crowded-line": () =>
    `у рядках вище по дві назви, а тут більше; якщо назви містять пробіли й розділені табуляцією, ${inColumns("1,2")}; якщо це пари, ${AS_PAIRS}`,
  "arrow-line": ({ text }) =>
    `тут мають бути лише назви й стрілки, як-от «a -> b», а не ${quoted(text)}; назву з іншими знаками візьміть у лапки`,
  "arrow-spaces": ({ text }) =>
    `${quoted(text)} — це або одна назва, або кілька; одну візьміть у лапки, а кілька розділіть комами`,
  "make-line": ({ text }) => unexpected("правило на зразок «app: lib ui»", text),
  "make-computed": ({ text }) =>
    `це Makefile зі змінними, шаблонами або директивами, яких ordino не читає: ${quoted(text)}`,
  "make-spaces": ({ text }) =>
    `${quoted(text)} — це або одна назва, або кілька; напишіть для кожної окреме правило або поставте \\ перед пробілами в назві`,
};

const SYNTAX: Record<ExpectedSyntax, string> = {
  PropertyNameExpected: "ключ у подвійних лапках",
  ValueExpected: "значення",
  ColonExpected: "двокрапка",
  CommaExpected: "кома",
  CloseBraceExpected: "«}»",
  CloseBracketExpected: "«]»",
  EndOfFileExpected: "кінець документа JSON",
  UnexpectedEndOfString: "текст, лапки якого закрито в тому самому рядку",
  InvalidEscapeCharacter: "дозволений у JSON символ після кожного «\\»",
  other: "JSON",
};

const VALUES: Record<ExpectedValue, string> = {
  name: "назва (текст або число)",
  names: "список назв",
  pair: "зв’язок у вигляді [раніше, пізніше]",
  edge: "зв’язок у вигляді [раніше, пізніше] або об’єкта",
  nodes: "список вершин",
  directed: '"directed": true',
  baseline: "перелік відомих циклів",
};

function described(found: FoundValue): string {
  if (found.kind === "list")
    return `список на ${ukrainian.counted(found.length, "значення", "значення", "значень")}`;
  return found.kind === "object" ? "об’єкт" : found.kind === "name" ? quoted(found.text) : found.text;
}

export const DOCUMENT_FAULTS: Wording<JsonFault | YamlFault> = {
  "json-syntax": ({ expected, token }) => unexpected(SYNTAX[expected], token),
  "json-surrogate": () => HALF_A_PAIR,
  "json-value": ({ expected, found }) => `тут має бути ${VALUES[expected]}, а не ${described(found)}`,
  "yaml-syntax": ({ reason }) => `помилка в синтаксисі YAML: «${printable(reason)}»`,
  "yaml-key": () => "ключем має бути назва, а не список чи словник",
  "yaml-merge": () => "після << має бути словник",
  "yaml-surrogate": () => HALF_A_PAIR,
  "yaml-empty": () => "документ YAML порожній",
  "yaml-repeated-key": ({ key, firstLine }) => `ключ ${quoted(key)} уже є в рядку ${firstLine}`,
  "yaml-alias": () => "псевдонім указує на значення, усередині якого сам стоїть",
};

export const DOT_FAULTS: Wording<DotFault> = {
  "dot-token": ({ sign, found, mayNeedQuotes }) =>
    unexpected(sign ? quoted(sign) : "назва або значення", found) +
    (mayNeedQuotes
      ? "; назву, що збігається з ключовим словом або містить інші знаки, візьміть у лапки"
      : ""),
  "dot-unclosed": ({ sign }) => `те, що тут відкрито, ніде не закрито: бракує ${sign}`,
  "dot-after-graph": ({ found }) => unexpected("кінець файлу", found),
  "dot-blank": ({ code }) => `замість звичайного пробілу тут U+${code}, а в DOT це частина назви`,
  "dot-no-weight": ({ name, owner, keyword }) =>
    `${quoted(owner)} не має атрибута ${quoted(name)}; типове значення задає рядок на початку графа: ${keyword} ["${printable(name)}"=0]`,
  "dot-undirected": () => "зв’язки в цьому графі не мають напрямку; потрібен digraph",
};

export const GEDCOM_FAULTS: Wording<GedcomFault> = {
  "gedcom-no-head": () => "файл GEDCOM має починатися з рядка «0 HEAD»",
  "gedcom-no-trailer": () =>
    "файл обривається без рядка «0 TRLR»; експортуйте його ще раз, а якщо він повний, допишіть цей рядок",
  "gedcom-not-its-charset": ({ charset }) =>
    `у заголовку вказано кодування ${quoted(charset)}, але текст схожий на UTF-8; виберіть utf-8 або інше правильне в полі ${field("encoding")}`,
  "gedcom-broken-line": ({ text }) =>
    unexpected("запис на зразок «0 @I1@ INDI» чи зв’язок на зразок «1 CHIL @I1@»", text),
  "gedcom-pointer": ({ tag, text }) => `після ${tag} має бути id між знаками @, а не ${quoted(text)}`,
  "gedcom-second-record": ({ id, firstLine }) => `запис ${quoted(id)} уже є в рядку ${firstLine}`,
  "gedcom-no-id": tallied("особу", "особи", "осіб", "без id названо за номером рядка"),
  "gedcom-disproven": tallied(
    "спростований зв’язок",
    "спростовані зв’язки",
    "спростованих зв’язків",
    "дитини із сім’єю пропущено",
  ),
  "gedcom-no-person": tallied(
    "член сім’ї не має",
    "члени сімей не мають",
    "членів сімей не мають",
    "запису INDI",
  ),
  "gedcom-no-family": tallied("сім’я не має", "сім’ї не мають", "сімей не мають", "запису FAM"),
};
