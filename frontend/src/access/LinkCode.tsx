import type { Schemas } from "../api";
import { Notice } from "../kit";
import "./access.css";

const LOOPBACK = /^https?:\/\/(localhost|127\.|\[::1\])/;

export function LinkCode({ link, label }: { link: Schemas["Link"]; label: string }) {
  return (
    <>
      <img className="qr" src={link.qr} alt={label} />
      {LOOPBACK.test(link.url) && (
        <Notice tone="warn">
          This address works on this computer alone. For other devices, start the server with{" "}
          <code>--host 0.0.0.0</code> and open the address that it prints.
        </Notice>
      )}
    </>
  );
}
