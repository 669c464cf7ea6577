// Damage to a test file or an output. Texts here hold one byte in each character.
const BOM = "\xef\xbb\xbf";

// biome-ignore format: grouped by kind
const TOKENS = [
  "0", "1", "2", "4", "7", "-1", "+1", "01", "000000001", "0000000001", "1.0", "1e0", "0x1",
  "4294967297", "18446744073709551617", "9".repeat(100),
  "?", "!", "Impossible", "impossible", "Impossible.", "\0", "\xff", "\xc2\xa0", BOM,
];
const SEPARATORS = ["", " ", "  ", "\t", "\n", "\n\n", "\r", "\r\n", "\v", "\f", " \n", "\0", ","];

/** Changes of the whole text, as editors and other systems make them. */
export function resavings(text) {
  return [
    "",
    BOM,
    BOM + text,
    `${BOM} ${text}`,
    ` ${BOM}${text}`,
    BOM + BOM + text,
    `\xef\xbb${text}`,
    `\xff\xfe${text.replace(/./gs, "$&\0")}`,
    `\n${text}`,
    `${text}\n`,
    `${text}\x1a`,
    text + text,
    text.trimEnd(),
    text.replaceAll("\n", "\r\n"),
    text.replaceAll("\n", "\r"),
    text.replaceAll("\n", " \n"),
    text.replaceAll(" ", "\n"),
    text.replaceAll(" ", "\t"),
    text.replace(/\d+/g, "0$&"),
    text.replace(/\d+/g, (number) => number.padStart(9, "0")),
    text.replace(/\d+/g, (number) => number.padStart(10, "0")),
  ];
}

/** The text with one seeded change to a token, a separator or a byte. */
export function mangled(text, random) {
  const pick = (choices) => choices[random.below(choices.length)];
  // Tokens stand at the even indices, and what follows each at the odd ones.
  const parts = text.split(/(\s+)/);
  const tokenIndex = () => 2 * random.below(parts.length >> 1);
  const [one, other] = [tokenIndex(), tokenIndex()];
  const byte = random.below(text.length);
  const replaced = (index, ...others) => parts.toSpliced(index, 1, ...others).join("");
  return pick([
    () => replaced(one, pick(TOKENS)),
    () => replaced(one, pick(TOKENS), " ", parts[one]),
    () => replaced(one, pick(["0", "+", "-"]), parts[one]),
    () => replaced(one, String(Number(parts[one]) + pick([-1, 1]))),
    () => replaced(one, parts[other]),
    () => replaced(one + 1, pick(SEPARATORS)),
    () => parts.toSpliced(one, 2).join(""),
    () => parts.with(one, parts[other]).with(other, parts[one]).join(""),
    () => text + pick(TOKENS),
    () => text.slice(0, byte),
    () => text.slice(0, byte) + String.fromCharCode(random.below(256)) + text.slice(byte + 1),
  ])();
}
