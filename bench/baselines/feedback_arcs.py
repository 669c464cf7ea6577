"""feedback_arcs.py <method> <file of pairs>: prints the number of edges that igraph cuts."""
import sys

import igraph

method, path = sys.argv[1:]
graph = igraph.Graph.Read_Ncol(path, names=False, weights=False, directed=True)
print(len(graph.feedback_arc_set(method=method)))
