import { useState } from "react";

import { type Schema, send, useView } from "../api";
import { EntryPicker } from "../director/entry/EntryPicker";
import { type Closes, useNight } from "../director/night";
import { Button, FormDialog, Notice } from "../kit";

type Unnamed = Schema<"UnnamedKnockout">;
type Named = Schema<"NamedEntry">;

/** Asks who won each bounty that was recorded with no winner, the latest first. */
export function Knockouts() {
  const { tournament, board, desk } = useNight();
  const unnamed = useView("unnamed-knockouts", desk && board.has_bounties ? { tournament } : null).data ?? [];
  const [asked, setAsked] = useState<Unnamed>();
  return (
    <>
      {unnamed.slice(0, 3).map((bust) => (
        <Notice key={bust.entry} action={<Button onClick={() => setAsked(bust)}>Say who</Button>}>
          Who knocked out {bust.name}? If nobody is named, first place takes that bounty.
        </Notice>
      ))}
      {asked && <NameKnockout bust={asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}

function NameKnockout({ bust: { entry, name, suspects }, onClose }: Closes & { bust: Unnamed }) {
  const { tournament } = useNight();
  const [winners, setWinners] = useState<Named[]>([]);
  const by = winners.map((winner) => winner.entry);
  const without = (one: Named, all: Named[]) => all.filter((each) => each.entry !== one.entry);
  const elsewhere = winners.filter((winner) => !suspects.some((each) => each.entry === winner.entry));
  return (
    <FormDialog
      title={`Who knocked out ${name}?`}
      submit="Record it"
      disabled={by.length === 0}
      onSubmit={() => send({ type: "tournament.name_knockout", tournament, entry, by })}
      onClose={onClose}
    >
      <fieldset className="choose-some">
        <legend>Whoever won the pot that held their last chips. Several share the bounty.</legend>
        {[...suspects, ...elsewhere].map((each) => (
          <Button
            key={each.entry}
            size="small"
            aria-pressed={by.includes(each.entry)}
            onClick={() => setWinners(by.includes(each.entry) ? without(each, winners) : [...winners, each])}
          >
            {each.name}
          </Button>
        ))}
      </fieldset>
      <details open={suspects.length === 0}>
        <summary>Someone who has left that table</summary>
        <EntryPicker
          label="Their name"
          show="all"
          except={entry}
          value={null}
          onChange={(row) => setWinners([...without(row, winners), row])}
        />
      </details>
    </FormDialog>
  );
}
