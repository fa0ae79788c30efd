import { useState } from "react";

import { type Schema, send, useView } from "../api";
import { Badge, Button, dateTime, FLOOR, Notice, Panel, ReasonDialog, toast, useHasRole } from "../kit";
import "./floor.css";

type Line = Schema<"PenaltyLine">;

/** For a player's own page, where a penalty can be withdrawn after they have left the game. Nothing if they have none. */
export function PlayerPenalties({ player }: { player: string }) {
  const penalties = useView("penalties", { player }).data?.penalties;
  if (!penalties?.length) return null;
  return (
    <Panel title="Warnings and penalties">
      <PenaltyHistory penalties={penalties} />
    </Panel>
  );
}

export function PenaltyHistory({ penalties }: { penalties: Line[] }) {
  const isFloor = useHasRole(FLOOR);
  const [mistaken, setMistaken] = useState<Line | null>(null);
  return (
    <section className="stack tight" aria-label="Earlier penalties">
      {penalties.length === 0 && <p className="muted">No earlier warnings or penalties.</p>}
      {penalties.map((line) => (
        <div key={`${line.table}/${line.version}`} className="penalty-line">
          <p className="small grow">
            <strong>{line.words}:</strong> {line.lifted && <Badge>Lifted</Badge>} {line.reason}
            <br />
            <span className="muted">
              {dateTime(line.at_ms)} · {line.table_name} · {line.by}
            </span>
          </p>
          {isFloor && (
            <Button size="small" icon="undo" aria-label={`Withdraw: ${line.words}`} onClick={() => setMistaken(line)}>
              Withdraw
            </Button>
          )}
        </div>
      ))}
      {mistaken && <Withdraw line={mistaken} onClose={() => setMistaken(null)} />}
    </section>
  );
}

function Withdraw({ line: { table, version, kind, words }, onClose }: { line: Line; onClose: () => void }) {
  return (
    <ReasonDialog
      title={`Withdraw: ${words.toLowerCase()}`}
      submit="Withdraw it"
      reasons={["Wrong player", "Given by mistake"]}
      onSubmit={(reason) => send({ type: "penalty.withdraw", table, version, reason }).then(() => toast("Withdrawn."))}
      onClose={onClose}
    >
      <p>It leaves the player's history, and what is left of it is not served. The record keeps it, and this step.</p>
      {(kind === "disqualification" || kind === "ban") && (
        <Notice>This does not seat a player who has left. Reinstate them from their entry, or seat them again.</Notice>
      )}
    </ReasonDialog>
  );
}
