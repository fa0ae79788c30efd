import type { Session } from "./types";

const KEY = "cardspeak/session";

/** Who was signed in, for a reload with no network. It only chooses what is drawn: the server goes by the cookie. */
export function recallSession(): Session | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null") as Session | null;
  } catch {
    return null;
  }
}

export function rememberSession(session: Session): void {
  try {
    // First, so that full storage cannot leave someone else's behind.
    localStorage.removeItem(KEY);
    if (session.actor?.staff) localStorage.setItem(KEY, JSON.stringify(session));
  } catch {
    // Storage is full or switched off: a reload then waits for the server.
  }
}
