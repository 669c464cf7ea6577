import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../../../problems/problem.js";
import { Masthead } from "../../common/masthead.js";
import { Tabs } from "../../common/tabs.js";
import type { Opening } from "../opening.js";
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
      <Masthead tagline="step by step">
        <Tabs label="Problems" names={names} current={current} titleOf={(name) => name} onOpen={open} />
      </Masthead>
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
