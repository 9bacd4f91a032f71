import type { ComponentChildren } from "preact";
import { useVisitState } from "../lib/route";

interface BatchedProps<T> {
  /** Tells the lists of one screen apart. */
  name: string;
  items: readonly T[];
  size: number;
  children: (shown: T[]) => ComponentChildren;
}

/** A long list, a part at a time. Back shows as much of it as was shown. */
export function Batched<T>({ name, items, size, children }: BatchedProps<T>) {
  const [shown, setShown] = useVisitState(`shown/${name}`, String(size));
  const count = Number(shown);
  return (
    <>
      {children(items.slice(0, count))}
      {items.length > count && (
        <button onClick={() => setShown(String(count + size))}>Show more ({items.length - count} left)</button>
      )}
    </>
  );
}

interface PagerProps {
  /** From 0, which holds the newest. */
  page: number;
  pages: number;
  onPage(page: number): void;
}

export function Pager({ page, pages, onPage }: PagerProps) {
  if (pages <= 1) return null;
  const turn = (text: string, target: number) => {
    const exists = target >= 0 && target < pages;
    return (
      <button aria-disabled={!exists} onClick={() => exists && onPage(target)}>
        {text}
      </button>
    );
  };
  return (
    <div class="row">
      {turn("Newer", page - 1)}
      <span class="note">
        {page + 1} of {pages}
      </span>
      {turn("Older", page + 1)}
    </div>
  );
}
