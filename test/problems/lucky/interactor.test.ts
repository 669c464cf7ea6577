import { expect, test } from "vitest";
import { checkLucky } from "../../../src/problems/lucky/check.js";
import { lucky } from "../../../src/problems/lucky/index.js";
import { allPermutations } from "../../support/permutations.js";
import { bytesOf, numbered } from "../../support/problems.js";

const [SAMPLE] = lucky.statement.samples;

function start(input = SAMPLE.input) {
  return lucky.interactive.interactor(bytesOf(input));
}

function check(output, input = SAMPLE.input) {
  return checkLucky(bytesOf(input), bytesOf(output));
}

test("the sample's dialogue is what the interactor says, fed a byte at a time", () => {
  const interactor = start();
  const said = (side) =>
    SAMPLE.dialogue.flatMap(({ from, line }) => (from === side ? `${line}\n` : [])).join("");
  const replies = Array.from(bytesOf(said("program")), (byte) => interactor.receive(Uint8Array.of(byte)));
  expect(interactor.greeting + replies.join("")).toBe(said("judge"));
  expect(interactor.queries).toBe(3);
  expect(interactor.finding.accepted).toBe(true);
});

test("for every order of six digits, the reply counts the pairs and just the balanced orders pass", () => {
  const hidden = "744774";
  for (const order of allPermutations(6)) {
    const digits = order.map((position) => hidden[position]);
    const pairs = digits.flatMap((digit, place) => digits.slice(place).filter((later) => later < digit));
    const interactor = start(`3\n${hidden}\n`);
    expect(interactor.receive(bytesOf(`? ${numbered(order)}\n! ${numbered(order)}\n`))).toBe(
      `${pairs.length}\n`,
    );
    const balanced = ["444777", "447477", "447747", "474477", "474747"].includes(digits.join(""));
    expect(interactor.end().accepted).toBe(balanced);
  }
});

test("a reply past 2^32 is exact", () => {
  const size = 70_000;
  const interactor = start(`${size}\n${"7".repeat(size)}${"4".repeat(size)}\n`);
  expect(interactor.receive(bytesOf(`? ${numbered(Array(2 * size).keys())}\n`))).toBe("4900000000\n");
});

test("200 queries are answered, and the next is rejected unanswered", () => {
  const queries = "? 1 2 3 4\n".repeat(200);
  expect(check(queries + SAMPLE.output).accepted).toBe(true);
  const interactor = start();
  expect(interactor.receive(bytesOf(`${queries}? 1 2 3 4\n${SAMPLE.output}`))).toBe("2\n".repeat(200));
  expect(interactor.finding.message).toBe("line 201: expected at most 200 queries, found query 201");
});

test("an unbalanced answer names the first bad prefix", () => {
  expect(check("! 1 2 3 4\n")).toEqual({
    kind: "too-many-sevens",
    digits: "477",
    accepted: false,
    message:
      "the prefix 477 of length 3 has 2 sevens and 1 four; it ends with position 3 of the hidden string",
    order: Int32Array.of(0, 1, 2, 3),
    prefixLength: 3,
  });
});

test.each([
  ["", 'expected an answer that starts with "!", found the end of the output after 0 queries'],
  ["? 1 2 3 4", 'expected an answer that starts with "!", found the end of the output after 1 query'],
  ["1 3 4 2\n", 'line 1: expected "?" or "!" and then a space, found "1"'],
  ["?1 2 3 4\n", 'line 1: expected "?" or "!" and then a space, found "?1"'],
  ["? 1 2\n3 4\n", "line 1: expected 4 positions, found 2, without 3"],
  ["? 1 2 3 4\n? 2 1 1 4\n", "line 2: expected each position once, found 1 at places 2 and 3"],
  ["? 0 1 2 3\n", 'line 1: expected a position from 1 to 4, found "0"'],
  ["? 1 2 3 4 ! 1 3 4 2\n", 'line 1: expected nothing after 4 positions, found "!"'],
  ["! 1 3 4 2\n\nbye", 'line 3: expected nothing after the answer, found "bye"'],
  ["! 1 3 4 2\n! 1 3 4 2\n", 'line 2: expected nothing after the answer, found "!"'],
])("the output %j is malformed", (output, message) => {
  expect(check(output)).toMatchObject({ kind: "malformed", accepted: false, message });
});

test("the first rejection stands, whatever follows", () => {
  const interactor = start();
  interactor.receive(bytesOf("! 2 1 3 4\n"));
  expect(interactor.receive(bytesOf("? 1 2 3 4\n! 1 3 4 2\n"))).toBe("");
  expect(interactor.end()).toMatchObject({ kind: "too-many-sevens", prefixLength: 1 });
});

test.each(["1 ", "1", "\0"])("an endless line of %j is rejected before it ends", (unit) => {
  const interactor = start();
  interactor.receive(bytesOf(`? ${unit.repeat(100)}`));
  expect(interactor.finding.accepted).toBe(false);
});

test("a line may hold any amount of white space", () => {
  const interactor = start();
  const spaces = new Uint8Array(1 << 16).fill(32);
  interactor.receive(bytesOf("? 1 2"));
  for (let piece = 0; piece < 100; piece++) interactor.receive(spaces);
  expect(interactor.receive(bytesOf("3 4\r\n"))).toBe("2\n");
});
