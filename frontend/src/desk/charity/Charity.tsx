import { useState } from "react";

import { type Schema, useView } from "../../api";
import { useNight } from "../../director/night";
import { Button, CorrectionDialog, DataTable, dateTime, Facts, money, Panel, printSheet, Sheet, Stat } from "../../kit";
import { type Seal, SealLine, useSeal } from "../SealLine";
import { paidInWords } from "../usePayment";
import { GIFTS, GiftDialog } from "./GiftDialog";

type Gift = Schema<"Gift">;
type Night = Schema<"CharityNight">;

const some = (cents: number) => cents !== 0 && money(cents);

const GIFT_COLUMNS = [
  { header: "What", cell: (gift: Gift) => GIFTS[gift.kind].label },
  { header: "Name", cell: (gift: Gift) => gift.name },
  { header: "Seats", numeric: true, cell: (gift: Gift) => gift.seats || "" },
  { header: "Paid by", wideOnly: true, cell: (gift: Gift) => paidInWords(gift) },
  { header: "Amount", numeric: true, cell: (gift: Gift) => money(gift.amount_cents) },
];

export function Charity() {
  const { tournament, board } = useNight();
  const night = useView("charity-night", { tournament }).data;
  const seal = useSeal();
  const [open, setOpen] = useState<Gift | "new" | null>(null);
  if (!night) return null;
  return (
    <Panel
      title={`In aid of ${night.cause}`}
      actions={
        <>
          <Button icon="print" onClick={() => printSheet(<Statement name={board.name} night={night} seal={seal} />)}>
            Statement
          </Button>
          <Button icon="plus" onClick={() => setOpen("new")}>
            Record a gift
          </Button>
        </>
      }
    >
      <div className="grid">
        <Stat label="Raised" tone="accent" value={money(night.raised_cents)} />
        <Parts night={night} />
      </div>
      {night.gifts.length > 0 && (
        <DataTable
          label="Gifts"
          rows={[...night.gifts].reverse()}
          pageSize={10}
          columns={[
            ...GIFT_COLUMNS,
            {
              header: "Void",
              hideHeader: true,
              numeric: true,
              cell: (gift) => (
                <Button size="small" aria-label={`Void the gift of ${gift.name}`} onClick={() => setOpen(gift)}>
                  Void
                </Button>
              ),
            },
          ]}
        />
      )}
      {open === "new" && <GiftDialog onClose={() => setOpen(null)} />}
      {open && open !== "new" && (
        <CorrectionDialog
          title={`Void the gift of ${open.name}`}
          submit="Void"
          danger
          reasons={["Keyed wrongly", "Payment failed"]}
          command={(reason) => ({ type: "charity.void_gift", tournament, gift: open.number, reason })}
          onClose={() => setOpen(null)}
        />
      )}
    </Panel>
  );
}

function Parts({ night: { proceeds } }: { night: Night }) {
  return (
    <Facts
      facts={[
        ["Paid by players", some(proceeds.entries_cents)],
        ["Sponsorships", some(proceeds.sponsorships_cents)],
        ["Donations", some(proceeds.donations_cents)],
        ["Auctions", some(proceeds.auctions_cents)],
        ["Raffles", some(proceeds.raffles_cents)],
        ["Less vouchers", some(proceeds.vouchers_cents)],
        ["Less prizes", some(proceeds.prizes_cents)],
        ["Less the staff's share", some(proceeds.staff_cents)],
      ]}
    />
  );
}

function Statement({ name, night, seal }: { name: string; night: Night; seal: Seal }) {
  const [now] = useState(Date.now);
  return (
    <Sheet
      title={`${money(night.raised_cents)} raised for ${night.cause}`}
      subtitle={`${name} · as of ${dateTime(now)}`}
      signatures={["For the room", `For ${night.cause}`]}
    >
      <Parts night={night} />
      {night.gifts.length > 0 && (
        <DataTable label="Gifts" rows={night.gifts} pageSize={Infinity} columns={GIFT_COLUMNS} />
      )}
      {night.seats.length > 0 && (
        <DataTable
          label="Free, discounted and sponsored seats"
          rows={night.seats}
          pageSize={Infinity}
          columns={[
            { header: "Free or discounted seat", cell: (seat) => seat.name },
            { header: "Covered by", cell: (seat) => seat.sponsor || (seat.covered_cents ? "The house" : "Nobody") },
            { header: "Taken off", numeric: true, cell: (seat) => money(seat.covered_cents + seat.waived_cents) },
            { header: "Paid", numeric: true, cell: (seat) => money(seat.paid_cents) },
          ]}
        />
      )}
      <p className="small">The house's fees, and bounties, are no part of these figures.</p>
      <SealLine seal={seal} />
    </Sheet>
  );
}
