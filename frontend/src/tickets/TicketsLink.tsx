import { useView } from "../api";
import { LinkButton } from "../kit";

/** Shown once a satellite has given a ticket. */
export function TicketsLink() {
  const { data } = useView("tickets", { show: "all", limit: 1 });
  return data?.total ? <LinkButton href="/tickets">Tickets</LinkButton> : null;
}
