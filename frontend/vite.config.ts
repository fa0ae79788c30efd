import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

import { translatable } from "./language/translatable.ts";
import { rulesForTablets } from "./rulesForTablets.ts";

export default defineConfig({
  plugins: [
    translatable(),
    react(),
    rulesForTablets(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/offline/worker",
      filename: "service-worker.ts",
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["index.html", "assets/**/*"],
        maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
        // As a plain file, the page would come without its Content-Security-Policy.
        modifyURLPrefix: { "index.html": "/" },
      },
    }),
  ],
  worker: { format: "es" },
  cacheDir: ".cache/vite",
  build: { outDir: "../room/screens", emptyOutDir: true, assetsDir: "assets", reportCompressedSize: false },
});
