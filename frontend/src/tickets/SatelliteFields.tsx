import { type Schema, useView } from "../api";
import { SettingsForm } from "../houses/SettingsForm";
import { Checkbox, money, Select } from "../kit";

type Setup = Schema<"TournamentSetup">;

interface Props {
  setup: Setup;
  outline: Schema<"Setting">;
  onChange: (part: Partial<Setup>) => void;
}

export function SatelliteFields({ setup, outline, onChange }: Props) {
  const { satellite, name } = setup;
  const roomHasTickets = !!useView("tickets", { show: "all", limit: 1 }).data?.total;
  const targets = useView("ticket-targets", satellite ? {} : null).data?.filter((each) => each.name !== name) ?? [];
  const choose = (target: string) =>
    onChange({
      satellite: { ...satellite, target, seat_cents: targets.find((each) => each.name === target)!.price_cents },
    });
  return (
    <>
      {(roomHasTickets || setup.takes_tickets_for) && (
        <SettingsForm
          setting={{ ...outline, fields: outline.fields.filter((field) => field.key === "takes_tickets_for") }}
          value={setup}
          onChange={onChange}
        />
      )}
      <Checkbox
        label="Satellite, which pays seats in another event"
        hint="The pool buys whole seats, and what is left goes to the next place. Each winner gets a ticket."
        checked={!!satellite}
        onChange={(on) => onChange({ satellite: on ? { target: "", seat_cents: 0 } : null })}
      />
      {satellite && targets.length > 0 && (
        <Select
          label="Seats in"
          hint="For an event that is not open yet, type its name and its price below."
          options={targets.map((each) => ({ value: each.name, label: `${each.name}, ${money(each.price_cents)}` }))}
          value={satellite.target}
          onChange={choose}
        />
      )}
      {satellite && (
        <SettingsForm
          setting={outline.fields.find((field) => field.key === "satellite")!}
          value={satellite}
          onChange={(changed) => onChange({ satellite: changed })}
        />
      )}
    </>
  );
}
