import { createContext, type ReactNode, use, useEffectEvent, useLayoutEffect } from "react";

import type { Cell, Schema } from "../api";
import type { SeatOffer } from "../felt/Chair";
import type { Spell } from "../felt/words";
import type { TableTap, Taps } from "./useTaps";

/** What every pad and sheet of the tablet works with. */
export interface Dealing extends Taps {
  felt: Schema<"Felt">;
  /** Null between hands. */
  options: Schema<"HandOptions"> | null;
  /** Cards may still be entered once the hand is over. */
  cardOptions: Schema<"HandOptions"> | null;
  spell: Spell;
  cents: boolean;
  /** "Seat 4, Ann". */
  who: (seat: number) => string;
  /** Puts a sheet in the pad's place. */
  open: (sheet: ReactNode) => void;
  close: () => void;
  /** Taps, closes the sheet, and shows what the rules made of it. */
  report: (command: TableTap, label: string) => void;
  offer: Cell<SeatOffer | null>;
}

export const DealingContext = createContext<Dealing | null>(null);

export const useDealing = () => use(DealingContext)!;

/** Says what a tap on the drawn table does, for as long as the caller is shown. */
export function useSeatOffer({ onTap, ...offer }: SeatOffer) {
  const { offer: offered } = useDealing();
  const tapped = useEffectEvent(onTap);
  const terms = JSON.stringify(offer);
  useLayoutEffect(() => {
    offered.set({ ...(JSON.parse(terms) as typeof offer), onTap: (seat) => tapped(seat) });
    return () => offered.set(null);
  }, [terms, offered]);
}
