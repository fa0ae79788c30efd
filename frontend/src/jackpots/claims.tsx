import { useState } from "react";
import { Link } from "wouter";

import type { Schemas } from "../api";
import { Badge, dateTime, money, Pager, type Tone } from "../kit";
import "./jackpots.css";

export type ClaimLine = Schemas["ClaimLine"];

const PAGE = 10;
const STANDINGS: Record<ClaimLine["standing"], [string, Tone]> = {
  to_decide: ["To decide", "accent"],
  leading: ["Leads its window", "info"],
  behind: ["Another comes first", "neutral"],
  near_miss: ["Near miss", "warn"],
  to_pay: ["Approved, to pay", "accent"],
  paid: ["Paid", "good"],
  refused: ["Refused", "bad"],
  withdrawn: ["Withdrawn", "neutral"],
};

export const claimPath = ({ jackpot, claim }: { jackpot: string; claim: number }) =>
  `/jackpots/${jackpot}/claims/${claim}`;

export function ClaimBadge({ standing }: Pick<ClaimLine, "standing">) {
  const [words, tone] = STANDINGS[standing];
  return <Badge tone={tone}>{words}</Badge>;
}

export function ClaimList({ claims }: { claims: ClaimLine[] }) {
  const [offset, setOffset] = useState(0);
  return (
    <>
      <ul className="claim-list stack">
        {claims.slice(offset, offset + PAGE).map((line) => (
          <li key={claimPath(line)}>
            <div className="row spread">
              <Link href={claimPath(line)}>
                Claim {line.claim}, {line.table_name}
              </Link>
              <span className="row">
                {line.standing !== "near_miss" && money(line.amount_cents)} <ClaimBadge standing={line.standing} />
              </span>
            </div>
            <p>{line.headline}.</p>
            <p className="muted small">{[`${dateTime(line.at_ms)}.`, ...line.unmet].join(" ")}</p>
          </li>
        ))}
      </ul>
      <Pager offset={offset} pageSize={PAGE} total={claims.length} onChange={setOffset} />
    </>
  );
}
