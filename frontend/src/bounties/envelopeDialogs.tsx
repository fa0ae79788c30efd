import { useState } from "react";

import { type Schema, send, useView } from "../api";
import { type Closes, useNight } from "../director/night";
import { AmountInput, Button, chips, CorrectionDialog, FormDialog, money, Notice } from "../kit";

type Line = { amount_cents: number | null; count: number | null };

const sum = (lines: Line[], part: (line: Line) => number) => lines.reduce((total, line) => total + part(line), 0);
const envelopesIn = (lines: Line[]) => sum(lines, (line) => line.count ?? 0);
const centsIn = (lines: Line[]) => sum(lines, (line) => (line.count ?? 0) * (line.amount_cents ?? 0));

/** For a real envelope, which a player has opened. */
export function RecordDraw({ entry, asks, onClose }: Closes & { entry: number; asks: string }) {
  const { tournament } = useNight();
  const left = useView("tournament-bounties", { tournament }).data?.left ?? [];
  const [amount_cents, setCents] = useState<number | null>(null);
  return (
    <FormDialog
      title="Record the draw"
      submit={amount_cents === null ? "Record it" : `Record ${money(amount_cents)}`}
      disabled={amount_cents === null}
      onSubmit={() => send({ type: "tournament.draw_envelope", tournament, entry, amount_cents })}
      onClose={onClose}
    >
      <p>{asks}</p>
      <fieldset className="choose-some">
        <legend>What did it hold?</legend>
        {left.map(({ amount_cents: cents }) => (
          <Button key={cents} aria-pressed={cents === amount_cents} onClick={() => setCents(cents)}>
            {money(cents)}
          </Button>
        ))}
      </fieldset>
    </FormDialog>
  );
}

export function FillEnvelopes({ left, onClose }: Closes & { left: Line[] }) {
  const { tournament } = useNight();
  const [lines, setLines] = useState(left);
  const change = (at: number, part: Partial<Line>) =>
    setLines(lines.map((line, index) => (index === at ? { ...line, ...part } : line)));
  const envelopes = lines.flatMap(({ amount_cents, count }) =>
    count ? [{ amount_cents: amount_cents ?? 0, count }] : [],
  );
  const addsUp = envelopesIn(lines) === envelopesIn(left) && centsIn(lines) === centsIn(left);
  return (
    <FormDialog
      title="The unopened envelopes"
      submit="Fill them"
      disabled={!addsUp}
      onSubmit={() => send({ type: "tournament.fill_envelopes", tournament, envelopes })}
      onClose={onClose}
    >
      {lines.map((line, at) => (
        <div key={at} className="grid narrow">
          <AmountInput
            unit="cents"
            label={`Amount ${at + 1}`}
            value={line.amount_cents}
            onChange={(amount_cents) => change(at, { amount_cents })}
          />
          <AmountInput
            unit="chips"
            label={`Envelopes with amount ${at + 1}`}
            value={line.count}
            onChange={(count) => change(at, { count })}
          />
        </div>
      ))}
      <div className="row">
        <Button size="small" onClick={() => setLines([...lines, { amount_cents: null, count: 1 }])}>
          Add an amount
        </Button>
        <Button size="small" variant="quiet" onClick={() => setLines([{ amount_cents: null, count: 1 }])}>
          Start afresh
        </Button>
      </div>
      <Notice tone={addsUp ? "good" : "warn"}>
        Envelopes: {chips(envelopesIn(lines))} of {chips(envelopesIn(left))}. Money: {money(centsIn(lines))} of{" "}
        {money(centsIn(left))}.
      </Notice>
    </FormDialog>
  );
}

export function TakeBackDraw({ draw: { entry, name }, onClose }: Closes & { draw: Schema<"DrawShown"> }) {
  const { tournament } = useNight();
  return (
    <CorrectionDialog
      title={`Take back the draw for ${name}`}
      submit="Take it back"
      danger
      reasons={["Keyed wrongly"]}
      command={(reason) => ({ type: "tournament.take_back_envelope", tournament, entry, reason })}
      onClose={onClose}
    >
      <p>If only the wrong player got it, open {name}'s entry and move the bounty instead.</p>
    </CorrectionDialog>
  );
}
