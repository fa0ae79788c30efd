import type { Schema } from "../../api";
import { Countdown, duration, time } from "../../kit";

type Clock = Schema<"ClockFace">;

/** To the end of this level or break, plus `laterMs`. It stands still while the clock is stopped. */
export function TimeLeft({ clock, laterMs = 0, className }: { clock: Clock; laterMs?: number; className?: string }) {
  if (clock.ends_at_ms !== null) return <Countdown endsAtMs={clock.ends_at_ms + laterMs} className={className} />;
  return (
    <span role="timer" className={className}>
      {duration(clock.left_ms + laterMs)}
    </span>
  );
}

/** The advertised start until play begins, and then the hard stop. */
export function StartOrStop({ board: { phase, starts_at_ms, hard_stop_ms } }: { board: Schema<"TournamentBoard"> }) {
  const [label, atMs] = phase === "registering" ? ["Starts at", starts_at_ms] : ["Hard stop", hard_stop_ms];
  return atMs && <div className="muted small">{`${label} ${time(atMs)}`}</div>;
}

export const rowName = (clock: Clock) => (clock.level.is_break ? "Break" : `Level ${clock.number}`);

/** Why the clock is not running, if it is not. */
export function stoppedFor({ phase, clock, past_hard_stop }: Schema<"TournamentBoard">): string | null {
  if (clock.ends_at_ms !== null) return null;
  if (phase === "running") return past_hard_stop ? "Hard stop" : "Paused";
  return { registering: "Not started", bagged: "Bagged", finished: "Finished", cancelled: "Cancelled" }[phase];
}
