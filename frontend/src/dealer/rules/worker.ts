/** Runs `hands/on_tablet.py`. The build gives both folders: see `rulesForTablets.ts`. */
declare const PYTHON_FOLDER: string;
declare const RULES_FOLDER: string;

export type Reply = { answer: string } | { error: string };

async function fetched(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

async function load(): Promise<(question: string) => string> {
  const { loadPyodide } = (await import(/* @vite-ignore */ `${PYTHON_FOLDER}pyodide.mjs`)) as typeof import("pyodide");
  const [python, msgspec, sources] = await Promise.all([
    loadPyodide({ indexURL: PYTHON_FOLDER }),
    fetched(`${PYTHON_FOLDER}msgspec.zip`).then((response) => response.arrayBuffer()),
    fetched(`${RULES_FOLDER}sources.json`).then((response) => response.json() as Promise<Record<string, string>>),
  ]);
  python.unpackArchive(msgspec, "zip");
  for (const [path, text] of Object.entries(sources)) {
    const file = `${python.FS.cwd()}/${path}`;
    python.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    python.FS.writeFile(file, text);
  }
  const rules = python.pyimport("hands.on_tablet");
  rules.learn_sentences();
  return rules.answer;
}

const loading = load();

onmessage = ({ data: question }: MessageEvent<string>) =>
  loading
    .then((answer): Reply => ({ answer: answer(question) }))
    .catch((error): Reply => ({ error: String(error) }))
    .then((reply) => postMessage(reply));
