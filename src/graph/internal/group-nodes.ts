/** Deals the nodes into `count` groups, none of which may stay empty, and keeps their order in each. */
export function groupNodes<Node>(nodes: readonly Node[], groupOf: Int32Array, count: number): Node[][] {
  const groups = new Array<Node[]>(count);
  nodes.forEach((node, index) => {
    // A literal has no spare room, which counts when most groups hold one node.
    if (groups[groupOf[index]]) groups[groupOf[index]].push(node);
    else groups[groupOf[index]] = [node];
  });
  return groups;
}
