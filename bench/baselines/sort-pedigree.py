"""Prints the ids of a pedigree in CSV, parents first, with Python's standard library."""

import csv
import graphlib
import sys

sorter = graphlib.TopologicalSorter()
with open(sys.argv[1], newline="") as file:
    rows = csv.reader(file)
    next(rows)
    for animal, sire, dam, *_ in rows:
        sorter.add(animal, *(parent for parent in (sire, dam) if parent != "0"))
sys.stdout.write("".join(f"{animal}\n" for animal in sorter.static_order()))
