import { useCallback, useState, useSyncExternalStore } from "react";

import { Cell } from "./cell";
import { session } from "./session";
import { on, say } from "./socket";
import { Refusal, type ViewData, type ViewName, type ViewParams } from "./types";

export interface Viewed<T> {
  data: T | undefined;
  error: Refusal | undefined;
}

interface Watch {
  id: string;
  ask: object;
  cell: Cell<Viewed<unknown>>;
  version: number;
  // The version that the last heartbeat named.
  announced: number;
  followers: number;
}

const NOTHING: Viewed<never> = { data: undefined, error: undefined };

const byKey = new Map<string, Watch>();
const byId = new Map<string, Watch>();
let watchesMade = 0;

function follow(key: string, listener: () => void): () => void {
  let watch = byKey.get(key);
  if (!watch) {
    const [view, params] = JSON.parse(key) as [string, object];
    const id = String(++watchesMade);
    const cell = new Cell<Viewed<unknown>>(NOTHING);
    watch = { id, ask: { type: "watch", watch: id, view, params }, cell, version: 0, announced: 0, followers: 0 };
    byKey.set(key, watch);
    byId.set(id, watch);
    say(watch.ask);
  }
  const followed = watch;
  const unsubscribe = followed.cell.subscribe(listener);
  followed.followers++;
  return () => {
    unsubscribe();
    followed.followers--;
    // Not at once: one component often leaves a view as another takes it up.
    setTimeout(() => {
      if (followed.followers > 0 || !byId.delete(followed.id)) return;
      byKey.delete(key);
      say({ type: "unwatch", watch: followed.id });
    });
  };
}

function askAgain(watch: Watch): void {
  watch.version = watch.announced = 0;
  say(watch.ask);
}

on.open.add(() => byId.forEach(askAgain));

on.message.add((message) => {
  if (message.type === "heartbeat") {
    for (const watch of byId.values()) {
      // Announced a whole beat ago and still not here: the push was lost.
      if (watch.announced > watch.version) askAgain(watch);
      else watch.announced = message.versions[watch.id] ?? 0;
    }
    return;
  }
  const watch = "watch" in message && message.watch ? byId.get(message.watch) : undefined;
  if (watch && message.type === "view" && message.version > watch.version) {
    watch.version = message.version;
    watch.cell.set({ data: message.data, error: undefined });
  } else if (watch && message.type === "refused") {
    watch.cell.set({ data: undefined, error: new Refusal(message.error.code, message.error.message) });
  }
});

session.subscribe(() => {
  if (!session.get().actor) byId.forEach((watch) => watch.cell.set(NOTHING));
});

/**
 * Follows a view; null parameters follow nothing. With `keep`, as for a search box or a pager, the last data
 * stays while the data for new parameters is on its way.
 */
export function useView<N extends ViewName>(
  name: N,
  params: ViewParams<N> | null,
  { keep = false } = {},
): Viewed<ViewData<N>> {
  const key = params && JSON.stringify([name, params]);
  const subscribe = useCallback((listener: () => void) => (key ? follow(key, listener) : () => undefined), [key]);
  const viewed = useSyncExternalStore(subscribe, () => (key && byKey.get(key)?.cell.get()) || NOTHING);
  const [last, setLast] = useState(viewed);
  if (keep && viewed !== NOTHING && viewed !== last) setLast(viewed);
  return (keep && key && viewed === NOTHING ? last : viewed) as Viewed<ViewData<N>>;
}
