import { useState } from "react";
import { Link, useLocation, useParams } from "wouter";

import { ShareLinkDialog } from "../access/ShareLinkDialog";
import { send, useView } from "../api";
import { Do } from "../director/asking";
import { Menu } from "../director/Menu";
import { PHASES } from "../director/words";
import { DataTable, dateTime, Empty, FormDialog, Loaded, Page, Panel, Select } from "../kit";
import { BookingDialog } from "./BookingDialog";
import { Leaderboard } from "./Leaderboard";
import { exportResults } from "./results";
import { SeriesDialog } from "./SeriesDialog";

interface DialogProps {
  series: string;
  onClose: () => void;
}

export default function Series() {
  const { series } = useParams<{ series: string }>();
  return (
    <Loaded view={useView("series", { series })}>
      {(shown) => (
        <Page title={shown.name} back={{ href: "/schedule", label: "Schedule" }}>
          <Menu
            items={[
              {
                label: "Schedule an event",
                icon: "plus",
                dialog: (onClose) => <BookingDialog {...{ series, onClose }} />,
              },
              {
                label: "Add a tournament",
                icon: "flag",
                dialog: (onClose) => <Add {...{ series, onClose }} held={shown.events.map((it) => it.tournament)} />,
              },
              {
                label: "Public page",
                icon: "qr",
                dialog: (onClose) => (
                  <ShareLinkDialog title={shown.name} path={`/whats-on/${series}`} onClose={onClose} />
                ),
              },
              { label: "Export results", icon: "download", run: () => exportResults({ series }) },
              {
                label: "Edit",
                icon: "edit",
                dialog: (onClose) => <SeriesDialog {...{ series, onClose }} was={shown} />,
              },
              { label: "Remove the series", icon: "trash", dialog: (onClose) => <Remove {...{ series, onClose }} /> },
            ]}
          />
          <Panel title="Events">
            <DataTable
              label="Events"
              rows={shown.events}
              rowKey={(row) => row.tournament}
              empty={<Empty icon="flag" title="No event has opened yet" />}
              columns={[
                { header: "Event", cell: (row) => <Link href={`/director/${row.tournament}`}>{row.name}</Link> },
                { header: "Starts", wideOnly: true, cell: (row) => dateTime(row.starts_at_ms) },
                { header: "State", cell: (row) => (row.winner ? `Won by ${row.winner}` : PHASES[row.phase].label) },
                {
                  header: "Actions",
                  hideHeader: true,
                  numeric: true,
                  cell: ({ tournament }) => (
                    <Do size="small" command={{ type: "series.set_event", series, tournament, included: false }}>
                      Take out
                    </Do>
                  ),
                },
              ]}
            />
          </Panel>
          <Leaderboard series={series} />
        </Page>
      )}
    </Loaded>
  );
}

function Add({ series, held, onClose }: DialogProps & { held: string[] }) {
  const { current = [], past = [] } = useView("tournaments", {}).data ?? {};
  const [tournament, setTournament] = useState<string | null>(null);
  return (
    <FormDialog
      title="Add a tournament"
      submit="Add it"
      disabled={!tournament}
      onSubmit={() => send({ type: "series.set_event", series, tournament: tournament! })}
      onClose={onClose}
    >
      <Select
        label="Tournament"
        hint="Any one flight brings its whole event."
        value={tournament}
        options={[...current, ...past]
          .filter((row) => !held.includes(row.tournament))
          .map((row) => ({ value: row.tournament, label: `${row.name}, ${dateTime(row.starts_at_ms)}` }))}
        onChange={setTournament}
      />
    </FormDialog>
  );
}

function Remove({ series, onClose }: DialogProps) {
  const [, navigate] = useLocation();
  return (
    <FormDialog
      title="Remove the series?"
      submit="Remove it"
      danger
      onSubmit={() => send({ type: "series.remove", series }).then(() => navigate("/schedule"))}
      onClose={onClose}
    >
      <p>Its events and their results stay. Only the grouping and its leaderboard go.</p>
    </FormDialog>
  );
}
