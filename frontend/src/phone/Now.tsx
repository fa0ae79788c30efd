import { useEffect, useState } from "react";

import type { Schema } from "../api";
import { Badge, Button, Panel, time } from "../kit";
import { Ask } from "./Ask";
import type { Me } from "./asking";

function useBuzz(news: string | number | null) {
  useEffect(() => {
    if (news) navigator.vibrate?.([300, 150, 300]);
  }, [news]);
}

export function Calls({ me }: { me: Me }) {
  return me.lists.map(
    (place) => place.called_ms !== null && <Call key={place.game} {...{ place }} player={me.player} />,
  );
}

function Call({ place, player }: { place: Schema<"MyListPlace">; player: string }) {
  const asked = { type: "phone.answer_call", player, game: place.game } as const;
  useBuzz(place.called_ms);
  useEffect(() => {
    scrollTo(0, 0);
  }, [place.called_ms]);
  return (
    <Panel tone="accent">
      <div role="alert">
        <div className="stat-value">Your seat is ready</div>
        <div>{`${place.game_name} called you at ${time(place.called_ms ?? 0)}.`}</div>
      </div>
      {place.coming ? (
        <p role="status">The desk knows that you are coming.</p>
      ) : (
        <Ask variant="primary" command={{ ...asked, answer: "coming" }}>
          Coming
        </Ask>
      )}
      <Ask command={{ ...asked, answer: "pass" }}>Pass</Ask>
      <p className="muted small">If you pass you keep your place, unless everyone on the list has passed.</p>
    </Panel>
  );
}

/** `quiet` shows a seat only when it has changed. */
export function Seats({ me, quiet }: { me: Me; quiet: boolean }) {
  const { cash_seat: cash } = me;
  return (
    <>
      {cash && <Seat game={cash.game_name} where={`${cash.table_name}, seat ${cash.seat}`} quiet={quiet} />}
      {me.tournaments.map((entry) => {
        const where = whereIn(entry);
        return where && <Seat key={entry.tournament} game={entry.name} {...{ where, quiet }} />;
      })}
    </>
  );
}

function whereIn({ status, table_name, seat, in_line }: Schema<"MyTournament">) {
  if (status === "seated") return `${table_name}, seat ${seat}`;
  if (status === "bagged") return "Your chips are bagged";
  if (status === "waiting") return in_line ? `Alternate ${in_line}` : "Waiting for a seat";
  return null;
}

function Seat({ game, where, quiet }: { game: string; where: string; quiet: boolean }) {
  const [seen, setSeen] = useState(where);
  const moved = seen !== where;
  useBuzz(moved ? where : null);
  if (quiet && !moved) return null;
  return (
    <Panel tone={moved ? "accent" : undefined}>
      <div className="row spread">
        <div role="status">
          <div className="muted">
            {game} {moved && <Badge tone="accent">Changed</Badge>}
          </div>
          <div className="stat-value">{where}</div>
        </div>
        {moved && <Button onClick={() => setSeen(where)}>Got it</Button>}
      </div>
    </Panel>
  );
}
