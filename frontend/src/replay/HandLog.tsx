import { useEffect, useRef } from "react";
import { Link } from "wouter";

import type { Schema } from "../api";
import { printIncidentReport } from "../floor/IncidentReport";
import { Badge, Button, timeWithSeconds } from "../kit";

type Line = Schema<"ReplayLine">;

export function whoAndWhen({ at_ms, device_time_ms, source, by, device }: Line): string {
  const then = source !== "live" && device_time_ms ? timeWithSeconds(device_time_ms) : null;
  const when = then
    ? `${source === "paper" ? "Played" : "Tapped"} ${then}, recorded ${timeWithSeconds(at_ms)}`
    : timeWithSeconds(at_ms);
  return [when, by, device].filter(Boolean).join(" · ");
}

export function Marks({ line }: { line: Line }) {
  return (
    <>
      {line.undone && <Badge icon="undo">Undone</Badge>}
      {line.is_correction && (
        <Badge tone="warn" icon="flag">
          {line.is_ruling ? "Ruling" : "Correction"}
        </Badge>
      )}
      {line.source !== "live" && !line.same_tap && (
        <Badge tone="info">{line.source === "paper" ? "From paper" : "Sent late"}</Badge>
      )}
    </>
  );
}

interface Props {
  table: string;
  lines: Line[];
  index: number;
  /** The addresses of the rest of a very long hand. */
  earlier?: string;
  later?: string;
  mayPrint: boolean;
  onShow: (index: number) => void;
}

export function HandLog({ table, lines, index, earlier, later, mayPrint, onShow }: Props) {
  const log = useRef<HTMLElement>(null);
  // Only the log scrolls: on a phone the page must stay on the table.
  useEffect(() => {
    const list = log.current!;
    const current = list.querySelector<HTMLElement>("[aria-current=true]")!;
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }, [index]);
  return (
    <section ref={log} className="hand-log" aria-label="The hand's log">
      {earlier && <Link href={earlier}>Earlier events</Link>}
      <ol>
        {lines.map((line, at) => (
          <li key={line.version} className={line.same_tap ? "same-tap" : undefined}>
            <button type="button" aria-current={at === index} onClick={() => onShow(at)}>
              {!line.same_tap && <span className="muted tapped-by">{whoAndWhen(line)} </span>}
              {line.undone ? <s className="muted">{line.sentence}</s> : line.sentence} <Marks line={line} />
            </button>
            {line.is_ruling && mayPrint && (
              <Button size="small" icon="print" onClick={() => printIncidentReport(table, line.version)}>
                Incident report
              </Button>
            )}
          </li>
        ))}
      </ol>
      {later && <Link href={later}>The latest events</Link>}
    </section>
  );
}
