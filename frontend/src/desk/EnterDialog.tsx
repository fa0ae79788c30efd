import { useEffect, useState } from "react";

import { type CommandOf, type Schema, send } from "../api";
import { sendOrAsk } from "../director/asking";
import { useNight } from "../director/night";
import { entryCents, offerCents } from "../director/setup/summary";
import { useJackpotOptIn } from "../jackpots/useJackpotOptIn";
import { Checkbox, chips, FormDialog, money, Notice, Stat, toast } from "../kit";
import { PlayerPicker } from "../players/PlayerPicker";

import { useTicket } from "../tickets/useTicket";
import { useConcession } from "./charity/useConcession";
import { printReceipt } from "./papers";
import { printsReceipts } from "./printing";
import { usePayment } from "./usePayment";

type Receipt = Schema<"EntryReceipt">;

export interface Entrant {
  id: string;
  name: string;
  league_id?: string | null;
}

export const seatInWords = ({ table_name, seat, seat_to_come }: Receipt) =>
  table_name ? `${table_name}, seat ${seat}` : seat_to_come ? "seat to be drawn" : "an alternate, waiting for a seat";

interface EnterDialogProps {
  player: Entrant;
  onEntered?: (receipt: Receipt) => void;
  onClose: () => void;
}

export function EnterDialog({ player, onEntered, onClose }: EnterDialogProps) {
  const night = useNight();
  const { tournament, board, setup, floor } = night;

  const [bonus, setBonus] = useState(false);
  const [prepaid, setPrepaid] = useState(false);
  const [needs_access, setAccess] = useState(false);
  const [league_id_shown, setShown] = useState(player.league_id === undefined ? null : !!player.league_id);
  const [payer, setPayer] = useState<Entrant | "someone" | null>(null);
  const { concession, ...seat } = useConcession();
  const tickets = useTicket(tournament, player.id);
  const asked = { tournament, player: player.id, bonus, prepaid, concession, ticket: tickets.ticket };
  const quote = useQuote(JSON.stringify(asked), floor);
  const onTicket = quote.receipt?.ticket_cents ?? 0;
  const optIn = useJackpotOptIn(tournament);
  const cents = quote.receipt && quote.receipt.amount_cents - onTicket + optIn.cents;
  const isFree = cents === 0;
  const payment = usePayment((quote.receipt?.amount_cents ?? 0) - onTicket);

  const restMethod = payment.terms.split.at(-1)?.method ?? payment.terms.method;

  async function enter() {
    const ticket = await tickets.confirmed();
    const paid_by = payer === "someone" ? null : payer?.id;
    const terms = { ...payment.terms, bonus, prepaid, needs_access, league_id_shown, paid_by, ticket, concession };
    const { answer } = await sendOrAsk({ type: "tournament.enter", tournament, player: player.id, ...terms });
    await optIn.enter(player.id, restMethod);
    if (onEntered) onEntered(answer);
    else toast(`${player.name}: ${seatInWords(answer)}.`);
    if (printsReceipts()) printReceipt(night, answer.entry);
  }

  return (
    <FormDialog
      title={`Enter ${player.name}`}
      submit="Enter"
      disabled={payer === "someone" || !payment.ready}
      onSubmit={enter}
      onClose={onClose}
    >
      {quote.refusal && <Notice tone="warn">{quote.refusal}</Notice>}
      {quote.receipt?.re_entry && <Notice>This is a re-entry: {player.name} has already played and is out.</Notice>}
      <div className="grid narrow">
        <Stat
          label="To pay"
          tone="accent"
          value={cents === undefined ? "…" : isFree && !onTicket ? "Free" : money(cents)}
          hint={
            !!quote.receipt?.hospitality_cents &&
            `With ${money(quote.receipt.hospitality_cents)} for the month's hospitality`
          }
        />
        {onTicket > 0 && <Stat label="By ticket" value={money(onTicket)} />}
        <Stat
          label="Chips"
          value={quote.receipt ? chips(quote.receipt.chips) : "…"}
          hint={
            !!setup.on_time_bonus_percent &&
            quote.receipt &&
            (quote.receipt.on_time_chips
              ? `With ${chips(quote.receipt.on_time_chips)} for being on time`
              : "Too late for the on-time bonus")
          }
        />
      </div>
      {tickets.field}
      {seat.field}
      {!(isFree && (onTicket || concession)) &&
        !!(entryCents(setup) || setup.hospitality_cents || offerCents(setup.bonus) || optIn.cents) &&
        payment.field}
      {payment.terms.split.length > 1 && optIn.cents > 0 && (
        <p className="muted">The jackpot's {money(optIn.cents)} comes on top, paid like the last part.</p>
      )}
      <div>
        {board.league && (
          <Checkbox
            ref={(box) => void box?.toggleAttribute("autofocus", true)}
            label={`League ID shown${player.league_id ? ` (${player.league_id})` : ""}`}
            checked={league_id_shown ?? true}
            onChange={setShown}
          />
        )}
        {optIn.field}
        {!!setup.bonus?.limit && (
          <Checkbox label={`Bonus chips, ${money(offerCents(setup.bonus))}`} checked={bonus} onChange={setBonus} />
        )}
        <Checkbox label="Not here yet: seat the stack and blind it off" checked={prepaid} onChange={setPrepaid} />
        <Checkbox label="Needs an accessible seat" checked={needs_access} onChange={setAccess} />
        {!isFree && (
          <Checkbox
            label={payer && payer !== "someone" ? `${payer.name} pays` : "Another player pays"}
            checked={!!payer}
            onChange={(other) => setPayer(other ? "someone" : null)}
          />
        )}
      </div>
      {payer === "someone" && <PlayerPicker label="Who pays" autoFocus onPick={setPayer} />}
    </FormDialog>
  );
}

/** The price is the server's to say: it knows who has paid this month's hospitality, and who is on time. */
function useQuote(terms: string, floor: boolean) {
  const [quote, setQuote] = useState<{ receipt?: Receipt; refusal?: string }>({});
  useEffect(() => {
    let current = true;
    const ask = (override?: string) =>
      send(
        { ...(JSON.parse(terms) as CommandOf<"tournament.enter">), type: "tournament.enter", override },
        { preview: true },
      );
    ask()
      .then(({ answer }) => ({ receipt: answer }))
      .catch(async (refusal: Error) => {
        const anyway = floor ? await ask("What would it cost?").catch(() => null) : null;
        return { receipt: anyway?.answer, refusal: refusal.message };
      })
      .then((found) => current && setQuote(found));
    return () => void (current = false);
  }, [terms, floor]);
  return quote;
}
