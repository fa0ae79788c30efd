import { type KeyboardEvent, useEffect, useEffectEvent, useId, useState } from "react";

import { type Schemas } from "../api";
import { chips, FLOOR, Icon, TextInput, useHasRole } from "../kit";
import { AgeCheckDialog, NewPlayerDialog, type PickedPlayer, TellApartDialog } from "./playerDialogs";
import "./players.css";
import { needsAgeCheck, Standing } from "./Standing";
import { useSearch } from "./useSearch";

export type { PickedPlayer };

const MOST_OFFERED = 6;

interface PlayerPickerProps {
  label: string;
  onPick: (player: PickedPlayer) => void;
  /** A player not yet known to be this old is asked for an ID before they are picked. */
  minimumAge?: number;
  hint?: string;
  autoFocus?: boolean;
  /** Only finds a record: it adds nobody, and asks nothing. */
  onFileOnly?: boolean;
}

/** Finds a player as their name or league ID is typed, or adds them. Arrows and Enter choose. */
export function PlayerPicker({ label, onPick, minimumAge = 0, hint, autoFocus, onFileOnly }: PlayerPickerProps) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [active, setActive] = useState(0);
  const [entered, setEntered] = useState(false);
  const [adding, setAdding] = useState<string | null>(null);
  const [checking, setChecking] = useState<Schemas["FoundPlayer"] | null>(null);
  const [doubted, setDoubted] = useState<Schemas["FoundPlayer"] | null>(null);
  const floor = useHasRole(FLOOR);
  const { data, error, current } = useSearch(typed, MOST_OFFERED);
  const open = typed.trim() !== "";
  const found = data?.players ?? [];

  function take(player: Schemas["FoundPlayer"]) {
    if (onFileOnly) onPick(player);
    else if (player.banned_double && floor) setDoubted(player);
    else if (!player.ban && needsAgeCheck(player, minimumAge)) setChecking(player);
    else onPick(player);
  }

  function choose(place: number) {
    const player = found[place];
    if (!player && onFileOnly) return;
    if (!player) setAdding(typed.trim());
    else take(player);
    setTyped("");
    setActive(0);
  }

  // A quick typist's Enter waits for the answer to what they typed, and never takes an earlier one.
  const enter = useEffectEvent(() => {
    setEntered(false);
    choose(active);
  });
  useEffect(() => {
    if (entered && current) enter();
  }, [entered, current]);

  function pressed(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: found.length }[event.key];
    if (!open || !(step !== undefined || event.key === "Enter" || event.key === "Escape")) return;
    event.preventDefault();
    if (step !== undefined) setActive((active + step) % (found.length + 1));
    else if (event.key === "Enter") setEntered(true);
    else setTyped("");
  }

  const option = (place: number) => ({
    id: `${id}-${place}`,
    role: "option",
    className: "row",
    "aria-selected": place === active,
    // The search field keeps the focus, ready for the next player in the queue.
    onMouseDown: (event: { preventDefault: () => void }) => event.preventDefault(),
    onClick: () => choose(place),
  });

  return (
    <div className="player-picker">
      <TextInput
        {...{ label, autoFocus }}
        hint={!open && hint}
        error={error?.message}
        placeholder="Name or league ID"
        maxLength={100}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={open}
        aria-controls={open ? id : undefined}
        aria-activedescendant={open ? `${id}-${active}` : undefined}
        value={typed}
        onKeyDown={pressed}
        onChange={(text) => {
          setTyped(text);
          setActive(0);
          setEntered(false);
        }}
      />
      {open && (
        <ul id={id} role="listbox" aria-label="Players found">
          {found.map((player, place) => (
            <li key={player.id} {...option(place)}>
              <span className="grow">{player.name}</span>
              {player.league_id && <span className="muted small">{player.league_id}</span>}
              <Standing player={player} minimumAge={minimumAge} />
            </li>
          ))}
          {!onFileOnly && (
            <li {...option(found.length)}>
              <Icon name="plus" />
              <span className="grow">Add “{typed.trim()}” as a new player</span>
            </li>
          )}
        </ul>
      )}
      {open && onFileOnly && current && found.length === 0 && <p className="muted small">Nobody matches.</p>}
      {open && data && data.total > found.length && (
        <p className="muted small">{chips(data.total - found.length)} more match. Keep typing.</p>
      )}
      {adding !== null && (
        <NewPlayerDialog
          name={adding}
          minimumAge={minimumAge}
          onAdded={onPick}
          onFound={take}
          onClose={() => setAdding(null)}
        />
      )}
      {doubted?.banned_double && (
        <TellApartDialog
          player={doubted}
          other={doubted.banned_double}
          onTold={() => take({ ...doubted, banned_double: null })}
          onClose={() => setDoubted(null)}
        />
      )}
      {checking && (
        <AgeCheckDialog
          player={checking}
          minimumAge={minimumAge}
          onChecked={onPick}
          onClose={() => setChecking(null)}
        />
      )}
    </div>
  );
}
