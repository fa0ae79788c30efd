import { type Schema, useView } from "../api";
import { useDealing } from "./dealing";
import type { TableTap } from "./useTaps";

export interface Reported {
  command: TableTap;
  label: string;
  /** The hand's latest sentences as they were before it. */
  after: string[];
}

// The sentences for chips and for trouble with the cards carry their own rule.
const TOPICS: Partial<Record<TableTap["type"], Schema<"HouseRuleOn">["about"]>> = {
  "hand.act_out_of_turn": "out_of_turn",
  "hand.call_clock": "clock",
  "hand.take_back_fold": "dead_hand",
  "table.report_hidden_chips": "chips",
  "table.report_dodged_blind": "chips",
};

/** What the rules made of an irregularity, with the house's procedure. It goes with the next tap. */
export function Verdict({ command, label, after, onRead }: Reported & { onRead: () => void }) {
  const { view, unanswered } = useDealing();
  const { recent } = view.pad;
  const topic = command.type === "floor.call" ? command.about : TOPICS[command.type];
  const rules = useView("table-rules", topic ? { table: view.table } : null).data?.rules;
  const dropped = after.findIndex((_, from) => after.slice(from).every((sentence, at) => sentence === recent[at]));
  const sentences = recent.slice(dropped < 0 ? 0 : after.length - dropped);
  if (unanswered.length > 0) return null;
  return (
    <div className="tablet-verdict" role="alert">
      <button type="button" onClick={onRead}>
        <span>{sentences.join(" ") || label} </span>
        <small>{rules?.find(({ about }) => about === topic)?.lines.join(" ")} </small>
        <small className="muted">Tap here to hide this, or just play on.</small>
      </button>
    </div>
  );
}
