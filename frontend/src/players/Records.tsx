import { useState } from "react";
import { Link } from "wouter";

import { type Schemas, send } from "../api";
import { Button, Dialog, FLOOR, Notice, Panel, ReasonDialog, toast, useHasRole } from "../kit";
import { TellApartDialog } from "./playerDialogs";
import { PlayerPicker } from "./PlayerPicker";
import { knownAge, Standing } from "./Standing";

type Named = Schemas["NamedPlayer"];
type Asking = { what: "choose" } | { what: "merge" | "unmerge" | "apart"; other: Named };

/** One person's other records: those that are merged into this one, and those that may be theirs. */
export function Records({ file }: { file: Schemas["PlayerFile"] }) {
  const { player, doubles, absorbed } = file;
  const floor = useHasRole(FLOOR);
  const [asking, ask] = useState<Asking | null>(null);
  const close = () => ask(null);
  if (!floor && doubles.length + absorbed.length === 0) return null;
  const action = (label: string, what: "merge" | "unmerge" | "apart", other: Named) =>
    floor && (
      <Button size="small" aria-label={`${label}: ${other.name}`} onClick={() => ask({ what, other })}>
        {label}
      </Button>
    );
  return (
    <Panel
      title="Other records"
      actions={floor && <Button onClick={() => ask({ what: "choose" })}>Merge another record</Button>}
    >
      {player.banned_double && (
        <Notice tone="warn">
          {player.name} enters no game until the floor says whether this is the {player.banned_double.name} who is kept
          out.
        </Notice>
      )}
      {doubles.length + absorbed.length === 0 && <p className="muted">Nobody else has a name like this one.</p>}
      {doubles.map((other) => (
        <div key={other.id} className="row spread">
          <div>
            <Link href={`/players/${other.id}`}>{other.name}</Link> {other.ban && <Standing player={other} />}
            <div className="muted small">
              The same person? {other.league_id && `League ID ${other.league_id} · `}Age: {knownAge(other)}
            </div>
          </div>
          <div className="row">
            {action("Merge", "merge", other)}
            {action("Someone else", "apart", other)}
          </div>
        </div>
      ))}
      {absorbed.map((other) => (
        <div key={other.id} className="row spread">
          <div>
            {other.name}
            <div className="muted small">Merged into this record</div>
          </div>
          {action("Undo the merge", "unmerge", other)}
        </div>
      ))}
      {asking?.what === "choose" && (
        <Dialog title={`Which other record is ${player.name}'s?`} onClose={close}>
          <PlayerPicker onFileOnly label="The other record" onPick={(other) => ask({ what: "merge", other })} />
        </Dialog>
      )}
      {asking?.what === "apart" && <TellApartDialog player={player} other={asking.other} onClose={close} />}
      {asking?.what === "merge" && (
        <ReasonDialog
          title={`Merge ${asking.other.name} into this record?`}
          submit="Merge"
          reasons={["Added twice"]}
          onSubmit={(reason) =>
            send({ type: "player.merge", player: asking.other.id, into: player.id, reason }).then(() =>
              toast("The records are merged."),
            )
          }
          onClose={close}
        >
          <p>
            This record is kept, with the name {player.name}. The other's results, league points, comps, penalties and
            bans count here, and its details fill any that this one lacks. The merge can be undone.
          </p>
        </ReasonDialog>
      )}
      {asking?.what === "unmerge" && (
        <ReasonDialog
          title={`Make ${asking.other.name} a record of its own again?`}
          submit="Undo the merge"
          reasons={["They are two people"]}
          onSubmit={(reason) => send({ type: "player.unmerge", player: asking.other.id, reason })}
          onClose={close}
        >
          <p>It takes back all that it brought. What was recorded since the merge stays with {player.name}.</p>
        </ReasonDialog>
      )}
    </Panel>
  );
}
