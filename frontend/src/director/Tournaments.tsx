import { ImportedTournaments } from "../history/Imports";
import { Empty, LinkButton, Page } from "../kit";
import { TournamentCards } from "./TournamentCards";

export default function Tournaments() {
  return (
    <Page
      title="Tournaments"
      actions={
        <LinkButton variant="primary" icon="plus" href="/director/new">
          New tournament
        </LinkButton>
      }
    >
      <TournamentCards
        path="/director"
        floor
        empty={
          <Empty icon="flag" title="Nothing is running">
            Choose New tournament, pick one of your house's events, and add the players.
          </Empty>
        }
      />
      <ImportedTournaments />
    </Page>
  );
}
