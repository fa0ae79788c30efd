import { useState } from "react";

import { Checkbox, DESK, Page, Select, useHasRole } from "../kit";
import { Entries } from "./Entries";
import { type Kind, KIND_OPTIONS } from "./words";
import { WriteButton } from "./WriteDialog";

export default function Logbook() {
  const desk = useHasRole(DESK);
  const [kind, setKind] = useState<Kind | "">("");
  const [only_open, setOnlyOpen] = useState(false);
  return (
    <Page
      title="Logbook"
      subtitle="Incidents, complaints and notes"
      width="narrow"
      actions={
        desk && (
          <>
            <WriteButton kind="shift_note" label="Leave a shift note" />
            <WriteButton />
          </>
        )
      }
    >
      <div className="row bottom">
        <Select<Kind | "">
          label="Show"
          options={[{ value: "", label: "Everything" }, ...KIND_OPTIONS]}
          value={kind}
          onChange={setKind}
        />
        <Checkbox label="Only what is still open" checked={only_open} onChange={setOnlyOpen} />
      </div>
      <Entries key={`${kind}/${only_open}`} query={{ kind: kind || null, only_open }} />
    </Page>
  );
}
