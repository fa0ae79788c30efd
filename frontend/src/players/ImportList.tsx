import { useRef, useState } from "react";

import { request, type Schemas } from "../api";
import {
  AmountInput,
  Badge,
  base64Of,
  Checkbox,
  counted,
  DataTable,
  ErrorNotice,
  FileInput,
  Form,
  Loading,
  Panel,
} from "../kit";
import { ListQuestions } from "./ListQuestions";
import type { PickedPlayer } from "./playerDialogs";
import "./players.css";

const MAX_FILE_BYTES = 5 * 1024 * 1024;

type Answers = Schemas["ListAnswers"];
interface Reading {
  file: string;
  answers: Answers;
  list: Schemas["PlayerList"];
}

interface ImportListProps {
  /** Also hands over those on the list who are already in the room, as a desk that enters them all wants. */
  withKnown?: boolean;
  onImported: (players: PickedPlayer[], updated: number) => unknown;
}

export function ImportList(props: ImportListProps) {
  const [reading, setReading] = useState<Reading | null>(null);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const [fileName, setFileName] = useState("");
  const latest = useRef(0);

  async function read(content: string | Promise<string>, answers: Answers) {
    const turn = ++latest.current;
    setBusy(true);
    setError(null);
    try {
      const file = await content;
      const list = await request<Schemas["PlayerList"]>("POST", "/api/players/list-previews/", { file, answers });
      if (turn === latest.current) setReading({ file, answers, list });
    } catch (refusal) {
      if (turn === latest.current) setError(refusal as Error);
    }
    if (turn === latest.current) setBusy(false);
  }

  return (
    <>
      <Panel>
        <FileInput
          label="CSV or spreadsheet file"
          hint="Names in one column or two. League IDs, birth dates and contact details come too."
          accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
          onChange={(file) => {
            setReading(null);
            setFileName(file.name.trim().slice(0, 100));
            void read(base64Of(file, MAX_FILE_BYTES), {});
          }}
        />
        <ErrorNotice error={error} />
      </Panel>
      {busy && !reading && <Loading label="Reading the list…" />}
      {reading && <ListQuestions {...reading} onAnswer={(answers) => read(reading.file, answers)} />}
      {reading && reading.list.players.length > 0 && (
        <Preview key={JSON.stringify(reading.answers)} {...reading} {...props} busy={busy} fileName={fileName} />
      )}
    </>
  );
}

const changesOf = ({ updates = [], name_on_file }: Schemas["ListedPlayer"]) =>
  updates
    .map((field) => (field === "name" ? `name (was ${name_on_file})` : field.replace("_id", " ID").replace("_", " ")))
    .join(", ");

function Preview({
  file,
  answers,
  list,
  busy,
  fileName,
  withKnown,
  onImported,
}: Reading & ImportListProps & { busy: boolean; fileName: string }) {
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [idSeenAge, setIdSeenAge] = useState<number | null>(null);
  const ticked = (player: Schemas["ListedPlayer"]) => ticks[player.line] ?? !player.duplicate;
  const fresh = list.players.filter(ticked);
  const known = new Map(
    list.players.flatMap((one) => (withKnown && one.on_file && !ticked(one) ? [[one.on_file, one]] : [])),
  );
  const [updating, setUpdating] = useState(false);
  const outdated = list.players.filter((player) => player.updates?.length && !ticked(player));
  const updates = updating ? outdated : [];
  const adding = `Add ${counted(fresh.length, "player")}${updates.length ? `, update ${updates.length}` : ""}`;

  async function add() {
    const lines = (players: Schemas["ListedPlayer"][]) => players.map((player) => player.line);
    const choices = { lines: lines(fresh), update_lines: lines(updates), id_seen_age: idSeenAge ?? 0 };
    const asked = { file, file_name: fileName, answers, choices };
    const { players: ids, updated = 0 } =
      fresh.length + updates.length
        ? await request<Schemas["PlayersImported"]>("POST", "/api/players/imports/", asked)
        : { players: [] };
    const everyone = [...ids.map((id, place) => [id, fresh[place]!] as const), ...known];
    await onImported(
      everyone.map(([id, { name, league_id }]) => ({ id, name, league_id })),
      updated,
    );
  }

  return (
    <Panel title="Who will be added">
      <DataTable
        label="Players in the list"
        rows={list.players}
        rowKey={(player) => player.line}
        pageSize={25}
        columns={[
          {
            header: "Name",
            cell: (player) => (
              <div className="row">
                <Checkbox
                  label={player.name}
                  checked={ticked(player)}
                  onChange={(tick) => setTicks({ ...ticks, [player.line]: tick })}
                />
                {player.duplicate && <Badge tone="warn">{player.on_file ? "Already here" : "Listed twice"}</Badge>}
                {player.banned_double && <Badge tone="bad">May be banned</Badge>}
                {updates.includes(player) && <span className="small">Updates: {changesOf(player)}</span>}
              </div>
            ),
          },
          { header: "League ID", cell: (player) => player.league_id },
          { header: "Details", cell: (player) => Object.values(player.details).join(" · "), wideOnly: true },
          { header: "Line", cell: (player) => player.line, numeric: true },
        ]}
      />
      <Form
        submit={known.size ? `${adding}, and take ${known.size} already here` : adding}
        disabled={
          busy ||
          !(fresh.length || known.size || updates.length) ||
          list.problems.some((problem) => problem.weight === "question")
        }
        onSubmit={add}
      >
        {outdated.length > 0 && (
          <Checkbox
            label={`Update ${counted(outdated.length, "player")} already here`}
            hint="The list above shows what changes. An empty cell removes nothing, and withdrawing the import does not undo this."
            checked={updating}
            onChange={setUpdating}
          />
        )}
        <AmountInput
          unit="chips"
          label="All have shown an ID of at least this age"
          hint="Optional. Otherwise the desk checks each player once, where the house has a minimum age."
          maxLength={2}
          value={idSeenAge}
          onChange={setIdSeenAge}
        />
      </Form>
    </Panel>
  );
}
