import type { RefObject } from "react";

import { type Command, type Schema, send, serverNow } from "../api";
import { useKeys } from "../felt/useKeys";
import { FLOOR, toast, toastRefusal, useHasRole } from "../kit";

const MINUTE_MS = 60_000;
// A presenter's remote sends Page Down and Page Up, and B or a full stop to blank the screen.
const KEYS = new Map(
  Object.entries({
    pause: [" ", "b", ".", "MediaPlayPause"],
    forward: ["PageDown", "ArrowRight", "MediaTrackNext"],
    back: ["PageUp", "ArrowLeft", "MediaTrackPrevious"],
    longer: ["ArrowUp"],
    shorter: ["ArrowDown"],
  }).flatMap(([does, keys]) => keys.map((key) => [key, does] as const)),
);

/** A keyboard or a remote pauses the clock and steps it, for someone who may. */
export function useRemote(screen: RefObject<Element | null>, tournament: string, board: Schema<"TournamentBoard">) {
  const may = useHasRole(FLOOR);
  const { row, ends_at_ms, left_ms } = board.clock;

  function press(does: string) {
    const left = Math.round(Math.max(1000, ends_at_ms === null ? left_ms : ends_at_ms - serverNow()));
    const setClock = (row: number, left_ms?: number): Command => ({
      type: "tournament.set_clock",
      tournament,
      row,
      left_ms,
    });
    if (does === "pause") {
      return send({ type: ends_at_ms === null ? "tournament.resume_clock" : "tournament.pause_clock", tournament });
    }
    if (does === "longer") return send(setClock(row, left + MINUTE_MS));
    if (does === "shorter") return send(setClock(row, Math.max(1000, left - MINUTE_MS)));
    const onClick = () => void send(setClock(row, left)).catch(toastRefusal);
    return send(setClock(does === "forward" ? row + 1 : Math.max(0, row - 1))).then(() =>
      toast("The level was changed by a key.", { action: { label: "Undo", onClick } }),
    );
  }

  useKeys(screen, (key, held) => {
    const does = KEYS.get(key);
    if (!does || board.phase !== "running") return false;
    if (held) return true;
    if (may) press(does).catch(toastRefusal);
    else toast("To run the clock from here, sign in as a director on this screen.", { tone: "info" });
    return true;
  });
}
