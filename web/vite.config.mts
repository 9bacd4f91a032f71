import { defineConfig } from "vite";

export default defineConfig({
  // Relative paths let the page live in any folder of any static host.
  base: "./",
  build: { outDir: "../dist/web", emptyOutDir: true, chunkSizeWarningLimit: 1000 },
  worker: { format: "es" },
});
