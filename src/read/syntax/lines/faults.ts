import { quote } from "../../../base/quote.js";
import type { Wording } from "../../../text/fault.js";

export interface LineFault {
  readonly kind: "arrow-line" | "arrow-spaces" | "make-line" | "make-computed" | "make-spaces";
  readonly text: string;
}

export const LINE_FAULTS: Wording<LineFault> = {
  "arrow-line": ({ text }) =>
    `expected only names and arrows, as in a -> b, found ${quote(text)}; a name with signs in it needs quotes`,
  "arrow-spaces": ({ text }) =>
    `${quote(text)} may be one name or several; put it in quotes, or put commas between them`,
  "make-line": ({ text }) => `expected a rule such as "app: lib ui", found ${quote(text)}`,
  "make-computed": ({ text }) =>
    `this is a Makefile with variables, patterns or directives, which ordino does not read: ${quote(text)}`,
  "make-spaces": ({ text }) =>
    `${quote(text)} may be one name or several; give each its own rule, or put \\ before a name's spaces`,
};
