/** The keys that have the same place during a hand and before it, where they start it. */
import type { Schema } from "../../api";
import { Key } from "../../felt/Key";
import { useDealing } from "../dealing";
import { Shortcut } from "../Shortcut";
import type { TableTap } from "../useTaps";

const LIKELY_KEYS = 4;
const LETTERS_IN_A_KEY = 7;

interface Props {
  /** Without one, the keys are dimmed. */
  turn: Schema<"SeatOptions"> | undefined;
  /** Dimmed for a moment, with the turn still shown. */
  waits?: boolean;
  onAction: (command: TableTap, label: string) => void;
}

export function useRaise({ turn, onAction }: Props) {
  const { felt, spell, who } = useDealing();
  const seat = turn?.seat ?? 0;
  const raises = !!turn?.call || felt.seats.some((each) => each.bet > 0);
  return (to: number) =>
    onAction(
      { type: "hand.raise", seat, to },
      raises ? `${who(seat)} raises to ${spell(to)}.` : `${who(seat)} bets ${spell(to)}.`,
    );
}

export function LikelyBets(props: Props) {
  const { view, spell } = useDealing();
  const raiseTo = useRaise(props);
  return (
    <div className="keys across likely" role="group" aria-label="Likely amounts">
      {Array.from({ length: LIKELY_KEYS }, (_, place) => {
        const to = view.pad.likely_bets[place];
        const words = to ? spell(to) : "·";
        return (
          <Key
            key={place}
            className={words.length > LETTERS_IN_A_KEY ? "long" : ""}
            aria-label={to ? `Make it ${words}` : "No likely amount"}
            disabled={!to || !props.turn || props.waits}
            onClick={() => to && raiseTo(to)}
          >
            {words}
          </Key>
        );
      })}
    </div>
  );
}

export function FoldOrCall({ turn, waits, onAction }: Props) {
  const { spell, who } = useDealing();
  const seat = turn?.seat ?? 0;
  return (
    <div className="keys">
      <Shortcut
        press="f"
        variant="danger"
        className="large-print"
        disabled={waits || !turn?.fold}
        onClick={() => onAction({ type: "hand.fold", seat }, `${who(seat)} folds.`)}
      >
        Fold
      </Shortcut>
      <Shortcut
        press="c"
        className="stay large-print"
        disabled={waits || !turn || (!turn.check && turn.call === null && turn.bring_in === null)}
        note={turn && (turn.bring_in ?? turn.call) ? spell(turn.bring_in ?? turn.call ?? 0) : undefined}
        onClick={() => {
          if (turn?.bring_in != null) onAction({ type: "hand.bring_in", seat }, `${who(seat)} brings it in.`);
          else if (turn?.check) onAction({ type: "hand.check", seat }, `${who(seat)} checks.`);
          else onAction({ type: "hand.call", seat }, `${who(seat)} calls ${spell(turn?.call ?? 0)}.`);
        }}
      >
        {turn?.bring_in != null ? "Bring in" : turn?.call != null ? "Call" : "Check"}
      </Shortcut>
    </div>
  );
}
