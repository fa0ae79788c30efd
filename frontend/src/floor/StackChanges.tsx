import type { Schema } from "../api";
import type { Spell } from "../felt/words";
import { DataTable } from "../kit";

export function StackChanges({ stacks, spell }: { stacks: Schema<"StackChange">[]; spell: Spell }) {
  const change = ({ before, after }: Schema<"StackChange">) =>
    after === before ? "none" : <strong>{(after > before ? "+" : "−") + spell(Math.abs(after - before))}</strong>;
  return (
    <DataTable
      label="Stacks before and after"
      rows={stacks}
      rowKey={(stack) => stack.seat}
      columns={[
        { header: "Player", cell: (stack) => `${stack.seat} ${stack.name}` },
        { header: "Before", numeric: true, cell: (stack) => spell(stack.before) },
        { header: "After", numeric: true, cell: (stack) => spell(stack.after) },
        { header: "Change", numeric: true, cell: change },
      ]}
    />
  );
}
