import type { Schema } from "../api";
import { SettingsForm } from "../houses/SettingsForm";
import { AmountInput, Select } from "../kit";

type Setup = Schema<"TournamentSetup">;
type Kind = "flat" | "progressive" | "mystery";

interface Props {
  setup: Setup;
  outline: Schema<"Setting">;
  onChange: (part: Partial<Setup>) => void;
}

const KINDS: { value: Kind; label: string }[] = [
  { value: "flat", label: "Paid in full for each knockout" },
  { value: "progressive", label: "Progressive: a share goes on the winner's head" },
  { value: "mystery", label: "Mystery: a knockout earns an envelope" },
];

/** Shown only for an event that has a bounty. */
export function BountyFields({ setup, outline, onChange }: Props) {
  const { mystery, progressive_percent: percent } = setup;
  if (!setup.bounty_cents && !mystery && !percent) return null;
  const kind = mystery ? "mystery" : percent ? "progressive" : "flat";
  const choose = (chosen: Kind) =>
    onChange({
      progressive_percent: chosen === "progressive" ? 50 : 0,
      mystery: chosen === "mystery" ? { from_level: (setup.late_entry_level ?? 0) + 1 } : null,
    });
  return (
    <>
      <Select label="Kind of bounty" options={KINDS} value={kind} onChange={choose} />
      {kind === "progressive" && (
        <AmountInput
          unit="chips"
          label="Percent that goes on the winner's head"
          hint="The rest is paid at once. The champion collects their own."
          value={percent ?? null}
          onChange={(typed) => onChange({ progressive_percent: typed || percent })}
        />
      )}
      {mystery && (
        <SettingsForm
          setting={outline.fields.find((field) => field.key === "mystery")!}
          value={mystery}
          onChange={(changed) => onChange({ mystery: changed })}
        />
      )}
    </>
  );
}
