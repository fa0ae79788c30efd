import { useState } from "react";
import { Link, useParams } from "wouter";

import { ShareLinkDialog } from "../access/ShareLinkDialog";
import { type Schema, send, useSession, useView } from "../api";
import {
  Button,
  DataTable,
  FLOOR,
  FormDialog,
  Loaded,
  Notice,
  Page,
  Panel,
  printSheet,
  Select,
  Sheet,
  TextInput,
  toastRefusal,
} from "../kit";
import { FinalDialog } from "./FinalDialog";
import { LeagueDialog } from "./LeagueDialog";
import { Nights } from "./Nights";
import { scoringInWords } from "./points";
import { PointsDialog } from "./PointsDialog";
import { SeasonChart } from "./SeasonChart";
import { Standings, standingsColumns } from "./Standings";

export default function League() {
  const { league } = useParams<{ league: string }>();
  const [season, setSeason] = useState<number | null>(null);
  return (
    <Loaded view={useView("league-standings", { league, season })}>
      {(data) => <Season league={league} data={data} onSeason={setSeason} />}
    </Loaded>
  );
}

interface SeasonProps {
  league: string;
  data: Schema<"LeagueStandings">;
  onSeason: (season: number | null) => void;
}

function Season({ league, data, onSeason }: SeasonProps) {
  const [open, setOpen] = useState<"terms" | "season" | "bonus" | "share" | "final" | null>(null);
  const onClose = () => setOpen(null);
  const floor = FLOOR.includes(useSession().actor!.role);
  const seasonName = data.season_names[data.season - 1]!;
  const current = data.season === data.season_names.length;
  const print = () =>
    printSheet(
      <Sheet
        title={data.name}
        subtitle={`${seasonName}${data.total > data.page_size ? `: the top ${data.page_size}` : ""}`}
      >
        <DataTable label="Standings" rows={data.rows} columns={standingsColumns(data.rows)} pageSize={Infinity} />
      </Sheet>,
    );
  return (
    <Page
      title={data.name}
      subtitle={`${seasonName}. ${scoringInWords(data.scoring)}`}
      back={{ href: "/leagues", label: "Leagues" }}
      actions={
        <>
          {data.season_names.length > 1 && (
            <Select
              label="Season"
              hideLabel
              value={data.season}
              onChange={onSeason}
              options={data.season_names.map((label, index) => ({ value: index + 1, label }))}
            />
          )}
          {floor && (
            <>
              <Button icon="qr" onClick={() => setOpen("share")}>
                Share
              </Button>
              <Button icon="edit" onClick={() => setOpen("terms")}>
                Scoring
              </Button>
              {current && <Button onClick={() => setOpen("season")}>Next season</Button>}
            </>
          )}
        </>
      }
    >
      {data.nights.map(
        (night) =>
          night.problem && (
            <Notice key={night.tournament} tone="bad">
              {night.problem} The night does not count yet. Mend the scoring, then open its points and score it again.
            </Notice>
          ),
      )}
      {data.final && (
        <Notice
          action={
            floor && (
              <Button
                size="small"
                onClick={() =>
                  void send({ type: "league.drop_final", league, season: data.season }).catch(toastRefusal)
                }
              >
                It is not the final
              </Button>
            )
          }
        >
          The season's final is{" "}
          {floor ? <Link href={`/director/${data.final.tournament}`}>{data.final.name}</Link> : data.final.name}.
        </Notice>
      )}
      <Panel
        title="Standings"
        actions={
          <>
            {floor && (
              <Button size="small" onClick={() => setOpen("bonus")}>
                Bonus or penalty
              </Button>
            )}
            {floor && data.total > 1 && (
              <Button size="small" icon="trophy" onClick={() => setOpen("final")}>
                Seat the final
              </Button>
            )}
            <Button size="small" icon="print" onClick={print}>
              Print
            </Button>
          </>
        }
      >
        <Standings key={data.season} league={league} season={data.season} pages={`/leagues/${league}/players`} />
      </Panel>
      <SeasonChart league={league} season={data.season} />
      {open === "final" && <FinalDialog league={league} season={data.season} onClose={onClose} />}
      <Nights league={league} nights={data.nights} floor={floor} current={current} />
      {open === "share" && (
        <ShareLinkDialog title="Standings for players" path={`/standings/${league}`} onClose={onClose} />
      )}
      {open === "terms" && (
        <LeagueDialog
          title="Names and scoring"
          submit="Save"
          terms={{ name: data.name, season_name: seasonName, scoring: data.scoring }}
          onSubmit={(terms) => send({ type: "league.change", league, season: data.season, ...terms })}
          onClose={onClose}
        >
          <Notice>New points apply to nights still to come. To apply them to a past night, score it again.</Notice>
        </LeagueDialog>
      )}
      {open === "bonus" && (
        <PointsDialog
          title="Bonus or penalty"
          hint="Their whole bonus for the season, which replaces any earlier one. A penalty is below zero, like -25."
          lowest={-1_000_000}
          command={(change) => ({ type: "league.set_bonus", league, season: data.season, ...change })}
          onClose={onClose}
        />
      )}
      {open === "season" && (
        <NextSeason league={league} ending={seasonName} onStarted={() => onSeason(null)} onClose={onClose} />
      )}
    </Page>
  );
}

interface NextSeasonProps {
  league: string;
  ending: string;
  onStarted: () => void;
  onClose: () => void;
}

function NextSeason({ league, ending, onStarted, onClose }: NextSeasonProps) {
  const [name, setName] = useState("");
  return (
    <FormDialog
      title="Start the next season"
      submit="Start season"
      disabled={!name.trim()}
      onClose={onClose}
      onSubmit={() => send({ type: "league.start_season", league, season_name: name.trim() }).then(onStarted)}
    >
      <p>{ending} ends, and its standings stay on view. Everyone starts the new season with no points.</p>
      <TextInput label="Name of the new season" maxLength={100} value={name} onChange={setName} />
    </FormDialog>
  );
}
