import { useRef, useState } from "react";
import { useLocation } from "wouter";

import { Refusal, send, useView } from "../../api";
import { HouseSelect } from "../../houses/HouseSelect";
import { lastHouse } from "../../houses/lastHouse";
import { AmountInput, Checkbox, FormDialog, Select } from "../../kit";
import { summary } from "./summary";

/** From a head count to a running clock. It makes an ordinary tournament, whose players have no names yet. */
export function QuickClock({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const [house, setHouse] = useState(() => lastHouse() ?? "tda");
  const [count, setCount] = useState<number | null>(null);
  const [chosen, setChosen] = useState(0);
  const [age, setAge] = useState<number>();
  const [ofAge, setOfAge] = useState(false);
  // After a refusal, another try goes on with what has been made.
  const [tournament, setTournament] = useState<string>();
  const entered = useRef(0);
  const templates = (useView("templates", {}).data ?? []).filter((template) => template.house === house);
  const setups = [...(useView("house-events", { house }).data?.events ?? []), ...templates.map(({ setup }) => setup)];
  const setup = setups[chosen] ?? setups[0];

  async function start() {
    const id = tournament ?? (await send({ type: "tournament.create", house, setup, tapped: false })).answer.tournament;
    setTournament(id);
    try {
      if (count! > entered.current) {
        await send({
          type: "tournament.enter_unnamed",
          tournament: id,
          count: count! - entered.current,
          of_age: ofAge,
        });
        entered.current = count!;
      }
    } catch (error) {
      if (error instanceof Refusal && error.code === "age_unchecked") setAge(error.values.age as number);
      throw error;
    }
    await send({ type: "tournament.start", tournament: id });
    navigate(`/display/${id}`);
  }

  return (
    <FormDialog
      title="Quick clock"
      submit="Start the clock"
      disabled={!setup || !count}
      onSubmit={start}
      onClose={onClose}
    >
      <AmountInput
        unit="chips"
        label="Players"
        hint="Names can come later, or never."
        value={count}
        onChange={setCount}
      />
      {!tournament && (
        <>
          <Select
            label="Event"
            hint={setup && summary(setup)}
            value={chosen}
            options={setups.map(({ name }, value) => ({ value, label: name }))}
            onChange={setChosen}
          />
          <HouseSelect
            value={house}
            onChange={(key) => {
              setHouse(key);
              setChosen(0);
            }}
          />
        </>
      )}
      {age && <Checkbox label={`I have seen that each is ${age} or older`} checked={ofAge} onChange={setOfAge} />}
    </FormDialog>
  );
}
