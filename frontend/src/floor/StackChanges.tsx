import type { Schema } from "../api";
import type { Spell } from "../felt/words";
import { DataTable } from "../kit";
import "./floor.css";

interface Props {
  stacks: Schema<"StackChange">[];
  spell: Spell;
  /** For the tablet's pad, which has no room for the changes. */
  narrow?: boolean;
}

export function StackChanges({ stacks, spell, narrow }: Props) {
  const change = ({ before, after }: Schema<"StackChange">) =>
    after === before ? "none" : <strong>{(after > before ? "+" : "−") + spell(Math.abs(after - before))}</strong>;
  const name = (stack: Schema<"StackChange">) => <div className="whose-stack">{`${stack.seat} ${stack.name}`}</div>;
  const after = (stack: Schema<"StackChange">) => (
    <>
      {spell(stack.after)} {stack.after !== stack.before && <span className="stack-change">{change(stack)}</span>}
    </>
  );
  return (
    <DataTable
      label="Stacks before and after"
      rows={stacks}
      rowKey={(stack) => stack.seat}
      columns={[
        { header: "Player", cell: name },
        { header: "Before", numeric: true, cell: (stack) => spell(stack.before) },
        { header: "After", numeric: true, cell: after },
        ...(narrow ? [] : [{ header: "Change", numeric: true, wideOnly: true, cell: change }]),
      ]}
    />
  );
}
