import { fileURLToPath } from "node:url";
import { defineConfig, normalizePath } from "vite";

const pathOf = (relative: string) => normalizePath(fileURLToPath(new URL(relative, import.meta.url)));
const PACKAGE_SOURCE = pathOf("../src/");

const bundling = {
  // tlock-js asks for Node's only where there is no window.
  external: ["crypto"],
  // The package's modules do nothing on import, so one name from an index file need not bring in all the others.
  treeshake: { moduleSideEffects: (id: string) => (id.startsWith(PACKAGE_SOURCE) ? false : undefined) },
};

export default defineConfig({
  // Relative paths let the page live in any folder of any static host.
  base: "./",
  resolve: {
    alias: { "@adraffy/ens-normalize": pathOf("src/lib/no-ens.ts"), "csv-parse/sync": "csv-parse/browser/esm/sync" },
  },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      ...bundling,
      // The home page's libraries change seldom, so a browser keeps their file from one release to the next.
      output: {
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
