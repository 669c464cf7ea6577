// What a command tells its page. It travels as JSON inside the page's one data element.

const OPENING_ID = "opening";
const OPENING_TAG = `<script type="application/json" id="${OPENING_ID}">`;

/** That element, as the build leaves it. */
export const EMPTY_OPENING = `${OPENING_TAG}{}</script>`;

/** The page `template`, made to open as told. */
export function withOpening<Opening>(template: string, opening: Opening): string {
  // With no "<" in it, the data can neither close its element nor open a comment.
  const json = JSON.stringify(opening).replaceAll("<", "\\u003c");
  return template.replace(`${OPENING_TAG}{}`, () => OPENING_TAG + json);
}

/** In the browser: what the page was told. Every field may be absent. */
export function readOpening<Opening>(): Partial<Opening> {
  return JSON.parse(document.getElementById(OPENING_ID)?.textContent ?? "{}");
}
