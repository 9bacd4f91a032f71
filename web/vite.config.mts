import { fileURLToPath } from "node:url";
import { defineConfig, normalizePath } from "vite";

const PACKAGE_SOURCE = normalizePath(fileURLToPath(new URL("../src/", import.meta.url)));

const bundling = {
  // tlock-js asks for Node's only where there is no window.
  external: ["crypto"],
  // The package's modules do nothing on import, so one name from an index file need not bring in all the others.
  treeshake: { moduleSideEffects: (id: string) => (id.startsWith(PACKAGE_SOURCE) ? false : undefined) },
};

export default defineConfig({
  // Relative paths let the page live in any folder of any static host.
  base: "./",
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      ...bundling,
      output: {
        // What the home page needs comes in two files. The libraries change seldom, so a browser keeps theirs.
        codeSplitting: {
          groups: [
            { name: "libraries", test: /node_modules/, tags: ["$initial"] },
            { name: "start", tags: ["$initial"] },
          ],
        },
      },
    },
  },
  worker: { format: "es", rolldownOptions: bundling },
});
