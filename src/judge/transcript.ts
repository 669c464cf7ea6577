/** What one side of a dialogue said, up to and including a newline. */
interface Line {
  readonly mark: "<" | ">";
  text: string;
  /** Its whole length, of which `text` may be only the start. */
  length: number;
  finished: boolean;
}

/** A dialogue as ICPC writes it: `<` before the judge's lines and `>` before the program's. */
export class Transcript {
  private readonly lines: Line[] = [];
  private readonly width: number;

  /** Keeps the first `width` bytes of each line. */
  constructor(width: number) {
    this.width = width;
  }

  judgeSaid(text: string): void {
    for (const line of text.match(/.*\n/g) ?? []) this.add("<", Buffer.from(line));
  }

  /** `bytes` hold no newline, except at their end. */
  programSaid(bytes: Uint8Array): void {
    this.add(">", Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  }

  /** The bytes as they were spoken. A line that was cut ends in `...`. */
  bytes(): Uint8Array {
    const lines = this.lines.map(({ mark, text, length }) => {
      return `${mark}${text}${length > text.length ? "..." : ""}\n`;
    });
    return Buffer.from(lines.join(""), "latin1");
  }

  private add(mark: Line["mark"], bytes: Buffer): void {
    let line = this.lines.at(-1);
    if (!line || line.finished || line.mark !== mark) {
      line = { mark, text: "", length: 0, finished: false };
      this.lines.push(line);
    }
    line.finished = bytes.at(-1) === 0x0a;
    const length = bytes.length - Number(line.finished);
    line.text += bytes.toString("latin1", 0, Math.min(length, this.width - line.text.length));
    line.length += length;
  }
}
