import { useSyncExternalStore } from "react";

/** One value that any code may set and any component may follow. */
export function store<Value>(value: Value) {
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  return {
    useValue: () => useSyncExternalStore(subscribe, () => value),
    update(change: (was: Value) => Value) {
      value = change(value);
      listeners.forEach((listener) => listener());
    },
  };
}
