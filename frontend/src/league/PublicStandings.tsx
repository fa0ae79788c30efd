import { useParams } from "wouter";

import { useView } from "../api";
import { Loaded, Page, Panel } from "../kit";
import { scoringInWords } from "./points";
import { SeasonChart } from "./SeasonChart";
import { Standings } from "./Standings";

export default function PublicStandings() {
  const { league } = useParams<{ league: string }>();
  return (
    <Loaded view={useView("league-standings", { league })}>
      {({ name, season_names, scoring }) => (
        <Page title={name} subtitle={`${season_names.at(-1)}. ${scoringInWords(scoring)}`} width="narrow">
          <Panel>
            <Standings league={league} season={null} pages={`/standings/${league}/players`} />
          </Panel>
          <SeasonChart league={league} season={null} />
        </Page>
      )}
    </Loaded>
  );
}
