import { useState } from "react";

import type { Schema } from "../api";
import { sendOrAsk } from "../director/asking";
import { useNight } from "../director/night";
import { entryCents } from "../director/setup/summary";
import { useJackpotOptIn } from "../jackpots/useJackpotOptIn";
import { Button, Checkbox, ErrorNotice, Notice, Panel } from "../kit";
import { PlayerPicker } from "../players/PlayerPicker";
import { EnterDialog, type Entrant, seatInWords } from "./EnterDialog";
import { EnterList } from "./EnterList";
import { printReceipt } from "./papers";
import { printsReceipts, usePrintsReceipts } from "./printing";

/** `folded` while entry is closed: only the floor can let someone in then. */
export function Register({ folded = false }: { folded?: boolean }) {
  const night = useNight();
  const { tournament, board, rules, setup, floor } = night;
  const [unfolded, setUnfolded] = useState(false);
  const [open, setOpen] = useState<Entrant | "list" | null>(null);
  const [last, setLast] = useState<(Schema<"EntryReceipt"> & { name: string }) | null>(null);
  const [refusal, setRefusal] = useState<Error | null>(null);
  const [prints, setPrints] = usePrintsReceipts();
  const jackpots = useJackpotOptIn(tournament).field.length;
  const hasQuestions = entryCents(setup) || setup.hospitality_cents || setup.bonus?.limit || jackpots;

  function pick(player: Entrant) {
    setRefusal(null);
    if (hasQuestions || board.league) return setOpen(player);
    sendOrAsk({ type: "tournament.enter", tournament, player: player.id }).then(({ answer }) => {
      setLast({ ...answer, name: player.name });
      if (printsReceipts()) printReceipt(night, answer.entry);
    }, setRefusal);
  }

  if (folded && !unfolded) {
    return (
      floor && (
        <div className="row">
          <span className="muted">Entry is closed.</span>
          <Button size="small" onClick={() => setUnfolded(true)}>
            Let someone in anyway
          </Button>
        </div>
      )
    );
  }
  return (
    <Panel>
      <div className="register">
        <div data-desk="register">
          <PlayerPicker label="Register a player" minimumAge={rules.minimum_age} onPick={pick} />
        </div>
        <div className="row">
          <Button icon="upload" onClick={() => setOpen("list")}>
            Enter a list
          </Button>
          <Checkbox label="Print receipts" checked={prints} onChange={setPrints} />
        </div>
      </div>
      <ErrorNotice error={refusal} />
      {last && !refusal && (
        <Notice
          tone="good"
          action={
            <Button size="small" icon="print" onClick={() => printReceipt(night, last.entry)}>
              Receipt
            </Button>
          }
        >
          <strong>{last.name}</strong>: {seatInWords(last)}.
        </Notice>
      )}
      {open === "list" && <EnterList onClose={() => setOpen(null)} />}
      {open && open !== "list" && (
        <EnterDialog
          player={open}
          onEntered={(receipt) => setLast({ ...receipt, name: open.name })}
          onClose={() => setOpen(null)}
        />
      )}
    </Panel>
  );
}
