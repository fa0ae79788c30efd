import { useState } from "react";

import { LinkCode } from "../../access/LinkCode";
import { useAnswer } from "../../access/useAnswer";
import { type Schema, send, useView } from "../../api";
import { Button, dateTime, Dialog, FormDialog, Loaded, Notice, Panel, time } from "../../kit";
import { deskCode } from "./codes";

type Phone = Schema<"ClaimedPhone">;
type Player = { id: string; name: string };

function howClaimed({ way, at_ms }: Phone) {
  const when = dateTime(at_ms);
  if (way === "sign_up") return `Signed up from this phone on ${when}`;
  return way === "desk" ? `Claimed on ${when}, with a code from the desk` : `Claimed on ${when}, from a receipt`;
}

export function PlayerPhones({ player }: { player: Player }) {
  const phones = useView("player-phones", { player: player.id }).data ?? [];
  const [asking, ask] = useState<"code" | "revoke" | null>(null);
  const close = () => ask(null);
  return (
    <Panel
      title="Phone"
      actions={
        <>
          <Button variant="quiet" onClick={() => ask("revoke")}>
            Revoke
          </Button>
          <Button icon="qr" onClick={() => ask("code")}>
            Code for their phone
          </Button>
        </>
      }
    >
      {phones.map((phone) => (
        <p key={phone.phone}>{howClaimed(phone)}</p>
      ))}
      {!phones.length && <p className="muted">No phone holds this record.</p>}
      {asking === "code" && <CodeDialog {...{ player, phones }} onClose={close} />}
      {asking === "revoke" && (
        <FormDialog
          danger
          title={`Revoke ${player.name}'s phones?`}
          submit="Revoke"
          onSubmit={() => send({ type: "phone.revoke", player: player.id })}
          onClose={close}
        >
          <p>
            Each is signed out at once, and codes that are still unused stop working. The player keeps their places.
          </p>
        </FormDialog>
      )}
    </Panel>
  );
}

function CodeDialog({ player, phones, onClose }: { player: Player; phones: Phone[]; onClose: () => void }) {
  const latest = phones.at(-1)?.phone;
  const [before] = useState(latest);
  const code = useAnswer(deskCode, player.id);
  return (
    <Dialog title={`Code for ${player.name}'s phone`} onClose={onClose}>
      {latest && latest !== before ? (
        <Notice tone="good">A phone has used the code.</Notice>
      ) : (
        <Loaded view={code}>
          {(link) => (
            <>
              <p>{`Show this to ${player.name} alone: it opens their record. It works once, until ${time(link.expires_at_ms)}.`}</p>
              <LinkCode link={link} label="QR code for the phone" />
            </>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}
