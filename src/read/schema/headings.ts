// What the headings of a table, or the keys of JSON objects, are known to mean.

/** The two ends of an edge. Both may go on with the same words, as `from_task` and `to_task` do. */
const EDGE_HEADINGS = [
  ["from", "to"],
  ["source", "target"],
  ["source", "destination"],
  ["before", "after"],
  ["parent", "child"],
  ["upstream", "downstream"],
  ["src", "dst"],
  ["predecessor", "successor"],
];

/** Headings of references that need no cell to bear them out: of one parent a cell, and of lists. */
const ONE_PARENT = /^(father|mother|dad|mom|mum|sire|dam|pat|mat|parent\d?)$/;
const LIST =
  /^(parents|depends(on)?|dependenc(y|ies)|deps|needs|requires|prerequisites?|predecessors)(course|task)?$/;

const NOUNS = "individual|person|animal|child|progeny|offspring|task|item|node|package";

/** Headings of an id, the surest first. Those of the last rank only may be one. */
const ID_HEADINGS = [
  /^i?id$/,
  new RegExp(`^(${NOUNS}) ?id$`),
  new RegExp(`^(${NOUNS})$`),
  /^name$/,
  /(id|key|code|name|\bno|number|wbs|^ind\w*|activity|course|job|step|task|animal)$/,
];
export const KEY_RANK = ID_HEADINGS.length - 1;
const NO_IDS =
  /\b(duration|days?|weeks?|hours?|time|cost|credits?|level|priority|sex|generation|estimate|born|year|date|spouse|twin|fam(id)?|fid|type$)\b/;

/** Words that make a heading one about references, and not of them. */
const ABOUT =
  /\b(types?|count|num(ber)? of|lag|date|status|total|age|born|birth ?(?!father|mother|parent)\w+|year|sex|breed|grand\w*|great|tongue|notes?|comments?|desc(ription)?|url|has|(sire|dam|father|mother) (s |of )?(sire|dam|father|mother))\b|^(n|num) |^is (?!block)\w+$/;
/** Relations between items that give them no order. */
const UNORDERED =
  /\b(co ?req|concurrent|anti ?req|conflict|relate|duplic|clone|equiv|exclu|replace|provide|alias|similar|see also|root|ancest)/;
/** Headings that people use for what comes before and for what comes after. Jira's links are clear only for `Blocks`. */
const EITHER_WAY =
  /depend(ent|ing)($| (?!on|upon))|залежн[іа]( |$)|(requisite|dependency|predecessor) (for|of|to) |(that|which) (\w+ )?precede|stream (of|from)|ward issue link (?!blocks$)/;
const AMOUNTS =
  /\b(points?|slack|float|start|finish|semester|term|sprint|phase|qty|quantity|units?|rank|order|score)\b/;

/** What the words of a heading hint at. The first that matches wins. */
const HINTS = [
  [
    "after",
    /\b(succ(s?\b|essor(?! (of|to)))|(?<!inward issue link )blocks$|blocking( dependencies)?$|dependents|children|unlocks|precedes?\b|downstream|leads to|followed by|^next( (task|step|job|activity)s?)?( ids?)?$|^before$|reverse dep|rdep)|наступн|\b(required|needed|used|depended on) (by|for)|(req(uisite)?s?|dependency|predecessor|parent|father|mother|sire|dam) (for|of|to)$/,
  ],
  [
    "father",
    /(^| )((father|dad|sire|paternal)(id)?|male parent|vater|ojciec|padre|pere|pai|vader|батько|отец)( |$)/,
  ],
  [
    "mother",
    /(^| )((mother|mom|mum|dam|maternal)(id)?|female parent|mutter|matka|madre|mere|mae|moeder|мати|мать)( |$)/,
  ],
  [
    "before",
    /(?<!in)depend|\bpred(s?\b|ec)|\bpre ?r?req|\bprecen?d|precursor|^prev(ious)?$|^(needs|requi(res|red|rements?|sit[eo]s?))( ids?)?$|blocked ?by|^inward issue link blocks$|correlativ|blockers|^waits? (for|on)$|^successor (of|to)$|\bdeps?\b|^(runs? )?after$|upstream|anteced|vorganger|попередн|залеж|предшеств/,
  ],
  [
    "parent",
    /\bparents?(ids?)?\b|^par \d$|^rodzic|^child of$|^epic link$|^(reports? to|manager|supervisor)( id)?$/,
  ],
] as const;

/** These are parents only as a pair, where no other headings are. Alone, `cow` is the animal and `fid` its family. */
const MALE = /^(pat|[fps]id|male|fa|stallion|bull|ram|boar|buck)( ?id)?$/;
const FEMALE = /^(mat|[md]id|female|mo|mare|cow|ewe|sow|doe)( ?id)?$/;

export type Hint = (typeof HINTS)[number][0] | undefined;

/** Headings of the columns beside the graph, each list by falling preference. */
const OTHER_HEADINGS = {
  label: [/^(name|fullname|label|title)$/, /^((task|activity|course|animal)(name|title)|summary)$/],
  family: [/^(fam|family|ped|pedigree|kindred)(id|no|number|name)?$/, /^fid$/],
  sex: [/^(sex|gender|sexe|sexo|geschlecht|стать|пол)(code|id)?$/],
  birth: [
    /^(born|dob|yob|(birth|hatch)(date|day|year|yr)?|(date|year)(ofbirth|born)|b(date|year|yr))$/,
    /^((дата|рік)народження|(дата|год)рождения|geburts(datum|jahr)|(date|annee)denaissance|(fecha|ano)denacimiento)$/,
    /^year$/,
  ],
  linkType: [/^(link|relation|relationship|dependency|pred|edge)?type$/, /^(rel|relation|relationship)$/],
  lag: [/^lag/],
  outlineLevel: [/^outlinelevel$/],
  outlineNumber: [/^(outlinenumber|wbs)$/],
};

type OtherColumn = keyof typeof OTHER_HEADINGS;

/** Any of the first rows may be the header, and its cells may be long texts. */
const MAX_HEADING = 200;

/** The words of a heading in lower case and without accents, with a space between them: `dependsOn` is `depends on`. */
function wordsOf(heading: string): string {
  // Most headings are one plain word, and the Unicode patterns take milliseconds to compile.
  if (/^[A-Z]?[a-z]*$/.test(heading)) return heading.toLowerCase();
  return heading
    .slice(0, MAX_HEADING)
    .normalize("NFKD")
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, "")
    .normalize()
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, " ")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

export function plain(heading: string): string {
  return wordsOf(heading).replaceAll(" ", "");
}

/** `Father ID` is `father`, and `parent_ids` is `parents`. */
function withoutId(heading: string): string {
  return plain(heading).replace(/(?<=.)id(s?)$/, "$1");
}

export function indicesOf(words: readonly string[], test: (word: string, at: number) => boolean): number[] {
  return [...words.keys()].filter((at) => test(words[at], at));
}

/** `config›needs` is a key inside another. */
export function hintsOf(headings: readonly string[]): Hint[] {
  const words = headings.map((heading) => wordsOf(heading.replace(/^.*›/, "")));
  const hints = words.map((own) =>
    ABOUT.test(own) || EITHER_WAY.test(own) ? undefined : HINTS.find(([, hint]) => hint.test(own))?.[0],
  );
  const [male, female] = [MALE, FEMALE].map((pattern) => words.findLastIndex((own) => pattern.test(own)));
  if (male >= 0 && female >= 0 && !hints.includes("father"))
    [hints[male], hints[female]] = ["father", "mother"];
  else if (words.includes("pid") && words.includes("id") && !hints.some(Boolean))
    hints[words.indexOf("pid")] = "parent";
  // An abbreviation next to a parent in words is the other parent.
  const [father, mother] = [hints.indexOf("father"), hints.indexOf("mother")];
  if (father < 0 && mother > 1 && /^(pat|[ps]id)$/.test(words[mother - 1])) hints[mother - 1] = "father";
  if (mother < 0 && father >= 0 && /^(mat|[md]id)$/.test(words[father + 1])) hints[father + 1] = "mother";
  return hints;
}

/** Whether a heading is known to be over something other than references. */
export function isAside(heading: string): boolean {
  const known = suggestsLinks(heading) ? [ABOUT, UNORDERED] : [ABOUT, UNORDERED, AMOUNTS, NO_IDS];
  return known.some((pattern) => pattern.test(wordsOf(heading)));
}

/** Whether a heading has a word such as `after` or `wait`, which suggests links but not their direction. */
export function suggestsLinks(heading: string): boolean {
  return /\b(follow|after|before|need|requir|wait|prev|prior\b|next|block)/.test(wordsOf(heading));
}

export function isSureReference(heading: string): boolean {
  return ONE_PARENT.test(withoutId(heading)) || LIST.test(withoutId(heading));
}

/** Whether a column's cells are expected to list several names. */
export function holdsLists(heading: string, hint: Hint): boolean {
  return hint === "parent" ? /parent(id)?s/.test(plain(heading)) : hint !== "father" && hint !== "mother";
}

/** From 0 for the surest heading of an id; past `KEY_RANK` for an unknown one, and infinite for one that is never an id. */
export function idRank(heading: string): number {
  const words = wordsOf(heading);
  const rank = ID_HEADINGS.findIndex((pattern) => pattern.test(words));
  if (NO_IDS.test(words)) return Number.POSITIVE_INFINITY;
  // R and pandas leave the heading over their row numbers blank.
  return rank < 0 ? ID_HEADINGS.length + Number(/^(unnamed 0)?$/.test(words)) : rank;
}

/** The first column of those that are surest to be headed as an id. */
export function idColumn(headings: readonly string[]): number | undefined {
  const ranks = headings.map(idRank);
  const best = ranks.reduce((least, rank) => Math.min(least, rank), KEY_RANK);
  return best < KEY_RANK ? ranks.indexOf(best) : undefined;
}

export function findColumn(headings: readonly string[], kind: OtherColumn): number | undefined {
  const words = headings.map(plain);
  return OTHER_HEADINGS[kind]
    .map((pattern) => words.findIndex((word) => pattern.test(word)))
    .find((at) => at >= 0);
}

/** The pairs of columns that are headed as the two ends of an edge: the plain ones, if there are any. */
export function edgeColumns(headings: readonly string[]): [start: number, end: number][] {
  const words = headings.map((heading) => wordsOf(heading).replace(/(?<=.) ?id$/, ""));
  const pairs: [number, number][] = [];
  for (const [start, end] of EDGE_HEADINGS)
    for (const [from, own] of words.entries()) {
      const rest = own.slice(start.length);
      if (!`${own} `.startsWith(`${start} `) || isAside(rest)) continue;
      for (const to of indicesOf(words, (other) => other === end + rest)) pairs.push([from, to]);
    }
  const plainPairs = pairs.filter(([from]) => !words[from].includes(" "));
  return plainPairs.length > 0 ? plainPairs : pairs;
}

/** How many of the headings surely hold a graph: 0 unless they are an edge's ends, or an id and its references. */
export function countSureHeadings(headings: readonly string[]): number {
  if (edgeColumns(headings).length > 0) return 2;
  const references = headings.filter(isSureReference).length;
  const isId = (heading: string): boolean =>
    idRank(heading) < KEY_RANK || (!isSureReference(heading) && / (id|code|key)$/.test(wordsOf(heading)));
  return references > 0 && headings.some(isId) ? 1 + references : 0;
}
