import fc from "fast-check";
import { expect, test } from "vitest";
import { Tokens } from "../../../src/problems/common/tokens.js";
import { bytesOf } from "../../support/problems.js";

function eventsOf(pieces) {
  const tokens = new Tokens();
  const events = [];
  const drain = () => {
    for (let event = tokens.next(); event; event = tokens.next()) {
      events.push(event === "token" ? [tokens.line, tokens.text(), tokens.value] : [tokens.line]);
    }
  };
  for (const piece of pieces) {
    tokens.feed(piece);
    drain();
  }
  tokens.close();
  drain();
  return events;
}

function plainEvents(text) {
  const lines = text.replace(/^\ufeff/, "").split("\n");
  return lines.flatMap((line, index) => [
    ...(line.match(/[^ \t\v\f\r]+/g) ?? []).map((word) => [
      index + 1,
      word,
      /^\d{1,9}$/.test(word) ? +word : -1,
    ]),
    ...(index + 1 < lines.length ? [[index + 1]] : []),
  ]);
}

test("tokens are those of a plain split, however the bytes are cut", () => {
  const parts = fc.constantFrom(..." \t\v\f\r\n\n07-+?\0é\u00a0\ufeff", "123", "999");
  fc.assert(
    fc.property(fc.array(parts, { maxLength: 15 }), fc.integer({ min: 1, max: 9 }), (chosen, step) => {
      const bytes = bytesOf(chosen.join(""));
      const pieces = Array.from({ length: bytes.length }, (_, at) =>
        bytes.subarray(at * step, (at + 1) * step),
      );
      expect(eventsOf(pieces)).toEqual(plainEvents(chosen.join("")));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("a number has at most nine digits, leading zeros included", () => {
  const values = eventsOf([bytesOf("999999999 000000001 0000000001 4294967297")]).map((event) => event[2]);
  expect(values).toEqual([999_999_999, 1, -1, -1]);
});

test("an endless token is handed over without waiting for its end", () => {
  const tokens = new Tokens();
  tokens.feed(bytesOf("1".repeat(100)));
  expect(tokens.next()).toBe("token");
  expect(tokens.value).toBeLessThan(0);
});
