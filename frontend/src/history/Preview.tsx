import { useEffect, useId, useMemo, useState } from "react";

import { request, type Schema, useView } from "../api";
import {
  Badge,
  Button,
  Checkbox,
  DataTable,
  date,
  Dialog,
  ErrorNotice,
  Form,
  Loading,
  Notice,
  Panel,
  TextInput,
  type Tone,
} from "../kit";
import { Matches } from "./Matches";
import { PastResults } from "./PastResults";
import type { ChosenFile } from "./useFiles";

type Plan = Schema<"ImportPlan">;
type Planned = Schema<"PlannedNight">;

const PAUSE_MS = 250;
const FATES: Record<Planned["fate"], [string, Tone]> = {
  new: ["New", "good"],
  replaces: ["Replaces an earlier save", "info"],
  already_here: ["Already here", "neutral"],
  earlier_save: ["Another file is a later save", "neutral"],
  left_out: ["Left out", "neutral"],
  waits: ["Needs an answer", "warn"],
  refused: ["Cannot be imported", "bad"],
};

function usePlan(asked: Schema<"FilesToImport">) {
  const [answer, setAnswer] = useState<{ to: object; plan?: Plan; error?: Error }>();
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      request<Plan>("POST", "/api/imports/previews/", asked).then(
        (plan) => wanted && setAnswer({ to: asked, plan }),
        (error: Error) => wanted && setAnswer((last) => ({ ...last, to: asked, error })),
      );
    const timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { ...answer, isCurrent: answer?.to === asked && !answer.error };
}

export function Preview({
  files,
  onImported,
}: {
  files: ChosenFile[];
  onImported: (done: Schema<"ImportDone">) => void;
}) {
  const [league, setLeague] = useState("");
  const [season, setSeason] = useState("");
  const [leaguePoints, setLeaguePoints] = useState(false);
  const [players, setPlayers] = useState<Record<string, string>>({});
  // Nights go by number, and a file that is read again numbers them anew.
  const [unticked, setUnticked] = useState({ files, numbers: [] as number[] });
  const [shown, setShown] = useState<Planned | null>(null);
  const leagues = useView("leagues", {}).data ?? [];
  const leagueList = useId();
  const asked = useMemo(
    () => ({
      readings: files.flatMap(({ reading }) => (reading ? [{ ...reading, template: null, notes: [] }] : [])),
      choices: {
        players,
        league_name: league.trim() || null,
        season_name: season.trim() || null,
        league_points: leaguePoints,
        left_out: unticked.files === files ? unticked.numbers : [],
      },
    }),
    [files, players, league, season, leaguePoints, unticked],
  );
  const { plan, error, isCurrent } = usePlan(asked);
  if (!plan) return error ? <ErrorNotice error={error} /> : <Loading label="Comparing with the room…" />;

  const leftOut = asked.choices.left_out;
  const tick = (number: number, ticked: boolean) =>
    setUnticked({ files, numbers: ticked ? leftOut.filter((other) => other !== number) : [...leftOut, number] });
  const coming = plan.nights.filter((row) => ["new", "replaces", "waits"].includes(row.fate));
  const inDoubt = plan.players.some((player) => player.by === "doubt");
  return (
    <>
      <Panel title="Tournaments">
        <div className="grid">
          <TextInput
            label="League"
            hint="One of yours, or the name of a new one."
            placeholder="As the files say"
            list={leagueList}
            maxLength={100}
            value={league}
            onChange={setLeague}
          />
          <TextInput
            label="Season"
            hint="A night that names none goes in the season under way."
            placeholder="As the files say"
            maxLength={100}
            value={season}
            onChange={setSeason}
          />
        </div>
        <datalist id={leagueList}>
          {leagues.map((row) => (
            <option key={row.league} value={row.name} />
          ))}
        </datalist>
        <Checkbox
          label="Use the league's own scoring"
          hint="Otherwise the points in the files stand."
          checked={leaguePoints}
          onChange={setLeaguePoints}
        />
        <DataTable
          label="Tournaments to import"
          rows={plan.nights}
          rowKey={(row) => row.number}
          pageSize={15}
          columns={[
            {
              header: "Tournament",
              cell: (row) => (
                <Checkbox
                  label={row.night.name}
                  hint={date(row.night.played_at_ms)}
                  checked={!leftOut.includes(row.number)}
                  onChange={(ticked) => tick(row.number, ticked)}
                />
              ),
            },
            { header: "League", wideOnly: true, cell: ({ night }) => night.league_name ?? "None" },
            { header: "Season", wideOnly: true, cell: ({ night }) => night.league_name && night.season_name },
            { header: "Players", numeric: true, wideOnly: true, cell: ({ night }) => night.results.length },
            {
              header: "What happens",
              cell: (row) => (
                <div className="wraps">
                  <Badge tone={FATES[row.fate][1]}>{FATES[row.fate][0]}</Badge>
                  {row.fate === "refused" && <div className="small">{row.problem}</div>}
                </div>
              ),
            },
            {
              header: "Results",
              hideHeader: true,
              numeric: true,
              cell: (row) => (
                <Button size="small" onClick={() => setShown(row)}>
                  Results
                </Button>
              ),
            },
          ]}
        />
      </Panel>
      {plan.players.length > 0 && (
        <Matches matches={plan.players} answers={players} onAnswer={(given) => setPlayers({ ...players, ...given })} />
      )}
      <Panel>
        <Form
          submit={coming.length === 1 ? "Import one tournament" : `Import ${coming.length} tournaments`}
          disabled={!isCurrent || inDoubt || !coming.length}
          onSubmit={async () => onImported(await request("POST", "/api/imports/", asked))}
        >
          <ErrorNotice error={error} />
          {plan.new_leagues.map((name) => (
            <p key={name}>{`${name} will be founded as a new league.`}</p>
          ))}
          {coming.some((row) => !row.night.league_name) && (
            <Notice tone="warn">
              Some of these are in no league, so they will give no points. Name a league above.
            </Notice>
          )}
          {inDoubt && <Notice tone="warn">First say who the players in doubt are.</Notice>}
        </Form>
      </Panel>
      {shown && (
        <Dialog title={`${shown.night.name}, ${date(shown.night.played_at_ms)}`} wide onClose={() => setShown(null)}>
          <PastResults night={shown.night} />
        </Dialog>
      )}
    </>
  );
}
