import { BountyPanel } from "../../bounties/BountyPanel";
import { CorrectionDialog, Facts, money, Notice, Panel } from "../../kit";
import { exportResults } from "../../schedule/results";
import { Menu } from "../Menu";
import { useNight } from "../night";
import { printList } from "../sheets";
import { Chop } from "./Chop";
import { EndByChips } from "./endings";
import { PayBubble } from "./PayBubble";
import { PrizeTable } from "./PrizeTable";
import { Results } from "./Results";

const ENDINGS = {
  last_standing: "One player has all the chips.",
  chop: "The players agreed a chop.",
  hard_stop: "Chips ranked the players at the hard stop.",
  floor: "The floor ended it, and chips ranked the players.",
  seats: "Every seat is won.",
};

export function Prizes() {
  const night = useNight();
  const { tournament, board, takings, deals, ending, setup, rules } = night;
  // A flight has no winner.
  const running = board.phase === "running" && board.stage !== "flight";
  const guarantee = (setup.prizes ?? rules.prizes)?.guarantee_cents ?? 0;
  const some = (cents: number) => cents > 0 && money(cents);
  const voidDeal = (onClose: () => void) => (
    <CorrectionDialog
      title="Void the deal"
      submit="Void the deal"
      danger
      command={(reason) => ({ type: "tournament.void_deal", tournament, number: deals.length, reason })}
      onClose={onClose}
    >
      <p>The prizes go back to what they were before it. If it ended the tournament, play goes on.</p>
    </CorrectionDialog>
  );
  return (
    <>
      <div className={`side-by-side ${ending ? "" : "side-first"}`}>
        <Results />
        <Panel title="Prizes">
          {ending && <Notice tone="good">{ENDINGS[ending]}</Notice>}
          <Menu
            items={[
              running &&
                board.pool_cents > 0 && {
                  label: "Chop",
                  variant: "primary",
                  dialog: (onClose) => <Chop onClose={onClose} />,
                },
              running &&
                board.pool_cents > 0 && {
                  label: "Pay the bubble",
                  dialog: (onClose) => <PayBubble onClose={onClose} />,
                },
              running && { label: "End by chip count", dialog: (onClose) => <EndByChips onClose={onClose} /> },
              deals.length > 0 && { label: "Void the deal", variant: "danger", dialog: voidDeal },
              !!ending && { label: "Export results", icon: "download", run: () => exportResults({ tournament }) },
              !!ending && { label: "Print results", icon: "print", run: () => printList(night, "standing") },
            ]}
          />
          <PrizeTable board={board} />
          <Facts
            facts={[
              ["Revenue", some(takings.revenue_cents)],
              ["Prize pool", some(board.pool_cents)],
              ["Guarantee", some(guarantee)],
              [
                "Added by the house",
                !board.flights && some(board.pool_cents + board.staff_share_cents - takings.revenue_cents),
              ],
              ["For the staff", some(board.staff_share_cents + takings.staff_cents)],
              [setup.championship && !board.cause ? "Fees and auction" : "Fees", some(takings.fees_cents)],
              ["Seats at auction", some(takings.auctions_cents)],
              ["Hospitality", some(takings.hospitality_cents)],
              ["Bounties", some(takings.bounties_cents)],
              ["Paid out", some(takings.prizes_paid_cents + takings.bounties_paid_cents)],
            ]}
          />
        </Panel>
      </div>
      <BountyPanel />
    </>
  );
}
