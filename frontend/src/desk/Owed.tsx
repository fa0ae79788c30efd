import { useState } from "react";

import { type Schema, send, useSession, useView } from "../api";
import {
  AmountInput,
  Badge,
  Button,
  CorrectionDialog,
  DataTable,
  dateTime,
  Empty,
  FormDialog,
  Loaded,
  money,
  Page,
  Pager,
  Panel,
  Select,
  TextInput,
} from "../kit";
import { type PickedPlayer, PlayerPicker } from "../players/PlayerPicker";
import { type Method, MethodSelect } from "./methods";

type Debt = Schema<"OwedRow">;

const owing = ({ name, cents }: Debt) =>
  cents > 0 ? `The room owes ${name} ${money(cents)}` : `${name} owes the room ${money(-cents)}`;

export default function Owed() {
  const owed = useView("owed", {});
  const floor = useSession().actor?.role !== "cashier";
  const [booking, setBooking] = useState(false);
  const [step, setStep] = useState<{ Ask: typeof Settle; debt: Debt }>();
  return (
    <Page
      title="Money owed"
      subtitle="What corrections left to pay or collect."
      back={{ href: "/drawer", label: "Drawers" }}
      actions={floor && <Button onClick={() => setBooking(true)}>Book by hand</Button>}
    >
      <Loaded view={owed}>
        {({ debts }) => (
          <Panel>
            <DataTable
              label="Money owed"
              rows={debts}
              rowKey={(debt) => debt.player}
              empty={<Empty icon="check" title="Nothing is owed either way" />}
              columns={[
                { header: "Who", cell: (debt) => <strong>{owing(debt)}</strong> },
                { header: "Why", cell: (debt) => debt.because.map((why) => <div key={why}>{why}</div>) },
                {
                  header: "Actions",
                  hideHeader: true,
                  numeric: true,
                  cell: (debt) => (
                    <div className="row end">
                      <Button size="small" variant="primary" onClick={() => setStep({ Ask: Settle, debt })}>
                        {debt.cents > 0 ? "Pay" : "Collect"}
                      </Button>
                      {floor && (
                        <Button size="small" onClick={() => setStep({ Ask: WriteOff, debt })}>
                          Write off
                        </Button>
                      )}
                    </div>
                  ),
                },
              ]}
            />
          </Panel>
        )}
      </Loaded>
      <Lines floor={floor} />
      {booking && <Book onClose={() => setBooking(false)} />}
      {step && <step.Ask debt={step.debt} onClose={() => setStep(undefined)} />}
    </Page>
  );
}

const WAYS = [
  { value: 1, label: "The room owes the player" },
  { value: -1, label: "The player owes the room" },
];

function Book({ onClose }: { onClose: () => void }) {
  const [who, setWho] = useState<PickedPlayer>();
  const [way, setWay] = useState(1);
  const [cents, setCents] = useState<number | null>(null);
  const [typed, setTyped] = useState("");
  const corrects = typed.trim();
  return (
    <CorrectionDialog
      title="Book money owed"
      submit="Book it"
      command={(reason) =>
        who && cents && corrects
          ? { type: "adjustment.book", player: who.id, owed_cents: way * cents, corrects, reason }
          : null
      }
      onClose={onClose}
    >
      <PlayerPicker label="Player" hint={who?.name} onPick={setWho} />
      <Select label="Which way" options={WAYS} value={way} onChange={setWay} />
      <AmountInput unit="cents" label="Amount" value={cents} onChange={setCents} />
      <TextInput label="What it corrects" maxLength={100} value={typed} onChange={setTyped} />
    </CorrectionDialog>
  );
}

function Settle({ debt, onClose }: { debt: Debt; onClose: () => void }) {
  const [cents, setCents] = useState<number | null>(Math.abs(debt.cents));
  const [method, setMethod] = useState<Method>("cash");
  const { player, cents: owed_cents } = debt;
  return (
    <FormDialog
      title={owing(debt)}
      submit={`${owed_cents > 0 ? "Pay" : "Collect"} ${money(cents ?? 0)}`}
      disabled={!cents}
      onClose={onClose}
      onSubmit={() =>
        send({ type: "adjustment.settle", player, cents: cents! * Math.sign(owed_cents), method, owed_cents })
      }
    >
      <AmountInput unit="cents" label="Amount" hint="Any rest stays on the list." value={cents} onChange={setCents} />
      <MethodSelect value={method} onChange={setMethod} />
    </FormDialog>
  );
}

function WriteOff({ debt: { player, cents }, onClose }: { debt: Debt; onClose: () => void }) {
  return (
    <CorrectionDialog
      title="Write it off"
      submit="Write off"
      reasons={["Cannot be reached", "Too small to chase", "Waived"]}
      command={(reason) => ({ type: "adjustment.write_off", player, owed_cents: cents, reason })}
      onClose={onClose}
    />
  );
}

function Lines({ floor }: { floor: boolean }) {
  const [offset, setOffset] = useState(0);
  const [line, setLine] = useState<number>();
  const { data } = useView("adjustment-lines", { offset }, { keep: true });
  if (!data?.total) return null;
  return (
    <Panel title="Every adjustment">
      <DataTable
        label="Every adjustment, newest first"
        rows={data.lines}
        columns={[
          { header: "When", cell: (row) => dateTime(row.at_ms) },
          { header: "What", cell: (row) => row.sentence },
          { header: "By", wideOnly: true, cell: (row) => row.by },
          {
            header: "Actions",
            hideHeader: true,
            numeric: true,
            cell: (row) =>
              row.taken_back ? (
                <Badge>Taken back</Badge>
              ) : (
                floor &&
                row.is_settlement && (
                  <Button size="small" onClick={() => setLine(row.line)}>
                    Take back
                  </Button>
                )
              ),
          },
        ]}
      />
      <Pager offset={offset} pageSize={data.page_size} total={data.total} onChange={setOffset} />
      {line !== undefined && (
        <CorrectionDialog
          title="Take it back"
          submit="Take back"
          command={(reason) => ({ type: "adjustment.take_back", line, reason })}
          onClose={() => setLine(undefined)}
        />
      )}
    </Panel>
  );
}
