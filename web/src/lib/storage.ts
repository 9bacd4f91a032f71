import { useState } from "preact/hooks";

// A browser may refuse storage. The page then works the same, and forgets on reload.
const thisVisit = new Map<string, string | undefined>();

export function recall(key: string): string | undefined {
  if (thisVisit.has(key)) return thisVisit.get(key);
  try {
    return localStorage.getItem(`fairdeck/${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`fairdeck/${key}`);
    else localStorage.setItem(`fairdeck/${key}`, value);
  } catch {
    thisVisit.set(key, value);
  }
}

/** Text that outlives the screen and a reload. The key must stay the same for as long as the component lives. */
export function useRemembered(key: string, initial: string): [string, (text: string) => void] {
  const [text, setText] = useState(() => recall(key) ?? initial);
  function change(next: string) {
    remember(key, next === initial ? undefined : next);
    setText(next);
  }
  return [text, change];
}
