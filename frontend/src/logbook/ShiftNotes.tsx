import { useSession, useView } from "../api";
import { Do } from "../director/asking";
import { dateTime, FLOOR, Notice, useHasRole } from "../kit";

const SHOWN_AT_ONCE = 2;

/** Over every screen of the floor: each open shift note, until this person has read it. */
export default function ShiftNotes() {
  const me = useSession().actor?.staff ?? "";
  const open = useView("logbook", useHasRole(FLOOR) ? { kind: "shift_note", only_open: true } : null).data?.entries;
  const unread = open?.filter((note) => !note.read_by.includes(me)).slice(-SHOWN_AT_ONCE) ?? [];
  if (unread.length === 0) return null;
  return (
    <section className="banner stack tight screen-only" aria-label="Shift notes">
      {unread.map(({ entry, by, at_ms, text }) => (
        <Notice key={entry} action={<Do command={{ type: "logbook.read", entry }}>I have read it</Do>}>
          {`Shift note from ${by}, ${dateTime(at_ms)}: ${text}`}
        </Notice>
      ))}
    </section>
  );
}
