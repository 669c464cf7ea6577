import { countedKinds } from "../../../analysis/kinds/with-kinds.js";
import { uncheckedColumns } from "../../../analysis/pedigree/lint-pedigree.js";
import { EDGE_KINDS, type KindChoice } from "../../../model/edge-kind.js";
import type { GraphFile } from "../../../model/graph-file.js";
import { canMend } from "../../../write/mended.js";
import type { Model } from "./model.js";
import type { Overview } from "./types.js";

function kindsIn({ whole }: GraphFile, choice: KindChoice | undefined): Overview["kinds"] {
  if (!whole.hasKinds) return [];
  const present = new Set(Array.from(whole.from.view(), (_, edge) => whole.kindOf(edge)));
  const counted = countedKinds(choice);
  return EDGE_KINDS.filter((kind) => present.has(kind)).map((kind) => ({
    kind,
    counts: counted.includes(kind),
  }));
}

export function overviewOf(model: Model, choice: KindChoice | undefined): Overview {
  const { file, family } = model;
  const { rows } = file;
  return {
    layout: file.layout,
    notes: [...file.notes, ...(family?.findings.notes ?? [])],
    kinds: kindsIn(file, choice),
    isFamily: family !== undefined,
    cutsPlaces: file.families !== undefined,
    items: model.count,
    edges: model.graphs.after.targets.length,
    groups: model.cyclic.groups.length,
    mistakes: family?.findings.problems.length ?? 0,
    unchecked: uncheckedColumns(file),
    lacks: {
      table: rows ? (rows.areNumbered ? "rows-are-numbered" : undefined) : "not-a-table",
      mended: canMend(file) ? undefined : "cannot-mend",
    },
  };
}
