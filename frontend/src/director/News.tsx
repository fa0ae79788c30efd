import { useView } from "../api";
import { counted, LinkButton, money } from "../kit";
import { EntryLink } from "./entry/EntryLink";
import { useNight } from "./night";
import { placeInWords } from "./words";

/** The last few minutes' busts and changes of seat. */
export function News() {
  const { tournament } = useNight();
  const { busts = [], moves = [] } = useView("tournament-alerts", { tournament }).data ?? {};
  if (busts.length + moves.length === 0) return null;
  return (
    <section className="news small" aria-label="Just now">
      {busts.map((bust) => (
        <div key={bust.entry} className="row">
          <span>
            <EntryLink {...bust} /> is out: {placeInWords(bust).toLowerCase()}
            {bust.prize_cents > 0 && `, ${money(bust.prize_cents)}`}.
          </span>
          {bust.hand !== null && (
            <LinkButton size="small" href={`/replay/${bust.table}/${bust.hand}`}>
              Replay
            </LinkButton>
          )}
        </div>
      ))}
      {moves.length === 1 && <p>{moves[0]}</p>}
      {moves.length > 1 && (
        <details>
          <summary>{counted(moves.length, "new seat")} to call out</summary>
          {moves.map((move) => (
            <p key={move}>{move}</p>
          ))}
        </details>
      )}
    </section>
  );
}
