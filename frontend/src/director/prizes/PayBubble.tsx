import { useState } from "react";

import { useView } from "../../api";
import { AmountInput, FormDialog, Loaded, money, Notice, ordinal } from "../../kit";
import { sendOrAsk } from "../asking";
import { useNight } from "../night";
import { Consents, useConsents } from "./Consents";

export function PayBubble({ onClose }: { onClose: () => void }) {
  const { tournament } = useNight();
  const proposal = useView("tournament-deal", { tournament, method: "even" });
  const [typed, setTyped] = useState<Record<number, number>>({});
  const standing = proposal.data?.prizes_cents ?? [];
  const lower = standing.slice(1).map((cents, index) => typed[index + 1] ?? cents);
  const first = standing.reduce((sum, cents) => sum + cents, 0) - lower.reduce((sum, cents) => sum + cents, 0);
  const prizes_cents = [Math.max(first, 0), ...lower];
  const [consents, toggle] = useConsents(prizes_cents);
  return (
    <FormDialog
      title="Pay the bubble"
      submit="Agree, and play on"
      wide
      disabled={!proposal.data}
      onSubmit={() =>
        sendOrAsk({ type: "tournament.agree_deal", tournament, method: "bubble", prizes_cents, consents })
      }
      onClose={onClose}
    >
      <Loaded view={proposal}>
        {({ players }) => (
          <>
            <Notice>
              Change any prize that is still open. First place makes up the difference, and now gets {money(first)}.
            </Notice>
            <div className="grid narrow">
              {lower.map((cents, index) => (
                <AmountInput
                  key={index}
                  unit="cents"
                  label={ordinal(index + 2)}
                  value={cents}
                  onChange={(amount) => setTyped({ ...typed, [index + 1]: amount ?? 0 })}
                />
              ))}
            </div>
            <Consents players={players} consents={consents} onToggle={toggle} />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
