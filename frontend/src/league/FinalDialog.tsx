import { useEffect, useState } from "react";
import { useLocation } from "wouter";

import { asRefusal, type Schema, send, useView } from "../api";
import { AmountInput, Button, Checkbox, chips, DataTable, FormDialog, LinkButton, Notice, Select } from "../kit";

type Finalist = Schema<"Finalist">;
type Command = Schema<"SetFinal">;

const PAUSE_MS = 200;

/** Who would play, and with what. They are not seated in this trial, so that a ban does not hide the list. */
function useFinalists(command: Command | null) {
  const asked = command && JSON.stringify({ ...command, seat_now: false });
  const [answer, setAnswer] = useState<{ asked: string; finalists?: Finalist[]; problem?: string }>();
  useEffect(() => {
    if (!asked) return;
    let wanted = true;
    const ask = () =>
      send(JSON.parse(asked) as Command, { preview: true })
        .then(
          (done) => ({ asked, finalists: done.answer.finalists }),
          (thrown) => ({ asked, problem: asRefusal(thrown).message }),
        )
        .then((answered) => wanted && setAnswer(answered));
    const timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { ...(asked ? answer : undefined), isCurrent: answer?.asked === asked };
}

export function FinalDialog({ league, season, onClose }: { league: string; season: number; onClose: () => void }) {
  const [, navigate] = useLocation();
  const empty = useView("tournaments", {}).data?.current.filter((row) => row.phase === "registering" && !row.field);
  const [chosen, setChosen] = useState<string | null>(null);
  const tournament = chosen ?? (empty?.length === 1 ? empty[0]!.tournament : null);
  const setup = useView("tournament", tournament ? { tournament } : null).data?.setup;
  const [players, setPlayers] = useState<number | null>(9);
  const [typedTop, setTop] = useState<number | null>();
  const [typedBottom, setBottom] = useState<number | null>();
  const [by, setBy] = useState<"rank" | "points">("rank");
  const [without, setWithout] = useState<Finalist[]>([]);
  const [seatNow, setSeatNow] = useState<boolean>();
  const top_stack = typedTop === undefined ? setup && setup.starting_stack * 2 : typedTop;
  const bottom_stack = typedBottom === undefined ? setup?.starting_stack : typedBottom;
  const isFree = !(setup?.buy_in_cents || setup?.fee_cents || setup?.bounty_cents || setup?.hospitality_cents);
  const seat_now = seatNow ?? isFree;
  const rest = { league, season, by, seat_now, without: without.map((row) => row.player) };
  const command: Command | null =
    tournament && players && players > 1 && top_stack && bottom_stack
      ? { type: "league.set_final", tournament, players, top_stack, bottom_stack, ...rest }
      : null;
  const { finalists, problem, isCurrent } = useFinalists(command);

  return (
    <FormDialog
      title="The season's final"
      submit={seat_now ? "Seat the qualifiers" : "Set the final"}
      wide
      disabled={!finalists || !isCurrent}
      onClose={onClose}
      onSubmit={() => send(command!).then(() => navigate(`/director/${tournament}`))}
    >
      {empty?.length === 0 ? (
        <Notice action={<LinkButton href="/director/new">New tournament</LinkButton>}>
          Set up the final as a tournament first, and enter nobody. Then come back here.
        </Notice>
      ) : (
        <>
          <div className="grid">
            <Select
              label="Tournament"
              value={tournament}
              onChange={setChosen}
              options={(empty ?? []).map((row) => ({ value: row.tournament, label: row.name }))}
            />
            <AmountInput unit="chips" label="Seats in the final" required value={players} onChange={setPlayers} />
            <Select
              label="Stacks go by"
              value={by}
              onChange={setBy}
              options={[
                { value: "rank", label: "Rank, in even steps" },
                { value: "points", label: "Points" },
              ]}
            />
            <AmountInput unit="chips" label="The leader's stack" value={top_stack ?? null} onChange={setTop} />
            <AmountInput
              unit="chips"
              label="The last qualifier's stack"
              value={bottom_stack ?? null}
              onChange={setBottom}
            />
          </div>
          <Checkbox
            label="Enter them all now"
            hint={
              isFree
                ? "Otherwise the desk enters each as they arrive, with their stack."
                : "Each is recorded as paid in cash. Otherwise the desk enters each as they pay, with their stack."
            }
            checked={seat_now}
            onChange={setSeatNow}
          />
        </>
      )}
      {problem && <Notice tone="warn">{problem}</Notice>}
      {finalists && players && finalists.length > players && (
        <Notice>Players are level for the last seat, so all of them qualify.</Notice>
      )}
      {finalists && (
        <DataTable
          label="Qualifiers"
          rows={finalists}
          columns={[
            { header: "Player", cell: (row) => row.name },
            { header: "Stack", numeric: true, cell: (row) => chips(row.chips) },
            {
              header: "Cannot come",
              hideHeader: true,
              numeric: true,
              cell: (row) => (
                <Button
                  size="small"
                  aria-label={`${row.name} cannot come`}
                  disabled={without.some((other) => other.player === row.player)}
                  onClick={() => setWithout([...without, row])}
                >
                  Cannot come
                </Button>
              ),
            },
          ]}
        />
      )}
      <div className="row">
        {without.map((row) => (
          <Button key={row.player} size="small" onClick={() => setWithout(without.filter((other) => other !== row))}>
            {`Put ${row.name} back`}
          </Button>
        ))}
      </div>
    </FormDialog>
  );
}
