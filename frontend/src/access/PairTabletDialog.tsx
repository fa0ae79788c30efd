import { useState } from "react";

import { issuePairingCode, useServerNow, useView } from "../api";
import { Button, Dialog, Empty, Loaded, time } from "../kit";
import { LinkCode } from "./LinkCode";
import { useAnswer } from "./useAnswer";

interface PairTabletProps {
  table: string;
  tableName: string;
  onClose: () => void;
}

export function PairTabletDialog({ table, tableName, onClose }: PairTabletProps) {
  const [round, setRound] = useState(0);
  const pairing = useAnswer(issuePairingCode, table, round);
  const now = useServerNow(1000);
  const staff = useView("staff", {}).data;
  const tablets = staff?.devices.filter((device) => device.table === table);
  const [before, setBefore] = useState(tablets);
  if (tablets && !before) setBefore(tablets);
  const paired = before && tablets?.find((tablet) => !before.some((old) => old.device === tablet.device));
  const hasDealer = staff?.staff.some((one) => one.active && one.has_pin);

  return (
    <Dialog title={`Pair a tablet to ${tableName}`} onClose={onClose}>
      {paired ? (
        <Empty
          icon="check"
          title={`${paired.name} is paired`}
          action={
            <Button variant="primary" onClick={onClose}>
              Done
            </Button>
          }
        >
          {hasDealer ? "The dealer taps in with their PIN." : "Next, add a dealer with a PIN under Staff and tablets."}
          <p>
            To keep it awake and let it reload without Wi-Fi, tap <b>Set up for bad Wi-Fi</b> on it.
          </p>
        </Empty>
      ) : (
        <Loaded view={pairing}>
          {(link) =>
            now >= link.expires_at_ms ? (
              <Empty
                icon="clock"
                title="The code has run out"
                action={<Button onClick={() => setRound(round + 1)}>Make a new code</Button>}
              />
            ) : (
              <>
                <p>
                  Scan this with the tablet, or open <code>{link.url.split("#")[0]}</code> on it and type the code.
                </p>
                <LinkCode link={link} label="QR code that pairs the tablet" />
                <p className="pairing-code">{link.code}</p>
                <p className="muted small">It works once, until {time(link.expires_at_ms)}.</p>
              </>
            )
          }
        </Loaded>
      )}
    </Dialog>
  );
}
