import { useState } from "react";

import { type Schema, send, useView } from "../api";
import { AmountInput, Checkbox, Form, Loaded, Page, Panel, toast, useLeaveGuard } from "../kit";
import { PercentInput } from "./PercentInput";

type Rules = Schema<"Safeguards">;

const REPEAT_MINUTES = 10;

const ACTS = {
  pay_out: "Paying a player",
  void: "A void or a corrected payment",
  cash_out: "Taking money out",
  float: "Changing a float",
  variance: "A count that is out",
  adjustment: "An adjustment or a seed",
  concession: "A free or discounted seat",
};

export default function Safeguards() {
  return (
    <Page
      title="Money safeguards"
      subtitle="Each is off until you set it. They hold for tournaments, cash games and jackpots alike."
      back={{ href: "/drawer", label: "Cash drawer" }}
    >
      <Loaded view={useView("safeguards", {})}>{(saved) => <Editor saved={saved} />}</Loaded>
    </Page>
  );
}

function Editor({ saved }: { saved: Rules }) {
  const [changes, setChanges] = useState<Rules | null>(null);
  const rules = { ...saved, ...changes };
  const limits = rules.approval_above_cents ?? {};
  const change = (part: Rules) => setChanges({ ...changes, ...part });
  useLeaveGuard(!!changes);

  function setLimit(act: string, cents: number | null) {
    const others = Object.fromEntries(Object.entries(limits).filter(([other]) => other !== act));
    change({ approval_above_cents: cents === null ? others : { ...others, [act]: cents } });
  }

  async function save() {
    await send({ type: "safeguards.set", rules });
    setChanges(null);
    toast("The safeguards are saved.");
  }

  return (
    <Form submit="Save" sticky disabled={!changes} onSubmit={save}>
      <Panel title="A second person's PIN is needed above">
        <p className="muted">With 0 it is always needed. Nobody approves their own act, and that includes you.</p>
        <div className="grid">
          {Object.entries(ACTS).map(([act, label]) => (
            <AmountInput
              key={act}
              unit="cents"
              label={label}
              placeholder="Never"
              value={limits[act] ?? null}
              onChange={(cents) => setLimit(act, cents)}
            />
          ))}
        </div>
        <div>
          <Checkbox
            label="A drawer pays only cash that it holds"
            checked={!!rules.within_drawer}
            onChange={(within_drawer) => change({ within_drawer })}
          />
          <Checkbox
            label="Query the same amount if it is keyed twice within minutes"
            checked={!!rules.repeat_minutes}
            onChange={(on) => change({ repeat_minutes: on ? REPEAT_MINUTES : 0 })}
          />
        </div>
      </Panel>
      <Panel title="Ask for ID when a player's cash for the day reaches">
        <div className="grid">
          <AmountInput
            unit="cents"
            label="Cash in"
            placeholder="Never"
            value={rules.cash_in_cents ?? null}
            onChange={(cash_in_cents) => change({ cash_in_cents })}
          />
          <AmountInput
            unit="cents"
            label="Cash out"
            placeholder="Never"
            value={rules.cash_out_cents ?? null}
            onChange={(cash_out_cents) => change({ cash_out_cents })}
          />
        </div>
        <p className="muted">Cardspeak keeps the totals and a log. What the law asks of you is yours to find out.</p>
      </Panel>
      <Panel title="Prizes">
        <div className="grid">
          <PercentInput
            label="Usual rate of tax to withhold, %"
            value={rules.withhold_percent ?? 0}
            onChange={(withhold_percent) => change({ withhold_percent })}
          />
        </div>
        <div>
          <Checkbox
            label="A flagged prize waits for the winner's tax details"
            hint="The amount that flags a prize is under Audit, Settings."
            checked={!!rules.tax_details_first}
            onChange={(tax_details_first) => change({ tax_details_first })}
          />
          <Checkbox
            label="A winner may leave a tip from their prize"
            checked={!!rules.prize_tips}
            onChange={(prize_tips) => change({ prize_tips })}
          />
        </div>
      </Panel>
    </Form>
  );
}
