import { useState } from "react";

import { type Schema, send } from "../api";
import { Button, Checkbox, FormDialog, OWNER, useHasRole } from "../kit";

type Rules = Schema<"CountingRules">;

/** The owner's button for how the room counts its drawers and shifts. */
export function CountingRules({ rules }: { rules?: Rules }) {
  const [draft, setDraft] = useState<Required<Rules> | null>(null);
  if (!useHasRole(OWNER) || !rules) return null;
  return (
    <>
      <Button
        variant="quiet"
        onClick={() => setDraft({ blind: !!rules.blind, second_signature: !!rules.second_signature })}
      >
        Counting rules
      </Button>
      {draft && (
        <FormDialog
          title="Counting rules"
          submit="Save"
          onSubmit={() => send({ type: "drawer.set_counting_rules", ...draft })}
          onClose={() => setDraft(null)}
        >
          <Checkbox
            label="A cash shift needs a second signature"
            hint="Turn this off if you run the game alone."
            checked={draft.second_signature}
            onChange={(second_signature) => setDraft({ ...draft, second_signature })}
          />
          <Checkbox
            label="Counts are blind"
            hint="What a drawer or a shift should hold is shown only once its count is recorded."
            checked={draft.blind}
            onChange={(blind) => setDraft({ ...draft, blind })}
          />
        </FormDialog>
      )}
    </>
  );
}
