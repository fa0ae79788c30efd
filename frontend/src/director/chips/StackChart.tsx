import { useView } from "../../api";
import { LineChart, Loaded } from "../../kit";

/** One entry's stack over the night; without one, the leaders'. */
export function StackChart({ tournament, entry }: { tournament: string; entry?: number }) {
  return (
    <Loaded view={useView("tournament-stacks", { tournament, entry }, { keep: true })}>
      {(lines) =>
        lines.some((line) => line.points.length > 1) ? (
          <LineChart label="Stacks over the night" series={lines} />
        ) : (
          <p className="muted">The chart begins once hands are tapped or stacks are counted.</p>
        )
      }
    </Loaded>
  );
}
