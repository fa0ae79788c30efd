import { useState } from "react";

import { type Schema, send, useView } from "../../api";
import { Button, chips, DataTable, FormDialog, Loaded, ordinal, Select } from "../../kit";
import { sendOrAsk } from "../asking";
import { type Closes, useNight } from "../night";
import { CountFirst } from "./Consents";

export function EndByChips({ onClose }: Closes) {
  const { tournament } = useNight();
  return (
    <FormDialog
      title="End by chip count"
      submit="End the tournament"
      danger
      onSubmit={() => sendOrAsk({ type: "tournament.end_by_chips", tournament })}
      onClose={onClose}
    >
      <p>The stacks rank the players. Equal stacks pool their prizes.</p>
      <Loaded view={useView("tournament-deal", { tournament, method: "even" })}>
        {(deal) => (
          <>
            <CountFirst deal={deal} />
            <DataTable
              label="By chips"
              rows={deal.players}
              columns={[
                {
                  header: "Place",
                  cell: ({ stack }) => ordinal(deal.players.findIndex((other) => other.stack === stack) + 1),
                },
                { header: "Player", cell: (player) => player.name },
                { header: "Stack", numeric: true, cell: (player) => chips(player.stack) },
              ]}
            />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}

const BREAKERS = [
  { value: "best_hand", label: "The best hand" },
  { value: "high_card", label: "A high card, drawn at the table" },
  { value: "draw", label: "A draw by Cardspeak" },
] as const;

export function BreakTie({ tied, onClose }: Closes & { tied: Schema<"NamedEntry">[] }) {
  const { tournament } = useNight();
  const [by, setBy] = useState<(typeof BREAKERS)[number]["value"]>("best_hand");
  const [order, setOrder] = useState(tied);
  return (
    <FormDialog
      title="Break the tie"
      submit={by === "draw" ? "Draw" : "Rank them in this order"}
      onSubmit={() => send({ type: "tournament.break_tie", tournament, entries: order.map(({ entry }) => entry), by })}
      onClose={onClose}
    >
      <Select label="Decided by" options={BREAKERS} value={by} onChange={setBy} />
      {by !== "draw" &&
        order.map((player, place) => (
          <div key={player.entry} className="row">
            <span className="grow">
              {place + 1}. {player.name}
            </span>
            {place > 0 && (
              <Button
                icon="up"
                aria-label={`Rank ${player.name} higher`}
                onClick={() => setOrder(order.toSpliced(place - 1, 2, player, order[place - 1]!))}
              />
            )}
          </div>
        ))}
    </FormDialog>
  );
}
