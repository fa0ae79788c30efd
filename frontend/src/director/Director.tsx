import { useEffect, useState } from "react";
import { useParams } from "wouter";

import { ShareLinkDialog } from "../access/ShareLinkDialog";
import { Knockouts } from "../bounties/Knockouts";
import { Register } from "../desk/Register";
import { Bags } from "../flights/Bags";
import { Flights } from "../flights/Flights";
import { Badge, Button, holdsEdits, LinkButton, mayLeave, Notice, Page, Tabs } from "../kit";
import { Alerts } from "./Alerts";
import { SetAside } from "./asking";
import { ChipCounts } from "./chips/ChipCounts";
import { ClockPanel } from "./clock/ClockPanel";
import "./director.css";
import { Entries } from "./entry/Entries";
import { EntryDialog } from "./entry/EntryDialog";
import { News } from "./News";
import { NightOf, useNight } from "./night";
import { NightMenu } from "./NightMenu";
import { Prizes } from "./prizes/Prizes";
import { EditSetup } from "./setup/EditSetup";
import { LastStep, Steps } from "./Steps";
import { RoomMap } from "./tables/RoomMap";
import { isOver, phaseLabel, PHASES, roundName } from "./words";

// A key in brackets is a text, and so is translated.
const PARTS = {
  ["Tables"]: RoomMap,
  ["Players"]: Entries,
  ["Flights"]: Flights,
  ["Bags"]: Bags,
  ["Prizes"]: Prizes,
  ["Chips"]: ChipCounts,
  ["Log"]: Steps,
  ["Set-up"]: EditSetup,
};
type Part = keyof typeof PARTS;

export default function Director() {
  return (
    <NightOf key={useParams().tournament}>
      <TournamentPage />
      <EntryDialog />
      <SetAside />
    </NightOf>
  );
}

function TournamentPage() {
  const { tournament, board } = useNight();
  // Each phase opens on the part that it needs, until the director picks another.
  const [picked, setPicked] = useState<{ part: Part; phase: string } | null>(null);
  const [open, setOpen] = useState<"share" | "menu" | null>(null);
  const stopped = isOver(board) || board.phase === "bagged";
  const usual = !stopped ? "Tables" : board.stage === "flight" ? "Flights" : isOver(board) ? "Prizes" : "Players";
  const hidden = { ["Flights"]: !board.flights, ["Bags"]: !board.has_bags } as Partial<Record<Part, boolean>>;
  // Someone else's starting or bagging it must not take the editor away.
  const part = picked?.phase === board.phase || (picked?.part === "Set-up" && holdsEdits()) ? picked.part : usual;
  const Shown = PARTS[hidden[part] ? usual : part];
  const onClose = () => setOpen(null);
  useEffect(() => void scrollTo(0, 0), [board.phase]);
  return (
    <Page
      title={board.name}
      subtitle={
        <>
          <Badge tone={PHASES[board.phase].tone}>{phaseLabel(board)}</Badge>{" "}
          {roundName(board) && <Badge tone="accent">{roundName(board)}</Badge>}{" "}
          <span className="wide-only">
            {board.house_name} · {board.clock.game}
          </span>
        </>
      }
      width="wide"
      actions={
        <>
          <LinkButton className="laptop-only" icon="cash" href={`/desk/${tournament}`}>
            Desk
          </LinkButton>
          <LinkButton className="laptop-only" icon="tv" href={`/display/${tournament}`} target="_blank">
            TV
          </LinkButton>
          <Button icon="qr" aria-label="QR code for players" onClick={() => setOpen("share")} />
          <Button icon="menu" onClick={() => setOpen("menu")}>
            More
          </Button>
        </>
      }
    >
      <Alerts />
      <Knockouts />
      <News />
      <ClockPanel />
      {board.phase === "registering" && board.field === 0 && (
        <Notice>Next, register the players: type a name, or enter a list. Each is given a seat.</Notice>
      )}
      {board.phase === "registering" && board.entry_open && <Register />}
      <div className={`night-parts ${board.flights || board.has_bags ? "more-tabs" : ""}`}>
        <LastStep />
        <Tabs<Part>
          label="Tournament"
          tabs={(Object.keys(PARTS) as Part[])
            .filter((each) => !hidden[each])
            .map((value) => ({ value, label: value }))}
          value={part}
          onChange={(next) => (next === part || mayLeave()) && setPicked({ part: next, phase: board.phase })}
        >
          <Shown />
        </Tabs>
      </div>
      {open === "share" && <ShareLinkDialog title="The players' page" path={`/play/${tournament}`} onClose={onClose} />}
      {open === "menu" && <NightMenu onClose={onClose} />}
    </Page>
  );
}
