import { useRef, useState } from "react";

import { request, type Schema } from "../api";
import { base64Of } from "../kit";

const MAX_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_FILES = 1000;

export interface ChosenFile {
  file: File;
  answers: Schema<"SheetAnswers">;
  reading?: Schema<"FileReading">;
  error?: string;
}

async function read(file: File, answers: ChosenFile["answers"]): Promise<ChosenFile> {
  try {
    const asked = { name: file.name.slice(-255), file: await base64Of(file, MAX_FILE_BYTES), answers };
    return { file, answers, reading: await request("POST", "/api/imports/readings/", asked) };
  } catch (refusal) {
    return { file, answers, error: (refusal as Error).message };
  }
}

/** The files that were chosen, each read by the server in turn. One that fails stops none of the others. */
export function useFiles() {
  const [files, setFiles] = useState<ChosenFile[]>([]);
  const [progress, setProgress] = useState<{ done: number; of: number } | null>(null);
  const latest = useRef(0);

  async function choose(chosen: File[]) {
    const turn = ++latest.current;
    const done: ChosenFile[] = [];
    setFiles([]);
    for (const file of chosen) {
      setProgress({ done: done.length, of: chosen.length });
      done.push(await read(file, {}));
      if (turn !== latest.current) return;
    }
    setProgress(null);
    setFiles(done);
  }

  async function readAgain(chosen: ChosenFile, answers: ChosenFile["answers"]) {
    const again = await read(chosen.file, answers);
    setFiles((files) => files.map((each) => (each.file === chosen.file ? again : each)));
  }

  return { files, progress, choose, readAgain };
}
