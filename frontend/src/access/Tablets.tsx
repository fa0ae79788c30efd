import { useState } from "react";

import { type Schemas, send, useView } from "../api";
import { Button, DataTable, Empty, FormDialog, Panel, Select } from "../kit";
import { PairTabletDialog } from "./PairTabletDialog";

type Device = Schemas["DeviceRow"];
type Table = { table: string; name: string };
type Asking = { what: "choose" } | { what: "move" | "revoke"; device: Device };

export function Tablets({ devices }: { devices: Device[] }) {
  const [asking, ask] = useState<Asking | null>(null);
  const [pairing, setPairing] = useState<Table | null>(null);
  const close = () => ask(null);
  const actions = (device: Device) => (
    <div className="row end">
      <Button size="small" aria-label={`Move ${device.name}`} onClick={() => ask({ what: "move", device })}>
        Move
      </Button>
      <Button size="small" aria-label={`Revoke ${device.name}`} onClick={() => ask({ what: "revoke", device })}>
        Revoke
      </Button>
    </div>
  );
  return (
    <Panel
      title="Tablets"
      actions={
        <Button icon="tablet" onClick={() => ask({ what: "choose" })}>
          Pair a tablet
        </Button>
      }
    >
      <DataTable
        label="Tablets"
        rows={devices}
        rowKey={(device) => device.device}
        columns={[
          { header: "Tablet", cell: (device) => device.name },
          { header: "Table", cell: (device) => device.table_name },
          { header: "Actions", cell: actions, numeric: true, hideHeader: true },
        ]}
        empty={
          <Empty icon="tablet" title="No tablet is paired">
            Once a game has its tables, pair a tablet to each. A table can also play without one.
          </Empty>
        }
      />
      {asking?.what === "choose" && (
        <TableDialog title="Pair a tablet" submit="Make a code" onChoose={setPairing} onClose={close} />
      )}
      {asking?.what === "move" && (
        <TableDialog
          title={`Move ${asking.device.name}`}
          submit="Move"
          onChoose={({ table }) => send({ type: "device.move", device: asking.device.device, table })}
          onClose={close}
        />
      )}
      {asking?.what === "revoke" && (
        <FormDialog
          title={`Revoke ${asking.device.name}?`}
          submit="Revoke"
          danger
          onSubmit={() => send({ type: "device.revoke", device: asking.device.device })}
          onClose={close}
        >
          <p>It stops working at once, and its dealer is signed out. It can be paired again with a new code.</p>
        </FormDialog>
      )}
      {pairing && <PairTabletDialog table={pairing.table} tableName={pairing.name} onClose={() => setPairing(null)} />}
    </Panel>
  );
}

interface TableDialogProps {
  title: string;
  submit: string;
  onChoose: (table: Table) => unknown;
  onClose: () => void;
}

function TableDialog({ onChoose, ...dialog }: TableDialogProps) {
  const tables = useView("tables", { limit: 200 }).data?.tables;
  const [id, setId] = useState<string | null>(null);
  const chosen = tables?.find((table) => table.table === id);
  return (
    <FormDialog {...dialog} disabled={!chosen} onSubmit={() => chosen && onChoose(chosen)}>
      <Select
        label="Table"
        hint={tables?.length === 0 && "No table is open. Start a tournament or a cash game first."}
        value={id}
        onChange={setId}
        options={tables?.map((table) => ({ value: table.table, label: table.name })) ?? []}
      />
    </FormDialog>
  );
}
