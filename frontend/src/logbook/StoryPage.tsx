import { useParams } from "wouter";

import { useView } from "../api";
import { Page } from "../kit";
import { Story } from "./Story";

/** For an auditor, who does not see a player's own page. */
export default function StoryPage() {
  const { player } = useParams<{ player: string }>();
  const name = useView("penalties", { player }).data?.player_name;
  return (
    <Page title={name ?? "A player"} back={{ href: "/logbook", label: "Logbook" }} width="narrow">
      <Story player={player} />
    </Page>
  );
}
