import type { Schemas } from "../api";
import { Button, chips, Notice, Panel, Select } from "../kit";

type Answers = Schemas["ListAnswers"];
type Use = Schemas["ListColumn"]["use"];

const MOST_TOLD = 200;
const USES: Record<Use, string> = {
  name: "Whole name",
  first: "First name",
  middle: "Middle name",
  last: "Last name",
  league_id: "League ID",
  birth_date: "Birth date",
  email: "Email",
  phone: "Phone",
  address: "Address",
  tax_number: "Tax number",
  skip: "Leave out",
};
const ENCODINGS = {
  cp1252: "Windows, Western",
  "mac-roman": "Mac, Western",
  cp1250: "Windows, Central European",
  cp1251: "Windows, Cyrillic",
  cp850: "DOS, Western",
};
const DATE_ORDERS = { dmy: "Day first: 31/12/1990", mdy: "Month first: 12/31/1990" };

const optionsOf = <Key extends string>(labels: Record<Key, string>) =>
  Object.entries<string>(labels).map(([value, label]) => ({ value: value as Key, label }));

interface ListQuestionsProps {
  list: Schemas["PlayerList"];
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

export function ListQuestions({ list, answers, onAnswer }: ListQuestionsProps) {
  const { columns, sheets, problems } = list;
  const remarks = problems.filter((problem) => problem.weight !== "question");
  const giveUse = (place: number, use: Use) =>
    onAnswer({ ...answers, columns: columns.map((column) => column.use).with(place, use) });
  return (
    <Panel title="How the file is read">
      {problems
        .filter((problem) => problem.weight === "question")
        .map((question) => (
          <Notice key={question.message} tone="warn">
            {question.message}
          </Notice>
        ))}
      <div className="grid">
        {sheets.length > 1 && (
          <Select
            label="Sheet"
            value={list.sheet}
            options={sheets.map((value) => ({ value, label: value }))}
            onChange={(sheet) => onAnswer({ sheet })}
          />
        )}
        {list.encoding && (
          <Select
            label="Encoding"
            value={list.encoding}
            placeholder={list.encoding}
            options={optionsOf<string>(ENCODINGS)}
            onChange={(encoding) => onAnswer({ ...answers, encoding })}
          />
        )}
        {(answers.dates || problems.some((problem) => problem.code === "dates")) && (
          <Select
            label="Dates"
            value={answers.dates ?? null}
            options={optionsOf(DATE_ORDERS)}
            onChange={(dates) => onAnswer({ ...answers, dates })}
          />
        )}
        {columns.map(({ heading, sample, use }, place) => (
          <Select
            key={place}
            label={heading || `Column ${place + 1}`}
            hint={sample}
            value={use}
            options={optionsOf(USES)}
            onChange={(use) => giveUse(place, use)}
          />
        ))}
      </div>
      {remarks.length > 0 && (
        <ul className="list-problems small" aria-label="Remarks" tabIndex={0}>
          {remarks.slice(0, MOST_TOLD).map(({ message, code, line }) => (
            <li key={message}>
              {message}{" "}
              {code === "title" && (
                <Button size="small" onClick={() => onAnswer({ ...answers, first_line: line })}>
                  The players begin here
                </Button>
              )}
            </li>
          ))}
          {remarks.length > MOST_TOLD && <li>And {chips(remarks.length - MOST_TOLD)} more.</li>}
        </ul>
      )}
    </Panel>
  );
}
