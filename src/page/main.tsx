import { render } from "preact";
import { problems } from "../problems/index.js";
import { App } from "./frame/app.js";
import { OPENING_ID, type Opening } from "./opening.js";

const opening: Opening = JSON.parse(document.getElementById(OPENING_ID)?.textContent ?? "{}");
render(<App problems={problems} opening={opening} />, document.getElementById("app") ?? document.body);
