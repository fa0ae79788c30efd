import { useState } from "react";

import { type Schema, send, useView, type ViewData } from "../api";
import { AmountInput, Button, Dialog, Panel, ReasonDialog } from "../kit";
import { WriteButton } from "../logbook/WriteDialog";
import { HouseRule } from "./HouseRule";
import { PenaltyDialog } from "./PenaltyDialog";
import { Players, type RulingKind, RULINGS } from "./questions";
import { RulingDialog } from "./RulingDialog";

/** Everything that the floor can do about the hand in a replay. */
export function FloorPanel({ replay, shown }: { replay: ViewData<"replay">; shown: Schema<"ReplayLine"> }) {
  const [ruling, setRuling] = useState<RulingKind>();
  const [other, setOther] = useState<"penalty" | "clock" | "rules">();
  const close = () => setOther(undefined);
  const betting = replay.hand.state === "under_way" && !!replay.frames.at(-1)?.felt.hand?.to_act;
  return (
    <Panel title="Rule on this hand" className="tight">
      {replay.disputes_closed && (
        <p className="muted small">Disputes over this hand have closed. A ruling needs your override.</p>
      )}
      <div className="rulings">
        {RULINGS.filter((kind) => kind.applies(replay)).map((kind) => (
          <Button key={kind.name} onClick={() => setRuling(kind)}>
            {kind.name}
          </Button>
        ))}
        {betting && <Button onClick={() => setOther("clock")}>Start a clock</Button>}
        <Button onClick={() => setOther("penalty")}>Give a penalty</Button>
        <WriteButton table={replay.table} hand={replay.hand.number} />
        <Button onClick={() => setOther("rules")}>House rules</Button>
      </div>
      {ruling && <RulingDialog kind={ruling} {...{ replay, shown }} onClose={() => setRuling(undefined)} />}
      {other === "penalty" && <WhosePenalty table={replay.table} onClose={close} />}
      {other === "clock" && <FloorClock replay={replay} onClose={close} />}
      {other === "rules" && <HouseRules table={replay.table} onClose={close} />}
    </Panel>
  );
}

function WhosePenalty({ table, onClose }: { table: string; onClose: () => void }) {
  const seats = useView("table", { table }).data?.felt.seats ?? [];
  const [seat, setSeat] = useState<number>();
  if (seat) return <PenaltyDialog {...{ table, seat, onClose }} />;
  return (
    <Dialog title="Penalty for whom?" onClose={onClose}>
      <Players label="At the table now" players={seats} chosen={[]} onChange={([chosen]) => setSeat(chosen)} />
    </Dialog>
  );
}

function FloorClock({ replay: { table, version }, onClose }: { replay: ViewData<"replay">; onClose: () => void }) {
  const [seconds, setSeconds] = useState<number | null>(30);
  return (
    <ReasonDialog
      title="Start a clock"
      submit="Start it"
      reasons={["Stalling"]}
      disabled={!seconds}
      onSubmit={(reason) => send({ type: "hand.force_clock", table, seconds: seconds!, reason }, { saw: { version } })}
      onClose={onClose}
    >
      <AmountInput label="Seconds" unit="chips" value={seconds} onChange={setSeconds} />
    </ReasonDialog>
  );
}

function HouseRules({ table, onClose }: { table: string; onClose: () => void }) {
  const { house_name = "House rules", rules = [], written_clauses = [] } = useView("table-rules", { table }).data ?? {};
  return (
    <Dialog title={house_name} onClose={onClose}>
      {rules.map((rule) => (
        <div key={rule.about}>
          <h3>{rule.title}</h3>
          <HouseRule rule={rule} />
        </div>
      ))}
      {written_clauses.map(({ number, text }, place) => (
        <div key={place}>
          <h3>{number}</h3>
          <p>{text}</p>
        </div>
      ))}
    </Dialog>
  );
}
