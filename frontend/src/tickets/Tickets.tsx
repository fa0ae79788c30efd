import { useState } from "react";

import { useSession, useView } from "../api";
import { SetAside } from "../director/asking";
import {
  Badge,
  Button,
  Checkbox,
  DataTable,
  date,
  Empty,
  FLOOR,
  Loaded,
  money,
  Page,
  Pager,
  Panel,
  Stat,
  TextInput,
} from "../kit";
import { Cash, Extend, printTicket, TakeBackCashing, type Ticket, Transfer } from "./ticketDialogs";

export default function Tickets() {
  const [asked, setAsked] = useState({ search: "", show: "open" as "open" | "all", offset: 0 });
  const page = useView("tickets", asked, { keep: true });
  const floor = FLOOR.includes(useSession().actor!.role);
  const [step, setStep] = useState<{ Ask: typeof Cash; ticket: Ticket }>();

  function actions(ticket: Ticket) {
    const open = ticket.open_cents > 0;
    const offer = (label: string, Ask: typeof Cash) => (
      <Button size="small" onClick={() => setStep({ Ask, ticket })}>
        {label}
      </Button>
    );
    return (
      <div className="row end">
        {open && (ticket.cashable || floor) && offer("Cash", Cash)}
        {open && (ticket.transferable || floor) && offer("Transfer", Transfer)}
        {floor && (ticket.expired_cents > 0 || (open && ticket.expires_at_ms !== null)) && offer("Extend", Extend)}
        {floor && ticket.may_take_back_cashing && offer("Take back the cashing", TakeBackCashing)}
        {open && (
          <Button
            size="small"
            icon="print"
            aria-label={`Print ticket ${ticket.ticket}`}
            onClick={() => printTicket(ticket)}
          />
        )}
      </div>
    );
  }

  return (
    <Page
      title="Tickets"
      subtitle="Seats won in satellites. To use one, register its owner in the tournament."
      back={{ href: "/desk", label: "Desk" }}
    >
      <Loaded view={page}>
        {({ rows, total, page_size, totals, open_cents }) => (
          <>
            <Panel>
              <div className="grid narrow">
                <Stat label="Issued" value={money(totals.issued_cents ?? 0)} />
                <Stat label="Used" value={money(totals.used_cents ?? 0)} />
                <Stat label="Cashed" value={money(totals.cashed_cents ?? 0)} />
                <Stat label="Expired" value={money(totals.expired_cents ?? 0)} />
                <Stat label="Open" tone="accent" value={money(open_cents)} />
              </div>
            </Panel>
            <Panel>
              <TextInput
                label="Find a ticket"
                type="search"
                placeholder="A name, an event or a number"
                maxLength={100}
                value={asked.search}
                onChange={(search) => setAsked({ ...asked, search, offset: 0 })}
              />
              <Checkbox
                label="Show those that are no longer open"
                checked={asked.show === "all"}
                onChange={(all) => setAsked({ ...asked, show: all ? "all" : "open", offset: 0 })}
              />
              <DataTable
                label="Tickets"
                rows={rows}
                rowKey={(ticket) => ticket.ticket}
                empty={<Empty icon="trophy" title={asked.search ? "No ticket matches" : "No ticket is open"} />}
                columns={[
                  { header: "Ticket", cell: (ticket) => ticket.ticket },
                  { header: "Owner", cell: (ticket) => <strong>{ticket.name}</strong> },
                  { header: "For", cell: (ticket) => (ticket.for_any_event ? "Any tournament" : ticket.target) },
                  {
                    header: "Expires",
                    wideOnly: true,
                    cell: ({ expires_at_ms: atMs }) => (atMs ? date(atMs) : "Never"),
                  },
                  { header: "Value", cell: (ticket) => <Fate ticket={ticket} /> },
                  { header: "Actions", hideHeader: true, numeric: true, cell: actions },
                ]}
              />
              <Pager
                offset={asked.offset}
                pageSize={page_size}
                total={total}
                onChange={(offset) => setAsked({ ...asked, offset })}
              />
            </Panel>
          </>
        )}
      </Loaded>
      {step && <step.Ask ticket={step.ticket} onClose={() => setStep(undefined)} />}
      <SetAside />
    </Page>
  );
}

function Fate({ ticket }: { ticket: Ticket }) {
  return (
    <div className="row">
      {ticket.open_cents > 0 && <strong>{money(ticket.open_cents)}</strong>}
      {ticket.open_cents > 0 && ticket.already_entered && <Badge tone="info">Was already entered</Badge>}
      {ticket.used_cents > 0 && <Badge>{money(ticket.used_cents)} used</Badge>}
      {ticket.cashed_cents > 0 && <Badge>{money(ticket.cashed_cents)} cashed</Badge>}
      {ticket.expired_cents > 0 && <Badge tone="warn">{money(ticket.expired_cents)} expired</Badge>}
      {ticket.void && <Badge tone="bad">Void</Badge>}
    </div>
  );
}
