import { useEffect } from "react";

// A browser drops the lock whenever the page is hidden, and Safari grants it only after a touch.
const CHANCES = ["visibilitychange", "click"];

/** Keeps the device's screen on. Over plain HTTP browsers offer no such lock, and the device's own setting decides. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock = Promise.resolve<WakeLockSentinel | null>(null);
    let asking = false;
    let held: WakeLockSentinel | null = null;
    async function hold() {
      if (asking || document.hidden || (held && !held.released)) return;
      asking = true;
      // A low battery is reason enough for a refusal.
      lock = navigator.wakeLock.request("screen").catch(() => null);
      held = await lock;
      asking = false;
    }
    void hold();
    for (const chance of CHANCES) document.addEventListener(chance, hold, true);
    return () => {
      for (const chance of CHANCES) document.removeEventListener(chance, hold, true);
      void lock.then((last) => last?.release());
    };
  }, [wanted]);
}
