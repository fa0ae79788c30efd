import { dismiss, type OutboxEntry } from "../api";
import { Key } from "../felt/Key";
import { counted, timeWithSeconds } from "../kit";
import { useDealing } from "./dealing";
import { isAside, isFor, type TableTap } from "./useTaps";

const MOST_LISTED = 7;

export function KeptTaps() {
  const { kept } = useDealing();
  return (
    <section className="tablet-outbox stack tight" aria-label="Kept taps">
      <h2>No connection: {kept.length ? `${counted(kept.length, "tap")} kept` : "keep dealing"}</h2>
      <p className="muted">
        Tap the seat, then what it did. This tablet keeps each tap and sends them in order when the room is back. Stacks
        shown may be behind.
      </p>
      <ol start={Math.max(1, kept.length - MOST_LISTED + 1)}>
        {kept.slice(-MOST_LISTED).map((entry) => (
          <li key={entry.id}>{entry.label}</li>
        ))}
      </ol>
    </section>
  );
}

/** Among these taps, the undo of the one just before them. Sent without it, it would take back a good tap. */
function undoOf(later: OutboxEntry[]): OutboxEntry[] {
  let standing = 1;
  const undo = later.find(({ command }) => {
    if (!isAside(command)) standing += command.type === "table.undo" ? -1 : 1;
    return standing === 0;
  });
  return undo ? [undo] : [];
}

/** Stays until the dealer has sent each again or let it go. */
export function RefusedTaps() {
  const { view, refused, tap } = useDealing();
  const [first, ...later] = refused;
  if (!first) return null;
  const followed = refused.length > 1 ? "with the rest" : undefined;
  const neverJudged = first.saw?.after && first.refusal?.code === "stale";

  function sendAgain({ id, command, label }: OutboxEntry) {
    dismiss(id);
    tap(command as TableTap, label);
  }

  return (
    <section className="tablet-outbox refused stack tight" aria-label="Refused taps">
      <div role="alert">
        <h2>Not recorded: {first.label}</h2>
        <p>
          Tapped at {timeWithSeconds(first.device_time_ms)}.{" "}
          {neverJudged
            ? "The tap before it was not recorded, or someone else changed the table."
            : first.refusal?.message}
        </p>
      </div>
      {later.length > 0 && (
        <>
          <p className="muted">Nor {later.length > 1 ? `the ${later.length} taps` : "the tap"} after it:</p>
          <ol start={2} tabIndex={0}>
            {later.map((entry) => (
              <li key={entry.id}>{entry.label}</li>
            ))}
          </ol>
        </>
      )}
      <div className="keys across">
        <Key variant="primary" onClick={() => [first, ...undoOf(later)].forEach(({ id }) => dismiss(id))}>
          Discard this tap
        </Key>
        <Key
          note={followed}
          disabled={!refused.every(({ command }) => isFor(view.table, command))}
          onClick={() => refused.forEach(sendAgain)}
        >
          Send it again
        </Key>
        {followed && <Key onClick={() => refused.forEach(({ id }) => dismiss(id))}>Discard all</Key>}
      </div>
    </section>
  );
}
