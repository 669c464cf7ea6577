import { useLayoutEffect, useState } from "preact/hooks";

/** Takes a file that is dropped anywhere on the page. Tells whether one is being dragged over it. */
export function useDrop(onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const listen = (type: "dragover" | "dragleave" | "drop", act: (event: DragEvent) => void): void => {
      const onEvent = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        // Or the browser would leave the page to show the file.
        event.preventDefault();
        act(event);
      };
      addEventListener(type, onEvent, { signal: listening.signal });
    };
    listen("dragover", () => setOver(true));
    listen("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
    listen("drop", ({ dataTransfer }) => {
      setOver(false);
      if (dataTransfer?.files[0]) onFile(dataTransfer.files[0]);
    });
    return () => listening.abort();
  }, []);
  return isOver;
}
