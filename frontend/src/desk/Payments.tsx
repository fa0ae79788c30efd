import { useState } from "react";
import { Link } from "wouter";

import type { Schema } from "../api";
import { useNight } from "../director/night";
import { ITEMS } from "../director/words";
import { Button, DataTable, money, Notice, time } from "../kit";

import { printReceipt, printSlip } from "./papers";
import { CorrectSale, CorrectSlip, TakeBackSlip, VoidSale } from "./receiptDialogs";
import { handedCents, paidInWords } from "./usePayment";

type File = Schema<"EntryFile">;

export function Receipts({ file: { row, sales } }: { file: File }) {
  const night = useNight();
  const [correcting, setCorrecting] = useState<Schema<"SaleShown"> | null>(null);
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
              cell: (sale) => (sale.amount_cents ? `${money(sale.amount_cents)}, ${paidInWords(sale)}` : "Free"),
            },
            {
              header: "Print, correct or void",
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
                  {night.desk && (
                    <Button
                      size="small"
                      icon="edit"
                      aria-label={`Correct receipt ${sale.receipt}`}
                      onClick={() => setCorrecting(sale)}
                    />
                  )}
                  {night.desk && (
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
      {voiding && <VoidSale row={row} sale={voiding} onClose={() => setVoiding(null)} />}
      {correcting && <CorrectSale row={row} sale={correcting} onClose={() => setCorrecting(null)} />}
    </>
  );
}

export function Slips({ file: { row, payouts, adjusted_cents } }: { file: File }) {
  const night = useNight();
  const [takingBack, setTakingBack] = useState<Schema<"PrizePayout"> | null>(null);
  const [correcting, setCorrecting] = useState<Schema<"PrizePayout"> | null>(null);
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
              cell: (paid) => `${money(handedCents(paid))}, ${paidInWords(paid)}`,
            },
            {
              header: "Print, correct or take back",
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
                  {night.desk && (
                    <Button
                      size="small"
                      icon="edit"
                      aria-label={`Correct slip ${paid.slip}`}
                      onClick={() => setCorrecting(paid)}
                    />
                  )}
                  {night.floor && (
                    <Button size="small" onClick={() => setTakingBack(paid)}>
                      Take back
                    </Button>
                  )}
                </div>
              ),
            },
          ]}
        />
      )}
      {adjusted_cents !== 0 && (
        <Notice tone="warn" action={night.desk && <Link href="/owed">Money owed</Link>}>
          After a correction, {money(Math.abs(adjusted_cents))} was booked as owed {adjusted_cents > 0 ? "to" : "by"}{" "}
          {row.name}.
        </Notice>
      )}
      {takingBack && <TakeBackSlip row={row} payout={takingBack} onClose={() => setTakingBack(null)} />}
      {correcting && <CorrectSlip row={row} payout={correcting} onClose={() => setCorrecting(null)} />}
    </>
  );
}
