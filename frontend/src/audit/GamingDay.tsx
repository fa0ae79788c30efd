import { send, useView } from "../api";
import { Loaded, Panel, Select, toast, toastRefusal } from "../kit";
import { hourInWords } from "./filters";

const HOURS = Array.from({ length: 13 }, (_, hour) => ({ value: String(hour), label: hourInWords(hour) }));

export function GamingDay() {
  const save = (hour: number) =>
    send({ type: "room.set_day_end", hour }).then(
      () => toast(`The day now ends at ${hourInWords(hour)}.`),
      toastRefusal,
    );
  return (
    <Panel title="Nights that run past midnight">
      <Loaded view={useView("audit-settings", {})}>
        {(settings) => (
          <Select
            label="The gaming day ends at"
            hint="Reports and exports count play before this hour to the day before."
            options={HOURS}
            value={String(settings.day_ends_hour)}
            onChange={(hour) => void save(Number(hour))}
          />
        )}
      </Loaded>
    </Panel>
  );
}
