import { send } from "../../api";
import { Dialog, toastRefusal } from "../../kit";
import { PlayerPicker } from "../../players/PlayerPicker";
import { useNight } from "../night";

/** For one of a head count. */
export function NamePlayer({ entry, name, onClose }: { entry: number; name: string; onClose: () => void }) {
  const { tournament } = useNight();
  const reason = "Named after a head count";
  return (
    <Dialog title={`Who is ${name}?`} onClose={onClose}>
      <PlayerPicker
        label="Their name"
        onPick={(player) =>
          player &&
          send({ type: "tournament.correct_entrant", tournament, entry, player: player.id, reason }).then(
            onClose,
            toastRefusal,
          )
        }
      />
    </Dialog>
  );
}
