import { ukrainian } from "../../../common/grammar.js";
import { numbersOf } from "../numbers.js";

export const { number, signed, listed, counted, plural } = numbersOf(
  ukrainian,
  ["цифра", "цифри", "цифр"],
  (count) => `ще ${count}`,
);

export const numbers = { number, signed, listed };
