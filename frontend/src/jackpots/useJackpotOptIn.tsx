import { useState } from "react";

import { send, useView } from "../api";
import type { Method } from "../desk/methods";
import { Checkbox, money, toastRefusal } from "../kit";

/** A tournament's optional jackpots, for its registration form. Call `enter` once the player is registered. */
export function useJackpotOptIn(tournament: string) {
  const offered = useView("jackpot-entries", { tournament }).data?.filter((jackpot) => !jackpot.closed) ?? [];
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const chosen = offered.filter(({ jackpot }) => ticks[jackpot]);
  return {
    field: offered.map(({ jackpot, name, fee_cents }) => (
      <Checkbox
        key={jackpot}
        label={`${name}, ${money(fee_cents)}`}
        checked={!!ticks[jackpot]}
        onChange={(tick) => setTicks({ ...ticks, [jackpot]: tick })}
      />
    )),
    cents: chosen.reduce((sum, jackpot) => sum + jackpot.fee_cents, 0),
    /** A refusal is shown, not thrown: the registration itself stands. */
    async enter(player: string, method: Method) {
      setTicks({});
      for (const { jackpot } of chosen)
        await send({ type: "jackpot.enter", jackpot, tournament, player, method }).catch(toastRefusal);
    },
  };
}
