import { recall, remember, withStorage } from "./storage";
import type { Session } from "./types";

/** Who was signed in, for a reload with no network. It only chooses what is drawn: the server goes by the cookie. */
export const recallSession = () => recall<Session>("session");

export function rememberSession(session: Session): void {
  // First, so that full storage cannot leave someone else's behind.
  withStorage((storage) => storage.removeItem("cardspeak/session"));
  if (session.actor?.staff) remember("session", session);
}
