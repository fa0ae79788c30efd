import { useState } from "react";

import { send, signOut } from "../api";
import { Button, download, FormDialog, Panel, Select, toastRefusal } from "../kit";
import { LanguageChoice } from "../language/LanguageChoice";
import { type Me, readMine } from "./asking";
import { NotifyMe } from "./notifications";

const FOR_GOOD = 0;
const TERMS = [
  { value: 1, label: "A day" },
  { value: 7, label: "A week" },
  { value: 30, label: "30 days" },
  { value: 183, label: "Six months" },
  { value: 365, label: "A year" },
  { value: 1826, label: "Five years" },
  { value: FOR_GOOD, label: "For good" },
];

const saveData = () =>
  readMine("data/").then((data) => download("my-poker-record.json", JSON.stringify(data, null, 1)), toastRefusal);

export function Account({ me }: { me: Me }) {
  const [asking, ask] = useState<"exclude" | "sign out" | null>(null);
  const [days, setDays] = useState<number | null>(null);
  const close = () => ask(null);
  return (
    <>
      <Panel title="Notifications">
        <NotifyMe />
      </Panel>
      <Panel title="Your data">
        <p>Your details, results, sessions, receipts and hands, in one file.</p>
        <Button icon="download" onClick={saveData}>
          Download my data
        </Button>
      </Panel>
      <Panel title="Take a break">
        <p>The room will enter you in no game for as long as you choose.</p>
        <Button icon="shield" onClick={() => ask("exclude")}>
          Exclude myself
        </Button>
      </Panel>
      <LanguageChoice />
      <Button variant="quiet" onClick={() => ask("sign out")}>
        Sign out of this phone
      </Button>
      {asking === "exclude" && (
        <FormDialog
          large
          danger
          title="Exclude yourself?"
          submit="Keep me out"
          disabled={days === null}
          onSubmit={() => send({ type: "phone.exclude_myself", player: me.player, days: days || null })}
          onClose={close}
        >
          <Select label="For how long" options={TERMS} value={days} onChange={setDays} />
          <p>It starts now, and takes you off every list. You cannot undo it or shorten it from your phone.</p>
        </FormDialog>
      )}
      {asking === "sign out" && (
        <FormDialog large title="Sign out of this phone?" submit="Sign out" onSubmit={signOut} onClose={close}>
          <p>You keep your places. To come back you need a new code from the desk.</p>
        </FormDialog>
      )}
    </>
  );
}
