import { useState } from "react";

import { type Schema, send } from "../api";
import { useNight } from "../director/night";
import { isOver, ITEMS } from "../director/words";
import { Button, DataTable, money, ReasonDialog, time } from "../kit";
import { METHODS } from "./methods";
import { printReceipt, printSlip } from "./papers";

type File = Schema<"EntryFile">;

export function Receipts({ file: { row, sales } }: { file: File }) {
  const night = useNight();
  const { tournament, board } = night;
  const [voiding, setVoiding] = useState<Schema<"SaleShown"> | null>(null);
  return (
    <>
      {sales.length > 0 && (
        <DataTable
          label="Receipts"
          rows={sales}
          columns={[
            { header: "Receipt", cell: (sale) => `${sale.receipt}: ${ITEMS[sale.item]}` },
            {
              header: "Paid",
              cell: (sale) =>
                sale.amount_cents ? `${money(sale.amount_cents)}, ${METHODS[sale.method].toLowerCase()}` : "Free",
            },
            {
              header: "Print or void",
              hideHeader: true,
              numeric: true,
              cell: (sale) => (
                <div className="row end row-buttons">
                  <Button
                    size="small"
                    icon="print"
                    aria-label={`Print receipt ${sale.receipt}`}
                    onClick={() => printReceipt(night, row.entry, sale.receipt)}
                  />
                  {!isOver(board) && (
                    <Button size="small" aria-label={`Void receipt ${sale.receipt}`} onClick={() => setVoiding(sale)}>
                      Void
                    </Button>
                  )}
                </div>
              ),
            },
          ]}
        />
      )}
      {voiding && (
        <ReasonDialog
          title={`Void receipt ${voiding.receipt}`}
          submit="Void"
          danger
          reasons={["Entered by mistake", "Wrong player", "Payment failed"]}
          onSubmit={(reason) =>
            send({ type: "tournament.void_sale", tournament, entry: row.entry, receipt: voiding.receipt, reason })
          }
          onClose={() => setVoiding(null)}
        >
          <p>
            {voiding.item === "entry"
              ? `${row.name} leaves the tournament, and all that they paid comes out of the takings.`
              : `The chips leave play, and ${money(voiding.amount_cents)} comes out of the takings.`}
          </p>
        </ReasonDialog>
      )}
    </>
  );
}

export function Slips({ file: { row, payouts } }: { file: File }) {
  const night = useNight();
  const [slip, setSlip] = useState<number | null>(null);
  return (
    <>
      {payouts.length > 0 && (
        <DataTable
          label="Payout slips"
          rows={payouts}
          columns={[
            { header: "Slip", cell: (paid) => `${paid.slip}, at ${time(paid.at_ms)}` },
            {
              header: "Paid out",
              cell: (paid) => `${money(paid.prize_cents + paid.bounty_cents)}, ${METHODS[paid.method].toLowerCase()}`,
            },
            {
              header: "Print or take back",
              hideHeader: true,
              numeric: true,
              cell: (paid) => (
                <div className="row end row-buttons">
                  <Button
                    size="small"
                    icon="print"
                    aria-label={`Print slip ${paid.slip}`}
                    onClick={() => printSlip(night, row.entry, paid.slip)}
                  />
                  {night.floor && (
                    <Button size="small" onClick={() => setSlip(paid.slip)}>
                      Take back
                    </Button>
                  )}
                </div>
              ),
            },
          ]}
        />
      )}
      {slip !== null && (
        <ReasonDialog
          title={`Take back slip ${slip}`}
          submit="Take back"
          danger
          onSubmit={(reason) =>
            send({ type: "tournament.take_back_prize", tournament: night.tournament, entry: row.entry, slip, reason })
          }
          onClose={() => setSlip(null)}
        >
          <p>Do this once {row.name} has handed the prize back, or if it was never handed over.</p>
        </ReasonDialog>
      )}
    </>
  );
}
