export { runProgram as main } from "../program.js";
