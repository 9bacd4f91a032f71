import { defineConfig } from "vite";

export default defineConfig({
  // Relative paths let the page live in any folder of any static host.
  base: "./",
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    // The libraries change seldom, so a browser keeps them from one release to the next.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "libraries", test: /node_modules/ }] } } },
  },
  worker: { format: "es" },
});
