/** The path and type of each value in some JSON, such as `draws[].id number`. */
export function fieldsOf(value: unknown, path = ""): string[] {
  if (value === null || typeof value !== "object") return [`${path} ${value === null ? "null" : typeof value}`];
  if (Array.isArray(value)) return [`${path} array`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, path === "" ? key : `${path}.${key}`));
}
