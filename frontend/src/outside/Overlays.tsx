import { useState } from "react";

import { type Schema, send, useView } from "../api";
import { AmountInput, Button, duration, FormDialog, Panel, Select } from "../kit";
import { useOpenTables } from "../rotation/useOpenTables";
import { ToCopy } from "./ToCopy";

type Listed = Schema<"OverlayListed">;

export function Overlays() {
  const overlays = useView("overlays", {}).data ?? [];
  const [editing, edit] = useState<Listed | "new" | null>(null);
  const [ending, end] = useState<Listed | null>(null);
  return (
    <Panel
      title="Stream overlays"
      actions={
        <Button icon="plus" onClick={() => edit("new")}>
          New overlay
        </Button>
      }
    >
      <p className="muted">Add the link to your streaming software as a browser source, 1920 by 1080.</p>
      {overlays.map((one) => (
        <div key={one.overlay} className="row bottom">
          <div className="grow">
            <ToCopy
              label={`${one.table_name}, delayed by ${duration(one.delay_s * 1000)}`}
              value={new URL(one.link, location.href).href}
            />
          </div>
          <Button onClick={() => edit(one)}>Change</Button>
          <Button onClick={() => end(one)}>End</Button>
        </div>
      ))}
      {editing && <OverlayDialog was={editing === "new" ? undefined : editing} onClose={() => edit(null)} />}
      {ending && (
        <FormDialog
          title={`End the overlay of ${ending.table_name}?`}
          submit="End it"
          danger
          onSubmit={() => send({ type: "overlay.end", overlay: ending.overlay })}
          onClose={() => end(null)}
        >
          <p>Its link stops working at once.</p>
        </FormDialog>
      )}
    </Panel>
  );
}

function OverlayDialog({ was, onClose }: { was?: Listed; onClose: () => void }) {
  const tables = useOpenTables();
  const [table, setTable] = useState(was?.table ?? null);
  const [seconds, setSeconds] = useState<number | null>(was?.delay_s ?? 1800);
  return (
    <FormDialog
      title="Stream overlay"
      submit="Save"
      disabled={!table || seconds === null}
      onSubmit={() => send({ type: "overlay.set", overlay: was?.overlay, table: table!, delay_s: seconds! })}
      onClose={onClose}
    >
      <Select label="Table" options={tables} value={table} onChange={setTable} />
      <AmountInput
        unit="chips"
        label="Delay in seconds"
        name="delay_s"
        hint="Match your video's delay. Half an hour is 1,800, and the most is 7,200."
        value={seconds}
        onChange={setSeconds}
      />
    </FormDialog>
  );
}
