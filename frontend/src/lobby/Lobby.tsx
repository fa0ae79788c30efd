import { type Schema, useServerNow, useSession, useView } from "../api";
import { range } from "../cash/words";
import { JackpotMeters } from "../jackpots/JackpotMeters";
import { counted, Loaded, time, useTitle } from "../kit";
import "./lobby.css";

const GAMES_A_PAGE = 4;
const NAMES_SHOWN = 7;
const PAGE_MS = 12_000;

export default function Lobby() {
  useTitle("Cash games");
  const lobby = useView("cash-lobby", {});
  const { room } = useSession();
  const now = useServerNow(1000);
  const pages = Math.ceil((lobby.data?.games.length ?? 0) / GAMES_A_PAGE) || 1;
  const page = Math.floor(now / PAGE_MS) % pages;
  return (
    <div className="lobby">
      <header>
        <h1>{room.name}</h1>
        {pages > 1 && <span>{`Page ${page + 1} of ${pages}`}</span>}
        <span>{time(now)}</span>
      </header>
      <Loaded view={lobby}>
        {({ games }) => (
          <div className="lobby-games">
            {games.slice(page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE).map((game) => (
              <Game key={game.line.game} {...game} />
            ))}
            {games.length === 0 && (
              <p className="lobby-none">No cash game is running. Ask at the desk to start a list.</p>
            )}
          </div>
        )}
      </Loaded>
      <JackpotMeters tv />
    </div>
  );
}

function Game({ line, names }: Schema<"LobbyGame">) {
  // Whoever is being called stays on the screen, however far down the list they are.
  const places = names.map((name, index) => ({ ...name, place: index + 1 }));
  const kept = places.toSorted((a, b) => Number(b.called) - Number(a.called)).slice(0, NAMES_SHOWN);
  const shown = places.filter((name) => kept.includes(name));
  return (
    <section>
      <h2>{line.name}</h2>
      <p className="muted">Buy-in {range(line.minimum_buy_in_cents, line.maximum_buy_in_cents)}</p>
      <p className={line.open_seats ? "lobby-seats open" : "lobby-seats"}>
        {line.tables
          ? `${counted(line.tables, "table")} · ${line.open_seats ? counted(line.open_seats, "seat") + " open" : "full"}`
          : "Starting a list"}
      </p>
      <ol>
        {shown.map(({ place, name, called, phoned }) => (
          <li key={place} className={called ? "called" : undefined}>
            <span className="lobby-place">{place}</span>
            <span className="grow truncate">{name}</span>
            {(called || phoned) && <span className="lobby-note">{called ? "Seat ready" : "Phoned"}</span>}
          </li>
        ))}
      </ol>
      {line.waiting > shown.length && <p className="muted">and {line.waiting - shown.length} more</p>}
      {line.waiting === 0 && <p className="muted">Nobody is waiting</p>}
    </section>
  );
}
