export { InputError } from "../base/input-error.js";
export { type BalanceStepsOptions, balanceSteps } from "./balance-steps.js";
export { type BalancedOrderOptions, balancedOrder, type Oracle } from "./balanced-order.js";
export type { Group } from "./certificate.js";
export type { Balanced } from "./search.js";
