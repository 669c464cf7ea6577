/** A place in a text. Both numbers start at 1. */
export interface Place {
  readonly line?: number;
  readonly column?: number;
}

/** An argument, a file or a reply that cannot be used. The message says what was expected and found. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly code = "ORDINO_INPUT";
  /** The line of the fault, from 1, when the input is text. */
  readonly line: number | undefined;
  /** The column of the fault, from 1, when the input is text. */
  readonly column: number | undefined;

  constructor(message: string, place: Place = {}) {
    super(message);
    this.line = place.line;
    this.column = place.column;
  }
}
