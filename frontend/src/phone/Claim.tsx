import { useState } from "react";
import { Redirect, useLocation } from "wouter";

import { holdRecord, newId, recall, remember, useSession } from "../api";
import { Form, Notice, Page, Panel, TextInput } from "../kit";
import { LanguageChoice } from "../language/LanguageChoice";
import { usePhoneSession } from "./asking";

/** Kept until it succeeds, so that a try whose answer was lost can be made again, even after a reload. */
async function hold(way: "claims" | "sign-ups", form: object) {
  const attempt = recall<string>("phone-attempt") || newId();
  remember("phone-attempt", attempt);
  await holdRecord(way, { ...form, attempt });
  remember("phone-attempt", "");
}

/** It takes a tap, so that a preview of the link does not use the code up. */
export default function Claim() {
  const { room, actor } = useSession();
  const [, go] = useLocation();
  const [code] = useState(location.hash.slice(1));
  if (!code) return <Redirect to="/phone" replace />;
  return (
    <Page title={room.name} width="narrow">
      <Panel title="Your record, on this phone">
        <Form
          large
          submit="This is my phone"
          onSubmit={() => hold("claims", { code }).then(() => go("/phone", { replace: true }))}
        >
          <p>Join waiting lists, reserve tournament places, and see your results and hands. There is no password.</p>
          <p className="muted">The code works once. Anyone who uses this phone can then act as you.</p>
          {actor && <Notice tone="warn">This phone now holds the record of {actor.name}, and will let it go.</Notice>}
        </Form>
      </Panel>
    </Page>
  );
}

export function Stranger() {
  const { room, sign_ups } = usePhoneSession();
  const [name, setName] = useState("");
  return (
    <Page title={room.name} width="narrow">
      <Panel title="Played here before?">
        <p>Ask the desk for your code, and scan it with this phone's camera.</p>
      </Panel>
      {sign_ups && (
        <Panel title="New here?">
          <Form large submit="Sign up" disabled={!name.trim()} onSubmit={() => hold("sign-ups", { name: name.trim() })}>
            <TextInput
              label="Name"
              hint="As on your ID, which the desk may check when you arrive."
              autoComplete="name"
              maxLength={100}
              value={name}
              onChange={setName}
            />
          </Form>
        </Panel>
      )}
      <LanguageChoice />
    </Page>
  );
}
