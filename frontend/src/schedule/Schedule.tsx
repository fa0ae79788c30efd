import { useState } from "react";

import { ShareLinkDialog } from "../access/ShareLinkDialog";
import { type Schema, send, useView } from "../api";
import { Do } from "../director/asking";
import { Button, DataTable, FormDialog, LinkButton, Notice, Page, Panel } from "../kit";
import { BookingDialog } from "./BookingDialog";
import { Calendar } from "./Calendar";
import { SeriesDialog } from "./SeriesDialog";
import { whenInWords } from "./words";

type Booked = Schema<"BookingListed">;

export default function Schedule() {
  const [open, setOpen] = useState<"event" | "series" | "share" | null>(null);
  const series = useView("schedule", { days: 1 }).data?.series ?? [];
  const onClose = () => setOpen(null);
  return (
    <Page
      title="Schedule"
      back={{ href: "/director", label: "Tournaments" }}
      actions={
        <>
          <Button icon="qr" onClick={() => setOpen("share")}>
            Public page
          </Button>
          <Button icon="trophy" onClick={() => setOpen("series")}>
            New series
          </Button>
          <Button variant="primary" icon="plus" onClick={() => setOpen("event")}>
            Schedule an event
          </Button>
        </>
      }
    >
      {series.length > 0 && (
        <div className="row" role="group" aria-label="Series">
          {series.map((each) => (
            <LinkButton key={each.series} icon="trophy" href={`/schedule/${each.series}`}>
              {each.name}
            </LinkButton>
          ))}
        </div>
      )}
      <Bookings />
      <Calendar action={floorAction} />
      {open === "event" && <BookingDialog onClose={onClose} />}
      {open === "series" && <SeriesDialog onClose={onClose} />}
      {open === "share" && <ShareLinkDialog title="What's on" path="/whats-on" onClose={onClose} />}
    </Page>
  );
}

function floorAction({ tournament, booking, day, skipped }: Schema<"ScheduledEvent">) {
  return tournament ? (
    <LinkButton size="small" href={`/director/${tournament}`}>
      Open
    </LinkButton>
  ) : (
    <Do size="small" command={{ type: "schedule.skip", booking: booking!, day: day!, skipped: !skipped }}>
      {skipped ? "Put it back" : "Skip this date"}
    </Do>
  );
}

function Bookings() {
  const bookings = useView("bookings", {}).data ?? [];
  const [editing, setEditing] = useState<Booked | null>(null);
  const [removing, setRemoving] = useState<Booked | null>(null);
  if (bookings.length === 0 && !removing) return null;
  return (
    <Panel title="Events that open by themselves">
      {bookings.map(
        ({ booking, name, problem }) =>
          problem && <Notice key={booking} tone="warn">{`The latest date of ${name} did not open. ${problem}`}</Notice>,
      )}
      <DataTable
        label="Events that open by themselves"
        rows={bookings}
        rowKey={(row) => row.booking}
        columns={[
          { header: "Event", cell: (row) => row.name },
          { header: "When", cell: (row) => whenInWords(row.plan.when) },
          {
            header: "Actions",
            hideHeader: true,
            cell: (row) => (
              <div className="row end">
                <Button size="small" icon="edit" aria-label={`Edit ${row.name}`} onClick={() => setEditing(row)} />
                <Button size="small" icon="trash" aria-label={`Remove ${row.name}`} onClick={() => setRemoving(row)} />
              </div>
            ),
          },
        ]}
      />
      {editing && <BookingDialog booked={editing} onClose={() => setEditing(null)} />}
      {removing && (
        <FormDialog
          title={`Take ${removing.name} off the schedule?`}
          submit="Take it off"
          danger
          onSubmit={() => send({ type: "schedule.remove", booking: removing.booking })}
          onClose={() => setRemoving(null)}
        >
          <p>No more dates open. Those that have opened stay, until you cancel them.</p>
        </FormDialog>
      )}
    </Panel>
  );
}
