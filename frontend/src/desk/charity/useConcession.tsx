import { useState } from "react";

import { type Schema, useView } from "../../api";
import { useNight } from "../../director/night";
import { AmountInput, Select } from "../../kit";

const SPONSOR = "sponsor:";

/** On a charity night, the choice of a free, discounted or sponsored seat. */
export function useConcession() {
  const { board } = useNight();
  const [choice, setChoice] = useState("full");
  const [off_cents, setOff] = useState<number | null>(null);
  let concession: Schema<"Concession"> | undefined;
  if (choice === "house" || choice === "nobody") concession = { covered_by: choice, off_cents };
  else if (choice !== "full") concession = { covered_by: "sponsor", sponsor: choice.slice(SPONSOR.length), off_cents };
  const field = board.cause && (
    <>
      <Seat value={choice} onChange={setChoice} />
      {concession && (
        <AmountInput unit="cents" label="Amount off" placeholder="All of it" value={off_cents} onChange={setOff} />
      )}
    </>
  );
  return { field, concession };
}

function Seat(props: { value: string; onChange: (choice: string) => void }) {
  const sponsors = useView("charity-night", { tournament: useNight().tournament }).data?.sponsors ?? [];
  const options = [
    { value: "full", label: "At the full price" },
    ...sponsors.map(({ name, seats, taken }) => ({
      value: SPONSOR + name,
      label: `Sponsored by ${name} (${taken} of ${seats} taken)`,
      disabled: taken >= seats,
    })),
    { value: "house", label: "Free or discounted: the house covers the pool's share" },
    { value: "nobody", label: "Free or discounted: nobody covers the pool's share" },
  ];
  return <Select label="Seat" options={options} {...props} />;
}
