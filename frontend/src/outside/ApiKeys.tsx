import { useState } from "react";

import { request, type Schema, send, useView } from "../api";
import { Badge, Button, DataTable, date, Dialog, FormDialog, Panel, Select, sentenceCase, TextInput } from "../kit";
import { ToCopy } from "./ToCopy";

const ROLES = [
  { value: "auditor", label: "Auditor: reads and exports" },
  { value: "cashier", label: "Cashier: works the desk" },
  { value: "director", label: "Director: runs games" },
];

export function ApiKeys() {
  const keys = useView("api-keys", {}).data ?? [];
  const [asked, ask] = useState<{ name: string; role: string } | null>(null);
  const [made, setMade] = useState<Schema<"NewKey"> | null>(null);
  const [revoking, revoke] = useState<Schema<"ApiKeyListed"> | null>(null);
  return (
    <Panel
      title="API keys"
      actions={
        <Button icon="plus" onClick={() => ask({ name: "", role: "auditor" })}>
          New key
        </Button>
      }
    >
      <DataTable
        label="API keys"
        rows={keys}
        empty={<p className="muted">A key lets another program do what one of the staff could.</p>}
        columns={[
          { header: "Name", cell: (key) => key.name },
          {
            header: "Role",
            cell: (key) => (key.works ? sentenceCase(key.role) : <Badge tone="warn">No longer works</Badge>),
          },
          { header: "Made", cell: (key) => date(key.made_ms) },
          {
            header: "Revoke",
            hideHeader: true,
            numeric: true,
            cell: (key) => (
              <Button size="small" onClick={() => revoke(key)}>
                Revoke
              </Button>
            ),
          },
        ]}
      />
      {asked && (
        <FormDialog
          title="New API key"
          submit="Make the key"
          disabled={!asked.name.trim()}
          onSubmit={async () => setMade(await request("POST", "/api/keys/", { ...asked, name: asked.name.trim() }))}
          onClose={() => ask(null)}
        >
          <TextInput
            label="Name"
            hint="The log shows it beside all that the key does."
            maxLength={80}
            value={asked.name}
            onChange={(name) => ask({ ...asked, name })}
          />
          <Select label="Role" options={ROLES} value={asked.role} onChange={(role) => ask({ ...asked, role })} />
        </FormDialog>
      )}
      {made && !asked && (
        <Dialog title="Copy the key now" onClose={() => setMade(null)}>
          <ToCopy
            label="Key"
            hint="It is not shown again. A program sends it as its bearer token."
            value={made.token}
          />
        </Dialog>
      )}
      {revoking && (
        <FormDialog
          title={`Revoke ${revoking.name}?`}
          submit="Revoke"
          danger
          onSubmit={() => send({ type: "api_key.revoke", key: revoking.key })}
          onClose={() => revoke(null)}
        >
          <p>It stops working at once.</p>
        </FormDialog>
      )}
    </Panel>
  );
}
