import { useView } from "../api";
import { Loaded } from "../kit";
import type { SeatOffer } from "./Chair";
import { Felt } from "./Felt";

/** A table as it is being dealt, as wide as its parent. */
export function LiveTable({ table, offer }: { table: string; offer?: SeatOffer }) {
  return (
    <Loaded view={useView("table", { table })}>
      {(view) => (
        <div className="stack tight">
          <div className="felt-frame">
            <Felt felt={view.felt} offer={offer} />
          </div>
          <p className="muted small truncate">{view.pad.recent.at(-1) ?? "No hand has been dealt yet."}</p>
        </div>
      )}
    </Loaded>
  );
}
