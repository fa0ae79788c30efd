import { type ReactNode, useState } from "react";

import { type Schema, useView } from "../api";
import { PHASES } from "../director/words";
import { Badge, Button, Empty, isoDate, Loaded, longDay, Panel, time } from "../kit";
import { termsInWords } from "./words";

type Event = Schema<"ScheduledEvent">;

const DAYS = 28;

const daysAfter = (first: string, days: number) =>
  new Date(Date.parse(first) + days * 86_400_000).toISOString().slice(0, 10);

/** Four weeks, a day at a time. */
export function Calendar({ series, action }: { series?: string; action: (event: Event) => ReactNode }) {
  const [first_day, setFirstDay] = useState<string | null>(null);
  return (
    <Loaded view={useView("schedule", { first_day, days: DAYS, series: series ?? null }, { keep: true })}>
      {(schedule) => {
        const byDay = new Map<string, Event[]>();
        for (const event of schedule.events) {
          const key = isoDate(event.starts_at_ms);
          byDay.set(key, [...(byDay.get(key) ?? []), event]);
        }
        return (
          <>
            {byDay.size === 0 && <Empty icon="clock" title="Nothing is scheduled in these four weeks" />}
            {[...byDay].map(([key, events]) => (
              <Panel key={key} title={longDay(events[0]!.starts_at_ms)}>
                {events.map((event) => (
                  <div key={event.key} className="row spread">
                    <div className="grow">
                      <strong>{time(event.starts_at_ms)}</strong> {event.name} <State event={event} />
                      <div className="muted small">{termsInWords(event)}</div>
                    </div>
                    {action(event)}
                  </div>
                ))}
              </Panel>
            ))}
            <div className="row end">
              <Button size="small" onClick={() => setFirstDay(daysAfter(schedule.first_day, -DAYS))}>
                Earlier
              </Button>
              <Button size="small" onClick={() => setFirstDay(daysAfter(schedule.first_day, DAYS))}>
                Later
              </Button>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function State({ event: { skipped, phase } }: { event: Event }) {
  if (skipped) return <Badge tone="bad">Not on</Badge>;
  return phase && <Badge tone={PHASES[phase].tone}>{PHASES[phase].label}</Badge>;
}
