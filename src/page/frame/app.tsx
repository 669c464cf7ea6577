import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../../problems/problem.js";
import type { Opening } from "../opening.js";
import { Tabs } from "./tabs.js";
import { Workbench } from "./workbench.js";

export function App({ problems, opening }: { problems: readonly Problem[]; opening: Opening }): JSX.Element {
  const names = problems.map(({ name }) => name);
  const [current, setCurrent] = useState(opening.problem ?? names[0]);
  // A tab does no work until it is opened, and keeps what was typed in it ever after.
  const [opened, setOpened] = useState([current]);
  const open = (name: string): void => {
    setCurrent(name);
    if (!opened.includes(name)) setOpened([...opened, name]);
  };
  return (
    <>
      <header class="masthead">
        <h1>
          ordino <span>step by step</span>
        </h1>
        <Tabs names={names} current={current} onOpen={open} />
      </header>
      <main>
        {problems.map((problem) => (
          <div
            key={problem.name}
            role="tabpanel"
            id={`panel-${problem.name}`}
            aria-labelledby={`tab-${problem.name}`}
            hidden={problem.name !== current}
          >
            {opened.includes(problem.name) && (
              <Workbench
                problem={problem}
                loaded={problem.name === opening.problem ? opening.input : undefined}
                visible={problem.name === current}
              />
            )}
          </div>
        ))}
      </main>
    </>
  );
}
