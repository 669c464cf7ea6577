import { type Remote, wrap } from "comlink";

export interface Started<Api> {
  readonly api: Remote<Api>;
  /** Ends the worker at once. Calls that it has not answered stay pending. */
  end(): void;
}

const addresses = new Map<string, string>();

/** Starts one of the page's workers. A page on disk can load no other file, so its code comes from memory. */
export function startWorker<Api>(name: keyof typeof WORKER_SCRIPTS): Started<Api> {
  const address =
    addresses.get(name) ?? URL.createObjectURL(new Blob([WORKER_SCRIPTS[name]], { type: "text/javascript" }));
  addresses.set(name, address);
  const worker = new Worker(address);
  worker.onerror = ({ message }) => Promise.reject(new Error(message ?? `the ${name} did not start`));
  return {
    api: wrap<Api>(worker),
    end() {
      worker.onerror = (event) => event.preventDefault();
      worker.terminate();
    },
  };
}
