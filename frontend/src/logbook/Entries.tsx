import { useState } from "react";
import { Link } from "wouter";

import { send, useView, type ViewParams } from "../api";
import {
  AUDIT,
  Badge,
  Button,
  dateTime,
  DESK,
  FLOOR,
  Loaded,
  Pager,
  printSheet,
  ReasonDialog,
  Sheet,
  useHasRole,
} from "../kit";
import { type Entry, KINDS, RESULT_STANDS, takesRuling } from "./words";

export function Entries({ query }: { query: ViewParams<"logbook"> }) {
  const [offset, setOffset] = useState(0);
  const view = useView("logbook", { ...query, offset }, { keep: true });
  return (
    <Loaded view={view}>
      {({ entries, total, page_size }) => (
        <>
          {entries.length === 0 && <p className="muted">Nothing is written here.</p>}
          {entries.map((entry) => (
            <OneEntry key={entry.entry} entry={entry} />
          ))}
          <Pager {...{ offset, total }} pageSize={page_size} onChange={setOffset} />
        </>
      )}
    </Loaded>
  );
}

const origin = ({ at_ms, by, table_name }: Entry) => [dateTime(at_ms), by, table_name].filter(Boolean).join(" · ");

function Wording({ entry: { kind, text, ruling, ruled_by, ruled_ms, struck_for } }: { entry: Entry }) {
  return (
    <>
      <p>{struck_for ? <s>{text}</s> : text}</p>
      {ruled_ms !== null && (
        <p>
          <strong>{takesRuling(kind) ? `Ruling: ${ruling}` : ruling}</strong>{" "}
          <span className="muted small">{`${ruled_by}, ${dateTime(ruled_ms)}`}</span>
        </p>
      )}
      {struck_for && <p className="muted">Struck out: {struck_for}</p>}
    </>
  );
}

function OneEntry({ entry }: { entry: Entry }) {
  const [floor, desk, audit] = [useHasRole(FLOOR), useHasRole(DESK), useHasRole(AUDIT)];
  const [task, setTask] = useState<{ what: "close" | "strike"; replaces: string } | null>(null);
  const { entry: number, kind, ruling, table, hand, players, struck_for } = entry;
  const ruled = takesRuling(kind);
  const title = `${KINDS[kind]}, entry ${number}`;
  const onClose = () => setTask(null);
  const opens = (what: "close" | "strike", label: string) => (
    <Button size="small" aria-label={`${label}: entry ${number}`} onClick={() => setTask({ what, replaces: ruling })}>
      {label}
    </Button>
  );
  const sheet = (
    <Sheet title={title} subtitle={origin(entry)} signatures={["Floor", "Player"]}>
      {hand && <p>Hand {hand}</p>}
      <p>{players.map(({ name }) => name).join(", ")}</p>
      <Wording entry={entry} />
    </Sheet>
  );
  return (
    <article className="panel stack tight" aria-label={title}>
      <div className="row spread">
        <h3>
          {title} {ruled && !ruling && !struck_for && <Badge tone="warn">No ruling yet</Badge>}
        </h3>
        <div className="row">
          {floor && !struck_for && ruled && opens("close", ruling ? "Change the ruling" : "Rule")}
          {floor && !struck_for && kind === "shift_note" && !ruling && opens("close", "Done with")}
          {floor && !struck_for && opens("strike", "Strike out")}
          {ruled && (
            <Button size="small" icon="print" onClick={() => printSheet(sheet)}>
              Print
            </Button>
          )}
        </div>
      </div>
      <div className="row small muted">
        {origin(entry)}
        {audit && hand && <Link href={`/replay/${table}/${hand}`}>Hand {hand}</Link>}
        {players.map(({ id, name }) => (
          <Link key={id} href={desk ? `/players/${id}` : `/logbook/players/${id}`}>
            {name}
          </Link>
        ))}
      </div>
      <Wording entry={entry} />
      {task?.what === "close" && (
        <ReasonDialog
          title={ruled ? `Rule on entry ${number}` : `Close entry ${number}`}
          submit="Record it"
          reasons={[ruled ? RESULT_STANDS : "Done."]}
          onSubmit={(ruling) => send({ type: "logbook.close", entry: number, ruling, replaces: task.replaces })}
          onClose={onClose}
        >
          <p>{entry.text}</p>
        </ReasonDialog>
      )}
      {task?.what === "strike" && (
        <ReasonDialog
          title={`Strike out entry ${number}`}
          submit="Strike it out"
          danger
          reasons={["Wrong player", "Entered twice"]}
          onSubmit={(reason) => send({ type: "logbook.strike", entry: number, reason })}
          onClose={onClose}
        >
          <p>It leaves the players&apos; stories. The logbook keeps it, with your reason.</p>
        </ReasonDialog>
      )}
    </article>
  );
}
