import { useEffect, useState } from "preact/hooks";
import { navigate } from "../lib/route";

let chosen: File | undefined;
const listeners = new Set<(file: File) => void>();

export function checkProofFile(file: File): void {
  chosen = file;
  for (const listener of listeners) listener(file);
  navigate("verify");
}

/** The proof file that was last dropped or chosen. */
export function useProofFile(): File | undefined {
  const [file, setFile] = useState(chosen);
  useEffect(() => {
    setFile(chosen);
    listeners.add(setFile);
    return () => void listeners.delete(setFile);
  }, []);
  return file;
}

/** Takes a file that is dropped anywhere on the page. */
export function ProofDrop() {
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
      const [file] = dataTransfer?.files ?? [];
      if (file) checkProofFile(file);
    });
    return () => stop.abort();
  }, []);
  return hovering ? <div class="drop-veil">Drop a proof to check it</div> : null;
}
