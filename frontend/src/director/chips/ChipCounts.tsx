import { useState } from "react";

import { type Schema, useView } from "../../api";
import { Badge, Button, chips, DataTable, Facts, Loaded, Panel } from "../../kit";
import { EntryPicker } from "../entry/EntryPicker";
import { Menu } from "../Menu";
import { useNight } from "../night";
import { ColourUp } from "./ColourUp";
import { Inventory } from "./Inventory";
import { StackChart } from "./StackChart";

const signed = (amount: number) => `${amount > 0 ? "+" : ""}${chips(amount)}`;

export function ChipCounts() {
  const { tournament, board } = useNight();
  const [chosen, setChosen] = useState<Schema<"EntryRow"> | null>(null);
  return (
    <div className="side-by-side">
      <Panel
        title={chosen ? `${chosen.name}'s stack` : "The leaders' stacks"}
        actions={
          chosen && (
            <Button size="small" onClick={() => setChosen(null)}>
              Show the leaders
            </Button>
          )
        }
      >
        <StackChart tournament={tournament} entry={chosen?.entry} />
        {board.phase !== "registering" && (
          <EntryPicker label="Chart one player" show="all" value={chosen} onChange={setChosen} />
        )}
      </Panel>
      <Panel title="Chips in play">
        <Loaded view={useView("tournament-chips", { tournament })}>
          {({ reconciled: found, inventory }) => (
            <>
              <Facts
                facts={[
                  ["Issued", chips(found.issued)],
                  ["Removed", chips(found.removed)],
                  ["Colour-ups", signed(found.rounding)],
                  ["In play", <strong key="in play">{chips(found.in_play)}</strong>],
                  ["In the stacks", chips(found.counted)],
                  [
                    "Difference",
                    <Badge key="difference" tone={found.difference ? "warn" : "good"}>
                      {found.difference ? signed(found.difference) : "None"}
                    </Badge>,
                  ],
                ]}
              />
              {!found.all_tapped && found.difference !== 0 && (
                <p className="muted small">
                  At a table without a tablet, chips won since the last count are in nobody's stack yet.
                </p>
              )}
              <Menu
                items={[
                  board.phase === "running" && {
                    label: "Colour up",
                    dialog: (onClose) => <ColourUp onClose={onClose} />,
                  },
                  { label: "Count inventory", dialog: (onClose) => <Inventory onClose={onClose} /> },
                ]}
              />
              <InventoryTable inventory={inventory} />
            </>
          )}
        </Loaded>
      </Panel>
    </div>
  );
}

function InventoryTable({ inventory: { opening = {}, closing = {} } }: Pick<Schema<"ChipsInPlay">, "inventory">) {
  const values = Object.keys({ ...opening, ...closing });
  const both = Object.keys(opening).length > 0 && Object.keys(closing).length > 0;
  const count = (amount?: number) => (amount === undefined ? "" : chips(amount));
  return (
    values.length > 0 && (
      <DataTable
        label="Chip inventory"
        rows={values}
        columns={[
          { header: "Chip", cell: (value) => chips(Number(value)) },
          { header: "Opening", numeric: true, cell: (value) => count(opening[value]) },
          { header: "Closing", numeric: true, cell: (value) => count(closing[value]) },
          {
            header: "Change",
            numeric: true,
            cell: (value) => both && signed((closing[value] ?? 0) - (opening[value] ?? 0)),
          },
        ]}
      />
    )
  );
}
