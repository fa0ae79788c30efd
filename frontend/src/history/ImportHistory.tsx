import { useState } from "react";

import { type Schema, useView } from "../api";
import { Field, LinkButton, Loading, Notice, Page, Panel } from "../kit";
import { FileList } from "./FileList";
import { Imports } from "./Imports";
import { Preview } from "./Preview";
import { MAX_FILES, useFiles } from "./useFiles";

export default function ImportHistory() {
  const { files, progress, choose, readAgain } = useFiles();
  const [problem, setProblem] = useState<string | null>(null);
  const [done, setDone] = useState<Schema<"ImportDone"> | null>(null);

  function take(input: HTMLInputElement, wanted: RegExp) {
    const chosen = [...(input.files ?? [])].filter((file) => wanted.test(file.name));
    // Choosing the same files again, once they are mended, must count as a change.
    input.value = "";
    setDone(null);
    if (chosen.length > MAX_FILES) return setProblem("One import takes at most 1,000 files. Choose them in parts.");
    setProblem(chosen.length ? null : "There is no .tdt file in that folder.");
    void choose(chosen.sort((one, other) => one.name.localeCompare(other.name)));
  }

  return (
    <Page
      title="Import past tournaments"
      subtitle="Nothing is added until you have seen the preview."
      back={{ href: "/leagues", label: "Leagues" }}
    >
      <Panel>
        <div className="grid">
          <Field label="Files" hint="From The Tournament Director (.tdt), or a spreadsheet of results.">
            {(control) => (
              <input
                {...control}
                type="file"
                multiple
                accept=".tdt,.csv,.tsv,.txt,.xlsx,.xls,.ods"
                onChange={(event) => take(event.target, /./)}
              />
            )}
          </Field>
          <Field label="Or a folder" hint="Every .tdt file in it, and in its folders.">
            {(control) => (
              <input
                {...control}
                {...{ webkitdirectory: "" }}
                type="file"
                onChange={(event) => take(event.target, /\.tdt$/i)}
              />
            )}
          </Field>
        </div>
        {problem && <Notice tone="bad">{problem}</Notice>}
      </Panel>
      {progress && <Loading label={`Reading file ${progress.done + 1} of ${progress.of}…`} />}
      {done && <Done plan={done.plan} />}
      {files.length > 0 && <FileList files={files} onAnswer={readAgain} />}
      {!done && files.some((each) => each.reading?.nights?.length) && <Preview files={files} onImported={setDone} />}
      <Imports />
    </Page>
  );
}

function Done({ plan }: { plan: Schema<"ImportPlan"> }) {
  const imported = plan.nights.filter((row) => row.fate === "new" || row.fate === "replaces");
  const names = new Set(imported.map((row) => row.night.league_name?.toLowerCase()));
  const leagues = useView("leagues", {}).data?.filter((league) => names.has(league.name.toLowerCase())) ?? [];
  return (
    <Panel title="Imported">
      <Notice tone="good">
        {imported.length === 0
          ? "Nothing more was imported. These tournaments are already here."
          : imported.length === 1
            ? "One tournament was imported."
            : `${imported.length} tournaments were imported.`}
      </Notice>
      {plan.nights.map(
        (row) =>
          row.problem && (
            <Notice key={row.number} tone="warn">
              {`${row.night.name} was not imported.`} {row.problem}
            </Notice>
          ),
      )}
      <div className="row">
        {leagues.map((league) => (
          <LinkButton key={league.league} icon="trophy" href={`/leagues/${league.league}`}>
            {`Standings of ${league.name}`}
          </LinkButton>
        ))}
      </div>
    </Panel>
  );
}
