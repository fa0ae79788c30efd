import { useState } from "react";

import { type Command, type Schemas, send, useView } from "../api";
import { AmountInput, Button, DESK, FLOOR, money, OWNER, ReasonDialog, Select, toastRefusal, useHasRole } from "../kit";
import { CountDialog } from "./Count";

interface Movement {
  label: string;
  hint: string;
  command: (jackpot: string, cents: number, reason: string, table: string | null) => Command;
}

const MOVEMENTS = {
  collect: {
    label: "A drop box from a table with no tablet",
    hint: "It repays any seed first, as a tapped drop does.",
    command: (jackpot, cents, note, table) => ({
      type: "jackpot.collect_drop",
      jackpot,
      amount_cents: cents,
      note,
      table,
    }),
  },
  add: {
    label: "Money put in for good",
    hint: "Such as a pool brought from before, or a count found over.",
    command: (jackpot, cents, reason) => ({ type: "jackpot.adjust", jackpot, amount_cents: cents, reason }),
  },
  seed: {
    label: "A seed, to be repaid",
    hint: "What comes in later repays it first.",
    command: (jackpot, cents, reason) => ({ type: "jackpot.seed", jackpot, amount_cents: cents, reason }),
  },
  remove: {
    label: "Money taken out",
    hint: "Such as a count found short. The audit lists it.",
    command: (jackpot, cents, reason) => ({ type: "jackpot.adjust", jackpot, amount_cents: -cents, reason }),
  },
} satisfies Record<string, Movement>;
type Kind = keyof typeof MOVEMENTS;

/** The buttons of those who keep a jackpot's money. */
export function Keeping({ file }: { file: Schemas["JackpotFile"] }) {
  const { meter, closed } = file.summary;
  const owner = useHasRole(OWNER);
  const [asking, ask] = useState<"count" | "money" | "close" | null>(null);
  const close = () => ask(null);
  if (!useHasRole(DESK)) return null;
  return (
    <>
      {owner && !closed && (
        <Button variant="quiet" onClick={() => ask("close")}>
          Close the jackpot
        </Button>
      )}
      {owner && closed && (
        <Button onClick={() => send({ type: "jackpot.reopen", jackpot: meter.jackpot }).catch(toastRefusal)}>
          Open it again
        </Button>
      )}
      <Button icon="cash" onClick={() => ask("money")}>
        Money in or out
      </Button>
      <Button variant="primary" onClick={() => ask("count")}>
        Count
      </Button>
      {asking === "count" && <CountDialog file={file} onClose={close} />}
      {asking === "money" && <MoneyDialog jackpot={meter.jackpot} onClose={close} />}
      {asking === "close" && <CloseDialog summary={file.summary} onClose={close} />}
    </>
  );
}

function MoneyDialog({ jackpot, onClose }: { jackpot: string; onClose: () => void }) {
  const kinds: Kind[] = useHasRole(FLOOR) ? ["add", "seed", "collect", "remove"] : ["collect"];
  const [kind, setKind] = useState(kinds[0]!);
  const [cents, setCents] = useState<number | null>(null);
  const [table, setTable] = useState<string | null>(null);
  const tables = useView("cash-shift", kind === "collect" ? {} : null).data?.untapped ?? [];
  const { hint, command } = MOVEMENTS[kind];
  return (
    <ReasonDialog
      title="Money in or out"
      submit="Record"
      disabled={!cents}
      onSubmit={(reason) => send(command(jackpot, cents!, reason, table))}
      onClose={onClose}
    >
      <Select
        label="What it is"
        hint={hint}
        value={kind}
        onChange={setKind}
        options={kinds.map((value) => ({ value, label: MOVEMENTS[value].label }))}
      />
      {tables.length > 1 && (
        <Select
          label="From which table"
          required
          value={table}
          onChange={setTable}
          options={tables.map((each) => ({ value: each.table, label: each.name }))}
        />
      )}
      <AmountInput unit="cents" label="Amount" required value={cents} onChange={setCents} />
    </ReasonDialog>
  );
}

function CloseDialog({ summary, onClose }: { summary: Schemas["JackpotSummary"]; onClose: () => void }) {
  const { jackpot, name } = summary.meter;
  const others =
    useView("jackpots", {}).data?.filter((other) => !other.closed && other.meter.jackpot !== jackpot) ?? [];
  const [successor, setSuccessor] = useState("");
  const options = others.map(({ meter, house_name }) => ({
    value: meter.jackpot,
    label: `Goes to ${meter.name}, ${house_name}`,
  }));
  return (
    <ReasonDialog
      title={`Close ${name}`}
      submit="Close the jackpot"
      danger
      onSubmit={(reason) => send({ type: "jackpot.close", jackpot, reason, successor: successor || null })}
      onClose={onClose}
    >
      <p>It leaves the meters, and no game feeds it or plays for it.</p>
      <Select
        label={`Its ${money(summary.balance_cents)}`}
        value={successor}
        onChange={setSuccessor}
        options={[{ value: "", label: "Stays here, on the books" }, ...options]}
      />
    </ReasonDialog>
  );
}
