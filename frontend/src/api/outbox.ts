import { Cell, useCell } from "./cell";
import { session } from "./session";
import { withStorage } from "./storage";
import type { Command, Saw, Schemas } from "./types";

export interface Envelope {
  id: string;
  command: Command;
  saw: Saw | null;
  /** Keeps a tap its own dealer's, whoever has tapped in by the time that it is sent. */
  tapped_by?: string | null;
  device_time_ms: number;
  source: "live" | "outbox" | "paper";
  preview: boolean;
  assent?: Schemas["Assent"];
}

/** A tap that must not be lost. It stays, across reloads, until it is acknowledged or its refusal is dismissed. */
export interface OutboxEntry extends Envelope {
  label: string;
  order: number;
  refusal?: Schemas["Problem"];
}

// Two hours of fast hands with every card entered are about 1,800.
export const MAX_OUTBOX = 3000;

// One key a tap, so that two tabs never write over each other's.
const PREFIX = `cardspeak/${session.get().room.id}/outbox/`;

function stored(storage: Storage): OutboxEntry[] {
  return Object.keys(storage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(storage.getItem(key) ?? "") as OutboxEntry)
    .sort((one, other) => one.order - other.order);
}

export const outbox = new Cell<readonly OutboxEntry[]>(withStorage(stored) ?? []);

function save(entry: OutboxEntry): OutboxEntry {
  withStorage((storage) => storage.setItem(PREFIX + entry.id, JSON.stringify(entry)));
  return entry;
}

// It never starts again, so that a tap which has left the outbox still has its place among those in it.
let lastOrder = Math.max(Date.now(), outbox.get().at(-1)?.order ?? 0);

export function keep(envelope: Envelope, label: string): void {
  outbox.set([...outbox.get(), save({ ...envelope, label, order: ++lastOrder })]);
}

export function markRefused(id: string, refusal: Schemas["Problem"]): void {
  outbox.set(outbox.get().map((entry) => (entry.id === id ? save({ ...entry, refusal }) : entry)));
}

export function dismiss(id: string): void {
  if (!outbox.get().some((entry) => entry.id === id)) return;
  withStorage((storage) => storage.removeItem(PREFIX + id));
  outbox.set(outbox.get().filter((entry) => entry.id !== id));
}

export function useOutbox(): readonly OutboxEntry[] {
  return useCell(outbox);
}
