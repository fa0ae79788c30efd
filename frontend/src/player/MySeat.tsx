import { useState } from "react";

import { useView } from "../api";
import { prizeInWords, whereabouts } from "../director/words";
import { Button, chips, money, Panel } from "../kit";

const KEY = "cardspeak.me";

/** An entry of the player whom this phone follows. Only the phone knows. */
export function useMe(tournament: string): [number | null, (entry: number | null) => void] {
  const [kept, setKept] = useState(() => localStorage.getItem(KEY) ?? "");
  const [id, entry] = kept.split(":");
  function follow(entry: number | null) {
    const chosen = entry ? `${tournament}:${entry}` : "";
    localStorage.setItem(KEY, chosen);
    setKept(chosen);
    scrollTo(0, 0);
  }
  return [id === tournament ? Number(entry) : null, follow];
}

export function MySeat({ tournament, entry, onForget }: { tournament: string; entry: number; onForget: () => void }) {
  const me = useView("tournament-standings", { tournament, follow: entry }).data?.rows[0];
  if (!me) return null;
  return (
    <Panel tone="accent">
      <div className="row spread">
        <div className="grow" role="status">
          <div className="muted">{me.name}</div>
          <div className="stat-value">{whereabouts(me)}</div>
          <div>
            {prizeInWords(me) ||
              (me.stack > 0 && `${chips(me.stack)} chips${me.stack_is_stale ? " at the last count" : ""}`)}
          </div>
          {me.head_cents > 0 && <div>The bounty on your head is {money(me.head_cents)}.</div>}
        </div>
        <Button size="small" onClick={onForget}>
          Not me
        </Button>
      </div>
    </Panel>
  );
}
