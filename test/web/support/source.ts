import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const SOURCE = path.join(__dirname, "../../../web/src");

/** The page's TypeScript files, by their paths within web/src. */
export const SOURCE_FILES = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((file) =>
  /\.tsx?$/.test(file),
);

export const readSource = (file: string) => readFileSync(path.join(SOURCE, file), "utf8");

/** The keys of every table of screens, such as "/draws/:id". The registry needs a browser, so its text is read. */
export function registeredScreens(): string[] {
  return SOURCE_FILES.flatMap((file) => [...readSource(file).matchAll(/"(\/[\w:/-]*)": /g)].map(([, shape]) => shape));
}
