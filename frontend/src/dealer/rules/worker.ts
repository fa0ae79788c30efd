/** Runs `hands/on_tablet.py`. The build gives both folders: see `rulesForTablets.ts`. */
declare const PYTHON_FOLDER: string;
declare const RULES_FOLDER: string;

export type Question = { json: string; language: string; catalog: string | undefined };
export type Reply = { answer: string } | { error: string };

async function fetched(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

async function load({ language, catalog }: Question): Promise<(json: string) => string> {
  // Without its catalog the table still plays, in English.
  const translations =
    catalog &&
    fetched(catalog)
      .then((response) => response.text())
      .catch(() => "{}");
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
  if (translations) rules.learn_language(language, await translations);
  return (json) => rules.answer(json, language);
}

let loading: ReturnType<typeof load> | undefined;

onmessage = ({ data: question }: MessageEvent<Question>) =>
  (loading ??= load(question))
    .then((answer): Reply => ({ answer: answer(question.json) }))
    .catch((error): Reply => ({ error: String(error) }))
    .then((reply) => postMessage(reply));
