import { TournamentCards } from "../director/TournamentCards";
import { Empty, Page } from "../kit";
import { TicketsLink } from "../tickets/TicketsLink";
import { DrawerLink } from "./DrawerLink";

export default function Desks() {
  return (
    <Page
      title="Desk"
      actions={
        <>
          <TicketsLink />
          <DrawerLink />
        </>
      }
    >
      <TournamentCards
        path="/desk"
        empty={
          <Empty icon="flag" title="No tournament is open">
            One appears here as soon as the director creates it.
          </Empty>
        }
      />
    </Page>
  );
}
