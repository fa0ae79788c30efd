import { type ReactNode, useState } from "react";

import { type Schema, send, serverNow, useView } from "../api";
import {
  AmountInput,
  Button,
  Checkbox,
  counted,
  DataTable,
  Facts,
  FLOOR,
  FormDialog,
  isoDate,
  Loaded,
  money,
  OWNER,
  Panel,
  ReasonDialog,
  TextInput,
  toast,
  toastRefusal,
  useHasRole,
} from "../kit";

type Props = { settings: Schema<"AuditSettings">; isOwner: boolean };

export function Settings() {
  const isOwner = useHasRole(OWNER);
  return (
    <Loaded view={useView("audit-settings", {})}>
      {(settings) => (
        <div className="audit-halves">
          <Keys settings={settings} isOwner={isOwner} />
          <div className="stack">
            <TaxThresholds settings={settings} isOwner={isOwner} />
            <Retention settings={settings} isOwner={isOwner} />
          </div>
        </div>
      )}
    </Loaded>
  );
}

function Keys({ settings, isOwner }: Props) {
  const maySeal = useHasRole(FLOOR);
  const [rotating, setRotating] = useState(false);
  const [lost, setLost] = useState(false);
  const [current, ...retired] = [...settings.keys].reverse();
  const seal = () => send({ type: "seal.make" }).then(() => toast("The record is sealed."), toastRefusal);
  return (
    <Panel title="The room's signing key">
      <p className="muted">
        Give the fingerprint to your regulator once, in person or by letter. With it they can tell this room's packs
        from anyone else's, also after the key is changed.
      </p>
      <Facts
        facts={[
          ["Fingerprint", current ? <code>{current.fingerprint}</code> : "It is made with the first seal."],
          ...retired.map(({ fingerprint }): [string, ReactNode] => [
            "Retired",
            <code key={fingerprint}>{fingerprint}</code>,
          ]),
        ]}
      />
      <div className="row">
        {maySeal && (
          <Button icon="lock" onClick={seal}>
            Seal the record now
          </Button>
        )}
        {isOwner && <Button onClick={() => setRotating(true)}>Change the key</Button>}
      </div>
      {rotating && (
        <ReasonDialog
          title="Change the signing key"
          submit="Change the key"
          onSubmit={(reason) => send({ type: "key.rotate", reason, old_key_lost: lost })}
          onClose={() => setRotating(false)}
        >
          <p>The old key signs for the new one, and earlier packs stay valid. Make a backup afterwards.</p>
          <Checkbox
            label="Go ahead even if the old key's file is lost"
            hint="Every later pack will say so, and your regulator will need the new fingerprint."
            checked={lost}
            onChange={setLost}
          />
        </ReasonDialog>
      )}
    </Panel>
  );
}

function TaxThresholds({ settings, isOwner }: Props) {
  const [draft, setDraft] = useState<Schema<"TaxThreshold"> | null>(null);
  const begin = () => setDraft({ from_day: isoDate(serverNow()), threshold_cents: null });
  return (
    <Panel title="Tax-report flags" actions={isOwner && <Button onClick={begin}>Set a threshold</Button>}>
      <p className="muted">The report flags each prize that, less its buy-in, reaches the threshold of its day.</p>
      <DataTable
        label="Tax thresholds"
        rows={settings.tax_thresholds}
        columns={[
          { header: "From", cell: (row) => row.from_day },
          {
            header: "Threshold",
            numeric: true,
            cell: (row) => (row.threshold_cents === null ? "No flags" : money(row.threshold_cents)),
          },
        ]}
        empty={<p>The owner has set no threshold, so no prize is flagged.</p>}
      />
      {draft && (
        <FormDialog
          title="Set a tax threshold"
          submit="Save"
          onSubmit={() => send({ type: "tax.set_threshold", ...draft })}
          onClose={() => setDraft(null)}
        >
          <AmountInput
            label="Prize less buy-in"
            unit="cents"
            hint="A prize of this much or more is flagged. Leave it empty to stop flagging."
            value={draft.threshold_cents}
            onChange={(threshold_cents) => setDraft({ ...draft, threshold_cents })}
          />
          <TextInput
            label="From"
            type="date"
            required
            value={draft.from_day}
            onChange={(from_day) => setDraft({ ...draft, from_day })}
          />
        </FormDialog>
      )}
    </Panel>
  );
}

function Retention({ settings, isOwner }: Props) {
  const [years, setYears] = useState<string | null>(null);
  const begin = () => setYears(String(settings.retention_years));
  return (
    <Panel title="Retention" actions={isOwner && <Button onClick={begin}>Change the period</Button>}>
      <p>
        Records are kept for at least {counted(settings.retention_years, "year")}, and every report says so. Cardspeak
        deletes nothing from the log, even after that.
      </p>
      {years !== null && (
        <FormDialog
          title="Retention"
          submit="Save"
          onSubmit={() => send({ type: "retention.set", years: Number(years) })}
          onClose={() => setYears(null)}
        >
          <TextInput label="Years" type="number" min={1} max={100} required value={years} onChange={setYears} />
        </FormDialog>
      )}
    </Panel>
  );
}
