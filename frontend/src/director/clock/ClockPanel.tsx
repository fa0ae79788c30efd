import { useState } from "react";

import { Register } from "../../desk/Register";
import { Badge, Button, chips, counted, Dialog, money, Panel, Stat } from "../../kit";
import { Do } from "../asking";
import { stakes } from "../levels";
import { useNight } from "../night";
import { Resume } from "../rounds";
import { isOver } from "../words";
import { AdjustClock, HardStop, Start } from "./clockDialogs";
import { rowName, StartOrStop, stoppedFor, TimeLeft } from "./TimeLeft";

export function ClockPanel() {
  const { tournament, board, round } = useNight();
  const { clock, phase } = board;
  const [open, setOpen] = useState<"start" | "adjust" | "resume" | "stop" | "entry" | null>(null);
  const onClose = () => setOpen(null);
  const stopped = stoppedFor(board);
  if (isOver(board)) return null;
  return (
    <Panel>
      <div className="clock-panel">
        <div className="clock-face">
          <TimeLeft clock={clock} className="clock-time" />
          <div>
            <div className="row">
              <span className="eyebrow">{rowName(clock)}</span>
              {stopped && phase === "running" && <Badge tone="warn">{stopped}</Badge>}
              {round !== null && <Badge tone="accent">Hand-for-hand</Badge>}
            </div>
            {!clock.level.is_break && <div className="stat-value">{stakes(clock.level)}</div>}
            <div className="muted small">
              Next: {clock.until_break_ms === 0 && "a break, then "}
              {stakes(clock.next)}
            </div>
            <StartOrStop board={board} />
          </div>
        </div>
        <div className="row clock-buttons">
          {phase === "registering" && (
            <Button variant={board.field < 2 ? "plain" : "primary"} icon="play" onClick={() => setOpen("start")}>
              Start tournament
            </Button>
          )}
          {phase === "bagged" && board.stage !== "flight" && (
            <Button variant="primary" icon="play" onClick={() => setOpen("resume")}>
              Resume play
            </Button>
          )}
          {phase === "running" && board.past_hard_stop && (
            <Button onClick={() => setOpen("stop")}>Move the hard stop</Button>
          )}
          {phase === "running" && !board.past_hard_stop && (
            <Do
              variant={stopped ? "primary" : "plain"}
              icon={stopped ? "play" : "pause"}
              command={{ type: stopped ? "tournament.resume_clock" : "tournament.pause_clock", tournament }}
            >
              {stopped ? "Resume" : "Pause"}
            </Do>
          )}
          {phase !== "registering" && (
            <Button icon="clock" onClick={() => setOpen("adjust")}>
              Adjust
            </Button>
          )}
          {phase === "running" && board.entry_open && <Button onClick={() => setOpen("entry")}>Late entry</Button>}
        </div>
        <div className="clock-stats">
          <Stat
            label="Players"
            value={phase === "registering" ? chips(board.field) : `${chips(board.remaining)} of ${chips(board.field)}`}
            hint={board.waiting > 0 && counted(board.waiting, "alternate")}
          />
          {board.bags_due > 0 && <Stat label="To bag" value={chips(board.bags_due)} />}
          <Stat label="Average" value={chips(board.average_stack)} />
          {board.pool_cents > 0 && <Stat label="Prize pool" value={money(board.pool_cents)} />}
        </div>
      </div>
      {open === "start" && <Start onClose={onClose} />}
      {open === "adjust" && <AdjustClock onClose={onClose} />}
      {open === "entry" && (
        <Dialog title="Late entry" onClose={onClose}>
          <Register />
          <Do variant="quiet" command={{ type: "tournament.enter_unnamed", tournament, count: 1 }} onDone={onClose}>
            Add a player with no name
          </Do>
        </Dialog>
      )}
      {open === "stop" && <HardStop onClose={onClose} />}
      {open === "resume" && <Resume onClose={onClose} />}
    </Panel>
  );
}
