import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** A long list, a part at a time. */
export function Batched<T>({
  items,
  size,
  children,
}: {
  items: readonly T[];
  size: number;
  children: (shown: T[]) => ComponentChildren;
}) {
  const [count, setCount] = useState(size);
  return (
    <>
      {children(items.slice(0, count))}
      {items.length > count && (
        <button onClick={() => setCount(count + size)}>Show more ({items.length - count} left)</button>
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
