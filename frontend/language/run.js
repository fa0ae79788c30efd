// Node.js 20 runs no TypeScript, so Vite does.
import { runnerImport } from "vite";

await runnerImport("./language/extract.ts");
