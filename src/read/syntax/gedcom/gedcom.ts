import { IntList } from "../../../base/int-list.js";
import { GraphFile } from "../../../model/graph-file.js";
import { Pedigree, Role } from "../../../model/pedigree.js";
import { FaultTally } from "../../../model/tally.js";
import { FaultError } from "../../../text/fault.js";
import { checkLimit } from "../../common/limit.js";
import type { FileOptions } from "../../common/options.js";
import { forEachEntry } from "./entries.js";
import { CHILD_OF_BOTH, type Member, NOT_BY_BIRTH, Tie } from "./families.js";
import { GEDCOM_FAULTS, type GedcomFault } from "./faults.js";
import { Records } from "./records.js";

const MAX_EDGES = 10_000_000;

function roleOf(parent: Member, child: Member): Role {
  const isHusband = (parent.ties & Tie.husband) !== 0;
  const isWife = (parent.ties & Tie.wife) !== 0;
  const notBorn = isHusband ? Tie.notBornToHusband : isWife ? Tie.notBornToWife : NOT_BY_BIRTH;
  if (child.ties & notBorn) return Role.guardian;
  return isHusband ? Role.father : isWife ? Role.mother : Role.parent;
}

/** A member without a record, as in a branch cut from a larger tree, is an item too. */
function addEdges(records: Records, file: GraphFile, disproven: FaultTally<GedcomFault>): void {
  const { families, familyIds, people } = records;
  const familyOf = new IntList();
  for (const { family, parents, children } of families.all(familyIds.names.count)) {
    const total = file.from.length + parents.length * children.length;
    checkLimit(total, MAX_EDGES, "gedcom-links", children[0]?.line);
    for (const child of children) {
      if (child.ties & Tie.disproven && !(child.ties & (Tie.child | Tie.adoptedInto))) {
        disproven.add(people.names.text(child.person), child.line);
        continue;
      }
      for (const parent of parents) {
        const role = roleOf(parent, child);
        // An adoption by one partner says nothing of the other.
        if (!(child.ties & CHILD_OF_BOTH) && role !== Role.guardian) continue;
        const [before, after] = [records.nodeOf(parent.person), records.nodeOf(child.person)];
        file.addEdge(before, after, child.line);
        familyOf.push(family);
        file.pedigree?.addLink(before, after, role, parent.line);
        if (role === Role.father && parent.ties & Tie.wife) {
          file.pedigree?.addLink(before, after, Role.mother, parent.line);
        }
      }
    }
  }
  file.families = {
    familyOf: familyOf.view(),
    idOf: (family) => familyIds.names.text(family),
    linesOf: (family, node, as) =>
      families.linesOf(family, people.names.find(file.names.text(node)) as number, as),
  };
}

/** Reads a family tree of any version up to 7, parents first. Ids lose their @ signs. */
export function readGedcom(text: string, options: FileOptions = {}): GraphFile {
  const file = new GraphFile();
  if (options.pedigree) file.pedigree = new Pedigree();
  const records = new Records(file, options.lint);
  forEachEntry(text, (entry) => records.add(entry));
  records.endRecord();
  if (!records.isClosed)
    throw new FaultError(GEDCOM_FAULTS, { kind: records.record ? "gedcom-no-trailer" : "gedcom-no-head" });

  const recorded = file.names.count;
  const disproven = new FaultTally(GEDCOM_FAULTS, "gedcom-disproven");
  addEdges(records, file, disproven);
  for (let node = recorded; node < file.names.count; node++) file.rowless.push(node);

  const noPerson = new FaultTally(GEDCOM_FAULTS, "gedcom-no-person");
  const noFamily = new FaultTally(GEDCOM_FAULTS, "gedcom-no-family");
  records.people.countMissing(noPerson);
  records.familyIds.countMissing(noFamily);
  file.notes.push(...[records.unnamed, disproven, noPerson, noFamily].flatMap((tally) => tally.notes()));
  const isVersion7 = Number.parseInt(records.version, 10) >= 7;
  file.layout = { format: "gedcom", ...(isVersion7 && { dialect: "gedcom-7" }), direction: "forward" };
  return file;
}
