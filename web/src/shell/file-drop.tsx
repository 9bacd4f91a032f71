import { useEffect, useState } from "preact/hooks";
import { MODES } from "../registry";
import { checkProofFiles } from "./proof-files";

async function take(files: File[]): Promise<void> {
  for (const { takeFile } of files.length === 1 ? MODES : []) {
    // A file that cannot be read gets its message from the verifier.
    if (await takeFile?.(files[0]).catch(() => false)) return;
  }
  if (files.length > 0) checkProofFiles(files);
}

/** Takes files that are dropped anywhere on the page. */
export function FileDrop() {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const onFileDrag = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle(event);
      };
      addEventListener(type, listener, { signal: stop.signal });
    };
    onFileDrag("dragover", () => setHovering(true));
    onFileDrag("dragleave", ({ relatedTarget }) => setHovering(relatedTarget !== null));
    onFileDrag("drop", ({ dataTransfer }) => {
      setHovering(false);
      void take([...(dataTransfer?.files ?? [])]);
    });
    return () => stop.abort();
  }, []);
  return hovering ? <div class="drop-veil">Drop proofs, or a deck list</div> : null;
}
