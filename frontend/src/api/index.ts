export { Cell, useCell } from "./cell";
export { send, useCommand, type Commanding, type Done, type SendOptions, type Sent } from "./commands";
export { dismiss, useOutbox, type OutboxEntry } from "./outbox";
export { fetchResponse, fetchView, queryString, request } from "./request";
export {
  countersign,
  createOwner,
  issuePairingCode,
  pairDevice,
  refreshSession,
  signIn,
  signOut,
  tapIn,
  useSession,
  viewerLink,
} from "./session";
export { serverNow, type Connection } from "./socket";
export { useConnection, useServerNow } from "./status";
export * from "./types";
export { useView, type Viewed } from "./views";
