import { useAnswer } from "../access/useAnswer";
import { fetchView, useView } from "../api";

const openTables = () => fetchView("tables", { limit: 200 });

/** As a choice's options. Asked for once, since this view moves with every tap in the room. */
export function useOpenTables() {
  const tables = useAnswer(openTables, "").data?.tables ?? [];
  const tournaments = useView("tournaments", {}).data?.current ?? [];
  return tables.map(({ table, name, host }) => {
    const game = tournaments.find((one) => one.tournament === host.id)?.name;
    return { value: table, label: game ? `${name}, ${game}` : name };
  });
}
