import { useEffect, useState } from "react";

import { Cell, request, useCell } from "../api";
import { Button, ErrorNotice } from "../kit";
import { usePhoneSession } from "./asking";

const PATH = "/api/phone/notifications/";
const SCOPE = "/phone";

// Browsers offer them only over HTTPS that they trust.
const possible = "serviceWorker" in navigator && "PushManager" in window;
const subscribed = new Cell(false);

const inBase64 = (key: ArrayBuffer | null) =>
  btoa(String.fromCharCode(...new Uint8Array(key ?? new ArrayBuffer(0))))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

async function current() {
  const registration = possible ? await navigator.serviceWorker.getRegistration(SCOPE) : undefined;
  return registration?.pushManager.getSubscription();
}

async function subscribe(key: string) {
  const registration = await navigator.serviceWorker.register("/service-worker.js", { scope: SCOPE });
  await navigator.serviceWorker.ready;
  const before = await registration.pushManager.getSubscription();
  if (before && inBase64(before.options.applicationServerKey) !== key) await before.unsubscribe();
  const made = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await request("POST", PATH, { endpoint: made.endpoint, ...made.toJSON().keys });
  subscribed.set(true);
}

async function unsubscribe() {
  await request("DELETE", PATH);
  await (await current())?.unsubscribe();
  subscribed.set(false);
}

/** Tells the room again on each visit: the browser may have changed its address, or the room its key. */
export function useNotificationsKept() {
  const { push_key } = usePhoneSession();
  useEffect(() => {
    current()
      .then((found) => (found ? subscribe(push_key) : undefined))
      .catch(() => subscribed.set(false));
  }, [push_key]);
}

export function NotifyMe({ offerOnly = false }: { offerOnly?: boolean }) {
  const { push_key } = usePhoneSession();
  const on = useCell(subscribed);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<{ message: string }>();

  async function turn() {
    setBusy(true);
    setError(undefined);
    try {
      if (on) await unsubscribe();
      else if ((await Notification.requestPermission()) === "granted") await subscribe(push_key);
      else setError({ message: "Notifications are blocked. Allow them in the browser, or keep this page open." });
    } catch {
      setError({ message: "That did not work. Try again, or keep this page open." });
    }
    setBusy(false);
  }

  if (!possible) return <p className="muted small">Keep this page open to see when you are called or moved.</p>;
  return (
    <>
      {on && <p className="muted small">This phone is notified when you are called or moved.</p>}
      {!(on && offerOnly) && (
        <Button icon="bell" busy={busy} onClick={turn}>
          {on ? "Stop notifying me" : "Notify me when I am called"}
        </Button>
      )}
      <ErrorNotice error={error} />
    </>
  );
}
