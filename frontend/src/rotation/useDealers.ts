import { useView } from "../api";
import { DEALING, FLOOR } from "../kit";

/** As a choice's options: whoever may deal, and `also`, who may since have left. */
export function useDealers(also?: string) {
  const staff = useView("staff", {}).data?.staff ?? [];
  return staff
    .filter((one) => one.staff === also || (one.active && DEALING.includes(one.role)))
    .map((one) => ({ value: one.staff, label: one.name, deals: !FLOOR.includes(one.role) }));
}
