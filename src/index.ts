export { InputError } from "./base/input-error.js";
