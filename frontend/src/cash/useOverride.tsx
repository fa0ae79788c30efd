import { useState } from "react";

import { FLOOR, TextInput, useHasRole } from "../kit";

/** The floor's way past a house rule: a field that only the floor sees, and the reason typed in it. */
export function useOverride() {
  const [reason, setReason] = useState("");
  return {
    override: reason.trim() || null,
    overrideField: useHasRole(FLOOR) && (
      <details className="cash-more">
        <summary>Floor override</summary>
        <TextInput
          label="Reason for the override"
          hint="Allows what the house rules would refuse. It stays on the record."
          maxLength={1000}
          value={reason}
          onChange={setReason}
        />
      </details>
    ),
  };
}
