import { fetchView, type Schema } from "../api";
import { SealLine } from "../desk/SealLine";
import { chips, type Column, DataTable, dateTime, money, printSheet, Sheet, toastRefusal } from "../kit";
import { LevelsTable } from "./LevelsTable";
import type { Night } from "./night";
import { summary } from "./setup/summary";
import { placeInWords, prizeInWords, whereabouts } from "./words";

type Row = Schema<"EntryRow">;
type Order = "name" | "seat" | "standing";

const PLAYER: Column<Row> = { header: "Player", cell: (row) => row.name };
const SEAT: Column<Row> = { header: "Seat", cell: whereabouts };
const STACK: Column<Row> = { header: "Stack", numeric: true, cell: (row) => (row.stack ? chips(row.stack) : "") };

const LISTS: Record<Order, { title: string; show: "in" | "all"; columns: Column<Row>[] }> = {
  name: { title: "Seats", show: "in", columns: [PLAYER, SEAT, STACK] },
  seat: {
    title: "Stacks",
    show: "in",
    columns: [SEAT, PLAYER, STACK, { header: "Counted", numeric: true, cell: () => "____________" }],
  },
  standing: {
    title: "Results",
    show: "all",
    columns: [
      { header: "Place", cell: (row) => placeInWords(row) || "Still in" },
      PLAYER,
      STACK,
      { header: "Prize", numeric: true, cell: prizeInWords },
      { header: "Bounties", numeric: true, cell: (row) => (row.bounty_cents ? money(row.bounty_cents) : "") },
    ],
  },
};

async function everyRow(tournament: string, order: Order): Promise<Row[]> {
  const rows: Row[] = [];
  for (;;) {
    const page = await fetchView("tournament-entries", {
      tournament,
      order,
      show: LISTS[order].show,
      offset: rows.length,
      limit: 1000,
    });
    rows.push(...page.rows);
    if (rows.length >= page.total || page.rows.length === 0) return rows.filter((row) => row.status !== "withdrawn");
  }
}

export function printList({ tournament, board }: Night, order: Order) {
  const { title, columns } = LISTS[order];
  Promise.all([everyRow(tournament, order), fetchView("seal", {})]).then(
    ([rows, seal]) =>
      printSheet(
        <Sheet
          title={`${board.name}: ${title}`}
          subtitle={dateTime(Date.now())}
          signatures={order === "name" ? [] : ["Director"]}
        >
          <DataTable label={title} rows={rows} columns={columns} pageSize={Infinity} />
          <SealLine seal={seal.latest} />
        </Sheet>,
      ),
    toastRefusal,
  );
}

export function printStructure({ board, setup, levels }: Night) {
  printSheet(
    <Sheet title={board.name} subtitle={summary(setup)}>
      <LevelsTable levels={levels} />
    </Sheet>,
  );
}
