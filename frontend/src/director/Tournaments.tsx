import { ImportedTournaments } from "../history/Imports";
import { useState } from "react";

import { Button, Empty, LinkButton, Page } from "../kit";
import { QuickClock } from "./setup/QuickClock";
import { TournamentCards } from "./TournamentCards";

export default function Tournaments() {
  const [quick, setQuick] = useState(false);
  return (
    <Page
      title="Tournaments"
      actions={
        <>
          <LinkButton icon="list" href="/schedule">
            Schedule
          </LinkButton>
          <Button icon="clock" onClick={() => setQuick(true)}>
            Quick clock
          </Button>
          <LinkButton variant="primary" icon="plus" href="/director/new">
            New tournament
          </LinkButton>
        </>
      }
    >
      <TournamentCards
        path="/director"
        floor
        empty={
          <Empty icon="flag" title="Nothing is running">
            Choose New tournament, pick one of your house's events, and add the players. For a clock and nothing more,
            choose Quick clock.
          </Empty>
        }
      />
      <ImportedTournaments />
      {quick && <QuickClock onClose={() => setQuick(false)} />}
    </Page>
  );
}
