import { useState } from "preact/hooks";
import { randomId, tabStorage, useRemembered } from "./storage";
import { createStore } from "./store";

/** One entry of the tab's history. Back and reload come to the same entry, and a link makes a new one. */
export interface Visit {
  id: string;
  /** The parts of the address after `#/`. */
  route: string[];
}

export function href(...parts: (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function navigate(...parts: (string | number)[]): void {
  location.hash = href(...parts);
}

function currentRoute(): string[] {
  const parts = location.hash.split("/").slice(1).filter(Boolean);
  try {
    return parts.map(decodeURIComponent);
  } catch {
    return parts;
  }
}

const INVITATION = "invitation";

/** The invitation link that this tab was last opened with. */
export const openedInvitation = () => tabStorage.get(INVITATION);

/** Takes an invitation's key out of the address at once, so that neither Back nor a copied address has it. */
function hideInvitation(): void {
  if (!/^#\/invite\/./i.test(location.hash)) return;
  tabStorage.set(INVITATION, location.hash);
  history.replaceState(null, "", href("invite"));
}

function currentVisit(): Visit {
  hideInvitation();
  if (typeof history.state !== "string") history.replaceState(randomId(), "");
  return { id: history.state as string, route: currentRoute() };
}

export const visit = createStore(currentVisit());
addEventListener("hashchange", () => visit.set(currentVisit()));

/** Text that Back and reload bring back, such as a list's order. A link to the same screen starts afresh. */
export function useVisitState(name: string, initial: string): [string, (text: string) => void] {
  const [key] = useState(() => `visit/${visit.get().id}/${name}`);
  return useRemembered(key, initial, tabStorage);
}
