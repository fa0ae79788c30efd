import { useView } from "../api";
import { LinkButton } from "../kit";

/** Shown once there has been an adjustment. */
export function OwedLink() {
  const { data } = useView("owed", {});
  if (!data?.booked) return null;
  return <LinkButton href="/owed">Money owed{data.debts.length > 0 && ` (${data.debts.length})`}</LinkButton>;
}
