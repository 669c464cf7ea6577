const LONGEST_QUOTE = 40;

/** Spells out control characters, so that a user's text cannot steer the terminal that shows it. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** A user's text as a message shows it: in quotes, printable, and cut when long. */
export function quote(text: string): string {
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}

/** A whole number with commas between its thousands. Spares the start-up cost of `Intl`. */
export function formatThousands(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `3 cycles`, `1 cycle`. */
export function counted(count: number | bigint, noun: string, plural = `${noun}s`): string {
  return `${formatThousands(count)} ${Number(count) === 1 ? noun : plural}`;
}
