import { useState } from "react";
import { useLocation } from "wouter";

import { type Schemas, send } from "../api";
import { base64Of, Checkbox, counted, FileInput, FormDialog, printSheet, Sheet, TextInput, toast, date } from "../kit";
import { Rules } from "./Rules";
import type { Setting } from "./settings";

const MAX_FILE_BYTES = 128 * 1024;

export function CopyDialog({ house, onClose }: { house: Schemas["HouseListing"]; onClose: () => void }) {
  const [, navigate] = useLocation();
  const [name, setName] = useState("");

  async function copy() {
    const { answer: copied } = await send({ type: "house.copy", house: house.key, name: name.trim() });
    navigate(`/houses/${copied.house}/edit`);
  }

  return (
    <FormDialog title={`Copy ${house.name}`} submit="Copy and edit" onSubmit={copy} onClose={onClose}>
      <TextInput label="Name of your rules" required maxLength={100} value={name} onChange={setName} />
    </FormDialog>
  );
}

/** Adds a house from a file or, given one, replaces its rules. */
export function UploadDialog({
  house,
  coming,
  onClose,
}: {
  house?: string;
  coming?: Schemas["HouseEdition"] | null;
  onClose: () => void;
}) {
  const [, navigate] = useLocation();
  const [file, setFile] = useState<File | null>(null);
  const [callsOff, setCallsOff] = useState(false);

  async function upload() {
    const { answer: saved } = await send({
      type: "house.upload",
      file: await base64Of(file!, MAX_FILE_BYTES),
      house,
      calls_off_coming: callsOff,
    });
    toast(house ? `${counted(saved.changes.length, "setting")} changed.` : "The house is added.");
    navigate(`/houses/${saved.house}`);
  }

  return (
    <FormDialog
      title={house ? "Replace these rules from a file" : "Add a house from a file"}
      submit="Upload"
      disabled={!file}
      onSubmit={upload}
      onClose={onClose}
    >
      <FileInput
        label="TOML file"
        hint="Download any house to see what one looks like."
        accept=".toml,.txt"
        onChange={setFile}
      />
      {coming && (
        <Checkbox
          label={`Call off the change dated ${date(coming.from_ms)}`}
          hint="Otherwise it still comes on that day, on top of this file's rules."
          checked={callsOff}
          onChange={setCallsOff}
        />
      )}
    </FormDialog>
  );
}

export function RuleSheetDialog({
  file,
  subtitle,
  sections,
  onClose,
}: {
  file: { house: { name: string }; settings: Schemas["HouseFile"]["settings"] };
  /** For a game's own copy of the rules. */
  subtitle?: string;
  sections: readonly Setting[];
  onClose: () => void;
}) {
  const [leftOut, setLeftOut] = useState<Record<string, boolean>>({});
  const chosen = sections.filter((section) => !leftOut[section.key]);
  const print = () =>
    printSheet(
      <Sheet title={file.house.name} subtitle={subtitle ?? `House rules, as in force on ${date(Date.now())}`}>
        {chosen.map((section) => (
          <section key={section.key} className="rule-sheet">
            <h2>{section.title}</h2>
            <Rules group={section} values={file.settings[section.key]} />
          </section>
        ))}
      </Sheet>,
    );
  return (
    <FormDialog title="Print a rule sheet" submit="Print" disabled={!chosen.length} onSubmit={print} onClose={onClose}>
      <div>
        {sections.map(({ key, title }) => (
          <Checkbox
            key={key}
            label={title}
            checked={!leftOut[key]}
            onChange={(wanted) => setLeftOut({ ...leftOut, [key]: !wanted })}
          />
        ))}
      </div>
    </FormDialog>
  );
}
