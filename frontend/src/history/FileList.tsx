import { useState } from "react";

import { type Schema, send } from "../api";
import { summary } from "../director/setup/summary";
import { HouseSelect } from "../houses/HouseSelect";
import { lastHouse } from "../houses/lastHouse";
import { Badge, Button, DataTable, Form, FormDialog, Panel, Select, TextInput, toast } from "../kit";
import type { ChosenFile } from "./useFiles";

type Answers = ChosenFile["answers"];
type About = Schema<"FileQuestion">["about"];

const QUESTIONS: Record<About, { label: string; options?: Record<string, string> }> = {
  sheet: { label: "Sheet to read" },
  dates: { label: "Dates", options: { dmy: "Day first: 31/12/2024", mdy: "Month first: 12/31/2024" } },
  decimal: { label: "Decimal mark", options: { point: "A point: 1,500.5", comma: "A comma: 1.500,5" } },
  cells: { label: "The grid holds", options: { places: "Places", points: "Points" } },
  first_night: { label: "Day of the first night" },
};

interface FileListProps {
  files: ChosenFile[];
  onAnswer: (file: ChosenFile, answers: Answers) => Promise<void>;
}

const urgency = (each: ChosenFile) => (each.error ? 0 : each.reading?.question ? 1 : 2);

export function FileList({ files, onAnswer }: FileListProps) {
  const [template, setTemplate] = useState<Schema<"TournamentSetup"> | null>(null);
  return (
    <Panel title="Files">
      <DataTable
        label="Files"
        rows={files.toSorted((one, other) => urgency(one) - urgency(other))}
        pageSize={10}
        columns={[
          { header: "File", cell: (row) => <span className="wraps">{row.file.name}</span> },
          { header: "What it holds", cell: (row) => <Holds row={row} onAnswer={(given) => onAnswer(row, given)} /> },
          {
            header: "Template",
            hideHeader: true,
            numeric: true,
            cell: ({ file, reading }) =>
              reading?.template && (
                <Button
                  size="small"
                  aria-label={`Save as a template: ${file.name}`}
                  onClick={() => setTemplate(reading.template ?? null)}
                >
                  Save as a template
                </Button>
              ),
          },
        ]}
      />
      {template && <SaveTemplate setup={template} onClose={() => setTemplate(null)} />}
    </Panel>
  );
}

function Holds({ row, onAnswer }: { row: ChosenFile; onAnswer: (answers: Answers) => Promise<void> }) {
  const { reading, error, answers } = row;
  const nights = reading?.nights?.length ?? 0;
  return (
    <div className="stack tight wraps">
      <div className="row">
        {error && <Badge tone="bad">Not read</Badge>}
        {reading?.question && <Badge tone="warn">Needs an answer</Badge>}
        {nights > 0 && <Badge tone="good">{nights === 1 ? "One tournament" : `${nights} tournaments`}</Badge>}
        {reading && !nights && !reading.question && <Badge>No results</Badge>}
        {error ?? reading?.question?.message}
        {(error || Object.keys(answers).length > 0) && (
          <Button size="small" variant="quiet" onClick={() => void onAnswer({})}>
            {Object.keys(answers).length > 0 ? "Change my answers" : "Try again"}
          </Button>
        )}
      </div>
      {reading?.question && (
        <Question question={reading.question} onAnswer={(given) => onAnswer({ ...answers, ...given })} />
      )}
      {reading?.notes?.map((note) => (
        <span key={note} className="muted small">
          {note}
        </span>
      ))}
    </div>
  );
}

function Question({ question, onAnswer }: { question: Schema<"FileQuestion">; onAnswer: (given: Answers) => unknown }) {
  const [day, setDay] = useState("");
  const { label, options } = QUESTIONS[question.about];
  if (question.about === "first_night") {
    return (
      <Form submit="Use this day" onSubmit={() => onAnswer({ first_night: day })}>
        <TextInput label={label} type="date" required value={day} onChange={setDay} />
      </Form>
    );
  }
  const choices = options ? Object.entries(options) : (question.choices ?? []).map((name) => [name, name] as const);
  return (
    <Select
      label={label}
      value={null}
      onChange={(value: string) => onAnswer({ [question.about]: value })}
      options={choices.map(([value, label]) => ({ value, label }))}
    />
  );
}

function SaveTemplate({ setup, onClose }: { setup: Schema<"TournamentSetup">; onClose: () => void }) {
  const [name, setName] = useState(setup.name);
  const [house, setHouse] = useState(() => lastHouse() ?? "tda");
  return (
    <FormDialog
      title="Save as a template"
      submit="Save template"
      disabled={!name.trim()}
      onClose={onClose}
      onSubmit={async () => {
        await send({ type: "template.save", house, setup: { ...setup, name: name.trim() } });
        toast("The template is saved. You will find it under New tournament.");
      }}
    >
      <p>{summary(setup)}</p>
      <TextInput label="Name" maxLength={100} value={name} onChange={setName} />
      <HouseSelect value={house} onChange={setHouse} />
    </FormDialog>
  );
}
