// What is found in the files of programmers' tools, and among sources, in Ukrainian.
import type { KindFault } from "../../../analysis/kinds/faults.js";
import { printable } from "../../../base/quote.js";
import type { SourceNote } from "../../../model/source-faults.js";
import type { ToolFault } from "../../../read/tools/faults.js";
import type { Wording } from "../../../text/fault.js";
import { ukrainian } from "../../../text/grammar.js";
import { field, quoted, suchAs, tallied } from "./phrases-uk.js";
import { READING_UK } from "./reading-uk.js";

const { counted, number } = ukrainian;

const DEPENDENCIES = ["залежність", "залежності", "залежностей"] as const;
const COMPOSE_ADVICE = "збережіть у файл те, що виводить «docker compose config», і відкрийте його";

export const TOOL_FAULTS: Wording<ToolFault> = {
  "unread-tool": ({ tool }) =>
    `це файл ${tool}, а таких ordino не читає; якщо це звичайні записи, заповніть поле ${field("columns")}`,
  "lock-version": ({ tool, version, command }) =>
    `ordino не читає lock-файлів ${tool} версії ${printable(version)}; оновіть файл командою «${command}»`,
  "lock-damaged": ({ name }) =>
    `бракує повного запису для ${quoted(name)}: lock-файл неповний, пошкоджений або застарілий`,
  "lock-ambiguous": ({ name }) =>
    `з lock-файлу не видно, яку версію означає ${quoted(name)}: це задано в package.json або в каталозі; щоб побачити самі робочі простори, передайте теку проєкту команді ordino view`,
  "compose-other-file": ({ text }) => `сервіси залежать від іншого файлу, ${quoted(text)}; ${COMPOSE_ADVICE}`,
  "compose-variable": ({ text }) => `змінна в ${quoted(text)} може бути назвою сервісу; ${COMPOSE_ADVICE}`,
  "compose-no-base": ({ text }) => `немає сервісу ${quoted(text)}, який треба розширити`,
  "cruise-alias": ({ name }) =>
    `dependency-cruiser не знайшов, куди веде псевдонім ${quoted(name)}, тому частини зв’язків бракує; запустіть його з --ts-config чи --webpack-config або вилучіть цей імпорт через --exclude`,
  "cruise-unmarked-types": ({ name }) =>
    `цикл через ${quoted(name)} може стосуватися лише типів, а в цьому файлі такі імпорти не позначено; задайте в dependency-cruiser tsPreCompilationDeps: "specify" або врахуйте й типи командою ordino view --kinds all`,
  "map-expected": ({ key }) => `значенням ключа ${quoted(key)} має бути словник`,
  "no-manifest": () => "тут має бути маніфест, тобто об’єкт із ключем «name»",
  "shared-package-name": ({ name }) => `два маніфести мають однакову назву ${quoted(name)}`,
  "lost-workspace": ({ name, dependent }) =>
    `немає робочого простору ${quoted(name)}, від якого залежить ${quoted(dependent)}`,
  "not-installed": tallied(...DEPENDENCIES, "не встановлено"),
  "not-declared": tallied(...DEPENDENCIES, "не оголошено в цьому файлі"),
  "unresolved-import": tallied("імпорт", "імпорти", "імпортів", "позначено як unresolved"),
  "outside-workspaces": tallied(
    "залежність веде",
    "залежності ведуть",
    "залежностей ведуть",
    "за межі списку пакетів",
  ),
  "unlinked-workspace": tallied(
    ...DEPENDENCIES,
    "менеджер пакетів не пов’язує з однойменним робочим простором",
  ),
  "unneeded-package": tallied("пакет", "пакети", "пакетів", "не згадано в жодному іншому записі lock-файлу"),
};

export const KIND_FAULTS: Wording<KindFault> = {
  "no-such-kind": ({ asked }) =>
    `у цьому графі немає зв’язків виду ${asked}; натисніть ${quoted(READING_UK.reset)}`,
  "tasks-overlap": ({ first, second }) =>
    `зв’язки ${quoted(first)} і ${quoted(second)} лежать на циклі, який може означати лише те, що завдання виконують одночасно, а розкладів ordino не складає; вилучіть один із цих двох зв’язків`,
  "edges-give-way": ({ count, before, after, edgeKind }) =>
    `щоб не виник цикл, не враховано ${counted(count, ...DEPENDENCIES)} виду dev, peer чи optional${suchAs(count)} ${quoted(after)} від ${quoted(before)} (${edgeKind})`,
};

function atPlace({ place, count }: SourceNote, cause: string): string {
  return printable(`${place}: ${cause}${count > 1 ? `; таких випадків ще ${number(count - 1)}` : ""}`);
}

export const SOURCE_NOTES: Wording<SourceNote> = {
  "import-of-no-file": (note) => atPlace(note, `файлу «${note.target}» немає`),
  "tsconfig-of-no-base": (note) => atPlace(note, `файлу «${note.target}», указаного в extends, немає`),
};
