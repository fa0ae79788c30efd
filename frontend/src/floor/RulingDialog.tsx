import { useEffect, useState } from "react";

import { type Refusal, type Schema, send, type ViewData } from "../api";
import { spellerOf } from "../felt/words";
import { Checkbox, FormDialog, Notice, TextInput, toast } from "../kit";
import { printIncidentReport } from "./IncidentReport";
import type { Proposal, RulingKind } from "./questions";
import { StackChanges } from "./StackChanges";

interface Props {
  kind: RulingKind;
  replay: ViewData<"replay">;
  shown: Schema<"ReplayLine">;
  onClose: () => void;
}

interface Preview {
  /** The proposal, and the table's version, that this is the answer to. */
  of: string;
  answer?: Schema<"RulingAnswer">;
  refusal?: Refusal;
}

/** A ruling can be confirmed only while its stacks, before and after, are on the screen and up to date. */
export function RulingDialog({ kind, replay, shown, onClose }: Props) {
  const { table, version } = replay;
  const hand = replay.hand.number;
  const [proposal, propose] = useState<Proposal | null>(null);
  const [reason, setReason] = useState("");
  const [rule, setRule] = useState("");
  const [override, setOverride] = useState(false);
  const [answered, setAnswered] = useState<Preview>();
  const asked = JSON.stringify([proposal, version]);
  const preview = answered?.of === asked ? answered : undefined;

  useEffect(() => {
    if (!proposal) return;
    send({ ...proposal, table, hand, reason: "Preview", override: true }, { saw: { version }, preview: true }).then(
      ({ answer }) => setAnswered({ of: asked, answer }),
      (refusal: Refusal) => setAnswered({ of: asked, refusal }),
    );
  }, [proposal, table, hand, version, asked]);

  const releases = proposal?.type === "ruling.award_again" && !!replay.result?.held.includes(proposal.pot ?? 0);
  const late = replay.disputes_closed && !releases;

  async function confirm() {
    const ruling = { ...proposal!, table, hand, reason: reason.trim(), rule, override };
    const { answer } = await send(ruling, { saw: { version } });
    toast(answer.finding, {
      action: { label: "Print the report", onClick: () => void printIncidentReport(table, answer.version) },
    });
  }

  return (
    <FormDialog
      title={kind.name}
      submit="Confirm the ruling"
      disabled={!preview?.answer || !reason.trim() || (late && !override)}
      onSubmit={confirm}
      onClose={onClose}
    >
      <kind.Questions {...{ replay, shown, propose }} />
      {preview?.refusal && <Notice tone="warn">{preview.refusal.message}</Notice>}
      {preview?.answer && (
        <>
          <strong>{preview.answer.finding}</strong>
          <StackChanges stacks={preview.answer.stacks} spell={spellerOf(replay.unit)} />
        </>
      )}
      <TextInput label="Reason" hint="It stays on the record." maxLength={1000} value={reason} onChange={setReason} />
      <TextInput label="Rule" placeholder={preview?.answer?.rule} maxLength={1000} value={rule} onChange={setRule} />
      {late && (
        <Checkbox
          label="Override the house's window"
          hint="Disputes over this hand have closed."
          checked={override}
          onChange={setOverride}
        />
      )}
    </FormDialog>
  );
}
