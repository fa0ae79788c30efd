import type { CommandOf } from "../../api";
import { AmountPad } from "../../felt/AmountPad";
import { Key } from "../../felt/Key";
import { useDealing } from "../dealing";
import { SeatKeys } from "../SeatKeys";
import { Sheet } from "./Sheet";

const MOVES = { fold: "Folded", check: "Checked", call: "Called", all_in: "All-in" } as const;

export function OutOfTurn() {
  const { options, open } = useDealing();
  return (
    <Sheet inHand title="Out of turn" hint="Who acted early?">
      <SeatKeys
        seats={options?.may_act_out_of_turn ?? []}
        does="acted early"
        onTap={(seat) => open(<EarlyMove seat={seat} />)}
      />
    </Sheet>
  );
}

function EarlyMove({ seat }: { seat: number }) {
  const { cents, who, report } = useDealing();
  const hold = (move: CommandOf<"hand.act_out_of_turn">["move"], to = 0) =>
    report({ type: "hand.act_out_of_turn", seat, move, to }, `${who(seat)} acts out of turn.`);
  return (
    <Sheet inHand title={who(seat)} hint="What did they do? It is held until their turn.">
      <AmountPad cents={cents} label="Bet or raised to this" onEnter={(to) => hold("raise", to)} />
      <div className="keys">
        {Object.entries(MOVES).map(([move, words]) => (
          <Key key={move} onClick={() => hold(move as keyof typeof MOVES)}>
            {words}
          </Key>
        ))}
      </div>
    </Sheet>
  );
}
