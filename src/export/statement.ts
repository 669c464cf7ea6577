import type { Problem, Sample, Statement } from "../problems/problem.js";

const TEXT_WIDTH = 80;

/** How to write in LaTeX the characters that mean something there, or that its fonts may lack. */
const LATEX: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "$<$",
  ">": "$>$",
  "|": "$|$",
  "≤": "$\\le$",
  "≥": "$\\ge$",
  "≠": "$\\ne$",
  "×": "$\\times$",
  "−": "$-$",
  "…": "\\ldots{}",
  ...Object.fromEntries(Array.from("#$%&_{}", (character) => [character, `\\${character}`])),
};

/** A letter that is no English word, as in `N` or `2n`. */
const VARIABLE = /(?<![\p{L}\d'’])\d*[b-zB-HJ-Z](?![\p{L}\d'’])/gu;

function latex(text: string): string {
  return Array.from(text, (character) => LATEX[character] ?? character)
    .join("")
    .replace(VARIABLE, "\\($&\\)")
    .replace(/"([^"]*)"/g, "``$1''");
}

/** Breaks a paragraph into lines at spaces. */
function wrapped(paragraph: string): string {
  return paragraph.replace(new RegExp(`(.{1,${TEXT_WIDTH}})(?: |$)`, "g"), "$1\n").trimEnd();
}

/** The statement as the format wants it: with no preamble and no samples, which the judge adds. */
export function latexStatement({ title, story, input, output }: Statement): string {
  const paragraphs = (texts: readonly string[]): string[] => texts.map((text) => wrapped(latex(text)));
  const blocks = [
    `\\problemname{${latex(title)}}`,
    ...paragraphs(story),
    "\\section*{Input}",
    ...paragraphs(input),
    "\\section*{Output}",
    ...paragraphs(output),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function sampleBlocks({ input, output, dialogue }: Sample, index: number): string[] {
  if (!dialogue) {
    return [`SAMPLE INPUT ${index + 1}`, input.trimEnd(), `SAMPLE OUTPUT ${index + 1}`, output.trimEnd()];
  }
  const lines = dialogue.map(({ from, line }) => `${from}:`.padEnd("program: ".length) + line);
  return [`SAMPLE DIALOGUE ${index + 1}`, lines.join("\n")];
}

/** The whole statement as plain text, for DOMjudge, which shows no LaTeX. */
export function textStatement({ statement, limits }: Problem): string {
  const blocks = [
    statement.title.toUpperCase(),
    `Time limit: ${limits.timeMs / 1000} s. Memory limit: ${limits.memoryMiB} MiB.`,
    ...statement.story.map(wrapped),
    "INPUT",
    ...statement.input.map(wrapped),
    "OUTPUT",
    ...statement.output.map(wrapped),
    ...statement.samples.flatMap(sampleBlocks),
    wrapped(`${statement.origin}.`),
  ];
  return `${blocks.join("\n\n")}\n`;
}
