export { cycles } from "./cycles.js";
export { power } from "./power.js";
export { root } from "./root.js";
export { type NoRootReason, whyNoRoot } from "./why-no-root.js";
