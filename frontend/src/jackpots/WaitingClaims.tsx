import { useLocation } from "wouter";

import { useView } from "../api";
import { DESK, FLOOR, LinkButton, money, Notice, useHasRole } from "../kit";
import { claimPath } from "./claims";

const MOST_SHOWN = 2;

/** Over every screen of the floor and the desk, until the claim is decided and paid. */
export default function WaitingClaims() {
  const [path] = useLocation();
  const floor = useHasRole(FLOOR);
  const claims = useView("jackpot-waiting-claims", useHasRole(DESK) ? {} : null).data ?? [];
  const mine = claims.filter((line) => (floor || line.standing === "to_pay") && claimPath(line) !== path);
  if (mine.length === 0) return null;
  return (
    <div className="banner stack tight screen-only">
      {mine.slice(0, MOST_SHOWN).map((line) => (
        <Notice
          key={claimPath(line)}
          tone="accent"
          action={
            <LinkButton variant="primary" href={claimPath(line)}>
              {line.standing === "to_pay" ? "Pay out" : "Decide"}
            </LinkButton>
          }
        >
          <strong>{line.jackpot_name}</strong> at {line.table_name}: {money(line.amount_cents)}
        </Notice>
      ))}
    </div>
  );
}
