import { useRef, useState } from "react";

import { asRefusal, queryString, Refusal, request, type Schema } from "../api";
import { Button, counted, ErrorNotice, Facts, FileInput, Loading, Notice, Panel, TextInput } from "../kit";

type Verdict = Schema<"RecordVerdict">;
type Check = { of: string; pinned?: boolean; compared?: boolean; verdict?: Verdict; error?: Refusal };

const MAX_UPLOAD_BYTES = 256 * 2 ** 20;

function upload(pack: File, earlier: File | null, key: string): Promise<Verdict> {
  const body = new Blob(earlier ? [earlier, pack] : [pack]);
  if (body.size > MAX_UPLOAD_BYTES) {
    return Promise.reject(new Refusal("too_large", "More than 256 MB is checked with the cardspeak verify command."));
  }
  if (earlier?.size === 0) return Promise.reject(new Refusal("empty", `${earlier.name} is empty.`));
  const question = { key: key.trim() || null, earlier_bytes: earlier?.size };
  return request("POST", `/api/audit/verify/?${queryString(question)}`, body);
}

export function VerifyPanel() {
  const [pack, setPack] = useState<File | null>(null);
  const [earlier, setEarlier] = useState<File | null>(null);
  const [key, setKey] = useState("");
  const [check, setCheck] = useState<Check | null>(null);
  const latest = useRef<Check | null>(null);

  function run(asked: Check, answer: Promise<Verdict>) {
    latest.current = asked;
    setCheck(asked);
    answer.then(
      (verdict) => latest.current === asked && setCheck({ ...asked, verdict }),
      (error: unknown) => latest.current === asked && setCheck({ ...asked, error: asRefusal(error) }),
    );
  }

  function verify(pack: File | null, earlier: File | null) {
    setPack(pack);
    setEarlier(earlier);
    if (pack) run({ of: pack.name, pinned: !!key.trim(), compared: !!earlier }, upload(pack, earlier, key));
  }

  return (
    <Panel
      title="Is the record whole?"
      actions={
        <Button size="small" onClick={() => run({ of: "The live log" }, request("GET", "/api/audit/verify-room/"))}>
          Check the live log
        </Button>
      }
    >
      <FileInput label="Pack to verify" accept=".zip" onChange={(file) => verify(file, earlier)} />
      {check && !check.verdict && !check.error && <Loading label="Checking every event…" />}
      <ErrorNotice error={check?.error} />
      {check?.verdict && <Outcome check={check} verdict={check.verdict} />}
      <details>
        <summary>Pin the room's key, or compare with an earlier pack</summary>
        <div className="stack">
          <TextInput
            label="The room's key fingerprint"
            hint="As the room gave it to you beforehand."
            value={key}
            onChange={setKey}
          />
          <FileInput
            label="Earlier pack"
            hint="Proves that nothing in it has been rewritten since."
            accept=".zip"
            onChange={(file) => verify(pack, file)}
          />
          <div className="row end">
            <Button disabled={!pack} onClick={() => verify(pack, earlier)}>
              Verify again
            </Button>
          </div>
        </div>
      </details>
      <p className="muted small">
        This check runs on the room's server. To trust nobody here, run <code>cardspeak verify</code> on your own
        computer.
      </p>
    </Panel>
  );
}

function Outcome({ check, verdict }: { check: Check; verdict: Verdict }) {
  return (
    <>
      {verdict.ok && verdict.signed_by_this_room === false ? (
        <Notice tone="warn">
          <strong>Not signed by this room.</strong> {check.of} agrees with itself, but its key was never this room's.{" "}
          {check.pinned
            ? "It is the key that you pinned, or was handed over from it."
            : "Anyone can sign a pack with a key of their own. If it is another room's, pin that room's key below."}
        </Notice>
      ) : verdict.ok ? (
        <Notice tone="good">
          <strong>Verified.</strong> {check.of} is whole: every chain and seal holds, and chips and money add up.
          {verdict.reports_compared > 0 && " Its reports are what its events give."}
          {check.compared && " Nothing in the earlier pack was rewritten."}
        </Notice>
      ) : (
        <Notice tone="bad">
          <strong>Not verified.</strong> {check.of} has {counted(verdict.problems.length, "problem")}:
          <ul className="audit-list">
            {verdict.problems.map((problem, index) => (
              <li key={index}>{problem.message}</li>
            ))}
          </ul>
        </Notice>
      )}
      {verdict.notes.map((note, index) => (
        <Notice key={index}>{note}</Notice>
      ))}
      {verdict.fingerprint && (
        <Facts
          facts={[
            ["Covers", verdict.ok && `${verdict.room}: ${verdict.scope}`],
            ["Holds", `${counted(verdict.events, "event")}, ${counted(verdict.corrections, "correction")}`],
            ["Latest seal", verdict.latest_seal && <code>{verdict.latest_seal}</code>],
            [check.pinned && verdict.ok ? "Key, as pinned" : "Key", <code key="key">{verdict.fingerprint}</code>],
          ]}
        />
      )}
    </>
  );
}
