import { useState } from "react";

import { type Refusal, type Schemas, send } from "../api";
import { AmountInput, FormDialog, mayLeave, TextInput, useLeaveGuard } from "../kit";
import { BirthDateInput } from "./playerDialogs";

export function EditPlayer({ file, onClose }: { file: Schemas["PlayerFile"]; onClose: () => void }) {
  const { player } = file;
  const saved = {
    name: player.name,
    league_id: player.league_id ?? "",
    id_seen_age: String(player.id_seen_age || ""),
    birth_date: file.birth_date ?? "",
    email: file.email,
    phone: file.phone,
    address: file.address,
    country: file.country,
  };
  type Fields = Partial<typeof saved>;
  // Only what is typed here is sent, with what it replaces, so that it undoes nobody else's change unseen.
  const [edits, setEdits] = useState<Fields>({});
  const [saw, setSaw] = useState<Fields>({});
  const [taxNumber, setTaxNumber] = useState<string | null>(null);
  useLeaveGuard(Object.entries(edits).some(([key, text]) => text !== saved[key as keyof Fields]) || !!taxNumber);

  const field = (key: keyof Fields) => ({
    value: edits[key] ?? saved[key],
    onChange: (text: string) => {
      setEdits({ ...edits, [key]: text });
      setSaw({ [key]: saved[key], ...saw });
    },
  });
  const age = field("id_seen_age");

  async function save() {
    const { name, league_id, id_seen_age, ...details } = edits;
    const own = { name: name?.trim(), league_id, id_seen_age: id_seen_age === undefined ? null : Number(id_seen_age) };
    try {
      await send({
        type: "player.change",
        player: player.id,
        ...own,
        details: { ...details, tax_number: taxNumber },
        saw,
      });
    } catch (refusal) {
      const { code, values } = refusal as Refusal;
      if (code === "stale") setSaw({ ...saw, [String(values.field)]: values.held });
      throw refusal;
    }
  }

  return (
    <FormDialog wide title={`Edit ${player.name}`} submit="Save" onSubmit={save} onClose={onClose} mayClose={mayLeave}>
      <div className="grid">
        <TextInput label="Name" required maxLength={100} {...field("name")} />
        <TextInput label="League ID" maxLength={40} {...field("league_id")} />
        <AmountInput
          unit="chips"
          label="ID seen: at least this old"
          name="id_seen_age"
          maxLength={2}
          value={age.value ? Number(age.value) : null}
          onChange={(years) => age.onChange(String(years || ""))}
        />
      </div>
      <p className="muted">What follows is kept outside the log, and can be erased.</p>
      <div className="grid">
        <BirthDateInput {...field("birth_date")} />
        <TextInput label="Email" inputMode="email" maxLength={200} {...field("email")} />
        <TextInput label="Phone" type="tel" maxLength={200} {...field("phone")} />
        <TextInput label="Address" maxLength={200} {...field("address")} />
        <TextInput label="Country" hint="For published results." maxLength={200} {...field("country")} />
        <TextInput
          label="Tax number"
          hint={file.has_tax_number && "One is on file. Type to replace it."}
          maxLength={200}
          value={taxNumber ?? ""}
          onChange={setTaxNumber}
        />
      </div>
    </FormDialog>
  );
}
