import { english } from "../../../common/grammar.js";
import { numbersOf } from "../numbers.js";

export const { number, signed, listed, counted, plural } = numbersOf(
  english,
  ["digit", "digits"],
  (count) => `${count} more`,
);

export const numbers = { number, signed, listed };
