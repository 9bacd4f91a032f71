import path from "node:path";

/** A file or folder that the build leaves in dist, whether this code runs from src or from dist/src. */
export function builtPath(...parts: string[]): string {
  const root = path.join(__dirname, "..", "..", "..");
  return path.join(root, __filename.endsWith(".ts") ? "dist" : "", ...parts);
}
