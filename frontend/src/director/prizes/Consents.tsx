import { type ReactNode, useState } from "react";

import type { Schema } from "../../api";
import { Button, Checkbox, chips, DataTable, Notice } from "../../kit";
import { CountStacks } from "../tables/CountStacks";
import { toggled } from "../tables/seated";

type Player = Schema<"DealPlayer">;

/** Who has agreed to these terms. When the terms change, everyone must agree again. */
export function useConsents(terms: unknown): [number[], (entry: number) => void] {
  const key = JSON.stringify(terms);
  const [given, setGiven] = useState({ key, consents: [] as number[] });
  const consents = given.key === key ? given.consents : [];
  return [consents, (entry) => setGiven({ key, consents: toggled(consents, entry) })];
}

interface ConsentsProps {
  players: Player[];
  consents: number[];
  onToggle: (entry: number) => void;
  share?: (player: Player) => ReactNode;
}

export function Consents({ players, consents, onToggle, share }: ConsentsProps) {
  return (
    <DataTable
      label="Players in the deal"
      rows={players}
      rowKey={(player) => player.entry}
      columns={[
        {
          header: "Agrees",
          cell: ({ entry, name, stack }) => (
            <>
              <Checkbox label={name} checked={consents.includes(entry)} onChange={() => onToggle(entry)} />
              <span className="phone-only muted small">{chips(stack)} chips</span>
            </>
          ),
        },
        { header: "Stack", numeric: true, wideOnly: true, cell: (player) => chips(player.stack) },
        ...(share ? [{ header: "Takes", numeric: true, cell: share }] : []),
      ]}
    />
  );
}

/** Stacks are about to decide money, so they must add up. */
export function CountFirst({ deal: { reconciled, players } }: { deal: Schema<"DealProposal"> }) {
  const [counting, setCounting] = useState(false);
  const { difference, counted, in_play, all_tapped } = reconciled;
  return (
    <>
      {(difference !== 0 || !all_tapped) && (
        <Notice
          tone={difference ? "warn" : "info"}
          action={<Button onClick={() => setCounting(true)}>Count stacks</Button>}
        >
          {difference
            ? `The stacks add up to ${chips(counted)}, and ${chips(in_play)} are in play.`
            : "Without tablets, stacks are only as fresh as their last count."}
        </Notice>
      )}
      {counting && <CountStacks players={players} inPlay={in_play} onClose={() => setCounting(false)} />}
    </>
  );
}
