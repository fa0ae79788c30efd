import { type ReactNode, useEffect, useState } from "react";

import { useDealing } from "../dealing";
import { Shortcut } from "../Shortcut";

interface Props {
  title: string;
  hint?: string;
  /** It is about this hand, and closes when it ends or the next begins. */
  inHand?: boolean;
  children: ReactNode;
}

/** Stands in the pad's place until its question is answered. */
export function Sheet({ title, hint, inHand, children }: Props) {
  const { felt, options, close } = useDealing();
  const stage = `${felt.hand?.number} ${options ? "running" : "over"}`;
  const [openedAt] = useState(stage);
  const outlived = inHand && stage !== openedAt;
  useEffect(() => {
    if (outlived) close();
  });
  return (
    <div className="pad">
      <div className="sheet-head">
        <div className="grow">
          <h2>{title}</h2>
          {hint && <p className="muted small">{hint}</p>}
        </div>
        <Shortcut press="Escape" icon="close" aria-label="Back to the pad" onClick={close} />
      </div>
      <div className="pad-scroll sheet-body">{children}</div>
    </div>
  );
}
