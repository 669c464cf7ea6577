import type { Highs, InitOptions } from "highs";

/** The bytes of `highs.wasm`, or a function that is asked for them only if the solver is needed. */
export type SolverWasm = BufferSource | (() => Promise<BufferSource>);

let loaded: Promise<Highs> | undefined;

/** Loads HiGHS once. A load that failed is tried again by the next call. */
export function loadSolver(wasm: SolverWasm | undefined): Promise<Highs> {
  loaded ??= load(wasm).catch((error) => {
    loaded = undefined;
    throw error;
  });
  return loaded;
}

async function load(wasm: SolverWasm | undefined): Promise<Highs> {
  // The package's types describe CommonJS, though what `import` gets is an ES module.
  const { default: start } = (await import("highs")) as unknown as {
    default(options: InitOptions): Promise<Highs>;
  };
  if (!wasm) return start({});
  // The loader ignores the `wasmBinary` that it documents, but has Emscripten's hook.
  const module = await WebAssembly.compile(typeof wasm === "function" ? await wasm() : wasm);
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void => {
      WebAssembly.instantiate(module, imports).then(done, reject);
    };
    start({ instantiateWasm } as InitOptions).then(resolve, reject);
  });
}
