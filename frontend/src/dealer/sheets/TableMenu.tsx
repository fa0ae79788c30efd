import { useState } from "react";

import { serverNow, signOut, useSession, useView } from "../../api";
import { Key } from "../../felt/Key";
import { Keypad } from "../../felt/Keypad";
import { LinkButton, Loaded, time, toastRefusal } from "../../kit";
import { chooseLanguage, language, languages } from "../../language/catalog";
import { useDealing } from "../dealing";
import { switchHands } from "../handedness";
import { Slot } from "../slots";
import { BackInStep } from "./BackInStep";
import { Sheet } from "./Sheet";

const DAY_MINUTES = 24 * 60;

export function TableMenu() {
  const { view, options, kept, offline, spell, paperTimeMs, setPaperTimeMs, open, close } = useDealing();
  const { actor, device } = useSession();
  const difference = view.recount_difference;
  const counts = difference
    ? ` Recounts have found ${spell(Math.abs(difference))} ${difference > 0 ? "over" : "short"}.`
    : "";
  const closing = (act: () => unknown) => () => {
    close();
    act();
  };
  return (
    <Sheet title={view.name} hint={`${actor?.name} is dealing, by the rules of ${view.house_name}.${counts}`}>
      <div className="keys guests">
        <Slot name="TableActions" props={{ table: view.table, view, close }} />
        <Key onClick={() => open(<HouseRules />)}>House rules</Key>
        <LinkButton className="key" href={`/replay/${view.table}`}>
          Replay a hand
        </LinkButton>
        <Key onClick={() => open(<FromPaper />)}>
          {paperTimeMs === undefined ? "Enter from paper" : "Next time on paper"}
        </Key>
        {paperTimeMs !== undefined && (
          <Key variant="primary" onClick={closing(() => setPaperTimeMs?.(undefined))}>
            Back to live play
          </Key>
        )}
        <Key disabled={!!options} onClick={() => open(<BackInStep tapped={!view.tapped} />)}>
          {view.tapped ? "Stop tapping hands" : "Start tapping hands"}
        </Key>
        <LinkButton className="key" href={`/practice?house=${encodeURIComponent(view.house)}`}>
          Practice table
        </LinkButton>
        <Key onClick={switchHands}>Pad to the other side</Key>
        <Key disabled={!!offline} onClick={() => open(<Languages />)}>
          Language
        </Key>
        {device ? (
          <Key disabled={kept.length > 0} onClick={() => signOut().catch(toastRefusal)}>
            Change dealer
          </Key>
        ) : (
          <LinkButton className="key" href="/">
            Leave the table
          </LinkButton>
        )}
      </div>
    </Sheet>
  );
}

function Languages() {
  return (
    <Sheet title="Language" hint="For this tablet. A model made the translations.">
      <div className="keys guests">
        {languages.map(({ code, name }) => (
          <Key key={code} lang={code} aria-pressed={code === language} onClick={() => chooseLanguage(code)}>
            {name}
          </Key>
        ))}
      </div>
    </Sheet>
  );
}

function HouseRules() {
  const { view } = useDealing();
  return (
    <Sheet title="House rules" hint={view.house_name}>
      <Loaded view={useView("table-rules", { table: view.table })}>
        {({ rules }) =>
          rules.map((rule) => (
            <details key={rule.about} name="house-rule" className="rule-of-the-house">
              <summary>{rule.title}</summary>
              <p>
                {rule.lines.join(" ")} {rule.clause && <span className="muted">({rule.clause})</span>}
              </p>
            </details>
          ))
        }
      </Loaded>
    </Sheet>
  );
}

/** The latest moment at which the room's clock read these hours and minutes, such as 2145. */
function lastTimeItWas(typed: number, nowMs: number): number | null {
  const minutesOf = (clock: number) => Math.floor(clock / 100) * 60 + (clock % 100);
  if (typed >= 2400 || typed % 100 >= 60) return null;
  const ago = (minutesOf(Number(time(nowMs).replace(":", ""))) - minutesOf(typed) + DAY_MINUTES) % DAY_MINUTES;
  return (Math.floor(nowMs / 60_000) - ago) * 60_000;
}

function FromPaper() {
  const { setPaperTimeMs, close } = useDealing();
  const [typed, setTyped] = useState("");
  const atMs = typed ? lastTimeItWas(Number(typed), serverNow()) : null;
  return (
    <Sheet
      title="Enter from paper"
      hint="When was the hand played? Its taps are marked as from paper, with both times."
    >
      <Keypad typed={typed} onTyped={setTyped} cents={false} hint="2145 for 21:45" />
      <Key
        variant="primary"
        disabled={atMs === null}
        onClick={() => {
          setPaperTimeMs?.(atMs ?? undefined);
          close();
        }}
      >
        {atMs === null ? "Type a time" : `It was played at ${time(atMs)}`}
      </Key>
    </Sheet>
  );
}
