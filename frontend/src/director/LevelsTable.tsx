import type { Schema } from "../api";
import { chips, DataTable } from "../kit";
import { levelNames, stakes } from "./levels";

export function LevelsTable({ levels }: { levels: Schema<"Level">[] }) {
  const names = levelNames(levels);
  return (
    <DataTable
      label="Structure"
      rows={levels}
      pageSize={Infinity}
      columns={[
        { header: "Level", cell: (level, row) => (level.is_break ? "Break" : names[row]) },
        {
          header: "Blinds",
          cell: (level) =>
            [!level.is_break && stakes(level), level.colour_up_to && `Colour up to ${chips(level.colour_up_to)}s`]
              .filter(Boolean)
              .join(". "),
        },
        { header: "Minutes", numeric: true, cell: (level) => level.minutes },
      ]}
    />
  );
}
