import fc from "fast-check";

type Tree = Record<string | number, unknown>;
export type Path = (string | number)[];

/** A copy of a JSON value with one field changed, or left out if `value` is undefined. */
export function edited<T>(original: T, path: Path, value: unknown): T {
  const copy = structuredClone(original);
  const parent = path.slice(0, -1).reduce((tree, step) => tree[step] as Tree, copy as Tree);
  parent[path[path.length - 1]] = value;
  return JSON.parse(JSON.stringify(copy)) as T;
}

function pathsOf(value: unknown): Path[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => [[key], ...pathsOf(item).map((path) => [key, ...path])]);
}

/** The value with any one field, at any depth, replaced by anything. */
export function damaged(original: unknown): fc.Arbitrary<unknown> {
  const anything = fc.oneof(fc.integer({ min: -2, max: 600 }), fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined));
  const paths = pathsOf(original);
  return fc.tuple(fc.nat(paths.length - 1), anything).map(([index, value]) => edited(original, paths[index], value));
}
