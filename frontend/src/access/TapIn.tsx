import { useEffect, useEffectEvent, useState } from "react";
import { Link, Redirect, useLocation } from "wouter";

import { refreshSession, type Schemas, tapIn, useSession } from "../api";
import { Button, Empty, ErrorNotice } from "../kit";
import { Door } from "./Door";

const PIN = { shortest: 4, longest: 8 };
const LOOK_FOR_NEW_DEALERS_MS = 4000;

export default function TapIn() {
  const { device } = useSession();
  const [dealer, setDealer] = useState<Schemas["DealerOnTablet"] | null>(null);
  useEffect(() => {
    const looking = setInterval(() => refreshSession().catch(() => undefined), LOOK_FOR_NEW_DEALERS_MS);
    return () => clearInterval(looking);
  }, []);
  if (!device) return <Redirect to="/pair" replace />;
  if (dealer) return <PinPad dealer={dealer} table={device.table} onBack={() => setDealer(null)} />;
  return (
    <Door
      wide
      title={`Who is dealing at ${device.table_name}?`}
      footer={
        <>
          {device.name} · <Link href="/pair">Pair to another table</Link> ·{" "}
          <Link href="/trust">Set up for bad Wi-Fi</Link>
        </>
      }
    >
      {device.dealers.length === 0 && (
        <Empty icon="people" title="Nobody has a PIN yet">
          Ask the floor to add you under Staff and tablets. Your name will appear here.
        </Empty>
      )}
      <div className="dealer-names">
        {device.dealers.map((one) => (
          <Button key={one.staff} size="large" onClick={() => setDealer(one)}>
            {one.name}
          </Button>
        ))}
      </div>
    </Door>
  );
}

function PinPad({ dealer, table, onBack }: { dealer: Schemas["DealerOnTablet"]; table: string; onBack: () => void }) {
  const [, navigate] = useLocation();
  const [pin, setPin] = useState("");
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const add = (digit: string) => setPin((typed) => (typed + digit).slice(0, PIN.longest));
  const erase = () => setPin((typed) => typed.slice(0, -1));

  async function enter() {
    if (busy || pin.length < PIN.shortest) return;
    setBusy(true);
    try {
      await tapIn(dealer.staff, pin);
      navigate(`/dealer/${table}`, { replace: true });
    } catch (refusal) {
      setError(refusal as Error);
      setPin("");
      setBusy(false);
    }
  }

  const pressed = useEffectEvent((event: KeyboardEvent) => {
    if (/^\d$/.test(event.key)) add(event.key);
    if (event.key === "Backspace") erase();
    if (event.key === "Enter" && event.target === document.body) void enter();
  });
  useEffect(() => {
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);

  const digit = (digit: string) => (
    <Button key={digit} size="large" onClick={() => add(digit)}>
      {digit}
    </Button>
  );
  return (
    <Door title={dealer.name}>
      {error && !pin ? (
        <ErrorNotice error={error} />
      ) : (
        <div className="pin-dots" role="status" aria-label={`${pin.length} digits entered`}>
          {"●".repeat(pin.length) || <span className="pin-prompt muted">Enter your PIN</span>}
        </div>
      )}
      <div className="pin-pad">
        {[..."123456789"].map(digit)}
        <Button size="large" icon="erase" aria-label="Erase" onClick={erase} />
        {digit("0")}
        <Button size="large" variant="primary" busy={busy} disabled={pin.length < PIN.shortest} onClick={enter}>
          Tap in
        </Button>
      </div>
      <Button size="large" variant="quiet" icon="back" onClick={onBack}>
        Someone else
      </Button>
    </Door>
  );
}
