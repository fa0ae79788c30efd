import { useState } from "react";

import { type Schema, send, useView, type ViewData } from "../api";
import { AmountInput, Button, Dialog, Form, Loaded, Notice, Select, TextInput, toast, toastRefusal } from "../kit";
import { PenaltyHistory } from "./PenaltyHistory";

type Kind = Schema<"PenaltyChoice">["kind"];
type Offence = Schema<"NextPenalty">["offence"];

const COUNTED: Partial<Record<Kind, string>> = {
  hands: "Hands",
  rounds: "Rounds",
  minutes: "Minutes",
  ban: "Days (0 for good)",
};

interface Props {
  table: string;
  seat: number;
  onClose: () => void;
}

/** The player's history and the house's next step, which the floor may take or leave. */
export function PenaltyDialog({ table, seat, onClose }: Props) {
  const view = useView("table", { table });
  const player = view.data?.felt.seats.find((each) => each.seat === seat);
  const history = useView("penalties", player ? { player: player.player, table } : null);
  const call = view.data?.floor_call;
  return (
    <Dialog title={player ? `Penalty for ${player.name}` : "Penalty"} onClose={onClose}>
      {view.data && !player ? (
        <Notice>Nobody is in seat {seat} now.</Notice>
      ) : (
        <Loaded view={view.error ? { error: view.error } : history}>
          {(data) => (
            <>
              <PenaltyHistory penalties={data.penalties} />
              <PenaltyForm
                key={player?.player}
                {...{ table, seat, onClose }}
                history={data}
                serving={player?.penalty}
                calledAbout={call?.seat === seat ? call.about : undefined}
              />
            </>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}

function PenaltyForm({
  table,
  seat,
  onClose,
  history,
  serving,
  calledAbout,
}: Props & { history: ViewData<"penalties">; serving?: string; calledAbout?: string }) {
  const steps = history.next_steps;
  const [offence, setOffence] = useState<Offence>(
    steps.find((step) => step.offence === calledAbout)?.offence ?? "conduct",
  );
  const [other, setOther] = useState<{ kind: Kind; count: number | null }>();
  const [reason, setReason] = useState("");
  const next = steps.find((step) => step.offence === offence)!;
  const { kind, count } = other ?? next.step;
  const unit = COUNTED[kind];
  const final = kind === "disqualification" || kind === "ban";

  async function give() {
    await send({
      type: "penalty.give",
      table,
      seat,
      kind,
      offence,
      count: count ?? 0,
      reason: reason.trim() || next.offence_name,
    });
    toast(`${history.kind_names[kind]} recorded for ${history.player_name}.`);
    onClose();
  }
  const lift = () => send({ type: "penalty.lift", table, seat, reason: reason.trim() }).then(onClose, toastRefusal);

  return (
    <Form
      submit="Give the penalty"
      danger={final}
      disabled={count === null}
      onSubmit={give}
      actions={
        serving && (
          <Button disabled={!reason.trim()} onClick={lift}>
            Lift the penalty
          </Button>
        )
      }
    >
      {serving && <Notice tone="warn">Still to serve: {serving}. To lift it, give a reason below.</Notice>}
      <Select
        label="Offence"
        value={offence}
        options={steps.map((step) => ({ value: step.offence, label: step.offence_name }))}
        onChange={(chosen) => {
          setOffence(chosen);
          setOther(undefined);
        }}
      />
      <Notice>The house's next step: {next.step.words.toLowerCase()}.</Notice>
      <div className="grid narrow">
        <Select
          label="Penalty"
          value={kind}
          options={Object.entries(history.kind_names).map(([value, label]) => ({ value: value as Kind, label }))}
          onChange={(chosen) =>
            setOther({
              kind: chosen,
              count: history.house_steps.find((step) => step.kind === chosen)?.count ?? (chosen in COUNTED ? 1 : 0),
            })
          }
        />
        {unit && (
          <AmountInput label={unit} unit="chips" value={count} onChange={(typed) => setOther({ kind, count: typed })} />
        )}
      </div>
      {kind === "minutes" && (
        <p className="muted small">Minutes run through a break. Just before one, give hands or add its length.</p>
      )}
      {final && (
        <Notice tone="warn">
          {history.player_name} leaves the game{kind === "ban" && " and may not enter another"}.
        </Notice>
      )}
      <TextInput
        label="Reason"
        hint="It stays on the record."
        placeholder={next.offence_name}
        maxLength={1000}
        value={reason}
        onChange={setReason}
      />
    </Form>
  );
}
