import type { JSX } from "preact";
import type { Sample, Statement } from "../../../problems/problem.js";

export function StatementView({ statement }: { statement: Statement }): JSX.Element {
  return (
    <section class="statement">
      <h2>{statement.title}</h2>
      {paragraphs(statement.story)}
      <details>
        <summary>Input, output and samples</summary>
        <h3>Input</h3>
        {paragraphs(statement.input)}
        <h3>Output</h3>
        {paragraphs(statement.output)}
        {statement.samples.map((sample) => (
          <SampleView key={sample.input} sample={sample} />
        ))}
        <p class="note">{statement.origin}</p>
      </details>
    </section>
  );
}

function paragraphs(texts: readonly string[]): JSX.Element[] {
  return texts.map((text) => <p key={text}>{text}</p>);
}

function SampleView({ sample: { input, output, dialogue } }: { sample: Sample }): JSX.Element {
  const exchange = dialogue?.map(({ from, line }) => `${from.padEnd(8)}${line}`).join("\n");
  return (
    <div class="sample">
      <figure>
        <figcaption>{dialogue ? "Test file" : "Sample input"}</figcaption>
        <pre>{input}</pre>
      </figure>
      <figure>
        <figcaption>{dialogue ? "Dialogue" : "One right answer"}</figcaption>
        <pre>{exchange ?? output}</pre>
      </figure>
    </div>
  );
}
