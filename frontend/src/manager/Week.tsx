import { useState } from "react";

import type { Schema } from "../api";
import { chips, Panel, Tabs } from "../kit";
import type { Opened } from "./Rows";

type Hour = Schema<"WeekHour">;

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const TABS = [
  { value: "hours", label: "Table hours" },
  { value: "filled", label: "Seats filled" },
];

export const NOTHING = "–";
export const hours = (ms: number) =>
  chips(ms < 36_000_000 ? Math.round(ms / 360_000) / 10 : Math.round(ms / 3_600_000));
export const filled = ({ seat_ms, filled_ms }: Pick<Hour, "seat_ms" | "filled_ms">) =>
  seat_ms ? `${Math.round((100 * filled_ms) / seat_ms)}%` : NOTHING;

export function Week({ week, firstHour, open }: { week: Hour[]; firstHour: number; open: (opened: Opened) => void }) {
  const [tab, setTab] = useState("hours");
  const clock = Array.from({ length: 24 }, (_, at) => (firstHour + at) % 24);
  const most = Math.max(1, ...week.map((one) => one.table_ms));
  function cell(weekday: number, hour: number) {
    const one = week.find((each) => each.weekday === weekday && each.hour === hour);
    if (!one) return null;
    const heat = tab === "hours" ? one.table_ms / most : one.filled_ms / one.seat_ms;
    return (
      <button
        type="button"
        style={{ background: `rgb(226 184 87 / ${0.06 + 0.36 * heat})` }}
        onClick={() => open({ title: `${WEEKDAYS[weekday]}, ${hour}:00`, figure: "tables", weekday, hour })}
      >
        {tab === "hours" ? hours(one.table_ms) : filled(one)}
      </button>
    );
  }
  return (
    <Panel title="By weekday and hour" className="week">
      <Tabs label="Figure" tabs={TABS} value={tab} onChange={setTab}>
        <div className="table-scroll" role="group" aria-label="The week" tabIndex={0}>
          <table>
            <thead>
              <tr>
                <td />
                {clock.map((hour) => (
                  <th key={hour} scope="col">
                    {hour}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {WEEKDAYS.map((name, weekday) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  {clock.map((hour) => (
                    <td key={hour}>{cell(weekday, hour)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Tabs>
    </Panel>
  );
}
