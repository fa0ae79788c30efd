import { useState } from "react";
import { Link, useParams } from "wouter";

import { type Schema, send, useServerNow, useView } from "../api";
import { PlayerComps } from "../comps/PlayerComps";
import {
  AmountInput,
  Button,
  CorrectionDialog,
  Pager,
  DataTable,
  Facts,
  FLOOR,
  Loaded,
  money,
  Page,
  Panel,
  ReasonDialog,
  time,
  useHasRole,
} from "../kit";
import { PlayerPicker } from "../players/PlayerPicker";
import { sessionColumns } from "./sessionColumns";
import { compsCents, playedMs } from "./words";

type PlayerProps = { id: string; player: Schema<"CashPlayerView"> };

export default function PlayerPage() {
  const id = useParams().player ?? "";
  const [offset, setOffset] = useState(0);
  const view = useView("cash-player", { player: id, offset }, { keep: true });
  return <Loaded view={view}>{(player) => <Player {...{ id, player, offset, setOffset }} />}</Loaded>;
}

function Player({ id, player, offset, setOffset }: PlayerProps & { offset: number; setOffset: (to: number) => void }) {
  const floor = useHasRole(FLOOR);
  const now = useServerNow(10_000);
  const [correcting, setCorrecting] = useState<{ session: number; minutes: number | null } | null>(null);
  const comps = player.sessions.reduce((sum, session) => sum + compsCents(session, now), player.earlier_comps_cents);
  const returns = player.must_return_with.map(
    (quit) => `${money(quit.amount_cents)} to ${quit.game_name}, until ${time(quit.until_ms)}`,
  );
  const correct = ({ session }: { session: Schema<"PlaySession"> }) =>
    floor && (
      <Button
        size="small"
        onClick={() => setCorrecting({ session: session.number, minutes: Math.floor(playedMs(session, now) / 60_000) })}
      >
        Correct
      </Button>
    );
  return (
    <Page title={player.name} back={{ href: "/cash/time", label: "Time and comps" }}>
      <Panel>
        <Facts
          facts={[
            ["Playing at", player.table && <Link href={`/cash/tables/${player.table}`}>{player.table_name}</Link>],
            ["Comps earned in all", money(comps)],
            ["Kept at the desk", !!player.held_cents && money(player.held_cents)],
            ["Owes a kill in", player.owes_kill_in],
            ["Must bring back", returns.join("; ")],
          ]}
        />
      </Panel>
      <PlayerComps player={id} />
      <Panel title="Sessions">
        <DataTable
          label="Sessions"
          rows={player.sessions.map((session) => ({ session }))}
          empty={<p className="muted">They have not played a cash game here.</p>}
          columns={[...sessionColumns(now), { header: "Correct", hideHeader: true, numeric: true, cell: correct }]}
        />
        <Pager offset={offset} pageSize={player.page_size} total={player.session_count} onChange={setOffset} />
      </Panel>
      {floor && <KeptApart {...{ id, player }} />}
      {correcting && (
        <CorrectionDialog
          title="Correct the time played"
          submit="Correct it"
          reasons={["Was not clocked in", "Was not clocked out"]}
          command={(reason) =>
            correcting.minutes === null
              ? null
              : {
                  type: "cash.correct_time",
                  player: id,
                  session: correcting.session,
                  minutes: correcting.minutes,
                  reason,
                }
          }
          onClose={() => setCorrecting(null)}
        >
          <AmountInput
            unit="chips"
            label="Minutes played"
            value={correcting.minutes}
            onChange={(minutes) => setCorrecting({ ...correcting, minutes })}
          />
        </CorrectionDialog>
      )}
    </Page>
  );
}

function KeptApart({ id, player }: PlayerProps) {
  const [asked, setAsked] = useState<{ other: string; name: string; apart: boolean } | null>(null);
  return (
    <Panel title="May not share a table with">
      {player.kept_from.map(({ player: other, name }) => (
        <div key={other} className="row spread">
          {name}
          <Button size="small" onClick={() => setAsked({ other, name, apart: false })}>
            Allow again
          </Button>
        </div>
      ))}
      <PlayerPicker label="Keep apart from" onPick={({ id: other, name }) => setAsked({ other, name, apart: true })} />
      {asked && (
        <ReasonDialog
          title={`${player.name} and ${asked.name}`}
          submit={asked.apart ? "Keep them apart" : "Allow them together"}
          onSubmit={(reason) =>
            send({ type: "cash.keep_apart", player: id, other: asked.other, apart: asked.apart, reason })
          }
          onClose={() => setAsked(null)}
        />
      )}
    </Panel>
  );
}
