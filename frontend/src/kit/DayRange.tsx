import { useState } from "react";

import { fetchResponse } from "../api";
import { Button } from "./Button";
import { TextInput } from "./fields";
import { download } from "./files";
import { toastRefusal } from "./toast";

/** Gaming days. The server fills in whichever is missing. */
export interface Days {
  first_day?: string | null;
  last_day?: string | null;
}

export function DayRange({ days, onChange }: { days: Days; onChange: (days: Days) => void }) {
  return (
    <>
      <TextInput
        type="date"
        label="First day"
        value={days.first_day ?? ""}
        onChange={(day) => onChange({ ...days, first_day: day || undefined })}
      />
      <TextInput
        type="date"
        label="Last day"
        value={days.last_day ?? ""}
        onChange={(day) => onChange({ ...days, last_day: day || undefined })}
      />
    </>
  );
}

/** Unlike a link, it can show why the server refused. */
export function SpreadsheetButton({ path }: { path: string }) {
  const [busy, setBusy] = useState(false);
  async function save() {
    setBusy(true);
    const response = await fetchResponse("GET", path);
    const name = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
    download(name ?? "cardspeak.xlsx", await response.blob());
  }
  return (
    <Button
      icon="download"
      busy={busy}
      onClick={() =>
        void save()
          .catch(toastRefusal)
          .finally(() => setBusy(false))
      }
    >
      Export to xlsx
    </Button>
  );
}
