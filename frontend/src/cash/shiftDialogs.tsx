import { useState } from "react";

import { useCountersignature } from "../access/useCountersignature";
import { type Schema, send, useSession } from "../api";
import { AmountInput, FormDialog, money, Notice, ReasonDialog, TextInput } from "../kit";
import type { Shift } from "./ShiftReport";
import { variance } from "./words";

type CountProps = { count: Schema<"ShiftCounted">; onClose: () => void };

export function CloseShiftDialog({
  shift,
  onCounted,
  onClose,
}: {
  shift: Shift;
  onCounted: () => void;
  onClose: () => void;
}) {
  const [counted, setCounted] = useState<number | null>(null);
  const [note, setNote] = useState("");
  const expected = shift.in_drawer_cents;
  const off = counted === null ? 0 : counted - expected;
  const count = { shift: shift.shift, counted_cents: counted ?? 0, expected_cents: expected, note };
  return (
    <FormDialog
      title={`Close shift ${shift.shift}`}
      submit="Sign the count"
      disabled={counted === null}
      onSubmit={() => send({ type: "cash.count_shift", ...count }).then(onCounted)}
      onClose={onClose}
    >
      <AmountInput
        unit="cents"
        label="Counted in the drawer"
        hint={`Cash games only, and without any float. It should hold ${money(expected)}.`}
        value={counted}
        onChange={setCounted}
      />
      {counted !== null && <Notice tone={off ? "warn" : "good"}>Drawer: {variance(off).toLowerCase()}.</Notice>}
      {shift.unexplained_cents !== 0 && <Notice tone="warn">Tables: {variance(shift.unexplained_cents)}.</Notice>}
      {shift.rake_uncounted.length > 0 && <Notice tone="warn">A table&apos;s rake box is not counted yet.</Notice>}
      <TextInput
        label="Note"
        required={!!off || !!shift.unexplained_cents}
        maxLength={1000}
        value={note}
        onChange={setNote}
      />
      <p className="muted small">
        Play goes on. The next shift opens with the {money(shift.books.on_tables_cents ?? 0)} that is on the tables, so
        leave that much in the drawer.
      </p>
    </FormDialog>
  );
}

export function SignShiftDialog({ count: { shift, counted_cents, variance_cents, signer }, onClose }: CountProps) {
  const countedByMe = useSession().actor?.staff === signer.staff;
  const { fields, sign } = useCountersignature("Second signer");
  const submit = async () =>
    send({ type: "cash.sign_shift", shift, counted_cents, countersignature: countedByMe ? await sign() : null });
  return (
    <FormDialog title={`Sign shift ${shift}`} submit="Sign and close" onSubmit={submit} onClose={onClose}>
      <p>
        {signer.name} counted {money(counted_cents)}: {variance(variance_cents).toLowerCase()}.
      </p>
      {countedByMe && fields}
    </FormDialog>
  );
}

export function RecountDialog({ count, onClose }: CountProps) {
  const [counted, setCounted] = useState<number | null>(count.counted_cents);
  return (
    <ReasonDialog
      title={`Count shift ${count.shift} again`}
      submit="Sign the new count"
      disabled={counted === null}
      onSubmit={(reason) =>
        send({ type: "cash.recount_shift", shift: count.shift, counted_cents: counted ?? 0, reason })
      }
      onClose={onClose}
    >
      <AmountInput unit="cents" label="Counted in the drawer" value={counted} onChange={setCounted} />
    </ReasonDialog>
  );
}
