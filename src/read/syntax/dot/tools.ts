// The tools whose arrows point from an item to what it needs, against the order.
import type { GraphFile } from "../../../model/graph-file.js";
import { checkArrows, DEPENDENCY_FILE } from "../../common/ask-direction.js";
import type { ReadOptions } from "../../common/options.js";

/** From 1.7 on Terraform writes bare addresses, such as `module.net.aws_vpc.main`, from right to left. */
const TERRAFORM_ADDRESS = /^(?:(?:module|data|ephemeral)\.[\w-]+|[a-z\d]+_[\w-]+)[.[]/;
const CMAKE_LEGEND = /\bsubgraph clusterLegend \{[^{}]{0,200}legendNode0[^{}]{0,2000}\}/;

/** What a tool's text holds, and what all its ids are like. Ids alone prove nothing: `sort --to dot` keeps them. */
const TOOLS: readonly (readonly [name: string, text: RegExp, id?: RegExp])[] = [
  // CMake repeats each edge in a comment with the names of the targets.
  ["cmake", /" -> "[\w.-]{1,99}\d"[^\n/]{0,40}\/\/ \S{1,200} -> /, /\d$/],
  ["cmake", CMAKE_LEGEND, /\d$/],
  // Terraform and Turborepo draw with the same library. Turborepo's nodes are tasks, such as `web#build`.
  ["turborepo", /^[^>]{0,200}\bcompound ?= ?"?true[\s\S]*"\[root\] (___ROOT___"|[^\s"]*#)/, /^\[root\] /],
  ["terraform", /\bcompound ?= ?"?true/, /^\[root\] /],
  ["terraform", /^\s*digraph G \{\s+rankdir = "RL";/, TERRAFORM_ADDRESS],
  ["bazel", /^\s*digraph mygraph \{/, /^(@[^/]*)?\/\//],
  ["maven", /^\s*digraph "[\w.-]+(:[\w.-]+){3,4}" \{/, /:.*:.*:/],
  ["sbt", /^\s*digraph "dependency-graph" \{\s+graph\[rankdir="LR"/, /:.*:/],
  ["godepgraph", /^\s*digraph godep \{.*"paleturquoise"/s],
  ["stack", /^\s*strict digraph deps \{\s+"[\w-]+" \[style=dashed\];/],
  ["dependency-cruiser", /^\s*(strict )?digraph "dependency-cruiser output"/],
  ["madge", /^\s*digraph G \{\s+graph \[bb=[^\]]*\];\s+node \[color="#c6c5fe"/],
];

/** A graph drawn upwards, unless that is commented out, or an arrow with a label such as "depends on". */
const SIGNS_OF_NEEDS =
  /\b(?<!(\/\/|#) ?)rankdir ?= ?"?BT|->[^\n;]{0,200}\blabel ?= ?"?(depend|require|need|import|use)s/i;

/** CMake draws a key to its shapes as nodes and edges. The lines keep their numbers. */
export function withoutLegend(text: string): string {
  return text.replace(CMAKE_LEGEND, (legend) => legend.replace(/[^\r\n]/g, ""));
}

/** Turns the arrows of a known tool round, and asks about others that may point at what is needed. */
export function orient(file: GraphFile, text: string, graphName: string, options: ReadOptions): void {
  const ids = Array.from({ length: Math.min(file.names.count, 1000) }, (_, node) => file.names.text(node));
  const allAre = (pattern = /^/): boolean => ids.length > 0 && ids.every((id) => pattern.test(id));
  const dialect = TOOLS.find(([, mark, id]) => allAre(id) && mark.test(text))?.[0];
  file.layout = { format: "dot", ...(dialect && { dialect }), direction: "forward" };
  // Terraform's graph keeps this much after `tred`.
  const isLikeTerraform = allAre(TERRAFORM_ADDRESS) && /\brankdir ?= ?"?RL/.test(text);
  const hasSign = DEPENDENCY_FILE.test(graphName) || SIGNS_OF_NEEDS.test(text.slice(0, 100_000));
  if (dialect) file.flip();
  else checkArrows(file, options, isLikeTerraform || hasSign);
}
