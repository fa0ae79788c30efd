import { useEffect, useState } from "react";

import { useCell } from "./cell";
import { connection, serverNow, type Connection } from "./socket";

export function useConnection(): Connection {
  return useCell(connection);
}

/** The server's time, read afresh every so often, so that it is right at once after a sleep. */
export function useServerNow(everyMs = 1000): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const read = () => setNow(serverNow());
    const timer = setInterval(read, everyMs);
    const unsubscribe = connection.subscribe(read);
    document.addEventListener("visibilitychange", read);
    return () => {
      clearInterval(timer);
      unsubscribe();
      document.removeEventListener("visibilitychange", read);
    };
  }, [everyMs]);
  return now;
}
