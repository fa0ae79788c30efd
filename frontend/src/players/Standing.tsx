import type { Schemas } from "../api";
import { Badge } from "../kit";

type Player = Schemas["FoundPlayer"];

export const needsAgeCheck = (player: Player, minimumAge: number) =>
  player.age === null && player.id_seen_age < minimumAge;

export const knownAge = ({ age, id_seen_age }: Player) =>
  age !== null ? `${age}` : id_seen_age ? `${id_seen_age} or older, ID seen` : "Not checked";

/** What stands between a player and a seat, if anything does. */
export function Standing({ player, minimumAge = 0 }: { player: Player; minimumAge?: number }) {
  if (player.ban) {
    return (
      <Badge tone="bad" icon="lock">
        {player.ban.self_excluded ? "Self-excluded" : "Banned"}
      </Badge>
    );
  }
  if (player.banned_double)
    return (
      <Badge tone="warn" icon="alert">
        May be a banned player
      </Badge>
    );
  if (player.age !== null && player.age < minimumAge) return <Badge tone="bad">Under {minimumAge}</Badge>;
  return needsAgeCheck(player, minimumAge) ? <Badge tone="warn">Check ID</Badge> : null;
}
