import { type ReactNode, useEffect } from "react";
import { createPortal } from "react-dom";

import { useSession } from "../api";
import { store } from "./store";

const paper = store<ReactNode>(null);

/** Prints these sheets, black on white, and nothing else of the screen. */
export const printSheet = (sheets: ReactNode) => paper.update(() => sheets);

export function Paper() {
  const sheets = paper.useValue();
  useEffect(() => {
    if (!sheets) return;
    const clear = () => paper.update(() => null);
    addEventListener("afterprint", clear);
    const printing = setTimeout(() => window.print());
    return () => {
      clearTimeout(printing);
      removeEventListener("afterprint", clear);
    };
  }, [sheets]);
  return createPortal(sheets, document.getElementById("paper")!);
}

interface SheetProps {
  title: string;
  subtitle?: ReactNode;
  /** Narrow, for a receipt printer. */
  slip?: boolean;
  /** Who signs, a line each. */
  signatures?: string[];
  children?: ReactNode;
}

export function Sheet({ title, subtitle, slip, signatures = [], children }: SheetProps) {
  const session = useSession();
  return (
    <article className={`sheet stack ${slip ? "slip" : ""}`}>
      <header>
        <div className="eyebrow">{session.room.name}</div>
        <h1>{title}</h1>
        {subtitle && <div>{subtitle}</div>}
      </header>
      {children}
      {signatures.map((who, index) => (
        <div key={index} className="signature">
          {who}
        </div>
      ))}
    </article>
  );
}

/** Saves text as a file in the browser's downloads. */
export function download(name: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
