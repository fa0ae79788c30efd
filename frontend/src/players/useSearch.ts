import { useState } from "react";

import { useView } from "../api";

/** The players found. The last answer stays up while the next is on its way, so that a list does not flicker. */
export function useSearch(typed: string, limit: number, offset = 0) {
  const { data, error } = useView("players", { search: typed.replace(/\s+/g, " ").trim(), limit, offset });
  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);
  return { data: data ?? last, error, current: !!data };
}
