import { useMemo, useState } from "react";

import { type Command, type Done, type Refusal, send, useOutbox, type ViewData } from "../api";
import { toastRefusal } from "../kit";
import { foresee, type Sight } from "./foresee";

type View = ViewData<"table">;
type WithoutTable<C> = C extends { table: string } ? Omit<C, "table"> : never;
/** A command for this tablet's table. */
export type TableTap = WithoutTable<Command>;

interface Tap {
  id: string;
  command: Command;
  label: string;
  /** The table's version once the server has recorded it. */
  version?: number;
}

/** Taps that the view `base` does not show. */
interface Chain {
  base: View;
  taps: Tap[];
}

// These leave the play as it was: no tap follows from them, and they follow from none.
const ASIDES = /^(floor\.|table\.(mark_|report_dodged))/;

/** A pushed view can arrive before or after the answer to the tap that caused it. */
function caughtUp(chain: Chain | null, view: View): Chain {
  const taps = chain?.taps ?? [];
  const shown = taps.findLastIndex((tap) => tap.version !== undefined && tap.version <= view.version);
  const exact = shown === taps.length - 1 || taps[shown]?.version === view.version;
  return chain && !exact ? chain : { base: view, taps: taps.slice(shown + 1) };
}

/** Sends taps without waiting, each naming the one before it, and shows the table as they will leave it. */
export function useTaps(view: View, paperTimeMs: number | undefined) {
  const [sent, setSent] = useState<Chain | null>(null);
  const chain = useMemo(() => caughtUp(sent, view), [sent, view]);
  const outbox = useOutbox().filter(({ command }) => "table" in command && command.table === view.table);
  const kept = outbox.filter((entry) => !entry.refusal);
  // Left by this page before it was reloaded.
  const inherited = chain.taps.length ? undefined : kept.findLast((entry) => !ASIDES.test(entry.command.type));
  const sight = useMemo(() => {
    const known: Sight = { felt: chain.base.felt, options: chain.base.pad.options, blind: !!inherited };
    return chain.taps.reduce((seen, tap) => foresee(seen, tap.command), known);
  }, [chain, inherited]);

  // For several taps sent before the next drawing.
  const latest = { id: chain.taps.at(-1)?.id ?? inherited?.id };

  /** Gives undefined for a tap that was refused: the outbox keeps it, with the reason. */
  function tap<T extends TableTap>(tapped: T, label: string) {
    const command = { ...tapped, table: view.table } as Command;
    const saw = latest.id ? { after: latest.id } : { version: view.version };
    const sending = send(command, { saw, label, paperTimeMs });
    const { id } = sending;
    const change = (taps: (before: Tap[]) => Tap[]) => setSent((was) => was && { ...was, taps: taps(was.taps) });
    if (!ASIDES.test(command.type)) {
      latest.id = id;
      setSent((was) => {
        const { base, taps } = caughtUp(was, view);
        return { base, taps: [...taps, { id, command, label }] };
      });
    }
    return sending.then(
      (done) => {
        const version = done.versions[`table:${view.table}`] ?? 0;
        change((taps) => taps.map((each) => (each.id === id ? { ...each, version } : each)));
        return done as Done<Extract<Command, { type: T["type"] }>>;
      },
      (refusal: Refusal) => {
        change((taps) => taps.filter((each) => each.id !== id));
        if (refusal.code === "outbox_full") toastRefusal(refusal);
        return undefined;
      },
    );
  }

  return {
    felt: sight.felt,
    blind: sight.blind,
    /** Null between hands. */
    options: chain.base.pad.next_hand ? null : sight.options,
    /** Cards may still be entered once the hand is over. */
    cardOptions: sight.options,
    tap,
    unanswered: chain.taps,
    kept,
    refused: outbox.filter((entry) => entry.refusal),
  };
}
