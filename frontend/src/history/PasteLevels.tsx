import { useState } from "react";

import { request, type Schema } from "../api";
import { Button, FormDialog, TextArea } from "../kit";

type Level = Schema<"Level">;

/** `minutes` is for levels that give none. */
export function PasteLevels({ minutes, onPasted }: { minutes?: number; onPasted: (levels: Level[]) => void }) {
  const [text, setText] = useState<string | null>(null);
  async function read() {
    const asked = { text, minutes: minutes || undefined };
    onPasted((await request<Schema<"PastedStructure">>("POST", "/api/imports/structures/", asked)).levels);
  }
  return (
    <>
      <Button onClick={() => setText("")}>Paste from a spreadsheet</Button>
      {text !== null && (
        <FormDialog
          title="Paste a blind structure"
          submit="Replace the levels"
          disabled={!text.trim()}
          onSubmit={read}
          onClose={() => setText(null)}
        >
          <TextArea
            label="Rows from your spreadsheet"
            hint="Copy the headings too: small blind and big blind, and perhaps ante and minutes. A row that says Break is one."
            rows={10}
            maxLength={50_000}
            value={text}
            onChange={setText}
          />
        </FormDialog>
      )}
    </>
  );
}
