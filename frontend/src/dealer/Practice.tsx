import { useState } from "react";
import { useSearchParams } from "wouter";

import { type Command, fetchView, Refusal, useView, type ViewData } from "../api";
import { Key } from "../felt/Key";
import { LinkButton, Loaded } from "../kit";
import { Dealer } from "./Dealer";
import type { TableTap, Tap } from "./useTaps";

/** The real pad at a table that exists only in this page's list of taps, so the room records nothing. */
export default function Practice() {
  const [taps, setTaps] = useState<Tap[]>([]);
  const house = useSearchParams()[0].get("house") ?? "tda";
  const commands = taps.map(({ command }) => command);
  const { data, error } = useView("practice-table", { house, taps: JSON.stringify(commands) });
  const [answered, setAnswered] = useState<{ practice: ViewData<"practice-table">; taps: number }>();
  if (data && data !== answered?.practice) setAnswered({ practice: data, taps: taps.length });
  const tap = (tapped: TableTap, label: string) =>
    setTaps((before) => [...before, { command: { ...tapped, table: "practice" } as Command, label }]);
  async function foresee(tapped: TableTap) {
    const tried = JSON.stringify([...commands, { ...tapped, table: "practice" }]);
    const { table, refusal } = await fetchView("practice-table", { house, taps: tried });
    if (refusal) throw new Refusal("practice", refusal);
    return table;
  }
  return (
    <Loaded view={answered ? { data: answered } : { error }}>
      {({ practice, taps: shown }) => {
        const unanswered = taps.slice(shown);
        const trouble = error?.message ?? practice.refusal;
        const done = !practice.lesson;
        const coach = (
          <header className="tablet-header">
            <div className="grow tablet-title" role="status">
              <h1 className="eyebrow">
                Practice, not recorded · {practice.lessons_learnt} of {practice.lessons} learnt
              </h1>
              <p className={`lesson ${trouble ? "refused" : ""}`}>
                {trouble ?? practice.lesson ?? "That is everything. You are ready: tap Finish."}
              </p>
            </div>
            <Key icon="undo" onClick={() => setTaps([])}>
              <small>Restart</small>
            </Key>
            <LinkButton className="key" icon={done ? "check" : "close"} variant={done ? "primary" : "plain"} href="/">
              <small>{done ? "Finish" : "Leave"}</small>
            </LinkButton>
          </header>
        );
        const busy = unanswered.length > 0;
        const practising = { view: practice.table, tap, foresee, unanswered, busy, blind: busy, kept: [], refused: [] };
        return <Dealer taps={practising} header={coach} />;
      }}
    </Loaded>
  );
}
