export { Cell, useCell } from "./cell";
export {
  newId,
  onRecorded,
  send,
  useCommand,
  withdraw,
  type Commanding,
  type Done,
  type SendOptions,
  type Sent,
} from "./commands";
export { outbox, useOutbox, type OutboxEntry } from "./outbox";
export { isSafeguard, type Question, questions } from "./questions";
export { fetchResponse, fetchView, queryString, request } from "./request";
export {
  countersign,
  createOwner,
  holdRecord,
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
export { recall, remember } from "./storage";
export * from "./types";
export { useView, type Viewed } from "./views";
