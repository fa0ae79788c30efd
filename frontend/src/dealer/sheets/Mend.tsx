import { useState } from "react";

import { Refusal, type ViewData } from "../../api";
import { ActionList } from "../../felt/ActionList";
import { type Action, inBrief, leftOut } from "../../felt/actions";
import { Key } from "../../felt/Key";
import { StackChanges } from "../../floor/StackChanges";
import { Notice } from "../../kit";
import { useDealing } from "../dealing";
import { BackInStep } from "./BackInStep";
import { CallFloor } from "./Calls";
import { JustTheResult } from "./JustTheResult";
import { Sheet } from "./Sheet";

/** The table as a change would leave it, or why it cannot be worked out. */
type Foreseen = { view: ViewData<"table"> } | { error: Error };

/** Every way back to a true record: change an action, take back an undo, or skip what was missed. */
export function Mend() {
  // A draft is of the actions that it was made from.
  return <MendActions key={JSON.stringify(useDealing().view.pad.actions)} />;
}

function MendActions() {
  const { view, felt, options, foresee, tap, open, close } = useDealing();
  const { actions, redo, street_names } = view.pad;
  const [draft, setDraft] = useState<Action[]>();
  const [foreseen, setForeseen] = useState<Foreseen>();
  const [changing, setChanging] = useState(true);

  function change(changed: Action[]) {
    setDraft(changed);
    setForeseen(undefined);
    setChanging(false);
    foresee({ type: "table.mend_hand", actions: changed }).then(
      (view) => setForeseen({ view }),
      (error: Error) => setForeseen({ error }),
    );
  }
  if (draft && !changing) return <BeforeAndAfter {...{ draft, foreseen }} onMore={() => setChanging(true)} />;

  const ways = draft ? (
    <Key variant="primary" onClick={() => setChanging(false)}>
      See the stacks
    </Key>
  ) : (
    <div className="keys three small-print">
      <Key
        disabled={!redo}
        onClick={() => {
          close();
          tap({ type: "table.redo" }, `Redo: ${redo}`);
        }}
      >
        Redo
      </Key>
      <Key disabled={felt.hand?.phase !== "betting" || !options} onClick={() => open(<JustTheResult />)}>
        Just the result
      </Key>
      <Key onClick={() => open(<BackInStep tapped={view.tapped} />)}>Back in step</Key>
    </div>
  );
  const number = felt.hand?.number ?? 0;
  return (
    <Sheet title="Mend" hint={redo && !draft ? `Redo: ${redo}` : actions ? "Tap the action that is wrong." : undefined}>
      {actions && felt.hand ? (
        <ActionList
          actions={draft ?? actions}
          streets={street_names.slice(0, Math.max(felt.hand.street, draft?.at(-1)?.street ?? 0) + 1)}
          players={felt.seats.filter(({ status }) => status !== "waiting")}
          unit={felt.unit}
          onChange={change}
        >
          {ways}
        </ActionList>
      ) : (
        <div className="stack tight">
          {number > 0 && (
            <Key note={`Only the floor can mend hand ${number} now`} onClick={() => open(<CallFloor />)}>
              Call the floor
            </Key>
          )}
          {ways}
        </div>
      )}
    </Sheet>
  );
}

function BeforeAndAfter({ draft, foreseen, onMore }: { draft: Action[]; foreseen?: Foreseen; onMore: () => void }) {
  const { felt, spell, who, report } = useDealing();
  const after = foreseen && "view" in foreseen ? foreseen.view : undefined;
  const error = foreseen && "error" in foreseen ? foreseen.error : undefined;
  const dropped = after ? leftOut(draft, after.pad.actions ?? draft) : [];
  const everyone = new Map([...felt.seats, ...(after?.felt.seats ?? [])].map((it) => [it.seat, it]));
  const stackOf = (at: typeof felt | undefined, seat: number) => at?.seats.find((it) => it.seat === seat)?.stack ?? 0;
  const stacks = [...everyone.values()]
    .map(({ seat, player, name }) => ({
      ...{ seat, player, name },
      before: stackOf(felt, seat),
      after: stackOf(after?.felt, seat),
    }))
    .filter((it) => it.before !== it.after);
  const toAct = after?.felt.hand?.to_act;
  return (
    <Sheet title="Mend" hint="The record keeps both versions.">
      <div className="stack tight">
        {error && <Notice tone="warn">{error.message}</Notice>}
        {after && (stacks.length ? <StackChanges narrow {...{ stacks, spell }} /> : <p>No stack changes.</p>)}
        {dropped.length > 0 && <Notice tone="warn">These no longer fit, and go: {inBrief(dropped, spell)}</Notice>}
        {toAct && <p>Play goes on with {who(toAct)}.</p>}
        {after?.pad.options?.award && <p>You will be asked who won.</p>}
        <Key onClick={onMore}>Change another action</Key>
        <Key
          variant="primary"
          className="large-print"
          disabled={!foreseen || error instanceof Refusal}
          onClick={() => report({ type: "table.mend_hand", actions: draft }, `Hand ${felt.hand?.number} is mended.`)}
        >
          Record the change
        </Key>
      </div>
    </Sheet>
  );
}
