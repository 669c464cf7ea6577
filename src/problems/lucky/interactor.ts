import { sourceOf } from "../../base/bytes.js";
import { InputError } from "../../base/input-error.js";
import { counted } from "../../base/quote.js";
import { malformed, PermutationReader } from "../common/answer.js";
import { Tokens } from "../common/tokens.js";
import type { Interactor } from "../problem.js";
import { checkBalance, type LuckyFinding } from "./balance.js";
import { countInversions } from "./inversions.js";
import { readHidden } from "./read.js";
import { MOST_QUERIES } from "./statement.js";

/** The judge's side of a dialogue. It keeps no line, so its memory is O(n) whatever it is sent. */
export class LuckyInteractor implements Interactor {
  readonly greeting: string;
  queries = 0;
  finding: LuckyFinding | undefined;

  private readonly hidden: Uint8Array;
  private readonly tokens = new Tokens();
  private readonly positions: PermutationReader;
  /** What the line being read has declared itself to be. */
  private lineKind: "query" | "answer" | undefined;

  constructor(test: Uint8Array) {
    this.hidden = readHidden(sourceOf(test));
    this.positions = new PermutationReader(this.hidden.length, "position");
    this.greeting = `${this.hidden.length / 2}\n`;
  }

  receive(bytes: Uint8Array): string {
    let replies = "";
    this.tokens.feed(bytes);
    try {
      while (this.finding?.accepted !== false) {
        const event = this.tokens.next();
        if (event === undefined) break;
        if (event === "line end") replies += this.endLine();
        else if (this.lineKind) this.positions.take(this.tokens);
        else this.startLine();
      }
    } catch (error) {
      this.finding = malformed(error);
    }
    return replies;
  }

  end(): LuckyFinding {
    this.receive(new TextEncoder().encode("\n"));
    const found = `the end of the output after ${counted(this.queries, "query", "queries")}`;
    this.finding ??= malformed(new InputError(`expected an answer that starts with "!", found ${found}`));
    return this.finding;
  }

  private startLine(): void {
    const { tokens } = this;
    if (this.finding) throw tokens.unexpected("nothing after the answer");
    const sign = tokens.text();
    if (sign !== "?" && sign !== "!") throw tokens.unexpected('"?" or "!" and then a space');
    this.lineKind = sign === "?" ? "query" : "answer";
    if (sign === "?" && ++this.queries > MOST_QUERIES) {
      throw tokens.unexpected(`at most ${MOST_QUERIES} queries`, `query ${this.queries}`);
    }
  }

  /** Returns the reply that the line earns, if any. */
  private endLine(): string {
    const kind = this.lineKind;
    if (!kind) return "";
    this.lineKind = undefined;
    const order = this.positions.finish(this.tokens.line);
    if (kind === "query") return `${countInversions(this.hidden, order)}\n`;
    this.finding = checkBalance(this.hidden, order);
    return "";
  }
}
