import { useState } from "react";

import { useCountersignature } from "../access/useCountersignature";
import { type Schema, send } from "../api";
import {
  AmountInput,
  Checkbox,
  CorrectionDialog,
  FormDialog,
  money,
  Notice,
  ReasonDialog,
  Select,
  TextInput,
} from "../kit";
import { type Method, MethodSelect } from "./methods";

interface Props {
  drawer: Schema<"DrawerSummary">;
  onClose: () => void;
}

export const variance = (cents: number) =>
  cents ? `${money(Math.abs(cents))} ${cents > 0 ? "over" : "short"}` : "No variance";

const DIRECTIONS = [
  { value: "in", label: "Into the drawer" },
  { value: "out", label: "Out of the drawer" },
] as const;

export function OpenDrawer({ cashRoom, onClose }: Pick<Props, "onClose"> & { cashRoom: boolean }) {
  const [float, setFloat] = useState<number | null>(null);
  return (
    <FormDialog
      title="Open my drawer"
      submit="Open"
      onClose={onClose}
      onSubmit={() => send({ type: "drawer.open", float_cents: float ?? 0, cash_room: cashRoom })}
    >
      <AmountInput
        unit="cents"
        label="Float"
        hint="The cash in the drawer now."
        required
        value={float}
        onChange={setFloat}
      />
    </FormDialog>
  );
}

export function ChangeFloat({ drawer, onClose }: Props) {
  const [float, setFloat] = useState<number | null>(drawer.float_cents);
  return (
    <ReasonDialog
      title="Change the float"
      submit="Change float"
      reasons={["Not entered at opening", "Miscounted"]}
      onClose={onClose}
      onSubmit={(reason) =>
        send({ type: "drawer.change_float", drawer: drawer.drawer, float_cents: float ?? 0, reason })
      }
    >
      <AmountInput
        unit="cents"
        label="Float"
        hint="The cash it held when it opened."
        required
        value={float}
        onChange={setFloat}
      />
    </ReasonDialog>
  );
}

export function MoveCash({ drawer, onClose }: Props) {
  const [direction, setDirection] = useState<"in" | "out">("out");
  const [cents, setCents] = useState<number | null>(null);
  const [typed, setPurpose] = useState("");
  const [safe, setSafe] = useState(false);
  const usual = direction === "in" ? "Fill from the safe" : "Drop to the safe";
  const purpose = safe ? usual : typed;
  return (
    <FormDialog
      title="Cash in or out"
      submit="Record"
      disabled={!cents || !purpose.trim()}
      onClose={onClose}
      onSubmit={() =>
        send({
          type: "drawer.move_cash",
          drawer: drawer.drawer,
          direction,
          amount_cents: cents!,
          purpose: purpose.trim(),
          safe,
        })
      }
    >
      <AmountInput unit="cents" label="Amount" value={cents} onChange={setCents} />
      <Select label="Which way" options={DIRECTIONS} value={direction} onChange={setDirection} />
      <Checkbox label={usual} checked={safe} onChange={setSafe} />
      <TextInput label="What for" disabled={safe} maxLength={100} value={purpose} onChange={setPurpose} />
    </FormDialog>
  );
}

export function CorrectMethod({ drawer, onClose }: Props) {
  const [direction, setDirection] = useState<"in" | "out">("in");
  const [cents, setCents] = useState<number | null>(null);
  const [before, setBefore] = useState<Method>("cash");
  const [after, setAfter] = useState<Method>("card");
  return (
    <CorrectionDialog
      title="Correct how a payment was made"
      submit="Correct"
      onClose={onClose}
      command={(reason) =>
        !cents
          ? null
          : {
              type: "drawer.correct_method",
              drawer: drawer.drawer,
              direction,
              amount_cents: cents,
              before,
              after,
              reason,
            }
      }
    >
      <div className="grid narrow">
        <AmountInput unit="cents" label="Amount" value={cents} onChange={setCents} />
        <Select label="Which way" options={DIRECTIONS} value={direction} onChange={setDirection} />
      </div>
      <MethodSelect label="Recorded as" value={before} onChange={setBefore} />
      <MethodSelect label="Really paid by" value={after} onChange={setAfter} />
    </CorrectionDialog>
  );
}

export function CloseDrawer({ drawer, onClose }: Props) {
  const [counted, setCounted] = useState<number | null>(null);
  const [note, setNote] = useState("");
  const [witnessed, setWitnessed] = useState(false);
  const { fields, sign } = useCountersignature("Second signer");
  const close = async () =>
    send({
      type: "drawer.close",
      drawer: drawer.drawer,
      counted_cents: counted!,
      expected_cents: drawer.expected_cents,
      countersignature: witnessed ? await sign() : null,
      note,
    });
  return (
    <FormDialog
      title={`Count and close drawer ${drawer.drawer}`}
      submit="Close drawer"
      disabled={counted === null}
      onClose={onClose}
      onSubmit={close}
    >
      <AmountInput
        unit="cents"
        label="Cash counted"
        hint="All of it, with the float."
        value={counted}
        onChange={setCounted}
      />
      {drawer.hidden && <p className="muted">What it should hold is shown once the count is recorded.</p>}
      {counted !== null && !drawer.hidden && (
        <Notice tone={counted === drawer.expected_cents ? "good" : "warn"}>
          {variance(counted - drawer.expected_cents)}. The drawer should hold {money(drawer.expected_cents)}.
        </Notice>
      )}
      <TextInput label="Note" maxLength={1000} value={note} onChange={setNote} />
      <Checkbox label="A second person signs the count" checked={witnessed} onChange={setWitnessed} />
      {witnessed && fields}
    </FormDialog>
  );
}

export function Recount({ drawer: { drawer }, onClose }: Props) {
  const [counted_cents, setCounted] = useState<number | null>(null);
  return (
    <CorrectionDialog
      title={`Correct the count of drawer ${drawer}`}
      submit="Correct it"
      reasons={["Mistyped", "Miscounted"]}
      command={(reason) => (counted_cents === null ? null : { type: "drawer.recount", drawer, counted_cents, reason })}
      onClose={onClose}
    >
      <AmountInput unit="cents" label="What it really held" value={counted_cents} onChange={setCounted} />
    </CorrectionDialog>
  );
}
