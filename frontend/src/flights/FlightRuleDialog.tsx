import { useState } from "react";

import { type Schema, send } from "../api";
import { type Closes, useNight } from "../director/night";
import { WhenInput } from "../director/setup/WhenInput";
import { AmountInput, FormDialog, Select, TextInput } from "../kit";

type Rule = Schema<"FlightRule">;

interface RuleProps extends Closes {
  rule?: Rule;
  stopAtMs?: number | null;
}

/** With no rule yet, it makes this tournament the first flight of an event. */
export function FlightRuleDialog({ rule: was, stopAtMs = null, onClose }: RuleProps) {
  const { tournament } = useNight();
  const [rule, setRule] = useState<Rule>(was ?? {});
  const [stop_at_ms, setStop] = useState(stopAtMs);
  const change = (changed: Rule) => setRule({ ...rule, ...changed });
  return (
    <FormDialog
      title={was ? "The flights' rules" : "Play in flights"}
      submit={was ? "Save the rules" : "Make this flight A"}
      onSubmit={() => send({ type: "flights.set_rule", tournament, rule, stop_at_ms })}
      onClose={onClose}
    >
      <p>
        The flights share one prize pool and one guarantee, and meet on day two. Each stops at whichever of these comes
        first, or when you bag it.
      </p>
      <div className="grid">
        <AmountInput
          unit="chips"
          label="Stop after level"
          value={rule.stop_level || null}
          onChange={(level) => change({ stop_level: level ?? 0 })}
        />
        <Percent
          label="Stop with this percent left"
          value={rule.stop_percent}
          onChange={(stop_percent) => change({ stop_percent })}
        />
        <WhenInput label="Stop this flight at" value={stop_at_ms} onChange={setStop} />
        <Select
          label="Of a player's bags"
          value={rule.goes_on ?? "best"}
          options={[
            { value: "best", label: "The best goes on" },
            { value: "first", label: "The first goes on" },
          ]}
          onChange={(goes_on) => change({ goes_on })}
        />
        <AmountInput
          unit="cents"
          label="Pay for each other bag"
          value={rule.surrender_cents || null}
          onChange={(cents) => change({ surrender_cents: cents ?? 0 })}
        />
      </div>
      <p>A flight can reach the money by itself. Those prizes come out of the pool, and are paid at once.</p>
      <div className="grid">
        <Percent
          label="Percent of a flight in the money"
          value={rule.cash_percent}
          onChange={(cash_percent) => change({ cash_percent })}
        />
        <AmountInput
          unit="cents"
          label="Prize for a bust in the money"
          value={rule.cash_cents || null}
          onChange={(cents) => change({ cash_cents: cents ?? 0 })}
        />
      </div>
    </FormDialog>
  );
}

function Percent({ label, value, onChange }: { label: string; value?: number; onChange: (value: number) => void }) {
  const [typed, setTyped] = useState(value ? String(value) : "");
  return (
    <TextInput
      label={label}
      type="number"
      min={0}
      max={100}
      step="any"
      value={typed}
      onChange={(text) => {
        setTyped(text);
        onChange(Number(text));
      }}
    />
  );
}
