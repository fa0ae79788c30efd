import type { Schema } from "../../api";
import { chips, DataTable, money } from "../../kit";
import { places, prizeInWords } from "../words";

export function PrizeTable({ board }: { board: Schema<"TournamentBoard"> }) {
  return (
    <>
      {board.dealt_cents > 0 && <p>{money(board.dealt_cents)} is shared out by the players' deal.</p>}
      {board.satellite && <p>Each seat is a ticket for {board.satellite.target}.</p>}
      {!!board.satellite?.milestone_stack && <p>A stack of {chips(board.satellite.milestone_stack)} wins a seat.</p>}
      <DataTable
        label="Prizes"
        rows={board.prizes}
        pageSize={20}
        empty={
          <p className="muted">
            {board.dealt_cents ? "" : board.league ? "Tonight is for league points." : "No prizes yet."}
          </p>
        }
        columns={[
          { header: "Place", cell: places },
          { header: "Prize", numeric: true, cell: (line) => <span className="wraps">{prizeInWords(line)}</span> },
        ]}
      />
    </>
  );
}
