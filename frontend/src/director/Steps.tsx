import { useEffect, useState } from "react";

import { type Refusal, type Schema, send, useView } from "../api";
import { Badge, Button, CorrectionDialog, DataTable, Loaded, Notice, Panel, timeWithSeconds } from "../kit";
import { useNight } from "./night";

type Step = Schema<"RecordedStep">;

/** The latest thing done, a tap from being undone. */
export function LastStep() {
  const { tournament } = useNight();
  const step = useView("tournament-steps", { tournament, count: 3 }).data?.find((step) => step.may_undo);
  const [undoing, setUndoing] = useState<Step | null>(null);
  return (
    <>
      {step && (
        <div className="last-step">
          <Button size="small" icon="undo" onClick={() => setUndoing(step)}>
            Undo
          </Button>
          <span className="muted small truncate" title={step.sentences.join(" ")}>
            {step.sentences.join(" ")}
          </span>
        </div>
      )}
      {undoing && <Undo step={undoing} onClose={() => setUndoing(null)} />}
    </>
  );
}

export function Steps() {
  const { tournament } = useNight();
  const [pages, setPages] = useState<number[]>([]);
  const [undoing, setUndoing] = useState<Step | null>(null);
  return (
    <Panel>
      <Loaded view={useView("tournament-steps", { tournament, before: pages.at(-1) ?? null }, { keep: true })}>
        {(steps) => (
          <>
            <DataTable
              label="Steps, newest first"
              rows={steps}
              rowKey={(step) => step.version}
              columns={[
                { header: "Time", wideOnly: true, cell: (step) => timeWithSeconds(step.at_ms) },
                { header: "What happened", cell: (step) => <Sentences step={step} /> },
                { header: "By", wideOnly: true, cell: (step) => step.by },
                {
                  header: "Undo",
                  hideHeader: true,
                  numeric: true,
                  cell: (step) =>
                    step.may_undo && (
                      <Button
                        size="small"
                        icon="undo"
                        aria-label={`Undo: ${step.sentences[0]}`}
                        onClick={() => setUndoing(step)}
                      />
                    ),
                },
              ]}
            />
            <div className="row end">
              <Button size="small" disabled={!pages.length} onClick={() => setPages(pages.slice(0, -1))}>
                Later
              </Button>
              <Button
                size="small"
                disabled={(steps.at(-1)?.version ?? 1) === 1}
                onClick={() => setPages([...pages, steps.at(-1)!.version])}
              >
                Earlier
              </Button>
            </div>
          </>
        )}
      </Loaded>
      {undoing && <Undo step={undoing} onClose={() => setUndoing(null)} />}
    </Panel>
  );
}

function Sentences({ step }: { step: Step }) {
  const Text = step.undone ? "s" : "span";
  return (
    <>
      {step.undone && <Badge>Undone</Badge>} {step.is_correction && <Badge tone="warn">Correction</Badge>}{" "}
      <Text>{step.sentences.join(" ")}</Text>
      <span className="phone-only muted small">
        {timeWithSeconds(step.at_ms)}, {step.by}
      </span>
    </>
  );
}

function Undo({ step, onClose }: { step: Step; onClose: () => void }) {
  const { tournament } = useNight();
  const [by_ruling, setByRuling] = useState(false);

  const { version } = step;

  useEffect(() => {
    send({ type: "tournament.undo", tournament, version, reason: "Does it take a ruling?" }, { preview: true }).catch(
      (refusal: Refusal) => setByRuling(refusal.code === "needs_ruling"),
    );
  }, [tournament, version]);

  return (
    <CorrectionDialog
      title="Undo this step"
      submit={by_ruling ? "Undo by ruling" : "Undo"}
      danger={by_ruling}
      reasons={["Entered by mistake", "Wrong player"]}
      command={(reason) => ({ type: "tournament.undo", tournament, version, reason, by_ruling })}
      onClose={onClose}
    >
      <Notice>{step.sentences.join(" ")}</Notice>
      {by_ruling && <p>A hand has been dealt since, so undoing this is a ruling.</p>}
    </CorrectionDialog>
  );
}
