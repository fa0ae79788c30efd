/**
 * Draws an ordinary tap before the server has answered it, so that the next tap need not wait.
 * It follows only whose turn it is. Wherever the rules might have more to say, it offers nothing and waits.
 */
import type { Command, Schema, ViewData } from "../api";
import { hasBoard, holdsCards } from "../felt/play";

type Seat = Schema<"FeltSeat">;
type Turn = Schema<"SeatOptions">;

interface Sight {
  felt: Schema<"Felt">;
  /** Of the hand under way, or just over. */
  options: Schema<"HandOptions"> | null;
  /** The server must answer before anything more can be tapped. */
  blind: boolean;
}

const NEXT_STREETS = ["flop", "turn", "river"];

export interface Outlook extends Omit<Sight, "options"> {
  /** Null between hands. */
  options: Sight["options"];
  /** Cards may still be entered once the hand is over. */
  cardOptions: Sight["options"];
}

export function outlook(view: ViewData<"table">, taps: readonly { command: Command }[]): Outlook {
  const known: Sight = { felt: view.felt, options: view.pad.options, blind: false };
  const seen = taps.reduce((sight, { command }) => foresee(sight, command), known);
  return { ...seen, options: view.pad.next_hand ? null : seen.options, cardOptions: seen.options };
}

type Running = Sight & { felt: { hand: Schema<"FeltHand"> }; options: Schema<"HandOptions"> };

function foresee(sight: Sight, command: Command): Sight {
  if (!sight.felt.hand || !sight.options) return { ...sight, blind: true };
  const copy = structuredClone(sight) as Running;
  return withCards(copy, command) ?? ((!sight.blind && withBetting(copy, command)) || { ...sight, blind: true });
}

/** Cards can end the hand, or say who opens in stud, so only a board in the middle of the betting is safe to follow. */
function withCards(sight: Running, command: Command): Sight | null {
  const { felt, options } = sight;
  const seat = felt.seats.find((each) => "seat" in command && each.seat === command.seat);
  if (command.type === "hand.enter_board") felt.hand.boards[command.run ?? 0] = command.cards;
  else if (!seat) return null;
  else if (command.type === "hand.draw") seat.drew = command.count;
  else if (command.type === "hand.show") seat.cards = command.cards;
  else if (command.type === "hand.enter_up_cards") seat.up_cards = command.cards;
  else if (command.type === "hand.muck") {
    seat.status = "mucked";
    options.may_show = options.may_show.filter((each) => each !== seat.seat);
  } else return null;
  return { ...sight, blind: sight.blind || felt.hand.phase !== "betting" || command.type === "hand.enter_up_cards" };
}

function withBetting(sight: Running, command: Command): Sight | null {
  const { felt, options } = sight;
  const { hand } = felt;
  const seatAt = (number: number) => felt.seats.find((seat) => seat.seat === number)!;
  const [turn] = options.turns;
  if (!turn || hand.to_act === null || turn.bring_in !== null) return null;

  function putIn(seat: Seat, to: number, last: Seat["last"]) {
    hand.pot += to - seat.bet;
    Object.assign(seat, { stack: seat.stack - (to - seat.bet), bet: to, last });
    if (!seat.stack) seat.status = "all_in";
  }
  function pass(passing: Turn, fold = !passing.check) {
    Object.assign(seatAt(passing.seat), fold ? { status: "folded", last: "fold" } : { last: "check" });
  }

  // The server's turns stop short of a big blind who would win if all the others folded.
  const unlisted = hand.waiting.filter((each) => !options.turns.some((listed) => listed.seat === each));
  const coming = [...options.turns, ...unlisted.map((each) => facing(seatAt(each), seatAt(each).bet))];
  const price = Math.max(hand.stakes.big_blind, ...felt.seats.map((each) => each.bet));
  if (unlisted.some((each) => seatAt(each).bet < price)) return null;
  let turns = coming.slice(1);
  const seat = seatAt(turn.seat);
  if (command.type === "hand.fold_to" || command.type === "hand.check_round") {
    const stop = command.type === "hand.fold_to" ? coming.findIndex((each) => each.seat === command.seat) : -1;
    turns = stop < 0 ? [] : coming.slice(stop);
    coming.filter((each) => !turns.includes(each)).forEach((each) => pass(each));
  } else if (!("seat" in command) || command.seat !== turn.seat) {
    return null;
  } else if (command.type === "hand.fold" || command.type === "hand.check") {
    pass(turn, command.type === "hand.fold");
  } else if (command.type === "hand.call" && turn.call_to !== null) {
    putIn(seat, turn.call_to, "call");
  } else if (command.type === "hand.raise" || command.type === "hand.all_in") {
    const to = command.type === "hand.raise" ? command.to : turn.all_in;
    if (to === null) return null;
    const opens = felt.seats.every((each) => !each.bet);
    putIn(seat, to, !turn.raise_to ? "call" : opens ? "bet" : "raise");
    // Whether an all-in reopens the betting is for the rules to say.
    if (!seat.stack) return withTurns(sight, []);
    const others = [...felt.seats].sort((one, other) => behind(one) - behind(other)).slice(1);
    turns = others.filter((each) => each.status === "live").map((each) => facing(each, to));
  } else {
    return null;
  }
  function behind(other: Seat) {
    return (other.seat - seat.seat + felt.size) % felt.size;
  }

  const ableToBet = felt.seats.filter((each) => each.status === "live");
  const unusual =
    hand.out_of_turn.length > 0 ||
    hand.stakes.cap > 0 ||
    ableToBet.some((each) => each.away_since_ms !== null || each.penalty);
  if (unusual || felt.seats.filter(holdsCards).length < 2 || (ableToBet.length < 2 && turns[0]?.call == null)) {
    return withTurns(sight, []);
  }
  const street = hasBoard(hand.stakes) && NEXT_STREETS[hand.street];
  if (turns.length === 0 && street) {
    Object.assign(hand, { street: hand.street + 1, street_name: street });
    felt.seats.forEach((each) => Object.assign(each, { bet: 0, last: "" }));
    turns = hand.next_order.map(seatAt).flatMap((each) => (each.status === "live" ? [facing(each, 0)] : []));
  }
  return withTurns(sight, turns);
}

/** The least raise is not known yet, so any amount above the bet may be typed and the server will judge it. */
function facing(seat: Seat, bet: number): Turn {
  const everything = seat.bet + seat.stack;
  const to = Math.min(bet, everything);
  return {
    seat: seat.seat,
    fold: true,
    check: to === seat.bet,
    call: to - seat.bet || null,
    call_to: to > seat.bet ? to : null,
    raise_to: everything > bet ? { minimum: bet + 1, maximum: everything } : null,
    all_in: everything,
    bring_in: null,
  };
}

function withTurns({ felt, options }: Running, turns: Turn[]): Sight {
  const waiting = turns.map((turn) => turn.seat);
  return {
    felt: { ...felt, hand: { ...felt.hand, to_act: waiting[0] ?? null, waiting, clock: null } },
    options: {
      ...options,
      turns,
      fold_to: felt.seats.flatMap((seat) => (holdsCards(seat) && seat.seat !== waiting[0] ? [seat.seat] : [])),
      check_round: turns.every((turn) => turn.check),
      chop_blinds: false,
      openers: [],
    },
    blind: turns.length === 0,
  };
}
