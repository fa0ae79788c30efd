import { useMemo, useState } from "react";

import { type Command, type OutboxEntry, type Refusal, send, useOutbox, type ViewData } from "../api";
import { toastRefusal } from "../kit";
import { type Outlook, outlook } from "./foresee";

type View = ViewData<"table">;
type WithoutTable<C> = C extends { table: string } ? Omit<C, "table"> : never;
/** A command for this tablet's table. */
export type TableTap = WithoutTable<Command>;

export interface Tap {
  command: Command;
  label: string;
}

export interface Taps extends Outlook {
  tap: (tapped: TableTap, label: string) => void;
  /** Drawn, but not yet in the server's view. */
  unanswered: Tap[];
  /** In the stored outbox: waiting to be sent, and refused. */
  kept: OutboxEntry[];
  refused: OutboxEntry[];
  /** While set, taps are copied from paper, and happened at this time. */
  paperTimeMs?: number;
  setPaperTimeMs?: (atMs: number | undefined) => void;
}

interface SentTap extends Tap {
  id: string;
  /** The table's version once the server has recorded it. */
  version?: number;
}

/** Taps that the view `base` does not show. */
interface Chain {
  base: View;
  taps: SentTap[];
}

/** It leaves the play as it was: no tap follows from it, and it follows from none. */
export const isAside = ({ type }: Command) => /^(floor\.|table\.(mark_|report_dodged))/.test(type);

export const isFor = (table: string, command: Command) => "table" in command && command.table === table;

/** A pushed view can arrive before or after the answer to the tap that caused it. */
function caughtUp(chain: Chain | null, view: View): Chain {
  const taps = chain?.taps ?? [];
  const shown = taps.findLastIndex((tap) => tap.version !== undefined && tap.version <= view.version);
  const exact = shown === taps.length - 1 || taps[shown]?.version === view.version;
  return chain && !exact ? chain : { base: view, taps: taps.slice(shown + 1) };
}

/** Sends taps without waiting, each naming the one before it, and shows the table as they will leave it. */
export function useTaps(view: View): Taps {
  const [sent, setSent] = useState<Chain | null>(null);
  const [paperTimeMs, setPaperTimeMs] = useState<number>();
  const chain = useMemo(() => caughtUp(sent, view), [sent, view]);
  const seen = useMemo(() => outlook(chain.base, chain.taps), [chain]);
  const outbox = useOutbox();
  const kept = outbox.filter((entry) => !entry.refusal && isFor(view.table, entry.command));
  // Left by this page before it was reloaded.
  const inherited = chain.taps.length ? undefined : kept.findLast((entry) => !isAside(entry.command));
  // Several taps may be sent before the next drawing.
  let after = chain.taps.at(-1)?.id ?? inherited?.id;

  function tap(tapped: TableTap, label: string) {
    const command = { ...tapped, table: view.table } as Command;
    const sending = send(command, { saw: after ? { after } : { version: view.version }, label, paperTimeMs });
    const { id } = sending;
    const change = (taps: (before: SentTap[]) => SentTap[]) =>
      setSent((was) => was && { ...was, taps: taps(was.taps) });
    if (!isAside(command)) {
      after = id;
      setSent((was) => {
        const { base, taps } = caughtUp(was, view);
        return { base, taps: [...taps, { id, command, label }] };
      });
    }
    sending.then(
      ({ versions }) => {
        const version = versions[`table:${view.table}`] ?? 0;
        change((taps) => taps.map((each) => (each.id === id ? { ...each, version } : each)));
      },
      (refusal: Refusal) => {
        // Those that follow it will be refused too. The outbox keeps each, with the reason.
        change((taps) => {
          const at = taps.findIndex((each) => each.id === id);
          return at < 0 ? taps : taps.slice(0, at);
        });
        if (refusal.code === "outbox_full") toastRefusal(refusal);
      },
    );
  }

  // Also those for a table that this tablet has since left.
  const refused = outbox.filter((entry) => entry.refusal);
  const blind = seen.blind || !!inherited;
  return { ...seen, blind, tap, unanswered: chain.taps, kept, refused, paperTimeMs, setPaperTimeMs };
}
