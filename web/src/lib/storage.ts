import { useEffect, useState } from "preact/hooks";
import type { z } from "zod";

const PREFIX = "fairdeck/";

/** A browser may refuse storage. The page then works the same, and forgets on reload. */
class TextStorage {
  private readonly unsaved = new Map<string, string | undefined>();

  constructor(private readonly open: () => Storage) {}

  get(key: string): string | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    try {
      return this.open().getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Undefined removes the key. It gives false if the value will not outlive the page. */
  set(key: string, value: string | undefined): boolean {
    try {
      if (value === undefined) this.open().removeItem(PREFIX + key);
      else this.open().setItem(PREFIX + key, value);
      this.unsaved.delete(key);
      return true;
    } catch {
      this.unsaved.set(key, value);
      return false;
    }
  }

  /** Undefined also for a value of another shape. */
  getJson<T>(key: string, schema: z.ZodType<T>): T | undefined {
    try {
      return schema.parse(JSON.parse(this.get(key) ?? ""));
    } catch {
      return undefined;
    }
  }

  keys(start: string): string[] {
    let saved: string[];
    try {
      saved = Object.keys(this.open()).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    } catch {
      saved = [];
    }
    const all = new Set([...saved, ...this.unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(start) && this.get(key) !== undefined).sort();
  }
}

/** Shared by all tabs, and kept for good. */
export const browserStorage = new TextStorage(() => localStorage);
/** One tab's own. It outlives a reload. */
export const tabStorage = new TextStorage(() => sessionStorage);

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** Draws the component again when another tab stores something, or when the result is called. */
export function useStorageChanges(): () => void {
  const [, setChanges] = useState(0);
  const redraw = () => setChanges((count) => count + 1);
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  return redraw;
}

/** Text that outlives the screen and a reload. The key must stay the same for as long as the component lives. */
export function useRemembered(
  key: string,
  initial: string,
  storage = browserStorage,
): [string, (text: string) => void] {
  const [text, setText] = useState(() => storage.get(key) ?? initial);
  function change(next: string) {
    storage.set(key, next === initial ? undefined : next);
    setText(next);
  }
  return [text, change];
}
