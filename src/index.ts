export { balancedOrder } from "./balance/index.js";
export { InputError } from "./base/input-error.js";
export { CycleError, toposort } from "./graph/index.js";
export { root as permutationRoot } from "./permutation/index.js";
