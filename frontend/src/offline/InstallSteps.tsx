import { type ReactNode, useState } from "react";

import type { Schemas } from "../api";
import { LinkButton, Tabs } from "../kit";

const SYSTEMS = [
  { value: "ipad", label: "iPad" },
  { value: "android", label: "Android" },
  { value: "windows", label: "Windows" },
] as const;

type System = (typeof SYSTEMS)[number]["value"];

function thisSystem(): System {
  // Tablets ask for desktop pages: an iPad then calls itself a Mac, and an Android tablet Linux.
  if (/iPad|iPhone|Macintosh/.test(navigator.userAgent)) return "ipad";
  return /Windows/.test(navigator.userAgent) ? "windows" : "android";
}

function stepsOn(system: System, name: string): ReactNode[] {
  switch (system) {
    case "ipad":
      return [
        <>
          Use Safari, and tap <b>Allow</b>. In Settings, open <b>Profile Downloaded</b>.
        </>,
        <>
          Under <b>More Details</b>, open the certificate and compare its SHA-256 fingerprint. Go back and{" "}
          <b>Install</b>.
        </>,
        <>
          In <b>General › About › Certificate Trust Settings</b>, turn on <b>{name}</b>.
        </>,
      ];
    case "android":
      return [
        <>
          In Settings, search for <b>CA certificate</b>. Tap it, <b>Install anyway</b>, and choose <b>cardspeak.crt</b>.
          The tablet needs a screen lock.
        </>,
        <>
          Search for <b>Trusted credentials</b>. Under <b>User</b>, open <b>{name}</b> and compare its SHA-256
          fingerprint.
        </>,
      ];
    case "windows":
      return [
        <>
          In a terminal in Downloads, run <code>certutil -hashfile cardspeak.crt SHA256</code> and compare the
          fingerprint.
        </>,
        <>
          Open the file and choose <b>Install Certificate</b>. Place it in the store{" "}
          <b>Trusted Root Certification Authorities</b>, and restart the browser.
        </>,
      ];
  }
}

export function InstallSteps({ authority }: { authority: Schemas["RoomAuthority"] }) {
  const [system, setSystem] = useState(thisSystem);
  // Safari installs only what it opens itself, and Android only what is among its downloads.
  const fetching = system === "ipad" ? { target: "_self" } : { download: "cardspeak.crt" };
  return (
    <Tabs label="Kind of tablet" tabs={SYSTEMS} value={system} onChange={setSystem}>
      <ol className="trust-steps">
        <li>
          <LinkButton href="/cardspeak.crt" icon="download" {...fetching}>
            Get the room's certificate
          </LinkButton>
        </li>
        {stepsOn(system, authority.name).map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ol>
      <div className="stack tight">
        <p className="trust-fingerprint">{authority.fingerprint}</p>
        <p className="muted small">
          The tablet's settings must show the fingerprint that the server printed when it started. If not, remove the
          certificate. It is good for private networks only, and for no site on the internet.
        </p>
      </div>
    </Tabs>
  );
}
