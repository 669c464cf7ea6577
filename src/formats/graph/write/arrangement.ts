import type { GraphFile } from "../graph-file.js";

/** What every writer is given. */
export interface Arrangement {
  readonly file: GraphFile;
  /** The nodes to write. Whatever comes before one of them by an edge is among them. */
  readonly order: Int32Array;
  /** With layers: where each begins in `order`, and then its length. */
  readonly layerStarts?: Int32Array;
  /** With cycles: the group of each node. An edge inside a group lies on a cycle. */
  readonly groupOf?: Int32Array;
  /** Whether to show the file's labels. */
  readonly labelled: boolean;
}

export function* layersOf({ order, layerStarts }: Arrangement): Generator<Int32Array> {
  for (let layer = 1; layerStarts && layer < layerStarts.length; layer++) {
    yield order.subarray(layerStarts[layer - 1], layerStarts[layer]);
  }
}

/** Each node's index in `order`; −1 for those left out. */
export function placesOf({ file, order }: Arrangement): Int32Array {
  const placeOf = new Int32Array(file.names.count).fill(-1);
  for (let place = 0; place < order.length; place++) placeOf[order[place]] = place;
  return placeOf;
}
