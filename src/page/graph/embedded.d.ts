// What scripts/assets/view.ts writes into the page.

/** The code of each worker. */
declare const WORKER_SCRIPTS: Readonly<Record<"reader" | "solver" | "layout", string>>;
/** The text of each example, by its file name. */
declare const EXAMPLES: Readonly<Record<"darwin.ged" | "herd.csv" | "modules.json" | "tasks.csv", string>>;
