import { useCallback, useRef, useState } from "react";

import { ON_PHONE } from "./door";
import { dismiss, keep, markRefused, MAX_OUTBOX, outbox, type Envelope, type OutboxEntry } from "./outbox";
import { ask, isQuestion } from "./questions";
import { connection, lose, on, say, serverNow } from "./socket";
import { asRefusal, Refusal, unreachable, type Answer, type Command, type Saw } from "./types";
import { session } from "./session";

export interface SendOptions {
  saw?: Saw;
  /** Decide and answer, but record nothing. */
  preview?: boolean;
  /** Keeps the command in the stored outbox under these words. Without it, a command is refused while offline. */
  label?: string;
  /** When something that is being copied from paper really happened. */
  paperTimeMs?: number;
  /** For a tap that is sent again: it keeps the time at which it was made, and its own dealer. */
  tappedAtMs?: number;
  tappedBy?: string | null;
}

export interface Done<C extends Command> {
  answer: Answer<C>;
  /** The version that each stream reached, such as `{"table:k3": 41}`. */
  versions: Record<string, number>;
  /** For a preview: all that the command would record, a sentence each. */
  changes: string[];
}

/** Settles when the server has answered. The id is there at once, for the next tap's `saw: {after}`. */
export type Sent<C extends Command> = Promise<Done<C>> & { id: string };

interface Waiting {
  envelope: Envelope;
  /** On the socket that is open now. */
  said?: boolean;
  resolve?: (done: Done<Command>) => void;
  reject?: (refusal: Refusal) => void;
}

const MAX_COMMAND_BYTES = 250_000;
// The server closes a socket that sends it far more than it has answered.
const MOST_UNANSWERED = 100;

// In the order of sending, beginning with what an earlier page left unacknowledged.
const waiting = new Map<string, Waiting>();
for (const { id, command, saw, device_time_ms, source, preview, tapped_by, refusal } of outbox.get()) {
  if (!refusal && !ON_PHONE)
    waiting.set(id, { envelope: { id, command, saw, device_time_ms, source, preview, tapped_by } });
}

// Plain HTTP on a LAN has no crypto.randomUUID.
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function refusalBeforeSending(command: Command, label: string | undefined): Refusal | undefined {
  if (new Blob([JSON.stringify(command)]).size > MAX_COMMAND_BYTES) {
    return new Refusal("too_large", "That is too much to send at once.");
  }
  if (label === undefined) return connection.get() === "offline" ? unreachable() : undefined;
  if (outbox.get().length < MAX_OUTBOX) return undefined;
  return new Refusal("outbox_full", `This tablet holds at most ${MAX_OUTBOX} taps. Keep the rest on paper.`);
}

/** A tap that queues behind kept ones reaches the room late too. */
const isCatchingUp = () => [...waiting.values()].some(({ envelope }) => envelope.source === "outbox");

function sendWaiting(): void {
  let unanswered = 0;
  for (const sent of waiting.values()) {
    sent.said ||= say({ type: "command", ...sent.envelope });
    if (!sent.said || ++unanswered === MOST_UNANSWERED) return;
  }
}

/** Sends a command, and again after each reconnection until it is answered. Rejects with a Refusal. */
export function send<C extends Command>(command: C, options: SendOptions = {}): Sent<C> {
  const { saw = null, preview = false, label, paperTimeMs, tappedAtMs } = options;
  const late = tappedAtMs !== undefined || (label !== undefined && (connection.get() !== "online" || isCatchingUp()));
  const source = paperTimeMs !== undefined ? "paper" : late ? "outbox" : "live";
  const device_time_ms = paperTimeMs ?? tappedAtMs ?? serverNow();
  const envelope: Envelope = { id: newId(), command, saw, preview, source, device_time_ms };
  const answered = new Promise<Done<Command>>((resolve, reject) => {
    const refusal = refusalBeforeSending(command, label);
    if (refusal) return reject(refusal);
    if (label !== undefined) envelope.tapped_by = options.tappedBy ?? session.get().tap_signature;
    waiting.set(envelope.id, { envelope, resolve, reject });
    sendWaiting();
    if (label !== undefined) keep(envelope, label);
  });
  return Object.assign(answered as Promise<Done<C>>, { id: envelope.id });
}

/** Takes a command out of the outbox, and sends it no more. */
export function withdraw(id: string): void {
  waiting.delete(id);
  dismiss(id);
}

/** Each hears of a kept command just before it leaves the outbox, even one that an earlier page sent. */
export const onRecorded = new Set<(entry: OutboxEntry, versions: Record<string, number>) => void>();

on.open.add(() => {
  for (const sent of waiting.values()) {
    sent.said = false;
    // It may have been tapped in the seconds before the line was known to be dead.
    if (sent.envelope.source === "live") sent.envelope.source = "outbox";
  }
  sendWaiting();
});

on.message.add((message) => {
  const sent = "id" in message && message.id ? waiting.get(message.id) : undefined;
  if (!sent) return;
  const { id } = sent.envelope;
  if (message.type === "done") {
    waiting.delete(id);
    sent.resolve?.(message as Done<Command>);
    const entry = outbox.get().find((each) => each.id === id);
    if (entry) onRecorded.forEach((hear) => hear(entry, message.versions));
    dismiss(id);
  } else if (message.type === "refused") {
    const { code, message: sentence, values } = message.error;
    // Neither is the command's own fault. Starting afresh sends it and all that follow it again, in order.
    if (code === "unavailable" || code === "signed_out") return lose();
    waiting.delete(id);
    const refusal = new Refusal(code, sentence, message.current, values);
    const fail = () => {
      markRefused(id, message.error);
      sent.reject?.(refusal);
    };
    if (sent.reject && isQuestion(refusal)) {
      ask(id, refusal, sent.envelope.assent).then((assent) => {
        waiting.set(id, { ...sent, said: false, envelope: { ...sent.envelope, assent } });
        sendWaiting();
      }, fail);
    } else fail();
  }
  sendWaiting();
});

export interface Commanding {
  /** Gives undefined if the command was refused, or if the same one is still under way (a double click). */
  run: <C extends Command>(command: C, options?: SendOptions) => Promise<Done<C> | undefined>;
  busy: boolean;
  error: Refusal | undefined;
  clear: () => void;
}

export function useCommand(): Commanding {
  const underWay = useRef(new Set<string>());
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Refusal>();
  const clear = useCallback(() => setError(undefined), []);
  const run = useCallback(async <C extends Command>(command: C, options?: SendOptions) => {
    const key = JSON.stringify([command, options?.preview]);
    if (underWay.current.has(key)) return undefined;
    underWay.current.add(key);
    setBusy(true);
    setError(undefined);
    try {
      return await send(command, options);
    } catch (thrown) {
      setError(asRefusal(thrown));
      return undefined;
    } finally {
      underWay.current.delete(key);
      setBusy(underWay.current.size > 0);
    }
  }, []);
  return { run, busy, error, clear };
}
