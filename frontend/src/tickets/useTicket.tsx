import { useState } from "react";

import { fetchView, Refusal, useView } from "../api";
import { Checkbox, money } from "../kit";

/** The ticket with which a player pays for an entry: unless the desk says otherwise, the first that is for it. */
export function useTicket(tournament: string, player: string) {
  const { data } = useView("tickets-held", { tournament, player });
  const [chosen, setChosen] = useState<number | null>();
  // As they stood when the dialog opened, so that a ticket spent meanwhile is refused, and not swapped for cash.
  const [held, setHeld] = useState(data);
  if (data && !held) setHeld(data);
  const ticket = chosen === undefined ? (held?.find((each) => each.enters)?.ticket ?? null) : chosen;
  const field = held?.map((each) => (
    <Checkbox
      key={each.ticket}
      label={`Pay with ticket ${each.ticket}, worth ${money(each.open_cents)}`}
      hint={!each.enters && `It is for ${each.target}. Only the floor can accept it here.`}
      checked={ticket === each.ticket}
      onChange={(on) => setChosen(on ? each.ticket : null)}
    />
  ));
  /** Enter may be pressed before the tickets have loaded. That must not charge a ticket's owner in cash. */
  async function confirmed() {
    if (!held && (await fetchView("tickets-held", { tournament, player })).some((each) => each.enters)) {
      throw new Refusal("stale", "This player has a ticket. Check how they pay, and enter them again.");
    }
    return ticket;
  }
  return { ticket, field, confirmed };
}
