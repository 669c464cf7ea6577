import { saveFile } from "./save-file.js";

const LINE_FEED = 10;

/** A dialogue as contest packages write it: `<` starts the judge's lines and `>` the program's. */
export class Transcript {
  private readonly pieces: Uint8Array[] = [];
  /** Who has begun a line and not yet ended it. */
  private speaker: "<" | ">" | undefined;

  /** Adds what one side said, cut anywhere. */
  add(speaker: "<" | ">", said: Uint8Array | string): void {
    const text = Buffer.from(said).toString("latin1");
    if (text === "") return;
    const opening = this.speaker === speaker ? "" : `${this.speaker ? "\n" : ""}${speaker}`;
    const marked = opening + text.replace(/\n(?!$)/g, `\n${speaker}`);
    const piece = Buffer.from(marked, "latin1");
    this.pieces.push(piece);
    this.speaker = piece.at(-1) === LINE_FEED ? undefined : speaker;
  }

  save(path: string): void {
    const ending = this.speaker ? [Uint8Array.of(LINE_FEED)] : [];
    saveFile(path, Buffer.concat([...this.pieces, ...ending]));
  }
}
