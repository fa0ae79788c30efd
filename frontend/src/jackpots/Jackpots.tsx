import { useState } from "react";

import { type Schemas, useView } from "../api";
import {
  Badge,
  Button,
  dateTime,
  Empty,
  Facts,
  FLOOR,
  LinkButton,
  Loaded,
  money,
  Page,
  Panel,
  useHasRole,
} from "../kit";
import { variance } from "./Count";
import { FloorClaimDialog } from "./FloorClaim";
import { Meter } from "./JackpotMeters";

export default function Jackpots() {
  const view = useView("jackpots", {});
  const mayEnter = useHasRole(FLOOR) && view.data?.some((jackpot) => !jackpot.closed);
  const [entering, setEntering] = useState(false);
  return (
    <Page
      title="Jackpots"
      subtitle="Each has its own ledger, apart from rake and prize pools, and carries from night to night."
      actions={
        mayEnter && (
          <Button icon="cards" onClick={() => setEntering(true)}>
            Enter a claim
          </Button>
        )
      }
    >
      <Loaded view={view}>
        {(jackpots) =>
          jackpots.length ? (
            <div className="grid wide">
              {jackpots.map((jackpot) => (
                <Summary key={jackpot.meter.jackpot} {...jackpot} />
              ))}
            </div>
          ) : (
            <Panel>
              <Empty icon="star" title="No jackpot yet" action={<LinkButton href="/houses">House rules</LinkButton>}>
                A jackpot opens by itself with the first game under a house that has one. To run your own, copy a house
                and switch one on under Jackpots.
              </Empty>
            </Panel>
          )
        }
      </Loaded>
      {entering && <FloorClaimDialog onClose={() => setEntering(false)} />}
    </Page>
  );
}

function Summary({ meter, house_name, closed, balance_cents, seed_owed_cents, last_count }: Schemas["JackpotSummary"]) {
  return (
    <Panel>
      <div className="meters">
        <Meter meter={meter} />
      </div>
      <Facts
        facts={[
          ["House", house_name],
          ["Standing", closed && <Badge>Closed</Badge>],
          ["Held in all", money(balance_cents)],
          ["Seed still to repay", seed_owed_cents > 0 && money(seed_owed_cents)],
          [
            "Last count",
            last_count ? `${dateTime(last_count.at_ms)}: ${variance(last_count).toLowerCase()}` : "None yet",
          ],
        ]}
      />
      <LinkButton href={`/jackpots/${meter.jackpot}`} aria-label={`Claims and ledger of ${meter.name}`}>
        Claims and ledger
      </LinkButton>
    </Panel>
  );
}
