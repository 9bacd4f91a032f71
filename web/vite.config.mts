import { defineConfig } from "vite";

export default defineConfig({
  // Relative paths let the page live in any folder of any static host.
  base: "./",
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    // The libraries and the contracts' bindings change seldom, so a browser keeps them from one release to the next.
    // Those that are imported on first use, as the timelock's are, stay out of those files.
    rolldownOptions: {
      // tlock-js asks for Node's only where there is no window.
      external: ["crypto"],
      output: {
        codeSplitting: {
          groups: [
            { name: "libraries", test: /node_modules/, tags: ["$initial"] },
            { name: "contracts", test: /sdk[\\/]generated/, tags: ["$initial"] },
          ],
        },
      },
    },
  },
  worker: { format: "es", rolldownOptions: { external: ["crypto"] } },
});
