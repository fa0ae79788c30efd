import { useState } from "react";

import { useCountersignature } from "../../access/useCountersignature";
import { type Schema, send } from "../../api";
import type { Closes } from "../../director/night";
import { Checkbox, FormDialog, monthName, TextInput } from "../../kit";

export function CloseMonth({ month, isFirst, onClose }: Closes & { month: string; isFirst: boolean }) {
  const [note, setNote] = useState("");
  const [witnessed, setWitnessed] = useState(false);
  const { fields, sign } = useCountersignature("Second signer");
  return (
    <FormDialog
      title={`Close ${monthName(month)}`}
      submit="Sign and close"
      onSubmit={async () =>
        send({ type: "month.close", month, note, countersignature: witnessed ? await sign() : null })
      }
      onClose={onClose}
    >
      <p>Its statement and its journal then stay as they are, under your name. This cannot be undone.</p>
      {isFirst && <p>It is the first to be closed, so earlier months count only toward what it brings forward.</p>}
      <TextInput label="Note" maxLength={1000} value={note} onChange={setNote} />
      <Checkbox label="A second person signs too" checked={witnessed} onChange={setWitnessed} />
      {witnessed && fields}
    </FormDialog>
  );
}

export function AccountCodes({ accounts, onClose }: Closes & { accounts: Schema<"AccountRow">[] }) {
  const [typed, setTyped] = useState(Object.fromEntries(accounts.map(({ account, code }) => [account, code])));
  const given = Object.entries(typed).filter(([, code]) => code.trim());
  const codes = Object.fromEntries(given.map(([account, code]) => [account, code.trim()]));
  return (
    <FormDialog
      title="Account codes"
      submit="Save"
      wide
      sticky
      onSubmit={() => send({ type: "month.set_account_codes", codes })}
      onClose={onClose}
    >
      <p>The journal uses the codes of your accounts package. Several accounts may share one.</p>
      <div className="grid">
        {accounts.map(({ account, name }) => (
          <TextInput
            key={account}
            label={name}
            placeholder={account}
            maxLength={40}
            value={typed[account]!}
            onChange={(code) => setTyped({ ...typed, [account]: code })}
          />
        ))}
      </div>
    </FormDialog>
  );
}
