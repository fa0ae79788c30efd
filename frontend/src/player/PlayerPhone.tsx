import { useState } from "react";
import { Link } from "wouter";

import { LanguageChoice } from "../language/LanguageChoice";
import { type Schema, useView } from "../api";
import { PublicBounties } from "../bounties/BountyLists";
import { StackChart } from "../director/chips/StackChart";
import { rowName, StartOrStop, stoppedFor, TimeLeft } from "../director/clock/TimeLeft";
import "../director/director.css";
import { stakes } from "../director/levels";
import { PrizeTable } from "../director/prizes/PrizeTable";
import { isOver, roundName } from "../director/words";
import { WhichTournament } from "../display/WhichTournament";
import { EventOrder } from "../flights/EventOrder";
import { NextDay } from "../flights/NextDay";
import { JackpotMeters } from "../jackpots/JackpotMeters";
import { Badge, chips, Loaded, money, Notice, Page, Panel, Stat, Tabs } from "../kit";
import { FieldList } from "./FieldList";
import { MySeat, useMe } from "./MySeat";

const PARTS = ["Players", "Prizes", "Stacks"] as const;

export default function PlayerPhone() {
  return (
    <WhichTournament path="/play">{(tournament) => <Phone key={tournament} tournament={tournament} />}</WhichTournament>
  );
}

function Phone({ tournament }: { tournament: string }) {
  const [part, setPart] = useState<(typeof PARTS)[number]>("Players");
  const [me, setMe] = useMe(tournament);
  return (
    <Loaded view={useView("tournament-board", { tournament })}>
      {(board) => (
        <Page title={board.name} subtitle={board.clock.game} width="narrow">
          {board.announcement && <Notice tone="accent">{board.announcement}</Notice>}
          {me && board.stage === "flight" && <NextDay tournament={tournament} entry={me} />}
          {me && <MySeat tournament={tournament} entry={me} onForget={() => setMe(null)} />}
          {!isOver(board) && <Clock board={board} />}
          <JackpotMeters tournament={tournament} />
          <Tabs
            label="Tournament"
            tabs={PARTS.map((value) => ({ value, label: value }))}
            value={part}
            onChange={setPart}
          >
            {part === "Players" && <FieldList tournament={tournament} onPick={setMe} />}
            {part === "Prizes" && (
              <>
                {board.pool_cents > 0 && <Stat label="Prize pool" value={money(board.pool_cents)} />}
                <PrizeTable board={board} />
                {board.has_bounties && <PublicBounties tournament={tournament} />}
                {board.stage === "day_two" && <EventOrder flights={board.flights!} />}
              </>
            )}
            {part === "Stacks" && <StackChart tournament={tournament} entry={me ?? undefined} />}
          </Tabs>
          {board.league && <Link href={`/standings/${board.league}`}>League standings</Link>}
          <LanguageChoice />
        </Page>
      )}
    </Loaded>
  );
}

function Clock({ board }: { board: Schema<"TournamentBoard"> }) {
  const { clock } = board;
  const stopped = stoppedFor(board);
  return (
    <Panel>
      <div className="clock-face">
        <TimeLeft clock={clock} className="clock-time" />
        <div>
          <div className="row">
            <span className="eyebrow">{rowName(clock)}</span>
            {roundName(board) && <Badge tone="accent">{roundName(board)}</Badge>}
            {stopped && <Badge tone="warn">{stopped}</Badge>}
          </div>
          {!clock.level.is_break && <strong>{stakes(clock.level)}</strong>}
          <div className="muted small">Next: {stakes(clock.next)}</div>
          <StartOrStop board={board} />
        </div>
      </div>
      <div className="clock-panel">
        <div className="clock-stats">
          <Stat label="Players" value={`${chips(board.remaining)} of ${chips(board.field)}`} />
          <Stat label="Average" value={chips(board.average_stack)} />
          {clock.until_break_ms !== null && !clock.level.is_break && (
            <Stat label="Break in" value={<TimeLeft clock={clock} laterMs={clock.until_break_ms} />} />
          )}
        </div>
      </div>
    </Panel>
  );
}
