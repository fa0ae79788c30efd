import { type Schema, useView } from "../../api";
import { Receipts, Slips } from "../../desk/Payments";
import { Pay } from "../../desk/Pay";
import { Buy, Refund, Transfer } from "../../desk/saleDialogs";
import { EnterDialog } from "../../desk/EnterDialog";
import { PenaltyDialog } from "../../floor/PenaltyDialog";
import { chips, Dialog, Facts, Loaded, money } from "../../kit";
import { Menu, type MenuItem } from "../Menu";
import { useNight } from "../night";
import { CountStacks } from "../tables/CountStacks";
import { RecordBusts } from "../tables/RecordBusts";
import { isOver, ITEMS, prizeInWords, whereabouts } from "../words";
import { NamePlayer } from "./NamePlayer";
import { CorrectionsMenu } from "./resultDialogs";
import { Forfeit, Reinstate, Remove } from "./rulingDialogs";
import { KeepApart, Move } from "./seatDialogs";

type File = Schema<"EntryFile">;

/** Everything about one entry, and all that can be done for it. */
export function EntryDialog() {
  const { tournament, shownEntry, openEntry } = useNight();
  const file = useView("tournament-entry", shownEntry === null ? null : { tournament, entry: shownEntry });
  if (shownEntry === null) return null;
  return (
    <Dialog title={file.data?.row.name ?? "Entry"} onClose={() => openEntry(null)}>
      <Loaded view={file}>{(file) => <Entry file={file} />}</Loaded>
    </Dialog>
  );
}

function Entry({ file }: { file: File }) {
  const { floor, desk, board } = useNight();
  const { row } = file;
  return (
    <>
      <Facts
        facts={[
          [`Entry ${row.entry}`, [whereabouts(row), row.note].filter(Boolean).join(". ")],
          ["Stack", row.stack > 0 && chips(row.stack)],
          ["Prize", prizeInWords(row)],
          ["Bounties", row.bounty_cents > 0 && money(row.bounty_cents)],
          ["Put out by", row.status === "out" && file.put_out_by.map((other) => other.name).join(", ")],
          ["League ID", board.league && (file.has_league_id ? "Shown" : "Not shown")],
          ["Kept apart from", file.apart.map((other) => other.name).join(", ")],
        ]}
      />
      {floor && file.unnamed && (
        <Menu
          items={[
            {
              label: "Name the player",
              dialog: (onClose) => <NamePlayer entry={row.entry} name={row.name} onClose={onClose} />,
            },
          ]}
        />
      )}
      {desk && <DeskMenu file={file} />}
      {floor && <FloorMenu file={file} />}
      {floor && <CorrectionsMenu file={file} />}
      <Receipts file={file} />
      <Slips file={file} />
    </>
  );
}

function DeskMenu({ file }: { file: File }) {
  const { tournament, board, rules, floor } = useNight();
  const { row } = file;
  const { entry, status } = row;
  const open = !isOver(board);
  const live = open && status !== "out" && status !== "withdrawn";
  const mark = (marks: object) => ({ type: "tournament.mark_entry", tournament, entry, ...marks }) as const;
  return (
    <Menu
      autoFocus
      items={[
        row.is_owed && {
          label: "Pay",
          icon: "cash",
          variant: "primary",
          dialog: (onClose) => <Pay file={file} onClose={onClose} />,
        },
        live && file.expected && { label: "Has arrived", variant: "primary", command: mark({ arrived: true }) },
        ...file.offers.map((offer): MenuItem => ({
          label: ITEMS[offer.item],
          variant: offer.allowed ? "primary" : undefined,
          dialog: (onClose) => <Buy row={row} offer={offer} onClose={onClose} />,
        })),
        status === "felted" && {
          label: "No rebuy: out",
          command: { type: "tournament.decline_rebuy", tournament, entry },
        },
        status === "waiting" &&
          board.phase === "running" && {
            label: "Give a seat",
            command: { type: "tournament.seat_alternate", tournament, entry },
          },
        file.may_enter_again && {
          label: "Enter again",
          dialog: (onClose) => <EnterDialog player={{ id: row.player, name: row.name }} onClose={onClose} />,
        },
        live &&
          (rules.transfers || floor) && {
            label: "Transfer",
            dialog: (onClose) => <Transfer row={row} onClose={onClose} />,
          },
        live && {
          label: file.sales.some((sale) => sale.amount_cents) ? "Refund" : "Withdraw",
          dialog: (onClose) => <Refund file={file} onClose={onClose} />,
        },
        open &&
          board.league && {
            label: "League ID shown",
            pressed: file.has_league_id,
            command: mark({ league_id_shown: !file.has_league_id }),
          },
      ]}
    />
  );
}

function FloorMenu({ file }: { file: File }) {
  const { tournament, board } = useNight();
  const { row, table } = file;
  const { entry, status, seat } = row;
  const running = board.phase === "running";
  const live = !isOver(board) && status !== "out" && status !== "withdrawn";
  const playing = running && status === "playing" && table;
  const mark = (marks: object) => ({ type: "tournament.mark_entry", tournament, entry, ...marks }) as const;
  if (!live && status !== "out") return null;
  return (
    <>
      <h3>Floor</h3>
      <Menu
        items={[
          playing && {
            label: "Bust",
            dialog: (onClose) => <RecordBusts table={table} entry={entry} onClose={onClose} />,
          },
          playing && { label: "Count stack", dialog: (onClose) => <CountStacks players={[row]} onClose={onClose} /> },
          playing && {
            label: "Penalty",
            dialog: (onClose) => <PenaltyDialog table={table.table} seat={seat!} onClose={onClose} />,
          },
          live && table && { label: "Move", dialog: (onClose) => <Move row={row} onClose={onClose} /> },
          live && { label: "Keep apart", dialog: (onClose) => <KeepApart file={file} onClose={onClose} /> },
          live &&
            table && {
              label: "Lock seat",
              icon: "lock",
              pressed: file.locked,
              command: mark({ locked: !file.locked }),
            },
          live && {
            label: "Needs access",
            pressed: file.needs_access,
            command: mark({ needs_access: !file.needs_access }),
          },
          live && !file.expected && { label: "Not here yet", command: mark({ arrived: false }) },
          playing &&
            !file.away && { label: "Is away", command: { type: "table.mark_away", table: table.table, seat: seat! } },
          playing &&
            !file.on_leave && {
              label: "Away with leave",
              command: { type: "table.mark_away", table: table.table, seat: seat!, has_leave: true },
            },
          playing &&
            file.away &&
            !file.expected && {
              label: "Is back",
              command: { type: "table.mark_back", table: table.table, seat: seat! },
            },
          playing && { label: "Forfeit chips", dialog: (onClose) => <Forfeit row={row} onClose={onClose} /> },
          live &&
            running &&
            table && {
              label: "Put out",
              variant: "danger",
              dialog: (onClose) => <Remove file={file} onClose={onClose} />,
            },
          (status === "out" || status === "felted") && {
            label: "Reinstate",
            dialog: (onClose) => <Reinstate row={row} onClose={onClose} />,
          },
        ]}
      />
    </>
  );
}
