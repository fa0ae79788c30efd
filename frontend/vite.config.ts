import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  cacheDir: ".cache/vite",
  build: { outDir: "../room/screens", emptyOutDir: true, assetsDir: "assets", reportCompressedSize: false },
});
