import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/base/language.js";
import { problems } from "../../src/problems/index.js";
import { lucky } from "../../src/problems/lucky/index.js";
import { proseOf } from "../../src/problems/prose.js";

/** The numbers in a text, however their thousands are grouped. */
const numbersIn = (text) => new Set(text.replace(/[,\u00a0](?=\d{3})/g, "").match(/\d+/g));

describe.each(problems)("$name", (problem) => {
  const [en, uk] = [proseOf(problem, "en"), proseOf(problem, "uk")];

  test("says the same numbers in both languages, paragraph by paragraph", () => {
    for (const part of ["story", "input", "output", "walkthrough", "hints"]) {
      expect(uk[part].map(numbersIn), part).toEqual(en[part].map(numbersIn));
    }
    expect(uk.editorial).toHaveLength(en.editorial.length);
  });

  test("has no Ukrainian word with a Latin look-alike or a letter of another alphabet", () => {
    const text = Object.values(uk).flat().join(" ");
    expect(text).not.toMatch(/\p{sc=Cyrillic}[a-z]|[a-z]\p{sc=Cyrillic}|[ыэъё]/iu);
  });

  test('has no lone variable i in Ukrainian, where it looks like the word for "and"', () => {
    expect(Object.values(uk).flat().join(" ")).not.toMatch(/ i[ .,]/);
  });
});

test.each(LANGUAGES)(
  "lucky's walk-through in %s gives each line's rearranged string and reply",
  (language) => {
    const [{ input, dialogue }] = lucky.statement.samples;
    const hidden = input.split("\n")[1];
    const { walkthrough } = proseOf(lucky, language);
    expect(walkthrough[0]).toContain(hidden);
    for (const [index, { from, line }] of dialogue.entries()) {
      if (from === "judge") continue;
      const paragraph = walkthrough.find((text) => text.includes(line));
      const positions = line.split(" ").slice(1);
      expect(paragraph).toContain(positions.map((position) => hidden[position - 1]).join(""));
      if (line.startsWith("?"))
        expect(paragraph.endsWith(` ${dialogue[index + 1].line}.`), paragraph).toBe(true);
    }
  },
);
