import { reachable } from "../../../graph/internal/reachable.js";
import type { Answer } from "./answer.js";
import { type Choice, chooseNodes } from "./choose-nodes.js";
import type { Model } from "./model.js";
import type { EdgeTone, NodeTone, Scene, SceneEdge, Side, Subject } from "./types.js";

/** Past these a picture is hard to read, and slow to lay out. */
const MOST_NODES = 150;
const MOST_EDGES = 300;

/** Where not all edges fit, they are drawn in this order. */
const IMPORTANCE: readonly EdgeTone[] = [
  "chain",
  "cut",
  "kept",
  "faulty",
  "cycle",
  "before",
  "after",
  "plain",
  "dim",
];

interface Tones {
  node(node: number): NodeTone;
  edge(before: number, after: number): Exclude<NodeTone, "chosen">;
}

/** What a large graph shows until the user chooses: its first cycle, its first mistake, or its last item. */
function firstSubject({ cyclic, family, file }: Model, answer: Answer): Subject {
  if (cyclic.groups.length > 0) {
    const [edge] = answer.cutsIn(0);
    return edge === undefined ? { kind: "group", group: 0 } : { kind: "cut", edge };
  }
  const [problem] = family?.findings.problems ?? [];
  const node = (problem && file.names.find(problem.id)) ?? answer.layers[answer.layers.length - 1][0];
  return { kind: "item", node };
}

function tonesOf(model: Model, subject: Subject, { paths }: Choice): Tones {
  const { groupOf } = model.cyclic;
  if (subject.kind === "item") {
    const { before, after } = model.graphs;
    const [earlier, later] = [before, after].map((graph) => reachable(graph, [subject.node]));
    const toneOf = (a: number, b: number): Exclude<NodeTone, "chosen"> => {
      const [isBefore, isAfter] = [earlier[b], later[a]];
      return isBefore ? (isAfter ? "cycle" : "before") : isAfter ? "after" : "dim";
    };
    return { node: (node) => (node === subject.node ? "chosen" : toneOf(node, node)), edge: toneOf };
  }
  if (subject.kind === "pair" || subject.kind === "cut") {
    const [tone, rest] =
      subject.kind === "pair" ? (["chain", "dim"] as const) : (["cycle", "plain"] as const);
    const chosen = subject.kind === "pair" ? [subject.node, subject.other] : [];
    const members = new Set(paths.flat());
    const steps = new Set(paths.flatMap((path) => path.slice(1).map((node, at) => `${path[at]} ${node}`)));
    return {
      node: (node) => (chosen.includes(node) ? "chosen" : members.has(node) ? tone : rest),
      edge: (before, after) => (steps.has(`${before} ${after}`) ? tone : rest),
    };
  }
  const isMarked = (node: number): boolean =>
    subject.kind === "all" ? groupOf[node] >= 0 : groupOf[node] === subject.group;
  return {
    node: (node) => (isMarked(node) ? "cycle" : "plain"),
    edge: (before, after) => (isMarked(before) && model.isOnCycle(before, after) ? "cycle" : "plain"),
  };
}

/** What to draw for a subject: all of a small graph, or else the nodes that it is about and those near them. */
export function sceneOf(model: Model, answer: Answer, asked: Subject): Scene {
  const isWhole = model.count <= MOST_NODES && model.graphs.after.targets.length <= MOST_EDGES;
  const subject = asked.kind === "all" && !isWhole ? firstSubject(model, answer) : asked;
  const choice = chooseNodes(model, answer, subject);
  const tones = tonesOf(model, subject, choice);
  // Rising, so that the same nodes get the same layout whatever the subject.
  const nodes = isWhole
    ? Array.from({ length: model.count }, (_, node) => node)
    : [...new Set([...choice.core, ...choice.around])].sort((a, b) => a - b);
  const indexOf = new Map(nodes.map((node, index) => [node, index]));

  const edges: SceneEdge[] = [];
  const urgency = new Map<SceneEdge, number>();
  for (const [from, before] of nodes.entries()) {
    for (const after of model.neighbours(before, "after")) {
      const to = indexOf.get(after);
      if (to === undefined) continue;
      const [edge, own] = [model.edge(before, after), tones.edge(before, after)];
      const isFaulty = model.family?.fault(before, after) !== undefined;
      const tone = answer.cuts.has(edge) ? "cut" : answer.kept.has(edge) ? "kept" : isFaulty ? "faulty" : own;
      const isBack = answer.placeOf[before] >= answer.placeOf[after];
      const drawn = { edge, from, to, tone, isBack, line: model.file.lineOf(edge) } as const;
      const isOnPath = choice.paths.length > 0 && (own === "chain" || own === "cycle");
      urgency.set(drawn, isOnPath ? -1 : IMPORTANCE.indexOf(tone));
      edges.push(drawn);
    }
  }
  const byUrgency = edges.toSorted((a, b) => Number(urgency.get(a)) - Number(urgency.get(b)));
  const dropped = new Set(byUrgency.slice(MOST_EDGES));

  const hidden = (node: number, side: Side): number =>
    model.neighbours(node, side).reduce((count, other) => count + Number(!indexOf.has(other)), 0);
  return {
    subject,
    nodes: nodes.map((node) => ({
      ...model.item(node),
      tone: tones.node(node),
      hasMistake: model.family?.problems(node).some(({ kind }) => kind !== "cycle") ?? false,
      hidden: { before: hidden(node, "before"), after: hidden(node, "after") },
    })),
    edges: edges.filter((edge) => !dropped.has(edge)),
    focus: [...new Set(choice.core)].map((node) => indexOf.get(node) as number),
    leftOut: { items: model.count - nodes.length, edges: dropped.size },
  };
}
