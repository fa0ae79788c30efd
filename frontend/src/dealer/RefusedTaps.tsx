import { useState } from "react";

import { type OutboxEntry, type ViewData, withdraw } from "../api";
import { Key } from "../felt/Key";
import { timeWithSeconds } from "../kit";
import { isAside, isFor, sendAgain } from "./chain";
import { useDealing } from "./dealing";

const LAST_SENTENCES = 2;

/** Among these taps, the undo of the one just before them. Sent without it, it would take back a good tap. */
function undoOf(later: OutboxEntry[]): OutboxEntry[] {
  let standing = 1;
  const undo = later.find(({ command }) => {
    if (!isAside(command)) standing += command.type === "table.undo" ? -1 : 1;
    return standing === 0;
  });
  // An undo that was itself undone leaves nothing to take back.
  const next = undo && later[later.indexOf(undo) + 1];
  return undo ? [undo, ...(next?.command.type === "table.redo" ? [next] : [])] : [];
}

/** The dealer vouches for the terms of each hand among these. */
function asDealt(entry: OutboxEntry): OutboxEntry {
  const { command } = entry;
  if (command.type !== "table.start_hand" || !command.seen) return entry;
  return { ...entry, command: { ...command, seen: { ...command.seen, stands: true } } };
}

/** Stays until the dealer has sent each again or let it go. The table behind it is the room's. */
export function RefusedTaps() {
  const { view, refused, mine } = useDealing();
  // Hours of play may be among them, so it takes a second tap to let them all go.
  const [askedAbout, setAskedAbout] = useState<string>();
  const [first, ...later] = refused;
  if (!first) return null;
  const followed = refused.length > 1 ? "with the rest" : undefined;
  const otherTerms = first.refusal?.code === "terms_differ";
  return (
    <section className="tablet-outbox stack tight" aria-label="Refused taps">
      <div role="alert">
        <h2>Not recorded: {first.label}</h2>
        <p>
          Tapped at {timeWithSeconds(first.device_time_ms)}. {first.refusal?.message}
        </p>
      </div>
      {mine && isFor(mine.table, first.command) && <BothSides mine={mine} room={view} />}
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
        <Key onClick={() => [first, ...undoOf(later)].forEach(({ id }) => withdraw(id))}>Discard this tap</Key>
        <Key
          note={followed}
          disabled={!refused.every(({ command }) => isFor(view.table, command))}
          onClick={() => (otherTerms ? refused.map(asDealt) : refused).forEach(sendAgain)}
        >
          {otherTerms ? "It was dealt so" : "Send it again"}
        </Key>
        {followed &&
          (askedAbout === first.id ? (
            <Key variant="danger" onClick={() => refused.forEach(({ id }) => withdraw(id))}>
              Discard {refused.length} taps
            </Key>
          ) : (
            <Key onClick={() => setAskedAbout(first.id)}>Discard all</Key>
          ))}
      </div>
    </section>
  );
}

function BothSides({ mine, room }: Record<"mine" | "room", ViewData<"table">>) {
  const { spell } = useDealing();
  const side = (name: string, one: typeof mine, other: typeof mine) => (
    <div>
      <h3>
        {name}, {one.felt.hand ? `hand ${one.felt.hand.number}` : "before the first hand"}
      </h3>
      <p>{one.pad.recent.slice(-LAST_SENTENCES).join(" ")}</p>
      <p className="muted">
        {one.felt.seats
          .filter(({ seat, stack }) => !other.felt.seats.some((it) => it.seat === seat && it.stack === stack))
          .map(({ seat, stack }) => `Seat ${seat} has ${spell(stack)}.`)
          .join(" ")}
      </p>
    </div>
  );
  return (
    <div className="both-sides small">
      {side("This tablet", mine, room)}
      {side("The room", room, mine)}
    </div>
  );
}
