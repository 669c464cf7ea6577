export { CycleError } from "./cycle-error.js";
export { toposort } from "./toposort.js";
