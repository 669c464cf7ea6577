import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Problem } from "../../../problems/problem.js";
import type { Example, Subject } from "../lesson.js";
import type { Input } from "../opening.js";
import { subjectOf } from "../subjects.js";
import { Editor } from "./editor.js";
import { readInput } from "./read-input.js";
import { Stage } from "./stage.js";
import { StatementView } from "./statement-view.js";

interface Props {
  readonly problem: Problem;
  /** The file that the command was given. */
  readonly loaded: Input | undefined;
  readonly visible: boolean;
}

/** One problem's tab. */
export function Workbench({ problem, loaded, visible }: Props): JSX.Element {
  const subject = useMemo(() => subjectOf(problem), [problem]);
  const examples = useMemo(() => examplesOf(problem, subject), [problem, subject]);
  const [input, setInput] = useState<Input>(() => loaded ?? { text: examples[0]?.text() ?? "" });
  const reading = useMemo(() => readInput(problem, subject, input), [problem, subject, input]);
  const [practising, setPractising] = useState(false);
  const { practice } = subject;
  return (
    <div class="workbench">
      <div class="side">
        <StatementView statement={problem.statement} />
        {practice && (
          <fieldset class="modes" aria-label="Mode">
            <button type="button" aria-pressed={!practising} onClick={() => setPractising(false)}>
              Watch the solver
            </button>
            <button type="button" aria-pressed={practising} onClick={() => setPractising(true)}>
              {practice.name}
            </button>
          </fieldset>
        )}
        <div hidden={practising}>
          <Editor
            input={input}
            error={reading.kind === "bad" ? reading.message : undefined}
            examples={examples}
            loaded={loaded}
            cases={problem.cases}
            randomSize={subject.randomSize}
            onChange={setInput}
          />
        </div>
      </div>
      <div hidden={practising}>
        <Stage problem={problem} reading={reading} visible={visible && !practising} />
      </div>
      {practice && (
        <div hidden={!practising}>
          <practice.View />
        </div>
      )}
    </div>
  );
}

function examplesOf({ statement: { samples } }: Problem, subject: Subject): Example[] {
  const official = samples.map(({ input }, at) => ({
    name: samples.length > 1 ? `Sample ${at + 1}` : "Sample",
    text: () => input,
  }));
  return [...subject.examples, ...official];
}
