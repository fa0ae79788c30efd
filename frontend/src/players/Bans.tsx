import { useState } from "react";

import { type Schemas, send, useServerNow } from "../api";
import { AmountInput, Badge, Button, Checkbox, DataTable, date, FLOOR, Panel, ReasonDialog, useHasRole } from "../kit";

export function Bans({ file }: { file: Schemas["PlayerFile"] }) {
  const { id: player, name } = file.player;
  const floor = useHasRole(FLOOR);
  const now = useServerNow(10_000);
  const [banning, setBanning] = useState(false);
  const [lifting, setLifting] = useState<number | null>(null);

  function standing(ban: Schemas["Ban"], place: number) {
    if (ban.lifted) return <Badge>Lifted</Badge>;
    if (ban.until_ms !== null && ban.until_ms <= now) return <Badge>Ended</Badge>;
    return floor ? (
      <Button size="small" onClick={() => setLifting(place + 1)}>
        Lift
      </Button>
    ) : (
      <Badge tone="bad">In force</Badge>
    );
  }

  return (
    <Panel
      title="Bans"
      actions={
        floor && (
          <Button icon="lock" onClick={() => setBanning(true)}>
            Ban or exclude
          </Button>
        )
      }
    >
      <DataTable
        label="Bans"
        rows={file.bans}
        empty={<p className="muted">None, ever.</p>}
        columns={[
          { header: "From", cell: (ban) => date(ban.from_ms), wideOnly: true },
          { header: "Until", cell: (ban) => (ban.until_ms === null ? "For good" : date(ban.until_ms)) },
          { header: "Reason", cell: (ban) => (ban.self_excluded ? `At their own request: ${ban.reason}` : ban.reason) },
          { header: "Standing", cell: standing, numeric: true, hideHeader: true },
        ]}
      />
      {banning && <BanDialog player={player} name={name} onClose={() => setBanning(false)} />}
      {lifting && (
        <ReasonDialog
          title={`Lift ${name}'s ban`}
          submit="Lift"
          onSubmit={(reason) => send({ type: "player.lift_ban", player, ban: lifting, reason })}
          onClose={() => setLifting(null)}
        />
      )}
    </Panel>
  );
}

function BanDialog({ player, name, onClose }: { player: string; name: string; onClose: () => void }) {
  const [days, setDays] = useState<number | null>(null);
  const [own, setOwn] = useState(false);
  return (
    <ReasonDialog
      title={`Keep ${name} out`}
      submit={own ? "Exclude" : "Ban"}
      danger
      onSubmit={(reason) => send({ type: "player.ban", player, reason, days, self_excluded: own })}
      onClose={onClose}
    >
      <p className="muted">They can enter no new game. This does not take them out of one that they are in.</p>
      <AmountInput unit="chips" label="Days" hint="Leave it empty for good." value={days} onChange={setDays} />
      <Checkbox
        label="The player asked for this"
        hint="Only an owner can end it early."
        checked={own}
        onChange={setOwn}
      />
    </ReasonDialog>
  );
}
