import { createContext, type ReactNode, useContext, useState } from "react";
import { useParams } from "wouter";

import { type Schema, useSession, useView } from "../api";
import { DESK, FLOOR, Loaded } from "../kit";

export interface Night extends Schema<"TournamentOverview"> {
  tournament: string;
  /** What the person at this screen may do. */
  floor: boolean;
  desk: boolean;
  openEntry: (entry: number | null) => void;
  shownEntry: number | null;
}

/** A dialog's props. */
export interface Closes {
  onClose: () => void;
}

const NightContext = createContext<Night | null>(null);

export const useNight = () => useContext(NightContext)!;

/** Follows the tournament in the page's address, for everything within. */
export function NightOf({ children }: { children: ReactNode }) {
  const { tournament } = useParams<{ tournament: string }>();
  const { role } = useSession().actor!;
  const [shownEntry, openEntry] = useState<number | null>(null);
  const may = { floor: FLOOR.includes(role), desk: DESK.includes(role) };
  return (
    <Loaded view={useView("tournament", { tournament })}>
      {(overview) => (
        <NightContext value={{ ...overview, ...may, tournament, shownEntry, openEntry }}>{children}</NightContext>
      )}
    </Loaded>
  );
}
