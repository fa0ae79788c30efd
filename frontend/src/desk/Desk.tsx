import { useEffect } from "react";

import { BountyPanel } from "../bounties/BountyPanel";
import { Knockouts } from "../bounties/Knockouts";
import { Alerts } from "../director/Alerts";
import { SetAside } from "../director/asking";
import { rowName, stoppedFor, TimeLeft } from "../director/clock/TimeLeft";
import "../director/director.css";
import { EntryList } from "../director/entry/Entries";
import { EntryDialog } from "../director/entry/EntryDialog";
import { NightOf, useNight } from "../director/night";
import { Results } from "../director/prizes/Results";
import { printList } from "../director/sheets";
import { isOver, PHASES } from "../director/words";
import { JackpotEntries } from "../jackpots/JackpotEntries";
import { Badge, Button, chips, LinkButton, money, Page, Panel, Stat } from "../kit";
import { Reserved } from "../phone/desk/Reserved";
import { TicketsLink } from "../tickets/TicketsLink";
import { Charity } from "./charity/Charity";
import { DrawerLink } from "./DrawerLink";
import { Register } from "./Register";

const KEYS: Record<string, string> = { F2: "[data-desk=register] input", F4: "input[name=find-entry]" };

export default function Desk() {
  useEffect(() => {
    function jump(event: KeyboardEvent) {
      const field = KEYS[event.key] && document.querySelector<HTMLInputElement>(KEYS[event.key]!);
      if (!field) return;
      event.preventDefault();
      field.focus();
      field.select();
    }
    addEventListener("keydown", jump);
    return () => removeEventListener("keydown", jump);
  }, []);
  return (
    <NightOf>
      <DeskPage />
      <EntryDialog />
      <SetAside />
    </NightOf>
  );
}

function DeskPage() {
  const night = useNight();
  const { tournament, board, floor, setup, takings } = night;
  const onTop = takings.fees_cents + takings.bounties_cents + takings.hospitality_cents + takings.staff_cents;
  const taken = takings.revenue_cents + onTop + takings.auctions_cents - takings.covered_cents;
  return (
    <Page
      title={board.name}
      back={{ href: "/desk", label: "Desk" }}
      subtitle={
        <>
          <Badge tone={PHASES[board.phase].tone}>{PHASES[board.phase].label}</Badge> {board.house_name}
          <span className="wide-only"> · {!isOver(board) && "F2 registers a player, "}F4 finds an entry</span>
        </>
      }
      actions={
        <>
          <Button icon="print" onClick={() => printList(night, isOver(board) ? "standing" : "name")}>
            {isOver(board) ? "Results" : "Seat list"}
          </Button>
          <TicketsLink />
          <DrawerLink />
          {floor && (
            <LinkButton icon="flag" href={`/director/${tournament}`}>
              Director
            </LinkButton>
          )}
        </>
      }
    >
      <Alerts only={["alternate", "rebuy", "inventory", "envelope"]} />
      <Knockouts />
      <Panel>
        <div className="grid narrow">
          <Stat
            label="Entries"
            value={chips(board.field)}
            hint={board.entry_open ? "Entry is open" : "Entry is closed"}
          />
          {!!(setup.rebuy?.limit || setup.add_on?.limit || board.rebuys || board.add_ons) && (
            <Stat
              label="Rebuys"
              value={chips(board.rebuys)}
              hint={board.add_ons > 0 && `Add-ons: ${chips(board.add_ons)}`}
            />
          )}
          {board.waiting > 0 && <Stat label="Alternates" value={chips(board.waiting)} />}
          <Stat label="Taken" value={money(taken)} />
          <Stat label="Prize pool" value={money(board.pool_cents)} />
          <Stat label="Paid out" value={money(takings.prizes_paid_cents + takings.bounties_paid_cents)} />
          {board.phase === "running" && (
            <Stat label={rowName(board.clock)} value={<TimeLeft clock={board.clock} />} hint={stoppedFor(board)} />
          )}
        </div>
      </Panel>
      {(board.phase === "registering" || board.phase === "running") && <Register folded={!board.entry_open} />}
      {(board.phase === "registering" || board.phase === "running") && <Reserved />}
      {board.phase === "finished" && <Results />}
      {board.cause && <Charity />}
      <EntryList order="latest" />
      <BountyPanel />
      <JackpotEntries tournament={tournament} />
    </Page>
  );
}
