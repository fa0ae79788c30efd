import { useState } from "react";

import { type Schema, useView } from "../api";
import { useNight } from "../director/night";
import { Button, Panel } from "../kit";
import { BountyLists } from "./BountyLists";
import { FillEnvelopes, TakeBackDraw } from "./envelopeDialogs";

/** For a progressive or a mystery event. */
export function BountyPanel() {
  const { tournament, setup, floor } = useNight();
  const board = useView("tournament-bounties", setup.mystery || setup.progressive_percent ? { tournament } : null).data;
  const [open, setOpen] = useState<Schema<"DrawShown"> | "fill">();
  if (!board) return null;
  const left = board.left ?? [];
  const onClose = () => setOpen(undefined);
  const takeBack = (draw: Schema<"DrawShown">) => (
    <Button size="small" onClick={() => setOpen(draw)}>
      Take back
    </Button>
  );
  return (
    <Panel
      title={board.kind === "mystery" ? "Mystery bounties" : "Bounties"}
      actions={floor && left.length > 0 && <Button onClick={() => setOpen("fill")}>Change the amounts</Button>}
    >
      <BountyLists board={board} action={floor ? takeBack : undefined} />
      {open === "fill" && <FillEnvelopes left={left} onClose={onClose} />}
      {open && open !== "fill" && <TakeBackDraw draw={open} onClose={onClose} />}
    </Panel>
  );
}
