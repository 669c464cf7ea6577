// What is wrong with a text, as data. The commands word it in English, and the page in the reader's language.
import { InputError, type Place } from "../../base/input-error.js";
import { quote } from "../../base/quote.js";

export interface Fault {
  readonly kind: string;
}

/** One language's words for every kind of fault in `Faults`. */
export type Wording<Faults extends Fault> = {
  readonly [Kind in Faults["kind"]]: (fault: Faults & { readonly kind: Kind }) => string;
};

export function worded<Faults extends Fault>(wording: Wording<Faults>, fault: Faults): string {
  return wording[fault.kind as Faults["kind"]](fault);
}

/** An `InputError` that keeps the data behind its message. */
export class FaultError<Faults extends Fault = Fault> extends InputError {
  readonly fault: Faults;

  constructor(wording: Wording<Faults>, fault: NoInfer<Faults>, place?: Place) {
    super(worded(wording, fault), place);
    this.fault = fault;
  }
}

/** The message for a token that is not what was `expected`. An empty token is the end of the input. */
export function unexpected(expected: string, token: string): string {
  // Text copied from a web page may hold this blank, which would look like a plain one in a message.
  const found = token ? quote(token.replaceAll("\u00a0", "<no-break space>")) : "the end of the input";
  return `expected ${expected}, found ${found}`;
}
