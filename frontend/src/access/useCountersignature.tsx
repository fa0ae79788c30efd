import { useState } from "react";

import { countersign, useSession, useView } from "../api";
import { Select, TextInput } from "../kit";

/** The fields for a second person's signature, and `sign()`, which gives the proof that a command carries. */
export function useCountersignature(label: string) {
  const me = useSession().actor?.staff;
  const others = useView("countersigners", {}).data?.filter((one) => one.staff !== me);
  const [staff, setStaff] = useState<string | null>(null);
  const [secret, setSecret] = useState("");
  return {
    fields: (
      <div className="grid">
        <Select
          label={label}
          required
          hint={others?.length === 0 && "Nobody else has a PIN or a password. Add them under Staff and tablets."}
          value={staff}
          onChange={setStaff}
          options={others?.map((one) => ({ value: one.staff, label: one.name })) ?? []}
        />
        <TextInput
          label="Their PIN or password"
          type="password"
          required
          maxLength={200}
          value={secret}
          onChange={setSecret}
        />
      </div>
    ),
    sign: () => countersign(staff ?? "", secret),
  };
}
