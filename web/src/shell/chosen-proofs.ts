import { navigate } from "../lib/route";
import { randomId } from "../lib/storage";
import { createStore } from "../lib/store";

/** The files that were last dropped or chosen. */
export const chosenProofs = createStore<{ id: string; files: File[] } | undefined>(undefined);

export function checkProofFiles(files: File[]): void {
  chosenProofs.set({ id: randomId(), files });
  navigate("verify");
}
