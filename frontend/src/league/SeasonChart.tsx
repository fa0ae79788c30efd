import { useView } from "../api";
import { date, LineChart, Panel } from "../kit";
import { points } from "./points";

export function SeasonChart({ league, season }: { league: string; season: number | null }) {
  const lines = useView("league-chart", { league, season }).data ?? [];
  if ((lines[0]?.points.length ?? 0) < 2) return null;
  return (
    <Panel title="The leaders, night by night">
      <LineChart label="Points of the leaders after each night" series={lines} formatX={date} formatY={points} />
    </Panel>
  );
}
