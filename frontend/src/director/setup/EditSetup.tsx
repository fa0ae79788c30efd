import { useState } from "react";

import { send } from "../../api";
import { Button, Form, Panel, toast, toastRefusal, useLeaveGuard } from "../../kit";
import { LevelsTable } from "../LevelsTable";
import { useNight } from "../night";
import { isOver } from "../words";
import { type Plan, PlanFields } from "./PlanFields";
import { SetupEditor } from "./SetupEditor";
import { summary } from "./summary";

export function EditSetup() {
  const { tournament, board, house, setup, rules, levels, max_tables } = useNight();
  const [draft, setDraft] = useState<{ plan: Plan; based_on: Plan } | null>(null);
  const plan = draft?.plan ?? { setup, league: board.league, starts_at_ms: board.starts_at_ms, max_tables };
  const change = (changed: Plan) => setDraft({ plan: changed, based_on: draft?.based_on ?? plan });
  useLeaveGuard(!!draft);

  async function save() {
    await send({ type: "tournament.edit", tournament, ...plan, based_on: draft?.based_on });
    setDraft(null);
    toast("The set-up is changed.");
  }

  const saveTemplate = () =>
    send({ type: "template.save", house, setup: plan.setup, league: plan.league }).then(
      () => toast(`${plan.setup.name} is saved as a template.`),
      toastRefusal,
    );
  const template = <Button onClick={saveTemplate}>Save as a template</Button>;

  if (isOver(board)) {
    return (
      <Panel title={summary(setup)} actions={template}>
        <LevelsTable levels={levels} />
      </Panel>
    );
  }
  return (
    <Form
      sticky
      submit="Save changes"
      disabled={!draft}
      onSubmit={save}
      actions={
        <>
          {draft && (
            <Button variant="quiet" onClick={() => setDraft(null)}>
              Discard changes
            </Button>
          )}
          {template}
        </>
      }
    >
      <Panel>
        <PlanFields house={house} plan={plan} onChange={change} />
      </Panel>
      <SetupEditor
        setup={plan.setup}
        housePrizes={rules.prizes ?? {}}
        inChampionship={board.stage === "championship"}
        onChange={(setup) => change({ ...plan, setup })}
      />
    </Form>
  );
}
