import { useState } from "react";

import { type Schema, send, useView } from "../api";
import { Button, dateTime, FormDialog, Loaded, Notice, Panel, TextInput, toastRefusal } from "../kit";
import "./audit.css";

type Status = Schema<"BackupStatus">;

export function Backups() {
  return (
    <Panel title="Backups">
      <Loaded view={useView("backups", {})}>{(status) => <Standing status={status} />}</Loaded>
    </Panel>
  );
}

function Standing({ status }: { status: Status }) {
  const [planning, setPlanning] = useState(false);
  const { folder, keep, failure, failed_ms, last_good_ms } = status;
  return (
    <>
      {failed_ms !== null && (
        <Notice tone="bad">
          <strong>The backup of {dateTime(failed_ms)} failed.</strong> <span className="audit-path">{failure}</span> It
          is tried again every hour.
        </Notice>
      )}
      {last_good_ms !== null && (
        <Notice tone={folder && !failure ? "good" : undefined}>
          The last good backup was made {dateTime(last_good_ms)}, and verified by restoring it.
        </Notice>
      )}
      {folder ? (
        <p>
          One goes to <code className="audit-path">{folder}</code> every day, and after each tournament and cash shift,
          while Cardspeak is running. The folder keeps the last {keep}.
        </p>
      ) : (
        <Notice tone="warn">Nothing is backed up by itself. Choose a folder, best on another disk.</Notice>
      )}
      <div className="row">
        <Button onClick={() => setPlanning(true)}>{folder ? "Change backups" : "Choose a folder"}</Button>
        {folder && (
          <Button disabled={status.under_way} onClick={() => send({ type: "backup.request" }).catch(toastRefusal)}>
            {status.under_way ? "Backing up…" : "Back up now"}
          </Button>
        )}
      </div>
      {planning && <Plan status={status} onClose={() => setPlanning(false)} />}
    </>
  );
}

function Plan({ status, onClose }: { status: Status; onClose: () => void }) {
  const [folder, setFolder] = useState(status.folder ?? "");
  const [keep, setKeep] = useState(String(status.keep));
  return (
    <FormDialog
      title="Backups"
      submit="Save"
      onSubmit={() => send({ type: "backup.plan", folder: folder.trim() || null, keep: Number(keep) })}
      onClose={onClose}
    >
      <TextInput
        label="Folder"
        hint="Its whole path, on the computer that runs Cardspeak. Leave it empty to stop backups."
        maxLength={500}
        value={folder}
        onChange={setFolder}
      />
      <TextInput
        label="How many to keep"
        hint="Older ones are deleted, once a new one is verified."
        type="number"
        min={1}
        max={1000}
        required
        value={keep}
        onChange={setKeep}
      />
      <p className="muted">A backup holds the signing key and players' contact details, so keep the folder private.</p>
    </FormDialog>
  );
}
