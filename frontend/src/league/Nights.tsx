import { useState } from "react";
import { Link } from "wouter";

import { type Schema, send, useView } from "../api";
import {
  Badge,
  Button,
  CorrectionDialog,
  DataTable,
  date,
  Dialog,
  FormDialog,
  Loaded,
  Notice,
  ordinal,
  Pager,
  Panel,
  Select,
  toast,
  toastRefusal,
} from "../kit";
import { points } from "./points";
import { PointsDialog, type Scorer } from "./PointsDialog";

type Night = Schema<"NightListed">;

const WEIGHTS = new Map([
  [0.5, "Half"],
  [1, "As usual"],
  [1.5, "One and a half times"],
  [2, "Double"],
  [3, "Triple"],
]);

interface NightsProps {
  league: string;
  nights: Night[];
  floor: boolean;
  current: boolean;
}

export function Nights({ league, nights, floor, current }: NightsProps) {
  const [shown, setShown] = useState<string | null>(null);
  const [adding, setAdding] = useState(false);
  const night = nights.find((night) => night.tournament === shown);
  return (
    <Panel
      title="Nights"
      actions={
        floor &&
        current && (
          <Button size="small" icon="plus" onClick={() => setAdding(true)}>
            Count a past tournament
          </Button>
        )
      }
    >
      <DataTable
        label="Nights"
        rows={nights}
        pageSize={20}
        empty={
          <p className="muted">Choose this league when you set up a tournament, and the night counts as it ends.</p>
        }
        columns={[
          { header: "Date", cell: (row) => date(row.played_at_ms) },
          {
            header: "Tournament",
            cell: (row) => (
              <>
                {row.imported ? <Link href={`/history/${row.tournament}`}>{row.name}</Link> : row.name}{" "}
                {!row.counts && <Badge tone="warn">Does not count</Badge>}{" "}
                {row.weight !== 1 && <Badge tone="accent">{`Points × ${row.weight}`}</Badge>}{" "}
                {row.imported && <Badge>Imported</Badge>}
              </>
            ),
          },
          { header: "Players", numeric: true, wideOnly: true, cell: (row) => row.entries },
          {
            header: "Points",
            hideHeader: true,
            numeric: true,
            cell: (row) => (
              <Button size="small" onClick={() => setShown(row.tournament)}>
                Points
              </Button>
            ),
          },
        ]}
      />
      {night && <NightPoints league={league} night={night} floor={floor} onClose={() => setShown(null)} />}
      {adding && <CountNight league={league} nights={nights} onClose={() => setAdding(false)} />}
    </Panel>
  );
}

function NightPoints({
  league,
  night,
  floor,
  onClose,
}: {
  league: string;
  night: Night;
  floor: boolean;
  onClose: () => void;
}) {
  const { tournament } = night;
  const [offset, setOffset] = useState(0);
  const [open, setOpen] = useState<Scorer | "someone" | "withdraw" | null>(null);
  const view = useView("league-night", { league, tournament, offset });
  const score = () =>
    send({ type: "league.score_night", league, tournament }).then(() => toast("The night is scored."), toastRefusal);
  const mayCorrect = floor && night.counts;
  return (
    <Dialog title={`${night.name}, ${date(night.played_at_ms)}`} wide onClose={onClose}>
      {floor && (
        <div className="row bottom">
          {night.counts && (
            <Select
              label="The night counts"
              value={night.weight}
              onChange={(weight) =>
                void send({ type: "league.weigh_night", league, tournament, weight }).catch(toastRefusal)
              }
              options={[...new Set([...WEIGHTS.keys(), night.weight])].map((value) => ({
                value,
                label: WEIGHTS.get(value) ?? `Points × ${value}`,
              }))}
            />
          )}
          {night.counts && <Button onClick={() => setOpen("someone")}>Add someone left out</Button>}
          <Button onClick={score}>{night.counts || night.problem ? "Score again" : "Count it again"}</Button>
          {night.counts && (
            <Button variant="danger" onClick={() => setOpen("withdraw")}>
              Withdraw the night
            </Button>
          )}
        </div>
      )}
      {night.problem && <Notice tone="bad">{night.problem}</Notice>}
      {night.weight !== 1 && <p className="muted">{`The standings multiply these points by ${night.weight}.`}</p>}
      <Loaded view={view}>
        {({ rows, total, page_size }) => (
          <>
            <DataTable
              label="Points for the night"
              rows={rows}
              columns={[
                { header: "Place", cell: (row) => row.place && ordinal(row.place) },
                {
                  header: "Player",
                  cell: (row) => (
                    <>
                      {row.name} {row.place && !row.showed_league_id && <Badge>No league ID</Badge>}{" "}
                      {row.corrected && <Badge tone="warn">Corrected</Badge>}
                    </>
                  ),
                },
                {
                  header: "Knockouts",
                  numeric: true,
                  wideOnly: true,
                  cell: (row) => !!row.knockouts && points(row.knockouts),
                },
                { header: "Points", numeric: true, cell: (row) => points(row.exact_points) },
                {
                  header: "Correct",
                  hideHeader: true,
                  numeric: true,
                  cell: (row) =>
                    mayCorrect && (
                      <Button
                        size="small"
                        icon="edit"
                        aria-label={`Correct ${row.name}`}
                        onClick={() => setOpen({ ...row, points: row.exact_points })}
                      />
                    ),
                },
              ]}
            />
            <Pager offset={offset} pageSize={page_size} total={total} onChange={setOffset} />
          </>
        )}
      </Loaded>
      {open === "withdraw" ? (
        <CorrectionDialog
          title={`Withdraw ${night.name}`}
          submit="Withdraw"
          danger
          onClose={() => setOpen(null)}
          command={(reason) => ({ type: "league.withdraw_night", league, tournament, reason })}
        >
          <p>Its points leave the standings. You can count it again later.</p>
        </CorrectionDialog>
      ) : (
        open && (
          <PointsDialog
            title="Correct points"
            hint="All their points for this night."
            lowest={0}
            scorer={open === "someone" ? undefined : open}
            onClose={() => setOpen(null)}
            command={(change) => ({ type: "league.correct_points", league, tournament, ...change })}
          />
        )
      )}
    </Dialog>
  );
}

function CountNight({ league, nights, onClose }: { league: string; nights: Night[]; onClose: () => void }) {
  const finished = useView("tournaments", {}).data?.past.filter((row) => row.phase === "finished") ?? [];
  const [tournament, setTournament] = useState<string | null>(null);
  return (
    <FormDialog
      title="Count a past tournament"
      submit="Count it"
      disabled={!tournament}
      onClose={onClose}
      onSubmit={() => send({ type: "league.score_night", league, tournament: tournament! })}
    >
      <Select
        label="Finished tournament"
        value={tournament}
        onChange={setTournament}
        options={finished
          .filter((row) => !nights.some((night) => night.tournament === row.tournament))
          .map((row) => ({ value: row.tournament, label: `${row.name}, ${date(row.starts_at_ms)}` }))}
      />
    </FormDialog>
  );
}
