import { useEffect, useState } from "preact/hooks";
import { MODES } from "../registry";
import { NotLoaded } from "../ui/lazy";
import { checkProofFiles } from "./chosen-proofs";

/** Fails only if a mode's code cannot be loaded. */
async function take(files: File[]): Promise<void> {
  for (const { loadFileTaker } of files.length === 1 ? MODES : []) {
    const taker = await loadFileTaker?.();
    // A file that cannot be read gets its message from the verifier.
    if (await taker?.takeFile(files[0]).catch(() => false)) return;
  }
  if (files.length > 0) checkProofFiles(files);
}

/** Takes files that are dropped anywhere on the page. */
export function FileDrop() {
  const [hovering, setHovering] = useState(false);
  const [hasFailed, setHasFailed] = useState(false);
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
      setHasFailed(false);
      take([...(dataTransfer?.files ?? [])]).catch(() => setHasFailed(true));
    });
    return () => stop.abort();
  }, []);
  if (hovering) return <div class="drop-veil">Drop proofs, or a deck list</div>;
  return hasFailed ? <NotLoaded what="The code that reads dropped files" /> : null;
}
