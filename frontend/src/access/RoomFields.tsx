import { language } from "../language/catalog";
import { Select, TextInput } from "../kit";

export interface RoomForm {
  name: string;
  time_zone: string;
  currency: string;
}

const withCurrent = (current: string, known: string[]) => [...new Set([current, ...known])].sort();

export function RoomFields({ room, onChange }: { room: RoomForm; onChange: (room: RoomForm) => void }) {
  const currencies = new Intl.DisplayNames(language, { type: "currency" });
  return (
    <>
      <TextInput
        label="Room name"
        required
        maxLength={100}
        value={room.name}
        onChange={(name) => onChange({ ...room, name })}
      />
      <div className="grid">
        <Select
          label="Time zone"
          value={room.time_zone}
          onChange={(time_zone) => onChange({ ...room, time_zone })}
          options={withCurrent(room.time_zone, ["UTC", ...Intl.supportedValuesOf("timeZone")]).map((value) => ({
            value,
            label: value.replaceAll("_", " "),
          }))}
        />
        <Select
          label="Currency"
          value={room.currency}
          onChange={(currency) => onChange({ ...room, currency })}
          options={withCurrent(room.currency, Intl.supportedValuesOf("currency")).map((value) => ({
            value,
            label: `${value}, ${currencies.of(value)}`,
          }))}
        />
      </div>
    </>
  );
}
