import { useEffect, useState } from "react";

const EVERY_MS = 2000;

/** Whether this device accepts the certificate at that origin. It keeps trying while someone is in the settings. */
export function useTrusted(origin: string): boolean | undefined {
  const [trusted, setTrusted] = useState<boolean>();
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    async function check() {
      const giveUp = new AbortController();
      setTimeout(() => giveUp.abort(), 2 * EVERY_MS);
      const options = { mode: "no-cors", cache: "no-store", signal: giveUp.signal } as const;
      const answered = await fetch(`${origin}/healthz`, options).then(
        () => true,
        () => false,
      );
      if (!wanted) return;
      setTrusted(answered);
      timer = window.setTimeout(check, EVERY_MS);
    }
    void check();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [origin]);
  return trusted;
}
