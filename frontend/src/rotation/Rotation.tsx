import { useState } from "react";

import { type Schema, send, useView } from "../api";
import {
  AmountInput,
  AUDIT,
  Badge,
  Button,
  Countdown,
  DataTable,
  Empty,
  FLOOR,
  FormDialog,
  LinkButton,
  Loaded,
  Page,
  Panel,
  Select,
  Stat,
  time,
  toastRefusal,
  useHasRole,
} from "../kit";
import { useDealers } from "./useDealers";
import { useOpenTables } from "./useOpenTables";

type Shown = Schema<"RotationShown">;
type Stop = Schema<"Stop">;

const NONE = "-";

export default function Rotation() {
  const view = useView("rotation", {});
  const floor = useHasRole(FLOOR);
  const seesDowns = useHasRole(AUDIT);
  const [editing, edit] = useState<Shown | null>(null);
  return (
    <Page
      title="Dealer rotation"
      actions={
        <>
          {seesDowns && <LinkButton href="/rotation/downs">Downs and tips</LinkButton>}
          {floor && (
            <Button icon="edit" onClick={() => edit(view.data ?? null)}>
              Arrange
            </Button>
          )}
        </>
      }
    >
      <Loaded view={view}>
        {({ stops, push_ms, revision }) =>
          stops.length === 0 ? (
            <Empty icon="clock" title="There is no rotation">
              Arrange the tables and breaks in the order that dealers go through them.
            </Empty>
          ) : (
            <Panel>
              {push_ms ? (
                <div className="row spread">
                  <Stat label={`Next push, at ${time(push_ms)}`} value={<Countdown endsAtMs={push_ms} />} />
                  {floor && (
                    <Button onClick={() => void send({ type: "rotation.push", revision }).catch(toastRefusal)}>
                      Push now
                    </Button>
                  )}
                </div>
              ) : (
                <p className="muted">It runs once it has a table and a dealer.</p>
              )}
              <DataTable
                label="Rotation"
                rows={stops}
                columns={[
                  { header: "Where", cell: (stop) => <strong>{stop.table_name ?? "Break"}</strong> },
                  {
                    header: "Now",
                    cell: (stop) => (
                      <div className="row">
                        {stop.dealer_name ?? (stop.table && <Badge tone="bad">No dealer</Badge>)}
                        {stop.other_name && <Badge tone="warn">{stop.other_name} is still signed in</Badge>}
                      </div>
                    ),
                  },
                  {
                    header: "Next",
                    cell: (stop) => stop.next_dealer_name ?? (stop.table && <Badge tone="warn">No dealer</Badge>),
                  },
                ]}
              />
            </Panel>
          )
        }
      </Loaded>
      {editing && view.data && (
        <Arrange
          key={view.data.revision}
          was={view.data}
          moved={view.data.revision !== editing.revision}
          onClose={() => edit(null)}
        />
      )}
    </Page>
  );
}

function Arrange({ was, moved, onClose }: { was: Shown; moved: boolean; onClose: () => void }) {
  const [tables, dealers] = [useOpenTables(), useDealers()];
  const [stops, setStops] = useState<Stop[]>(was.stops.map(({ table, dealer }) => ({ table, dealer })));
  const [minutes, setMinutes] = useState<number | null>(was.minutes);
  const change = (at: number, part: Partial<Stop>) =>
    setStops(stops.map((stop, place) => (place === at ? { ...stop, ...part } : stop)));
  const raise = (at: number) =>
    setStops([...stops.slice(0, at - 1), stops[at]!, stops[at - 1]!, ...stops.slice(at + 1)]);
  const unused = (options: { value: string }[], part: keyof Stop) =>
    options.find(({ value }) => !stops.some((stop) => stop[part] === value))?.value ?? null;
  return (
    <FormDialog
      title="Arrange the rotation"
      wide
      submit="Save"
      disabled={!minutes}
      onSubmit={() => send({ type: "rotation.set", revision: was.revision, stops, minutes: minutes! })}
      onClose={onClose}
    >
      {moved && <p role="status">The rotation has just changed, and this is how it now stands.</p>}
      <AmountInput unit="chips" label="Minutes between pushes" name="minutes" value={minutes} onChange={setMinutes} />
      {stops.map((stop, at) => (
        <div key={at} className="row">
          <div className="grow">
            <Select
              hideLabel
              label={`Stop ${at + 1}`}
              options={[{ value: NONE, label: "Break" }, ...tables]}
              value={stop.table ?? NONE}
              onChange={(id) => change(at, { table: id === NONE ? null : id })}
            />
          </div>
          <div className="grow">
            <Select
              hideLabel
              label={`Dealer at stop ${at + 1}`}
              options={[{ value: NONE, label: "Nobody" }, ...dealers]}
              value={stop.dealer ?? NONE}
              onChange={(id) => change(at, { dealer: id === NONE ? null : id })}
            />
          </div>
          <Button icon="up" aria-label={`Move stop ${at + 1} up`} disabled={at === 0} onClick={() => raise(at)} />
          <Button
            icon="trash"
            aria-label={`Remove stop ${at + 1}`}
            onClick={() => setStops(stops.filter((other) => other !== stop))}
          />
        </div>
      ))}
      <div className="row">
        <Button
          icon="plus"
          onClick={() =>
            setStops([
              ...stops,
              {
                table: unused(tables, "table"),
                dealer: unused(
                  dealers.filter((one) => one.deals),
                  "dealer",
                ),
              },
            ])
          }
        >
          Add a stop
        </Button>
        {stops.length > 0 && (
          <Button variant="quiet" onClick={() => setStops([])}>
            Clear
          </Button>
        )}
      </div>
    </FormDialog>
  );
}
