/** Puts Pyodide, msgspec and the room's own Python rules among the built assets, for `src/dealer/rules/worker.ts`. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import type { Plugin } from "vite";

const ROOT = join(import.meta.dirname, "..");
const PYODIDE = join(import.meta.dirname, "node_modules/pyodide");
const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const CACHE = join(import.meta.dirname, ".cache");
const WHEELS = join(CACHE, "wheels");
const PACKAGES = ["room", "hands", "tournaments"];
const PACKED = /\/rules\/.*\.py$|\/messages\.toml$|^hands\/on_tablet\.py$/;

const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const digest = (...contents: (Buffer | string)[]) =>
  contents.reduce((sum, content) => sum.update(content), createHash("sha256")).digest("hex");

/** Fetched once, by pip, which checks it against the hash in `tablet-requirements.txt`. */
function msgspecWheel(): Buffer {
  const requirements = join(import.meta.dirname, "tablet-requirements.txt");
  const fetched = () =>
    (existsSync(WHEELS) ? readdirSync(WHEELS) : [])
      .map((name) => readFileSync(join(WHEELS, name)))
      .find((wheel) => read(requirements).includes(digest(wheel)));
  if (!fetched()) {
    const { abi_version, python } = JSON.parse(read(PYODIDE, "pyodide-lock.json")).info;
    const interpreter = [process.env.CARDSPEAK_PYTHON, join(ROOT, ".venv/bin/python")].find(
      (it) => it && existsSync(it),
    );
    const target = ["--platform", `pyemscripten_${abi_version}_wasm32`, "--python-version", python];
    const download = ["-m", "pip", "download", "-q", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"];
    execFileSync(interpreter ?? "python3", [...download, ...target, "-r", requirements, "-d", WHEELS], {
      stdio: "inherit",
    });
  }
  return fetched()!;
}

async function standardLibrary(): Promise<Buffer> {
  const script = read(import.meta.dirname, "compile_stdlib.py");
  const made = join(CACHE, `stdlib-${digest(script, read(PYODIDE, "package.json"))}.zip`);
  if (!existsSync(made)) {
    const python = await loadPyodide({ indexURL: PYODIDE });
    python.runPython(script);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(made, python.FS.readFile("compiled.zip"));
  }
  return readFileSync(made);
}

function sources(): string {
  const paths = PACKAGES.flatMap((name) =>
    readdirSync(join(ROOT, name), { recursive: true }).map((path) => `${name}/${path}`.replaceAll("\\", "/")),
  );
  const packed = paths.filter((path) => PACKED.test(path)).sort();
  return JSON.stringify(Object.fromEntries(packed.map((path) => [path, read(ROOT, path)])));
}

function folderFor(kind: string, files: Record<string, Buffer | string>): [string, typeof files] {
  return [`assets/${kind}-${digest(...Object.values(files)).slice(0, 10)}/`, files];
}

export function rulesForTablets(): Plugin {
  let folders: ReturnType<typeof folderFor>[] = [];
  return {
    name: "rules-for-tablets",
    apply: "build",
    async config() {
      const runtime = Object.fromEntries(PYODIDE_FILES.map((name) => [name, readFileSync(join(PYODIDE, name))]));
      // Apart, so that a release which changes only the rules costs each tablet a small download.
      folders = [
        folderFor("python", {
          ...runtime,
          "python_stdlib.zip": await standardLibrary(),
          "msgspec.zip": msgspecWheel(),
        }),
        folderFor("rules", { "sources.json": sources() }),
      ];
      const [PYTHON_FOLDER, RULES_FOLDER] = folders.map(([folder]) => JSON.stringify(`/${folder}`));
      return { define: { PYTHON_FOLDER, RULES_FOLDER } };
    },
    generateBundle() {
      for (const [folder, files] of folders) {
        for (const [name, source] of Object.entries(files))
          this.emitFile({ type: "asset", fileName: folder + name, source });
      }
    },
  };
}
