import { type Schemas, useView } from "../api";
import { Countdown, money } from "../kit";
import "./jackpots.css";

export function Meter({ meter }: { meter: Schemas["JackpotMeter"] }) {
  return (
    <div className="meter" role="group" aria-label={`${meter.name} jackpot`}>
      <div className="meter-name">{meter.name}</div>
      <div className="meter-amount">{money(meter.amount_cents)}</div>
      <div className="meter-terms">
        {meter.leader ? `To beat: ${meter.leader}` : meter.qualifying}
        {meter.ends_at_ms && (
          <>
            {" · "}
            <Countdown endsAtMs={meter.ends_at_ms} /> left
          </>
        )}
      </div>
    </div>
  );
}

/** The room's live meters, one house's or one tournament's; nothing where there is no jackpot. `tv` keeps each to a line. */
export function JackpotMeters({ tournament, house, tv }: { tournament?: string | null; house?: string; tv?: boolean }) {
  const meters = useView("jackpot-meters", tournament ? { game: tournament } : house ? { house } : {}).data;
  if (!meters?.length) return null;
  return (
    <div className={`meters ${tv ? "tv" : ""}`}>
      {meters.map((meter) => (
        <Meter key={meter.jackpot} meter={meter} />
      ))}
    </div>
  );
}
