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
